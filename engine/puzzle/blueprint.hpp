#pragma once

#include "engine/generators/random.hpp"
#include "engine/puzzle/room_plan.hpp"

namespace clew {

/// The place that a puzzle is made in, and the ways in which the maker may alter it.
struct Blueprint {
    RoomPlan drawn; ///< The maker pays for each departure from this, so rooms are drawn with no doorway.
    RoomPlan first; ///< Where the maker begins.
    std::vector<Feature> walls{};
    std::vector<Feature> pillars{};
    std::vector<Feature> ice{};
};

enum class Building : std::uint8_t {
    rooms, ///< Its partitions and pillars are symmetric, and its doorways go where the puzzle needs them.
    hall   ///< One space with pillars and screens, all symmetric.
};

/// About `percentIce` of its floor is frozen.
Blueprint drawBlueprint(Size size, Building building, int percentIce, Random& random);

} // namespace clew
