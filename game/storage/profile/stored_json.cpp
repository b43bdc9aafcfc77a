#include "game/storage/profile/stored_json.hpp"

#include "engine/text/utf8.hpp"
#include "game/system/file_lock.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"

#include <fmt/format.h>

namespace clew {

namespace {

Json partsBeforeFault(const std::string& text) {
    using Event = Json::parse_event_t;
    Json parts = Json::object();
    std::string name;
    std::optional<std::string> member;
    const auto collect = [&](int depth, Event event, const Json& parsed) {
        const bool isWhole = event == Event::value || event == Event::object_end || event == Event::array_end;
        if (event == Event::key && depth == 1) {
            name = parsed;
            member.reset();
        }
        if (event == Event::key && depth == 2) member = parsed;

        if (isWhole && depth == 1) parts[name] = parsed;
        if (isWhole && depth == 2 && member) parts[name][*member] = parsed;
        if (isWhole && depth == 2 && !member) parts[name].push_back(parsed);
        return true;
    };
    Salvage().attempt([&] { std::ignore = Json::parse(text, collect); });
    return parts;
}

} // namespace

bool Salvage::attempt(const std::function<void()>& read) {
    try {
        read();
        return true;
    } catch (const std::bad_alloc&) {
        throw; // no fault of the file's
    } catch (const std::exception&) {
        ++damagedParts_;
        return false;
    }
}

void requireSound(bool isSound) {
    if (!isSound) throw std::runtime_error("a value is out of range");
}

Json salvageJson(const std::string& text, Salvage& salvage) {
    Json content;
    return salvage.attempt([&] { content = Json::parse(text); }) ? content : partsBeforeFault(text);
}

bool isNewerThan(const Json& json, int version) {
    return json.contains("version") && json["version"].is_number() && json["version"] > version;
}

StoredJson::State StoredJson::readWith(const Reader& read) const {
    if (path_.empty()) return State::untouchable;
    if (!isThere(path_)) return State::sound;
    std::string text;
    try {
        text = readFile(path_);
    } catch (const FileError& failure) {
        warn_(fmt::format("{}: {}", path_.string(), failure.what()));
        return State::unreadable;
    }

    Salvage salvage;
    const Json content = salvageJson(text, salvage);
    salvage.attempt([&] { requireSound(content.at("version").is_number()); });
    if (isNewerThan(content, version_)) {
        warnOfNewerFile(path_, warn_);
        return State::untouchable;
    }
    salvage.attempt([&] { read(content, salvage); });
    return salvage.foundDamage() ? State::damaged : State::sound;
}

void StoredJson::load(const Reader& read, const Writer& write) const {
    if (readWith(read) == State::damaged) update(read, write);
}

bool StoredJson::loadOnce(const Reader& read) const {
    const State state = readWith(read);
    if (state != State::damaged) return state == State::sound;
    return keepDamagedCopy(path_, warn_) && removeFile(path_);
}

StoredJson::Saved StoredJson::update(const Reader& read, const Writer& write) const {
    if (path_.empty()) return Saved::never;
    try {
        const FileLock lock(path_.parent_path() / fmt::format(".{}.lock", path_.filename().string()));
        const State state = readWith(read);
        if (state == State::untouchable) return Saved::never;
        if (state == State::unreadable || (state == State::damaged && !keepDamagedCopy(path_, warn_)))
            return Saved::notYet;

        Json content = write();
        content["version"] = version_;
        saveAtomically(path_, lineOf(content));
        return Saved::yes;
    } catch (const FileError& failure) {
        warn_(fmt::format("{} was not saved: {}", path_.string(), failure.what()));
        return Saved::notYet;
    }
}

bool keepDamagedCopy(const std::filesystem::path& path, const Warn& warn) {
    const std::filesystem::path copy =
        unusedPath(path.parent_path(), path.filename().string() + ".damaged", "");
    try {
        saveAtomically(copy, readFile(path));
    } catch (const FileError& failure) {
        warn(fmt::format("{} is damaged, and no copy of it can be kept: {}", path.string(), failure.what()));
        return false;
    }
    warn(fmt::format("{} was damaged. All that was sound in it is kept, and so is a copy, as {}.",
                     path.filename().string(), copy.string()));
    return true;
}

void warnOfNewerFile(const std::filesystem::path& path, const Warn& warn) {
    warn(fmt::format("{} is from a newer Clew. It is left as it is, so this Clew will not save to it.",
                     path.string()));
}

std::string lineOf(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json bytesToJson(const std::string& bytes) {
    return utf8Length(bytes) == bytes.size() ? Json(bytes)
                                             : Json(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
}

std::string bytesFromJson(const Json& json) {
    if (json.is_string()) return json.get<std::string>();
    requireSound(json.is_array());
    std::string bytes;
    for (const Json& byte : json) {
        requireSound(byte.is_number_unsigned() && byte <= UINT8_MAX);
        bytes += static_cast<char>(byte.get<std::uint8_t>());
    }
    return bytes;
}

} // namespace clew
