#include "game/storage/library/kept_book.hpp"

#include "engine/formats/catalogue.hpp"
#include "engine/formats/section.hpp"
#include "game/storage/library/chapter_list.hpp"
#include "game/storage/library/level_files.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace clew {

void requireRoomForBook(const std::filesystem::path& folder) {
    std::error_code error;
    if (isThere(folder) &&
        !(std::filesystem::is_directory(folder, error) && std::filesystem::is_empty(folder, error)))
        throw FileError("there is something there already, expected a new or empty folder for the levels");
}

void keepBook(const std::filesystem::path& folder, std::span<const Sheet> sheets,
              const ExportOptions& options) {
    makeFolder(folder);
    ChapterList list{.title = asOneLine(options.title.value_or(""))};
    for (const Sheet& sheet : sheets) {
        const std::string stem =
            fmt::format("{:03}-{}", list.entries.size() + 1, fileStemFor(sheet.title, "maze"));
        const std::filesystem::path file = unusedPath(folder, stem, ".txt");
        saveAtomically(file, writeLevel(sheet.level));
        list.entries.push_back({file.filename()});
    }
    writeChapterList(folder, list);
    std::string json =
        fmt::format(R"({{"paper": "{}")", nameOf(paperNames, options.paper.value_or(Paper::a4)));
    if (options.wallWidth) json += fmt::format(R"(, "line": {})", *options.wallWidth);
    saveAtomically(folder / keptBookName, json + "}\n");
}

ExportOptions withKeptOptions(ExportOptions options, const std::filesystem::path& folder) {
    if (options.format != PictureFormat::pdf || !isThere(folder / keptBookName)) return options;
    const auto refuse = [](const std::string& expected) {
        throw FileError(fmt::format("{}: expected {}", keptBookName, expected));
    };
    const auto json = nlohmann::ordered_json::parse(readFile(folder / keptBookName), nullptr, false);
    if (!json.is_object()) refuse(R"(an object such as {"paper": "a4"})");
    if (const auto paper = json.find("paper"); paper != json.end() && !options.paper) {
        options.paper = valueNamed(paperNames, paper->is_string() ? paper->get<std::string>() : "");
        if (!options.paper) refuse("a paper of " + listOfNames(paperNames));
    }
    if (const auto line = json.find("line"); line != json.end() && !options.wallWidth) {
        options.wallWidth = line->is_number() ? line->get<double>() : 0;
        if (!isWallWidth(*options.wallWidth)) refuse(std::string("a line that is ") + wallWidthRange);
    }
    if (const std::string title = readChapterList(folder).title; !options.title && !title.empty())
        options.title = title;
    options.answers = options.instructions = true;
    return options;
}

} // namespace clew
