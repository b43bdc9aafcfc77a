#include "game/storage/migrations/old_puzzles.hpp"

#include "engine/generators/random.hpp"
#include "game/storage/migrations/old_maker.hpp"

namespace clew {
namespace {

struct PuzzleDay {
    std::string_view title;
    Size board;
    std::vector<PieceKind> kinds;
    int par;
};

const PuzzleDay& puzzleDayOf(Date date) {
    using enum PieceKind;
    static const std::array<PuzzleDay, 7> fromSunday{{{"Mixed", {9, 8}, {minotaur, keys, ice}, 44},
                                                      {"Minotaur", {6, 6}, {minotaur}, 22},
                                                      {"Keys", {8, 7}, {keys}, 32},
                                                      {"Ice", {8, 8}, {ice}, 22},
                                                      {"Gates", {8, 7}, {gates}, 34},
                                                      {"Arrows", {9, 8}, {arrows}, 38},
                                                      {"Portals", {9, 8}, {portals, ice}, 30}}};
    return fromSunday.at(std::chrono::weekday(date).c_encoding());
}

struct GradeRow {
    Size board;
    int par;
    std::vector<PieceKind> withKeys;
    std::size_t kindsMixed;
};

OldRecipe recipeOf(const PuzzleCode& code) {
    using enum PieceKind;
    static const std::array<GradeRow, 4> fromEasy{{{{6, 5}, 15, {keys}, 2},
                                                   {{7, 7}, 22, {keys, gates}, 2},
                                                   {{8, 8}, 36, {keys, arrows}, 3},
                                                   {{10, 9}, 64, {keys, gates, arrows}, 4}}};
    const GradeRow& row = fromEasy.at(static_cast<std::size_t>(code.preset.grade));
    OldRecipe recipe{row.board, {}, code.source().key, row.par};
    if (code.preset.theme == Preset::Theme::minotaur) recipe.kinds = {minotaur};
    if (code.preset.theme == Preset::Theme::ice) recipe.kinds = {ice};
    if (code.preset.theme == Preset::Theme::keys) recipe.kinds = row.withKeys;
    if (code.preset.theme == Preset::Theme::mixed) {
        recipe.kinds = {keys, gates, ice, arrows, portals};
        Random(code.seed).shuffle(recipe.kinds);
        recipe.kinds.resize(row.kindsMixed - 1);
        recipe.kinds.push_back(minotaur);
    }
    return recipe;
}

} // namespace

std::string_view kindOfOldDailyPuzzle(Date date) {
    return puzzleDayOf(date).title;
}

LoadedLevel oldDailyPuzzle(const Source& source, const Progress& progress) {
    const PuzzleDay& day = puzzleDayOf(dateOf(source));
    return asDailyPuzzle(makeOldPuzzle({day.board, day.kinds, "daily " + source.key, day.par}, progress),
                         source, day.title);
}

LoadedLevel levelOfOldCode(const PuzzleCode& code, const Progress& progress) {
    return code.labelled(makeOldPuzzle(recipeOf(code), progress));
}

} // namespace clew
