#pragma once

#include "engine/vision/outline.hpp"
#include "engine/vision/patch.hpp"

namespace clew {

/// Something that is drawn in a square.
struct Mark {
    enum class Kind : std::uint8_t {
        start,  ///< By its colour.
        finish, ///< By its colour.
        plain,  ///< In the ink of the walls, or a grey of it.
        other   ///< Nothing that could be an end.
    };

    Square square;
    Kind kind;
    double share = 0; ///< Of the square that it covers.

    /// None if the patch has no colour to speak of.
    static std::optional<Mark> ofColourIn(const Patch& patch, Square square);
};

/// Puts the ends on two marks, or on a mark and a gap, or on two gaps. False if the marks are something more,
/// such as a solution or pieces.
bool placeEnds(FoundMaze& found, const std::vector<Mark>& marks, const std::vector<Gap>& gaps,
               const Grid<PixelTone>& pixels);

} // namespace clew
