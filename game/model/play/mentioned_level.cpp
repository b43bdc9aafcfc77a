#include "game/model/play/mentioned_level.hpp"

#include "engine/formats/section.hpp"
#include "engine/text/wording.hpp"
#include "game/model/play/daily.hpp"
#include "game/model/play/presets.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

namespace clew {

std::optional<Source> levelMentionedIn(const std::string& text) {
    if (std::optional<Source> alone = sourceOfCode(asOneLine(text))) return alone;

    std::string spaced = lowerCase(text);
    std::ranges::replace_if(
        spaced,
        [](char letter) { return std::isalnum(static_cast<unsigned char>(letter)) == 0 && letter != '-'; },
        ' ');
    std::istringstream words(spaced);
    for (std::string word, last, beforeLast; words >> word; beforeLast = std::exchange(last, word)) {
        const std::optional<Date> date = word.size() == 10 ? dateFrom(word) : std::nullopt;
        if (date && last == "daily") return dailyMazeOf(*date);
        if (date && last == "puzzle" && beforeLast == "daily") return dailyPuzzleOf(*date);
        // Only as it is printed, with its dash, or one word in a thousand would pass for a code.
        if (std::optional<Source> code = sourceOfCode(word); code && lowerCase(code->key) == word)
            return code;
    }
    return std::nullopt;
}

} // namespace clew
