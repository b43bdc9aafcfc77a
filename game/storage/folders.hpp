#pragma once

#include "engine/seconds.hpp"

#include <filesystem>
#include <functional>
#include <string>

namespace clew {

struct Folders {
    std::filesystem::path assets;
    std::filesystem::path user; ///< Empty if there is none. Nothing is stored then.
    /// Packs, links, pasted levels and a browser's opened files lie here until the game closes.
    std::filesystem::path inbox = assets / "opened";

    std::filesystem::path levels() const { return assets / "levels"; }
    std::filesystem::path openedPacks() const { return inbox / "packs"; }
    std::filesystem::path inUser(const std::filesystem::path& name) const {
        return user.empty() ? user : user / name;
    }
    std::filesystem::path myMazes() const { return inUser("mazes"); }
    std::filesystem::path runs() const { return inUser("runs"); }
    std::filesystem::path drafts() const { return inUser("drafts"); }
    std::filesystem::path deleted() const { return inUser("deleted"); }
};

/// Tells the user of a problem with a file that the game can go on from.
using Warn = std::function<void(const std::string&)>;

/// How long after a failed save the next try comes.
inline constexpr Seconds retryDelay = 5;

} // namespace clew
