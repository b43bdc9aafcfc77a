#include "game/view/scenery/scene.hpp"

#include "engine/text/wording.hpp"

#include <numeric>

namespace clew {

const Scene& sceneNamed(std::string_view name) {
    const std::span all(scenes);
    const auto found = std::ranges::find(all, lowerCase(name), &Scene::name);
    return found != all.end() ? *found : all.front();
}

const Scene& usualScene(const Level& level, const Source& source, const ChapterLook& look) {
    if (!source.isDaily() && source.kind != Source::Kind::code) return sceneNamed(look.scene);
    if (level.details.challenge.fog) return sceneNamed("night");
    if (!squaresOf(level.details.pieces, Piece::ice).empty()) return sceneNamed("ice");
    // By the sum of its letters, so that one day's differs from the next.
    return scenes.at(std::accumulate(source.key.begin(), source.key.end(), std::size_t{0}) % scenes.size());
}

const Scene& sceneOf(const LoadedLevel& level) {
    return level.details().scene.empty() ? usualScene(*level.content, level.source, level.look)
                                         : sceneNamed(level.details().scene);
}

Theme themeOver(const Scene& scene, const Theme& theme) {
    if (theme.flat) return theme;
    Theme over = themes.front();
    over.background = scene.far;
    over.panel = mix(scene.far, black, 0.3).faded(0.62);
    over.line = white.faded(0.17);
    over.text = white;
    over.dimText = mix(scene.near, white, 0.8);
    over.accent = rgb(0xffd670);
    over.finish = rgb(0xffc9bf);
    over.rival = rgb(0xdcd0ff);
    return over;
}

} // namespace clew
