#pragma once

#include "game/screens/map/map_layout.hpp"
#include "game/shell/library/level_cards.hpp"
#include "game/ui/drawing/canvas.hpp"

namespace clew {

/// The part of the map that is in the window.
struct MapView {
    const std::vector<Chapter>& library;
    const MapLayout& layout;
    const LevelCards& cards;
    Point origin;    ///< Where the top left of the page is.
    MapStop horizon; ///< A level of the campaign beyond it is veiled, unless it is finished or its side road
                     ///< is begun.

    /// Null for the stop of a chapter that has no levels.
    const ListedLevel* levelAt(MapStop stop) const {
        const std::vector<ListedLevel>& levels = library[stop.chapter].levels;
        return stop.level < levels.size() ? &levels[stop.level] : nullptr;
    }
    bool isOnRoad(MapStop stop) const {
        return !library[stop.chapter].isSide && (levelAt(stop) == nullptr || !levelAt(stop)->isOptional);
    }
    Tally tallyAt(MapStop stop) const {
        return levelAt(stop) != nullptr ? cards.tallyOf({levelAt(stop), 1}) : Tally{};
    }
};

/// The backdrop of each chapter's scene, fading into the next.
void drawRegions(Canvas& canvas, const MapView& map);

/// The yarn that links the levels. It is red after each level that is finished. A side road has a thin one of
/// its own, and the road runs down the margin past it.
void drawMapYarn(Canvas& canvas, const MapView& map);

/// A stop's title and stars, for a screen reader.
std::string spokenNameOf(const MapView& map, MapStop stop);

/// A level's picture, its knot on the yarn, its name and its stars. The ball is on the one with the focus.
void drawMapStop(Canvas& canvas, const MapView& map, MapStop stop, bool focused, bool hovered);

} // namespace clew
