// A user's folder as release 1.0.0 wrote it, opened by the whole game.

#include "game/storage/library/edited_file.hpp"
#include "game/storage/library/maze_file.hpp"
#include "tests/cli/drawn_pictures.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"

#include <fmt/format.h>

namespace clew::test {
namespace {

/// The race was first lost at par, which is its best run, and then won in ten moves, which earned its three
/// stars.
void storeFirstRelease(const Game& game) {
    const ScratchFolder& scratch = game.scratch;
    scratch.write("user/mazes/week/race.txt", exampleFile);
    const std::string cave = scratch.write("user/mazes/week/cave.txt", smallFile);
    scratch.write("user/mazes/week/chapter.json",
                  R"({"title": "Week 3", "about": "Stacks and queues.", "levels": [
  {"file": "race.txt", "title": "The race", "idea": "Beat the queue.", "rival": {"solver": "shortest", "pace": 8}, "target": 10},
  {"file": "cave.txt", "title": "The cave", "fog": true, "landmarks": [[1, 1]], "target": 6,
   "tips": [{"when": "start", "text": "Hold {run} to run"}]}]})");
    scratch.write("user/progress.json", R"({"dailies":["2026-03-08"],"levels":{
"71da6275a11480ad":{"best":{"log":{"acts":"RRDLLDDRRURUURDDD","clock":205,"hinted":false,
  "times":[0,13,26,39,54,65,78,91,106,116,129,141,154,167,180,193,205]},"moves":17},"stars":3},
"9fc1f046318d387e":{"best":{"log":{"acts":"RDRDLLDD","clock":3304,"hinted":false,
  "times":[0,3224,3237,3250,3263,3278,3291,3304]},"moves":8},"stars":3}},"version":1})");
    scratch.write("user/run.json",
                  R"({"run":{"file":")" + cave + R"(","fingerprint":"459991b86c395e45","key":"",
"log":{"acts":"RD","clock":239,"hinted":true,"times":[0,13]},"source":"chapter","title":"The cave"},"version":1})");
    scratch.write("user/settings.json",
                  R"({"keys":{"hint":"J"},"labSolvers":["stack","queue-fill"],"recentFiles":[],
"reducedMotion":false,"textSize":100,"theme":"light","version":1,"volume":60})");
    scratch.write(fmt::format("user/drafts/{}-b898d00f0270cfd2.json", contentHashOf(cave)),
                  R"({"file":")" + cave + R"(","maze":"3 2\n0 0\n2 0\nL||\nL__\n","version":1})");
}

} // namespace

TEST_CASE("all that the first release stored opens whole") {
    Game game;
    storeFirstRelease(game);
    for (int start = 0; start < 2; ++start) { // the second opens what the first migrated
        game.start();
        game.click("Later");
        CHECK(game.shows("1 day"));
        game.click("Continue");
        const Run& run = runOf(game);
        CHECK(game.shows("The cave\nWeek 3 · level 2 of 2 · hinted"));
        CHECK(game.shows("Target"));
        CHECK((run.moves() == 2 && run.onLandmark() && run.level().thresholds.target == 6));
        CHECK(game.app->profile().settings() ==
              Settings{.theme = "light", .keys = {{"hint", "J"}}, .labSolvers = {"stack", "queue-fill"}});

        game.press("Esc Down Down Enter");
        CHECK(game.shows("3 of 6"));
        game.press("PageDown");
        CHECK(game.shows("3 of 429"));
    }

    game.start({.file = game.folders.myMazes() / "week/cave.txt", .edit = true});
    game.press("Enter Ctrl+S");
    CHECK(game.app->title() == "The cave - Clew");
    CHECK(readFile(game.folders.myMazes() / "week/cave.txt") == "3 2\n0 0\n2 0\nL||\nL__\n");

    game.start();
    game.click("Free play");
    game.click("Enter a code");
    game.type("J8HNA-26056");
    game.press("Enter");
    CHECK(runOf(game).level().fingerprint == "53b1fb96ac10a911");
}

TEST_CASE("stars from the first release follow the rules too, once they have been seen") {
    Game game;
    storeFirstRelease(game);
    game.start({.file = game.folders.myMazes() / "week"});
    CHECK(game.shows("3 of 6"));
    game.scratch.write("user/mazes/week/race.txt", exampleFile + std::string("rival: shortest 9\n"));
    game.start({.file = game.folders.myMazes() / "week"});
    CHECK(game.shows("1 of 6"));
}

TEST_CASE("a picture with no gaps that was finished by its pixels keeps its stars, and opens as it did") {
    Game game;
    Random random("round");
    const Drawing round{roundMaze(random)};
    const std::filesystem::path file = game.scratch.write("week/round.png", "");
    cairo_surface_write_to_png(round.surface.get(), file.c_str());
    game.scratch.write("week/chapter.json", R"({"levels":[{"file":"round.png","fog":true}]})");
    // Ends that are not on its floor leave it with its first and last squares.
    const ImportChoices asItWasRead{.pixels = true, .ends = std::pair{Square{}, Square{}}};
    const std::string fingerprint =
        fingerprintOf(loadMaze(file, {gameSquareLimit, asItWasRead, {.challenge = {.fog = true}}}).level());
    game.scratch.write("user/progress.json",
                       R"({"version":1,"dailies":[],"levels":{")" + fingerprint + R"(":{"stars":1}}})");

    game.start({.file = file.parent_path()});
    game.wait(0.5);
    CHECK(game.shows("1 of 3\n"));
    CHECK_FALSE(game.shows("Cannot be read"));
    game.press("Enter");
    CHECK(runOf(game).level().fingerprint == fingerprint);
}

} // namespace clew::test
