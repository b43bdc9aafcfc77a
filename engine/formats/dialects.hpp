#pragma once

#include "engine/maze/maze.hpp"
#include "engine/text/names.hpp"

#include <array>
#include <string>

namespace clew {

/// The forms in which courses set the same assignment.
enum class Dialect : std::uint8_t { walls, dash, seven, sevenRows };

inline constexpr auto dialects = std::to_array<Named<Dialect>>({{"walls", Dialect::walls},
                                                                {"dash", Dialect::dash},
                                                                {"seven", Dialect::seven},
                                                                {"seven-rows", Dialect::sevenRows}});

/// The header and the rows of a maze with thin walls, and nothing else.
std::string writeInDialect(const Maze& maze, Dialect dialect);

} // namespace clew
