#include "game/app/backup_loading.hpp"

#include "engine/text/wording.hpp"
#include "game/shell/work.hpp"
#include "game/storage/library/library.hpp"
#include "game/storage/transfer/restore.hpp"
#include "game/ui/widgets/dialog.hpp"

#include <fmt/ranges.h>

namespace clew {
namespace {

/// `noun` is "record" or "setting".
void describeImport(std::vector<std::string>& lines, std::string_view noun, const ProfileImport& result) {
    if (result.isFromNewerClew)
        lines.push_back(fmt::format("Its {}s are from a newer Clew, and were not loaded.", noun));
    if (!result.isGarbled && result.damagedParts == 0) return;
    const std::string damage = result.isGarbled ? "are cut short or garbled"
                                                : "are damaged in " + counted(result.damagedParts, "place");
    const std::string outcome =
        result.loaded == 0 ? "None could be read" : counted(result.loaded, noun) + " could be read";
    lines.push_back(fmt::format("Its {}s {}. {}.", noun, damage, outcome));
}

/// Chapters go by the titles that the map gives them.
void describeChapters(std::vector<std::string>& lines, const RestoreReport& report, const Folders& folders) {
    if (report.mergedChapters.empty() && report.clashingChapters.empty()) return;
    const std::vector<Chapter> library = readLibrary(folders, [](const std::string&) {});
    const auto titleOf = [&](const std::filesystem::path& folder) {
        const auto found = std::ranges::find(library, folder, &Chapter::folder);
        return found != library.end() ? found->title : folder.filename().string();
    };
    for (const std::filesystem::path& folder : report.mergedChapters)
        lines.push_back(fmt::format("The chapter “{}” was merged with the one here.", titleOf(folder)));
    for (const auto& [ours, theirs] : report.clashingChapters)
        lines.push_back(
            fmt::format("The chapter “{}” differs in the backup, so both are kept. The backup's is “{}”.",
                        titleOf(ours), titleOf(theirs)));
}

/// Each file's name has a line to itself, so that a narrow dialog seldom has to break one.
void describeFiles(std::vector<std::string>& lines, const RestoreReport& report, const Folders& folders) {
    const auto addName = [&](const std::filesystem::path& path) {
        const std::filesystem::path inMazes = path.lexically_relative(folders.myMazes());
        lines.push_back(inMazes.native().starts_with("../") ? path.lexically_relative(folders.user)
                                                            : inMazes);
    };
    for (const auto& [ours, theirs] : report.clashingMazes) {
        addName(ours);
        lines.emplace_back("differs in the backup, so both are kept. The backup's is");
        addName(theirs);
    }
    for (const auto& [unlisted, listed] : report.unlistedMazes) {
        addName(unlisted);
        lines.emplace_back("would not be listed on the map, so it is now");
        lines.push_back(listed.filename());
    }
    if (report.mergedMyMazesList)
        lines.emplace_back("Its order and titles for My mazes were merged with those here.");
    if (report.clashingRuns > 0)
        lines.push_back(fmt::format("For {}, the unfinished run that was here goes on.",
                                    counted(report.clashingRuns, "level")));
    for (const auto& [cause, paths] : report.leftOut) {
        lines.push_back(fmt::format("Not loaded ({}):", cause));
        std::ranges::for_each(paths, addName);
    }
}

void showReport(Context& context, const RestoreReport& report) {
    std::vector<std::string> lines;
    describeImport(lines, "record", report.records);
    describeImport(lines, "setting", report.settings);
    describeChapters(lines, report, context.folders);
    describeFiles(lines, report, context.folders);

    const std::string summary =
        report.filesLoaded > 0 ? fmt::format("Loaded {} from the backup", counted(report.filesLoaded, "file"))
        : lines.empty()        ? "All of this backup is here already"
                               : "Nothing new was loaded";
    if (lines.empty()) {
        context.ui.notify(summary);
    } else {
        showMessage(context.ui, summary, fmt::format("{}", fmt::join(lines, "\n")));
    }
}

} // namespace

void loadBackup(Context& context, const std::filesystem::path& file, const Action& then) {
    runWork(context.ui, file.filename(), Workload::quick, [&context, file, then](const Progress&) -> Action {
        return [&context, then,
                report = restoreBackup(readBackup(readFile(file)), context.folders, context.profile)] {
            then();
            showReport(context, report);
        };
    });
}

} // namespace clew
