#include "engine/puzzle/search.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/failure.hpp"
#include "game/cli/operands.hpp"
#include "game/cli/terminal.hpp"
#include "game/storage/chapter_list.hpp"
#include "game/storage/library.hpp"
#include "game/system/folder_listing.hpp"

namespace clew::cli {
namespace {

/// A file, and what its chapter's list says of it.
struct Wanted {
    std::string file;
    Details listed;
};

/// A folder's levels in the order of play, and then those of the folders in it.
// NOLINTNEXTLINE(misc-no-recursion)
void addLevelsUnder(const std::filesystem::path& folder, std::vector<Wanted>& wanted) {
    const FolderListing listing = listFolder(folder);
    if (!listing.problem.empty()) throw Failure(folder.string(), listing.problem);
    const ChapterList list = completeListOf(folder);
    if (!list.mistakes.empty()) throw Failure((folder / chapterListName).string(), list.mistakes.front());
    for (const ChapterList::Entry& entry : list.entries)
        wanted.push_back({folder / entry.file, entry.details});
    for (std::error_code error; const std::filesystem::path& inner : listing.folders) {
        if (!std::filesystem::is_symlink(inner, error)) addLevelsUnder(inner, wanted);
    }
}

std::vector<Wanted> levelsIn(std::span<const std::string> paths) {
    std::vector<Wanted> wanted;
    for (const std::string& path : paths) {
        const std::size_t before = wanted.size();
        if (std::error_code error; path != "-" && std::filesystem::is_directory(path, error)) {
            addLevelsUnder(path, wanted);
            if (wanted.size() == before) throw Failure(path, "the folder has no files, expected mazes");
        } else {
            wanted.push_back({path, path == "-" ? Details{} : listedBeside(Source::ofFile(path)).listed});
        }
    }
    return wanted;
}

Sheet sheetOf(const Wanted& wanted, ReadOptions options) {
    const std::string& file = wanted.file;
    options.listed = wanted.listed;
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
    const std::vector<Wanted> wanted = levelsIn(command.files);
    std::vector<Sheet> sheets;
    sheets.reserve(wanted.size());
    for (const Wanted& level : wanted) {
        protectInputs(std::span(&level.file, 1), command.output.file);
        sheets.push_back(sheetOf(level, command.reading));
    }
    writeOutput(command.output,
                blaming(command.output.file, [&] { return drawWithProgress(sheets, command.picture); }));

    Exit exit = Exit::done;
    for (std::size_t i = 0; i < sheets.size() && (command.picture.solve || command.picture.answers); ++i) {
        const Outcome outcome = shortestWin(sheets[i].level).outcome;
        if (outcome == Outcome::found) continue;
        tell(nameOfInput(wanted[i].file),
             outcome == Outcome::gaveUp ? gaveUpOnPuzzle : "no path from S to F");
        exit = std::max(exit, outcome == Outcome::gaveUp ? Exit::gaveUp : Exit::noPath);
    }
    return exit;
}

} // namespace clew::cli
