#include "game/screens/editor/editor_screen.hpp"
#include "game/screens/map/map_screen.hpp"
#include "game/screens/menu/menu_screen.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/ui/widgets/dialog.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"

namespace clew::test {
namespace {

std::optional<Element> elementNamed(const Game& game, std::string_view beginning) {
    for (const Element& element : game.app->stack().outline()) {
        if (element.name.starts_with(beginning)) return element;
    }
    return std::nullopt;
}

void pressElement(const Game& game, std::string_view beginning) {
    const std::optional<Element> element = elementNamed(game, beginning);
    INFO(beginning);
    REQUIRE((element && element->control));
    game.app->stack().press(*element->control);
    game.finishWork();
}

void checkAllNamed(Game& game) {
    INFO(game.screen());
    const std::vector<Element> outline = game.app->stack().outline();
    CHECK(std::ranges::any_of(outline, [](const Element& element) { return element.control.has_value(); }));
    CHECK(std::ranges::count(outline, true, &Element::hasFocus) <= 1);
    for (const Element& element : outline) {
        INFO(element.name << " at " << element.box.x << ", " << element.box.y);
        if (element.control)
            CHECK(std::ranges::any_of(element.name, [](char letter) {
                return std::isalnum(static_cast<unsigned char>(letter)) != 0;
            }));
    }
}

} // namespace

TEST_CASE("every control of every screen has a name in words") {
    Game game;
    game.desktop.window = GENERATE(PixelRect{0, 0, 1280, 800}, PixelRect{0, 0, 390, 844});
    for (const char* entry :
         {"Play", "Map", "Calendar", "Free play", "Editor", "Lab", "Settings", "Open a file", "About"}) {
        game.start();
        checkAllNamed(game);
        pressElement(game, entry);
        checkAllNamed(game);
        game.press("F1");
        checkAllNamed(game);
    }
}

TEST_CASE(
    "a dialog is read as its heading, its paragraph and its controls, and nothing of the screen below") {
    Game game;
    game.start();
    const std::string words =
        "A paragraph that is long enough to need a second line in a card of the usual width, and a bit more.";
    const auto field = std::make_shared<TextField>("7");
    game.app->stack().open<Dialog>(DialogSpec{
        .title = "Asked", .text = words, .rows = {numberRow("Rings", field, 1, 9)}, .choices = {{"Go"}}});
    game.finishWork();
    game.wait(0.1);

    std::vector<std::pair<Role, std::string>> read;
    for (const Element& element : game.app->stack().outline()) read.emplace_back(element.role, element.name);
    CHECK(read == decltype(read){{Role::heading, "Asked"},
                                 {Role::text, words},
                                 {Role::field, "Rings"},
                                 {Role::button, "Rings: previous"},
                                 {Role::button, "Rings: next"},
                                 {Role::button, "Go"}});
    CHECK(elementNamed(game, "Rings")->hasFocus);
    pressElement(game, "Rings: next");
    CHECK(field->text() == "8");
    CHECK(field->wantsDigits);
}

TEST_CASE("the map's focus is on a level, which is named with its stars") {
    Game game;
    game.start();
    game.press("Enter");
    game.walk(lettersOf(*runOf(game).level().shortest));
    game.start();
    pressElement(game, "Map");
    game.wait(1);
    CHECK(elementNamed(game, "Loose end, 3 stars"));
    const std::optional<Element> next = elementNamed(game, "Three doors, not finished");
    CHECK((next && next->hasFocus));
}

TEST_CASE("Back closes one screen at a time, keeps the run, and asks about unsaved work") {
    Game game;
    const auto back = [&] {
        game.app->goBack();
        game.wait(0.1);
    };
    game.start();
    pressElement(game, "Map");
    game.wait(1);
    game.press("Enter");
    game.walk(lettersOf(*runOf(game).level().shortest).substr(0, 2));
    game.press("Esc");
    back();
    CHECK(game.isOnTop<PlayScreen>());
    back();
    CHECK(game.isOnTop<MapScreen>());
    back();
    back();
    CHECK(game.isOnTop<MenuScreen>());
    CHECK(game.shows("Continue"));

    pressElement(game, "Editor");
    game.press("Shift+Right");
    back();
    CHECK(game.shows("Don't save"));
    back();
    CHECK(game.isOnTop<EditorScreen>());
}

TEST_CASE("a game takes in what another has won, and drops a run that the other has finished") {
    Game one;
    one.start();
    one.press("Enter");
    const std::string route = lettersOf(*runOf(one).level().shortest);
    one.walk(route.substr(0, 3));
    one.app->goBack();
    one.finishWrites();
    CHECK(one.shows("Continue"));

    Game other;
    other.folders = one.folders;
    other.start();
    other.press("Enter");
    other.walk(route.substr(3));
    other.finishWrites();

    one.app->filesChanged();
    one.wait(1);
    CHECK(one.shows("3 of "));
    CHECK_FALSE(one.shows("Continue"));
}

} // namespace clew::test
