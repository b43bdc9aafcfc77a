#include "game/model/play/wool.hpp"

namespace clew {

bool Wool::follow(Square from, Direction side) {
    if (!strand_.empty() && strand_.back().side == opposite(side)) {
        changes_.push_back({pop(), false});
        return false;
    }
    const Length length{from, side, !trail_.sides(from).has(side)};
    push(length);
    changes_.push_back({length, true});
    return length.isLowest;
}

void Wool::cut() {
    while (!strand_.empty()) changes_.push_back({pop(), false});
}

void Wool::revertTo(std::size_t changes) {
    for (; changes_.size() > changes; changes_.pop_back()) {
        if (changes_.back().wasLaid) {
            pop();
        } else {
            push(changes_.back().length);
        }
    }
}

void Wool::push(const Length& length) {
    strand_.push_back(length);
    trail_.link(length.from, length.side);
}

Wool::Length Wool::pop() {
    const Length length = strand_.back();
    strand_.pop_back();
    if (length.isLowest) trail_.unlink(length.from, length.side);
    return length;
}

} // namespace clew
