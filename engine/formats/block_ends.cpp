#include "engine/formats/block_ends.hpp"

#include <tuple>
#include <vector>

namespace clew {
namespace {

/// The middle of each gap in the border. It stops at three, since only one or two are of use.
/// The corners must be wall.
std::vector<Square> borderGaps(const Grid<Tile>& tiles) {
    const Size size = tiles.size();
    std::vector<Square> gaps;
    const auto walk = [&](Square corner, Direction along, int length) {
        for (int step = 0, run = 0; step < length && gaps.size() < 3; ++step) {
            if (tiles[next(corner, along, step)] != Tile::solid) {
                ++run;
            } else if (run > 0) {
                gaps.push_back(next(corner, along, step - 1 - std::exchange(run, 0) / 2));
            }
        }
    };
    walk({0, 0}, Direction::right, size.columns);
    walk({0, 0}, Direction::down, size.rows);
    if (size.rows > 1) walk({0, size.rows - 1}, Direction::right, size.columns);
    if (size.columns > 1) walk({size.columns - 1, 0}, Direction::down, size.rows);
    return gaps;
}

bool hasWalledCorners(const Grid<Tile>& tiles) {
    const Square last = tiles.size().last();
    return std::ranges::all_of(std::array{Square{}, Square{last.column, 0}, Square{0, last.row}, last},
                               [&](Square corner) { return tiles[corner] == Tile::solid; });
}

} // namespace

std::optional<Square> onlyOtherGap(Grid<Tile> tiles, Square mark) {
    for (const Direction side : directions) {
        const Area inside = everySquare(tiles.size()).grown(-1);
        for (Square square = next(mark, side); !inside.contains(mark) && !inside.contains(square) &&
                                               tiles.size().contains(square) && tiles[square] != Tile::solid;
             square = next(square, side))
            tiles[square] = Tile::solid;
    }
    tiles[mark] = Tile::solid;
    const std::vector<Square> gaps = hasWalledCorners(tiles) ? borderGaps(tiles) : std::vector<Square>();
    return gaps.size() == 1 ? std::optional(gaps.front()) : std::nullopt;
}

std::optional<std::pair<Square, Square>> unmarkedEnds(const Grid<Tile>& tiles) {
    const auto isPath = [&](Square square) { return tiles[square] != Tile::solid; };
    const Square last = tiles.size().last();

    if (hasWalledCorners(tiles)) {
        std::vector<Square> gaps = borderGaps(tiles);
        std::ranges::sort(gaps, {}, [](Square gap) { return std::tuple(gap.row, gap.column); });
        if (gaps.size() == 2) return std::pair{gaps[0], gaps[1]};
    }

    std::optional<Square> start;
    std::optional<Square> finish;
    for (const Square square : everySquare(tiles.size())) {
        if (!start && isPath(square)) start = square;
        if (!finish && isPath(last - square)) finish = last - square;
        if (start && finish) return std::pair{*start, *finish};
    }
    return std::nullopt;
}

} // namespace clew
