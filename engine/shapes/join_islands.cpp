#include "engine/shapes/join_islands.hpp"

#include "engine/containers/disjoint_sets.hpp"
#include "engine/containers/queue.hpp"

#include <algorithm>

namespace clew {
namespace {

/// The nearest land to a square.
struct NearestLand {
    std::uint32_t place = 0;
    int nearness = 0; ///< 1 on land, and one more for each step away. 0 where none can be reached.
};

/// A breadth-first search from all the land at once, so each square is reached first from the nearest land.
Grid<NearestLand> nearestLandOf(const Grid<Flag>& land, const std::function<bool(Square)>& mayCross) {
    Grid<NearestLand> nearestLand(land.size());
    Queue<Square> front;
    for (const Square square : everySquare(land.size())) {
        if (land[square] == Flag::no) continue;
        nearestLand[square] = {static_cast<std::uint32_t>(indexOf(land.layout().placeOf(square))), 1};
        front.push(square);
    }
    while (!front.empty()) {
        const Square square = front.pop();
        for (const Direction side : directions) {
            const Square beyond = next(square, side);
            if (!land.size().contains(beyond) || nearestLand[beyond].nearness > 0 || !mayCross(beyond))
                continue;
            nearestLand[beyond] = {nearestLand[square].place, nearestLand[square].nearness + 1};
            front.push(beyond);
        }
    }
    return nearestLand;
}

void buildToShore(Grid<Flag>& land, const Grid<NearestLand>& nearestLand, Square square) {
    while (nearestLand[square].nearness > 1) {
        land[square] = Flag::yes;
        const NearestLand here = nearestLand[square];
        square = next(square, *std::ranges::find_if(directions, [&](Direction side) {
                          const Square beyond = next(square, side);
                          return land.size().contains(beyond) && nearestLand[beyond].place == here.place &&
                                 nearestLand[beyond].nearness == here.nearness - 1;
                      }));
    }
}

} // namespace

// A bridge can be built wherever two neighbouring squares are nearest to different islands.
// Kruskal's algorithm picks the shortest bridges that join them all.
void joinIslands(Grid<Flag>& land, const std::function<bool(Square)>& mayCross) {
    const Grid<NearestLand> nearestLand = nearestLandOf(land, mayCross);
    const auto forEachMeeting = [&](const auto& visit) {
        for (const Square square : everySquare(land.size())) {
            for (const Square beyond : {next(square, Direction::right), next(square, Direction::down)}) {
                if (land.size().contains(beyond) && nearestLand[square].nearness > 0 &&
                    nearestLand[beyond].nearness > 0)
                    visit(square, beyond);
            }
        }
    };
    DisjointSets islands(land.layout().places());
    forEachMeeting([&](Square one, Square other) {
        if (land[one] == Flag::yes && land[other] == Flag::yes)
            islands.merge(nearestLand[one].place, nearestLand[other].place);
    });
    std::vector<std::pair<Square, Square>> meetings;
    forEachMeeting([&](Square one, Square other) {
        if (islands.find(nearestLand[one].place) != islands.find(nearestLand[other].place))
            meetings.emplace_back(one, other);
    });
    std::ranges::sort(meetings, {}, [&](const auto& meeting) {
        const auto& [one, other] = meeting;
        return std::tuple{nearestLand[one].nearness + nearestLand[other].nearness, one.row, one.column,
                          other.row};
    });
    for (const auto& [one, other] : meetings) {
        if (!islands.merge(nearestLand[one].place, nearestLand[other].place)) continue;
        buildToShore(land, nearestLand, one);
        buildToShore(land, nearestLand, other);
    }
}

} // namespace clew
