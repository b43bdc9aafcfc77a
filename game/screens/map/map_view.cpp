#include "game/screens/map/map_view.hpp"

#include "engine/text/wording.hpp"
#include "game/shell/library/card_painter.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/painters/markers.hpp"
#include "game/view/scenery/backdrop.hpp"

#include <fmt/format.h>

#include <numbers>

namespace clew {
namespace {

constexpr double yarnMargin = 8;

Yarn yarnOf(const Theme& theme, bool walked) {
    if (walked) return {theme.flat ? theme.accent : redWool, 6.5};
    return {theme.flat ? theme.dimText : rgb(0xd9cfbd), 3.4};
}

Yarn sideYarnOf(const Theme& theme, bool walked) {
    return {theme.flat ? theme.rival : rgb(0x7fd6c2), walked ? 4.0 : 1.8};
}

/// The yarn that leaves a stop. On the road it takes no notice of an optional level.
Yarn yarnAfter(const Theme& theme, const MapView& map, MapStop stop) {
    if (map.library[stop.chapter].isSide) return sideYarnOf(theme, map.tallyAt(stop).isComplete());
    while (stop.level > 0 && !map.isOnRoad(stop)) --stop.level;
    return yarnOf(theme, map.tallyAt(stop).isComplete());
}

/// The road, as it comes to a chapter.
Yarn roadInto(const Theme& theme, const MapView& map, std::size_t chapter) {
    MapStop before = map.layout.along({chapter, 0}, -1);
    while (before.chapter > 0 && map.library[before.chapter].isSide)
        before = map.layout.along({before.chapter, 0}, -1);
    return yarnAfter(theme, map, before);
}

/// `pointAt` goes from 0 to 1, within `box`. `form` tells one such path from another that fills the same box.
void drawPath(Canvas& canvas, const Rect& box, const Yarn& yarn, unsigned form,
              const std::function<Point(double)>& pointAt) {
    const Rect frame = box.inset(-yarnMargin);
    canvas.picture({yarn.variant() | form, "map yarn"}, frame, [&](int width, int height) {
        std::vector<Point> path;
        for (int i = 0; i <= 28; ++i) path.push_back(pointAt(i / 28.0));
        Rasterizer rasterizer(width, height, frame);
        paintYarn(rasterizer, yarn, {&path, 1}, 0.9 / std::max(yarn.width, 6.0));
        return rasterizer.take();
    });
}

/// A wavy piece of yarn. It is horizontal at both ends, so that it joins the next without a kink.
void drawStretch(Canvas& canvas, double from, double to, double level, const Yarn& yarn) {
    const double left = std::min(from, to);
    const double length = std::abs(to - from);
    const double sway = std::min(length / 22, 10.0);
    drawPath(canvas, {left, level - sway, length, 2 * sway}, yarn, 0, [&](double share) {
        const double angle = share * std::numbers::pi;
        return Point{left + length * share, level + sway * std::sin(2 * angle) * std::sin(angle)};
    });
}

/// Out to one side and back in, lower down.
void drawBend(Canvas& canvas, Point from, double drop, bool toTheLeft, const Yarn& yarn) {
    const double reach = toTheLeft ? -MapLayout::turnWidth : MapLayout::turnWidth;
    drawPath(canvas, {std::min(from.x, from.x + reach), from.y, MapLayout::turnWidth, drop}, yarn,
             toTheLeft ? 1 : 2, [&](double share) {
                 const double angle = smoothed(share) * std::numbers::pi;
                 return from + Point{reach * std::pow(std::abs(std::sin(angle)), 0.75),
                                     drop * (1 - std::cos(angle)) / 2};
             });
}

void drawRowYarn(Canvas& canvas, const MapView& map, std::size_t chapter, std::size_t row) {
    const MapLayout& layout = map.layout;
    const MapLayout::Region& region = layout.regions()[chapter];
    const Rect box = layout.rowOf(chapter, row).moved(map.origin);
    const bool runsLeft = MapLayout::runsLeft(row);
    const Theme& theme = canvas.theme();

    MapStop stop{chapter, row * region.columns};
    Yarn yarn = row > 0                       ? yarnAfter(theme, map, layout.along(stop, -1))
                : map.library[chapter].isSide ? sideYarnOf(theme, false)
                                              : roadInto(theme, map, chapter);
    Point at{runsLeft ? box.right() : box.x, box.y + layout.yarnHeight()};
    for (; stop.level < region.stops && layout.rowNumberOf(stop) == row; ++stop.level) {
        const double knot = layout.boxOf(stop).centre().x + map.origin.x;
        if (stop != MapStop{}) drawStretch(canvas, at.x, knot, at.y, yarn);
        at.x = knot;
        yarn = yarnAfter(theme, map, stop);
    }
    const bool endsChapter = stop.level == region.stops;
    if (endsChapter && chapter + 1 == layout.regions().size()) return;
    const double edge = runsLeft ? box.x : box.right();
    drawStretch(canvas, std::exchange(at.x, edge), edge, at.y, yarn);
    if (endsChapter && !runsLeft) {
        // Every chapter begins at the left, so the yarn goes back there first.
        const double foot = region.bottom() + map.origin.y - 10;
        drawBend(canvas, at, foot - at.y, false, yarn);
        drawStretch(canvas, box.right(), box.x, foot, yarn);
        at = {box.x, foot};
    }
    const Rect below = endsChapter ? layout.rowOf(chapter + 1, 0) : layout.rowOf(chapter, row + 1);
    const double drop = below.y + map.origin.y + layout.yarnHeight() - at.y;
    const bool forks = endsChapter && map.library[chapter].isSide != map.library[chapter + 1].isSide;
    if (!forks) {
        drawBend(canvas, at, drop, runsLeft || endsChapter, yarn);
        return;
    }
    // The road leaves the bend at its widest, or joins it there.
    const double fork = at.y + drop / 2;
    const Yarn onward =
        map.library[chapter].isSide ? roadInto(theme, map, chapter + 1) : sideYarnOf(theme, false);
    for (const bool isUpper : {true, false}) {
        const Canvas::Clip half(canvas, {0, isUpper ? fork - drop : fork, canvas.bounds().width, drop});
        drawBend(canvas, at, drop, true, isUpper ? yarn : onward);
    }
}

/// How far down the page the bend into a chapter is at its widest.
double forkBefore(const MapLayout& layout, std::size_t chapter) {
    const MapLayout::Region& above = layout.regions()[chapter - 1];
    const std::size_t lastRow = above.rows() - 1;
    const double from = MapLayout::runsLeft(lastRow)
                            ? layout.rowOf(chapter - 1, lastRow).y + layout.yarnHeight()
                            : above.bottom() - 10;
    return (from + layout.rowOf(chapter, 0).y + layout.yarnHeight()) / 2;
}

void drawRoadPast(Canvas& canvas, const MapView& map, std::size_t side) {
    const double top = forkBefore(map.layout, side);
    const Rect line = Rect{map.layout.rowOf(side, 0).x - MapLayout::turnWidth, top, 0,
                           forkBefore(map.layout, side + 1) - top}
                          .moved(map.origin);
    drawPath(canvas, line, roadInto(canvas.theme(), map, side), 3,
             [&](double share) { return Point{line.x, line.y + share * line.height}; });
}

/// A side road beyond the end of the road is on show from the start, or few would learn that it is there.
bool mayBeVeiled(const MapView& map, std::size_t chapter) {
    return std::ranges::any_of(std::span(map.library).subspan(chapter), [](const Chapter& later) {
        return later.location == Chapter::Location::campaign && !later.isSide;
    });
}

} // namespace

void drawRegions(Canvas& canvas, const MapView& map) {
    constexpr int steps = 14;
    constexpr double step = 3;
    const Rect window = canvas.bounds();
    for (std::size_t chapter = 0; const MapLayout::Region& region : map.layout.regions()) {
        const Scene& scene = sceneNamed(map.library[chapter].scene);
        const double top = chapter == 0 ? 0 : map.origin.y + region.top;
        const double bottom =
            ++chapter == map.library.size() ? window.height : map.origin.y + region.bottom();
        const auto drawBand = [&](double from, double to, double opacity) {
            const Canvas::Clip band(canvas, {0, from, window.width, to - from});
            drawBackdrop(canvas, window, scene, opacity);
        };
        for (int i = 1; i < steps && chapter > 1; ++i)
            drawBand(top - i * step, top - (i - 1) * step, 1 - smoothed(1.0 * i / steps));
        drawBand(top, bottom, 1);
    }
}

void drawMapYarn(Canvas& canvas, const MapView& map) {
    for (std::size_t chapter = 1; chapter + 1 < map.library.size(); ++chapter) {
        if (map.library[chapter].isSide) drawRoadPast(canvas, map, chapter);
    }
    // From a row further up, whose bend comes down into view.
    const double top = canvas.clip().y - map.origin.y;
    for (const MapStop stop : map.layout.stopsBetween(
             top - 2 * map.layout.yarnHeight() - map.layout.headingHeight(), top + canvas.clip().height)) {
        if (stop.level % map.layout.regions()[stop.chapter].columns == 0)
            drawRowYarn(canvas, map, stop.chapter, map.layout.rowNumberOf(stop));
    }
}

std::string spokenNameOf(const MapView& map, MapStop stop) {
    const ListedLevel* level = map.levelAt(stop);
    if (level == nullptr) return "Design a level";
    const LevelCard* card = map.cards.find(*level);
    const Tally tally = map.tallyAt(stop);
    return (card != nullptr ? card->title : level->place) + ", " +
           (tally.finished > 0 ? counted(tally.stars, "star") : "not finished");
}

void drawMapStop(Canvas& canvas, const MapView& map, MapStop stop, bool focused, bool hovered) {
    const Theme& theme = canvas.theme();
    const Rect box = map.layout.boxOf(stop).moved(map.origin);
    const Point knot{box.centre().x, box.y + map.layout.yarnHeight()};
    const Rect frame{box.x + 5, box.y, box.width - 10, map.layout.yarnHeight() - 20};
    if (focused || hovered || theme.flat)
        canvas.rounded(frame, spacing::panelRadius,
                       theme.flat && !hovered ? theme.panel : theme.line.faded(0.6));
    if (focused) canvas.outline(frame, spacing::panelRadius, 2.5, theme.accent);

    const ListedLevel* level = map.levelAt(stop);
    const Tally tally = map.tallyAt(stop);
    const Rect name{box.x + 2, knot.y + 19, box.width - 4, 22};
    if (level == nullptr) {
        canvas.icon(Icon::plus, frame.centre(), 44, theme.dimText);
        canvas.text("Design a level", name, type::strong, theme.text, Align::centre);
    } else {
        const LevelCard* card = map.cards.find(*level);
        const Chapter& chapter = map.library[stop.chapter];
        const bool isBegun =
            chapter.isSide ? map.cards.tallyOf(chapter.levels).finished > 0 : tally.isComplete();
        const bool isVeiled = mayBeVeiled(map, stop.chapter) && stop > map.horizon && !isBegun;
        (isVeiled ? drawVeiledLevel : drawLevelPicture)(canvas, frame.inset(5), *level, map.cards);
        const std::string title = card != nullptr ? card->title : level->source.file.filename().string();
        const std::string numbered =
            fmt::format("{}  {}",
                        std::ranges::count(std::span(chapter.levels).first(stop.level + 1), false,
                                           &ListedLevel::isOptional),
                        title);
        canvas.text(!level->isOptional && canvas.measure(numbered, type::strong) <
                                              (isCompact(canvas.bounds()) ? 1 : 1.15) * name.width
                        ? numbered
                        : title,
                    name, type::strong, theme.text, Align::centre);
        if (!map.cards.isBroken(*level)) drawStars(canvas, knot + Point{0, 52}, 17, tally.stars);
    }

    if (tally.laurels > 0) canvas.sprite("laurel", knot - Point{0, 2}, 46);
    if (focused) {
        drawBall(canvas, knot, 28);
        return;
    }
    if (level != nullptr && level->isOptional && tally.laurels == 0) {
        const Rect tag = Rect::around(knot, 72, 20);
        canvas.rounded(tag, 10, theme.background);
        canvas.outline(tag, 10, 1.5, sideYarnOf(theme, false).color);
        canvas.text("Optional", tag, type::key, theme.text, Align::centre);
        return;
    }
    canvas.disc(knot, 19, theme.background);
    canvas.ring(knot, 16, tally.isComplete() ? 8 : 3,
                tally.isComplete() ? theme.accent : yarnOf(theme, false).color);
}

} // namespace clew
