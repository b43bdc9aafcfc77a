#pragma once

#include "game/model/play/run.hpp"
#include "game/storage/folders.hpp"

namespace clew {

/// A run that was left unfinished.
struct SavedRun {
    std::string title;
    Source source;
    std::string fingerprint;
    std::shared_ptr<const Level>
        copy; ///< In case its file is lost. Null for a large level, or one with no file.
    RunLog log;
};

/// The file of one unfinished run: a line of JSON that names the level, and then a line for each few moves. A
/// move is only added to its end, so it costs the same however long the run is.
class RunJournal {
public:
    /// Nothing is written yet.
    RunJournal(std::filesystem::path path, SavedRun run) : path_(std::move(path)), run_(std::move(run)) {}

    /// Reads up to the first damaged line. None if there is no such file.
    static std::optional<SavedRun> read(const std::filesystem::path& path, const Warn& warn);
    /// Removes the file, unless it is from a newer Clew.
    static void remove(const std::filesystem::path& path);

    /// Stores the run so far, and then `more`. False, after a warning, if the file is from a newer Clew.
    /// Throws FileError, and the next call then stores `more` as well.
    bool add(const RunLog& more, const Warn& warn);

private:
    std::filesystem::path path_;
    SavedRun run_;
    std::optional<FileStamp> written_; ///< How this left the file. Another game may have replaced it since.
};

/// Adds the acts of `more` to a log, and takes its clock.
void extend(RunLog& log, const RunLog& more);

} // namespace clew
