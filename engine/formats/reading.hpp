#pragma once

#include "engine/level/level.hpp"
#include "engine/text/names.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace clew {

inline constexpr std::int64_t terminalSquareLimit = 100'000'000;
/// The limit is lower in a browser (32-bit addresses), where reading a file cannot be split into time slices.
inline constexpr std::int64_t gameSquareLimit = sizeof(void*) < 8 ? 1'000'000 : 16'000'000;

/// The order of the two numbers on each header line of a Seven file.
enum class HeaderOrder : std::uint8_t { columnsRows, rowsColumns };

inline constexpr auto headerOrders = std::to_array<Named<HeaderOrder>>(
    {{"cols-rows", HeaderOrder::columnsRows}, {"rows-cols", HeaderOrder::rowsColumns}});

/// Which digit is wall, in a grid of 0 and 1.
inline constexpr auto wallDigits = std::to_array<Named<char>>({{"0", '0'}, {"1", '1'}});

/// What the user has said of a file that could be read in more ways than one.
struct ImportChoices {
    std::optional<HeaderOrder> header = {};
    std::optional<char> wall = {};
    bool pixels = false; ///< A picture's pixels are its squares, and no grid is looked for.
    std::optional<std::pair<Square, Square>> ends = {}; ///< Of the maze that was found in a picture.
    /// There is a window in which to show that maze first. See UnconfirmedPicture.
    bool canConfirm = false;
};

struct ReadOptions {
    std::int64_t squareLimit = terminalSquareLimit;
    ImportChoices importChoices;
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
    std::string_view
        format; ///< "walls", "dash", "seven", "blocks", "drawn", "table", "picture", "hex" or "round".
    /// Our own format with no title or note, so saving over the file loses nothing that its author wrote.
    bool plain = false;
    BlockLetters letters{};
    std::vector<Square> goals; ///< Of a micromouse maze, whose finish is the nearest of these.
    Details details;
    bool hasSection = false;
    std::optional<GraphMaze> graph = {}; ///< See Level.

    Level level() && { return {std::move(maze), std::move(details), std::move(graph)}; }
};

/// Why a text is not a maze: "line 5, column 2: what is wrong, what is expected".
class FormatError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The file may be readable once the user has made a choice. See ImportChoices.
class FileQuestion : public FormatError {
public:
    using FormatError::FormatError;
};

/// The file can be read as two different mazes. Read it again with one of these choices.
class AmbiguousFile : public FileQuestion {
public:
    struct Way {
        std::string_view title;  ///< As shown in the game.
        std::string_view option; ///< As typed in a terminal.
        ImportChoices importChoices;
    };

    AmbiguousFile(const std::string& cause, const std::array<Way, 2>& both)
        : FileQuestion(cause), ways(both) {}

    std::array<Way, 2> ways;
};

/// The picture is no maze on a square grid. It can still be read by its pixels.
class NoGrid : public FileQuestion {
public:
    using FileQuestion::FileQuestion;
};

} // namespace clew
