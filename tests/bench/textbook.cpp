#include "tests/bench/textbook.hpp"

#include <algorithm>
#include <array>
#include <queue>
#include <random>
#include <sstream>
#include <stdexcept>

namespace textbook {
namespace {

std::array<Point, 4> neighbours(Point p) {
    return {{{p.x, p.y - 1}, {p.x + 1, p.y}, {p.x, p.y + 1}, {p.x - 1, p.y}}};
}

bool canMove(const Maze& maze, Point from, Point to) {
    if (!maze.contains(to)) return false;
    if (to.y < from.y) return !maze.cells[maze.index(to)].bottomWall;
    if (to.x > from.x) return !maze.cells[maze.index(to)].leftWall;
    if (to.y > from.y) return !maze.cells[maze.index(from)].bottomWall;
    return !maze.cells[maze.index(from)].leftWall;
}

void removeWall(Maze& maze, Point from, Point to) {
    if (from.y == to.y) {
        maze.cells[maze.index(to.x > from.x ? to : from)].leftWall = false;
    } else {
        maze.cells[maze.index(to.y < from.y ? to : from)].bottomWall = false;
    }
}

} // namespace

Maze load(const std::string& text) {
    std::istringstream in(text);
    Maze maze;
    in >> maze.width >> maze.height >> maze.start.x >> maze.start.y >> maze.finish.x >> maze.finish.y;
    maze.cells.reserve(maze.index({0, maze.height}));
    for (std::string line; in >> line;) {
        if (std::ssize(line) != maze.width) throw std::runtime_error("a row of the wrong length");
        for (const char letter : line) {
            switch (letter) {
            case 'L': maze.cells.push_back({true, true}); break;
            case '|': maze.cells.push_back({true, false}); break;
            case '_': maze.cells.push_back({false, true}); break;
            case '.': maze.cells.push_back({false, false}); break;
            default: throw std::runtime_error("an unknown character");
            }
        }
    }
    return maze;
}

void print(const Maze& maze, std::ostream& out) {
    std::string top;
    for (int x = 0; x < maze.width; ++x) top += "+---";
    out << top << "+\n";
    for (int y = 0; y < maze.height; ++y) {
        std::string middle;
        std::string bottom;
        for (int x = 0; x < maze.width; ++x) {
            const Point point{x, y};
            const Cell& cell = maze.cells[maze.index(point)];
            middle += cell.leftWall ? '|' : ' ';
            middle += point == maze.start ? " S " : point == maze.finish ? " F " : "   ";
            bottom += cell.bottomWall ? "+---" : "+   ";
        }
        out << middle << "|\n" << bottom << "+\n";
    }
}

std::vector<Point> breadthFirst(const Maze& maze) {
    constexpr int unvisited = -1;
    std::vector<int> cameFrom(maze.cells.size(), unvisited);
    std::queue<Point> queue;
    cameFrom[maze.index(maze.start)] = 0;
    queue.push(maze.start);
    while (!queue.empty() && queue.front() != maze.finish) {
        const Point here = queue.front();
        queue.pop();
        for (const Point next : neighbours(here)) {
            if (canMove(maze, here, next) && cameFrom[maze.index(next)] == unvisited) {
                cameFrom[maze.index(next)] = static_cast<int>(maze.index(here));
                queue.push(next);
            }
        }
    }
    if (queue.empty()) return {};

    std::vector<Point> path{maze.finish};
    while (path.back() != maze.start) {
        const int before = cameFrom[maze.index(path.back())];
        path.push_back({before % maze.width, before / maze.width});
    }
    std::ranges::reverse(path);
    return path;
}

std::vector<Point> depthFirst(const Maze& maze) {
    std::vector<char> visited(maze.cells.size());
    std::vector<Point> stack{maze.start};
    visited[maze.index(maze.start)] = 1;
    while (!stack.empty() && stack.back() != maze.finish) {
        const Point here = stack.back();
        bool moved = false;
        for (const Point next : neighbours(here)) {
            if (canMove(maze, here, next) && !visited[maze.index(next)]) {
                visited[maze.index(next)] = 1;
                stack.push_back(next);
                moved = true;
                break;
            }
        }
        if (!moved) stack.pop_back();
    }
    return stack;
}

Maze backtracker(int width, int height, std::uint32_t seed) {
    Maze maze{width, height, {0, 0}, {width - 1, height - 1}, {}};
    maze.cells.resize(maze.index({0, height}));
    std::mt19937 random(seed);
    std::vector<char> visited(maze.cells.size());
    std::vector<Point> stack{maze.finish};
    visited[maze.index(maze.finish)] = 1;
    while (!stack.empty()) {
        const Point here = stack.back();
        std::array<Point, 4> choices;
        std::size_t count = 0;
        for (const Point next : neighbours(here)) {
            if (maze.contains(next) && !visited[maze.index(next)]) choices[count++] = next;
        }
        if (count == 0) {
            stack.pop_back();
            continue;
        }
        const Point next = choices[std::uniform_int_distribution<std::size_t>(0, count - 1)(random)];
        removeWall(maze, here, next);
        visited[maze.index(next)] = 1;
        stack.push_back(next);
    }
    return maze;
}

} // namespace textbook
