#include "game/screens/map/map_screen.hpp"
#include "game/screens/play/win_screen.hpp"
#include "game/storage/library/road.hpp"
#include "game/ui/widgets/dialog.hpp"
#include "tests/game/campaign.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/sample_puzzles.hpp"

#include <fmt/format.h>
#include <set>

namespace clew::test {
namespace {

bool endsTheRoad(const Chapter& chapter) {
    return chapter.folder == roadIn(campaign()).back().source.folder;
}

void checkLayout(Game& game) {
    static const std::set<std::string> meantToEndInDots{
        "…",       "Generate…",      "Resize…",          "New…",
        "Open…",   "Save as…",       "Export…",          "Shape…",
        "Choose…", "Choose a file…", "Title and rules…", "Save in a chapter…"};
    INFO(game.screen());
    const std::vector<Label>& labels = game.desktop.labels;
    for (auto label = labels.begin(); label != labels.end(); ++label) {

        if (label->text.size() == 1) continue; // part of the maze
        INFO(label->text);
        CHECK((!label->text.ends_with("…") || meantToEndInDots.contains(label->text)));
        CHECK((label->box.x >= 0 && label->box.right() <= game.desktop.window.width && label->box.y >= 0 &&
               label->box.bottom() <= game.desktop.window.height));
        const auto overlaps = [&](const Label& other) {
            return !other.box.inset(1).within(label->box.inset(1)).empty();
        };
        CHECK(std::none_of(label + 1, labels.end(), overlaps));
    }
}

/// Keys, and a text that only the screen they lead to has.
struct Stop {
    std::string_view keys;
    std::string_view sign;
};

void tour(Game& game, std::initializer_list<Stop> stops) {
    for (const auto& [keys, sign] : stops) {
        game.press(keys);
        game.wait(5);
        INFO(keys << " should lead to " << sign << ", and shows:\n" << game.screen());
        REQUIRE(game.shows(sign));
        checkLayout(game);
    }
}

void checkTargets(Game& game) {
    const Viewport window = game.app->stack().viewport();
    for (const Control& control : game.app->stack().top().controls.all()) {
        if (!control.press && !control.drag) continue;
        // A level of the map is cut where it scrolls under a bar.
        const bool isCut = game.isOnTop<MapScreen>() && control.box.width > 120 &&
                           control.name.find(", ") != std::string::npos;
        INFO(control.name << " is " << control.box.width << " by " << control.box.height << " at "
                          << window.scale);
        CHECK((isCut || std::min(control.box.width, control.box.height) * window.scale > 43.5));
    }
}

/// As far down as the screen scrolls: no text is made smaller to fit, and none names a key.
void checkLayoutForTouch(Game& game) {
    const bool scrolls = game.isOnTop<ScrollingScreen>();
    game.screen();
    checkTargets(game);
    for (std::string before; before != game.screen();) {
        before = game.screen();
        checkLayout(game);
        for (const Label& label : game.desktop.labels) {
            INFO(before << "has " << label.text);
            CHECK_FALSE(label.isShrunk);
        }
        for (const char* key : {"Esc", "Ctrl", "Shift", "PgUp", "Wheel", "Space", "Keys\n"})
            CHECK_FALSE(has(before, key));
        if (scrolls) game.send(WheelTurned{{}, -4});
    }
    if (scrolls) game.send(WheelTurned{{}, 1000});
}

/// Checks the screen before the first tap, and after each.
void tapThrough(Game& game, std::initializer_list<std::string_view> labels) {
    game.wait(3);
    checkLayoutForTouch(game);
    for (const std::string_view label : labels) {
        CAPTURE(label);
        game.tap(label);
        game.wait(2);
        checkLayoutForTouch(game);
    }
}

/// The sanitizers look for other faults than a title that is too long, and would take minutes over them all.
std::span<const ListedLevel> levelsToTour(const Chapter& chapter) {
#ifdef __SANITIZE_ADDRESS__
    return std::span(chapter.levels).first(2);
#else
    return chapter.levels;
#endif
}

/// What stands under a level's title in play.
std::string subtitleFor(const ListedLevel& level) {
    return load(level).details().challenge.rival ? "Against " : level.place;
}

/// Wins a chapter's last level that is not optional, as if those before it had been won.
void finishChapter(Game& game, const Chapter& chapter) {
    Records earlier;
    const std::vector<ListedLevel> levels = chapter.mainLevels();
    for (const ListedLevel& level : std::span(levels).first(levels.size() - 1))
        earlier.levels[fingerprintOf(*load(level).content)] = {};
    game.app->profile().addRecords(earlier);
    game.start({.file = chapter.folder});
    game.press("Enter");
    game.walk(lettersOf(*runOf(game).level().shortest));
}

} // namespace

TEST_CASE("every screen can be read and worked by touch, on a phone and a tablet, with large text too") {
    Game game;
    game.desktop.window =
        GENERATE(PixelRect{0, 0, 390, 844}, PixelRect{0, 0, 844, 390}, PixelRect{0, 0, 360, 640},
                 PixelRect{0, 0, 750, 345}, PixelRect{0, 0, 768, 1024}, PixelRect{0, 0, 1024, 768},
                 PixelRect{0, 0, 800, 600});
    const int textSize = GENERATE(100, 150);
    CAPTURE(game.desktop.window.width, textSize);
    game.desktop.asBrowser.emplace();
    game.scratch.write("user/mazes/week/one.txt", smallFile + std::string("title: First steps\n"));
    game.start();
    game.app->profile().changeSettings([&](Settings& settings) { settings.textSize = textSize; });
    game.send(TouchExpected{});

    tapThrough(game, {"Calendar", "Close", "Free play", "Custom", "Cancel", "Enter a code", "Cancel",
                      "Cancel", "Settings", "Done", "About", "Close"});
    game.app->stack().showHelp(Scope::play);
    tapThrough(game, {"The pieces", "More", "Gestures", "Close", "Map", "My mazes", "Back"});

    game.tap("Lab");
    tapThrough(game, {"More", "Jump to the end", "More",     "Results", "Close",    "More",
                      "Help", "Close",           "Stack",    "A*",      "More",     "One solver",
                      "More", "Generate",        "Generate", "More",    "Solve it", "More",
                      "Open", "Campaign",        "Cancel",   "More",    "Present"});

    game.start({.file = game.folders.myMazes() / "week"});
    game.send(TouchExpected{});
    tapThrough(game, {"Arrange"});
    if (game.shows("Details")) tapThrough(game, {"Details", "Done"});
    tapThrough(game, {"…", "Cancel", "Done", "More"});

    finishChapter(game, campaign().front());
    game.send(TouchExpected{});
    tapThrough(game, {"Next", "Map"});
    game.play(stallFile);
    game.walk(lettersOf(*runOf(game).level().shortest));
    game.send(TouchExpected{});
    tapThrough(game, {"Replay"});
}

TEST_CASE("no text is cut or overlaps on a phone, either way up") {
    Game game;
    game.desktop.window =
        GENERATE(PixelRect{0, 0, 390, 844}, PixelRect{0, 0, 844, 390}, PixelRect{0, 0, 375, 667});
    game.desktop.asBrowser.emplace();
    const auto visit = [&](std::string_view keys, std::string_view sign) {
        game.press(keys);
        game.send(TouchExpected{});
        tour(game, {{"", sign}});
    };
    game.start();
    visit("", "Follow the thread");
    for (const auto& [entry, sign] : {std::pair{"Calendar", "March 2026"},
                                      {"Free play", "Enter a code"},
                                      {"Settings", "Save a backup"}}) {
        game.click(entry);
        visit("", sign);
        game.press("Esc");
    }
    visit("F1", "Pinch");
    visit("Tab Enter", "Levers and gates");
    visit("Enter", "Portals");
    for (const Chapter& chapter : campaign()) {
        game.start({.file = chapter.folder});
        for (const ListedLevel& level : levelsToTour(chapter)) {
            visit("", "Back");
            visit("Enter", subtitleFor(level));
            visit("Esc", "Copy link");
            game.click("Map");
            game.press("Tab");
        }
        finishChapter(game, chapter);
        visit("", "Solved in");
        visit("Enter", chapter.title);
        if (endsTheRoad(chapter)) visit("Enter", "The end of the thread");
    }
    game.play(stallFile);
    visit("H", "Next: ");
    visit("H Right Right Right", "Undo takes");
    visit("E", "Test play");
}

TEST_CASE("text at 150% is half as large again, and keeps its size under a phone's keyboard") {
    Game game;
    const auto [window, underKeyboard] = GENERATE(table<PixelRect, int>({{{0, 0, 390, 844}, 400},
                                                                         {{0, 0, 844, 390}, 150},
                                                                         {{0, 0, 360, 640}, 340},
                                                                         {{0, 0, 768, 1024}, 700},
                                                                         {{0, 0, 800, 600}, 600},
                                                                         {{0, 0, 1280, 800}, 800}}));
    const auto heightOfText = [&](int textSize) {
        game.app->profile().changeSettings([&](Settings& settings) { settings.textSize = textSize; });
        game.screen();
        const auto label = std::ranges::find(game.desktop.labels, "OK", &Label::text);
        REQUIRE(label != game.desktop.labels.end());
        return label->box.height;
    };
    game.desktop.window = window;
    game.start();
    showMessage(game.app->stack(), "Hello", "");
    const double usual = heightOfText(100);
    CHECK(heightOfText(150) == Approx(1.5 * usual).margin(1));
    const bool isSideways = isShort(game.app->stack().viewport().bounds);
    game.desktop.window.height = underKeyboard;
    CHECK(heightOfText(150) == Approx(1.5 * usual).margin(1));
    if (window.width != 768) CHECK(isShort(game.app->stack().viewport().bounds) == isSideways);
}

TEST_CASE("free play's Thread preset fits a small window at every grade") {
    Game game;
    game.desktop.window = GENERATE(PixelRect{0, 0, 390, 844}, PixelRect{0, 0, 800, 600});
    game.start();
    game.click("Free play");
    tour(game, {{"Left Left", "Thread"}, {"Down Right", "Medium"}, {"Right", "Hard"}, {"Right", "Fiendish"}});
}

TEST_CASE("no text is cut or overlaps, on any screen at any size") {
    Game game;
    game.desktop.window = GENERATE(PixelRect{0, 0, 800, 600}, PixelRect{0, 0, 1280, 800},
                                   PixelRect{0, 0, 3840, 2160}, PixelRect{0, 0, 960, 540});
    const int textSize = GENERATE(100, 150);
    if (textSize > 100 && game.desktop.window.width < 1280) return; // compact, and toured with the phones
    game.start();
    game.app->profile().changeSettings([&](Settings& settings) { settings.textSize = textSize; });

    tour(game, {{"", "Follow the thread"},
                {"F1", "How to play"},
                {"Esc Down Down Down Down Enter", "March 2026"},
                {"Esc Down Enter", "Enter a code"},
                {"Tab Tab Tab Tab Enter", "Loops"},
                {"Esc Esc Down Down Down Enter", "New mazes of every kind"},
                {"Esc Down Enter", "Text size"},
                {"Down Down Down Down Down Down Down Enter", "Reset to defaults"},
                {"Enter", "Press the new key"},
                {"Esc Esc Esc Up Up Up Enter", "Fill the rest\nGenerate…"},
                {"F1", "The editor"},
                {"Esc Ctrl+N", "Begin with"},
                {"Esc Ctrl+R", "Anchor across"},
                {"Esc Ctrl+E", "Export a picture"},
                {"Esc Ctrl+O", "Type a name or a path"},
                {"Esc T", "Rival's pace"},
                {"Down Down Down Down Right Down Down Left Enter", "Fog · Rival: Wall follower"},
                {"Ctrl+K", "A chapter is a folder"},
                {"Esc G", "takes the place of this one"},
                {"Enter Ctrl+A", "Flip"},
                {"Esc Esc", "Don't save"},
                {"Esc L", "Stack against Shortest"},
                {"Shift+Right Shift+Right", "20 / "},
                {"F1", "The Lab"},
                {"Esc T", "Most held at once"},
                {"Esc G", "Watch a generator"},
                {"Esc 1", "Generators"},
                {"Down Down Down Down Down Down Enter", "Two stacks against"},
                {"2 Down Down Down Down Down Down Enter", "against A*"},
                {"Shift+Right F5", "Begin with two empty stacks"},
                {"Esc End", "route "},
                {"N", "Seed "},
                {"Right F5", "Begin with every wall"}});

    game.start();
    tour(game, {{"", "Restore your unsaved work?"},
                {"Tab Enter", "Follow the thread"},
                {"Down Down Enter", "Daily maze\n2026-03-09"}});
    game.walk(lettersOf(*runOf(game).level().shortest));
    tour(game, {{"", "Copy result"}});

    game.scratch.write("week/one.txt", smallFile + std::string("title: First steps\n"));
    game.start({.file = game.scratch / "week"});
    tour(game, {{"", "Add to library"},
                {"A", "Arrange"},
                {"A", "Arrange the chapter"},
                {"M", "Move to a chapter"},
                {"Down Enter", "Rename it"},
                {"Esc Esc F1", "The map"},
                {"Esc Delete C", "Recently deleted"},
                {"Esc Ctrl+Z C Enter", "Copy as text"},
                {"Esc Enter E Ctrl+K", "last level"}});
    game.play(smallFile);
    tour(game, {{"Right E", "Keep playing"}});

    for (const Chapter& chapter : campaign()) {
        game.start({.file = chapter.folder});
        for (const ListedLevel& level : levelsToTour(chapter)) {
            tour(game, {{"", "New chapter"}, {"Enter", subtitleFor(level)}, {"Esc", "Paused"}});
            game.press("Down Down Enter Tab");
        }
    }

    game.start();
    for (const Chapter& chapter : campaign()) {
        finishChapter(game, chapter);
        tour(game, {{"", "A laurel"}, {"Enter", chapter.ending}});
        if (endsTheRoad(chapter)) tour(game, {{"Enter", "The end of the thread"}});
    }

    game.play(stallFile);
    tour(game, {{"H", "Next: Right"},
                {"F1", "The rules of the pieces"},
                {"Esc H Right Right Right", "Caught!"},
                {"H", "can no longer be won"},
                {"E 8", "Every piece matters"},
                {"W", "Or a picture"},
                {"Esc", "Every piece matters"},
                {"J", "Stage 1 of"},
                {"9 C", "Of those, lost"},
                {"Shift+T", "Add another tip"},
                {"Esc", "Pin a wall"},
                {"L 1", "In a puzzle, a square"}});
}

} // namespace clew::test
