#pragma once

#include "engine/maze/grid.hpp"

#include <string_view>
#include <vector>

namespace clew {

inline constexpr std::size_t mostLettersInAShape = 40;

/// One line of bold capitals. They are drawn in whole squares for each size, and never scaled, so every
/// stroke is as thick as the next, and a seed is the same maze everywhere.
class Lettering {
public:
    /// Throws ShapeError if there is a character that it has no shape for.
    explicit Lettering(std::string_view text);

    /// The smallest in which it can be read.
    Size leastSize() const;

    /// As large as fits in the middle of `size`, which is no less than leastSize(). Each letter is joined
    /// to the next, but dots and accents are left as islands.
    Grid<Flag> fittedTo(Size size) const;

    /// Strokes are written as pairs of digits: a point's column, and then its row. A space lifts the pen.
    struct Letter {
        std::string_view strokes; ///< None for a space.
        std::string_view accent = {};
    };

private:
    std::vector<Letter> letters_;
};

} // namespace clew
