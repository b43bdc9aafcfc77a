#include "engine/shapes/stencil.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

Grid<Flag> withoutMargin(const Grid<Flag>& dots) {
    Square first = dots.size().last();
    Square last{-1, -1};
    for (const Square dot : everySquare(dots.size())) {
        if (dots[dot] == Flag::no) continue;
        first = {std::min(first.column, dot.column), std::min(first.row, dot.row)};
        last = {std::max(last.column, dot.column), dot.row};
    }
    if (last.row < 0)
        throw ShapeError("the picture has no dark part, expected a dark shape on a light ground");
    const Area bounds = Area::between(first, last);
    Grid<Flag> trimmed(bounds.size);
    for (const Square dot : bounds) trimmed[dot - first] = dots[dot];
    return trimmed;
}

/// In whole numbers, so that every machine agrees.
int inProportion(int length, int to, int from) {
    return static_cast<int>(std::int64_t{length} * to / from);
}

Grid<Flag> scaledTo(const Grid<Flag>& picture, Size size) {
    const auto [width, height] = picture.size();
    const Size used{
        static_cast<int>(std::clamp<std::int64_t>(std::int64_t{size.rows} * width / height, 1, size.columns)),
        static_cast<int>(
            std::clamp<std::int64_t>(std::int64_t{size.columns} * height / width, 1, size.rows))};
    const Square corner{(size.columns - used.columns) / 2, (size.rows - used.rows) / 2};
    const auto dotAt = [&](Square square) {
        return Square{inProportion(square.column, width, used.columns),
                      inProportion(square.row, height, used.rows)};
    };

    Grid<Flag> covered(size);
    std::int64_t count = 0;
    for (const Square square : everySquare(used)) {
        const Square first = dotAt(square);
        const Square reach = dotAt(square + Square{1, 1}) - first;
        const Area dots{first, {std::max(reach.column, 1), std::max(reach.row, 1)}};
        std::int64_t set = 0;
        for (const Square dot : dots) set += picture[dot] == Flag::yes ? 1 : 0;
        if (2 * set < dots.size.squares()) continue;
        covered[corner + square] = Flag::yes;
        ++count;
    }
    if (count < 2)
        throw ShapeError(
            fmt::format("the shape covers under two of {}x{} rooms, expected a larger size or a bolder shape",
                        size.columns, size.rows));
    return covered;
}

} // namespace

Stencil::Stencil(const Grid<Flag>& dots) : shape_(withoutMargin(dots)) {}

Stencil Stencil::ofDarkIn(const Raster& picture) {
    // The threshold is half way between the picture's own extremes.
    // A fixed mid-grey would miss a light shape, such as a gold star on white.
    const auto [darkest, lightest] = std::ranges::minmax(picture.pixels, {}, lightnessOf);
    const std::uint32_t middle = (lightnessOf(darkest) + lightnessOf(lightest)) / 2;
    const bool isBlank = lightnessOf(lightest) - lightnessOf(darkest) < 30'000;
    Grid<Flag> dots(picture.size);
    for (const Square pixel : everySquare(picture.size)) {
        if (isBlank ? isDark(picture.at(pixel)) : lightnessOf(picture.at(pixel)) < middle)
            dots[pixel] = Flag::yes;
    }
    return Stencil(dots);
}

Size Stencil::sizeFor(Size wanted) const {
    const auto* word = std::get_if<Lettering>(&shape_);
    const Size least = word != nullptr ? word->leastSize() : wanted;
    return {std::max(wanted.columns, least.columns), std::max(wanted.rows, least.rows)};
}

Grid<Flag> Stencil::fittedTo(Size wanted) const {
    const auto* word = std::get_if<Lettering>(&shape_);
    return word != nullptr ? word->fittedTo(sizeFor(wanted)) : scaledTo(std::get<Grid<Flag>>(shape_), wanted);
}

} // namespace clew
