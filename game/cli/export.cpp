#include "engine/puzzle/search.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/failure.hpp"
#include "game/cli/operands.hpp"
#include "game/cli/terminal.hpp"
#include "game/storage/chapter_list.hpp"

namespace clew::cli {
namespace {

Sheet sheetOf(const std::string& file, ReadOptions options) {
    if (file != "-") options.listed = listedBeside(Source::ofFile(file)).listed;
    Level level = blaming(nameOfInput(file), [&] { return readInput(file, options).level(); });
    const std::string name = file == "-" ? "Maze" : std::filesystem::path(file).stem().string();
    std::string title = level.details.title.empty() ? name : level.details.title;
    return {std::move(title), std::move(level)};
}

std::string drawWithProgress(std::span<const Sheet> sheets, const ExportOptions& options) {
    ProgressLine line;
    return exportPicture(sheets, options, [&](double share) { line.show("Drawing", share); });
}

} // namespace

Exit run(const ExportCommand& command) {
    protectInputs(command.files, command.output.file);
    std::vector<Sheet> sheets;
    sheets.reserve(command.files.size());
    for (const std::string& file : command.files) sheets.push_back(sheetOf(file, command.reading));
    writeOutput(command.output,
                blaming(command.output.file, [&] { return drawWithProgress(sheets, command.picture); }));

    Exit exit = Exit::done;
    for (std::size_t i = 0; i < sheets.size() && (command.picture.solve || command.picture.answers); ++i) {
        const Outcome outcome = shortestWin(sheets[i].level).outcome;
        if (outcome == Outcome::found) continue;
        tell(nameOfInput(command.files[i]),
             outcome == Outcome::gaveUp ? gaveUpOnPuzzle : "no path from S to F");
        exit = std::max(exit, outcome == Outcome::gaveUp ? Exit::gaveUp : Exit::noPath);
    }
    return exit;
}

} // namespace clew::cli
