#include "engine/formats/printed.hpp"
#include "engine/solvers/catalogue.hpp"
#include "game/storage/maze_file.hpp"

#include <iostream>

int main(int count, char** arguments) try {
    if (count < 2) throw std::runtime_error("usage: maze FILE [--solve]");
    const clew::Maze maze = clew::loadMaze(arguments[1], {}).maze;
    const auto route = count > 2 ? clew::shortestRoute(maze) : clew::Route{};
    std::cout << clew::printed(maze, route.value_or(clew::Route{}));
    return route ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
