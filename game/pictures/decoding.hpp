#pragma once

#include "engine/maze/square.hpp"

#include <functional>
#include <span>
#include <string_view>

namespace clew {

/// Gives each row of a picture in turn, laid on white, as 0xRRGGBB under a top byte that means nothing.
/// `size` is what its header states. Throws FormatError.
void decodeRows(std::string_view bytes, Size size,
                const std::function<void(int row, std::span<const std::uint32_t>)>& take);

} // namespace clew
