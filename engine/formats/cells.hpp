#pragma once

#include <string_view>
#include <vector>

namespace clew {

/// A cell of a table, without its quotes. NumPy's `1.` and `1.000e+00` and a spreadsheet's `1.0` are `1`.
std::string_view plainCell(std::string_view cell);

/// The plain cells of a line. A separator between quotes or round brackets is part of its cell.
std::vector<std::string_view> cellsIn(std::string_view line, char separator);

} // namespace clew
