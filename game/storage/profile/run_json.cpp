#include "game/storage/profile/run_json.hpp"

#include "engine/text/wording.hpp"

#include <cctype>

namespace clew {
namespace {

constexpr char takingBack = 'B';
constexpr auto moveLetters = std::to_array<Named<Move>>({{"U", Direction::up},
                                                         {"R", Direction::right},
                                                         {"D", Direction::down},
                                                         {"L", Direction::left},
                                                         {"W", waitMove},
                                                         {"H", Move::throughSide(0)},
                                                         {"I", Move::throughSide(1)},
                                                         {"J", Move::throughSide(2)},
                                                         {"K", Move::throughSide(3)},
                                                         {"M", Move::throughSide(4)},
                                                         {"N", Move::throughSide(5)}});

constexpr auto sourceKinds = std::to_array<Named<Source::Kind>>({{"file", Source::Kind::file},
                                                                 {"chapter", Source::Kind::chapter},
                                                                 {"daily", Source::Kind::daily},
                                                                 {"daily-puzzle", Source::Kind::dailyPuzzle},
                                                                 {"code", Source::Kind::code}});

} // namespace

Json logToJson(const RunLog& log) {
    std::string letters;
    std::vector<std::int64_t> times;
    for (const PlayerAction& action : log.acts) {
        const std::string_view name = nameOf(moveLetters, action.move);
        letters += action.takesBack ? std::string{takingBack}
                   : action.goesOn  ? lowerCase(name)
                                    : std::string(name);
        times.push_back(action.at.count());
    }
    return {{"acts", letters}, {"times", times}, {"clock", log.clock.count()}, {"hinted", log.hinted}};
}

Milliseconds timeFromJson(const Json& json) {
    constexpr double year = 365 * 24 * 3600e3;
    requireSound(json.get<double>() >= 0 && json.get<double>() < year);
    return Milliseconds(json.get<std::int64_t>());
}

RunLog logFromJson(const Json& json) {
    RunLog log{.clock = timeFromJson(json.at("clock")), .hinted = json.at("hinted")};
    for (const char letter : json.at("acts").get<std::string>()) {
        const Milliseconds at = timeFromJson(json.at("times").at(log.acts.size()));
        // A lower-case letter is a move made by the same key press as the one before.
        const auto capital = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
        log.acts.push_back(letter == takingBack ? PlayerAction{{}, at, true}
                                                : PlayerAction{valueNamed(moveLetters, {&capital, 1}).value(),
                                                               at, false, letter != capital});
    }
    return log;
}

Json sourceToJson(const Source& source) {
    Json json{{"source", nameOf(sourceKinds, source.kind)},
              {"file", bytesToJson(source.file)},
              {"key", source.key}};
    const auto& [header, wall, pixels, ends, canConfirm] = source.importChoices;
    if (header) json["header"] = nameOf(headerOrders, *header);
    if (wall) json["wall"] = nameOf(wallDigits, *wall);
    if (pixels) json["pixels"] = true;
    if (ends) json["ends"] = {ends->first.column, ends->first.row, ends->second.column, ends->second.row};
    if (source.folder != source.file.parent_path()) json["folder"] = bytesToJson(source.folder);
    if (source.repeat > 0) json["repeat"] = source.repeat;
    return json;
}

Source sourceFromJson(const Json& json) {
    const std::filesystem::path file = bytesFromJson(json.at("file"));
    ImportChoices importChoices{valueNamed(headerOrders, json.value("header", "")),
                                valueNamed(wallDigits, json.value("wall", "")), json.value("pixels", false)};
    if (json.contains("ends")) {
        const auto ends = json.at("ends").get<std::array<int, 4>>();
        importChoices.ends = {{ends[0], ends[1]}, {ends[2], ends[3]}};
    }
    return {.kind = valueNamed(sourceKinds, json.at("source").get<std::string>()).value(),
            .file = file,
            .importChoices = importChoices,
            .key = json.at("key"),
            .folder = json.contains("folder") ? std::filesystem::path(bytesFromJson(json.at("folder")))
                                              : file.parent_path(),
            .repeat = json.value("repeat", 0)};
}

} // namespace clew
