#include "game/storage/profile.hpp"

#include "game/storage/stored_json.hpp"

#include <algorithm>
#include <array>

namespace clew {
namespace {

constexpr std::string_view actLetters = "URDLB";
constexpr std::array<std::string_view, 5> sourceNames{"unsaved", "file", "chapter", "daily", "code"};

void require(bool isSound) {
    if (!isSound) throw std::runtime_error("a value is out of range");
}

Json logToJson(const RunLog& log) {
    std::string letters;
    std::vector<std::int64_t> times;
    for (const Act& act : log.acts) {
        letters += act.move ? letterOf(*act.move) : actLetters.back();
        times.push_back(act.at.count());
    }
    return {{"acts", letters}, {"times", times}, {"clock", log.clock.count()}, {"hinted", log.hinted}};
}

Milliseconds timeFromJson(const Json& json) {
    constexpr double year = 365 * 24 * 3600e3;
    require(json.get<double>() >= 0 && json.get<double>() < year);
    return Milliseconds(json.get<std::int64_t>());
}

RunLog logFromJson(const Json& json) {
    RunLog log{.clock = timeFromJson(json.at("clock")), .hinted = json.at("hinted")};
    for (const char letter : json.at("acts").get<std::string>()) {
        const std::size_t index = actLetters.find(letter);
        require(index != std::string_view::npos);
        log.acts.push_back({index < directions.size() ? std::optional(directions.at(index)) : std::nullopt,
                            timeFromJson(json.at("times").at(log.acts.size()))});
    }
    return log;
}

Json settingsToJson(const Settings& settings) {
    Json recent = Json::array();
    for (const std::filesystem::path& file : settings.recentFiles) recent.push_back(pathToJson(file));
    return {{"theme", settings.theme},
            {"textSize", settings.textSize},
            {"reducedMotion", settings.reducedMotion},
            {"volume", settings.volume},
            {"keys", settings.keys},
            {"recentFiles", recent},
            {"labSolvers", settings.labSolvers}};
}

Settings settingsFromJson(const Json& json) {
    Settings settings;
    settings.theme = json.value("theme", settings.theme);
    settings.textSize = std::clamp(json.value("textSize", settings.textSize), 100, 150);
    settings.reducedMotion = json.value("reducedMotion", settings.reducedMotion);
    settings.volume = std::clamp(json.value("volume", settings.volume), 0, 100);
    settings.keys = json.value("keys", settings.keys);
    settings.labSolvers = json.value("labSolvers", settings.labSolvers);
    for (const Json& file : json.value("recentFiles", Json::array()))
        settings.recentFiles.push_back(pathFromJson(file));
    return settings;
}

Json recordsToJson(const Records& records) {
    Json json{{"levels", Json::object()}, {"dailies", Json::array()}};
    for (const auto& [fingerprint, record] : records.levels) {
        Json& entry = json["levels"][fingerprint];
        entry["stars"] = record.stars;
        if (record.best)
            entry["best"] = {{"moves", record.best->moves}, {"log", logToJson(record.best->log)}};
    }
    for (const Date date : records.dailies) json["dailies"].push_back(textOf(date));
    return json;
}

Records recordsFromJson(const Json& json) {
    Records records;
    for (const auto& [fingerprint, entry] : json.at("levels").get_ref<const Json::object_t&>()) {
        Record& record = records.levels[fingerprint];
        record.stars = entry.at("stars");
        require(record.stars >= 0 && record.stars <= 3);
        if (entry.contains("best"))
            record.best = {entry.at("best").at("moves"), logFromJson(entry.at("best").at("log"))};
    }
    for (const Json& date : json.at("dailies")) records.dailies.insert(dateFrom(date).value());
    return records;
}

Json runToJson(const std::optional<SavedRun>& run) {
    if (!run) return {{"run", nullptr}};
    Json json{{"title", run->title},
              {"source", sourceNames.at(static_cast<std::size_t>(run->source.kind))},
              {"file", pathToJson(run->source.file)},
              {"key", run->source.key},
              {"fingerprint", run->fingerprint},
              {"log", logToJson(run->log)}};
    if (run->source.header)
        json["header"] = run->source.header == HeaderOrder::rowsColumns ? "rows-cols" : "cols-rows";
    return {{"run", json}};
}

std::optional<SavedRun> runFromJson(const Json& content) {
    const Json& json = content.at("run");
    if (json.is_null()) return std::nullopt;
    const auto kind =
        std::ranges::find(sourceNames, json.at("source").get<std::string>()) - sourceNames.begin();
    require(kind < std::ssize(sourceNames));
    Source source{.kind = static_cast<Source::Kind>(kind),
                  .file = pathFromJson(json.at("file")),
                  .key = json.at("key")};
    if (json.contains("header"))
        source.header =
            json.at("header") == "rows-cols" ? HeaderOrder::rowsColumns : HeaderOrder::columnsRows;
    return SavedRun{json.at("title"), source, json.at("fingerprint"), logFromJson(json.at("log"))};
}

} // namespace

Profile::Profile(Folders folders, Warn warn)
    : folders_(std::move(folders)), warn_(std::move(warn)), runWriter_(warn_) {
    StoredJson(folders_.inUser("settings.json"), warn_).load([&](const Json& json) {
        settings_ = settingsFromJson(json);
    });
    StoredJson(folders_.inUser("progress.json"), warn_).load([&](const Json& json) {
        records_ = recordsFromJson(json);
    });
    StoredJson(folders_.inUser("run.json"), warn_).load([&](const Json& json) {
        savedRun_ = runFromJson(json);
    });
}

void Profile::changeSettings(const std::function<void(Settings&)>& change) {
    Settings before = settings_;
    change(settings_);
    const auto read = [&](const Json& json) {
        if (settingsStored_)
            before = settingsFromJson(json); // or else the file lacks what this game has changed
    };
    const auto write = [&] {
        change(before);
        return settingsToJson(settings_ = before);
    };
    settingsStored_ = StoredJson(folders_.inUser("settings.json"), warn_).update(read, write);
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
    records_.merge(earned);
    StoredJson(folders_.inUser("progress.json"), warn_)
        .update([&](const Json& json) { records_.merge(recordsFromJson(json)); },
                [&] { return recordsToJson(records_); });
}

void Profile::saveRun(std::optional<SavedRun> run) {
    savedRun_ = run;
    runWriter_.submit([path = folders_.inUser("run.json"), run = std::move(run)](const Warn& warn) {
        StoredJson(path, warn).update([](const Json&) {}, [&] { return runToJson(run); });
    });
}

} // namespace clew
