#include "engine/vision/marks.hpp"

#include <numeric>
#include <tuple>

namespace clew {
namespace {

/// In the order in which two ends are sorted.
enum class EndRole : std::uint8_t { start, unknown, likelyFinish, finish };

struct SeenEnd {
    Square square;
    EndRole role;
};

/// The pixels in the middle of a square, clear of its walls.
Area middleOfSquare(const FoundMaze& found, Square square) {
    const auto reach = [](const GridLines& gridLines, int number) {
        const double half = std::min(0.3 * gridLines.pitch, (gridLines.pitch - gridLines.lineWidth) / 2 - 1);
        return PixelRange::between(gridLines.at(number + 0.5) - half, gridLines.at(number + 0.5) + half);
    };
    return areaOf(reach(found.across, square.column), reach(found.down, square.row));
}

/// An F, bare or on a badge, is the only likely letter whose weight lies to the top left.
EndRole roleOfLetter(const Grid<PixelTone>& pixels, Area middle) {
    const Area area = middle.within(pixels.size());
    int darkest = 0;
    for (const Square pixel : area) darkest = std::max(darkest, inkIn(pixels[pixel]));
    const bool isBadge = 100 * Patch(pixels, area).meanInk() > 0.55 * darkest;
    Square first = area.last();
    Square last = area.first;
    double weight = 0;
    double across = 0;
    double down = 0;
    for (const Square pixel : area) {
        // A badge is round, and its letter is the light within it.
        const double radius = std::hypot((pixel.column - area.first.column + 0.5) / area.size.columns - 0.5,
                                         (pixel.row - area.first.row + 0.5) / area.size.rows - 0.5);
        const int strength = isBadge ? darkest - inkIn(pixels[pixel]) : inkIn(pixels[pixel]);
        if ((isBadge && radius > 0.48) || 5 * strength <= 2 * darkest) continue;
        first = {std::min(first.column, pixel.column), std::min(first.row, pixel.row)};
        last = {std::max(last.column, pixel.column), std::max(last.row, pixel.row)};
        weight += strength;
        across += strength * (pixel.column + 0.5);
        down += strength * (pixel.row + 0.5);
    }
    if (weight == 0) return EndRole::unknown;
    const Size size = Area::between(first, last).size;
    const double lean =
        (across / weight - first.column) / size.columns + (down / weight - first.row) / size.rows;
    return lean < 0.9 && size.rows >= 4 ? EndRole::likelyFinish : EndRole::unknown;
}

/// An arrow is an unbroken stem in line with the gap, with its weight towards its head.
EndRole roleOfArrow(const Grid<PixelTone>& pixels, Area middle, Direction out) {
    const bool isSideways = isHorizontal(out);
    const Square centre = middle.first + Square{middle.size.columns / 2, middle.size.rows / 2};
    const Area slice = isSideways ? Area{{centre.column, middle.first.row}, {1, middle.size.rows}}
                                  : Area{{middle.first.column, centre.row}, {middle.size.columns, 1}};
    const int side = isSideways ? middle.size.columns : middle.size.rows;
    const auto weightOf = [&](Area area) {
        const Patch patch(pixels, area);
        return static_cast<double>(patch.ink) / 100 + patch.colours[0] + patch.colours[1] + patch.colours[2];
    };
    const auto widthsAlong = [&](Square from) {
        std::vector<double> widths;
        for (int step = -side / 2; step < 3 * side + 8 || !widths.empty(); ++step) {
            const bool isOnStem = weightOf(Area{next(from, out, step), {1, 1}}.grown(1)) > 1;
            if (!isOnStem && !widths.empty()) break;
            if (isOnStem) widths.push_back(weightOf({next(slice.first, out, step), slice.size}));
        }
        return widths;
    };
    // The stem is the longest of the lines near the middle, which a slight tilt may have moved it off.
    std::vector<double> widths;
    for (int aside = -side / 6; aside <= side / 6; aside += side / 40 + 1) {
        std::vector<double> found = widthsAlong(next(centre, turnedRight(out), aside));
        if (found.size() > widths.size()) widths = std::move(found);
    }
    if (widths.size() < 6) return EndRole::unknown;
    const auto half = std::ssize(widths) / 2;
    const double inner = std::reduce(widths.begin(), widths.begin() + half);
    const double outer = std::reduce(widths.end() - half, widths.end());
    return inner > 1.25 * outer ? EndRole::start : outer > 1.25 * inner ? EndRole::finish : EndRole::unknown;
}

/// The ends that are marked. None if there is a mark that is no end.
std::optional<std::vector<SeenEnd>> markedEnds(const FoundMaze& found, std::vector<Mark> marks,
                                               const Grid<PixelTone>& pixels) {
    std::ranges::sort(marks, {}, [](const Mark& mark) { return std::pair{-mark.share, mark.square}; });
    std::vector<SeenEnd> ends;
    for (const Mark& mark : marks) {
        if (mark.kind == Mark::Kind::other) return std::nullopt;
        if (mark.kind == Mark::Kind::plain) {
            ends.push_back({mark.square, roleOfLetter(pixels, middleOfSquare(found, mark.square))});
            continue;
        }
        const Square strongest = std::ranges::find(marks, mark.kind, &Mark::kind)->square;
        // A colour may spill over small squares. On a large one beside it, it is a second thing.
        if (squaredDistance(mark.square, strongest) > (found.across.pitch < 16 ? 2 : 0)) return std::nullopt;
        if (mark.square == strongest)
            ends.push_back({mark.square, mark.kind == Mark::Kind::start ? EndRole::start : EndRole::finish});
    }
    return ends;
}

} // namespace

std::optional<Mark> Mark::ofColourIn(const Patch& patch, Square square) {
    const double start = patch.shareOf(PixelTone::start);
    const double finish = patch.shareOf(PixelTone::finish);
    if (std::max(start, finish) > 0.06)
        return Mark{square, finish > start ? Kind::finish : Kind::start, std::max(start, finish)};
    if (patch.shareOf(PixelTone::odd) + patch.shareOf(PixelTone::tint) > 0.3)
        return Mark{square, Kind::other};
    return std::nullopt;
}

bool placeEnds(FoundMaze& found, const std::vector<Mark>& marks, const std::vector<Gap>& gaps,
               const Grid<PixelTone>& pixels) {
    std::optional<std::vector<SeenEnd>> ends = markedEnds(found, marks, pixels);
    if (!ends) return false;
    const auto has = [&](Mark::Kind kind) { return std::ranges::count(marks, kind, &Mark::kind) > 0; };
    if (!has(Mark::Kind::start) || !has(Mark::Kind::finish)) {
        for (const Gap& gap : gaps) {
            const EndRole role = roleOfArrow(pixels, middleOfSquare(found, gap.square), gap.out);
            const auto marked = std::ranges::find(*ends, gap.square, &SeenEnd::square);
            if (marked == ends->end()) {
                ends->push_back({gap.square, role});
            } else if (role != EndRole::unknown) {
                marked->role = role; // the mark is part of the arrow
            }
        }
    }
    if (ends->size() != 2) return marks.empty();
    std::ranges::sort(*ends, {}, [](const SeenEnd& end) {
        return std::tuple(end.role, end.square.row, end.square.column);
    });
    if (found.maze.isSolid(ends->front().square) || found.maze.isSolid(ends->back().square)) return false;
    found.maze.setStart(ends->front().square);
    found.maze.setFinish(ends->back().square);
    found.isMarked = !marks.empty();
    return true;
}

} // namespace clew
