#include "engine/puzzle/positions.hpp"

#include <algorithm>

namespace clew {

Positions::Positions(Position first) : slots_(std::size_t{1} << slotBits_) {
    add(first, 0);
}

/// Doubling near the limit would take room that can never be used.
void Positions::makeRoom() {
    const std::size_t doubled = std::max<std::size_t>(256, 2 * entries_.size());
    entries_.reserve(doubled > positionLimit / 2 ? positionLimit + everyMove.size() : doubled);
}

void Positions::growTable() {
    slots_ = std::vector<std::uint32_t>(); // first, since it is made again from the entries
    slots_.resize(std::size_t{1} << ++slotBits_);
    for (Number number = 0; number < count(); ++number) {
        const std::uint64_t hash = hashed(entries_[number] & positionMask);
        std::size_t index = slotOf(hash);
        while (slots_[index] != 0) index = (index + 1) & (slots_.size() - 1);
        slots_[index] = tagOf(hash) | (number + 1);
    }
}

Moves Positions::movesTo(Number number, Move last, const Board& board) const {
    Moves moves{last};
    while (number != 0) {
        const auto before = static_cast<Number>(entries_[number] >> positionBits);
        moves.push_back(*std::ranges::find_if(everyMove, [&](Move move) {
            const TurnResult turn = advance(board, (*this)[before], move);
            return turn.ending == TurnResult::Ending::goesOn && turn.next == (*this)[number];
        }));
        number = before;
    }
    std::ranges::reverse(moves);
    return moves;
}

} // namespace clew
