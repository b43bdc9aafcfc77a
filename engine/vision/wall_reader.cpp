#include "engine/vision/wall_reader.hpp"

#include "engine/vision/marks.hpp"
#include "engine/vision/match.hpp"

#include <limits>

namespace clew {
namespace {

/// The ink along one side of a square, measured as the width of a solid line with as much ink.
/// Smoothing and scaling spread a line, but do not change this measure.
struct SideInk {
    float mean = 0;
    float least = 0;  ///< At any place along it.
    float atEnds = 0; ///< At whichever end has more.
    float colour = 0; ///< The mean of what is coloured, and so no ink.
};

/// The pixels of one side of a square.
struct SideZone {
    bool isFlat;
    PixelRange line;    ///< Where a wall should be.
    PixelRange through; ///< Where it may have spread or strayed to.
    PixelRange along;   ///< Well clear of the posts.
    PixelRange postToPost;

    Area areaAt(PixelRange piece) const { return isFlat ? areaOf(piece, through) : areaOf(through, piece); }
};

enum class SeenSide : std::uint8_t {
    wall,
    open,
    crossed, ///< Open, with something in the way: an arrow, or the rim of a mark.
    unclear
};

/// With room for the line to be a little out of place.
double halfLineOf(const GridLines& gridLines) {
    return gridLines.lineWidth / 2 +
           std::min(std::max(1.5, 0.14 * gridLines.pitch), 0.3 * (gridLines.pitch - gridLines.lineWidth));
}

PixelRange spaceOf(const GridLines& gridLines, int number) {
    return PixelRange::between(gridLines.at(number) + halfLineOf(gridLines),
                               gridLines.at(number + 1) - halfLineOf(gridLines));
}

class WallReader {
public:
    WallReader(const Raster& raster, const Tones& tones, const Lattice& lattice)
        : raster_(raster), pixels_(tones.pixels),
          areWallsDark_(tones.wall.lightness() < tones.floor.lightness()), lattice_(lattice),
          size_(lattice.size()) {}

    std::optional<FoundMaze> read() {
        if (!readSquares() || goesOnBeyond() || !readSides()) return std::nullopt;
        FoundMaze found{Maze::closed(size_), lattice_.across, lattice_.down};
        const Outline outline = cutToOutline(padded_, found);
        const auto isOutside = [&](Square square) { return outline.outside[square + padding] == Flag::yes; };

        // What lies outside the maze is no part of it, and must not have given the grid its size.
        std::erase_if(marks_, [&](const Mark& mark) { return isOutside(mark.square); });
        Square first = size_.last();
        Square last;
        for (const Square square : everySquare(size_)) {
            if (isOutside(square)) continue;
            first = {std::min(first.column, square.column), std::min(first.row, square.row)};
            last = {std::max(last.column, square.column), square.row};
        }
        if (first != Square{} || last != size_.last()) return std::nullopt;

        const auto mayCross = [&](Square square) { return isOutside(square) || hasMark(square); };
        for (const auto& [square, side, seen] : doubts_) {
            const Square beyond = next(square, side);
            if (seen == SeenSide::crossed ? !mayCross(square) && !mayCross(beyond)
                                          : !isOutside(square) || !isOutside(beyond))
                return std::nullopt;
        }
        if (std::ranges::any_of(filled_, [&](Square rock) {
                return !isOutside(rock) && !padded_.sides(rock + padding).empty();
            }))
            return std::nullopt;
        found.mismatch = mismatchOf(drawing(outline), lattice_, pixels_);
        if (!placeEnds(found, marks_, outline.gaps, pixels_)) return std::nullopt;
        // One or two dark squares may be the ends, and not rock.
        if (!filled_.empty() && filled_.size() <= 2 && !found.isMarked && found.gaps != 2)
            return std::nullopt;
        return found;
    }

private:
    static constexpr Square padding{1, 1};
    static constexpr std::size_t mostMarks = 60; // with arrows and words beside a shaped maze

    struct Doubt {
        Square square;
        Direction side;
        SeenSide seen;
    };

    bool readSquares() {
        for (const Square square : everySquare(size_)) {
            const Area area =
                areaOf(spaceOf(lattice_.across, square.column), spaceOf(lattice_.down, square.row));
            const Patch patch(pixels_, area);
            const auto isBare = [&](Square pixel) {
                return inkIn(pixels_[pixels_.size().clamp(pixel)]) < 15;
            };
            if (const std::optional<Mark> mark = Mark::ofColourIn(patch, square)) {
                marks_.push_back(*mark);
            } else if (patch.share(patch.dark) > 0.9 && patch.meanInk() > 0.85) {
                filled_.push_back(square);
            } else if (patch.share(patch.dark) > 0.03 || patch.meanInk() > (patch.pixels > 16 ? 0.06 : 0.3)) {
                const bool standsAlone = std::ranges::all_of(cornersOf(area), isBare);
                marks_.push_back(
                    {square, standsAlone ? Mark::Kind::plain : Mark::Kind::other, patch.meanInk()});
            }
            if (marks_.size() > mostMarks) return false;
        }
        return true;
    }

    bool readSides() {
        // A picture that has been stretched has wider lines one way than the other.
        constexpr std::array sides{Direction::up, Direction::left};
        std::array<std::vector<SideInk>, 2> inks;
        std::array<double, 2> usual{};
        for (std::size_t way = 0; way < sides.size(); ++way) {
            const double width = (way == 0 ? lattice_.down : lattice_.across).lineWidth;
            std::vector<float> inner;
            for (const Square square : squaresWith(sides.at(way))) {
                const SideInk ink = inks.at(way).emplace_back(inkAlong(zoneOf(square, sides.at(way))));
                if (size_.contains(square) && size_.contains(next(square, sides.at(way))) &&
                    ink.least > 0.3 * width)
                    inner.push_back(ink.mean);
            }
            std::ranges::nth_element(inner, inner.begin() + std::ssize(inner) / 2);
            usual.at(way) = inner.empty() ? 0 : inner[inner.size() / 2];
        }
        if (usual[0] == 0 && usual[1] == 0) return false;
        for (std::size_t way = 0; way < sides.size(); ++way) {
            const Direction side = sides.at(way);
            for (auto ink = inks.at(way).begin(); const Square square : squaresWith(side)) {
                const SeenSide seen =
                    judge(square, side, *ink++, usual.at(usual.at(way) > 0 ? way : 1 - way));
                if (seen == SeenSide::wall) padded_.setOpen(square + padding, side, false);
                if (seen > SeenSide::open) doubts_.push_back({square, side, seen});
            }
        }
        return doubts_.size() <= 4 * mostMarks;
    }

    /// Their top or left sides are all the places where a wall could be.
    Area squaresWith(Direction side) const {
        return everySquare(side == Direction::up ? Size{size_.columns, size_.rows + 1}
                                                 : Size{size_.columns + 1, size_.rows});
    }

    SeenSide judge(Square square, Direction side, SideInk ink, double usualWall) const {
        const SideZone zone = zoneOf(square, side);
        const bool isByMark = hasMark(square) || hasMark(next(square, side));
        if (ink.mean > 0.42 * usualWall && ink.least > 0.3 * usualWall) {
            const bool isOuter = !size_.contains(square) || !size_.contains(next(square, side));
            if (isOuter) return joinsNeitherPost(zone, usualWall) ? SeenSide::crossed : SeenSide::wall;
            return isByMark && !isRidge(zone) ? SeenSide::unclear : SeenSide::wall;
        }
        // Between two marked squares, the ridge may be the middle of one mark on a grid that is too fine.
        if (isByMark && ink.colour > 0 && isRidge(zone))
            return hasMark(square) && hasMark(next(square, side)) ? SeenSide::unclear : SeenSide::wall;
        if (ink.mean < 0.25 * usualWall && ink.colour < 0.5 * usualWall) return SeenSide::open;
        return ink.atEnds < 0.3 * usualWall ? SeenSide::crossed : SeenSide::unclear;
    }

    bool hasMark(Square square) const { return std::ranges::count(marks_, square, &Mark::square) > 0; }

    SideZone zoneOf(Square square, Direction side) const {
        const bool isFlat = side == Direction::up;
        const GridLines& lines = isFlat ? lattice_.down : lattice_.across;
        const GridLines& posts = isFlat ? lattice_.across : lattice_.down;
        const double line = lines.at(isFlat ? square.row : square.column);
        const int post = isFlat ? square.column : square.row;
        return {isFlat,
                PixelRange::between(line - lines.lineWidth / 2 - 0.3, line + lines.lineWidth / 2 + 0.3),
                PixelRange::between(line - halfLineOf(lines), line + halfLineOf(lines)), spaceOf(posts, post),
                PixelRange::between(posts.at(post) + posts.lineWidth / 2,
                                    posts.at(post + 1) - posts.lineWidth / 2)};
    }

    /// `least` and `atEnds` are left out.
    SideInk inkOver(const SideZone& zone, PixelRange piece) const {
        constexpr int faint = 15; // paper, or a shadow on it
        // Only as far out as the maze's own ink may have spread.
        const Area limit = lattice_.bounds.grown(1).within(pixels_.size());
        const Area area = zone.areaAt(piece);
        int ink = 0;
        int coloured = 0;
        for (const Square offset : Area{area.first - limit.first, area.size}.within(limit.size)) {
            const PixelTone tone = pixels_[limit.first + offset];
            ink += inkIn(tone) < faint ? 0 : inkIn(tone);
            coloured += int{tone > PixelTone::wall && tone != PixelTone::tint};
        }
        return {.mean = static_cast<float>(ink) / static_cast<float>(100 * piece.count()),
                .colour = static_cast<float>(coloured) / static_cast<float>(piece.count())};
    }

    SideInk inkAlong(const SideZone& zone) const {
        const PixelRange along = zone.along;
        const int parts = std::min(along.count(), 8);
        SideInk sum{.least = std::numeric_limits<float>::max()};
        for (int part = 0; part < parts; ++part) {
            const SideInk ink = inkOver(zone, {along.first + along.count() * part / parts,
                                               along.first + along.count() * (part + 1) / parts - 1});
            sum.mean += ink.mean / static_cast<float>(parts);
            sum.colour += ink.colour / static_cast<float>(parts);
            sum.least = std::min(sum.least, ink.mean);
            if (part == 0 || part == parts - 1) sum.atEnds = std::max(sum.atEnds, ink.mean);
        }
        return sum;
    }

    /// As the head of an arrow does, which nearly fills a gap.
    bool joinsNeitherPost(const SideZone& zone, double usualWall) const {
        const auto isBroken = [&](int first, int last) {
            for (int place = first; place <= last; ++place) {
                if (inkOver(zone, {place, place}).mean < 0.42 * usualWall) return true;
            }
            return false;
        };
        return isBroken(zone.postToPost.first, zone.along.first) &&
               isBroken(zone.along.last, zone.postToPost.last);
    }

    /// JPEG stains a wall with the colour of a mark beside it, and turns the mark's own rim grey. But only a
    /// wall is darker than what lies on both sides of it.
    bool isRidge(const SideZone& zone) const {
        const auto depthAt = [&](Square pixel) {
            const double lightness = Rgb::of(raster_.at(raster_.size.clamp(pixel))).lightness();
            return areWallsDark_ ? -lightness : lightness;
        };
        const Direction across = zone.isFlat ? Direction::down : Direction::right;
        int ridged = 0;
        for (int place = zone.along.first; place <= zone.along.last; ++place) {
            double height = 0;
            for (const Square pixel :
                 zone.isFlat ? areaOf({place, place}, zone.line) : areaOf(zone.line, {place, place})) {
                const auto riseFrom = [&](Direction way) {
                    double rise = 0;
                    for (int step = 1; step <= zone.line.count() + 1; ++step)
                        rise = std::max(rise, depthAt(pixel) - depthAt(next(pixel, way, step)));
                    return rise;
                };
                height = std::max(height, std::min(riseFrom(across), riseFrom(opposite(across))));
            }
            ridged += int{height > 20};
        }
        return 10 * ridged >= 8 * zone.along.count();
    }

    /// Whether walls stick out on some side. The bounds then miss a part of the maze that is drawn paler.
    bool goesOnBeyond() const {
        return std::ranges::any_of(directions, [&](Direction out) {
            const bool isSideways = isHorizontal(out);
            const GridLines& lines = isSideways ? lattice_.down : lattice_.across;
            const GridLines& depths = isSideways ? lattice_.across : lattice_.down;
            const double depth =
                depths.at(out == Direction::left || out == Direction::up ? -0.5 : depths.spaces + 0.5);
            const auto isInked = [&](double line) {
                const PixelRange across = PixelRange::between(lines.at(line) - halfLineOf(lines),
                                                              lines.at(line) + halfLineOf(lines));
                const PixelRange at = PixelRange::between(depth, depth);
                return static_cast<double>(
                           Patch(pixels_, isSideways ? areaOf(at, across) : areaOf(across, at)).ink) >
                       40 * lines.lineWidth;
            };
            return isInked(0) && isInked(lines.spaces) && !isInked(0.5) && !isInked(lines.spaces - 0.5);
        });
    }

    /// Posts may be there or not.
    Grid<Drawn> drawing(const Outline& outline) const {
        Grid<Drawn> parts({2 * size_.columns + 1, 2 * size_.rows + 1}, Drawn::anything);
        const auto partOf = [](Square square) { return square + square + Square{1, 1}; };
        for (const Square square : everySquare(size_)) {
            if (outline.outside[square + padding] == Flag::yes) continue;
            parts[partOf(square)] = Drawn::floor;
            for (const Direction side : directions) {
                const bool isInner = outline.outside[next(square, side) + padding] == Flag::no;
                if (!padded_.isOpen(square + padding, side)) {
                    parts[next(partOf(square), side)] = Drawn::wall;
                } else if (isInner) {
                    parts[next(partOf(square), side)] = Drawn::floor;
                }
            }
        }
        for (const Square rock : filled_) parts[partOf(rock)] = Drawn::anything;
        for (const Mark& mark : marks_) parts[partOf(mark.square)] = Drawn::anything;
        return parts;
    }

    const Raster& raster_;
    const Grid<PixelTone>& pixels_;
    bool areWallsDark_;
    const Lattice& lattice_;
    Size size_;
    /// It has a border of squares, so that the outer walls have a place too.
    Maze padded_ = Maze::open({size_.columns + 2, size_.rows + 2});
    std::vector<Mark> marks_;
    std::vector<Square> filled_; ///< With the walls' colour, as rock may be.
    std::vector<Doubt> doubts_;
};

} // namespace

std::optional<FoundMaze> wallsOn(const Raster& raster, const Tones& tones, const Lattice& lattice) {
    return WallReader(raster, tones, lattice).read();
}

} // namespace clew
