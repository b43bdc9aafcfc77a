#include "game/storage/level_card.hpp"

#include "game/storage/library.hpp"
#include "game/storage/maze_file.hpp"

namespace clew {
namespace {

/// One, or two if it is ambiguous, or none if it cannot be read.
std::vector<LoadedLevel> readingsOf(ListedLevel level) try {
    try {
        return {load(level)};
    } catch (const AmbiguousFile& ambiguity) {
        std::vector<LoadedLevel> readings;
        for (const AmbiguousFile::Way& way : ambiguity.ways) {
            level.source.answers = way.answers;
            readings.push_back(load(level));
        }
        return readings;
    }
} catch (const std::runtime_error&) {
    return {}; // playing it gives the cause
}

} // namespace

LevelCard readCard(const ListedLevel& level, const std::set<std::string>& finished) {
    constexpr std::int64_t largestPicture = 1'100'000; // squares: a page of them is held in memory
    LevelCard card{level.listed.title.empty() ? level.source.file.filename().string() : level.listed.title,
                   level.listed.idea};

    std::vector<LoadedLevel> readings = readingsOf(level);
    if (mayHaveBeenPlayedByPixels(level.source.file) && !finished.empty()) {
        ListedLevel byPixels = level;
        byPixels.source.answers.pixels = true;
        if (std::vector<LoadedLevel> old = readingsOf(byPixels);
            !old.empty() && finished.contains(fingerprintOf(*old.front().content)))
            readings = std::move(old);
    }
    for (const LoadedLevel& reading : readings) {
        card.title = reading.title();
        card.idea = reading.details().idea;
        card.size = reading.maze().size();
        if (readings.size() == 1 && card.size->squares() <= largestPicture) card.picture = reading.content;

        if (!finished.empty() && finished.contains(fingerprintOf(*reading.content)))
            card.finished.push_back(reading);
    }
    return card;
}

Effort effortToRead(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t bytes = std::filesystem::file_size(file, error);
    return !error && bytes < 100'000 && file.extension() == ".txt" ? Effort::quick : Effort::slow;
}

} // namespace clew
