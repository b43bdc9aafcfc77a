#include "engine/analysis/analysis.hpp"
#include "engine/formats/catalogue.hpp"
#include "engine/puzzle/harder.hpp"

#include "engine/puzzle/survey.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/puzzle_oracle.hpp"
#include "tests/support/roomy_puzzle.hpp"
#include "tests/support/sample_puzzles.hpp"

#include <filesystem>

namespace clew::test {
namespace {

Standing standingOf(const Board& board, Position position) {
    Standing standing{board.squareOf(position.player), {}, {}, position.switches.has(Switch::gates) ? 1 : 0};
    if (board.hasMinotaur()) standing.minotaur = board.squareOf(position.minotaur);
    for (const Square square : board.squaresOfThread(position)) {
        if (!board.isBridge(Layout(board.size()).placeOf(square))) standing.thread.push_back(square);
    }
    for (char letter = 'a'; const Switch key : {Switch::keyA, Switch::keyB, Switch::keyC, Switch::keyD}) {
        if (position.switches.has(key)) standing.keys.insert(letter);
        ++letter;
    }
    return standing;
}

/// The events of a turn must be enough to follow it, one square at a time.
void retell(const Event& event, Standing& standing) {
    switch (event.kind) {
    case Event::Kind::rolled:
    case Event::Kind::woundIn:
        REQUIRE(gridDistance(std::exchange(standing.player, event.square), event.square) == 1);
        if (standing.thread.empty() || event.piece == Piece::bridge) break;
        if (event.kind == Event::Kind::rolled) standing.thread.push_back(event.square);
        if (event.kind == Event::Kind::woundIn) standing.thread.pop_back();
        break;
    case Event::Kind::minotaurWasFenced:
        REQUIRE(std::ranges::count(standing.thread, event.square) == 1);
        break;
    case Event::Kind::tookKey: REQUIRE(standing.keys.insert(markOf(event.piece)).second); break;
    case Event::Kind::pulledLever: standing.pulls = 1 - standing.pulls; break;
    case Event::Kind::wentThrough:
        standing.player = event.square;
        if (!standing.thread.empty()) standing.thread = {event.square};
        break;
    case Event::Kind::minotaurStepped:
        REQUIRE(gridDistance(*std::exchange(standing.minotaur, event.square), event.square) == 1);
        break;
    case Event::Kind::minotaurWasBlocked: REQUIRE(standing.minotaur == event.square); break;
    case Event::Kind::caught: REQUIRE(standing.minotaur == standing.player); break;
    case Event::Kind::won: REQUIRE(standing.player == event.square); break;
    }
}

void forManyPuzzles(int count, const std::function<void(const Level&, Random&)>& check) {
    Random random("puzzles");
    while (count > 0) {
        const Level level = anyPuzzle(random);
        if (!level.isPuzzle()) continue;
        INFO(writeLevel(level));
        check(level, random);
        --count;
    }
}

TEST_CASE("The stall is won in eight moves, by luring him into it") {
    const Level stall = readMaze(stallFile).level();
    CHECK(lettersOf(solvePuzzle({std::make_shared<Board>(stall)}).moves) == "RLRRRUUR");
    CHECK(Referee(stall, "M").par() == 6);
}

TEST_CASE("Every turn goes as a plain reading of the rules says") {
    const std::map<TurnEnding, char> endings{{TurnEnding::noMove, 'x'},
                                             {TurnEnding::goesOn, '.'},
                                             {TurnEnding::caught, 'c'},
                                             {TurnEnding::won, 'w'}};
    std::set<Event::Kind> seen;
    forManyPuzzles(1500, [&](const Level& level, Random& random) {
        const Board board(level);
        const Referee referee(level);
        Position position = board.start();
        REQUIRE(standingOf(board, position) == referee.first());
        for (int turn = 0; turn < 40; ++turn) {
            const Move move = everyMove.at(random.below(everyMove.size()));
            const Turn ours = playTurn(board, position, move);
            const Played theirs = referee.play(standingOf(board, position), lettersOf(Moves{move}).front());
            REQUIRE(endings.at(ours.ending) == theirs.ending);
            REQUIRE(standingOf(board, ours.next) == theirs.after);
            Standing retold = standingOf(board, position);
            for (const Event& event : ours.events) {
                retell(event, retold);
                seen.insert(event.kind);
            }
            REQUIRE(retold == theirs.after);
            REQUIRE(ours.events.empty() == (theirs.ending == 'x'));
            if (theirs.ending == '.') position = ours.next;
        }
    });
    CHECK(seen.size() == static_cast<std::size_t>(Event::Kind::won) + 1);
}

TEST_CASE("Both searches win wherever a win exists, and shortest in the fewest moves") {
    int winnable = 0;
    forManyPuzzles(1500, [&](const Level& level, Random&) {
        const Referee referee(level);
        const std::optional<int> par = referee.par();
        winnable += par ? 1 : 0;
        for (const char* name : {"stack", "shortest"}) {
            const SearchResult answer =
                runToEnd(*makePuzzleSolver(*findSolver(name), {std::make_shared<Board>(level)}));
            REQUIRE(answer.outcome == (par ? Outcome::found : Outcome::noPath));
            if (par) REQUIRE(referee.wins(lettersOf(answer.moves)));
            if (par && name == std::string("shortest")) REQUIRE(std::ssize(answer.moves) == *par);
        }
    });
    CHECK((winnable > 400 && winnable < 1300));
}

TEST_CASE("A thread of forty links is laid, packed and wound in whole") {
    const Level level{Maze::open({9, 9}), {.threadLinks = 40}};
    const Board board(level);
    const Referee referee(level);
    Random random("long");
    Position position = board.start();
    int longest = 0;
    for (int turn = 0; turn < 20'000; ++turn) {
        const Direction way = random.oneOf(Sides::all());
        const TurnResult ours = advance(board, position, way);
        REQUIRE(standingOf(board, ours.next) ==
                referee.play(standingOf(board, position), letterOf(way)).after);
        if (ours.ending == TurnEnding::goesOn) position = ours.next;
        REQUIRE(board.stateLayout().unpack(board.stateLayout().packAs<WidePosition>(position)) == position);
        longest = std::max(longest, position.thread.links());
    }
    CHECK(longest == 40);
}

TEST_CASE("The search visits the positions of a plain breadth-first search, in the same order") {
    forManyPuzzles(400, [](const Level& level, Random&) {
        const auto board = std::make_shared<Board>(level);
        const Referee referee(level);
        const std::unique_ptr<PuzzleSolver> solver = makePuzzleSolver(*findSolver("shortest"), {board});
        std::set<Standing> found{referee.first()};
        for (std::deque<Standing> waiting{referee.first()}; !waiting.empty() && !solver->done();
             waiting.pop_front()) {
            solver->step();
            REQUIRE(standingOf(*board, solver->currentPosition()) == waiting.front());
            for (const char letter : std::string_view("URDLW")) {
                const Played played = referee.play(waiting.front(), letter);
                if (played.ending == '.' && found.insert(played.after).second)
                    waiting.push_back(played.after);
            }
        }
        if (!solver->done()) REQUIRE(solver->heldCount() == 0);
    });
}

TEST_CASE("Each piece has one row in the table, with its own mark and its own slot in the palette") {
    CHECK(std::set(pieceMarks().begin(), pieceMarks().end()).size() == pieceMarks().size());
    for (int slot = 0; const Piece piece : palette()) CHECK(infoOf(piece).paletteSlot == slot++);
    for (const KindInfo& kind : pieceKinds()) {
        CHECK(&infoOf(kind.value) == &kind);
        for (const PieceInfo& info : kind.pieces) {
            for (const std::string_view sprite : {info.art.sprite, info.art.spriteWhenOn}) {
                INFO(sprite);
                CHECK((sprite.empty() || std::filesystem::exists(CLEW_SOURCE_FOLDER "/assets/art/" +
                                                                 std::string(sprite) + ".svg")));
            }
        }
    }
    CHECK(pieceMarksInWords() == ". * M a-d A-D / = - ~ ^ > v < 1-4 o or +");
}

TEST_CASE("A search that passes its limit gives up, and never says that there is no way") {
    const Level level{withSealedFinish(Maze::open({256, 256})),
                      {.pieces = {{{255, 0}, Piece::lever}, {{0, 255}, Piece::keyD}}}};
    const auto board = std::make_shared<Board>(level);
    for (const char* name : {"stack", "shortest"}) {
        CHECK(runToEnd(*makePuzzleSolver(*findSolver(name), {.board = board, .limit = 100'000})).outcome ==
              Outcome::gaveUp);
        const SearchResult whole = runToEnd(*makePuzzleSolver(*findSolver(name), {board}));
        CHECK(whole.outcome == Outcome::noPath);
        CHECK(whole.visited == 4 * 65'535 - 2); // nobody stands on the key without it
    }
}

TEST_CASE("Where the search for par gives up, stack's win shows that there is one") {
    const Level level = roomyPuzzle();
    CHECK(bestWin(level).par() == 22U);

    const SearchResult answer = bestWin(level, ignoreProgress, tooFewForPar);
    CHECK(answer.outcome == Outcome::found);
    CHECK(Referee(level).wins(lettersOf(answer.moves)));
    CHECK_FALSE(answer.par());

    CHECK(bestWin(level, ignoreProgress, 10).outcome == Outcome::gaveUp);
}

TEST_CASE("A survey counts the lost positions, and finds what does not matter") {
    forManyPuzzles(250, [](const Level& level, Random&) {
        const Referee referee(level);
        if (!referee.par()) return;
        const PuzzleSurvey survey = surveyPuzzle(level);

        std::set<Standing> all{referee.first()};
        for (std::vector<Standing> waiting{referee.first()}; !waiting.empty();) {
            const Standing standing = waiting.back();
            waiting.pop_back();
            for (const char letter : std::string_view("URDLW")) {
                const Played played = referee.play(standing, letter);
                if (played.ending == '.' && all.insert(played.after).second) waiting.push_back(played.after);
            }
        }
        const Exploration exploration = explore(Board(level), mostToExplore).value();
        REQUIRE(exploration.positions == std::ssize(all));
        REQUIRE(exploration.lost ==
                std::ranges::count_if(all, [&](const Standing& from) { return !referee.fewestFrom(from); }));

        for (const PieceKind kind : kindsIn(level.details))
            REQUIRE((std::ranges::count(survey.idle.kinds, kind) == 0) == matters(level, kind));
        for (const auto& [square, piece] : level.details.pieces) {
            Level without = level;
            without.details.pieces.erase(square);
            makeLawful(without);
            const bool isIdle = piece != Piece::landmark && Referee(without).par() == referee.par();
            REQUIRE((std::ranges::count(survey.idle.pieces, square) == 1) == isIdle);
        }
    });
}

TEST_CASE("Making a level harder raises its rating, and changes only what it may") {
    Random random("harder");
    const Level plain{
        generate(*findGenerator("prim"), {{9, 7}, "easy", 0, GENERATE(Style::walls, Style::blocks)})};
    Level puzzle{Maze::open({7, 6}),
                 {.pieces = {{{2, 4}, Piece::keyA}, {{6, 4}, Piece::doorA}, {{5, 5}, Piece::doorA}}}};
    for (const Level& level : {plain, puzzle}) {
        const Area part{{1, 0}, {level.maze.size().columns - 3, level.maze.size().rows}};
        const HarderLevel harder =
            madeHarder(level, {[&](Square square) { return part.contains(square); }}, random).value();
        const auto rating = [](const Level& any) {
            return any.isPuzzle() ? surveyPuzzle(any).difficulty : analyse(any.maze).difficulty;
        };
        CHECK(rating(harder.level) > rating(level));
        CHECK(readMaze(writeLevel(harder.level)).level() == harder.level);
        for (const Square square : everySquare(level.maze.size())) {
            if (part.contains(square)) continue;
            CHECK(pieceAt(harder.level.details.pieces, square) == pieceAt(level.details.pieces, square));
            CHECK(harder.level.maze.isSolid(square) == level.maze.isSolid(square));
            if (level.maze.style() == Style::walls)
                CHECK(harder.level.maze.sides(square) == level.maze.sides(square));
        }
    }
    CHECK_FALSE(madeHarder({withSealedFinish(plain.maze)}, {}, random));
}

} // namespace
} // namespace clew::test
