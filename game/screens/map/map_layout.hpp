#pragma once

#include "game/ui/drawing/geometry.hpp"

#include <span>
#include <vector>

namespace clew {

/// A level's place in the library. A chapter with no levels has one stop all the same.
struct MapStop {
    std::size_t chapter = 0;
    std::size_t level = 0;

    auto operator<=>(const MapStop&) const = default;
};

/// Where everything lies on a map that is one long page. The chapters follow one another down it, and in each
/// the rows of levels run to and fro, as one line of yarn would wind. It is all arithmetic, so a long chapter
/// costs nothing.
class MapLayout {
public:
    static constexpr double turnWidth = 34; ///< At each side, for the yarn's bends.

    struct Region {
        double top;
        double height;
        std::size_t stops;
        std::size_t columns;

        std::size_t rows() const { return (stops + columns - 1) / columns; }
        double bottom() const { return top + height; }
    };

    MapLayout() = default;
    /// For a view of this size, and chapters of so many levels.
    MapLayout(const Rect& view, std::span<const std::size_t> levels);

    double height() const { return regions_.back().bottom(); }
    const std::vector<Region>& regions() const { return regions_; }
    double headingHeight() const { return headingHeight_; }
    Rect headingOf(std::size_t chapter) const;
    Rect rowOf(std::size_t chapter, std::size_t row) const;
    Rect boxOf(MapStop stop) const;
    /// How far down a row its yarn runs.
    double yarnHeight() const { return rowHeight_ - 70; }
    static bool runsLeft(std::size_t row) { return row % 2 == 1; }
    std::size_t rowNumberOf(MapStop stop) const { return stop.level / regions_[stop.chapter].columns; }

    /// The stops that have any part between these two heights, in order.
    std::vector<MapStop> stopsBetween(double top, double bottom) const;
    /// The stop before or after along the yarn, or the same one at an end.
    MapStop along(MapStop stop, int step) const;
    /// The nearest in the row above or below.
    MapStop across(MapStop stop, int step) const;

private:
    Rect page_;
    double headingHeight_ = 0;
    double rowHeight_ = 0;
    std::vector<Region> regions_;
};

} // namespace clew
