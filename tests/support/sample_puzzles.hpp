#pragma once

#include "tests/support/sample_mazes.hpp"

namespace clew::test {

/// Its par is 8, by RLRRRUUR.
inline constexpr const char* stallFile =
    "5 3\n0 2\n4 0\n|_...\nLL_..\nL____\n\ntitle: The stall\npieces:\n...M.\n.....\n.....\n";

/// A small lawful level, with pieces strewn at random. It may well have no win, or no piece.
inline Level anyPuzzle(Random& random) {
    const Size size{2 + random.below(6), 1 + random.below(6)};
    Level level{withRandomEnds(
        scattered(size, random.below(4) == 0 ? Style::blocks : Style::walls, random.below(30), random),
        random)};
    const std::string_view marks =
        std::array<std::string_view, 7>{
            "M", "Mo++", "M~~+11/=", "abAB/=-M", "~~~~~~1122M", "^>v<~~~", pieceMarks().substr(1)}
            .at(random.below(7U));
    for (int count = random.below(size.columns * size.rows); count >= 0; --count) {
        const Square square = anySquare(size, random);
        level.details.pieces[square] = Piece{marks[random.below(marks.size())]};
    }
    if (random.below(3) == 0) level.details.threadLinks = 1 + random.below(7);
    makeLawful(level);
    return level;
}

} // namespace clew::test
