#pragma once

#include "engine/shapes/stencil.hpp"
#include "engine/text/names.hpp"

#include <string_view>

namespace clew {

// The shapes that ship with the game.
// They are whole numbers throughout, so a seed is the same maze everywhere.

/// One line of bold capitals. Throws ShapeError if there is a character that it has no shape for.
inline Stencil stencilOfText(std::string_view text) {
    return Stencil(Lettering(text));
}

enum class StockShape : std::uint8_t { heart, star, circle, tree, fish, cat };

inline constexpr auto stockShapes = std::to_array<Named<StockShape>>({{"Heart", StockShape::heart},
                                                                      {"Star", StockShape::star},
                                                                      {"Circle", StockShape::circle},
                                                                      {"Tree", StockShape::tree},
                                                                      {"Fish", StockShape::fish},
                                                                      {"Cat", StockShape::cat}});

Stencil stencilOf(StockShape shape);

} // namespace clew
