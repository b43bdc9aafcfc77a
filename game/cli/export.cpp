#include "game/cli/commands.hpp"
#include "game/cli/failure.hpp"
#include "game/cli/input_output.hpp"
#include "game/cli/level_files.hpp"
#include "game/cli/terminal.hpp"
#include "game/storage/library/kept_book.hpp"

namespace clew::cli {
namespace {

Sheet sheetOf(const LevelFile& wanted, const ReadOptions& options) {
    const std::string& file = wanted.file;
    Level level = wanted.read(options);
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
    refuseToOverwriteInputs(command.files, command.output.file);
    const std::vector<LevelFile> wanted = levelsIn(command.files);
    std::vector<Sheet> sheets;
    sheets.reserve(wanted.size());
    for (const LevelFile& level : wanted) {
        refuseToOverwriteInputs(std::span(&level.file, 1), command.output.file);
        sheets.push_back(sheetOf(level, command.reading));
    }
    const std::string& first = command.files.front();
    const ExportOptions picture =
        command.files.size() > 1 ? command.picture : withFileNameInErrors(first, [&] {
            return withKeptOptions(command.picture, openedIfPack(first));
        });
    writeOutput(command.output,
                withFileNameInErrors(command.output.file, [&] { return drawWithProgress(sheets, picture); }));

    Exit exit = Exit::done;
    for (std::size_t i = 0; i < sheets.size() && (picture.solve || picture.answers); ++i) {
        const Details& details = sheets[i].level.details;
        const Outcome outcome = sheets[i].answer().outcome;
        if (outcome == Outcome::found && !sheets[i].answer().par())
            printMessage(nameOfInput(wanted[i].file), gaveUpOnPar(details));
        if (outcome == Outcome::found) continue;
        printMessage(nameOfInput(wanted[i].file),
                     outcome == Outcome::gaveUp ? gaveUpOnPuzzle(details) : "no path from S to F");
        exit = std::max(exit, outcome == Outcome::gaveUp ? Exit::gaveUp : Exit::noPath);
    }
    return exit;
}

} // namespace clew::cli
