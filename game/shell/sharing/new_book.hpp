#pragma once

#include "game/shell/context.hpp"

namespace clew {

/// Asks what it should be like, and then makes a book of new levels as a PDF.
void askNewBook(Context& context);

} // namespace clew
