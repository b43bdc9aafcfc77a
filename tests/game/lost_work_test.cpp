#include "engine/formats/catalogue.hpp"
#include "game/screens/map/map_screen.hpp"
#include "game/storage/chapter_list.hpp"
#include "game/system/folder_listing.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"

namespace clew::test {

TEST_CASE("the pause menu's entries keep their places after a restart, and both attempts can be had") {
    Game game;
    game.play(exampleFile);
    game.walk("RDR");
    game.press("Esc");
    const Point map = game.locate("Map");
    game.click("Take back the restart"); // there is none yet
    REQUIRE(game.shows("Paused"));
    game.press("Esc R");
    game.walk("R");
    game.press("Esc");
    CHECK(game.locate("Map").y == map.y);
    game.click("Take back the restart");
    CHECK(lettersOf(runOf(game).route()) == "RDR");
    game.press("Esc");
    game.click("Back to the newer attempt");
    CHECK(lettersOf(runOf(game).route()) == "R");
    game.press("Esc Down Down Enter");
    CHECK(game.isOnTop<MapScreen>());
}

} // namespace clew::test
