#include "engine/analysis/analysis.hpp"
#include "engine/puzzle/search.hpp"
#include "engine/puzzle/survey.hpp"
#include "engine/text/utf8.hpp"
#include "engine/text/wording.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/failure.hpp"
#include "game/cli/operands.hpp"
#include "game/cli/terminal.hpp"
#include "game/storage/chapter_list.hpp"
#include "game/system/folder_listing.hpp"

#include <cmath>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace clew::cli {
namespace {

namespace fs = std::filesystem;

/// One row of the report: an error, or the figures.
struct Verdict {
    std::string file;
    std::string error;
    std::string_view format;
    Size size;
    std::optional<std::size_t> par;
    std::int64_t deadEnds = 0;
    std::int64_t loops = 0;
    std::int64_t unreachable = 0;
    bool gaveUp = false;
    double difficulty = 0; ///< Only if it is solvable.

    bool isBad() const { return !error.empty(); }
    bool isSolvable() const { return par.has_value(); }
};

/// A chapter's list is not a maze, so it has a row only if it has mistakes.
void addFile(const fs::path& file, std::vector<Verdict>& verdicts) {
    if (file.filename() != chapterListName || !isThere(file)) {
        verdicts.push_back({file});
        return;
    }
    const ChapterList list = readChapterList(file.has_parent_path() ? file.parent_path() : ".");
    if (!list.mistakes.empty()) verdicts.push_back({file, fmt::format("{}", fmt::join(list.mistakes, "; "))});
}

/// Adds the files under a folder, by name. It leaves out what is hidden, links to folders, which can lead in
/// a circle, and pipes and devices, which can wait for ever.
void addFilesUnder(const fs::path& folder, std::vector<Verdict>& verdicts) { // NOLINT(misc-no-recursion)
    std::error_code error;
    std::vector<fs::path> entries;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (!entry->path().filename().native().starts_with('.')) entries.push_back(entry->path());
    }
    if (error) verdicts.push_back({folder, "cannot open the folder: " + error.message()});
    sortNaturally(entries);

    for (const fs::path& entry : entries) {
        if (fs::is_directory(entry, error)) {
            if (!fs::is_symlink(entry, error)) addFilesUnder(entry, verdicts);
        } else if (!fs::is_other(entry, error)) {
            addFile(entry, verdicts);
        }
    }
}

std::vector<Verdict> filesToCheck(const std::vector<std::string>& paths) {
    std::vector<Verdict> verdicts;
    for (const std::string& path : paths) {
        const std::size_t before = verdicts.size();
        if (std::error_code error; path != "-" && fs::is_directory(path, error)) {
            addFilesUnder(path, verdicts);
            if (verdicts.size() == before)
                verdicts.push_back({path, "the folder has no files, expected mazes"});
        } else {
            addFile(path, verdicts);
        }
    }
    return verdicts;
}

Verdict judged(const std::string& file, const ReadOptions& options, const Progress& progress) {
    try {
        Reading reading = readInput(file, options);
        Verdict verdict{.file = file, .format = reading.format, .size = reading.maze.size()};
        const Level level = std::move(reading).level();
        const Analysis analysis = analyse(level, progress);
        verdict.deadEnds = analysis.deadEnds;
        verdict.loops = analysis.loops;
        verdict.unreachable = analysis.unreachable;
        if (level.isPuzzle()) {
            const PuzzleAnswer answer = shortestWin(level, progress);
            verdict.par = answer.length();
            verdict.gaveUp = answer.outcome == Outcome::gaveUp;
            if (verdict.par) verdict.difficulty = ratePuzzle(level, answer.moves, progress).difficulty;
        } else if (analysis.shortest) {
            verdict.par = analysis.shortest->size();
            verdict.difficulty = analysis.difficulty;
        }
        return verdict;
    } catch (const std::exception& error) {
        return {file, causeOf(error)};
    }
}

void judgeAll(std::vector<Verdict>& verdicts, const ReadOptions& options) {
    ProgressLine line;
    const std::string work = "Checking " + counted(std::ssize(verdicts), "file");
    for (std::size_t i = 0; i < verdicts.size(); ++i) {
        const auto progress = [&](double share) {
            line.show(work, (static_cast<double>(i) + share) / static_cast<double>(verdicts.size()));
        };
        progress(0);
        if (!verdicts[i].isBad()) verdicts[i] = judged(verdicts[i].file, options, progress);
    }
}

void printVerdictsAsJson(const std::vector<Verdict>& verdicts) {
    using Json = nlohmann::ordered_json;
    Json rows = Json::array();
    for (const Verdict& verdict : verdicts) {
        rows.push_back(verdict.isBad()
                           ? Json{{"file", verdict.file}, {"error", verdict.error}}
                           : Json{{"file", verdict.file},
                                  {"format", verdict.format},
                                  {"columns", verdict.size.columns},
                                  {"rows", verdict.size.rows},
                                  {"solvable", verdict.gaveUp ? Json() : Json(verdict.isSolvable())},
                                  {"par", verdict.par ? Json(*verdict.par) : Json()},
                                  {"dead_ends", verdict.deadEnds},
                                  {"loops", verdict.loops},
                                  {"unreachable", verdict.unreachable},
                                  {"difficulty",
                                   verdict.par ? Json(std::round(100 * verdict.difficulty) / 100) : Json()}});
    }
    print(rows.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'); // a name need not be UTF-8
}

void printVerdictsAsTable(const std::vector<Verdict>& verdicts) {
    std::size_t width = std::string_view("File").size();
    for (const Verdict& verdict : verdicts) width = std::max(width, verdict.file.size());
    const auto printRow = [&](const std::string& file, std::string_view rest) {
        print(fmt::format("{:<{}}  {}\n", legible(file), width, rest));
    };
    constexpr std::string_view columns = "{:<7} {:>11}  {:<8} {:>8} {:>10} {:>8} {:>12} {:>11}";

    printRow("File", fmt::format(columns, "Format", "Size", "Solvable", "Par", "Dead ends", "Loops",
                                 "Unreachable", "Difficulty"));
    for (const Verdict& verdict : verdicts) {
        printRow(verdict.file,
                 verdict.isBad()
                     ? "error: " + verdict.error
                     : fmt::format(columns, verdict.format,
                                   fmt::format("{}x{}", verdict.size.columns, verdict.size.rows),
                                   verdict.gaveUp ? "gave up"
                                   : verdict.par  ? "yes"
                                                  : "no",
                                   verdict.par ? std::to_string(*verdict.par) : "-", verdict.deadEnds,
                                   verdict.loops, verdict.unreachable,
                                   verdict.par ? fmt::format("{:.1f}", verdict.difficulty) : "-"));
    }
}

} // namespace

Exit run(const CheckCommand& command) {
    std::vector<Verdict> verdicts = filesToCheck(command.paths);
    judgeAll(verdicts, command.reading);

    const auto bad = std::ranges::count_if(verdicts, &Verdict::isBad);
    const auto solvable = std::ranges::count_if(verdicts, &Verdict::isSolvable);
    const auto unknown = std::ranges::count_if(verdicts, &Verdict::gaveUp);
    const auto sealed = std::ssize(verdicts) - bad - solvable - unknown;
    if (command.json) {
        printVerdictsAsJson(verdicts);
    } else {
        printVerdictsAsTable(verdicts);
        print(fmt::format("\n{}: {} solvable, {} with no path, {} bad{}\n",
                          counted(std::ssize(verdicts), "file"), solvable, sealed, bad,
                          unknown > 0 ? fmt::format(", {} given up on", unknown) : ""));
    }
    if (bad > 0) return Exit::badInput;
    if (unknown > 0) return Exit::gaveUp;
    return sealed > 0 ? Exit::noPath : Exit::done;
}

} // namespace clew::cli
