// Puzzle codes and daily puzzles, of the old maker and of the new.

#include "engine/formats/catalogue.hpp"
#include "engine/generators/random.hpp"
#include "engine/puzzle/survey.hpp"
#include "game/model/play/code_letters.hpp"
#include "game/model/play/presets.hpp"
#include "game/storage/library/made_level.hpp"
#include "game/storage/migrations/old_maker.hpp"
#include "tests/support/catch.hpp"

#include <fmt/format.h>

namespace clew::test {
namespace {

Date dayOfJanuary(int day) {
    return std::chrono::year(2027) / 1 / day;
}

TEST_CASE("version 1 of the puzzle maker never changes") {
    const Level level =
        makeOldPuzzle({{8, 8}, {PieceKind::minotaur, PieceKind::ice}, "clew", 30}, ignoreProgress);
    CHECK(fmt::format("{:016x}", hashOf(writeLevel(level))) == "5ceb4890a029f022");
}

TEST_CASE("version 2 of the puzzle week never changes, and nor does the last day before it") {
    const auto [day, expected] = GENERATE(table<int, std::string>({{3, "Mixed 3f0d5358cc7d4852"},
                                                                   {4, "Minotaur c5c0108dc9fa5a3f"},
                                                                   {5, "Keys 7dcc2751ce329e4d"},
                                                                   {6, "Ice 7edd0edde1183f83"},
                                                                   {7, "Thread 3b5784e8757fc6dc"},
                                                                   {8, "Gates 8e87a33c6c35bc9c"},
                                                                   {9, "Pegs 33ba2a532db29afe"},
                                                                   {10, "Mixed 11a94b42da393f3f"}}));
    const LoadedLevel level = madeLevel(dailyPuzzleOf(dayOfJanuary(day)));
    CHECK(fmt::format("{} {}", kindOfDailyPuzzle(dayOfJanuary(day)), fingerprintOf(*level.content)) ==
          expected);
    CHECK(level.place == fmt::format("2027-01-{:02} · {}", day, kindOfDailyPuzzle(dayOfJanuary(day))));
}

TEST_CASE("a past day keeps the title of its puzzle") {
    CHECK(kindOfDailyPuzzle(dayOfJanuary(2)) == "Portals");
    CHECK(kindOfDailyPuzzle(dayOfJanuary(1)) == "Arrows");
    CHECK_THROWS_AS(dailyLevel(dailyPuzzleOf(dayOfJanuary(3))), FormatError);
}

TEST_CASE("version 2 of puzzle codes never changes, and each grade is harder than the last") {
    const auto [theme, expected] = GENERATE(table<Preset::Theme, std::string>(
        {{Preset::Theme::minotaur,
          "G300-023Q b7fbfc48 M300-02CN c66531cf R300-02G5 6864d607 W300-0294 c182fb37 "},
         {Preset::Theme::ice, "H300-02PP c4b567c1 N300-02KH 3dbd2e91 S300-02M2 0bb1723e X300-029G f37e34c3 "},
         {Preset::Theme::keys,
          "J300-02KR c96f3523 P300-02AP 9cf7cf38 T300-02DA ce41e051 Y300-02WR c421ac24 "},
         {Preset::Theme::thread,
          "H300-G23P 4c1b37fa N300-G2WX 9fd6dd8d S300-G2FA 0c0dc281 X300-G23H d63bd582 "},
         {Preset::Theme::mixed,
          "K300-023H b0f1fa71 Q300-02D1 a867b55c V300-0272 3474150c Z300-025E 60d5d6d9 "}}));
    std::string made;
    double easier = 0;
    for (const auto& grade : presetGrades) {
        const Source source = Preset{theme, grade.value}.sourceFor(7);
        const LoadedLevel level = madeLevel(source);
        made += fmt::format("{} {} ", source.key, fingerprintOf(*level.content).substr(0, 8));
        CHECK((level.content->details.threadLinks > 0) == (theme == Preset::Theme::thread));
        const double difficulty = difficultyOf(*level.content).value();
        CHECK(difficulty > std::exchange(easier, difficulty) + 0.2);
    }
    CHECK(easier > 3.8);
    CHECK(made == expected);
}

TEST_CASE("a code says which maker it is for, and the next after an old one is new") {
    const Source old = sourceOfCode("t300 005y").value();
    CHECK(old.key == "T300-005Y");
    CHECK(PuzzleCode::from(old.key)->isOld());
    CHECK_THROWS_AS(levelOfCode(old.key), FormatError);

    const PuzzleCode next = PuzzleCode::from(anotherLike(old, 7).key).value();
    CHECK_FALSE(next.isOld());
    CHECK(next.preset == Preset{Preset::Theme::keys, Preset::Grade::hard});
    CHECK(next.source().key != old.key);
}

TEST_CASE("of the six bits that were spare in a code, only what this release writes is read") {
    int read = 0;
    for (std::uint64_t high = 0; high < 64; ++high) {
        for (std::uint64_t low = 0; low < 4; ++low) {
            const std::string code = codeOf(high << 24U | 0xFFFFF0U | low, 6);
            const std::optional<PuzzleCode> puzzle = PuzzleCode::from(code);
            if (!puzzle) continue;
            ++read;
            CHECK(puzzle->source().key == code);
            CHECK(puzzle->isOld() == (high == 0));
        }
    }
    CHECK(read == 4 + 5); // the old themes, and the new
}

} // namespace
} // namespace clew::test
