#include "game/storage/library/level_card.hpp"

#include "game/storage/library/library.hpp"
#include "game/storage/migrations/played_by_pixels.hpp"

namespace clew {
namespace {

struct Readings {
    std::vector<LoadedLevel> levels; ///< One, or two if it is ambiguous, or none if it cannot be read.
    std::string problem = {};
};

Readings readingsOf(ListedLevel level) try {
    try {
        return {{load(level)}};
    } catch (const AmbiguousFile& ambiguity) {
        Readings readings{{}, ambiguity.what()};
        for (const AmbiguousFile::Way& way : ambiguity.ways) {
            level.source.importChoices = way.importChoices;
            readings.levels.push_back(load(level));
        }
        return readings;
    }
} catch (const std::runtime_error& failure) {
    return {{}, failure.what()};
}

std::string unreadTitleOf(const ListedLevel& level) {
    return level.listed.title.empty() ? level.source.file.filename().string() : level.listed.title;
}

} // namespace

LevelCard readCard(const ListedLevel& level, const std::set<std::string>& finished) {
    constexpr std::int64_t largestPicture = 1'100'000; // squares: a page of them is held in memory
    LevelCard card{unreadTitleOf(level), level.listed.idea};
    ListedLevel toRead = level;
    if (const auto byPixels = choicesIfPlayedByPixels(level, finished))
        toRead.source.importChoices = *byPixels;
    const Readings readings = readingsOf(toRead);
    card.problem = readings.problem;
    for (const LoadedLevel& reading : readings.levels) {
        card.title = reading.title();
        card.idea = reading.details().idea;
        card.size = reading.content->geometry().extent();
        card.sizeText = reading.content->sizeText();
        if (readings.levels.size() == 1 && card.size->squares() <= largestPicture)
            card.picture = reading.content;

        if (!finished.empty() && finished.contains(fingerprintOf(*reading.content)))
            card.finished.push_back(reading);
    }
    return card;
}

Workload workloadToRead(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t bytes = std::filesystem::file_size(file, error);
    return !error && bytes < 100'000 && file.extension() == ".txt" ? Workload::quick : Workload::slow;
}

std::string quickTitleOf(const ListedLevel& level) {
    return workloadToRead(level.source.file) == Workload::quick ? readCard(level, {}).title
                                                                : unreadTitleOf(level);
}

} // namespace clew
