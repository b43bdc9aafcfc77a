#pragma once

#include "engine/maze/square.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <vector>

namespace clew {

/// A square as one number: its position in a Grid's array. Searches use it, as a move is then one addition.
enum class Place : std::uint32_t {};

constexpr std::size_t indexOf(Place place) {
    return static_cast<std::size_t>(place);
}

/// Numbers the squares row by row inside a border, so that every square has four neighbours to look at.
/// One border column serves as both the end of a row and the start of the next.
class Layout {
public:
    explicit Layout(Size size)
        : size_(size), stride_(static_cast<std::uint32_t>(size.columns) + 1),
          moves_{0U - stride_, 1, stride_, 0U - 1} {}

    Size size() const { return size_; }
    /// How many places there are, with the border.
    std::size_t places() const { return std::size_t{stride_} * static_cast<std::size_t>(size_.rows + 2) + 1; }

    /// `square` may be one outside the grid.
    Place placeOf(Square square) const {
        return Place{static_cast<std::uint32_t>(square.row + 1) * stride_ +
                     static_cast<std::uint32_t>(square.column + 1)};
    }
    Square squareOf(Place place) const {
        const auto number = static_cast<std::uint32_t>(place);
        return {static_cast<int>(number % stride_) - 1, static_cast<int>(number / stride_) - 1};
    }
    Place next(Place place, Direction direction) const {
        return Place{static_cast<std::uint32_t>(place) + moves_[indexOf(direction)]};
    }

    /// The move between two neighbours.
    Direction between(Place from, Place to) const {
        // Arithmetic in place of branches, half of which would be mispredicted along a winding route.
        const bool sideways = to == next(from, Direction::right) || to == next(from, Direction::left);
        return static_cast<Direction>(unsigned{sideways} + 2 * unsigned{(to > from) != sideways});
    }

    /// The moves along a chain of neighbours.
    Route routeThrough(std::span<const Place> chain) const {
        Route route(chain.empty() ? 0 : chain.size() - 1);
        for (std::size_t i = 0; i < route.size(); ++i) route[i] = between(chain[i], chain[i + 1]);
        return route;
    }

    bool operator==(const Layout&) const = default;

private:
    Size size_;
    std::uint32_t stride_;
    /// What each move adds to a place. Up and left rely on unsigned wrap-around to subtract.
    std::array<std::uint32_t, 4> moves_;
};

/// One value for each square, and for the border round them.
template <class T>
class Grid {
public:
    explicit Grid(Size size, const T& fill = {}) : layout_(size), values_(layout_.places(), fill) {}

    const Layout& layout() const { return layout_; }
    Size size() const { return layout_.size(); }

    T& operator[](Place place) { return values_[indexOf(place)]; }
    const T& operator[](Place place) const { return values_[indexOf(place)]; }
    T& operator[](Square square) { return (*this)[layout_.placeOf(square)]; }
    const T& operator[](Square square) const { return (*this)[layout_.placeOf(square)]; }

    /// `number` may be one above or below the grid.
    std::span<T> row(int number) { return {&(*this)[Square{0, number}], width()}; }
    std::span<const T> row(int number) const { return {&(*this)[Square{0, number}], width()}; }

    /// Asks the processor for the squares two rows above and below, so that a walk through a large grid does
    /// not wait for memory when it gets there. It affects only speed.
    void prefetchAround(Place place) const {
        // As numbers, since a pointer may not stray outside its array, though a prefetch may.
        const auto here = reinterpret_cast<std::uintptr_t>(&(*this)[place]);
        const std::uintptr_t rows = 2 * (width() + 1) * sizeof(T);
        for (const std::uintptr_t ahead : {here - rows, here + rows})
            __builtin_prefetch(reinterpret_cast<const void*>(ahead)); // NOLINT(performance-no-int-to-ptr)
    }

    /// By its bytes, which is many times as fast as comparing enums one by one.
    bool operator==(const Grid& other) const
        requires std::has_unique_object_representations_v<T>
    {
        return layout_ == other.layout_ &&
               std::memcmp(values_.data(), other.values_.data(), values_.size() * sizeof(T)) == 0;
    }

private:
    std::size_t width() const { return static_cast<std::size_t>(size().columns); }

    Layout layout_;
    std::vector<T> values_;
};

/// A yes or no for each square. (std::vector<bool> would pack them into bits, which is slower to search.)
enum class Flag : std::uint8_t { no, yes };

} // namespace clew
