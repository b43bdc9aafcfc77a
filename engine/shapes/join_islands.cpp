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

/// All shores spread at once, so each square is met first by the nearest.
Grid<NearestLand> shoresOf(const Grid<Flag>& land, const std::function<bool(Square)>& mayCross) {
    Grid<NearestLand> shores(land.size());
    Queue<Square> front;
    for (const Square square : everySquare(land.size())) {
        if (land[square] == Flag::no) continue;
        shores[square] = {static_cast<std::uint32_t>(indexOf(land.layout().placeOf(square))), 1};
        front.push(square);
    }
    while (!front.empty()) {
        const Square square = front.pop();
        for (const Direction side : directions) {
            const Square beyond = next(square, side);
            if (!land.size().contains(beyond) || shores[beyond].nearness > 0 || !mayCross(beyond)) continue;
            shores[beyond] = {shores[square].place, shores[square].nearness + 1};
            front.push(beyond);
        }
    }
    return shores;
}

void buildToShore(Grid<Flag>& land, const Grid<NearestLand>& shores, Square square) {
    while (shores[square].nearness > 1) {
        land[square] = Flag::yes;
        const NearestLand here = shores[square];
        square = next(square, *std::ranges::find_if(directions, [&](Direction side) {
                          const Square beyond = next(square, side);
                          return land.size().contains(beyond) && shores[beyond].place == here.place &&
                                 shores[beyond].nearness == here.nearness - 1;
                      }));
    }
}

} // namespace

// Where two islands' waters meet there could be a bridge. Kruskal's rule takes the shortest that are needed.
void joinIslands(Grid<Flag>& land, const std::function<bool(Square)>& mayCross) {
    const Grid<NearestLand> shores = shoresOf(land, mayCross);
    const auto forEachMeeting = [&](const auto& visit) {
        for (const Square square : everySquare(land.size())) {
            for (const Square beyond : {next(square, Direction::right), next(square, Direction::down)}) {
                if (land.size().contains(beyond) && shores[square].nearness > 0 &&
                    shores[beyond].nearness > 0)
                    visit(square, beyond);
            }
        }
    };
    DisjointSets islands(land.layout().places());
    forEachMeeting([&](Square one, Square other) {
        if (land[one] == Flag::yes && land[other] == Flag::yes)
            islands.merge(shores[one].place, shores[other].place);
    });
    std::vector<std::pair<Square, Square>> meetings;
    forEachMeeting([&](Square one, Square other) {
        if (islands.find(shores[one].place) != islands.find(shores[other].place))
            meetings.emplace_back(one, other);
    });
    std::ranges::sort(meetings, {}, [&](const auto& meeting) {
        const auto& [one, other] = meeting;
        return std::tuple{shores[one].nearness + shores[other].nearness, one.row, one.column, other.row};
    });
    for (const auto& [one, other] : meetings) {
        if (!islands.merge(shores[one].place, shores[other].place)) continue;
        buildToShore(land, shores, one);
        buildToShore(land, shores, other);
    }
}

} // namespace clew
