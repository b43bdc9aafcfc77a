#include "game/storage/profile/profile.hpp"

#include "game/storage/migrations/old_progress.hpp"
#include "game/storage/profile/run_json.hpp"

#include <algorithm>

namespace clew {
namespace {

constexpr int settingsVersion = 1;
constexpr int progressVersion = 4;

StoredJson settingsFile(const Folders& folders, const Warn& warn) {
    return {folders.inUser(Profile::settingsName), settingsVersion, warn};
}

StoredJson progressFile(const Folders& folders, const Warn& warn) {
    return {folders.inUser(Profile::progressName), progressVersion, warn};
}

Json settingsToJson(const Settings& settings) {
    Json recent = Json::array();
    for (const std::filesystem::path& file : settings.recentFiles) recent.push_back(bytesToJson(file));
    return {{"theme", settings.theme},
            {"textSize", settings.textSize},
            {"reducedMotion", settings.reducedMotion},
            {"flatDrawing", settings.flatDrawing},
            {"runsByDefault", settings.runsByDefault},
            {"scores", nameOf(scoresNames, settings.scores)},
            {"volume", settings.volume},
            {"keys", settings.keys},
            {"recentFiles", recent},
            {"labSolvers", settings.labSolvers}};
}

/// What the file lacks is as in `settings`.
Settings settingsFromJson(const Json& json, Salvage& salvage, Settings settings = {}) {
    const auto read = [&](const char* key, auto& value) {
        salvage.attempt([&] { value = json.value(key, value); });
    };
    read("theme", settings.theme);
    read("textSize", settings.textSize);
    read("reducedMotion", settings.reducedMotion);
    read("flatDrawing", settings.flatDrawing);
    read("runsByDefault", settings.runsByDefault);
    read("volume", settings.volume);
    read("labSolvers", settings.labSolvers);
    std::string scores;
    read("scores", scores);
    settings.scores = valueNamed(scoresNames, scores).value_or(settings.scores);
    settings.textSize = std::clamp(settings.textSize, 100, 150);
    settings.volume = std::clamp(settings.volume, 0, 100);

    Json::object_t keys;
    read("keys", keys);
    if (json.contains("keys")) settings.keys.clear();
    for (const auto& key : keys)
        salvage.attempt([&] { settings.keys.emplace(key.first, key.second.get<std::string>()); });
    Json::array_t recent;
    read("recentFiles", recent);
    if (json.contains("recentFiles")) settings.recentFiles.clear();
    for (const Json& file : recent)
        salvage.attempt([&] { settings.recentFiles.emplace_back(bytesFromJson(file)); });
    return settings;
}

Json recordsToJson(const Records& records) {
    Json json{{"levels", Json::object()}, {"dailies", Json::array()}};
    for (const auto& [fingerprint, record] : records.levels) {
        Json& entry = json["levels"][fingerprint];
        entry["laurel"] = record.laurel;
        entry["finishes"] = Json::array();
        for (const Finish finish : record.finishes)
            entry["finishes"].push_back({finish.moves, finish.clock.count()});
        if (record.best)
            entry["best"] = {{"moves", record.best->moves}, {"log", logToJson(record.best->log)}};
        if (record.oldStars > 0) entry["stars"] = record.oldStars;
    }
    for (const Date date : records.dailies) json["dailies"].push_back(textOf(date));
    for (const auto& [key, result] : records.results) {
        json["results"][key] = {{"moves", result.finish.moves},
                                {"clock", result.finish.clock.count()},
                                {"stars", result.stars},
                                {"hinted", result.hinted}};
    }
    return json;
}

Record recordFromJson(const Json& json, Salvage& salvage) {
    requireSound(json.is_object());
    Record record;
    salvage.attempt([&] {
        const int stars = json.value("stars", 0);
        requireSound(stars >= 0 && stars <= 3);
        record.oldStars = stars;
    });
    salvage.attempt([&] {
        if (!json.contains("best")) return;
        record.best = BestRun{json.at("best").at("moves"), logFromJson(json.at("best").at("log"))};
    });
    for (const Json& finish : json.value("finishes", Json::array()))
        salvage.attempt([&] { record.add({finish.at(0), timeFromJson(finish.at(1))}); });
    salvage.attempt([&] { record.laurel = json.value("laurel", false); });
    return record;
}

Records recordsFromJson(const Json& json, Salvage& salvage) {
    Records records;
    salvage.attempt([&] {
        for (const auto& level : json.at("levels").get_ref<const Json::object_t&>())
            salvage.attempt(
                [&] { records.levels.emplace(level.first, recordFromJson(level.second, salvage)); });
    });
    salvage.attempt([&] {
        for (const Json& date : json.at("dailies"))
            salvage.attempt([&] { records.dailies.insert(dateFrom(date).value()); });
    });
    salvage.attempt([&] {
        for (const auto& entry : json.value("results", Json::object_t())) {
            const Json& result = entry.second;
            salvage.attempt([&] {
                records.results.emplace(entry.first,
                                        DailyResult{{result.at("moves"), timeFromJson(result.at("clock"))},
                                                    result.at("stars"),
                                                    result.at("hinted")});
            });
        }
    });
    completeOldRecords(records, json);
    return records;
}

/// Records::merge keeps the laurel as it is. A laurel from another game or a backup must count as well.
void mergeStored(Records& records, const Records& stored) {
    records.merge(stored);
    for (const auto& [fingerprint, record] : stored.levels)
        records.levels[fingerprint].laurel |= record.laurel;
}

int soundSettingsIn(const Json& json) {
    int count = 0;
    const Json known = settingsToJson({});
    for (const auto& setting : known.items()) {
        if (!json.contains(setting.key())) continue;
        Salvage salvage;
        settingsFromJson(Json::object({{setting.key(), json[setting.key()]}}), salvage);
        count += int{!salvage.foundDamage()};
    }
    return count;
}

/// `load` returns how many records or settings it loaded.
ProfileImport importFrom(const std::string& text, int version,
                         const std::function<int(const Json&, Salvage&)>& load) {
    Salvage parsing;
    const Json json = salvageJson(text, parsing);
    if (isNewerThan(json, version)) return {.isFromNewerClew = true};
    if (!json.is_object()) return {.isGarbled = true};
    Salvage reading;
    const int loaded = load(json, reading);
    return {.isGarbled = parsing.foundDamage(), .damagedParts = reading.damagedParts(), .loaded = loaded};
}

} // namespace

Profile::Profile(Folders folders, Warn warn)
    : folders_(std::move(folders)), warn_(std::move(warn)), runs_(folders_, warn_) {
    for (const std::filesystem::path& folder :
         {folders_.user, folders_.runs(), folders_.drafts(), folders_.myMazes()})
        clearStaleTemporaries(folder);

    settingsFile(folders_, warn_)
        .load([&](const Json& json, Salvage& salvage) { settings_ = settingsFromJson(json, salvage); },
              [&] { return settingsToJson(settings_); });
    progressFile(folders_, warn_)
        .load([&](const Json& json, Salvage& salvage) { records_ = recordsFromJson(json, salvage); },
              [&] { return recordsToJson(records_); });
}

void Profile::reread() {
    progressFile(folders_, warn_)
        .load([&](const Json& json,
                  Salvage& salvage) { mergeStored(records_, recordsFromJson(json, salvage)); },
              [&] { return recordsToJson(records_); });
    runs_.reread();
}

void Profile::changeSettings(const std::function<void(Settings&)>& change) {
    Settings before = settings_;
    change(settings_);

    const auto read = [&](const Json& json, Salvage& salvage) {
        // If the last save failed, the file lacks what this game has changed.
        if (settingsStored_) before = settingsFromJson(json, salvage);
    };
    const auto write = [&] {
        change(before);
        return settingsToJson(settings_ = before);
    };
    const StoredJson::Saved saved = settingsFile(folders_, warn_).update(read, write);
    settingsStored_ = saved == StoredJson::Saved::yes;
    settingsFailed_ = saved == StoredJson::Saved::notYet;
}

void Profile::noteRecent(const std::filesystem::path& file) {
    constexpr std::size_t most = 12;
    if (!settings_.recentFiles.empty() && settings_.recentFiles.front() == file) return;
    changeSettings([&](Settings& settings) {
        std::erase(settings.recentFiles, file);
        settings.recentFiles.insert(settings.recentFiles.begin(), file);
        settings.recentFiles.resize(std::min(most, settings.recentFiles.size()));
    });
}

void Profile::addRecords(const Records& earned) {
    // What another game has stored comes first, since it may hold a day's first finish.
    const auto read = [&](const Json& json, Salvage& salvage) {
        mergeStored(records_, recordsFromJson(json, salvage));
    };
    const auto write = [&] {
        records_.merge(earned);
        return recordsToJson(records_);
    };
    recordsFailed_ = progressFile(folders_, warn_).update(read, write) == StoredJson::Saved::notYet;
    records_.merge(earned); // even if it could not be stored
}

ProfileImport Profile::importRecords(const std::string& text) {
    const Records before = records_;
    ProfileImport result = importFrom(text, progressVersion, [this](const Json& json, Salvage& salvage) {
        const Records theirs = recordsFromJson(json, salvage);
        mergeStored(records_, theirs);
        addRecords({});
        return static_cast<int>(theirs.levels.size() + theirs.results.size());
    });
    result.changedAnything = records_ != before;
    return result;
}

ProfileImport Profile::importSettings(const std::string& text) {
    const Settings before = settings_;
    ProfileImport result = importFrom(text, settingsVersion, [this](const Json& json, Salvage& salvage) {
        // A change is applied more than once, so the damage is counted apart from it.
        settingsFromJson(json, salvage);
        changeSettings([&](Settings& settings) {
            Salvage uncounted;
            settings = settingsFromJson(json, uncounted, settings);
        });
        return soundSettingsIn(json);
    });
    result.changedAnything = settings_ != before;
    return result;
}

void Profile::retryFailedSaves() {
    if (recordsFailed_) addRecords({});
    if (settingsFailed_) changeSettings([](Settings&) {});
    runs_.retryFailedWrites();
}

std::set<std::string> Profile::levelsPlayed() const {
    std::set<std::string> played(runs_.fingerprints().begin(), runs_.fingerprints().end());
    for (const auto& [fingerprint, record] : records_.levels) played.insert(fingerprint);
    return played;
}

void Profile::settleOldStars(const std::string& fingerprint, const StarThresholds& thresholds) {
    const auto found = records_.levels.find(fingerprint);
    if (found == records_.levels.end() || found->second.oldStars == 0) return;
    clew::settleOldStars(found->second, thresholds);
    addRecords({});
}

} // namespace clew
