#include "engine/puzzle/bypass.hpp"

#include <set>

namespace clew {

std::vector<Square> piecesToVisit(const Pieces& pieces) {
    std::vector<Square> squares;
    for (const auto& [square, piece] : pieces) {
        if (infoOf(piece).setsSwitch() || infoOf(piece).behaviour == Behaviour::teleports)
            squares.push_back(square);
    }
    std::ranges::sort(squares, {}, [](Square square) { return std::pair(square.row, square.column); });

    std::vector<Square> firsts;
    std::set<Piece> seen;
    for (const Square square : squares) {
        const Piece piece = pieces.at(square);
        if (infoOf(piece).setsSwitch() || seen.insert(piece).second) firsts.push_back(square);
    }
    return firsts;
}

Bypasses findBypasses(const Level& level, std::uint32_t limit, const Progress& progress) {
    const std::vector<Square> squares = piecesToVisit(level.details.pieces);
    Bypasses bypasses;
    if (squares.empty()) return bypasses;

    const Board board(level);
    std::int64_t left = limit;
    double searches = 0;
    for (const Square square : squares) {
        if (left <= 0) {
            bypasses.complete = false;
            break;
        }
        const auto report = [&](double share) {
            progress((searches + share) / static_cast<double>(squares.size()));
        };
        report(0);
        SearchResult answer = solvePuzzle({.board = std::make_shared<const Board>(board.withPitAt(square)),
                                           .limit = static_cast<std::uint32_t>(left)},
                                          report);
        ++searches;
        bypasses.visited += answer.visited;
        left -= answer.visited + board.size().squares() / 16; // copying the board is work too
        if (answer.outcome == Outcome::gaveUp) bypasses.complete = false;
        if (answer.outcome == Outcome::found) bypasses.found.push_back({square, std::move(answer.moves)});
    }
    return bypasses;
}

} // namespace clew
