#include "game/model/play/presets.hpp"

#include "engine/generators/random.hpp"
#include "engine/puzzle/maker.hpp"
#include "engine/text/wording.hpp"
#include "game/model/play/code_letters.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <span>

namespace clew {
namespace {

// A puzzle's code has thirty bits. From the lowest, they are two of theme, two of grade, twenty of seed, two
// more of theme, and four of maker. Older releases refuse a code unless the last six are zero.
constexpr std::size_t puzzleLetters = 6;

static_assert(std::ranges::all_of(presetThemes,
                                  [](const Named<Preset::Theme>& theme) {
                                      return static_cast<unsigned>(theme.value) < 16;
                                  }),
              "a puzzle's code has four bits for its theme");
static_assert(presetGrades.size() <= 4, "a puzzle's code has two bits for its grade");

bool isPuzzleTheme(Preset::Theme theme) {
    return !Preset{theme}.maze() && std::ranges::count(presetThemes, theme, &Named<Preset::Theme>::value) > 0;
}

struct PuzzleRow {
    Size board;
    std::vector<PieceKind> kinds;
    int difficulty;            ///< In hundredths.
    std::size_t moreKinds = 0; ///< The seed picks them.
};

/// The ratings of two grades never overlap. Ice or keys alone give too few positions to be hard, so their
/// higher grades bring other kinds.
const PuzzleRow& rowOf(Preset preset) {
    using enum PieceKind;
    static const std::map<Preset::Theme, std::array<PuzzleRow, 4>> fromEasy{
        {Preset::Theme::minotaur,
         {{{{6, 5}, {minotaur}, 200},
           {{7, 7}, {minotaur}, 280},
           {{8, 8}, {minotaur}, 350},
           {{10, 9}, {minotaur}, 420}}}},
        {Preset::Theme::ice,
         {{{{6, 5}, {ice}, 180},
           {{9, 8}, {ice}, 240},
           {{9, 8}, {ice, gates}, 320},
           {{10, 9}, {ice, gates, keys}, 400}}}},
        {Preset::Theme::keys,
         {{{{6, 5}, {keys}, 200},
           {{7, 7}, {keys, gates}, 280},
           {{9, 8}, {keys, gates, arrows}, 350},
           {{9, 8}, {keys, gates, minotaur}, 420}}}},
        {Preset::Theme::thread,
         {{{{5, 5}, {thread, pegs}, 200},
           {{6, 6}, {thread, minotaur}, 280},
           {{7, 7}, {thread, minotaur}, 360},
           {{8, 7}, {thread, minotaur, pegs}, 440}}}},
        {Preset::Theme::mixed,
         {{{{6, 5}, {minotaur}, 200, 1},
           {{7, 7}, {minotaur}, 280, 1},
           {{8, 8}, {minotaur}, 360, 2},
           {{10, 9}, {minotaur}, 440, 3}}}}};
    return fromEasy.at(preset.theme).at(static_cast<std::size_t>(preset.grade));
}

PuzzleRecipe recipeOf(const PuzzleCode& code) {
    using enum PieceKind;
    const PuzzleRow& row = rowOf(code.preset);
    std::vector<PieceKind> kinds{keys, gates, ice, arrows, portals, bridges};
    Random(code.seed).shuffle(kinds);
    kinds.resize(row.moreKinds);
    kinds.insert(kinds.end(), row.kinds.begin(), row.kinds.end());
    return {row.board, kinds, code.source().key, row.difficulty};
}

} // namespace

std::optional<PuzzleCode> PuzzleCode::from(std::string_view code) {
    const std::optional<std::uint64_t> number = numberInCode(code, puzzleLetters);
    if (!number) return std::nullopt;
    const auto bits = static_cast<unsigned>(*number);
    const PuzzleCode read{{static_cast<Preset::Theme>((bits & 3U) | (bits >> 24U & 3U) << 2U),
                           static_cast<Preset::Grade>(bits >> 2U & 3U)},
                          (bits >> 4U) % seeds,
                          bits >> 26U};
    const bool isKnown = read.isOld() ? read.preset.theme <= Preset::Theme::mixed
                                      : read.maker == newestMaker && isPuzzleTheme(read.preset.theme);
    return isKnown ? std::optional(read) : std::nullopt;
}

Source PuzzleCode::source() const {
    const auto theme = static_cast<unsigned>(preset.theme);
    const unsigned bits = (theme & 3U) | static_cast<unsigned>(preset.grade) << 2U | seed << 4U |
                          theme >> 2U << 24U | maker << 26U;
    return {.kind = Source::Kind::code, .key = codeOf(bits, puzzleLetters)};
}

LoadedLevel PuzzleCode::labelled(Level level) const {
    return {shared(std::move(level)), source(),
            fmt::format("{}, {}", nameOf(presetThemes, preset.theme),
                        lowerCase(nameOf(presetGrades, preset.grade))),
            "Code " + source().key};
}

std::optional<FreePlay> Preset::maze() const {
    struct Mazes {
        Theme theme;
        FreePlay::Form form;
        std::array<FreePlay, 4> fromEasy;
    };
    using Form = FreePlay::Form;
    static constexpr auto table = std::to_array<Mazes>(
        {{Theme::maze, Form::plain, {{{12, 8, 0, 1}, {20, 12, 4, 1}, {32, 20, 4, 1}, {50, 30, 0, 2}}}},
         {Theme::round, Form::round, {{{5, 5}, {8, 8, 4}, {12, 12, 4}, {18, 18}}}},
         {Theme::hexagonal, Form::hexagonal, {{{9, 7}, {16, 12, 4}, {26, 19, 4}, {40, 28}}}},
         {Theme::woven, Form::woven, {{{10, 7}, {18, 12, 4}, {26, 17, 4}, {40, 25}}}}});
    const std::span rows(table);
    const auto mazes = std::ranges::find(rows, theme, &Mazes::theme);
    if (mazes == rows.end()) return std::nullopt;
    FreePlay choices = mazes->fromEasy.at(static_cast<std::size_t>(grade));
    choices.form = mazes->form;
    return choices;
}

Source Preset::sourceFor(int number) const {
    if (const std::optional<FreePlay> choices = maze()) return choices->reseeded(number).source();
    return PuzzleCode{*this, static_cast<unsigned>(number) % PuzzleCode::seeds}.source();
}

std::optional<Source> sourceOfCode(std::string_view typed) {
    if (const std::optional<FreePlay> maze = FreePlay::fromCode(typed)) return maze->source();
    if (const std::optional<PuzzleCode> puzzle = PuzzleCode::from(typed)) return puzzle->source();
    return std::nullopt;
}

Source anotherLike(const Source& code, int number) {
    if (const std::optional<FreePlay> maze = FreePlay::fromCode(code.key))
        return maze->reseeded(number).source();
    return PuzzleCode::from(code.key).value().preset.sourceFor(number);
}

LoadedLevel levelOfCode(std::string_view code, const Progress& progress) {
    if (const std::optional<FreePlay> maze = FreePlay::fromCode(code)) return maze->level();
    const std::optional<PuzzleCode> puzzle = PuzzleCode::from(code);
    if (!puzzle) throw FormatError("this is not a code that Clew knows");
    if (puzzle->isOld()) throw FormatError("this code is for an older maker");
    return puzzle->labelled(makePuzzleSurely(recipeOf(*puzzle), progress));
}

} // namespace clew
