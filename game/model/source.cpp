#include "game/model/source.hpp"

#include "game/system/folder_listing.hpp"

#include <atomic>

namespace clew {

Source Source::ofFile(const std::filesystem::path& file, ImportChoices importChoices) {
    std::error_code error;
    return {
        .kind = Kind::file, .file = std::filesystem::absolute(file, error), .importChoices = importChoices};
}

Source Source::fresh() {
    static std::atomic<int> made = 0;
    return {.key = std::to_string(++made)};
}

bool Source::isSameLevel(const Source& other) const {
    if (file.empty() || other.file.empty()) return kind == other.kind && key == other.key;
    return realPath(file) == realPath(other.file) && repeat == other.repeat;
}

} // namespace clew
