#pragma once

#include "engine/maze/direction.hpp"
#include "game/ui/drawing/geometry.hpp"

#include <optional>
#include <string>
#include <vector>

namespace clew {

/// Repeats the movement key that was pressed last and is still down. The system's own repeat is late and
/// slow.
class HeldKeys {
public:
    void press(const std::string& position, Direction direction) {
        release(position);
        held_.push_back({position, direction});
        waited_ = 0;
        repeating_ = false;
    }

    void release(const std::string& position) {
        if (!held_.empty() && held_.back().position == position) waited_ = 0;
        std::erase_if(held_, [&](const Key& key) { return key.position == position; });
    }

    void releaseAll() { held_.clear(); }
    bool any() const { return !held_.empty(); }

    /// A move, if one is due. A run waits longer, so that the player can let go at the junction.
    std::optional<Direction> update(Seconds elapsed, bool running) {
        if (held_.empty()) return std::nullopt;
        // After a stalled frame the key's release may be next in line, so a stall does not count as holding.
        waited_ += std::min(elapsed, 0.04);
        const Seconds walkingDelay = repeating_ ? 0.08 : 0.2;
        if (waited_ < (running ? 0.35 : walkingDelay)) return std::nullopt;
        waited_ = 0;
        repeating_ = true;
        return held_.back().direction;
    }

private:
    struct Key {
        std::string position;
        Direction direction;
    };

    std::vector<Key> held_;
    Seconds waited_ = 0;
    bool repeating_ = false;
};

} // namespace clew
