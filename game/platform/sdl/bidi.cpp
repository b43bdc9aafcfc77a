#include "game/platform/sdl/bidi.hpp"

#include "engine/text/utf8.hpp"

#include <algorithm>
#include <fribidi.h>
#include <new>
#include <numeric>

namespace clew {
namespace {

/// A text as FriBidi takes it.
struct BidiLetters {
    std::vector<std::size_t> starts; ///< The first byte of each letter, and then the end.
    std::vector<FriBidiCharType> types;
    std::vector<FriBidiBracketType> brackets;

    explicit BidiLetters(std::string_view text) {
        for (std::size_t at = 0; at < text.size(); at = nextLetter(text, at)) {
            const char32_t letter = firstCharacter(text.substr(at));
            starts.push_back(at);
            types.push_back(fribidi_get_bidi_type(letter));
            brackets.push_back(fribidi_get_bracket(letter));
        }
        starts.push_back(text.size());
    }

    FriBidiStrIndex count() const { return static_cast<FriBidiStrIndex>(types.size()); }
};

} // namespace

std::vector<BidiRun> bidiRunsOf(std::string_view line) {
    if (line.empty()) return {};
    const BidiLetters letters(line);
    FriBidiParType direction = FRIBIDI_PAR_ON;
    std::vector<FriBidiLevel> levels(letters.types.size());
    std::vector<FriBidiStrIndex> fromLeft(letters.types.size());
    std::iota(fromLeft.begin(), fromLeft.end(), 0);
    if (fribidi_get_par_embedding_levels_ex(letters.types.data(), letters.brackets.data(), letters.count(),
                                            &direction, levels.data()) == 0 ||
        fribidi_reorder_line(0, letters.types.data(), letters.count(), 0, direction, levels.data(), nullptr,
                             fromLeft.data()) == 0)
        throw std::bad_alloc(); // FriBidi fails only when it is out of memory

    std::vector<BidiRun> runs;
    for (const FriBidiStrIndex place : fromLeft) {
        const auto index = static_cast<std::size_t>(place);
        const BidiRun letter{letters.starts[index], letters.starts[index + 1], levels[index] % 2 == 1};
        BidiRun* last = runs.empty() ? nullptr : &runs.back();
        const bool goesOn = last != nullptr && last->isRightToLeft == letter.isRightToLeft &&
                            (letter.isRightToLeft ? letter.end == last->begin : letter.begin == last->end);
        if (goesOn) {
            last->begin = std::min(last->begin, letter.begin);
            last->end = std::max(last->end, letter.end);
        } else {
            runs.push_back(letter);
        }
    }
    return runs;
}

bool readsRightToLeft(std::string_view text) {
    if (text.empty()) return false;
    const BidiLetters letters(text);
    return fribidi_get_par_direction(letters.types.data(), letters.count()) == FRIBIDI_PAR_RTL;
}

Script scriptOf(char32_t letter) {
    switch (fribidi_get_bidi_type(letter)) {
    case FRIBIDI_TYPE_RTL: return Script::hebrew;
    case FRIBIDI_TYPE_AL: return Script::arabic;
    case FRIBIDI_TYPE_WS:
    case FRIBIDI_TYPE_NSM:
    case FRIBIDI_TYPE_BN: return Script::inherited;
    default: return Script::other;
    }
}

} // namespace clew
