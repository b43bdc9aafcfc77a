#include "game/storage/transfer/pack.hpp"

#include "engine/text/utf8.hpp"
#include "engine/text/wording.hpp"
#include "game/storage/library/chapter_list.hpp"
#include "game/storage/profile/stored_json.hpp"
#include "game/system/files.hpp"

#include <fmt/format.h>

#include <fstream>

namespace clew {
namespace {

namespace fs = std::filesystem;

constexpr const char* packMark = "clewPack"; // its value is the version
constexpr int packVersion = 1;
constexpr std::size_t markIsWithin = 40; // bytes

/// One part of a path that means the same on every system.
bool isPlainName(const std::string& part) {
    constexpr std::size_t longest = 200;
    return !part.empty() && part.size() <= longest && !part.starts_with('.') && legible(part) == part &&
           part.find_first_of("/\\") == std::string::npos;
}

void requireInsideFolder(const fs::path& name) {
    constexpr int deepest = 4;
    if (name.empty() || std::distance(name.begin(), name.end()) > deepest ||
        !std::ranges::all_of(name, isPlainName))
        throw FileError(
            fmt::format("a pack cannot have the name '{}', expected a visible file inside its folder",
                        legible(name.string().substr(0, 80))));
}

void requireSoundPack(const Pack& pack) {
    if (pack.files.size() > Pack::mostFiles)
        throw FileError(
            fmt::format("a pack has at most {} files, and this has {}", Pack::mostFiles, pack.files.size()));
    for (const auto& [name, bytes] : pack.files) {
        requireInsideFolder(name);
        if (lowerCase(fs::path(name).filename().string()) != chapterListName) continue;
        for (const std::string& listed : filesNamedIn(bytes))
            requireInsideFolder(fs::path(listed).lexically_normal());
    }
}

} // namespace

void requirePackSize(std::size_t bytes) {
    if (bytes > Pack::mostBytes)
        throw FileError(fmt::format("a pack has at most {} MiB", Pack::mostBytes >> 20U));
}

bool isPack(std::string_view text) {
    const std::string_view pack = packIn(text.substr(0, markIsWithin));
    return !pack.empty() && text.find_first_not_of("\xEF\xBB\xBF \t\r\n") ==
                                static_cast<std::size_t>(pack.data() - text.data());
}

bool isPackFile(const fs::path& file) {
    std::error_code error;
    std::string opening(markIsWithin, ' ');
    if (fs::is_regular_file(file, error)) std::ifstream(file).read(opening.data(), markIsWithin);
    return isPack(opening);
}

std::string_view packIn(std::string_view message) {
    const std::size_t mark = message.find(fmt::format("\"{}\"", packMark));
    const std::size_t brace = message.rfind('{', mark);
    if (mark == std::string_view::npos || brace == std::string_view::npos) return {};
    message.remove_prefix(brace);
    const std::size_t last = message.rfind('}');
    return last == std::string_view::npos ? message : message.substr(0, last + 1);
}

Pack readPack(std::string_view text) {
    if (!isPack(text))
        throw FileError("this is not a pack, expected a file that 'maze pack' or the map wrote");
    requirePackSize(text.size());
    Pack pack;
    bool isNewer = false;
    const bool isWhole = Salvage().attempt([&] {
        const Json json = Json::parse(text);
        isNewer = json.at(packMark).get<double>() > packVersion;
        pack.name = json.at("name");
        for (const auto& file : json.at("files").get_ref<const Json::object_t&>())
            pack.files.emplace(file.first, bytesFromJson(file.second));
    });
    if (isNewer) throw FileError("this pack is from a newer Clew");
    if (!isWhole) throw FileError("this pack is cut short or damaged, so ask for it again");
    if (!isPlainName(pack.name)) pack.name = "pack";
    requireSoundPack(pack);
    return pack;
}

std::string writePack(const Pack& pack) {
    requireSoundPack(pack);
    std::string text = fmt::format(R"({{"{}": {}, "name": {}, "files": {{)", packMark, packVersion,
                                   Json(legible(pack.name)).dump());
    for (const char* separator = "\n"; const auto& [name, bytes] : pack.files)
        text += fmt::format("{}{}: {}", std::exchange(separator, ",\n"), Json(name).dump(),
                            bytesToJson(bytes).dump());
    text += "\n}}\n";
    requirePackSize(text.size());
    return text;
}

void unpack(const Pack& pack, const fs::path& folder) {
    for (const auto& [name, bytes] : pack.files) {
        makeFolder((folder / name).parent_path());
        saveAtomically(folder / name, bytes);
    }
}

} // namespace clew
