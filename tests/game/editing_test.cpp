#include "engine/formats/catalogue.hpp"
#include "engine/generators/fill_rest.hpp"
#include "game/model/editing/edit_session.hpp"
#include "game/model/editing/reshape.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_mazes.hpp"

namespace clew::test {
namespace {

EditSession sketchOf(Maze maze) {
    return EditSession(shared({std::move(maze)}));
}

void move(EditSession& editSession, Square offset) {
    editSession.rearrange(editSession.selectedPart().moved(offset));
}

void reorient(EditSession& editSession, Reorientation how) {
    editSession.rearrange(editSession.selectedPart().reoriented(how));
}

void resize(EditSession& editSession, Size size, Square offset, Ground ground) {
    editSession.apply(History::Edit::between(editSession.level(),
                                             resized(editSession.level(), size, offset, ground), offset));
}

void draw(EditSession& editSession, Tool tool, const std::vector<MazePoint>& path, bool erases = false) {
    editSession.begin({tool, erases, editSession.mirror, {path.front()}, editSession.piece}, false);
    for (const MazePoint location : path) editSession.extend(location);
    editSession.end();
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

void editAtRandom(EditSession& editSession, Random& random, std::optional<SelectedPart>& clipboard) {
    const Size size = editSession.maze().size();
    const Size other{2 + random.below(12), 1 + random.below(12)};
    const auto anyPoint = [&] {
        return MazePoint{random.below(10 * size.columns + 20) / 10.0 - 1,
                         random.below(10 * size.rows + 20) / 10.0 - 1};
    };
    editSession.mirror = static_cast<Mirror>(random.below(4));
    editSession.cursor = anySquare(size, random);
    editSession.piece = Piece{pieceMarks().at(1 + random.below(pieceMarks().size() - 1))};
    switch (random.below(16)) {
    case 0: editSession.toggleWall(random.oneOf(Sides::all())); break;
    case 1: editSession.putEnd(random.coin() ? Tool::start : Tool::finish, editSession.cursor); break;
    case 2:
        resize(editSession, other, resizeOffset(size, other, anySquare({3, 3}, random)),
               static_cast<Ground>(random.below(2)));
        break;
    case 3:
        editSession.replace(random.coin() ? cleared(editSession.level())
                                          : withMaze(editSession.level(),
                                                     generate(generatorKinds().front(),
                                                              {other, "x", 0, editSession.maze().style()})));
        break;
    case 4:
        if (!editSession.selection().empty()) clipboard = editSession.selectedPart();
        break;
    case 5:
        if (clipboard)
            editSession.rearrange(editSession.selectedPart().pasted(*clipboard, editSession.cursor));
        break;
    case 6: reorient(editSession, static_cast<Reorientation>(random.below(3))); break;
    case 7: move(editSession, {random.below(5) - 2, random.below(5) - 2}); break;
    case 8: editSession.rearrange(editSession.selectedPart().erased()); break;
    case 10: {
        Level retitled = editSession.level();
        retitled.details.title = std::to_string(random.below(3));
        retitled.details.challenge.fog = random.coin();
        editSession.replace(retitled);
        break;
    }
    case 9: draw(editSession, Tool::select, {anyPoint(), anyPoint()}, random.below(4) == 0); break;
    default:
        draw(editSession, random.coin() ? Tool::piece : static_cast<Tool>(random.below(8)),
             {anyPoint(), anyPoint(), anyPoint()}, random.coin());
    }
}

} // namespace

TEST_CASE("any edits, undone, give the first maze, and redone give the last") {
    Random random("edits");
    for (int round = 0; round < 120; ++round) {
        EditSession editSession =
            sketchOf(blankMaze({9, 7}, static_cast<Style>(round % 2), static_cast<Ground>(round / 2 % 2)));
        std::vector<Level> states{editSession.level()};
        std::optional<SelectedPart> clipboard;
        for (int edit = 0; edit < 40; ++edit) {
            editAtRandom(editSession, random, clipboard);
            REQUIRE(keepsTheRules(editSession.maze()));
            REQUIRE(editSession.maze().start() != editSession.maze().finish());
            REQUIRE(readMaze(writeLevel(editSession.level())).level() == editSession.level());
            if (editSession.level() != states.back()) states.push_back(editSession.level());
        }

        for (std::size_t i = states.size() - 1; i-- > 0;) {
            editSession.undo();
            REQUIRE(editSession.level() == states[i]);
        }
        REQUIRE_FALSE(editSession.history().canUndo());
        REQUIRE_FALSE(editSession.history().modified());
        for (std::size_t i = 1; i < states.size(); ++i) {
            editSession.redo();
            REQUIRE(editSession.level() == states[i]);
        }
    }
}

TEST_CASE("a step stores what changed, even for a resize") {
    EditSession editSession = sketchOf(generate(generatorKinds().front(), {{200, 200}, "large"}));
    editSession.toggleWall(Direction::right);
    CHECK(editSession.history().tilesStored() == 4);
    resize(editSession, {201, 200}, {1, 0}, Ground::floor);
    CHECK(editSession.history().tilesStored() == 204);
}

TEST_CASE("undoing past a save and editing again never looks saved") {
    EditSession editSession = sketchOf(Maze::open({4, 4}));
    editSession.toggleWall(Direction::right);
    editSession.markSaved();
    editSession.undo();
    CHECK(editSession.history().modified());
    editSession.toggleWall(Direction::down);
    CHECK(editSession.history().modified());
}

TEST_CASE("a fast drag leaves no holes, and a shaky one no spurs") {
    Random random("shake");
    for (int round = 0; round < 100; ++round) {
        const auto shake = [&] { return (random.below(61) - 30) / 100.0; };
        std::vector<MazePoint> path{{2 + shake() / 2, 3 + shake()}};
        for (int i = 1; i < 32 && round % 2 == 0; ++i)
            path.push_back({2 + i / 4.0 + shake() / 3, 3 + shake()});
        path.push_back({10 + shake() / 2, 3 + shake()});

        EditSession editSession = sketchOf(Maze::open({12, 6}));
        draw(editSession, Tool::wall, path);
        for (int column = 2; column < 10; ++column)
            REQUIRE_FALSE(editSession.maze().isOpen({column, 3}, Direction::up));
        REQUIRE(innerWalls(editSession.maze()) == 8);
        std::ranges::reverse(path);
        draw(editSession, Tool::wall, path, true);
        REQUIRE(innerWalls(editSession.maze()) == 0);
    }
}

TEST_CASE("a drag from the middle of one wall to the middle of another draws both") {
    EditSession editSession = sketchOf(Maze::open({8, 4}));
    draw(editSession, Tool::wall, {{1.55, 2}, {4.45, 2}});
    CHECK(innerWalls(editSession.maze()) == 4);
}

TEST_CASE("a diagonal carve is a corridor that can be walked, in both styles") {
    for (const Style style : {Style::walls, Style::blocks}) {
        EditSession editSession = sketchOf(blankMaze({11, 9}, style, Ground::rock));
        const Maze before = editSession.maze();
        draw(editSession, Tool::carve,
             {MazePoint::middleOf(before.start()), MazePoint::middleOf(before.finish())});
        CHECK(fewestMoves(editSession.maze()) == gridDistance(before.start(), before.finish()));
    }
}

TEST_CASE("a room is walled round and clear inside, and a mirror repeats it") {
    EditSession editSession = sketchOf(Maze::open({10, 8}));
    editSession.mirror = Mirror::both;
    draw(editSession, Tool::room, {{1.5, 1.5}, {3.5, 2.5}});
    CHECK(innerWalls(editSession.maze()) == 4 * 10);
    CHECK(distancesFrom(editSession.maze(), {8, 6}).size() == 6);
}

TEST_CASE("a selection that is moved away and back, or turned right round, changes nothing inside it") {
    for (const Style style : {Style::walls, Style::blocks}) {
        EditSession editSession = sketchOf(blankMaze({14, 14}, style, Ground::floor));
        draw(editSession, Tool::wall, {{4.3, 5.3}, {6.3, 5.3}, {6.3, 6.3}});
        draw(editSession, Tool::wall, {{10.1, 2.1}, {10.1, 11.1}}); // to be passed over
        const Maze before = editSession.maze();
        editSession.select(Selection().with({{3, 4}, {5, 4}}));
        for (const int columns : {3, 1, -4}) move(editSession, {columns, 0});
        CHECK(editSession.maze() == before);
        for (const Reorientation how :
             {Reorientation::flipAcross, Reorientation::flipDown, Reorientation::clockwise}) {
            reorient(editSession, how);
            CHECK(editSession.maze() != before);
        }
        reorient(editSession, Reorientation::clockwise);
        CHECK(editSession.maze() == before);
    }
}

TEST_CASE("a rotation never crops: the whole maze turns, and a part that would not fit stays") {
    EditSession editSession = sketchOf(generate(generatorKinds().front(), {{9, 4}, "turn"}));
    const Maze before = editSession.maze();
    editSession.select(Selection().with({{0, 0}, {6, 2}}));
    CHECK_FALSE(editSession.selectedPart().canReorient(Reorientation::clockwise));
    editSession.select(Selection().with(everySquare(before.size())));
    reorient(editSession, Reorientation::clockwise);
    CHECK(editSession.maze().size() == Size{4, 9});
    CHECK(fewestMoves(editSession.maze()) == fewestMoves(before));
}

TEST_CASE("the border of a block maze stays closed") {
    EditSession editSession = sketchOf(blankMaze({7, 5}, Style::blocks, Ground::floor));
    const Maze before = editSession.maze();
    draw(editSession, Tool::carve, {{0.5, 2.5}, {6.5, 2.5}});
    editSession.toggleWall(Direction::up);
    editSession.select(Selection().with(everySquare(before.size())));
    editSession.rearrange(editSession.selectedPart().erased());
    CHECK(editSession.maze() == before);
}

TEST_CASE("filling the rest keeps the drawing, reaches every room and adds no shortcut") {
    Random random("fill");
    for (int round = 0; round < 100; ++round) {
        const auto style = static_cast<Style>(round % 2);
        EditSession editSession =
            sketchOf(blankMaze({15 + random.below(10), 15 + random.below(10)}, style, Ground::rock));
        Maze drawn = editSession.maze();
        const auto within = [&] {
            return MazePoint::middleOf(anySquare({drawn.size().columns - 2, drawn.size().rows - 2}, random) +
                                       Square{1, 1});
        };
        draw(editSession, Tool::carve,
             {MazePoint::middleOf(drawn.start()), within(), within(), MazePoint::middleOf(drawn.finish())});

        drawn = editSession.maze();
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
        EditSession editSession(
            shared({maze, {.title = "Kept", .pieces = {{maze.start(), Piece::landmark}}}}));
        const Square offset = anySquare({3, 3}, random);
        resize(editSession, {12, 12}, offset, Ground::rock);
        editSession.select(Selection(random.coin() ? Area{offset, maze.size()} : everySquare({12, 12})));
        for (int edit = 0; edit < 6; ++edit) {
            if (random.coin()) reorient(editSession, static_cast<Reorientation>(random.below(3)));
            move(editSession, anySquare({5, 5}, random) - Square{2, 2});
            REQUIRE(editSession.level().details ==
                    Details{.title = "Kept", .pieces = {{editSession.maze().start(), Piece::landmark}}});
        }
    }
}

TEST_CASE("a paste copies landmarks, and covers those beneath it") {
    EditSession editSession = sketchOf(Maze::open({8, 2}));
    editSession.piece = Piece::landmark;
    draw(editSession, Tool::piece, {{1.5, 0.5}});
    draw(editSession, Tool::piece, {{4.5, 1.5}});
    editSession.select(Selection({{0, 0}, {2, 2}}));
    editSession.rearrange(editSession.selectedPart().pasted(editSession.selectedPart(), {4, 0}));
    CHECK(editSession.level().details.pieces == Pieces{{{1, 0}, Piece::landmark}, {{5, 0}, Piece::landmark}});
}

} // namespace clew::test
