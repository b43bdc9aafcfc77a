#pragma once

#include "game/storage/folders.hpp"

#include <nlohmann/json.hpp>

namespace clew {

using Json = nlohmann::json;

/// Reads a file a part at a time, so that one bad value loses nothing else.
class Salvage {
public:
    /// `read` throws if its part is not as it should be. False if it did.
    bool attempt(const std::function<void()>& read);
    int damagedParts() const { return damagedParts_; }
    bool foundDamage() const { return damagedParts_ > 0; }

private:
    int damagedParts_ = 0;
};

/// For a reader: throws unless the value is sound.
void requireSound(bool isSound);

/// A versioned JSON file of the user's. Of a damaged one, all that is sound is kept, and so is a copy. One
/// from a newer Clew is left alone.
class StoredJson {
public:
    using Reader = std::function<void(const Json&, Salvage&)>;
    using Writer = std::function<Json()>;
    enum class Saved : std::uint8_t {
        yes,
        notYet, ///< It may work later, as when the disk is full.
        never   ///< There is no folder, or the file is from a newer Clew.
    };

    /// `version` is the one that is written, and the newest that is read. With an empty path nothing is read
    /// or written.
    StoredJson(std::filesystem::path path, int version, Warn warn)
        : path_(std::move(path)), version_(version), warn_(std::move(warn)) {}

    /// `read` is not called if there is no file. A damaged file is replaced with what `write` then gives.
    void load(const Reader& read, const Writer& write) const;
    /// For a file that is not written again. A damaged one is only set aside. False if it must be left alone.
    bool loadOnce(const Reader& read) const;
    /// Reads the file and replaces it with what `write` then gives, while other running games wait.
    /// It warns if it was not written.
    Saved update(const Reader& read, const Writer& write) const;

private:
    enum class State : std::uint8_t { sound, damaged, unreadable, untouchable };

    State readWith(const Reader& read) const;

    std::filesystem::path path_;
    int version_;
    Warn warn_;
};

/// Parses the text. If it is cut short or garbled, this gives the values in its top two levels that are
/// complete before the fault.
Json salvageJson(const std::string& text, Salvage& salvage);

/// By its "version".
bool isNewerThan(const Json& json, int version);

/// Copies a damaged file to NAME.damaged, and tells the user. False if it cannot.
bool keepDamagedCopy(const std::filesystem::path& path, const Warn& warn);
void warnOfNewerFile(const std::filesystem::path& path, const Warn& warn);

/// The JSON on one line, with a newline after it.
std::string lineOf(const Json& json);

/// JSON holds only UTF-8, so what is not UTF-8 is stored as a list of bytes.
Json bytesToJson(const std::string& bytes);
std::string bytesFromJson(const Json& json);

} // namespace clew
