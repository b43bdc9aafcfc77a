#include "game/storage/stored_json.hpp"

#include "engine/text/utf8.hpp"
#include "game/system/file_lock.hpp"
#include "game/system/files.hpp"

#include <fmt/format.h>

namespace clew {

bool StoredJson::load(const Reader& read) const {
    std::error_code error;
    if (path_.empty()) return false;
    if (!std::filesystem::exists(path_, error)) return true;
    try {
        const Json content = Json::parse(readFile(path_));
        if (content.at("version").get<double>() > version) {
            warn_(
                fmt::format("{} is from a newer Clew. It is left as it is, so this Clew will not save to it.",
                            path_.string()));
            return false;
        }
        read(content);
        return true;
    } catch (const FileError& failure) {
        warn_(fmt::format("{}: {}", path_.string(), failure.what()));
        return false;
    } catch (const std::bad_alloc&) {
        throw; // no fault of the file's
    } catch (const std::exception&) {
        return setAside();
    }
}

bool StoredJson::setAside() const {
    std::error_code error;
    std::filesystem::path aside = path_.string() + ".damaged";
    for (int copy = 2; std::filesystem::exists(aside, error); ++copy)
        aside = fmt::format("{}.damaged-{}", path_.string(), copy);
    std::filesystem::rename(path_, aside, error);
    warn_(error ? fmt::format("{} is damaged, and cannot be set aside: {}", path_.string(), error.message())
                : fmt::format("{} was damaged. It is set aside as {}.", path_.filename().string(),
                              aside.string()));
    return !error;
}

bool StoredJson::update(const Reader& read, const std::function<Json()>& write) const {
    if (path_.empty()) return false;
    try {
        const FileLock lock(path_.parent_path() / fmt::format(".{}.lock", path_.filename().string()));
        if (!load(read)) return false;
        Json content = write();
        content["version"] = version;
        saveAtomically(path_, content.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
        return true;
    } catch (const FileError& failure) {
        warn_(fmt::format("{} was not saved: {}", path_.string(), failure.what()));
        return false;
    }
}

Json pathToJson(const std::filesystem::path& path) {
    const std::string& bytes = path.native();
    return utf8Length(bytes) == bytes.size() ? Json(bytes)
                                             : Json(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
}

std::filesystem::path pathFromJson(const Json& json) {
    if (json.is_string()) return json.get<std::string>();
    const auto bytes = json.get<std::vector<std::uint8_t>>();
    return std::string(bytes.begin(), bytes.end());
}

} // namespace clew
