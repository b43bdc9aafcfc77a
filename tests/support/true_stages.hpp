#pragma once

#include "engine/formats/catalogue.hpp"
#include "engine/puzzle/stages.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/puzzle_oracle.hpp"

namespace clew::test {

inline bool says(const Stage& stage, std::string_view words) {
    return stage.sentence.find(words) != std::string_view::npos;
}

/// What a trap's sentence names must be all that stands between him and the ball.
inline void checkTrap(const Level& level, const Stage& stage, const Standing& after) {
    const Referee referee(level);
    REQUIRE(after.minotaur == stage.subject);
    REQUIRE(referee.play(after, 'W').after.minotaur == stage.subject);
    REQUIRE((referee.withoutFence().play(after, 'W').after.minotaur != stage.subject) ==
            says(stage, "thread"));

    std::string inTheWay;
    for (const Direction side : directions) {
        const Square there = next(stage.subject, side);
        REQUIRE(stage.barred.has(side) ==
                (gridDistance(there, after.player) < gridDistance(stage.subject, after.player)));
        if (stage.barred.has(side))
            inTheWay +=
                level.maze.isOpen(stage.subject, side) ? markOf(pieceAt(level.details.pieces, there)) : '#';
    }
    const auto isAmong = [&](const char* marks) {
        return inTheWay.find_first_of(marks) != std::string::npos;
    };
    REQUIRE((inTheWay == "#") == says(stage, "wall"));
    REQUIRE((inTheWay == "##") == says(stage, "corner"));
    REQUIRE((isAmong("ABCD") || !says(stage, "door")));
    REQUIRE((isAmong("=-") || !says(stage, "gate")));
    REQUIRE((isAmong("+") || !says(stage, "bridge")));
}

/// Plays the stages of a win by the separate reading of the rules, and holds each sentence against what
/// happened.
inline void checkStages(const Level& level, const Moves& win) {
    const Board board(level);
    const Referee referee(level);
    Played played{'.', referee.first()};
    std::string letters;
    for (const Stage& stage : stagesOf(board, board.start(), win)) {
        INFO(writeLevel(level) << letters << " then " << lettersOf(stage.moves) << ": " << stage.sentence);
        REQUIRE_FALSE(stage.moves.empty());
        Standing before;
        for (const char letter : lettersOf(stage.moves)) {
            REQUIRE(played.ending == '.');
            before = played.after;
            played = referee.play(before, letter);
        }
        letters += lettersOf(stage.moves);
        const Standing& after = played.after;
        const char mark = markOf(pieceAt(level.details.pieces, stage.subject));

        REQUIRE(board.squareOf(stage.to.player) == after.player);
        REQUIRE(stage.isAchievedIn(board, stage.to));
        REQUIRE(says(stage, "to F") == (played.ending == 'w'));

        if (says(stage, "him stuck") || says(stage, "him off")) {
            checkTrap(level, stage, after);
        } else if (says(stage, "portal")) {
            REQUIRE((after.player != stage.subject &&
                     markOf(pieceAt(level.details.pieces, after.player)) == mark));
        } else {
            REQUIRE(after.player == stage.subject);
        }
        if (says(stage, "key")) REQUIRE((after.keys.contains(mark) && !before.keys.contains(mark)));
        if (says(stage, "lever")) REQUIRE(after.pulls != before.pulls);
        if (says(stage, "peg")) REQUIRE((mark == 'o' && after.thread.back() == stage.subject));
        if (says(stage, "thread")) REQUIRE(level.details.threadLinks > 0);
    }
    REQUIRE(letters == lettersOf(win));
    REQUIRE(played.ending == 'w');
}

} // namespace clew::test
