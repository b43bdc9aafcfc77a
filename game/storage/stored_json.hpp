#pragma once

#include "game/storage/folders.hpp"

#include <nlohmann/json.hpp>

#include <functional>

namespace clew {

using Json = nlohmann::json;

/// A versioned JSON file of the user's. A damaged one is set aside, and one from a newer Clew is left alone.
class StoredJson {
public:
    static constexpr int version = 1;

    /// Takes what it needs from the content, and throws if that is not as it should be.
    using Reader = std::function<void(const Json&)>;

    /// With an empty path nothing is read or written.
    StoredJson(std::filesystem::path path, Warn warn) : path_(std::move(path)), warn_(std::move(warn)) {}

    /// `read` is not called if there is no file. False if the file must not be overwritten.
    bool load(const Reader& read) const;

    /// Reads the file and replaces it with what `write` then gives, while other running games wait.
    /// False, after a warning, if it was not written.
    bool update(const Reader& read, const std::function<Json()>& write) const;

private:
    bool setAside() const;

    std::filesystem::path path_;
    Warn warn_;
};

/// A path is any bytes and JSON holds only UTF-8, so a path that is not UTF-8 is stored as a list of bytes.
Json pathToJson(const std::filesystem::path& path);
std::filesystem::path pathFromJson(const Json& json);

} // namespace clew
