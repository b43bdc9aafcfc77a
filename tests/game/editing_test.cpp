#include "engine/formats/catalogue.hpp"
#include "engine/generators/fill_rest.hpp"
#include "game/model/editing/reshape.hpp"
#include "game/model/editing/sketch.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_mazes.hpp"

namespace clew::test {
namespace {

Sketch sketchOf(Maze maze) {
    return Sketch(shared({std::move(maze)}));
}

void move(Sketch& sketch, Square offset) {
    sketch.rearrange(sketch.selectedPart().moved(offset));
}

void reorientation(Sketch& sketch, Reorientation how) {
    sketch.rearrange(sketch.selectedPart().reoriented(how));
}

void resize(Sketch& sketch, Size size, Square offset, Ground ground) {
    sketch.apply(
        History::Edit::between(sketch.level(), resized(sketch.level(), size, offset, ground), offset));
}

void draw(Sketch& sketch, Tool tool, const std::vector<MazePoint>& path, bool erases = false) {
    sketch.begin({tool, erases, sketch.mirror, {path.front()}, sketch.piece}, false);
    for (const MazePoint location : path) sketch.extend(location);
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

void editAtRandom(Sketch& sketch, Random& random, std::optional<SelectedPart>& clipboard) {
    const Size size = sketch.maze().size();
    const Size other{2 + random.below(12), 1 + random.below(12)};
    const auto anyPoint = [&] {
        return MazePoint{random.below(10 * size.columns + 20) / 10.0 - 1,
                         random.below(10 * size.rows + 20) / 10.0 - 1};
    };
    sketch.mirror = static_cast<Mirror>(random.below(4));
    sketch.cursor = anySquare(size, random);
    sketch.piece = Piece{pieceMarks.at(1 + random.below(pieceMarks.size() - 1))};
    switch (random.below(16)) {
    case 0: sketch.toggleWall(random.oneOf(Sides::all())); break;
    case 1: sketch.putEnd(random.coin() ? Tool::start : Tool::finish, sketch.cursor); break;
    case 2:
        resize(sketch, other, resizeOffset(size, other, anySquare({3, 3}, random)),
               static_cast<Ground>(random.below(2)));
        break;
    case 3:
        sketch.replace(random.coin()
                           ? cleared(sketch.level())
                           : withMaze(sketch.level(), generate(generatorKinds().front(),
                                                               {other, "x", 0, sketch.maze().style()})));
        break;
    case 4:
        if (!sketch.selection().empty()) clipboard = sketch.selectedPart();
        break;
    case 5:
        if (clipboard) sketch.rearrange(sketch.selectedPart().pasted(*clipboard, sketch.cursor));
        break;
    case 6: reorientation(sketch, static_cast<Reorientation>(random.below(3))); break;
    case 7: move(sketch, {random.below(5) - 2, random.below(5) - 2}); break;
    case 8: sketch.rearrange(sketch.selectedPart().erased()); break;
    case 10: {
        Level retitled = sketch.level();
        retitled.details.title = std::to_string(random.below(3));
        retitled.details.challenge.fog = random.coin();
        sketch.replace(retitled);
        break;
    }
    case 9: draw(sketch, Tool::select, {anyPoint(), anyPoint()}, random.below(4) == 0); break;
    default:
        draw(sketch, random.coin() ? Tool::piece : static_cast<Tool>(random.below(8)),
             {anyPoint(), anyPoint(), anyPoint()}, random.coin());
    }
}

} // namespace

TEST_CASE("any edits, undone, give the first maze, and redone give the last") {
    Random random("edits");
    for (int round = 0; round < 120; ++round) {
        Sketch sketch =
            sketchOf(blankMaze({9, 7}, static_cast<Style>(round % 2), static_cast<Ground>(round / 2 % 2)));
        std::vector<Level> states{sketch.level()};
        std::optional<SelectedPart> clipboard;
        for (int edit = 0; edit < 40; ++edit) {
            editAtRandom(sketch, random, clipboard);
            REQUIRE(keepsTheRules(sketch.maze()));
            REQUIRE(sketch.maze().start() != sketch.maze().finish());
            REQUIRE(readMaze(writeLevel(sketch.level())).level() == sketch.level());
            if (sketch.level() != states.back()) states.push_back(sketch.level());
        }

        for (std::size_t i = states.size() - 1; i-- > 0;) {
            sketch.undo();
            REQUIRE(sketch.level() == states[i]);
        }
        REQUIRE_FALSE(sketch.history().canUndo());
        REQUIRE_FALSE(sketch.history().modified());
        for (std::size_t i = 1; i < states.size(); ++i) {
            sketch.redo();
            REQUIRE(sketch.level() == states[i]);
        }
    }
}

TEST_CASE("a step stores what changed, even for a resize") {
    Sketch sketch = sketchOf(generate(generatorKinds().front(), {{200, 200}, "large"}));
    sketch.toggleWall(Direction::right);
    CHECK(sketch.history().tilesStored() == 4);
    resize(sketch, {201, 200}, {1, 0}, Ground::floor);
    CHECK(sketch.history().tilesStored() == 204);
}

TEST_CASE("undoing past a save and editing again never looks saved") {
    Sketch sketch = sketchOf(Maze::open({4, 4}));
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
        std::vector<MazePoint> path{{2 + shake() / 2, 3 + shake()}};
        for (int i = 1; i < 32 && round % 2 == 0; ++i)
            path.push_back({2 + i / 4.0 + shake() / 3, 3 + shake()});
        path.push_back({10 + shake() / 2, 3 + shake()});

        Sketch sketch = sketchOf(Maze::open({12, 6}));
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
    Sketch sketch = sketchOf(Maze::open({8, 4}));
    draw(sketch, Tool::wall, {{1.55, 2}, {4.45, 2}});
    CHECK(innerWalls(sketch.maze()) == 4);
}

TEST_CASE("a diagonal carve is a corridor that can be walked, in both styles") {
    for (const Style style : {Style::walls, Style::blocks}) {
        Sketch sketch = sketchOf(blankMaze({11, 9}, style, Ground::rock));
        const Maze before = sketch.maze();
        draw(sketch, Tool::carve,
             {MazePoint::middleOf(before.start()), MazePoint::middleOf(before.finish())});
        CHECK(fewestMoves(sketch.maze()) == gridDistance(before.start(), before.finish()));
    }
}

TEST_CASE("a room is walled round and clear inside, and a mirror repeats it") {
    Sketch sketch = sketchOf(Maze::open({10, 8}));
    sketch.mirror = Mirror::both;
    draw(sketch, Tool::room, {{1.5, 1.5}, {3.5, 2.5}});
    CHECK(innerWalls(sketch.maze()) == 4 * 10);
    CHECK(distancesFrom(sketch.maze(), {8, 6}).size() == 6);
}

TEST_CASE("a selection that is moved away and back, or turned right round, changes nothing inside it") {
    for (const Style style : {Style::walls, Style::blocks}) {
        Sketch sketch = sketchOf(blankMaze({14, 14}, style, Ground::floor));
        draw(sketch, Tool::wall, {{4.3, 5.3}, {6.3, 5.3}, {6.3, 6.3}});
        draw(sketch, Tool::wall, {{10.1, 2.1}, {10.1, 11.1}}); // to be passed over
        const Maze before = sketch.maze();
        sketch.select(Selection().with({{3, 4}, {5, 4}}));
        for (const int columns : {3, 1, -4}) move(sketch, {columns, 0});
        CHECK(sketch.maze() == before);
        for (const Reorientation how :
             {Reorientation::flipAcross, Reorientation::flipDown, Reorientation::clockwise}) {
            reorientation(sketch, how);
            CHECK(sketch.maze() != before);
        }
        reorientation(sketch, Reorientation::clockwise);
        CHECK(sketch.maze() == before);
    }
}

TEST_CASE("a rotation never crops: the whole maze turns, and a part that would not fit stays") {
    Sketch sketch = sketchOf(generate(generatorKinds().front(), {{9, 4}, "turn"}));
    const Maze before = sketch.maze();
    sketch.select(Selection().with({{0, 0}, {6, 2}}));
    CHECK_FALSE(sketch.selectedPart().canReorient(Reorientation::clockwise));
    sketch.select(Selection().with(everySquare(before.size())));
    reorientation(sketch, Reorientation::clockwise);
    CHECK(sketch.maze().size() == Size{4, 9});
    CHECK(fewestMoves(sketch.maze()) == fewestMoves(before));
}

TEST_CASE("the border of a block maze stays closed") {
    Sketch sketch = sketchOf(blankMaze({7, 5}, Style::blocks, Ground::floor));
    const Maze before = sketch.maze();
    draw(sketch, Tool::carve, {{0.5, 2.5}, {6.5, 2.5}});
    sketch.toggleWall(Direction::up);
    sketch.select(Selection().with(everySquare(before.size())));
    sketch.rearrange(sketch.selectedPart().erased());
    CHECK(sketch.maze() == before);
}

TEST_CASE("filling the rest keeps the drawing, reaches every room and adds no shortcut") {
    Random random("fill");
    for (int round = 0; round < 100; ++round) {
        const auto style = static_cast<Style>(round % 2);
        Sketch sketch =
            sketchOf(blankMaze({15 + random.below(10), 15 + random.below(10)}, style, Ground::rock));
        Maze drawn = sketch.maze();
        const auto within = [&] {
            return MazePoint::middleOf(anySquare({drawn.size().columns - 2, drawn.size().rows - 2}, random) +
                                       Square{1, 1});
        };
        draw(sketch, Tool::carve,
             {MazePoint::middleOf(drawn.start()), within(), within(), MazePoint::middleOf(drawn.finish())});

        drawn = sketch.maze();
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

TEST_CASE("a landmark on an end goes wherever that end goes") {
    Random random("transform");
    for (int round = 0; round < 200; ++round) {
        const Maze maze = withRandomEnds(Maze::open({3 + random.below(6), 3 + random.below(6)}), random);
        if (maze.start() == maze.finish()) continue;
        Sketch sketch(shared({maze, {.title = "Kept", .pieces = {{maze.start(), Piece::landmark}}}}));
        const Square offset = anySquare({3, 3}, random);
        resize(sketch, {12, 12}, offset, Ground::rock);
        sketch.select(Selection(random.coin() ? Area{offset, maze.size()} : everySquare({12, 12})));
        for (int edit = 0; edit < 6; ++edit) {
            if (random.coin()) reorientation(sketch, static_cast<Reorientation>(random.below(3)));
            move(sketch, anySquare({5, 5}, random) - Square{2, 2});
            REQUIRE(sketch.level().details ==
                    Details{.title = "Kept", .pieces = {{sketch.maze().start(), Piece::landmark}}});
        }
    }
}

TEST_CASE("a paste copies landmarks, and covers those beneath it") {
    Sketch sketch = sketchOf(Maze::open({8, 2}));
    sketch.piece = Piece::landmark;
    draw(sketch, Tool::piece, {{1.5, 0.5}});
    draw(sketch, Tool::piece, {{4.5, 1.5}});
    sketch.select(Selection({{0, 0}, {2, 2}}));
    sketch.rearrange(sketch.selectedPart().pasted(sketch.selectedPart(), {4, 0}));
    CHECK(sketch.level().details.pieces == Pieces{{{1, 0}, Piece::landmark}, {{5, 0}, Piece::landmark}});
}

} // namespace clew::test
