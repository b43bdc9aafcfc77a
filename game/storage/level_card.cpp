#include "game/storage/level_card.hpp"

#include "game/storage/library.hpp"

namespace clew {
namespace {

/// One, or two if its header is ambiguous, or none if it cannot be read.
std::vector<LoadedLevel> readingsOf(ListedLevel level) try {
    std::vector<LoadedLevel> readings;
    try {
        readings.push_back(load(level));
    } catch (const AmbiguousHeader&) {
        for (const auto& order : headerOrders) {
            level.source.header = order.value;
            readings.push_back(load(level));
        }
    }
    return readings;
} catch (const std::runtime_error&) {
    return {}; // playing it gives the cause
}

} // namespace

LevelCard readCard(const ListedLevel& level, const std::set<std::string>& finished) {
    constexpr std::int64_t largestPicture = 1'100'000; // squares: a page of them is held in memory
    LevelCard card{level.listed.title.empty() ? level.source.file.filename().string() : level.listed.title,
                   level.listed.idea};

    const std::vector<LoadedLevel> readings = readingsOf(level);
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
