#include "engine/generators/braid.hpp"

#include <cmath>
#include <vector>

namespace clew {

void braid(RoomGrid& roomGrid, Random& random, double share) {
    const auto isDeadEnd = [&](Place room) { return roomGrid.openSides(room).count() == 1; };

    std::vector<Place> deadEnds;
    for (const Square square : everySquare(roomGrid.size())) {
        if (isDeadEnd(roomGrid.room(square))) deadEnds.push_back(roomGrid.room(square));
    }
    random.shuffle(deadEnds);

    long toRemove = std::lround(share * static_cast<double>(deadEnds.size()));
    for (const Place room : deadEnds) {
        if (toRemove <= 0) break;
        if (!isDeadEnd(room)) continue; // a neighbour has opened a wall into it

        // Prefer a wall between two dead ends, which removes both. If only one is left to remove, avoid one.
        const Sides walls(roomGrid.innerSides(room).bits() & ~roomGrid.openSides(room).bits());
        Sides best;
        for (const Direction side : directions) {
            if (walls.has(side) && isDeadEnd(roomGrid.next(room, side)) == (toRemove > 1))
                best = best.with(side);
        }
        if (walls.empty()) continue;
        const Direction side = random.oneOf(best.empty() ? walls : best);
        toRemove -= isDeadEnd(roomGrid.next(room, side)) ? 2 : 1;
        roomGrid.carve(room, side);
    }
}

} // namespace clew
