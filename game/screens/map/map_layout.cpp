#include "game/screens/map/map_layout.hpp"

namespace clew {

MapLayout::MapLayout(const Rect& view, std::span<const std::size_t> levels)
    : page_(Rect::around(view.centre(),
                         std::min(view.width - 2 * (turnWidth + (view.width < 600 ? 4 : 20)), 1280.0), 0)) {
    constexpr double foot = 22;
    constexpr double narrowestStop = 132;
    // A narrow heading has its buttons under its title, which may take two lines. A low one is only a title.
    const bool isLow = view.height < 240;
    headingHeight_ = isLow ? 54 : view.width < 300 ? 118 : view.width < 740 ? 98 : 84;
    // A chapter of the campaign is two rows, and fills the view.
    rowHeight_ = std::clamp((view.height - headingHeight_ - foot) / 2, isLow ? 154.0 : 180.0,
                            std::clamp(0.55 * view.width, 180.0, 330.0));
    const auto fitting = static_cast<std::size_t>(std::max(1.0, page_.width / narrowestStop));
    for (double top = 0; const std::size_t count : levels) {
        Region region{top, 0, std::max<std::size_t>(count, 1),
                      std::min<std::size_t>(count > 8 ? 5 : 4, fitting)};
        region.height = headingHeight_ + rowHeight_ * static_cast<double>(region.rows()) + foot;
        regions_.push_back(region);
        top = region.bottom();
    }
}

Rect MapLayout::headingOf(std::size_t chapter) const {
    const double above = headingHeight_ < 84 ? 6 : 16;
    // The yarn comes down only on the left, so on a narrow page the heading has the right margin too.
    const double width = page_.width + (page_.width < 400 ? turnWidth - 4 : 0);
    return Rect{page_.x, regions_[chapter].top + above, width, headingHeight_ - above - 4}.inset(
        page_.width < 400 ? 2 : 10, 0);
}

Rect MapLayout::rowOf(std::size_t chapter, std::size_t row) const {
    return {page_.x, regions_[chapter].top + headingHeight_ + rowHeight_ * static_cast<double>(row),
            page_.width, rowHeight_};
}

Rect MapLayout::boxOf(MapStop stop) const {
    const std::size_t columns = regions_[stop.chapter].columns;
    const std::size_t row = rowNumberOf(stop);
    const std::size_t column = runsLeft(row) ? columns - 1 - stop.level % columns : stop.level % columns;
    return rowOf(stop.chapter, row).column(static_cast<int>(column), static_cast<int>(columns), 0);
}

std::vector<MapStop> MapLayout::stopsBetween(double top, double bottom) const {
    std::vector<MapStop> stops;
    for (std::size_t chapter = 0; chapter < regions_.size(); ++chapter) {
        const Region& region = regions_[chapter];
        const auto rowsAbove =
            static_cast<std::size_t>(std::max(0.0, (top - rowOf(chapter, 0).y) / rowHeight_));
        for (MapStop stop{chapter, rowsAbove * region.columns};
             stop.level < region.stops && boxOf(stop).y < bottom; ++stop.level)
            stops.push_back(stop);
    }
    return stops;
}

MapStop MapLayout::along(MapStop stop, int step) const {
    const auto [chapter, level] = stop;
    if (step > 0 && level + 1 < regions_[chapter].stops) return {chapter, level + 1};
    if (step > 0) return chapter + 1 < regions_.size() ? MapStop{chapter + 1, 0} : stop;
    if (level > 0) return {chapter, level - 1};
    return chapter > 0 ? MapStop{chapter - 1, regions_[chapter - 1].stops - 1} : stop;
}

MapStop MapLayout::across(MapStop stop, int step) const {
    const Rect from = boxOf(stop);
    MapStop other = stop;
    while (boxOf(other).y == from.y && along(other, step) != other) other = along(other, step);
    const double level = boxOf(other).centre().y;
    return std::ranges::min(stopsBetween(level, level), {},
                            [&](MapStop near) { return std::abs(boxOf(near).centre().x - from.centre().x); });
}

} // namespace clew
