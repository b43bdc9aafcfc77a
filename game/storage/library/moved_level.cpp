#include "game/storage/library/moved_level.hpp"

#include "game/system/folder_listing.hpp"

#include <algorithm>

namespace clew {
namespace {

namespace fs = std::filesystem;

/// The likeliest first. Outside the library and the old folder, only a file of the same name is worth
/// reading.
std::vector<ListedLevel> candidatesFor(const Source& lost, const Folders& folders,
                                       const std::vector<fs::path>& recentFiles) {
    const Warn ignore = [](const std::string&) {};
    const auto hasSameName = [&](const ListedLevel& level) {
        return level.source.file.filename() == lost.file.filename();
    };
    std::vector<ListedLevel> candidates;
    for (const Chapter& chapter : readLibrary(folders, ignore))
        std::ranges::copy(chapter.levels, std::back_inserter(candidates));

    const auto addFile = [&](const fs::path& file) {
        std::error_code error;
        Source source = Source::ofFile(file);
        if (lost.kind == Source::Kind::chapter)
            source = {.kind = lost.kind, .file = file, .folder = file.parent_path()};
        if (fs::is_regular_file(file, error)) candidates.push_back(listingOf(source, folders, ignore));
    };
    const fs::path home = lost.file.parent_path();
    for (const fs::path& file : recentFiles) addFile(file);
    for (const fs::path& file : listFolder(home).files) {
        if (file.extension() == lost.file.extension()) addFile(file);
    }
    addFile(home.parent_path() / lost.file.filename());
    for (const fs::path& parent : {home, home.parent_path()}) {
        for (const fs::path& folder : listFolder(parent).folders) addFile(folder / lost.file.filename());
    }
    std::vector<ListedLevel> inOrder;
    std::ranges::copy_if(candidates, std::back_inserter(inOrder), hasSameName);
    std::ranges::remove_copy_if(candidates, std::back_inserter(inOrder), hasSameName);
    return inOrder;
}

} // namespace

std::optional<LoadedLevel> findMovedLevel(const SavedRun& run, const Folders& folders,
                                          const std::vector<fs::path>& recentFiles,
                                          const Progress& progress) {
    std::vector<ListedLevel> candidates = candidatesFor(run.source, folders, recentFiles);
    for (double tried = 0; ListedLevel & candidate : candidates) {
        progress(tried++ / static_cast<double>(candidates.size()));
        candidate.source.importChoices = run.source.importChoices;
        try {
            LoadedLevel level = load(candidate);
            if (fingerprintOf(*level.content) == run.fingerprint) return level;
        } catch (const std::runtime_error&) {
            continue; // no maze, so not that one
        }
    }
    if (!run.copy) return std::nullopt;
    // A link, or a file that a browser opened, lasts only as long as its tab, so the user has lost no file.
    const char* place = isInside(run.source.file, folders.inbox) ? "" : "Its file has gone";
    return LoadedLevel{run.copy, run.source, run.source.file.filename(), place,
                       FileStamp::of(run.source.file)};
}

} // namespace clew
