#pragma once

#include "game/storage/profile/background_writer.hpp"
#include "game/storage/profile/run_journal.hpp"

#include <map>
#include <set>

namespace clew {

/// What is kept of levels that are not finished yet: each one's run, and how much help it has had. Levels
/// are named by fingerprint. The files are written on another thread.
class SavedRuns {
public:
    static constexpr std::size_t most = 50;

    SavedRuns(const Folders& folders, Warn warn);
    SavedRuns(const SavedRuns&) = delete;
    SavedRuns& operator=(const SavedRuns&) = delete;
    ~SavedRuns();

    /// Looks again for the runs that are stored.
    void list();
    /// The same, and it forgets what it knows of each run that has been written, since that may have changed.
    void reread();
    /// Of the stored runs and any begun since, newest first.
    const std::vector<std::string>& fingerprints() const { return newestFirst_; }

    /// These two give null if there is none. The pointer holds until the next change.
    const SavedRun* find(const std::string& fingerprint);
    const SavedRun* latest();

    /// `log` must go on from the one that was kept last, unless forget() has been called since.
    void keep(const PreparedLevel& level, const RunLog& log);
    void forget(const std::string& fingerprint);
    /// The level in that file has a new title, which Continue shows if its run is the latest.
    void retitle(const std::filesystem::path& file, const std::string& title);

    Help helpWith(const std::string& fingerprint) const;
    void setHelp(const std::string& fingerprint, Help help);

    /// True while a write is under way. Call it until it is not.
    bool poll();
    bool hasFailedWrites() const { return !failed_.empty(); }
    /// The next poll() writes them again.
    void retryFailedWrites() { unwritten_.merge(std::exchange(failed_, {})); }

private:
    struct Slot {
        std::optional<SavedRun> run;
        std::shared_ptr<RunJournal> journal = {}; ///< Only the writer's thread looks inside.
        std::size_t actsSubmitted = 0;
    };

    std::filesystem::path pathOf(const std::string& fingerprint, const char* extension) const;
    /// Writes on this thread. If it cannot, it warns, keeps the run in memory, and returns false.
    bool storeNow(const SavedRun& run);
    BackgroundWriter::Write writeOf(const std::string& fingerprint);

    std::filesystem::path folder_;
    Warn warn_;
    std::map<std::string, Slot> slots_; ///< Those that have been read, or played.
    std::vector<std::string> newestFirst_;
    std::map<std::string, Help> help_; ///< Those that have changed.
    std::set<std::string> unwritten_;
    std::optional<std::string> beingWritten_;
    std::set<std::string> failed_;
    BackgroundWriter writer_;
};

} // namespace clew
