#include "engine/formats/catalogue.hpp"
#include "game/model/play/presets.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/play/win_screen.hpp"
#include "game/storage/library/made_level.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/puzzle_oracle.hpp"
#include "tests/support/sample_puzzles.hpp"

#include <fmt/format.h>

namespace clew::test {
namespace {

std::string movesMade(Game& game) {
    return lettersOf(runOf(game).route());
}

void winAtPar(Game& game) {
    game.walk(lettersOf(runOf(game).level().shortest.value()));
    game.wait(5);
}

} // namespace

TEST_CASE("a puzzle is won at par with no pause between keys, and its card gives the moves") {
    Game game;
    game.play(stallFile);
    CHECK(game.shows("He takes two steps"));
    CHECK(game.desktop.sprites.contains("minotaur"));
    game.walk("RLRRRUUR");
    game.wait(5);
    CHECK(game.app->title() == "The stall - solved in 8 moves - Clew");
    CHECK(runOf(game).stars() == 3);
    CHECK(game.shows("RLRRRUUR"));
}

TEST_CASE("being caught is undone by one key, and nothing else moves until then") {
    Game game;
    game.play(stallFile);
    game.walk("RRR");
    REQUIRE(game.app->title() == "The stall - caught - Clew");
    CHECK(game.isOnTop<PlayScreen>());
    game.press("Down Space");
    CHECK(movesMade(game) == "RRR");
    game.press(GENERATE("Z", "Backspace"));
    CHECK(game.app->title() == "The stall - Clew");
    game.press("Z");
    game.walk("LRRRUUR");
    CHECK(runOf(game).stars() == 3);
}

TEST_CASE("keys, mouse and controller all wait and undo") {
    Game game;
    game.play(stallFile);
    const Point ball = game.locate("S");
    game.press("Space");
    game.send(KeyDown{"Pad A", "Pad A"});
    game.click(ball);
    CHECK(movesMade(game) == "WWW");
    game.send(KeyDown{"Pad B", "Pad B"});
    game.press("Z");
    game.click("Undo");
    CHECK(movesMade(game).empty());
}

TEST_CASE("without a Minotaur there is no waiting, and running stops at a piece") {
    Game game;
    game.play("6 1\n0 0\n5 0\nL_____\n\npieces:\n..a.A.\n");
    game.press("Space Shift+Right");
    CHECK(movesMade(game) == "RR");
    CHECK(runOf(game).position().switches.has(Switch::keyA));
    game.press("Z");
    CHECK_FALSE(runOf(game).position().switches.has(Switch::keyA));

    game.play("6 1\n0 0\n5 0\nL_____\n\npieces:\n...A..\n");
    game.press("Shift+Right");
    CHECK(movesMade(game) == "RR");

    game.play(stallFile);
    game.press("Shift+Right");
    CHECK(movesMade(game) == "R");
}

TEST_CASE("the hint moves on as it is followed, and leads back from a lost position") {
    Game game;
    game.play(stallFile);
    game.press("H");
    CHECK(game.shows("Next: Right"));
    game.walk("R");
    CHECK(game.shows("Next: Left"));
    game.walk("R");
    CHECK(game.shows("can no longer be won"));
    game.press("Enter");
    CHECK(movesMade(game) == "R");
    game.press("Shift+H");
    CHECK(game.top<PlayScreen>().session().hint().steps().size() == 1);
    game.walk("LRRRUUR");
    CHECK(runOf(game).stars() == 1);
}

TEST_CASE("any mix of moves and undoes leaves the position that the rules give, also after Continue") {
    Random random("puzzle play");
    for (int round = 0; round < 25; ++round) {
        Level level = anyPuzzle(random);
        if (!level.isPuzzle()) continue;
        level.details.challenge.fog = round % 2 == 0;
        INFO(writeLevel(level));
        Game game;
        game.play(writeLevel(level));
        const Referee referee(level);
        std::vector<Played> turns{{'.', referee.first()}};
        for (int press = 0; press < 30; ++press) {
            const char letter = std::string_view("URDLWZ").at(random.below(6U));
            if (letter == 'Z') {
                if (turns.size() > 1) turns.pop_back();
                game.press("Z");
                continue;
            }
            const Played played = referee.play(turns.back().after, letter);
            if (played.ending == 'w') continue;
            if (played.ending != 'x' && turns.back().ending == '.') turns.push_back(played);
            game.walk({&letter, 1});
        }
        game.start({.file = game.scratch / "maze.txt"});
        CHECK(runOf(game).player() == turns.back().after.player);
        CHECK(runOf(game).caught() == (turns.back().ending == 'c'));
        CHECK(runOf(game).route().size() == turns.size() - 1);
    }
}

TEST_CASE("a daily puzzle keeps the streak, and its first finish is the one that is copied") {
    Game game;
    game.start();
    game.click("Daily puzzle");
    game.press("H");
    winAtPar(game);
    game.click("Retry");
    winAtPar(game);
    CHECK(runOf(game).stars() == 3);
    game.click("Copy result");
    CHECK(has(game.desktop.clipboardText, "Clew daily puzzle 2026-03-09 ★☆☆"));
    CHECK(has(game.desktop.clipboardText, "with a hint, streak 1 day"));

    // A past day is marked as done, and mends no streak.
    game.start();
    game.click("Calendar");
    game.click("8");
    game.click("Play the maze");
    winAtPar(game);
    game.start();
    const Records& records = game.app->profile().records();
    CHECK(records.resultOf(dailyMazeOf(game.today - std::chrono::days(1))) != nullptr);
    CHECK(records.resultOf(dailyPuzzleOf(game.today))->hinted);
    CHECK(records.streak(game.today) == 1);
}

TEST_CASE("free play previews a preset, and its code gives the same puzzle") {
    Game game;
    game.start();
    game.click("Free play");
    game.press("Right Right Right Right");
    game.wait(1);
    game.finishWork();
    game.click("Play");
    const PreparedLevel& level = runOf(game).level();
    CHECK(level.title() == "Minotaur, easy");
    CHECK(*levelOfCode(level.source.key).content == *level.content);
}

TEST_CASE("free play's Thread preset can be chosen and played in a small window") {
    Game game;
    game.desktop.window = GENERATE(PixelRect{0, 0, 390, 844}, PixelRect{0, 0, 800, 600});
    game.start();
    game.click("Free play");
    game.press("Left Left");
    game.wait(1);
    game.finishWork();
    game.click("Play");
    CHECK(runOf(game).level().title() == "Thread, easy");
    CHECK(runOf(game).level().content->details.threadLinks > 0);
}

TEST_CASE("version 1 of puzzle fingerprints, puzzle codes and daily puzzles never changes") {
    const auto dayOfMarch = [](int day) { return dailyPuzzleOf(std::chrono::year(2026) / 3 / day); };
    const auto oldCode = [](Preset::Theme theme, Preset::Grade grade) {
        return PuzzleCode{{theme, grade}, 7, 0}.source();
    };
    const auto [source, fingerprint] = GENERATE_COPY(table<Source, std::string>(
        {{dayOfMarch(8), "2026-03-08 e16cb900cc6e3b3d"},
         {dayOfMarch(9), "2026-03-09 00cd73a2fc848d4b"},
         {dayOfMarch(10), "2026-03-10 99f27768b4e2b1c5"},
         {dayOfMarch(11), "2026-03-11 52e81a541ba47181"},
         {dayOfMarch(12), "2026-03-12 91844d27c569098e"},
         {dayOfMarch(13), "2026-03-13 c6f47b91086881de"},
         {dayOfMarch(14), "2026-03-14 c8b803314bceb2da"},
         {oldCode(Preset::Theme::minotaur, Preset::Grade::easy), "G300-00Z5 6c896fe36788433d"},
         {oldCode(Preset::Theme::ice, Preset::Grade::medium), "N300-00M7 98770d8ca1b2cc33"},
         {oldCode(Preset::Theme::keys, Preset::Grade::hard), "T300-005Y 41afda4fe31e9101"},
         {oldCode(Preset::Theme::mixed, Preset::Grade::fiendish), "Z300-0086 dcdaef4c9056cd3e"}}));
    const LoadedLevel level = madeLevel(source);
    CHECK(fmt::format("{} {}", source.key, fingerprintOf(*level.content)) == fingerprint);
}

} // namespace clew::test
