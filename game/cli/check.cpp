#include "engine/analysis/analysis.hpp"
#include "engine/puzzle/bypass.hpp"
#include "engine/puzzle/search.hpp"
#include "engine/puzzle/survey.hpp"
#include "engine/text/utf8.hpp"
#include "engine/text/wording.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/failure.hpp"
#include "game/cli/input_output.hpp"
#include "game/cli/terminal.hpp"
#include "game/storage/library/level_files.hpp"
#include "game/storage/library/library.hpp"
#include "game/storage/library/maze_file.hpp"
#include "game/system/folder_listing.hpp"

#include <cmath>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>
#include <set>

namespace clew::cli {
namespace {

namespace fs = std::filesystem;

/// One row of the report: an error, or the figures.
struct FileReport {
    std::string file;
    std::string error;
    std::string_view format;
    Size size;
    Outcome outcome = Outcome::noPath;
    std::optional<std::size_t> par; ///< None for a solvable puzzle that has too many positions.
    std::int64_t deadEnds = 0;
    std::int64_t loops = 0;
    std::int64_t unreachable = 0;
    double difficulty = 0;             ///< Only with a par.
    std::vector<Bypass> bypasses = {}; ///< Only for JSON.

    bool isBad() const { return !error.empty(); }
    bool isSolvable() const { return outcome == Outcome::found; }
    bool gaveUp() const { return outcome == Outcome::gaveUp; }
};

bool isChapterList(const fs::path& file) {
    return file.filename() == chapterListName && isThere(file);
}

/// Adds the levels and the lists under a folder, by name. It leaves out links to folders, which can lead in a
/// circle, and pipes and devices, which can wait for ever.
void addFilesUnder(const fs::path& folder, std::vector<FileReport>& reports) { // NOLINT(misc-no-recursion)
    std::error_code error;
    std::vector<fs::path> entries;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (!entry->path().filename().native().starts_with('.')) entries.push_back(entry->path());
    }
    if (error) reports.push_back({folder, "cannot open the folder: " + error.message()});
    sortNaturally(entries);
    std::set<fs::path> levels;
    for (const ChapterList::Entry& level : completeListOf(folder).entries)
        levels.insert(fs::path(level.file).lexically_normal());

    for (const fs::path& entry : entries) {
        if (fs::is_directory(entry, error)) {
            if (!fs::is_symlink(entry, error)) addFilesUnder(entry, reports);
        } else if (!fs::is_other(entry, error) &&
                   (levels.contains(entry.filename()) || isChapterList(entry) ||
                    (!isThere(entry) && hasLevelName(entry)))) {
            reports.push_back({entry});
        }
    }
}

std::vector<FileReport> filesToCheck(const std::vector<std::string>& paths) {
    std::vector<FileReport> reports;
    for (std::string path : paths) {
        try {
            path = openedIfPack(path);
        } catch (const FileError& failure) {
            reports.push_back({path, failure.what()});
            continue;
        }
        const std::size_t before = reports.size();
        if (std::error_code error; path != "-" && fs::is_directory(path, error)) {
            addFilesUnder(path, reports);
            const auto isList = [](const FileReport& report) { return isChapterList(report.file); };
            if (std::ranges::all_of(std::span(reports).subspan(before), isList))
                reports.push_back({path, "the folder has no files, expected mazes"});
        } else {
            reports.push_back({path});
        }
    }
    return reports;
}

FileReport checkLevelFile(const std::string& file, const CheckCommand& command, const Progress& progress) {
    try {
        Reading reading = readInput(file, command.reading);
        FileReport report{.file = file, .format = reading.format, .size = reading.maze.size()};
        const Level level = std::move(reading).level();
        const Analysis analysis = analyse(level, progress);
        report.deadEnds = analysis.deadEnds;
        report.loops = analysis.loops;
        report.unreachable = analysis.unreachable;
        if (level.isPuzzle()) {
            const SearchResult answer = bestWin(level, progress);
            report.outcome = answer.outcome;
            report.par = answer.par();
            if (report.par) report.difficulty = ratePuzzle(level, answer.moves, progress).difficulty;
            if (command.json && report.isSolvable())
                report.bypasses = findBypasses(level, positionLimit, progress).found;
        } else if (analysis.par()) {
            report.outcome = Outcome::found;
            report.par = analysis.par();
            report.difficulty = analysis.difficulty;
        }
        return report;
    } catch (const std::exception& error) {
        return {file, causeOf(error)};
    }
}

/// A list is not a maze, so its report holds only its mistakes.
FileReport checkChapterList(const fs::path& file, ReadOptions options, const Progress& progress) {
    const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
    ChapterList list = readChapterList(folder);
    for (const ChapterList::Entry& entry : list.entries) {
        if (entry.details.pieces.empty() && !entry.details.challenge.target) continue;
        try {
            options.listed = entry.details;
            const Level level = loadMaze(folder / entry.file, options).level();
            const auto par = entry.details.challenge.target ? bestWin(level, progress).par() : std::nullopt;
            std::ranges::move(mistakesInListing(entry.file, level, entry.details, par),
                              std::back_inserter(list.mistakes));
        } catch (const std::runtime_error&) {
            continue; // the level's own row gives the cause
        }
    }
    return {file, fmt::format("{}", fmt::join(list.mistakes, "; "))};
}

void checkFiles(std::vector<FileReport>& reports, const CheckCommand& command) {
    ProgressLine line;
    const std::string work = "Checking " + counted(std::ssize(reports), "file");
    for (std::size_t i = 0; i < reports.size(); ++i) {
        const auto progress = [&](double share) {
            line.show(work, (static_cast<double>(i) + share) / static_cast<double>(reports.size()));
        };
        progress(0);
        if (reports[i].isBad()) continue;
        const std::string& file = reports[i].file;
        reports[i] = isChapterList(file) ? checkChapterList(file, command.reading, progress)
                                         : checkLevelFile(file, command, progress);
    }
    std::erase_if(reports,
                  [](const FileReport& report) { return isChapterList(report.file) && !report.isBad(); });
}

void printReportsAsJson(const std::vector<FileReport>& reports) {
    using Json = nlohmann::ordered_json;
    Json rows = Json::array();
    for (const FileReport& report : reports) {
        Json bypasses = Json::array();
        for (const Bypass& bypass : report.bypasses)
            bypasses.push_back(
                {{"piece", {bypass.piece.column, bypass.piece.row}}, {"moves", bypass.moves.size()}});
        rows.push_back(
            report.isBad()
                ? Json{{"file", report.file}, {"error", report.error}}
                : Json{{"file", report.file},
                       {"format", report.format},
                       {"columns", report.size.columns},
                       {"rows", report.size.rows},
                       {"solvable", report.gaveUp() ? Json() : Json(report.isSolvable())},
                       {"par", report.par ? Json(*report.par) : Json()},
                       {"dead_ends", report.deadEnds},
                       {"loops", report.loops},
                       {"unreachable", report.unreachable},
                       {"difficulty", report.par ? Json(std::round(100 * report.difficulty) / 100) : Json()},
                       {"bypasses", bypasses}});
    }
    print(rows.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'); // a name need not be UTF-8
}

void printReportsAsTable(const std::vector<FileReport>& reports) {
    std::size_t width = std::string_view("File").size();
    for (const FileReport& report : reports) width = std::max(width, report.file.size());
    const auto printRow = [&](const std::string& file, std::string_view rest) {
        print(fmt::format("{:<{}}  {}\n", legible(file), width, rest));
    };
    constexpr std::string_view columns = "{:<7} {:>11}  {:<8} {:>8} {:>10} {:>8} {:>12} {:>11}";

    printRow("File", fmt::format(columns, "Format", "Size", "Solvable", "Par", "Dead ends", "Loops",
                                 "Unreachable", "Difficulty"));
    for (const FileReport& report : reports) {
        const char* solvable = report.gaveUp() ? "gave up" : report.isSolvable() ? "yes" : "no";
        const char* noPar = report.isSolvable() ? "unknown" : "-";
        printRow(report.file,
                 report.isBad()
                     ? "error: " + report.error
                     : fmt::format(columns, report.format,
                                   report.format == "round"
                                       ? counted(report.size.rows - 1, "ring")
                                       : fmt::format("{}x{}", report.size.columns, report.size.rows),
                                   solvable, report.par ? std::to_string(*report.par) : noPar,
                                   report.deadEnds, report.loops, report.unreachable,
                                   report.par ? fmt::format("{:.1f}", report.difficulty) : "-"));
    }
}

} // namespace

Exit run(const CheckCommand& command) {
    std::vector<FileReport> reports = filesToCheck(command.paths);
    checkFiles(reports, command);
    for (FileReport& report : reports) report.file = shownPathOf(report.file);

    const auto bad = std::ranges::count_if(reports, &FileReport::isBad);
    const auto solvable = std::ranges::count_if(reports, &FileReport::isSolvable);
    const auto unknown = std::ranges::count_if(reports, &FileReport::gaveUp);
    const auto sealed = std::ssize(reports) - bad - solvable - unknown;
    if (command.json) {
        printReportsAsJson(reports);
    } else {
        printReportsAsTable(reports);
        print(fmt::format("\n{}: {} solvable, {} with no path, {} bad{}\n",
                          counted(std::ssize(reports), "file"), solvable, sealed, bad,
                          unknown > 0 ? fmt::format(", {} given up on", unknown) : ""));
    }
    if (bad > 0) return Exit::badInput;
    if (unknown > 0) return Exit::gaveUp;
    return sealed > 0 ? Exit::noPath : Exit::done;
}

} // namespace clew::cli
