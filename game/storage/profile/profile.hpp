#pragma once

#include "game/model/play/records.hpp"
#include "game/storage/folders.hpp"
#include "game/storage/profile/saved_runs.hpp"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace clew {

/// Where the clock and par are shown. A race always has both.
enum class Scores : std::uint8_t { usual, always, hidden };
inline constexpr auto scoresNames = std::to_array<Named<Scores>>(
    {{"usual", Scores::usual}, {"always", Scores::always}, {"hidden", Scores::hidden}});

struct Settings {
    std::string theme = "dark";
    int textSize = 100; ///< Percent.
    bool reducedMotion = false;

    int volume = 60; ///< Percent.
    std::map<std::string, std::string> keys;
    std::vector<std::filesystem::path> recentFiles;           ///< Newest first.
    std::vector<std::string> labSolvers{"stack", "shortest"}; ///< One, or two side by side.
    bool flatDrawing = false;
    bool runsByDefault = false;    ///< Shift then takes one step.
    Scores scores = Scores::usual; ///< Which is par everywhere, and the clock in mazes.

    bool operator==(const Settings&) const = default;
};

/// What came of loading the records or the settings of a backup.
struct ProfileImport {
    bool isFromNewerClew = false; ///< Nothing is loaded then.
    bool isGarbled = false;       ///< The text stops being JSON, so nobody knows how much is lost.
    int damagedParts = 0;
    int loaded = 0; ///< Records, or settings.
    bool changedAnything = false;
};

/// What the game remembers of the player: settings, progress and unfinished runs.
class Profile {
public:
    Profile(Folders folders, Warn warn);
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;
    ~Profile() { retryFailedSaves(); }

    /// Takes in the records and the runs that another running game has stored.
    void reread();

    const Settings& settings() const { return settings_; }
    /// The change is made to what is on disk now, so it undoes nothing that another running game saved.
    void changeSettings(const std::function<void(Settings&)>& change);
    void noteRecent(const std::filesystem::path& file);

    const Records& records() const { return records_; }
    void addRecords(const Records& earned);

    /// Call it before asking for a level's stars. See migrations/old_progress.hpp.
    void settleOldStars(const std::string& fingerprint, const StarThresholds& thresholds);

    static constexpr const char* settingsName = "settings.json";
    static constexpr const char* progressName = "progress.json";
    /// These two take the text of that file in a backup. Records are merged, and settings replaced.
    ProfileImport importRecords(const std::string& text);
    ProfileImport importSettings(const std::string& text);

    /// A save has failed in a way that may pass, as a full disk does.
    bool hasFailedSaves() const { return settingsFailed_ || recordsFailed_ || runs_.hasFailedWrites(); }
    void retryFailedSaves();

    /// The fingerprints of all levels with a record or an unfinished run.
    std::set<std::string> levelsPlayed() const;

    SavedRuns& runs() { return runs_; }

private:
    Folders folders_;
    Warn warn_;
    Settings settings_;
    bool settingsStored_ = true;
    bool settingsFailed_ = false;
    bool recordsFailed_ = false;
    Records records_;
    SavedRuns runs_;
};

} // namespace clew
