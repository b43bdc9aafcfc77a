#pragma once

#include "engine/maze/grid.hpp"
#include "engine/vision/raster.hpp"

#include <stdexcept>

namespace clew {

/// Why no maze can be grown in a shape. The message is for the user.
class ShapeError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A shape of any size, with no margin round it.
class Stencil {
public:
    /// `finest` is the width of its thinnest part in dots, which must get a square, or 0 if that is not
    /// known. Throws ShapeError if no dot is set.
    explicit Stencil(const Grid<Flag>& dots, int finest = 0);

    static Stencil ofDarkIn(const Raster& picture);

    /// The squares that it mostly covers, when it is as large as fits in the middle of
    /// `size`. Throws ShapeError.
    Grid<Flag> fittedTo(Size size) const;

private:
    Grid<Flag> dots_;
    int finest_;
};

} // namespace clew
