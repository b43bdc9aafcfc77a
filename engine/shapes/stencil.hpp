#pragma once

#include "engine/maze/grid.hpp"
#include "engine/shapes/lettering.hpp"
#include "engine/shapes/shape_error.hpp"
#include "engine/vision/raster.hpp"

#include <variant>

namespace clew {

/// A shape of any size, with no margin round it.
class Stencil {
public:
    /// Throws ShapeError if no dot is set.
    explicit Stencil(const Grid<Flag>& dots);
    explicit Stencil(Lettering word) : shape_(std::move(word)) {}

    static Stencil ofDarkIn(const Raster& picture);

    /// `wanted`, grown where a word needs more to be read.
    Size sizeFor(Size wanted) const;

    /// The squares that it mostly covers, when it is as large as fits in the middle of
    /// sizeFor(wanted). Throws ShapeError.
    Grid<Flag> fittedTo(Size wanted) const;

private:
    std::variant<Grid<Flag>, Lettering> shape_;
};

} // namespace clew
