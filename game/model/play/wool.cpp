#include "game/model/play/wool.hpp"

namespace clew {

bool Wool::follow(Square from, Square to) {
    if (!strand_.empty() && strand_.back().from == to) {
        changes_.push_back({pop(), false});
        return false;
    }
    push(from, to);
    changes_.push_back({strand_.back(), true});
    return strand_.back().isLowest;
}

void Wool::cut() {
    while (!strand_.empty()) changes_.push_back({pop(), false});
}

void Wool::revertTo(std::size_t changes) {
    for (; changes_.size() > changes; changes_.pop_back()) {
        if (changes_.back().wasLaid) {
            pop();
        } else {
            push(changes_.back().length.from, changes_.back().length.to);
        }
    }
}

void Wool::push(Square from, Square to) {
    strand_.push_back({from, to, trail_.extend(from, to)});
}

Wool::Length Wool::pop() {
    const Length length = strand_.back();
    strand_.pop_back();
    if (length.isLowest) trail_.shorten(length.from, length.to);
    return length;
}

} // namespace clew
