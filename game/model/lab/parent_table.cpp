#include "game/model/lab/parent_table.hpp"

namespace clew {

bool ParentTable::isVisited(Square square) const {
    const std::uint32_t number = playback_.painting(square).number;
    return number > 0 && number <= playback_.paintClock();
}

std::optional<ParentTable::Row> ParentTable::ofVisited(Square square) {
    if (!isVisited(square) || distanceOf(square) == unreached) return std::nullopt;
    return Row{playback_.painting(square).toParent(), distanceOf(square) - 1};
}

std::optional<ParentTable::Row> ParentTable::ofQueued(Square square) {
    std::optional<Row> row = square == maze_.start() ? std::optional(Row{}) : std::nullopt;
    std::uint32_t earliest = row ? 0 : unreached;
    for (const Direction side : directions) {
        const Square neighbour = next(square, side);
        const std::optional<Row> parent = maze_.isOpen(square, side) ? ofVisited(neighbour) : std::nullopt;
        if (!parent || playback_.painting(neighbour).number >= earliest) continue;
        earliest = playback_.painting(neighbour).number;
        row = {side, parent->distance + 1};
    }
    return row;
}

/// Walks up to a square whose distance is known, and then numbers those that it passed.
std::uint32_t ParentTable::distanceOf(Square square) {
    std::vector<Square> passed;
    for (; distances_[square] == 0;
         square = next(square, playback_.painting(square).toParent().value_or(Direction::up))) {
        const std::optional<Direction> way = playback_.painting(square).toParent();
        if (!way) {
            distances_[square] = maze_.isEnd(square) ? 1 : unreached;
            break;
        }
        // Until it is numbered. That ends the walk if a student's parents go round in a ring.
        distances_[square] = unreached;
        passed.push_back(square);
    }
    std::uint32_t distance = distances_[square];
    for (; distance != unreached && !passed.empty(); passed.pop_back())
        distances_[passed.back()] = ++distance;
    return distance;
}

} // namespace clew
