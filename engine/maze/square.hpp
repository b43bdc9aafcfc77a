#pragma once

#include "engine/maze/direction.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace clew {

/// Counted from 0 at the top left.
struct Square {
    int column = 0;
    int row = 0;

    constexpr auto operator<=>(const Square&) const = default;
    constexpr Square operator+(Square offset) const { return {column + offset.column, row + offset.row}; }
    constexpr Square operator-(Square origin) const { return {column - origin.column, row - origin.row}; }
};

constexpr Square next(Square square, Direction direction, int distance = 1) {
    switch (direction) {
    case Direction::up: return {square.column, square.row - distance};
    case Direction::right: return {square.column + distance, square.row};
    case Direction::down: return {square.column, square.row + distance};
    case Direction::left: return {square.column - distance, square.row};
    }
    return square;
}

/// The direction that closes the larger part of the distance.
inline Direction towards(Square from, Square to) {
    const Square gap = to - from;
    if (std::abs(gap.column) >= std::abs(gap.row)) return gap.column > 0 ? Direction::right : Direction::left;
    return gap.row > 0 ? Direction::down : Direction::up;
}

/// The moves between two squares if there were no walls.
inline int gridDistance(Square a, Square b) {
    return std::abs(a.column - b.column) + std::abs(a.row - b.row);
}

/// The straight-line distance, squared so that it stays a whole number.
constexpr std::int64_t squaredDistance(Square a, Square b) {
    const std::int64_t across = a.column - b.column;
    const std::int64_t down = a.row - b.row;
    return across * across + down * down;
}

struct Size {
    int columns = 0;
    int rows = 0;

    constexpr bool operator==(const Size&) const = default;
    constexpr std::int64_t squares() const { return std::int64_t{columns} * rows; }
    constexpr Square last() const { return {columns - 1, rows - 1}; }
    constexpr bool contains(Square square) const {
        return square.column >= 0 && square.column < columns && square.row >= 0 && square.row < rows;
    }
    constexpr Square clamp(Square square) const {
        return {std::clamp(square.column, 0, columns - 1), std::clamp(square.row, 0, rows - 1)};
    }
};

/// A rectangle of squares. A `for` loop goes through them in reading order.
struct Area {
    Square first;
    Size size;

    static constexpr Area between(Square a, Square b) {
        const Square first{std::min(a.column, b.column), std::min(a.row, b.row)};
        return {first,
                {std::max(a.column, b.column) - first.column + 1, std::max(a.row, b.row) - first.row + 1}};
    }

    constexpr bool operator==(const Area&) const = default;
    constexpr bool empty() const { return size.columns <= 0 || size.rows <= 0; }
    constexpr Square last() const { return first + size.last(); }
    constexpr bool contains(Square square) const { return size.contains(square - first); }
    constexpr Area grown(int margin) const {
        return {first - Square{margin, margin}, {size.columns + 2 * margin, size.rows + 2 * margin}};
    }
    constexpr Area within(Size bounds) const {
        const Square from{std::max(first.column, 0), std::max(first.row, 0)};
        return {from,
                {std::min(first.column + size.columns, bounds.columns) - from.column,
                 std::min(first.row + size.rows, bounds.rows) - from.row}};
    }

    struct Iterator {
        Square square;
        int left;
        int right;

        constexpr Square operator*() const { return square; }
        constexpr bool operator!=(const Iterator& end) const { return square.row != end.square.row; }
        constexpr void operator++() {
            if (++square.column > right) square = {left, square.row + 1};
        }
    };
    constexpr Iterator begin() const { return {first, first.column, last().column}; }
    constexpr Iterator end() const { return {{first.column, first.row + (empty() ? 0 : size.rows)}, 0, 0}; }
};

constexpr Area everySquare(Size size) {
    return {{}, size};
}

} // namespace clew
