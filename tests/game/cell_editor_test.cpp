// The editor, on round and hexagonal mazes.

#include "engine/analysis/analysis.hpp"
#include "engine/analysis/graph_analysis.hpp"
#include "engine/formats/catalogue.hpp"
#include "engine/generators/graph_generator.hpp"
#include "engine/level/weave.hpp"
#include "engine/text/wording.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/system/files.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"

#include <set>

namespace clew::test {
namespace {

auto eitherCellGrid() {
    return Catch::Generators::values<GridShape>({RoundGrid{4}, HexGrid{{7, 5}}});
}

Level perfectOn(const GridShape& shape) {
    return generateGraph(generatorKinds().front(), {shape, "cells"});
}

class CellEditor {
public:
    Game game;

    explicit CellEditor(const Level& level) { game.edit(writeLevel(level)); }

    EditSession& session() { return game.top<EditorScreen>().document().editSession(); }
    const Level& level() { return session().history().level(); }

    Point locate(MazePoint point) {
        game.screen();
        return game.top<EditorScreen>().projection().pointOf(point) * game.app->stack().viewport().scale;
    }
    /// Of a hand that follows some curves, and shakes a little.
    std::vector<Point> pathAlong(const std::vector<Curve>& line) {
        std::vector<Point> path;
        for (const Curve& curve : line) {
            for (int step = 0; step <= 4; ++step)
                path.push_back(locate(curve.pointAt(step / 4.0) + MazePoint{0.05, -0.04} * (step % 2 - 0.5)));
        }
        return path;
    }
    std::set<WallNumber> wallsUnlike(const Level& other) {
        std::set<WallNumber> walls;
        for (WallNumber wall = 0; wall < other.graph->tiling().walls().size(); ++wall) {
            if (level().graph.value().isOpen(wall) != other.graph->isOpen(wall)) walls.insert(wall);
        }
        return walls;
    }
};

} // namespace

TEST_CASE("cell editor: a click toggles the wall under it, and never the outer one") {
    const Level first = perfectOn(GENERATE(eitherCellGrid()));
    CellEditor editor(first);
    for (WallNumber number = 0; const Wall& wall : first.graph->tiling().walls()) {
        const Point at = editor.locate(wall.curve.middle());
        editor.game.click(at);
        CHECK(editor.wallsUnlike(first) == (wall.beyond ? std::set{number} : std::set<WallNumber>{}));
        editor.game.click(at);
        REQUIRE(editor.level() == first);
        ++number;
    }
}

TEST_CASE("cell editor: a drag builds or erases the walls that it runs along, as one step") {
    const GridShape shape = GENERATE(eitherCellGrid());
    const Level floor = Level::of(blankGraph(shape, Ground::floor));
    // Along the inside of a ring, or the top of a row.
    std::vector<Curve> line;
    std::set<WallNumber> walls;
    for (int column = 1; column < 6; ++column) {
        const std::span<const CellSide> sides = floor.graph->tiling().sidesOf({column, 2});
        const bool isRound = std::holds_alternative<RoundGrid>(shape);
        for (const std::size_t side :
             isRound ? std::vector{RoundGrid::inward} : std::vector<std::size_t>{5, 0}) {
            line.push_back(sides[side].curve);
            walls.insert(sides[side].wall);
        }
    }
    CellEditor editor(floor);
    editor.game.drag(editor.pathAlong(line));
    CHECK(editor.wallsUnlike(floor) == walls);
    editor.game.drag(editor.pathAlong(line), Button::right);
    CHECK(editor.level() == floor);
    editor.game.press("Ctrl+Z");
    CHECK(editor.wallsUnlike(floor) == walls);
    editor.game.press("Ctrl+Z");
    CHECK_FALSE(editor.session().history().canUndo());
}

TEST_CASE("cell editor: a finger carves a route, and the analysis follows") {
    const GridShape shape = GENERATE(eitherCellGrid());
    const Level model = perfectOn(shape);
    const std::vector<Square> route = analyse(model).shortestCells;
    const Level closed{model.maze, {}, GraphMaze(shape)};
    CellEditor editor(closed);
    editor.game.desktop.window = GENERATE(PixelRect{0, 0, 390, 844}, PixelRect{0, 0, 844, 390});
    editor.game.send(TouchExpected{});
    CHECK(editor.game.shows("No path"));
    editor.game.tap("Carve");
    const std::vector<Curve> line = closed.graph->tiling().lineThrough(route);
    editor.game.slide(editor.pathAlong(line));
    CHECK(analyse(editor.level()).shortestCells == route);
    CHECK(editor.wallsUnlike(closed).size() == route.size() - 1);
    CHECK(editor.game.shows(fmt::format("Par {}", route.size() - 1)));

    editor.game.tap("Erase");
    editor.game.slide(editor.pathAlong(line));
    CHECK(editor.level() == closed);
    for (const char* sheet : {"Tools", "Menu"}) {
        editor.game.tap(sheet);
        for (const char* absent : {"Select", "Pieces", "Resize", "Shape", "harder", "Thread"})
            CHECK_FALSE(editor.game.shows(absent));
        editor.game.slide({{2, 2}});
    }
}

TEST_CASE("cell editor: any drag with Carve digs one unbroken corridor, even along a wall") {
    const Level closed =
        Level::of(GraphMaze(GENERATE(GridShape(RoundGrid{9}), GridShape(HexGrid{{20, 23}}))));
    const Tiling& tiling = closed.graph->tiling();
    Random random("drags");
    const auto anyPoint = [&] {
        return MazePoint{4 + random.below(121) / 10.0, 4 + random.below(121) / 10.0};
    };
    for (int drag = 0; drag < 300; ++drag) {
        // Walls run out from the middle of a round maze.
        const std::vector<MazePoint> path{anyPoint(), {10, 4}, {10, 16}, anyPoint(), anyPoint()};
        EditSession session(shared(Level(closed)));
        session.begin({.tool = Tool::carve, .path = path}, false);
        session.end();
        const GraphMaze& carved = *session.level().graph;
        const Grid<Flag> corridor = reachableFrom(carved, *tiling.cellAt(path.front()));
        REQUIRE(std::ranges::all_of(tiling.names(), [&](Square cell) {
            return carved.openSides(cell) == 0 || corridor[cell] == Flag::yes;
        }));
        CHECK(std::ranges::any_of(tiling.names(), [&](Square cell) {
            return corridor[cell] == Flag::yes && (tiling.middleOf(cell) - path.back()).length() < 1.5;
        }));
    }
}

TEST_CASE("cell editor: any drag with Wall from edge to edge parts the maze in two") {
    const Level floor =
        Level::of(blankGraph(GENERATE(GridShape(RoundGrid{9}), GridShape(HexGrid{{20, 23}})), Ground::floor));
    const Tiling& tiling = floor.graph->tiling();
    Random random("walls");
    for (int drag = 0; drag < 200; ++drag) {
        const auto wobbly = [&](double y) { return MazePoint{7 + random.below(601) / 100.0, y}; };
        EditSession session(shared(Level(floor)));
        session.begin(
            {.tool = Tool::wall, .path = {wobbly(-1), wobbly(6), wobbly(10), wobbly(14), wobbly(22)}}, false);
        session.end();
        INFO(writeLevel(session.level()));
        REQUIRE(reachableFrom(*session.level().graph, *tiling.cellAt({2, 10}))[*tiling.cellAt({18, 10})] ==
                Flag::no);
    }
}

TEST_CASE("cell editor: the ends move, and never onto one cell") {
    const Level first = perfectOn(GENERATE(eitherCellGrid()));
    CellEditor editor(first);
    Game& game = editor.game;
    game.drag({game.locate("S"), game.locate(Square{3, 2})});
    CHECK(editor.level().maze.start() == Square{3, 2});
    game.drag({game.locate("F"), game.locate("S")});
    CHECK(game.shows("S and F need"));
    CHECK(editor.level().maze.finish() == first.maze.finish());
    game.press("7");
    game.click(game.locate(Square{1, 1}));
    CHECK(editor.level().maze.finish() == Square{1, 1});
    game.drag({game.locate("F"), {1279, 1}});
    CHECK(editor.level().isPath(editor.level().maze.finish()));
    CHECK(editor.wallsUnlike(first).empty());
}

TEST_CASE("cell editor: the arrows lead from every cell to every other") {
    std::vector<GridShape> shapes{HexGrid{{7, 5}}, HexGrid{{1, 4}}, HexGrid{{2, 1}}};
    for (const int rings : {1, 2, 3, 4, 5, 6, 7, 8, 12, 13, 24, 25, RoundGrid::mostRings})
        shapes.emplace_back(RoundGrid{rings});
    for (const GridShape& shape : shapes) {
        EditSession session(shared(Level::of(GraphMaze(shape))));
        const std::span<const Square> cells = session.level().graph->tiling().names();
        std::multimap<Square, Square> onward;
        std::multimap<Square, Square> back;
        for (const Square cell : cells) {
            for (const Direction arrow : directions) {
                session.cursor = cell;
                session.moveCursor(arrow);
                onward.emplace(cell, session.cursor);
                back.emplace(session.cursor, cell);
            }
        }
        for (const auto& steps : {onward, back}) {
            std::vector<Square> reached{cells.front()};
            std::set<Square> known{cells.front()};
            for (std::size_t i = 0; i < reached.size(); ++i) {
                for (auto [step, end] = steps.equal_range(reached[i]); step != end; ++step) {
                    if (known.insert(step->second).second) reached.push_back(step->second);
                }
            }
            INFO(sizeText(shape));
            CHECK(reached.size() == cells.size());
        }
    }
}

TEST_CASE("cell editor: Tab and Space reach every wall of every cell") {
    const Level closed = Level::of(GraphMaze(GENERATE(eitherCellGrid())));
    CellEditor editor(closed);
    for (const Square cell : closed.graph->tiling().names()) {
        editor.session().replace(closed);
        editor.session().cursor = cell;
        std::set<WallNumber> walls;
        for (const CellSide& side : closed.graph->tiling().sidesOf(cell)) {
            if (!side.beyond) continue;
            walls.insert(side.wall);
            editor.game.press("Tab Space");
        }
        CHECK(editor.wallsUnlike(closed) == walls);
    }
}

TEST_CASE("cell editor: a maze is carved, named, played and saved by keyboard alone") {
    CellEditor editor(Level::of(GraphMaze(HexGrid{{3, 3}})));
    Game& game = editor.game;
    game.press("Shift+Right Right 2 Space Down Down Space F T");
    CHECK_FALSE((game.shows("Fog") || game.shows("Rival") || game.shows("Thread")));
    game.type("Comb");
    game.press("Enter Ctrl+S Ctrl+Shift+C");
    const Level saved = readMaze(readFile(game.scratch / "maze.txt")).level();
    CHECK(saved.details.title == "Comb");
    CHECK(analyse(saved).shortestCells == std::vector<Square>{{0, 0}, {1, 0}, {1, 1}, {1, 2}});
    CHECK(game.desktop.clipboardText == writeLevel(saved));
    game.press("P Right Down Down");
    CHECK(runOf(game).won());

    game.start({.edit = true});
    game.press("5 Ctrl+A Ctrl+C Ctrl+Shift+V");
    CHECK(editor.level() == saved);
    CHECK(editor.session().tool == Tool::wall);
    game.press("Ctrl+V");
    CHECK_FALSE(editor.session().isPasting());
}

TEST_CASE("cell editor: what needs squares is not offered, and its key says why") {
    const Level first = perfectOn(RoundGrid{4});
    CellEditor editor(first);
    for (const char* absent :
         {"Line", "Room", "Select", "Pieces", "Pin", "Mirror", "Fill the rest", "Shape", "Resize", "harder"})
        CHECK_FALSE(editor.game.shows(absent));
    for (const char* key : {"3", "4", "5", "8", "9", "M", "W", "Shift+G", "Ctrl+R", "Shift+H", "Ctrl+A",
                            "Ctrl+X", "Delete", "Z", "R"}) {
        INFO(key);
        editor.game.app->stack().notify("");
        editor.game.press(key);
        CHECK(editor.game.shows("needs squares, and this maze is round"));
    }
    editor.game.press("Ctrl+Right");
    CHECK(editor.level() == first);
    editor.game.press("Ctrl+Delete");
    CHECK(editor.level().graph == blankGraph(RoundGrid{4}, Ground::floor));
}

TEST_CASE("cell editor: Generate goes from grid to grid, a step at a time") {
    Level first{Maze::open({9, 7}), {.title = "Kept", .pieces = {{{2, 2}, Piece::ice}}}};
    first.details.challenge.fog = true;
    CellEditor editor(first);
    Game& game = editor.game;
    std::vector<Level> steps{first};
    const auto generated = [&](const char* keys) -> const Level& {
        game.press(keys);
        CHECK(game.shows("Solvable"));
        CHECK(editor.level().details.title == "Kept");
        CHECK(editor.level() != steps.back());
        return steps.emplace_back(editor.level());
    };
    game.press("8 G Left Down Down");
    game.type("seed");
    game.press("Down Right Right");
    CHECK(has(replaced(game.screen(), "\n", " "), "loses its pieces and its fog"));
    // The last generator needs squares, so it has given way to the first.
    CHECK(generated("Enter").graph ==
          generateGraph(generatorKinds().front(), {HexGrid{{9, 7}}, "seed"}).graph);
    CHECK(editor.session().tool == Tool::wall);
    CHECK(generated("G Down Down Down Right Down Left Enter").sizeText() == "7 rings");
    CHECK(generated("A").sizeText() == "7 rings");
    CHECK(isWeave(generated("G Down Down Down Right Enter").details));
    CHECK(isWeave(generated("A").details));
    CHECK_FALSE(generated("G Down Down Down Right Enter").isPuzzle());

    for (std::size_t left = steps.size(); left > 0; --left) {
        CHECK(editor.level() == steps[left - 1]);
        game.screen();
        game.press("Ctrl+Z");
    }
    for (const Level& step : steps) {
        CHECK(editor.level() == step);
        game.press("Ctrl+Y");
    }
}

TEST_CASE("cell editor: New makes a blank one, within the limits") {
    CellEditor editor({Maze::open({3, 3})});
    Game& game = editor.game;
    game.press("Ctrl+N Down Down Left Up Up Ctrl+A");
    game.type("58");
    game.press("Enter");
    CHECK(game.shows("1 to 57 rings"));
    game.press("Left Down Down Down Right Enter");
    CHECK(editor.level() == Level::of(GraphMaze(RoundGrid{56})));
    game.press("Ctrl+N Down Down Left Enter");
    CHECK(editor.level().graph == blankGraph(HexGrid{{18, 14}}, Ground::floor));
}

TEST_CASE("cell editor: in a browser it is downloaded and linked to") {
    Level level = perfectOn(GENERATE(eitherCellGrid()));
    level.details = {.title = "Gift", .scene = "garden"};
    CellEditor editor(level);
    editor.game.desktop.asBrowser.emplace();
    editor.game.click("Download");
    REQUIRE(editor.game.desktop.asBrowser->downloads.size() == 1);
    editor.game.click("Copy link");
    CHECK(editor.game.desktop.asBrowser->downloads.begin()->second == writeLevel(level));
    CHECK(editor.game.desktop.clipboardText.ends_with(writeLevel(level)));
}

TEST_CASE("Generate refuses a size that would cost a puzzle its pieces") {
    CellEditor editor({Maze::open({9, 7}), {.pieces = {{{2, 2}, Piece::ice}}}});
    editor.game.press("G Down Down Down Down Ctrl+A");
    editor.game.type("10000");
    editor.game.press("Enter");
    CHECK(editor.game.shows("For a puzzle, the limit is"));
}

TEST_CASE("cell editor: it opens from play, follows its file, and keeps a draft") {
    const Level hexagons = perfectOn(HexGrid{{6, 4}});
    CellEditor editor({Maze::open({6, 4})});
    Game& game = editor.game;
    game.scratch.write("maze.txt", writeLevel(hexagons));
    game.wait(1);
    CHECK(editor.level() == hexagons);
    CHECK(game.shows("6 × 4 hexagons"));

    game.play(writeLevel(hexagons));
    game.press("E Shift+Right");
    const Level work = editor.level();
    CHECK(editor.wallsUnlike(hexagons).size() == 1);
    game.start({.file = game.scratch / "maze.txt", .edit = true});
    game.press("Enter");
    CHECK(editor.level() == work);
    game.press("Ctrl+Z");
    CHECK(editor.level() == hexagons);
}

} // namespace clew::test
