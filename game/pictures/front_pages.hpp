#pragma once

#include "game/pictures/sheet.hpp"

#include <span>

// The pages of a book that come before its mazes. Each fills `box`.

namespace clew {

void drawCover(Pen& pen, const std::string& title, std::size_t mazes, const SheetLayout& box);

/// It explains only what these sheets have. `answersPage` is 0 if there are none.
void drawInstructions(Pen& pen, std::span<const Sheet> sheets, std::size_t answersPage,
                      const SheetLayout& box);

} // namespace clew
