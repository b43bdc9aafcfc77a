#include "engine/puzzle/win_count.hpp"

namespace clew {
namespace {

template <class Packed>
std::optional<int> countAs(const Board& board, std::uint32_t limit, const Progress& progress) {
    const StateLayout& layout = board.stateLayout();
    FoundPositions<Packed> positions(layout, layout.packAs<Packed>(board.start()));
    std::vector<int> waysTo{1}; // for each position, the shortest lists of moves that lead to it
    int wins = 0;
    const auto add = [](int& total, int more) { total = std::min(total + more, mostWinsCounted); };

    // Each round takes the positions that are one move further from the start.
    for (PositionNumber number = 0; wins == 0 && number < positions.count();) {
        for (const PositionNumber nextRound = positions.count(); number < nextRound; ++number) {
            if (positions.count() > limit) return std::nullopt;
            if (number % Stepper::slice == Stepper::slice - 1) progress(static_cast<double>(number) / limit);
            const Position position = layout.unpack(positions[number]);
            for (const Move move : everyMove) {
                const TurnResult turn = advance(board, position, move);
                if (turn.ending == TurnEnding::won) add(wins, waysTo[number]);
                if (turn.ending != TurnEnding::goesOn) continue;
                const auto [reached, isNew] = positions.numberOf(layout.packAs<Packed>(turn.next));
                if (isNew) waysTo.push_back(0);
                if (reached >= nextRound) add(waysTo[reached], waysTo[number]);
            }
        }
    }
    return wins;
}

} // namespace

std::optional<int> countShortestWins(const Board& board, std::uint32_t limit, const Progress& progress) {
    return (board.threadLinks() > 0 ? countAs<WidePosition> : countAs<PackedPosition>)(board, limit,
                                                                                       progress);
}

} // namespace clew
