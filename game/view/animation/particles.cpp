#include "game/view/animation/particles.hpp"

#include "game/ui/drawing/rasterizer.hpp"

namespace clew {

void Particles::update(Seconds elapsed, bool instantly) {
    for (LiveBurst& alive : alive_) alive.age += elapsed;
    std::erase_if(alive_, [&](const LiveBurst& alive) { return instantly || alive.age >= alive.burst.life; });
}

void Particles::draw(Canvas& canvas, const Projection& view) const {
    constexpr double goldenAngle = 2.39996; // spreads any number of specks evenly
    const double unit = std::clamp(view.squareSize, 40.0, 96.0);
    for (const auto& [burst, from, seed, age] : alive_) {
        const double life = age / burst.life;
        for (int i = 0; i < burst.count; ++i) {
            const double angle = i * goldenAngle + seed;
            const Point flight = (Point{std::cos(angle), std::sin(angle)} * burst.reach + burst.drift) *
                                 (0.35 + 0.65 * hashNoise(seed, i));
            const Point at =
                view.pointOf(from) + (flight * eased(life) + Point{0, burst.fall * life * life}) * unit;
            const double size = unit * burst.size * (0.6 + 0.2 * (i % 3)) * (1 + burst.growth * life);
            const Color color = burst.colors.at(static_cast<std::size_t>(i / 2 % 3)).faded(1 - life * life);
            if (burst.icon == Icon::ring) {
                canvas.disc(at, size, color);
            } else {
                canvas.icon(burst.icon, at, size, color);
            }
        }
    }
}

} // namespace clew
