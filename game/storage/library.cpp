#include "game/storage/library.hpp"

#include "game/storage/chapter_list.hpp"
#include "game/storage/maze_file.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace clew {
namespace {

namespace fs = std::filesystem;

Tip tipFrom(const nlohmann::json& json) {
    static constexpr std::array<std::string_view, 5> moments{"start", "corridor", "junction", "dead-end",
                                                             "lost"};
    const std::string when = json.at("when");
    const auto index = std::ranges::find(moments, when) - moments.begin();
    if (index == std::ssize(moments))
        throw std::runtime_error(fmt::format("a tip has the unknown moment '{}'", when));
    return {static_cast<Tip::When>(index), json.at("text")};
}

PlayRules rulesFrom(const nlohmann::json& json) {
    PlayRules rules{.fog = json.value("fog", false)};
    for (const nlohmann::json& square : json.value("landmarks", nlohmann::json::array())) {
        rules.landmarks.push_back({square.at(0), square.at(1)});
    }
    if (json.contains("target"))
        rules.target = static_cast<int>(std::clamp(json.at("target").get<double>(), 0.0, 1e9));
    if (json.contains("rival")) {
        const std::string name = json.at("rival").at("solver");
        if (findSolver(name) == nullptr)
            throw std::runtime_error(fmt::format("there is no solver '{}'", name));
        rules.rival = RivalChoice{findSolver(name), json.at("rival").value("pace", 0.0)};
    }
    return rules;
}

Chapter chapterFrom(const nlohmann::json& json, const fs::path& folder) {
    Chapter chapter{json.value("title", folder.filename().string()), json.value("about", ""), {}};
    for (const nlohmann::json& entry : json.value("levels", nlohmann::json::array())) {
        LoadedLevel level = levelOfFile(folder / entry.at("file").get<std::string>());
        level.title = entry.value("title", level.title);
        level.idea = entry.value("idea", "");
        level.rules = rulesFrom(entry);
        for (const nlohmann::json& tip : entry.value("tips", nlohmann::json::array()))
            level.tips.push_back(tipFrom(tip));
        chapter.levels.push_back(std::move(level));
    }
    return chapter;
}

/// Whether a file is one that sits beside mazes without being one: a list, an export or a backup.
bool isCompanion(const fs::path& file) {
    static constexpr std::array<std::string_view, 4> endings{".json", ".md", ".pdf", ".svg"};
    return std::ranges::count(endings, file.extension().string()) > 0 || file.string().ends_with('~');
}

void numberLevels(Chapter& chapter, const std::string& label) {
    for (std::size_t i = 0; i < chapter.levels.size(); ++i) {
        chapter.levels[i].source.kind = Source::Kind::chapter;
        chapter.levels[i].subtitle = fmt::format("{} · level {} of {}", label, i + 1, chapter.levels.size());
    }
}

} // namespace

LoadedLevel levelOfFile(const fs::path& file, std::optional<HeaderOrder> header) {
    std::error_code error;
    return {.title = file.filename(),
            .source = {.kind = Source::Kind::file, .file = fs::absolute(file, error), .header = header}};
}

LoadedLevel withMaze(LoadedLevel level) {
    level.maze =
        std::make_shared<Maze>(loadMaze(level.source.file, {gameSquareLimit, level.source.header}).maze);
    return level;
}

Chapter readChapter(const fs::path& folder, const Warn& warn) {
    const std::vector<fs::path> files = listFolder(folder).files;
    const fs::path list = folder / chapterListName;
    Chapter chapter{folder.filename(), {}, {}};
    try {
        if (std::ranges::count(files, list) > 0)
            chapter = chapterFrom(nlohmann::json::parse(readFile(list)), folder);
    } catch (const std::exception& failure) {
        warn(fmt::format("{} is ignored: {}", list.string(), failure.what()));
    }

    const std::vector<LoadedLevel> listed = chapter.levels;
    for (const fs::path& file : files) {
        const auto isThisFile = [&](const LoadedLevel& level) {
            return level.source.file.filename() == file.filename();
        };
        if (!isCompanion(file) && std::ranges::none_of(listed, isThisFile))
            chapter.levels.push_back(levelOfFile(file));
    }
    return chapter;
}

std::vector<Chapter> readLibrary(const Folders& folders, const Warn& warn) {
    std::vector<Chapter> library;
    for (const fs::path& folder : listFolder(folders.levels()).folders) {
        library.push_back(readChapter(folder, warn));
        library.back().shipped = true;
        numberLevels(library.back(), fmt::format("Chapter {}", library.size()));
    }

    library.push_back(readChapter(folders.myMazes(), warn));
    library.back().title = "My mazes";
    if (library.back().about.empty()) library.back().about = "What you save in the editor appears here.";
    numberLevels(library.back(), library.back().title);

    for (const fs::path& folder : listFolder(folders.myMazes()).folders) {
        Chapter chapter = readChapter(folder, warn);
        numberLevels(chapter, chapter.title);
        if (!chapter.levels.empty()) library.push_back(std::move(chapter));
    }
    return library;
}

std::optional<LevelPosition> findLevel(const std::vector<Chapter>& library, const fs::path& file) {
    const auto tail = [](const fs::path& path) { return path.parent_path().filename() / path.filename(); };
    std::optional<LevelPosition> moved;
    for (std::size_t chapter = 0; chapter < library.size(); ++chapter) {
        for (std::size_t level = 0; level < library[chapter].levels.size(); ++level) {
            const fs::path& candidate = library[chapter].levels[level].source.file;
            if (candidate == file) return LevelPosition{chapter, level};
            if (!moved && tail(candidate) == tail(file)) moved = {chapter, level};
        }
    }
    return moved;
}

} // namespace clew
