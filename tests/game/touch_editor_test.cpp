#include "engine/formats/catalogue.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/system/files.hpp"
#include "game/ui/input/fingers.hpp"
#include "game/ui/widgets/dialog.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_puzzles.hpp"

namespace clew::test {
namespace {

struct EditorDevice {
    int width;
    int height;
    int textSize = 100;
};

/// The last two are the least windows, in units, that the layout must hold.
auto everyEditorDevice() {
    return Catch::Generators::values<EditorDevice>({{390, 844},
                                                    {844, 390},
                                                    {320, 568},
                                                    {568, 320},
                                                    {820, 1180},
                                                    {1180, 820},
                                                    {390, 844, 150},
                                                    {844, 390, 150},
                                                    {820, 1180, 150},
                                                    {1180, 820, 150},
                                                    {375, 660, 150},
                                                    {750, 345, 150}});
}

/// The editor, used by a finger that checks the layout after every touch.
class TouchedEditor {
public:
    Game game;

    TouchedEditor(EditorDevice device, std::string_view level) {
        game.desktop.window = {0, 0, device.width, device.height};
        game.desktop.asBrowser.emplace();
        game.edit(level);
        game.app->profile().changeSettings([&](Settings& settings) { settings.textSize = device.textSize; });
        game.send(TouchExpected{});
    }

    EditSession& session() { return game.top<EditorScreen>().document().editSession(); }
    const Level& level() { return session().history().level(); }
    Piece pieceOn(Square square) { return pieceAt(level().details.pieces, square); }

    std::optional<Point> find(std::string_view name) {
        game.screen();
        for (const Control& control : game.app->stack().top().controls.all()) {
            if (control.name.starts_with(name))
                return control.box.centre() * game.app->stack().viewport().scale;
        }
        return std::nullopt;
    }

    /// Each of these buttons in turn, by the start of its name.
    void tap(std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names) {
            INFO(name << " should be in:\n" << game.screen());
            REQUIRE(find(name));
            stroke({*find(name)});
        }
    }
    /// A small window keeps some of a selection's commands in a sheet.
    void tapForSelection(std::string_view name) {
        if (!find(name)) tap({"More"});
        tap({name});
    }
    void drag(Square from, Square to) { stroke({game.locate(from), game.locate(to)}); }
    void dragBelow(Square from, Square to) {
        const Point down = (game.locate(Square{0, 1}) - game.locate(Square{0, 0})) * 0.5;
        stroke({game.locate(from) + down, game.locate(to) + down});
    }

    void stroke(const std::vector<Point>& path) {
        send(fingers_.press(1, path.front()));
        for (const Point point : path) send(fingers_.move(1, point));
        send(fingers_.lift(1));
        if (game.isOnTop<EditorScreen>() || game.isOnTop<ButtonSheet>()) {
            checkControls();
            checkWords();
        }
    }

private:
    void send(const std::vector<Input>& inputs) const {
        for (const Input& input : inputs) game.send(input);
    }

    void checkControls() {
        game.screen();
        const Screen& top = game.app->stack().top();
        const Viewport viewport = game.app->stack().viewport();
        const std::span<const Control> all = top.controls.all();
        const auto meet = [](const Rect& one, const Rect& other) {
            return !one.inset(0.01).within(other).empty();
        };
        for (auto control = all.begin(); control != all.end(); ++control) {
            const Rect& box = control->box;
            INFO(control->name);
            CHECK_FALSE(control->name.empty());
            CHECK(std::min(box.width, box.height) * viewport.scale >= 44);
            CHECK((viewport.bounds.contains({box.x, box.y}) &&
                   viewport.bounds.contains({box.right(), box.bottom()})));
            CHECK(std::none_of(control + 1, all.end(),
                               [&](const Control& other) { return meet(box, other.box); }));
            CHECK_FALSE(meet(box, top.noticeBox()));
            if (!top.isOverlay()) CHECK_FALSE(meet(box, game.top<EditorScreen>().projection().viewport));
        }
    }

    void checkWords() {
        static const std::set<std::string> opensMore{
            "Title and rules…",   "Tips…",   "Thread…",   "New…",   "Open…",  "Save as…",
            "Save in a chapter…", "Export…", "Generate…", "Shape…", "Resize…"};
        for (const Label& label : game.desktop.labels) {
            INFO(label.text);
            CHECK((!label.text.ends_with("…") || opensMore.contains(label.text)));
            for (const std::string_view word :
                 {"Ctrl", "Shift", "Esc", "Space", "Click", "click", "right button"})
                CHECK_FALSE(has(label.text, word));
        }
    }

    Fingers fingers_;
};

/// The key and its door are the short way, and the lower rows need neither.
std::string puzzleForTouch() {
    Level level{Maze::open({6, 5}), {.pieces = {{{1, 0}, Piece::keyA}, {{3, 0}, Piece::doorA}}}};
    level.maze.setFinish({5, 0});
    return writeLevel(level);
}

} // namespace

TEST_CASE("touch editor: a level is drawn, copied, pasted and saved by a finger alone") {
    const EditorDevice device = GENERATE(everyEditorDevice());
    INFO(device.width << 'x' << device.height << " at " << device.textSize);
    TouchedEditor editor(device, writeMaze(Maze::open({8, 8})));
    const Rect window = editor.game.app->stack().viewport().bounds;
    const Rect maze = editor.game.top<EditorScreen>().projection().viewport;
    const double leastShare = device.height > 320 ? 0.5 : 0.4;
    CHECK(maze.width * maze.height > leastShare * window.width * window.height);

    editor.dragBelow({1, 2}, {3, 2});
    CHECK_FALSE(editor.level().maze.isOpen({2, 2}, Direction::down));
    editor.tap({"Pieces", "Triangle key"});
    editor.drag({2, 2}, {2, 2});
    CHECK(editor.pieceOn({2, 2}) == Piece::keyC);
    const Level drawn = editor.level();

    editor.tap({"Select"});
    editor.drag({1, 2}, {2, 3});
    editor.tap({"Copy", "Paste"});
    editor.drag({5, 6}, {6, 6});
    editor.tap({"Cancel"});
    CHECK(editor.level() == drawn);
    CHECK_FALSE(editor.find("Put down"));

    editor.tap({"Paste"});
    editor.drag({0, 3}, {3, 5}); // from beside it, and lifting the finger puts nothing down
    editor.tap({"Move right"});
    CHECK(editor.level() == drawn);
    editor.tap({"Put down"});
    CHECK(editor.pieceOn({6, 4}) == Piece::keyC);
    CHECK_FALSE(editor.level().maze.isOpen({6, 4}, Direction::down));
    const Level pasted = editor.level();

    editor.tap({"Undo"});
    CHECK(editor.level() == drawn);
    editor.tap({"Redo", "Save"});
    CHECK(readFile(editor.game.scratch / "maze.txt") == writeLevel(pasted));
    editor.tap({"Test play"});
    CHECK(*runOf(editor.game).level().content == pasted);
}

TEST_CASE("touch editor: each command of a selection does what its key does") {
    const EditorDevice device = GENERATE(EditorDevice{390, 844}, EditorDevice{750, 345, 150});
    const auto [name, keys] = GENERATE(table<std::string, std::string>({{"Cut", "Ctrl+X"},
                                                                        {"Delete", "Delete"},
                                                                        {"Rotate", "Z"},
                                                                        {"Flip across", "X"},
                                                                        {"Flip down", "Y"},
                                                                        {"Move down", "Ctrl+Down"},
                                                                        {"Move right", "Ctrl+Right"}}));
    INFO(name);
    const Level level{Maze::open({6, 6}), {.pieces = {{{1, 2}, Piece::keyA}, {{2, 2}, Piece::arrowUp}}}};
    TouchedEditor editor(device, writeLevel(level));
    editor.tap({"Select"});
    editor.drag({1, 2}, {2, 3});
    editor.tapForSelection(name);
    CHECK(editor.level() != level);

    TouchedEditor byKeys({1280, 800}, writeLevel(level));
    byKeys.session().select(Selection(Area::between({1, 2}, {2, 3})));
    byKeys.game.press(keys);
    CHECK(editor.level() == byKeys.level());
}

TEST_CASE("touch editor: a finger adds to a selection, takes from it, drags it and taps a paste into place") {
    TouchedEditor editor({390, 844}, puzzleForTouch());
    editor.tap({"Select"});
    editor.drag({1, 0}, {1, 1});
    editor.tapForSelection("Add squares");
    editor.drag({3, 0}, {3, 1});
    editor.tapForSelection("Take away");
    editor.drag({1, 1}, {3, 1});
    editor.tap({"Take away"}); // it stays in view while it is on
    editor.drag({1, 0}, {1, 2});
    CHECK(editor.level().details.pieces == Pieces{{{1, 2}, Piece::keyA}, {{3, 2}, Piece::doorA}});

    editor.tap({"Copy", "Paste"});
    editor.drag({2, 3}, {2, 3});
    editor.tap({"Put down"});
    CHECK(editor.pieceOn({1, 3}) == Piece::keyA);
    editor.tapForSelection("Deselect");
    CHECK(editor.session().selection().empty());
}

TEST_CASE("touch editor: Erase lasts until another tool or piece is chosen") {
    TouchedEditor editor({390, 844}, puzzleForTouch());
    editor.tap({"Pieces", "Ice", "Erase"});
    editor.drag({1, 0}, {1, 0});
    CHECK(editor.pieceOn({1, 0}) == Piece::none);
    editor.tap({"Pieces", "Lever"});
    editor.drag({1, 0}, {1, 0});
    CHECK(editor.pieceOn({1, 0}) == Piece::lever);
    editor.tap({"Erase", "Tools", "Pin"});
    editor.drag({1, 0}, {1, 0});
    CHECK(editor.session().pins().squares() == std::vector<Square>{{1, 0}});
}

TEST_CASE("touch editor: the analysis, the solution and the thread are within reach") {
    const EditorDevice device = GENERATE(everyEditorDevice());
    INFO(device.width << 'x' << device.height << " at " << device.textSize);
    TouchedEditor editor(device, puzzleForTouch());
    Game& game = editor.game;
    CHECK(game.shows("Par 5"));
    editor.tap({"Analysis: Solvable", "Count positions"});
    CHECK(game.shows("Of those, lost"));
    editor.tap({"Play the solution", "Pause", "Later", "Earlier", "Stage on"});
    CHECK(game.shows("Move 1 of 5"));
    editor.dragBelow({1, 2}, {3, 2});
    CHECK_FALSE(editor.session().history().canUndo());
    editor.tap({"Next bypass"});
    game.wait(5);
    CHECK(game.shows("Move 7 of 7"));

    editor.tap({"Done", "Menu", "Thread", "Turn on", "Use the shortest", "Longer"});
    CHECK(editor.level().details.threadLinks == 6);
    editor.tap({"Close", "Analysis", "Play the solution", "Later", "Play from here"});
    CHECK(runOf(game).player() == Square{1, 0});
}

TEST_CASE("touch editor: every tool, piece and dialog is within reach") {
    const EditorDevice device = GENERATE(everyEditorDevice());
    INFO(device.width << 'x' << device.height << " at " << device.textSize);
    TouchedEditor editor(device, stallFile);
    for (const auto& [name, tool] : {std::pair{"Carve", Tool::carve},
                                     {"Line", Tool::line},
                                     {"Room", Tool::room},
                                     {"Start", Tool::start},
                                     {"Finish", Tool::finish},
                                     {"Pin", Tool::pin}}) {
        editor.tap({"Tools", name});
        CHECK(editor.session().tool == tool);
    }
    editor.tap(
        {"Pieces", "Pair of portals", "Mirror", "Mirror", "Mirror", "Pair of portals", "Diamond door"});
    CHECK(editor.session().piece == Piece::doorD);
    CHECK(editor.session().mirror == Mirror::both);

    for (const auto& [sheet, name, sign] : {std::tuple{"Menu", "Title and rules", "Author"},
                                            {"Menu", "Tips", "Each tip"},
                                            {"Menu", "New", "New maze"},
                                            {"Menu", "Export", "Format"},
                                            {"Menu", "Help", "One finger"},
                                            {"Tools", "Generate", "A new maze"},
                                            {"Tools", "Shape", "A shape"},
                                            {"Tools", "Resize", "Columns"}}) {
        editor.tap({sheet, name});
        INFO(name << " shows:\n" << editor.game.screen());
        CHECK(editor.game.shows(sign));
        REQUIRE(editor.game.isOnTop<Dialog>());
        editor.game.press("Esc");
        editor.game.send(TouchExpected{});
    }
    editor.tap({"Menu", "Download"});
    CHECK(editor.game.desktop.asBrowser->downloads.size() == 1);
    editor.tap({"Tools", "Clear", "Leave the editor"});
    CHECK(editor.game.shows("Don't save"));
}

TEST_CASE("touch editor: a tap outside a sheet closes it, and draws nothing") {
    TouchedEditor editor({390, 844}, writeMaze(Maze::open({6, 12})));
    editor.tap({"Tools"});
    editor.dragBelow({1, 1}, {4, 1});
    CHECK(editor.game.isOnTop<EditorScreen>());
    CHECK_FALSE(editor.session().history().canUndo());
}

TEST_CASE("touch editor: a mouse finishes its click before it brings the desktop layout back") {
    TouchedEditor editor({1180, 820}, puzzleForTouch());
    editor.game.click(*editor.find("Room"));
    CHECK(editor.session().tool == Tool::room);
    CHECK(editor.game.shows("Wasted moves"));
}

TEST_CASE("the editor says the cursor's square once after each move or edit by key") {
    Game game;
    game.edit(puzzleForTouch());
    const auto said = [&](std::string_view keys) {
        game.app->stack().takeSpoken();
        game.press(keys);
        return game.app->stack().takeSpoken();
    };
    using Sentences = std::vector<std::string>;
    CHECK(said("Right") == Sentences{"Row 1, column 2. Open right, down and left. Round key."});
    CHECK(said("Shift+Down") == Sentences{"Row 1, column 2. Open right and left. Round key."});
    CHECK(said("Ctrl+Z") == Sentences{"Row 1, column 2. Open right, down and left. Round key."});
    CHECK(said("Down") == Sentences{"Row 2, column 2. Open all round."});
    CHECK(said("S") == Sentences{"Row 2, column 2. Open all round. Start."});
    CHECK(said("Down 9 Space").back() == "Row 3, column 2. Open all round. Pinned.");
    game.press("6");
    game.click(game.locate(Square{3, 3}));
    CHECK(game.app->stack().takeSpoken().empty());
}

TEST_CASE("in a low window the editor's file commands are in a menu") {
    Game game;
    game.desktop.window = {0, 0, 800, 600};
    game.edit(puzzleForTouch());
    game.click("File");
    game.click("Export…");
    CHECK(game.shows("Export a picture"));
}

} // namespace clew::test
