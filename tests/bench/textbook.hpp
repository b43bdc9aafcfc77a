#pragma once

// The same work as a good textbook does it: flat arrays, standard containers, an `if` for each question.

#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

namespace textbook {

struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
};

struct Cell {
    bool leftWall = true;
    bool bottomWall = true;
};

struct Maze {
    int width = 0;
    int height = 0;
    Point start;
    Point finish;
    std::vector<Cell> cells;

    std::size_t index(Point point) const {
        const int number = point.y * width + point.x;
        return static_cast<std::size_t>(number);
    }
    bool contains(Point point) const {
        return point.x >= 0 && point.x < width && point.y >= 0 && point.y < height;
    }
};

/// From the Walls format.
Maze load(const std::string& text);
void print(const Maze& maze, std::ostream& out);

/// Each gives the squares from the start to the finish, or none if there is no path.
std::vector<Point> breadthFirst(const Maze& maze);
std::vector<Point> depthFirst(const Maze& maze);

Maze backtracker(int width, int height, std::uint32_t seed);

} // namespace textbook
