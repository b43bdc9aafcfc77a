#include "game/model/play/presets.hpp"

#include "engine/generators/random.hpp"
#include "engine/puzzle/maker.hpp"
#include "engine/text/wording.hpp"
#include "game/model/play/code_letters.hpp"
#include "game/model/play/free_play.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace clew {
namespace {

constexpr std::size_t puzzleLetters = 6;

/// Thirty bits: two of theme, two of grade, twenty of seed, and six that are zero until a later release needs
/// them.
struct PuzzleCode {
    static constexpr unsigned seeds = 1U << 20U;

    Preset preset;
    unsigned seed;

    Source source() const {
        const unsigned number =
            static_cast<unsigned>(preset.theme) | static_cast<unsigned>(preset.grade) << 2U | seed << 4U;
        return {.kind = Source::Kind::code, .key = codeOf(number, puzzleLetters)};
    }

    static std::optional<PuzzleCode> from(std::string_view code) {
        const std::optional<std::uint64_t> number = numberInCode(code, puzzleLetters);
        if (!number || *number >> 4U >= seeds) return std::nullopt;
        return PuzzleCode{
            {static_cast<Preset::Theme>(*number & 3U), static_cast<Preset::Grade>(*number >> 2U & 3U)},
            static_cast<unsigned>(*number >> 4U)};
    }
};

// A maze has a code of its own, so its theme needs no room.
static_assert(std::ranges::all_of(presetThemes,
                                  [](const Named<Preset::Theme>& theme) {
                                      return theme.value == Preset::Theme::maze ||
                                             static_cast<unsigned>(theme.value) < 4;
                                  }),
              "a puzzle's code has two bits for its theme: give the new one some of the six that are spare");
static_assert(std::ranges::all_of(presetGrades,
                                  [](const Named<Preset::Grade>& grade) {
                                      return static_cast<unsigned>(grade.value) < 4;
                                  }),
              "a puzzle's code has two bits for its grade: give the new one some of the six that are spare");

struct GradeRow {
    Preset::Grade grade;
    FreePlay maze;
    Size board;
    int par;
    std::vector<PieceKind> withKeys;
    std::size_t kindsMixed;
};

const GradeRow& rowOf(Preset::Grade grade) {
    using enum PieceKind;
    using enum Preset::Grade;
    static const std::array<GradeRow, 4> rows{
        {{easy, {12, 8, 0, 1}, {6, 5}, 15, {keys}, 2},
         {medium, {20, 12, 4, 1}, {7, 7}, 22, {keys, gates}, 2},
         {hard, {32, 20, 4, 1}, {8, 8}, 36, {keys, arrows}, 3},
         {fiendish, {50, 30, 0, 2}, {10, 9}, 64, {keys, gates, arrows}, 4}}};
    return *std::ranges::find(rows, grade, &GradeRow::grade);
}

std::vector<PieceKind> kindsFor(const PuzzleCode& code) {
    const GradeRow& row = rowOf(code.preset.grade);
    if (code.preset.theme == Preset::Theme::minotaur) return {PieceKind::minotaur};
    if (code.preset.theme == Preset::Theme::ice) return {PieceKind::ice};
    if (code.preset.theme == Preset::Theme::keys) return row.withKeys;

    std::vector<PieceKind> kinds{PieceKind::keys, PieceKind::gates, PieceKind::ice, PieceKind::arrows,
                                 PieceKind::portals};
    Random(code.seed).shuffle(kinds);
    kinds.resize(row.kindsMixed - 1);
    kinds.push_back(PieceKind::minotaur);
    return kinds;
}

} // namespace

Source Preset::sourceFor(int number) const {
    if (theme == Theme::maze) return rowOf(grade).maze.reseeded(number).source();
    return PuzzleCode{*this, static_cast<unsigned>(number) % PuzzleCode::seeds}.source();
}

std::optional<Source> sourceOfCode(std::string_view typed) {
    if (const std::optional<FreePlay> maze = FreePlay::fromCode(typed)) return maze->source();
    if (const std::optional<PuzzleCode> puzzle = PuzzleCode::from(typed)) return puzzle->source();
    return std::nullopt;
}

Source anotherLike(const Source& code, int number) {
    if (const std::optional<FreePlay> maze = FreePlay::fromCode(code.key))
        return maze->reseeded(number).source();
    return PuzzleCode::from(code.key).value().preset.sourceFor(number);
}

LoadedLevel levelOfCode(std::string_view code, const Progress& progress) {
    if (const std::optional<FreePlay> maze = FreePlay::fromCode(code)) return maze->level();
    const std::optional<PuzzleCode> puzzle = PuzzleCode::from(code);
    if (!puzzle) throw FormatError("this is not a code that Clew knows");

    const auto [theme, grade] = puzzle->preset;
    const Source source = puzzle->source();
    return {shared(makePuzzleSurely({rowOf(grade).board, kindsFor(*puzzle), source.key, rowOf(grade).par},
                                    progress)),
            source,
            fmt::format("{}, {}", nameOf(presetThemes, theme), lowerCase(nameOf(presetGrades, grade))),
            "Code " + source.key};
}

} // namespace clew
