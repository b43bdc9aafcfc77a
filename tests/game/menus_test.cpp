#include "game/screens/play/play_screen.hpp"
#include "tests/game/campaign.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"

#include <set>

namespace clew::test {
namespace {

const PreparedLevel& levelIn(Game& game) {
    return runOf(game).level();
}

void winByShortest(Game& game) {
    game.walk(lettersOf(*levelIn(game).shortest));
    game.wait(2);
}

} // namespace

TEST_CASE("the campaign leads from level to level, and its stars are there at the next start") {
    Game game;
    game.start();
    game.press("Enter");
    CHECK(game.shows("Use the arrows"));
    winByShortest(game);
    game.press("Enter");
    CHECK(levelIn(game).place == "Chapter 1 · level 2 of 3");

    game.start();
    CHECK(game.shows("3 of 429"));
    game.press("Enter");
    CHECK(levelIn(game).place == "Chapter 1 · level 2 of 3");
    game.press("Esc");
    game.click("Map");
    CHECK(game.shows("3 of 24\n"));
    game.press("Right Enter");
    winByShortest(game);
    game.press("Enter");
    CHECK(game.shows("2 of 3 levels finished"));
    game.press("Enter");
    CHECK(levelIn(game).place ==
          "Chapter 2 · level 1 of " + std::to_string(campaign().at(1).mainLevels().size()));
}

TEST_CASE("a controller alone gets from the menu to a win, and through the settings") {
    Game game;
    game.start();
    game.press("PadA PadRB PadLB PadA");
    CHECK(game.shows("Use the stick"));
    const Route route = routeOf(*levelIn(game).shortest);
    for (const Direction move : route)
        game.press(std::array{"PadUp", "PadRight", "PadDown", "PadLeft"}.at(indexOf(move)));
    CHECK(has(game.app->title(), "solved"));
    game.press("PadA PadStart PadDown PadDown PadDown PadA PadRight PadB PadB");
    CHECK(game.app->profile().settings().theme == "light");
    CHECK(game.app->stack().isTop(game.top<PlayScreen>()));
}

TEST_CASE("the daily maze keeps a streak, and gives a result to copy") {
    Game game;
    for (int day = 0; day < 2; ++day) {
        game.today += std::chrono::days(1);
        game.start();
        game.click("Daily maze");
        winByShortest(game);
    }
    game.click("Copy result");
    CHECK(game.desktop.clipboardText.starts_with("Clew daily 2026-03-11 ★★★"));
    CHECK(game.desktop.clipboardText.ends_with("streak 2 days"));
}

TEST_CASE("a free-play code gives a friend the same maze and rules") {
    Game game;
    game.start();
    game.click("Free play");
    game.click("Custom");
    game.press("Down Down Down Right Down Down Right Down Right Enter Esc");
    game.click("Copy the code");

    Game other;
    other.start();
    other.click("Free play");
    other.click("Enter a code");
    other.desktop.clipboardText = game.desktop.clipboardText;
    other.press("Ctrl+V Enter");
    CHECK(levelIn(other).fingerprint == levelIn(game).fingerprint);
    CHECK(levelIn(other).details().challenge.fog);
    CHECK(levelIn(other).details().challenge.rival);
}

TEST_CASE("a teacher's folder is a chapter, with or without its list") {
    Game game;
    game.scratch.write("user/mazes/week/maze10.txt", exampleFile);
    game.scratch.write("user/mazes/week/maze2.txt", smallFile);
    game.start();
    game.click("Map");
    game.press("PageUp");
    game.wait(1);
    CHECK(game.shows("1  maze2.txt"));

    game.scratch.write("user/mazes/week/chapter.json",
                       R"({"title":"Week one","levels":[{"file":"maze10.txt","title":"Dark","fog":true}]})");
    game.press("Esc Enter PageUp");
    game.wait(1);
    CHECK(game.shows("Week one"));
    game.click("1  Dark");
    CHECK(levelIn(game).details().challenge.fog);

    game.scratch.write("user/mazes/week/chapter.json",
                       R"({"levels":[{"file":"maze2.txt","rival":{"solver":"luck"}}]})");
    game.start();
    game.click("Map");
    CHECK(game.shows("luck"));
}

TEST_CASE("a changed key works, is shown and is kept, and a taken key is swapped") {
    Game game;
    game.start();
    game.click("Settings");
    game.click("Change");
    game.click("H");
    game.press("F1");
    CHECK(game.shows("another job"));
    game.press("R");

    game.play(exampleFile);
    CHECK(game.shows("R\nHint\n"));
    CHECK(game.shows("H\nRestart\n"));
    game.press("R");
    CHECK(game.top<PlayScreen>().hint().trail() != nullptr);
}

TEST_CASE("moves can go on H, J, K and L, and both hints stay within reach") {
    FakeDesktop desktop;
    KeyChanges changes;
    const Bindings bindings(changes, desktop);
    for (const auto& [name, key] : {std::pair{"left", "H"}, {"down", "J"}, {"up", "K"}, {"right", "L"}}) {
        changes =
            bindings.rebound(*std::ranges::find(bindingTable(), name, &Binding::name), {key, key}).value();
    }
    CHECK(bindings.commandFor({"L", "L"}, Scope::play) == Command::right);
    CHECK(bindings.commandFor({"H", "H", {.shift = true}}, Scope::play) == Command::left);
    CHECK(bindings.commandFor({"A", "A"}, Scope::play) == Command::hint);
    CHECK(bindings.commandFor({"A", "A", {.shift = true}}, Scope::play) == Command::nudge);
}

TEST_CASE("moves go by the key's position, and labels by the layout") {
    Game game;
    game.desktop.layout = {{"W", "Z"}, {"A", "Q"}};
    game.play(exampleFile);
    game.send(KeyDown{"E", "D"}); // on Dvorak, which would otherwise open the editor
    CHECK(runOf(game).moves() == 1);
    game.press("F1");
    CHECK(game.shows("Z\nMove up\n"));
}

} // namespace clew::test
