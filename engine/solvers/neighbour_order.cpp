#include "engine/solvers/neighbour_order.hpp"

#include "engine/text/side_words.hpp"
#include "engine/text/wording.hpp"

namespace clew {
namespace {

constexpr std::array<std::string_view, 4> compassWords{"north", "east", "south", "west"};

/// Takes a side's word, or its first letter, from the front of the text.
std::optional<Direction> takeSide(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(", "), text.size()));
    for (const Direction side : directions) {
        for (const std::string_view word : {wordOf(side), compassWords.at(indexOf(side))}) {
            if (!text.starts_with(word.front())) continue;
            text.remove_prefix(text.starts_with(word) ? word.size() : 1);
            return side;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<NeighbourOrder> neighbourOrderIn(std::string_view text) {
    const std::string lower = lowerCase(text);
    text = lower;
    std::array<Direction, 4> sides{};
    Sides seen;
    for (Direction& side : sides) {
        const std::optional<Direction> next = takeSide(text);
        if (!next || seen.has(*next)) return std::nullopt;
        seen = seen.with(side = *next);
    }
    return text.empty() ? std::optional(NeighbourOrder(sides)) : std::nullopt;
}

std::string textOf(const NeighbourOrder& order) {
    std::string text;
    for (const Direction side : order.sides()) text.append(text.empty() ? "" : ", ").append(wordOf(side));
    return text;
}

} // namespace clew
