#include "game/pictures/printed_words.hpp"

#include "engine/level/weave.hpp"
#include "engine/text/wording.hpp"
#include "game/pictures/weave_drawing.hpp"

#include <algorithm>

namespace clew {

std::vector<std::string> linesToFit(const std::string& text, double size, double width) {
    // No font is at hand to measure with, and a line that is a little too long is only set smaller.
    const auto lettersToALine = static_cast<std::size_t>(std::max(width / (0.46 * size), 1.0));
    std::vector<std::string> lines;
    std::size_t first = 0;
    for (std::size_t left = std::min<std::size_t>(text.size() / lettersToALine + 1, 4); first < text.size();
         --left) {
        const std::size_t share = (text.size() - first) / left;
        const std::size_t end =
            left == 1 ? text.size() : std::min(text.find(' ', first + share - share / 16), text.size());
        lines.push_back(text.substr(first, end - first));
        first = end + 1;
    }
    return lines;
}

PrintedRule printedRuleOf(PieceKind kind, std::span<const PieceKind> kinds) {
    const auto meets = [&](PieceKind other) { return std::ranges::count(kinds, other) > 0; };
    const RuleInWords& rule = infoOf(kind).rule;
    const auto [first, second] = rule.onPaper;
    std::vector lines{first.empty() ? fmt::format("{}.", rule.inALine) : std::string(first)};
    if (!second.empty()) lines.emplace_back(second);
    if (kind == PieceKind::thread && meets(PieceKind::portals))
        lines.emplace_back("A portal cuts it, and a new thread starts on the twin.");
    if (kind == PieceKind::bridges && meets(PieceKind::thread))
        lines.emplace_back("That takes one link, and the thread may cross itself there.");
    if (kind == PieceKind::minotaur && kinds.size() > 1) lines.emplace_back(minotaurAmongPieces);
    return {kind, lines};
}

std::vector<PrintedRule> printedRulesOf(const Level& level) {
    if (isWeave(level.details)) return {};
    std::vector<PrintedRule> rules;
    const std::vector<PieceKind> kinds = kindsIn(level.details);
    for (const PieceKind kind : kinds) {
        std::vector<std::string>& lines = rules.emplace_back(printedRuleOf(kind, kinds)).lines;
        if (kind == PieceKind::thread)
            lines.insert(lines.begin(), fmt::format("You have a thread of {}, tied at S.",
                                                    counted(level.details.threadLinks, "link")));
    }
    return rules;
}

} // namespace clew
