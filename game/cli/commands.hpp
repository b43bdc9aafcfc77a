#pragma once

#include "engine/book/book_levels.hpp"
#include "engine/formats/dialects.hpp"
#include "engine/formats/reading.hpp"
#include "engine/generators/catalogue.hpp"
#include "engine/grading/judge.hpp"
#include "engine/graph/tiling.hpp"
#include "engine/seconds.hpp"
#include "engine/shapes/outlines.hpp"
#include "engine/solvers/catalogue.hpp"
#include "game/cli/input_output.hpp"
#include "game/pictures/export.hpp"
#include "game/system/solver_program.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

// What the user can ask of `maze`. A file named "-" is standard input or output.
namespace clew::cli {

enum class Exit : std::uint8_t {
    done = 0,
    noPath = 1,
    failedCase = 1,
    wrongStep = 1,
    badInput = 2,
    gaveUp = 3
};

struct ShowCommand {
    std::string file;
    ReadOptions reading;
    bool solve = false;
    const SolverKind* solver = nullptr; ///< Null for the default, which depends on the level.
    std::optional<Square> from;
    std::optional<Square> to;
    bool json = false;
    bool trace = false;
    NeighbourOrder order;
    std::optional<std::string> steps; ///< A log of a student's steps, to follow in place of a solver's.
};

struct GenerateCommand {
    const GeneratorKind* algorithm = nullptr;
    Size rooms;
    std::optional<GridShape> grid; ///< In place of `rooms`, for a round or hexagonal maze.
    std::optional<std::string> seed;
    double braid = 0;
    std::vector<PieceKind> pieces; ///< Empty for a plain maze.
    Style style = Style::walls;
    std::optional<std::string> mask; ///< A picture's file.
    std::optional<std::string> text;
    std::optional<StockShape> shape;
    bool weave = false;
    std::optional<Square> from;
    std::optional<Square> to;
    std::optional<double> difficulty;
    Output output;
};

struct CheckCommand {
    std::vector<std::string> paths;
    ReadOptions reading;
    bool json = false;
};

struct ConvertCommand {
    std::string input;
    Output output;
    ReadOptions reading;
    std::optional<Style> style;
    std::optional<Dialect> dialect;
    bool plain = false; ///< Leave out the level section.
};

struct ExportCommand {
    std::vector<std::string> files;
    Output output;
    ReadOptions reading;
    ExportOptions picture;
};

struct BookCommand {
    BookRecipe recipe;
    std::optional<std::string> seed;
    std::optional<std::string> keep; ///< A folder for the levels.
    Output output;
    ExportOptions picture{.answers = true, .instructions = true, .title = usualBookTitle};
};

struct PackCommand {
    std::string folder;
    Output output;
};

struct UnpackCommand {
    std::string file;
    Output output; ///< A folder.
};

struct GradeCommand {
    SolverProgram program;
    std::vector<std::string> paths; ///< Empty for the built-in suite.
    ReadOptions reading;
    std::optional<Dialect> dialect;
    WantedPath wanted = WantedPath::any;
    bool json = false;
};

/// --help or --version.
struct PrintCommand {
    std::string text;
};

using Command = std::variant<ShowCommand, GenerateCommand, CheckCommand, ConvertCommand, ExportCommand,
                             BookCommand, PackCommand, UnpackCommand, GradeCommand, PrintCommand>;

// Each throws an exception whose message is for the user.
Exit run(const ShowCommand& command);
Exit run(const GenerateCommand& command);
Exit run(const CheckCommand& command);
Exit run(const ConvertCommand& command);
Exit run(const ExportCommand& command);
Exit run(const BookCommand& command);
Exit run(const PackCommand& command);
Exit run(const UnpackCommand& command);
Exit run(const GradeCommand& command);
Exit run(const PrintCommand& command);

} // namespace clew::cli
