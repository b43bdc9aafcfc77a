#include "game/storage/library/made_level.hpp"

#include "game/storage/migrations/old_puzzles.hpp"

namespace clew {

std::string_view kindOfDailyPuzzle(Date date) {
    return date < firstDayOfPuzzleWeek ? kindOfOldDailyPuzzle(date) : kindInPuzzleWeek(date);
}

LoadedLevel madeLevel(const Source& source, const Progress& progress) {
    if (source.isDaily()) {
        const bool isOld = source.kind == Source::Kind::dailyPuzzle && dateOf(source) < firstDayOfPuzzleWeek;
        return isOld ? oldDailyPuzzle(source, progress) : dailyLevel(source, progress);
    }
    const std::optional<PuzzleCode> code = PuzzleCode::from(source.key);
    return code && code->isOld() ? levelOfOldCode(*code, progress) : levelOfCode(source.key, progress);
}

} // namespace clew
