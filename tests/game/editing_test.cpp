#include "engine/formats/catalogue.hpp"
#include "engine/generators/fill_rest.hpp"
#include "game/model/editing/reshape.hpp"
#include "game/model/editing/sketch.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_mazes.hpp"

namespace clew::test {
namespace {

void draw(Sketch& sketch, Tool tool, const std::vector<Spot>& path, bool erases = false) {
    sketch.begin({tool, erases, sketch.mirror, {path.front()}}, false);
    for (const Spot spot : path) sketch.extend(spot);
    sketch.end();
}

int innerWalls(const Maze& maze) {
    int walls = 0;
    for (const Square square : everySquare(maze.size())) {
        for (const Direction side : {Direction::right, Direction::down}) {
            if (maze.contains(next(square, side)) && !maze.isOpen(square, side)) ++walls;
        }
    }
    return walls;
}

void editAtRandom(Sketch& sketch, Random& random, std::optional<Clipping>& clipboard) {
    const Size size = sketch.maze().size();
    const Size other{2 + random.below(12), 1 + random.below(12)};
    const auto anySpot = [&] {
        return Spot{random.below(10 * size.columns + 20) / 10.0 - 1,
                    random.below(10 * size.rows + 20) / 10.0 - 1};
    };
    sketch.mirror = static_cast<Mirror>(random.below(4));
    sketch.cursor = anySquare(size, random);
    switch (random.below(14)) {
    case 0: sketch.toggleWall(random.oneOf(Sides::all())); break;
    case 1: sketch.putEnd(random.coin() ? Tool::start : Tool::finish, sketch.cursor); break;
    case 2: {
        const Square offset = resizeOffset(size, other, anySquare({3, 3}, random));
        sketch.replace(resized(sketch.maze(), other, offset, static_cast<Ground>(random.below(2))), offset);
        break;
    }
    case 3:
        sketch.replace(random.coin()
                           ? cleared(sketch.maze())
                           : generate(generatorKinds().front(), {other, "x", 0, sketch.maze().style()}));
        break;
    case 4: clipboard = sketch.copy(); break;
    case 5:
        if (clipboard) sketch.paste(*clipboard, sketch.cursor);
        break;
    case 6: sketch.turnSelection(static_cast<Turn>(random.below(3))); break;
    case 7: sketch.moveSelection({random.below(5) - 2, random.below(5) - 2}); break;
    case 8: sketch.eraseSelection(); break;
    case 9: draw(sketch, Tool::select, {anySpot(), anySpot()}, random.below(4) == 0); break;
    default:
        draw(sketch, static_cast<Tool>(random.below(7)), {anySpot(), anySpot(), anySpot()}, random.coin());
    }
}

} // namespace

TEST_CASE("any edits, undone, give the first maze, and redone give the last") {
    Random random("edits");
    for (int round = 0; round < 120; ++round) {
        Sketch sketch(blankMaze({9, 7}, static_cast<Style>(round % 2), static_cast<Ground>(round / 2 % 2)));
        std::vector<Maze> states{sketch.maze()};
        std::optional<Clipping> clipboard;
        for (int edit = 0; edit < 40; ++edit) {
            editAtRandom(sketch, random, clipboard);
            REQUIRE(keepsTheRules(sketch.maze()));
            REQUIRE(sketch.maze().start() != sketch.maze().finish());
            if (sketch.maze() != states.back()) states.push_back(sketch.maze());
        }
        REQUIRE(readMaze(writeMaze(sketch.maze())).maze == sketch.maze());
        for (std::size_t i = states.size() - 1; i-- > 0;) {
            sketch.undo();
            REQUIRE(sketch.maze() == states[i]);
        }
        REQUIRE_FALSE(sketch.history().canUndo());
        REQUIRE_FALSE(sketch.history().modified());
        for (std::size_t i = 1; i < states.size(); ++i) {
            sketch.redo();
            REQUIRE(sketch.maze() == states[i]);
        }
    }
}

TEST_CASE("a step stores what changed, even for a resize") {
    Sketch sketch(generate(generatorKinds().front(), {{200, 200}, "large"}));
    sketch.toggleWall(Direction::right);
    CHECK(sketch.history().tilesStored() == 4);
    sketch.replace(resized(sketch.maze(), {201, 200}, {1, 0}, Ground::floor), {1, 0});
    CHECK(sketch.history().tilesStored() == 204);
}

TEST_CASE("undoing past a save and editing again never looks saved") {
    Sketch sketch(Maze::open({4, 4}));
    sketch.toggleWall(Direction::right);
    sketch.markSaved();
    sketch.undo();
    CHECK(sketch.history().modified());
    sketch.toggleWall(Direction::down);
    CHECK(sketch.history().modified());
}

TEST_CASE("a fast drag leaves no holes, and a shaky one no spurs") {
    Random random("shake");
    for (int round = 0; round < 100; ++round) {
        const auto shake = [&] { return (random.below(61) - 30) / 100.0; };
        std::vector<Spot> path{{2 + shake() / 2, 3 + shake()}};
        for (int i = 1; i < 32 && round % 2 == 0; ++i)
            path.push_back({2 + i / 4.0 + shake() / 3, 3 + shake()});
        path.push_back({10 + shake() / 2, 3 + shake()});

        Sketch sketch(Maze::open({12, 6}));
        draw(sketch, Tool::wall, path);
        for (int column = 2; column < 10; ++column)
            REQUIRE_FALSE(sketch.maze().isOpen({column, 3}, Direction::up));
        REQUIRE(innerWalls(sketch.maze()) == 8);
        std::ranges::reverse(path);
        draw(sketch, Tool::wall, path, true);
        REQUIRE(innerWalls(sketch.maze()) == 0);
    }
}

TEST_CASE("a drag from the middle of one wall to the middle of another draws both") {
    Sketch sketch(Maze::open({8, 4}));
    draw(sketch, Tool::wall, {{1.55, 2}, {4.45, 2}});
    CHECK(innerWalls(sketch.maze()) == 4);
}

TEST_CASE("a diagonal carve is a corridor that can be walked, in both styles") {
    for (const Style style : {Style::walls, Style::blocks}) {
        Sketch sketch(blankMaze({11, 9}, style, Ground::rock));
        const Maze before = sketch.maze();
        draw(sketch, Tool::carve, {Spot::middleOf(before.start()), Spot::middleOf(before.finish())});
        CHECK(fewestMoves(sketch.maze()) == gridDistance(before.start(), before.finish()));
    }
}

TEST_CASE("a room is walled round and clear inside, and a mirror repeats it") {
    Sketch sketch(Maze::open({10, 8}));
    sketch.mirror = Mirror::both;
    draw(sketch, Tool::room, {{1.5, 1.5}, {3.5, 2.5}});
    CHECK(innerWalls(sketch.maze()) == 4 * 10);
    CHECK(distancesFrom(sketch.maze(), {8, 6}).size() == 6);
}

TEST_CASE("a selection that is moved away and back, or turned right round, changes nothing inside it") {
    for (const Style style : {Style::walls, Style::blocks}) {
        Sketch sketch(blankMaze({14, 14}, style, Ground::floor));
        draw(sketch, Tool::wall, {{4.3, 5.3}, {6.3, 5.3}, {6.3, 6.3}});
        draw(sketch, Tool::wall, {{10.1, 2.1}, {10.1, 11.1}}); // to be passed over
        const Maze before = sketch.maze();
        sketch.select(Selection().with({{3, 4}, {5, 4}}));
        for (const int columns : {3, 1, -4}) sketch.moveSelection({columns, 0});
        CHECK(sketch.maze() == before);
        for (const Turn turn : {Turn::flipAcross, Turn::flipDown, Turn::clockwise}) {
            sketch.turnSelection(turn);
            CHECK(sketch.maze() != before);
        }
        sketch.turnSelection(Turn::clockwise);
        CHECK(sketch.maze() == before);
    }
}

TEST_CASE("a rotation never crops: the whole maze turns, and a part that would not fit stays") {
    Sketch sketch(generate(generatorKinds().front(), {{9, 4}, "turn"}));
    const Maze before = sketch.maze();
    sketch.select(Selection().with({{0, 0}, {6, 2}}));
    CHECK_FALSE(sketch.turnSelection(Turn::clockwise));
    sketch.select(Selection().with(everySquare(before.size())));
    CHECK(sketch.turnSelection(Turn::clockwise));
    CHECK(sketch.maze().size() == Size{4, 9});
    CHECK(fewestMoves(sketch.maze()) == fewestMoves(before));
}

TEST_CASE("the border of a block maze stays closed") {
    Sketch sketch(blankMaze({7, 5}, Style::blocks, Ground::floor));
    const Maze before = sketch.maze();
    draw(sketch, Tool::carve, {{0.5, 2.5}, {6.5, 2.5}});
    sketch.toggleWall(Direction::up);
    sketch.select(Selection().with(everySquare(before.size())));
    sketch.eraseSelection();
    CHECK(sketch.maze() == before);
}

TEST_CASE("filling the rest keeps the drawing, reaches every room and adds no shortcut") {
    Random random("fill");
    for (int round = 0; round < 100; ++round) {
        const auto style = static_cast<Style>(round % 2);
        Sketch sketch(blankMaze({15 + random.below(10), 15 + random.below(10)}, style, Ground::rock));
        const Maze& drawn = sketch.maze();
        const auto within = [&] {
            return Spot::middleOf(anySquare({drawn.size().columns - 2, drawn.size().rows - 2}, random) +
                                  Square{1, 1});
        };
        draw(sketch, Tool::carve,
             {Spot::middleOf(drawn.start()), within(), within(), Spot::middleOf(drawn.finish())});

        const Maze filled = fillRest(drawn, random, [](Square) { return true; });
        REQUIRE(keepsTheRules(filled));
        REQUIRE(filled != drawn);
        const std::map<Square, int> distances = distancesFrom(filled, filled.start());
        for (const auto& [square, moves] : distancesFrom(drawn, drawn.start()))
            REQUIRE(distances.at(square) == moves);
        REQUIRE(distances.size() == pathSquares(filled).size());
    }
}

TEST_CASE("filling a selection leaves rock round it") {
    Random random("shape");
    const Selection shape = Selection().with({{0, 0}, {9, 9}}).without({{4, 0}, {5, 4}});
    const Maze filled =
        fillRest(Maze::closed({9, 9}), random, [&](Square square) { return shape.contains(square); });
    for (const Square square : everySquare(filled.size()))
        CHECK(filled.isRock(square) != shape.contains(square));
    CHECK(fewestMoves(filled));
}

} // namespace clew::test
