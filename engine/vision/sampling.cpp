#include "engine/vision/sampling.hpp"

#include "engine/formats/block_ends.hpp"
#include "engine/vision/outline.hpp"

#include <cmath>

namespace clew {
namespace {

/// The pixels whose middles lie between two places along a side, or else the one half way.
struct Reach {
    int first;
    int last;

    static Reach between(double from, double to) {
        const Reach reach{static_cast<int>(std::ceil(from - 0.5)), static_cast<int>(std::floor(to - 0.5))};
        const auto middle = static_cast<int>(std::floor((from + to) / 2));
        return reach.first <= reach.last ? reach : Reach{middle, middle};
    }
    int count() const { return last - first + 1; }
};

/// Sums over a patch of pixels.
struct Patch {
    int pixels = 0;
    std::int64_t ink = 0;
    int dark = 0;
    std::array<int, 3> colours{}; ///< Of the start, of the finish, and of anything else.

    Patch(const Grid<PixelTone>& tones, Reach across, Reach down) {
        for (const Square pixel :
             Area::between({across.first, down.first}, {across.last, down.last}).within(tones.size())) {
            const PixelTone tone = tones[pixel];
            ++pixels;
            ink += inkIn(tone);
            dark += int{inkIn(tone) > 50};
            if (tone > PixelTone::wall)
                ++colours[static_cast<std::size_t>(tone) - static_cast<std::size_t>(PixelTone::start)];
        }
    }
    double share(int count) const { return static_cast<double>(count) / std::max(pixels, 1); }
};

/// The coloured squares of a picture, which must be no more than its two ends.
class ColouredEnds {
public:
    /// False if the patch has no colour to speak of.
    bool note(Square square, const Patch& patch) {
        const auto most = static_cast<std::size_t>(patch.colours[1] > patch.colours[0]);
        const double share = patch.share(patch.colours.at(most));
        if (share > 0.06) marks_.at(most).emplace_back(share, square);
        hasOthers_ = hasOthers_ || (share <= 0.06 && patch.share(patch.colours[2]) > 0.3);
        return share > 0.06;
    }

    /// False if the colours are something more, such as a solution or pieces.
    bool placeIn(FoundMaze& found) const {
        if (hasOthers_ || marks_[0].empty() != marks_[1].empty()) return false;
        if (marks_[0].empty()) return true;
        std::array<Square, 2> ends;
        for (std::size_t end = 0; end < ends.size(); ++end) {
            ends.at(end) = std::ranges::max(marks_.at(end)).second;
            // A mark may spill over small squares. On a large one beside it, it is a second thing.
            const auto isApart = [&](const auto& mark) {
                return squaredDistance(mark.second, ends.at(end)) > (found.across.pitch < 16 ? 2 : 0);
            };
            if (std::ranges::any_of(marks_.at(end), isApart) || found.maze.isSolid(ends.at(end)))
                return false;
        }
        found.maze.setStart(ends[0]);
        found.maze.setFinish(ends[1]);
        found.isMarked = true;
        return true;
    }

private:
    std::array<std::vector<std::pair<double, Square>>, 2> marks_;
    bool hasOthers_ = false;
};

/// The middle of each strip along one side. With a `lineWidth`, lines and the spaces between them alternate.
std::vector<Reach> stripsOf(const Ruling& ruling, double lineWidth) {
    std::vector<Reach> strips;
    const auto add = [&](double middle, double width) {
        strips.push_back(Reach::between(middle - 0.22 * width, middle + 0.22 * width));
    };
    for (int line = 0; line <= ruling.spaces; ++line) {
        if (lineWidth > 0) add(ruling.at(line), lineWidth);
        if (line < ruling.spaces) add(ruling.at(line + 0.5), ruling.pitch - lineWidth);
    }
    return strips;
}

std::optional<FoundMaze> blocksOn(const Grid<PixelTone>& pixels, const Lattice& lattice) {
    const std::vector<Reach> columns = stripsOf(lattice.across, lattice.lineWidth);
    const std::vector<Reach> rows = stripsOf(lattice.down, lattice.lineWidth);
    Grid<Tile> tiles({static_cast<int>(columns.size()), static_cast<int>(rows.size())});
    ColouredEnds colours;
    for (const Square square : everySquare(tiles.size())) {
        const Patch patch(pixels, columns[static_cast<std::size_t>(square.column)],
                          rows[static_cast<std::size_t>(square.row)]);
        if (colours.note(square, patch)) continue;
        const double ink = patch.share(1) * static_cast<double>(patch.ink) / 100;
        if (std::abs(ink - 0.5) < 0.15 || std::abs(patch.share(patch.dark) - 0.5) < 0.4) return std::nullopt;
        if (ink > 0.5) tiles[square] = Tile::solid;
    }
    const auto ends = unmarkedEnds(tiles);
    if (!ends) return std::nullopt;
    const auto evenly = [&](const Ruling& ruling) {
        return lattice.lineWidth > 0 ? Ruling{ruling.at(-0.25), ruling.pitch / 2, 2 * ruling.spaces + 1}
                                     : ruling;
    };
    FoundMaze found{Maze::ofBlocks(std::move(tiles), ends->first, ends->second), evenly(lattice.across),
                    evenly(lattice.down)};
    found.isEven = lattice.lineWidth == 0;
    surveyBorder(found);
    return colours.placeIn(found) ? std::optional(std::move(found)) : std::nullopt;
}

/// Reads thin walls by all the ink across each line, which smoothing and scaling spread but do not lessen.
class WallReader {
public:
    WallReader(const Grid<PixelTone>& pixels, const Lattice& lattice)
        : pixels_(pixels), lattice_(lattice),
          halfLine_(lattice.lineWidth / 2 + std::min(std::max(1.5, 0.14 * lattice.pitch()),
                                                     0.3 * (lattice.pitch() - lattice.lineWidth))) {}

    std::optional<FoundMaze> read() const {
        const Size size = lattice_.size();
        std::vector<std::array<double, 2>> inks; // in each half of every place where a wall could be
        std::vector<double> inner;
        forEachLine([&](Square square, Direction side) {
            inks.push_back(inkAlong(square, side));
            if (size.contains(square) && size.contains(next(square, side)) &&
                inks.back()[0] > 0.3 * lattice_.lineWidth)
                inner.push_back(inks.back()[0]);
        });
        if (inner.empty()) return std::nullopt;
        std::ranges::nth_element(inner, inner.begin() + std::ssize(inner) / 2);
        const double usual = inner[inner.size() / 2];

        // It has a border of squares, so that the outer walls have a place too.
        Maze padded = Maze::open({size.columns + 2, size.rows + 2});
        bool isClear = true;
        auto ink = inks.begin();
        forEachLine([&](Square square, Direction side) {
            const auto [least, most] = std::ranges::minmax(*ink++);
            isClear = isClear && (least > 0.42 * usual || most < 0.3 * usual);
            if (least > 0.42 * usual) padded.setOpen(square + Square{1, 1}, side, false);
        });
        if (!isClear) return std::nullopt;

        ColouredEnds colours;
        for (const Square square : everySquare(size)) {
            const Patch patch(pixels_, spaceOf(lattice_.across, square.column),
                              spaceOf(lattice_.down, square.row));
            const bool isFilledRock =
                patch.share(patch.dark) > 0.9 && padded.sides(square + Square{1, 1}).empty();
            if (!colours.note(square, patch) && patch.share(patch.dark) > 0.03 && !isFilledRock)
                return std::nullopt;
        }
        FoundMaze found{Maze::closed(size), lattice_.across, lattice_.down};
        cutToOutline(padded, found);
        return colours.placeIn(found) ? std::optional(std::move(found)) : std::nullopt;
    }

private:
    void forEachLine(const auto& visit) const {
        const Size size = lattice_.size();
        for (const Square square : everySquare({size.columns + 1, size.rows + 1})) {
            if (square.column < size.columns) visit(square, Direction::up);
            if (square.row < size.rows) visit(square, Direction::left);
        }
    }
    Reach spaceOf(const Ruling& ruling, int number) const {
        return Reach::between(ruling.at(number) + halfLine_, ruling.at(number + 1) - halfLine_);
    }

    /// As the width of a line of full ink.
    std::array<double, 2> inkAlong(Square square, Direction side) const {
        const bool isFlat = side == Direction::up;
        const double line = isFlat ? lattice_.down.at(square.row) : lattice_.across.at(square.column);
        const Reach through = Reach::between(line - halfLine_, line + halfLine_);
        const Reach whole =
            isFlat ? spaceOf(lattice_.across, square.column) : spaceOf(lattice_.down, square.row);
        const auto widthOver = [&](Reach along) {
            return static_cast<double>(
                       Patch(pixels_, isFlat ? along : through, isFlat ? through : along).ink) /
                   (100.0 * along.count());
        };
        return {widthOver({whole.first, (whole.first + whole.last) / 2}),
                widthOver({(whole.first + whole.last + 1) / 2, whole.last})};
    }

    const Grid<PixelTone>& pixels_;
    const Lattice& lattice_;
    double halfLine_; ///< With room for the line to be a little out of place.
};

} // namespace

std::optional<FoundMaze> mazeOn(const Grid<PixelTone>& pixels, const Lattice& lattice) {
    const bool isThin =
        lattice.lineWidth > 0 && 3 * lattice.lineWidth <= 2.06 * (lattice.pitch() - lattice.lineWidth);
    return isThin ? WallReader(pixels, lattice).read() : blocksOn(pixels, lattice);
}

} // namespace clew
