#include "game/model/trail.hpp"

#include <utility>

namespace clew {

Trail::Trail(Size size) : links_(size) {
    while (size.squares() > 1) {
        size = {(size.columns + 1) / 2, (size.rows + 1) / 2};
        coarser_.emplace_back(size);
    }
}

Trail::Trail(Size size, Square from, std::span<const Direction> moves) : Trail(size) {
    // As link() for each move, but a grid at a time and with no branch, which a winding line would make
    // the processor guess wrongly. `fresh` is the squares, and then the blocks, that the line has entered.
    constexpr std::array<Square, 4> offsets{next({}, directions[0]), next({}, directions[1]),
                                            next({}, directions[2]), next({}, directions[3])};
    std::vector<Square> fresh(moves.size() + 1, from);
    std::size_t count = moves.empty() ? 0 : 1;
    for (const Direction move : moves) {
        links_[from] = links_[from].with(move);
        fresh[count] = from = from + offsets[indexOf(move)];
        count += std::size_t{links_[from].empty()};
        links_[from] = links_[from].with(opposite(move));
    }
    for (Grid<std::uint8_t>& grid : coarser_) {
        for (const Square square : std::span(fresh).first(std::exchange(count, 0))) {
            fresh[count] = {square.column / 2, square.row / 2};
            count += std::size_t{grid[fresh[count]]++ == 0};
        }
    }
}

Trail Trail::in(const Level& level) {
    Trail trail(level.graph ? Size{} : level.maze.size());
    if (level.graph) trail.cells_.emplace();
    return trail;
}

Trail Trail::along(const Level& level, std::span<const Square> chain) {
    Trail trail = in(level);
    for (std::size_t i = 1; i < chain.size(); ++i) trail.extend(chain[i - 1], chain[i]);
    return trail;
}

bool Trail::extend(Square from, Square to) {
    if (cells_) {
        if (cells_->empty()) cells_->push_back(from);
        cells_->push_back(to);
        return true;
    }
    const bool isNew = !sides(from).has(towards(from, to));
    link(from, towards(from, to));
    return isNew;
}

void Trail::shorten(Square from, Square to) {
    if (cells_) {
        cells_->pop_back();
    } else {
        unlink(from, towards(from, to));
    }
}

void Trail::link(Square from, Direction side) {
    set(from, sides(from).with(side));
    set(next(from, side), sides(next(from, side)).with(opposite(side)));
}

void Trail::unlink(Square from, Direction side) {
    set(from, sides(from).without(side));
    set(next(from, side), sides(next(from, side)).without(opposite(side)));
}

void Trail::set(Square square, Sides sides) {
    const bool wasEmpty = links_[square].empty();
    links_[square] = sides;
    if (wasEmpty == sides.empty()) return;
    for (Grid<std::uint8_t>& grid : coarser_) {
        square = {square.column / 2, square.row / 2};
        const bool blockChanged = wasEmpty ? grid[square]++ == 0 : --grid[square] == 0;
        if (!blockChanged) return;
    }
}

} // namespace clew
