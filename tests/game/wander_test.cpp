#include "engine/formats/catalogue.hpp"
#include "engine/generators/graph_generator.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/screens/lab/lab_screen.hpp"
#include "game/screens/map/map_screen.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/play/win_screen.hpp"
#include "game/shell/opening/file_browser.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"
#include "game/ui/widgets/dialog.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_puzzles.hpp"

#include <set>

namespace clew::test {
namespace {

#ifdef __SANITIZE_ADDRESS__
constexpr int walks = 10; // a walk may ask for new puzzles, and here each takes ten seconds to make
#else
constexpr int walks = 50;
#endif

/// Sends random input, and checks the game's promises after each.
class Wanderer {
public:
    explicit Wanderer(std::string_view seed) : random_(seed) {
        // It may save over anything that it can reach, so it gets its own copy of the levels.
        game_.folders.assets = game_.scratch / "assets";
        std::filesystem::create_directory(game_.folders.assets);
        std::filesystem::copy(CLEW_ASSET_FOLDER "/levels/", game_.folders.levels(),
                              std::filesystem::copy_options::recursive);
        files_ = {game_.scratch.write("example.txt", exampleFile),
                  game_.scratch.write("blocks.txt", "S..X\n.X..\n...F\n"),
                  game_.scratch.write("one.txt", "1 1\n0 0\n0 0\nL\n"),
                  game_.scratch.write("bad.txt", "3 2\n0 0\n9 9\n"),
                  game_.scratch.write("two ways.txt", "3 3\n2 0\n0 2\n__7\n**|\n**|\n"),
                  game_.scratch.write("stall.txt", stallFile),
                  game_.scratch / "missing.txt",
                  game_.scratch / "user",
                  game_.scratch.write("week/level.txt", smallFile + std::string("title: T\nfog: yes\n"))
                      .parent_path()};
        for (const Binding& binding : bindingTable()) {
            std::istringstream list{std::string(binding.keys)};
            for (std::string key; std::getline(list, key, ',');) keys_.push_back(key);
        }
        game_.start();
    }

    /// It goes back to this level whenever a key has led to one of squares, or out of the editor.
    void keepEditing(const Level& level) {
        auto* editor = game_.app->stack().find<EditorScreen>();
        if (editor != nullptr && editor->document().editSession().level().graph) return;
        game_.edit(writeLevel(level));
        unsaved_.reset();
    }

    void step() {
        const Input input = anyInput();
        game_.send(input);
        if (random_.below(8) == 0) game_.app->update(random_.below(300) / 1000.0);
        if (random_.below(100) == 0) game_.screen();

        checkNoEditWasDropped();
        if (game_.app->finished()) game_.start();
        if (const auto* play = game_.app->stack().find<PlayScreen>())
            REQUIRE(play->run().level().content->isPath(play->run().player()));
        const auto* browser = game_.app->stack().find<FileBrowser>();
        if (browser != nullptr && !isInside(browser->folderShown() / "any", game_.scratch.path()))
            game_.app->stack().close(*browser);
        game_.app->stack().settle();

        const Screen& top = *game_.app->stack().screens().back();
        screensSeen.insert(typeid(top).name());
    }

    std::set<std::string> screensSeen;

private:
    template <class T>
    const T& anyOf(const std::vector<T>& items) {
        return items[random_.below(items.size())];
    }

    Input anyKey(std::string name) {
        const Modifiers modifiers{has(name, "Shift+") || random_.below(12) == 0, has(name, "Ctrl+")};
        name.erase(0, (has(name, "Shift+") ? 6U : 0U) + (modifiers.control ? 5U : 0U));
        std::erase(name, '@');
        if (random_.below(10) == 0) return KeyUp{name};
        return KeyDown{name, name, modifiers, random_.below(20) == 0};
    }

    Input anyInput() {
        PixelRect& window = game_.desktop.window;
        const Point at{random_.below(window.width + 40) - 20.0, random_.below(window.height + 40) - 20.0};
        const auto button = random_.coin() ? Button::left : static_cast<Button>(random_.below(3));
        const int roll = random_.below(1000);
        if (roll < 300) return anyKey(anyOf(keys_));
        if (roll < 600)
            return anyKey(
                anyOf<std::string>({"Up", "Right", "Down", "Left", "Right", "Down", "Enter", "Esc", "Tab"}));
        if (roll < 700)
            return PointerDown{pointer_ = at, button, {random_.below(6) == 0, random_.below(12) == 0}};
        if (roll < 850) return PointerUp{pointer_, button};
        if (roll < 940) return PointerMoved{pointer_ = at};
        if (roll < 960) return WheelTurned{at, random_.below(7) - 3.0};
        if (roll < 975) return TextTyped{anyOf<std::string>({"a", "é", "迷", " "})};
        if (roll < 985) return FocusLost{};
        if (roll < 991) return FileDropped{anyOf(files_)};
        if (roll < 993) return QuitAsked{};
        window = anyOf<PixelRect>(
            {{0, 0, 800, 600}, {0, 0, 1280, 800}, {0, 0, 1920, 1080}, {0, 0, 810, 1400}, {0, 0, 300, 90}});
        return WindowChanged{};
    }

    void checkNoEditWasDropped() {
        auto* editor = game_.app->finished() ? nullptr : game_.app->stack().find<EditorScreen>();
        if (unsaved_ && (editor == nullptr || editor->document().generation() != generation_)) {
            const auto holdsIt = [&](const std::filesystem::path& file) {
                return readFile(file) == writeLevel(*unsaved_);
            };
            REQUIRE((asked_ || std::ranges::any_of(game_.app->profile().settings().recentFiles, holdsIt)));
        }
        if (editor == nullptr || !editor->document().hasUnsavedWork()) {
            unsaved_.reset();
            return;
        }

        const Level& level = editor->document().editSession().level();
        if (unsaved_ != level) {
            REQUIRE(keepsTheRules(level.maze));
            if (level.graph) REQUIRE(readMaze(writeLevel(level)).level() == level);
            unsaved_ = level;
            asked_ = false;
        }
        generation_ = editor->document().generation();
        // The question holds only until the editor is back on top.
        if (game_.app->stack().isTop(*editor)) asked_ = false;
        if (asked_ || !game_.app->stack().top().isOverlay()) return;
        game_.app->stack().notify(""); // in the tiniest window a notice hides the question
        asked_ = game_.shows("Don't save");
    }

    Game game_;
    Random random_;
    std::vector<std::filesystem::path> files_;
    std::vector<std::string> keys_;
    Point pointer_;
    std::optional<Level> unsaved_;
    int generation_ = 0;
    bool asked_ = false;
};

} // namespace

TEST_CASE("random input never puts the player in a wall or drops an edit unasked") {
    std::set<std::string> seen;
    for (int walk = 0; walk < walks; ++walk) {
        INFO("walk " << walk);
        Wanderer wanderer(std::to_string(walk));
        for (int input = 0; input < 2000; ++input) wanderer.step();
        seen.merge(wanderer.screensSeen);
    }
    for (const std::type_info* screen :
         {&typeid(MapScreen), &typeid(PlayScreen), &typeid(WinScreen), &typeid(EditorScreen),
          &typeid(LabScreen), &typeid(FileBrowser), &typeid(Dialog)}) {
        CHECK(seen.contains(screen->name()));
    }
}

TEST_CASE("random input never spoils a round or a hexagonal maze in the editor") {
    for (int walk = 0; walk < walks / 5; ++walk) {
        INFO("walk " << walk);
        const GridShape shape = walk % 2 == 0 ? GridShape(RoundGrid{4}) : HexGrid{{7, 5}};
        const Level level = generateGraph(generatorKinds().front(), {shape, "wander"});
        Wanderer wanderer("cells " + std::to_string(walk));
        for (int input = 0; input < 2000; ++input) {
            if (input % 50 == 0) wanderer.keepEditing(level);
            wanderer.step();
        }
    }
}

} // namespace clew::test
