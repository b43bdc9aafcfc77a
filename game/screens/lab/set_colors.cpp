#include "game/screens/lab/set_colors.hpp"

#include "engine/generators/random.hpp"

#include <map>

namespace clew {
namespace {

constexpr std::array setHues{rgb(0xe6483c), rgb(0x2f9be8), rgb(0xe8b923), rgb(0x9a5cf0),
                             rgb(0x2fb872), rgb(0xee6fb5), rgb(0x21bfc7), rgb(0xf08a2c),
                             rgb(0x5668f0), rgb(0x9bc433), rgb(0xb0805a)};

/// Each set has a hue of its own choice, so that it keeps its colour from step to step.
std::size_t usualHueOf(std::uint32_t set) {
    return Random(set).below(setHues.size());
}

/// A set whose usual hue is taken by a neighbour with a lower number gets the next that is free.
std::map<std::uint32_t, std::size_t> huesIn(const Generator& generator, Area area) {
    const Maze& maze = generator.maze();
    const int pitch = maze.style() == Style::blocks ? 2 : 1;
    std::map<std::uint32_t, std::vector<std::uint32_t>> lowerNeighbours;
    for (const Square square : area) {
        for (const Direction side : {Direction::right, Direction::down}) {
            const Square beyond = next(square, side, pitch);
            const auto one = generator.setOf(square);
            const auto other = maze.contains(beyond) ? generator.setOf(beyond) : std::nullopt;
            if (one && other && one != other)
                lowerNeighbours[std::max(*one, *other)].push_back(std::min(*one, *other));
        }
    }
    std::map<std::uint32_t, std::size_t> hues;
    for (const auto& [set, neighbours] : lowerNeighbours) {
        std::array<bool, setHues.size()> isTaken{};
        for (const std::uint32_t neighbour : neighbours)
            isTaken.at(hues.contains(neighbour) ? hues.at(neighbour) : usualHueOf(neighbour)) = true;
        std::size_t hue = usualHueOf(set);
        for (std::size_t tried = 0; tried < setHues.size() && isTaken.at(hue); ++tried)
            hue = (hue + 1) % setHues.size();
        hues[set] = hue;
    }
    return hues;
}

} // namespace

std::function<Color(Square)> tintBySet(const Theme& theme, const Generator& generator, Area area) {
    constexpr std::int64_t mostSquares = 10'000; // any more are too small to tell apart
    return [&generator, floor = theme.floor,
            hues = huesIn(generator, area.size.squares() <= mostSquares ? area : Area{})](Square square) {
        const std::optional<std::uint32_t> set = generator.setOf(square);
        if (!set || generator.maze().sides(square).empty()) return Color{};
        const auto chosen = hues.find(*set);
        return mix(floor, setHues.at(chosen != hues.end() ? chosen->second : usualHueOf(*set)), 0.5);
    };
}

} // namespace clew
