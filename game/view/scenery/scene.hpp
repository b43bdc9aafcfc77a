#pragma once

#include "game/model/level.hpp"
#include "game/ui/drawing/theme.hpp"

namespace clew {

/// How a level looks. It changes no rule.
struct Scene {
    /// What is on its walls.
    enum class WallDecoration : std::uint8_t { studs, joints, leaves, seam };
    /// What is strewn over its backdrop.
    enum class Motif : std::uint8_t { waves, grass, snow, stars, dunes, embers, clouds, bubbles, leaves };

    std::string_view name; ///< As a level's file has it.
    std::string_view title;
    Color near, far;           ///< The backdrop, in its middle and at its corners.
    Color floor, secondFloor;  ///< The two tiles.
    Color top, front, outline; ///< Of a wall.
    Color side;                ///< Of the board.
    Color accent;              ///< Of the wall decoration.
    WallDecoration wallDecoration;
    Motif motif;

    /// As a share of a square.
    constexpr double wallThickness() const { return wallDecoration == WallDecoration::leaves ? 0.22 : 0.17; }
};

// clang-format off
inline constexpr std::array scenes{
    //     name       title      near           far            floor          second floor
    //     top            front          outline        side           accent
    Scene{"palace",  "Palace",  rgb(0x1d6f86), rgb(0x0c2c44), rgb(0xe2c08c), rgb(0xd9b47d),
          rgb(0xfff4dc), rgb(0xc2563a), rgb(0x6b2a1c), rgb(0xa8794a), rgb(0xffe3a0), Scene::WallDecoration::studs,  Scene::Motif::waves},
    Scene{"garden",  "Garden",  rgb(0x27573f), rgb(0x0e241c), rgb(0xe6d5a4), rgb(0xdfcc97),
          rgb(0x58b24f), rgb(0x2c7336), rgb(0x17421f), rgb(0x7a5a38), rgb(0xffe3ee), Scene::WallDecoration::leaves, Scene::Motif::grass},
    Scene{"ice",     "Ice",     rgb(0x27447e), rgb(0x0d1533), rgb(0xf1f6fc), rgb(0xe6eef9),
          rgb(0x6f8fd0), rgb(0x3d569b), rgb(0x1d2a5c), rgb(0x4a63a8), rgb(0xdcebff), Scene::WallDecoration::joints, Scene::Motif::snow},
    Scene{"night",   "Night",   rgb(0x161b33), rgb(0x06070f), rgb(0xa98a63), rgb(0xa1815b),
          rgb(0x8f95b3), rgb(0x4a4c6b), rgb(0x191a2c), rgb(0x3a3348), rgb(0xc9cde6), Scene::WallDecoration::joints, Scene::Motif::stars},
    Scene{"lagoon",  "Lagoon",  rgb(0x12797c), rgb(0x06323f), rgb(0xfaf0d2), rgb(0xf3e6c2),
          rgb(0xf58f8a), rgb(0xb8496a), rgb(0x5e1f3e), rgb(0xd6b47c), rgb(0xfff1e6), Scene::WallDecoration::studs,  Scene::Motif::bubbles},
    Scene{"autumn",  "Autumn",  rgb(0x5a3350), rgb(0x221226), rgb(0xe9dcc3), rgb(0xe0d1b5),
          rgb(0xe08a2e), rgb(0x9c4320), rgb(0x4d1f12), rgb(0x6e4a34), rgb(0xc2302a), Scene::WallDecoration::leaves, Scene::Motif::leaves},
    Scene{"desert",  "Desert",  rgb(0x8c4a26), rgb(0x3a1a18), rgb(0xf6dfae), rgb(0xefd49d),
          rgb(0x45b5b0), rgb(0x22668a), rgb(0x11324a), rgb(0xc48a4c), rgb(0xffd76a), Scene::WallDecoration::studs,  Scene::Motif::dunes},
    Scene{"forge",   "Forge",   rgb(0x6b1f18), rgb(0x1c0a0e), rgb(0xcdbfb2), rgb(0xc3b4a6),
          rgb(0x5d5866), rgb(0x332e3b), rgb(0x16121b), rgb(0x40303a), rgb(0xff8f33), Scene::WallDecoration::seam,   Scene::Motif::embers},
    Scene{"sky",     "Sky",     rgb(0x4662b8), rgb(0x23245e), rgb(0xf4effc), rgb(0xeae3f7),
          rgb(0x86d0f2), rgb(0x7a55bd), rgb(0x33246b), rgb(0xb6a8e0), rgb(0xffd9f2), Scene::WallDecoration::seam,   Scene::Motif::clouds},
    Scene{"loom",    "Loom",    rgb(0x4a2f6b), rgb(0x1a1030), rgb(0xdfd3bd), rgb(0xd6c9b1),
          rgb(0x9a6a42), rgb(0x5f3b22), rgb(0x2e1a10), rgb(0x6b4a30), rgb(0xf0d9a8), Scene::WallDecoration::joints, Scene::Motif::stars},
};
// clang-format on

/// In any letter case. The first scene stands in for one that is not known.
const Scene& sceneNamed(std::string_view name);

/// The scene of a level that names none. A daily or a free-play level has one that suits it.
const Scene& usualScene(const Level& level, const Source& source, const ChapterLook& look);
const Scene& sceneOf(const LoadedLevel& level);

inline std::size_t indexOf(const Scene& scene) {
    return static_cast<std::size_t>(&scene - scenes.data());
}

/// The colours of words and buttons that stand on a scene's backdrop, which is dark in every theme. A flat
/// theme has no backdrop, and stays as it is.
Theme themeOver(const Scene& scene, const Theme& theme);

} // namespace clew
