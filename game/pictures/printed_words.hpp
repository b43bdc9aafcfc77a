#pragma once

#include "engine/level/level.hpp"
#include "game/pictures/pen.hpp"

#include <span>
#include <vector>

namespace clew {

/// Lines of about one length, for type of `size` in a column of `width`. There are at most four, so a very
/// long text has to be set smaller.
std::vector<std::string> linesToFit(const std::string& text, double size, double width);

/// The rule of one kind of piece, as a reader with a pencil needs it.
struct PrintedRule {
    PieceKind kind;
    std::vector<std::string> lines;
};

/// `kinds` are all that it meets, which may add to its rule.
PrintedRule printedRuleOf(PieceKind kind, std::span<const PieceKind> kinds);

/// Those that go below a level.
std::vector<PrintedRule> printedRulesOf(const Level& level);

} // namespace clew
