#include "engine/formats/catalogue.hpp"
#include "game/model/play/board_description.hpp"
#include "game/model/play/narration.hpp"
#include "tests/game/campaign.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/puzzle_oracle.hpp"
#include "tests/support/sample_puzzles.hpp"

#include <fmt/ranges.h>
#include <sstream>

namespace clew::test {
namespace {

/// All that has been said since the last call.
std::string heardFrom(const Game& game) {
    return fmt::format("{}", fmt::join(game.app->stack().takeSpoken(), " | "));
}

std::string heardAfter(const Game& game, std::string_view keys) {
    heardFrom(game);
    game.press(keys);
    return heardFrom(game);
}

/// The words from after `opening` to the next of `ends`. Empty if `opening` is not there.
std::istringstream wordsAfter(const std::string& text, std::string_view opening, const char* ends = ".") {
    const std::size_t found = text.find(opening);
    if (found == std::string::npos) return std::istringstream();
    const std::size_t first = found + opening.size();
    return std::istringstream(text.substr(first, text.find_first_of(ends, first) - first));
}

/// "right 2, down" as "RRD".
std::string lettersHeard(std::istringstream words) {
    std::string letters;
    for (std::string word; words >> word && word != "and";) {
        if (std::isdigit(word.front()) != 0) {
            letters.append(std::stoul(word) - 1, letters.back());
        } else {
            letters += static_cast<char>(std::toupper(word.front()));
        }
    }
    return letters;
}

/// "s 2, 4 to 6 and 9" as those numbers, less one.
std::set<int> columnsHeard(std::istringstream words) {
    std::set<int> columns;
    std::string before;
    for (std::string word; words >> word; before = word) {
        if (std::isdigit(word.front()) == 0) continue;
        const int last = std::stoi(word) - 1;
        for (int column = before == "to" ? *columns.rbegin() : last; column <= last; ++column)
            columns.insert(column);
    }
    return columns;
}

/// What a listener would draw from the rows of a description.
Maze mazeHeard(const std::string& description, Size size) {
    Maze maze = Maze::open(size);
    for (int row = 0; row < size.rows; ++row) {
        const std::string line = wordsAfter(description, fmt::format("Row {}: ", row + 1)).str();
        for (const int column : columnsHeard(wordsAfter(line, "wall right of column", ";")))
            maze.setOpen({column, row}, Direction::right, false);
        for (const int column : columnsHeard(wordsAfter(line, "wall below column", ";")))
            maze.setOpen({column, row}, Direction::down, false);
        for (const int column : columnsHeard(wordsAfter(line, "rock at column", ";"))) {
            for (const Direction side : directions) maze.setOpen({column, row}, side, false);
        }
    }
    return maze;
}

std::string placeByEar(Square square) {
    return fmt::format("ow {}, column {}", square.row + 1, square.column + 1);
}

void requireHeardAsRefereeSees(const std::string& said, const Level& level, const Played& played) {
    const Standing& now = played.after;
    REQUIRE(has(said, "caught you at r" + placeByEar(now.player) + '.') == (played.ending == 'c'));
    REQUIRE(has(said, "reached the finish") == (played.ending == 'w'));
    if (played.ending != '.') return;
    const std::string ways = wordsAfter(said, 'R' + placeByEar(now.player) + ", ").str();
    REQUIRE_FALSE(ways.empty());
    for (const auto& [letter, word] : {std::pair{'U', "up"}, {'R', "right"}, {'D', "down"}, {'L', "left"}})
        REQUIRE(has(ways, word) == (Referee(level).play(now, letter).ending != 'x'));
    if (now.minotaur) REQUIRE(wordsAfter(said, "Minotaur ").str().ends_with(placeByEar(*now.minotaur)));
    if (!now.thread.empty())
        REQUIRE(has(said, fmt::format(". {} link", level.details.threadLinks + 1 - std::ssize(now.thread))));
}

} // namespace

TEST_CASE("each turn is said as a separate reading of the rules has it") {
    Random random("by ear");
    int keysTaken = 0;
    for (int round = 0; round < 400; ++round) {
        const Level level = anyPuzzle(random);
        const Referee referee(level);
        PlaySession session(prepared({shared(level)}), {});
        Played played{'.', referee.first()};
        for (int turn = 0; turn < 15 && played.ending == '.' && !session.run().won(); ++turn) {
            const Move move = everyMove.at(random.below(everyMove.size()));
            const Motion motion = session.go(move, false);
            if (!motion.happened) continue;
            const Standing before = played.after;
            played = referee.play(before, lettersOf(Moves{move}).front());
            const std::string said = spokenTurn(motion, session.run());
            INFO(writeLevel(level) << said);
            requireHeardAsRefereeSees(said, level, played);
            REQUIRE(has(said, "Took the") == (played.after.keys != before.keys));
            REQUIRE(has(said, "Pulled the lever") == (played.after.pulls != before.pulls));
            REQUIRE(said.size() < 180);
            keysTaken += int{has(said, "Took the")};
        }
    }
    CHECK(keysTaken > 10);
}

TEST_CASE("the opening, a bump, a wait, being caught, undo, redo and restart are said") {
    Game game;
    game.play(stallFile);
    CHECK(heardFrom(game) ==
          "The stall. 3 rows by 5 columns. Reach the finish at row 1, column 5. Row 3, column 1, open right. "
          "Minotaur at row 1, column 4. B describes the board. | "
          "He takes two steps to your one: sideways first, and never away from you");
    CHECK(heardAfter(game, "Left") == "A wall is in the way.");
    CHECK(heardAfter(game, "Backspace") == "There is nothing to undo.");
    CHECK(heardAfter(game, "Space").starts_with("Waited. Row 3, column 1, open right. Minotaur"));
    game.press("Backspace Right Right");
    CHECK(heardAfter(game, "Right") ==
          "The Minotaur caught you at row 3, column 4. | Caught! Backspace takes that move back");
    CHECK(heardAfter(game, "Left") == "You are caught. Undo that move first.");
    const std::string undone = heardAfter(game, "Backspace");
    CHECK(undone.starts_with("Taken back. Row 3, column 3"));
    CHECK_FALSE(has(undone, "two steps to your one"));
    CHECK(heardAfter(game, "Y").starts_with("Redone. | The Minotaur caught you"));
    CHECK(heardAfter(game, "R").starts_with("Restarted. Backspace takes that back | Row 3, column 1"));
}

TEST_CASE("what a piece does is said, and the description follows the board as it changes") {
    Game game;
    game.play(writeMaze(Maze::open({9, 2})) + "\nthread: 9\npieces:\n.aA~~/1.b\n=o.B...1.\n");
    CHECK(has(
        heardAfter(game, "B"),
        "Ice: row 1, columns 4 and 5. Lever: row 1, column 6. Peg: row 2, column 2. "
        "Portal 1: row 1, column 7; row 2, column 8. Round key: row 1, column 2. Shut gate: row 2, column 1. "
        "Shut round door: row 1, column 3."));
    CHECK(heardAfter(game, "Down") == "That gate is shut. A lever opens it.");
    CHECK(heardAfter(game, "Right") ==
          "Took the round key. Row 1, column 2, open right, down and left. 8 links and 1 peg left.");
    CHECK(heardAfter(game, "Right").starts_with("On the open round door. Row 1, column 3"));
    CHECK(heardAfter(game, "Right").starts_with("Slid 3 squares. Pulled the lever, and the gates changed."));
    const std::string board = heardAfter(game, "B");
    CHECK(has(board, "You hold the round key. The thread starts at row 1, column 1, and goes right 5."));
    CHECK(has(board, "Open gate: row 2, column 1."));
    CHECK_FALSE(has(board, "Round key:"));
    CHECK(heardAfter(game, "Right")
              .starts_with("Went through portal 1, which cut the thread. Row 2, column 8"));
}

TEST_CASE("a small board can be drawn from its description") {
    Random random("drawn by ear");
    for (int round = 0; round < 200; ++round) {
        const Size size{2 + random.below(15), 2 + random.below(15)};
        const Maze maze =
            scattered(size, round % 2 == 0 ? Style::walls : Style::blocks, random.below(70), random);
        const Maze heard = mazeHeard(spokenBoard(Run(prepared({shared(Level{maze})}))), size);
        const auto agrees = [&](Square square) { return heard.sides(square) == maze.sides(square); };
        for (const Square square : everySquare(size)) REQUIRE(agrees(square));
    }
}

TEST_CASE("in fog the description does not depend on what has not been seen") {
    Level level{Maze::open({5, 5}), {.challenge = {.fog = true}}};
    const auto described = [&] { return spokenBoard(Run(prepared({shared(level)}))); };
    const std::string bare = described();
    CHECK(has(bare, "Row 3: unseen at columns 3 to 5."));
    level.maze.setOpen({3, 3}, Direction::right, false);
    level.details.pieces[{3, 2}] = Piece::keyA;
    CHECK(described() == bare);
    level.details.pieces[{2, 4}] = Piece::landmark;
    CHECK(has(described(), "Landmark: row 5, column 3."));
}

TEST_CASE("a huge maze is told in few words") {
    Level level{Maze::open({1000, 1000})};
    for (int row = 10; row < 1000; ++row) level.details.pieces[{5, row}] = Piece::landmark;
    Game game;
    game.play(writeLevel(level));
    const std::string board = heardAfter(game, "B");
    CHECK(has(board, "And 974 more pieces. The walls from row 1, column 1 to row 4, column 4."));
    CHECK(board.size() < 1000);
    CHECK(has(heardAfter(game, "H"), " 200, and more."));
}

TEST_CASE("a level is won at par from only the spoken hint") {
    for (const Chapter& chapter : campaign()) {
        Game game;
        game.start({.file = chapter.levels.front().source.file});
        INFO(chapter.title);
        for (std::string said = heardAfter(game, "H"); !runOf(game).won();) {
            const std::string moves = lettersHeard(wordsAfter(said, "Hint: "));
            REQUIRE_FALSE(moves.empty());
            for (std::size_t i = 0; i < moves.size(); ++i) {
                game.walk(moves.substr(i, 1));
                said = heardFrom(game);
                if (i + 1 < moves.size()) REQUIRE_FALSE(has(said, "Hint: "));
            }
        }
        CHECK(runOf(game).moves() == std::ssize(*runOf(game).level().shortest));
    }
}

TEST_CASE("a nudge says only its own rung, and a hint is said afresh after a wrong turn") {
    Game game;
    game.play(stallFile);
    CHECK(heardAfter(game, "Shift+H").starts_with("This can still be won. Shift H again"));
    const std::string goal = heardAfter(game, "Shift+H");
    CHECK((has(goal, ", at row ") && !has(goal, "Hint: ")));
    CHECK(heardAfter(game, "Shift+H").ends_with("Hint: right."));

    game.play(writeMaze(Maze::open({6, 1})));
    game.walk("RR");
    CHECK(heardAfter(game, "H") == "Hint: right 3.");
    CHECK(heardAfter(game, "Left").ends_with("Hint: right 4."));
    CHECK(heardAfter(game, "H") == "The hint is off.");
}

TEST_CASE("a rival's place is said with each turn, and its countdown is not") {
    Game game;
    game.play(writeMaze(Maze::open({9, 9})) + "\nrival: shortest 10\n");
    CHECK(has(heardFrom(game), "before Olive does"));
    CHECK(has(heardAfter(game, "Right"), "Olive at row 1, column 1."));
    game.wait(3);
    CHECK(heardFrom(game).empty());
    game.wait(20);
    CHECK(heardFrom(game).starts_with("Olive got there first"));
}

TEST_CASE("a screen reader's own controls move, wait and describe") {
    Game game;
    game.play(stallFile);
    const auto press = [&](std::string_view name) {
        game.screen();
        for (const Control& control : game.app->stack().top().controls.all()) {
            if (control.name == name && control.box.empty()) control.press();
        }
        game.wait(1);
    };
    press("Stay a turn");
    press("Move right");
    press("Move left");
    CHECK(lettersOf(runOf(game).route()) == "WRL");
    heardFrom(game);
    press("Describe the board");
    CHECK(has(heardFrom(game), "Row 1: wall"));
}

} // namespace clew::test
