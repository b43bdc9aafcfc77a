#include "engine/grading/suite.hpp"

#include "engine/formats/catalogue.hpp"
#include "engine/generators/catalogue.hpp"
#include "engine/solvers/catalogue.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

/// Each is there for one mistake that solvers make. Those with no loops come first, where a wrong picture can
/// be read in only one way.
constexpr auto designedCases = std::to_array<Named<std::string_view>>({
    {"one square", "1 1\n0 0\n0 0\nL\n"},
    {"ends side by side", "2 1\n0 0\n1 0\nL_\n"},
    {"one row", "5 1\n0 0\n4 0\nL____\n"},
    {"one row, right to left", "5 1\n3 0\n0 0\nL____\n"},
    {"one column", "1 5\n0 0\n0 4\n|\n|\n|\n|\nL\n"},
    {"one column, upwards", "1 5\n0 3\n0 0\n|\n|\n|\n|\nL\n"},
    {"wide", "7 2\n0 0\n6 1\n|L..._.\nL__LL_L\n"},
    {"tall", "2 6\n1 0\n0 5\n|_\nL.\n|.\n|L\nL.\nL_\n"},
    {"a wall between the ends", "2 2\n0 0\n1 0\n||\nL_\n"},
    {"ends on one square", "3 3\n1 1\n1 1\nL.|\n|._\nLL_\n"},
    {"dead ends on every side", "5 5\n2 2\n4 4\nL_.__\nL_.__\nL_.__\nL_.__\nL____\n"},
    {"F in a corridor", "4 3\n3 2\n1 0\nL__.\n|___\nL___\n"},
    {"a spiral", "5 5\n0 0\n2 2\nL___.\n|__.|\n||_||\n|L__|\nL____\n"},
    {"the assignment's example", "6 5\n0 0\n0 4\nL._|_.\n|L..|_\n|._.|_\n|L|L||\nL__L__\n"},
    {"a ring", "3 3\n0 0\n2 2\n|_.\n|L|\nL__\n"},
    {"a loop off the path", "5 3\n0 2\n4 2\n|_..|\nL_.L|\nL____\n"},
    {"one room", "4 4\n0 3\n3 0\n|...\n|...\n|...\nL___\n"},
    {"two rooms", "6 3\n0 0\n5 0\n|..|..\n|..|..\nL_____\n"},
    {"F on an island", "5 5\n0 0\n2 2\n|___.\n||_.|\n|||||\n|L_||\nL____\n"},
    {"an island out of reach", "4 4\n0 0\n3 3\n|__.\n||.|\n|L_|\nL___\n"},
    {"no path: ends side by side", "2 1\n0 0\n1 0\nLL\n"},
    {"no path: one row", "3 1\n0 0\n2 0\nL_L\n"},
    {"no path: one column", "1 4\n0 3\n0 0\nL\n|\n|\nL\n"},
    {"no path: S walled in", "3 3\n1 1\n2 2\n|_.\n|L|\nL__\n"},
    {"no path: F walled in", "3 3\n0 0\n1 1\n|_.\n|L|\nL__\n"},
    {"no path: two rooms", "6 3\n0 1\n5 1\n|..|..\n|..|..\nL__L__\n"},
});

void placeEndsAnywhere(Maze& maze, Random& random) {
    const auto anywhere = [&] {
        return Square{random.below(maze.size().columns), random.below(maze.size().rows)};
    };
    maze.setStart(anywhere());
    maze.setFinish(anywhere());
}

/// Builds a wall across the middle of the shortest route, again and again until there is no route.
void cutEveryRoute(Maze& maze) {
    while (const std::optional<Route> route = shortestRoute(maze)) {
        Square square = maze.start();
        for (std::size_t i = 0; i < route->size() / 2; ++i) square = next(square, route->at(i));
        maze.setOpen(square, route->at(route->size() / 2), false);
    }
}

} // namespace

std::vector<GradingCase> gradingSuite() {
    std::vector<GradingCase> suite;
    suite.reserve(designedCases.size());
    for (const auto& [name, text] : designedCases) suite.push_back({std::string(name), readMaze(text).maze});

    Random random("grading");
    const auto add = [&](std::string_view kind, std::string_view generator, Size size,
                         double braid) -> Maze& {
        std::string name = fmt::format("{} {}x{}", kind, size.columns, size.rows);
        Maze maze = generate(*findGenerator(generator), {size, name, braid});
        do {
            placeEndsAnywhere(maze, random);
        } while (3 * gridDistance(maze.start(), maze.finish()) < size.columns + size.rows);
        return suite.emplace_back(GradingCase{std::move(name), std::move(maze)}).maze;
    };
    for (const Size size : {Size{4, 7}, {8, 8}, {13, 5}, {11, 16}}) add("random", "kruskal", size, 0);
    for (const Size size : {Size{20, 12}, {30, 20}}) add("winding", "backtracker", size, 0);
    for (const Size size : {Size{5, 4}, {9, 12}, {17, 11}, {30, 20}}) add("loops", "wilson", size, 0.7);
    for (const Size size : {Size{7, 5}, {12, 14}, {30, 20}})
        cutEveryRoute(add("no path:", "wilson", size, 0.4));
    suite.push_back({"scattered walls 12x9", scatteredMaze({12, 9}, 25, random)});
    return suite;
}

Maze scatteredMaze(Size size, int percentWall, Random& random) {
    Maze maze = Maze::closed(size);
    for (const Square square : everySquare(size)) {
        for (const Direction side : {Direction::right, Direction::down})
            maze.setOpen(square, side, random.below(100) >= percentWall);
    }
    placeEndsAnywhere(maze, random);
    return maze;
}

} // namespace clew
