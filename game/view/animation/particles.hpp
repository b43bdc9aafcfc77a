#pragma once

#include "engine/seconds.hpp"
#include "game/ui/drawing/canvas.hpp"
#include "game/view/camera.hpp"

namespace clew {

/// Some specks thrown out from one spot. Lengths are in squares.
struct Burst {
    Icon icon;
    std::array<Color, 3> colors;
    int count;
    double size;
    double reach;
    Seconds life;
    double fall = 0;      ///< How far they have dropped by the end.
    double growth = -0.5; ///< Of their size, by the end.
    Point drift = {};
};

// clang-format off
namespace bursts {
inline constexpr Burst dust{Icon::ring, {rgb(0xfff6e4), rgb(0xd9c4a0), rgb(0xefe0c4)}, 6, 0.12, 0.5, 0.3, 0, 0.6};
inline constexpr Burst spray{Icon::diamond, {white, rgb(0x4aa8dc), white}, 4, 0.13, 0.42, 0.4, 0.12};
inline constexpr Burst glitter{Icon::star, {rgb(0xffd23c), white, rgb(0xff9a2a)}, 10, 0.22, 0.75, 0.5};
inline constexpr Burst warp{Icon::ring, {rgb(0xa86bff), rgb(0xe6d2ff), rgb(0x6a35d6)}, 12, 0.11, 0.7, 0.4};
inline constexpr Burst steam{Icon::ring, {white, rgb(0xe8ecf2), white}, 5, 0.11, 0.1, 0.55, -0.2, 1.1};
inline constexpr Burst sparks{Icon::diamond, {rgb(0xffe9a0), rgb(0xff8a2a), rgb(0xffc24b)}, 14, 0.14, 0.8, 0.7, -0.7};
inline constexpr Burst fibres{Icon::diamond, {rgb(0xff8a1c), rgb(0xfff0c0), rgb(0xc4500f)}, 7, 0.16, 0.5, 0.55, 0.35};
inline constexpr Burst snip{Icon::cross, {white, white, white}, 1, 0.6, 0, 0.45, 0, 0.5};
inline constexpr Burst confetti{Icon::star, {rgb(0xffc93c), rgb(0xff5d73), rgb(0x3ddbc0)}, 42, 0.3, 3.2, 1.2, 1.3};
} // namespace bursts
// clang-format on

/// Every burst ends by itself, so nothing moves while the player is idle.
class Particles {
public:
    void add(const Burst& burst, MazePoint from) { alive_.push_back({burst, from, ++thrown_}); }
    /// With `instantly`, they are all over.
    void update(Seconds elapsed, bool instantly);
    bool moving() const { return !alive_.empty(); }
    void draw(Canvas& canvas, const Projection& view) const;

private:
    struct LiveBurst {
        Burst burst;
        MazePoint from;
        int seed;
        Seconds age = 0;
    };

    std::vector<LiveBurst> alive_;
    int thrown_ = 0;
};

} // namespace clew
