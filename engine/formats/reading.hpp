#pragma once

#include "engine/level/level.hpp"
#include "engine/text/names.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace clew {

inline constexpr std::int64_t terminalSquareLimit = 100'000'000;
/// Less with 32-bit addresses, which is to say in a browser, where reading a file cannot be done in slices.
inline constexpr std::int64_t gameSquareLimit = sizeof(void*) < 8 ? 1'000'000 : 16'000'000;

/// The order of the two numbers on each header line of a Seven file.
enum class HeaderOrder : std::uint8_t { columnsRows, rowsColumns };

inline constexpr auto headerOrders = std::to_array<Named<HeaderOrder>>(
    {{"cols-rows", HeaderOrder::columnsRows}, {"rows-cols", HeaderOrder::rowsColumns}});

struct ReadOptions {
    std::int64_t squareLimit = terminalSquareLimit;
    std::optional<HeaderOrder> header;
    Details listed; ///< What a chapter's list says of this file. A line in the file wins.
};

/// The two characters that a block maze is written in.
struct BlockLetters {
    char wall = 'X';
    char path = '.';
};

/// A level, and what it was read from.
struct Reading {
    Maze maze;
    std::string_view format; ///< "walls", "dash", "seven", "blocks", "drawn" or "picture".
    /// Our own format with no title or note, so saving over the file loses nothing that its author wrote.
    bool plain = false;
    BlockLetters letters{};
    std::vector<Square> goals; ///< Of a micromouse maze, whose finish is the nearest of these.
    Details details;
    bool hasSection = false;

    Level level() && { return {std::move(maze), std::move(details)}; }
};

/// Why a text is not a maze: "line 5, column 2: what is wrong, what is expected".
class FormatError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The two header orders give different mazes. Read it again with ReadOptions::header set.
class AmbiguousHeader : public FormatError {
public:
    using FormatError::FormatError;
};

} // namespace clew
