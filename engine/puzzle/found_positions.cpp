#include "engine/puzzle/found_positions.hpp"

#include <algorithm>
#include <limits>

namespace clew {

namespace {

/// Clearing 2,048 bits takes less time than finding one position.
PositionNumber countThatPaysForBits(const StateLayout& layout) {
    constexpr unsigned mostBits = 29; // a table of 64 MiB
    return layout.bits() <= mostBits ? (1U << layout.bits()) / 2048
                                     : std::numeric_limits<PositionNumber>::max();
}

} // namespace

template <class Packed>
FoundPositions<Packed>::FoundPositions(const StateLayout& layout, Packed first)
    : layout_(layout), slots_(std::size_t{1} << slotBits_), denseFrom_(countThatPaysForBits(layout)) {
    numberOf(first);
}

/// Room costs nothing until it is written to, and each copy does. Near the limit it takes only the room that
/// can be used.
template <class Packed>
void FoundPositions<Packed>::makeRoom() {
    constexpr std::size_t large = 1U << 19U;
    const std::size_t grown = std::max<std::size_t>(128, inOrder_.size() * (inOrder_.size() < large ? 8 : 2));
    inOrder_.reserve(grown > largestCount / 2 ? largestCount : grown);
}

template <class Packed>
void FoundPositions<Packed>::growTable() {
    slots_ = std::vector<std::uint32_t>(); // freed first, since it is made again from the list
    slotBits_ += slotBits_ < 18 ? 2 : 1;
    slots_.resize(std::size_t{1} << slotBits_);
    for (PositionNumber number = 0; number < count(); ++number) {
        const std::uint64_t hash = hashed(inOrder_[number]);
        std::size_t index = slotOf(hash);
        while (slots_[index] != 0) index = (index + 1) & (slots_.size() - 1);
        slots_[index] = tagOf(hash) | (number + 1);
    }
}

template <class Packed>
void FoundPositions<Packed>::becomeDense()
    requires mayBeDense
{
    slots_ = std::vector<std::uint32_t>();
    bits_ = PositionBits(layout_);
    for (const PackedPosition position : inOrder_) bits_.add(position);
}

template class FoundPositions<PackedPosition>;
template class FoundPositions<WidePosition>;

} // namespace clew
