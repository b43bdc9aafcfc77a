#pragma once

#include "game/model/play/records.hpp"
#include "game/storage/background_writer.hpp"
#include "game/storage/folders.hpp"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace clew {

struct Settings {
    std::string theme = "dark";
    int textSize = 100; ///< Percent.
    bool reducedMotion = false;
    int volume = 60; ///< Percent.
    std::map<std::string, std::string> keys;
    std::vector<std::filesystem::path> recentFiles;             ///< Newest first.
    std::vector<std::string> labSolvers{"stack", "queue-fill"}; ///< One, or two side by side.

    bool operator==(const Settings&) const = default;
};

/// A run that was left unfinished.
struct SavedRun {
    std::string title;
    Source source;
    std::string fingerprint;
    RunLog log;
};

/// What the game remembers of the player: settings.json, progress.json and run.json.
class Profile {
public:
    Profile(Folders folders, Warn warn);

    const Settings& settings() const { return settings_; }
    /// The change is made to what is on disk now, so it undoes nothing that another running game saved.
    void changeSettings(const std::function<void(Settings&)>& change);
    void noteRecent(const std::filesystem::path& file);

    const Records& records() const { return records_; }
    void addRecords(const Records& earned);

    const std::optional<SavedRun>& savedRun() const { return savedRun_; }
    void saveRun(std::optional<SavedRun> run);

    /// True while a write is under way. Call it until it is not.
    bool poll() { return runWriter_.poll(); }

private:
    Folders folders_;
    Warn warn_;
    Settings settings_;
    bool settingsStored_ = true;
    Records records_;
    std::optional<SavedRun> savedRun_;
    BackgroundWriter runWriter_;
};

} // namespace clew
