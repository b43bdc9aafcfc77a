#include "game/model/trace.hpp"

namespace clew {

Trace::Trace(Size size) : links_(size) {
    while (size.squares() > 1) {
        size = {(size.columns + 1) / 2, (size.rows + 1) / 2};
        coarser_.emplace_back(size);
    }
}

Trace::Trace(Size size, Square from, std::span<const Direction> moves) : Trace(size) {
    for (const Direction move : moves) {
        link(from, move);
        from = next(from, move);
    }
}

void Trace::link(Square from, Direction side) {
    set(from, sides(from).with(side));
    set(next(from, side), sides(next(from, side)).with(opposite(side)));
}

void Trace::unlink(Square from, Direction side) {
    set(from, sides(from).without(side));
    set(next(from, side), sides(next(from, side)).without(opposite(side)));
}

void Trace::set(Square square, Sides sides) {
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
