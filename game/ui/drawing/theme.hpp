#pragma once

#include "game/ui/drawing/color.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace clew {

struct Theme {
    std::string_view name; ///< As stored in the settings.
    std::string_view title;
    Color background, panel, floor, line, wall, text, dimText;
    Color accent, start, finish, rival;
    Color onAccent;                ///< Text on any of those four.
    Color early, late;             ///< The Lab's gradient, which differs in lightness as well as hue.
    Color earlySecond, lateSecond; ///< The same for a second search.
    bool flat = false;             ///< A maze is a diagram in these colours, and not a scene.

    constexpr Color rock() const { return mix(line, wall, 0.08); }
    constexpr Color block() const { return mix(line, wall, 0.45); }
    constexpr Color trail() const { return mix(floor, start, 0.5); }
    constexpr Theme flattened() const {
        Theme diagram = *this;
        diagram.flat = true;
        return diagram;
    }
};

inline constexpr std::array themes{
    Theme{.name = "dark",
          .title = "Dark",
          .background = rgb(0x10141c),
          .panel = rgb(0x181e2a),
          .floor = rgb(0x1d2534),
          .line = rgb(0x2c3649),
          .wall = rgb(0xc9d3e6),
          .text = rgb(0xeef2fa),
          .dimText = rgb(0x97a4bd),
          .accent = rgb(0xffc24b),
          .start = rgb(0x3ddbc0),
          .finish = rgb(0xff7a6b),
          .rival = rgb(0xb49bff),
          .onAccent = rgb(0x10141c),
          .early = rgb(0x2b4a8c),
          .late = rgb(0xb44c46),
          .earlySecond = rgb(0x2f4a48),
          .lateSecond = rgb(0x5c7d5a)},
    Theme{.name = "light",
          .title = "Light",
          .background = rgb(0xeeebe3),
          .panel = rgb(0xf8f6f0),
          .floor = rgb(0xffffff),
          .line = rgb(0xdcd8cd),
          .wall = rgb(0x2f3a4f),
          .text = rgb(0x1a2130),
          .dimText = rgb(0x525c70),
          .accent = rgb(0xa86200),
          .start = rgb(0x00796b),
          .finish = rgb(0xc62f3e),
          .rival = rgb(0x6544c9),
          .onAccent = rgb(0xffffff),
          .early = rgb(0xcfe2ff),
          .late = rgb(0xf7a67e),
          .earlySecond = rgb(0xe4eedd),
          .lateSecond = rgb(0xa9c9a0)},
    Theme{.name = "high-contrast",
          .title = "High contrast",
          .background = rgb(0x000000),
          .panel = rgb(0x151515),
          .floor = rgb(0x000000),
          .line = rgb(0x404040),
          .wall = rgb(0xffffff),
          .text = rgb(0xffffff),
          .dimText = rgb(0xdcdcdc),
          .accent = rgb(0xffe600),
          .start = rgb(0x35e0ff),
          .finish = rgb(0xff8fa3),
          .rival = rgb(0xc9b3ff),
          .onAccent = rgb(0x000000),
          .early = rgb(0x10308f),
          .late = rgb(0xb53a2e),
          .earlySecond = rgb(0x24382a),
          .lateSecond = rgb(0x4d7042),
          .flat = true},
};

/// The first theme stands in for one that is not known.
constexpr std::size_t themeIndex(std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(themes, name, &Theme::name) - themes.begin()) %
           themes.size();
}

namespace spacing {
inline constexpr double margin = 24; ///< Round the window's edge.
inline constexpr double gap = 12;    ///< Between neighbours.
inline constexpr double panelRadius = 14;
inline constexpr double controlRadius = 8;
inline constexpr double controlHeight = 44;
} // namespace spacing

struct TextStyle {
    double size;
    bool bold = false;
};

namespace type {
inline constexpr TextStyle logo{72, true};
inline constexpr TextStyle banner{40, true};
inline constexpr TextStyle heading{26, true};
inline constexpr TextStyle title{22, true};
inline constexpr TextStyle strong{15, true};
inline constexpr TextStyle body{15};
inline constexpr TextStyle small{13};
inline constexpr TextStyle key{12, true};
} // namespace type

} // namespace clew
