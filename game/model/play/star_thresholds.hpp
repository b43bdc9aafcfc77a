#pragma once

#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>

namespace clew {

using Milliseconds = std::chrono::milliseconds;

inline double secondsIn(Milliseconds time) {
    return std::chrono::duration<double>(time).count();
}

/// How a run with no hint ended, which is all that its stars depend on.
struct Finish {
    int moves = 0;
    Milliseconds clock{};

    auto operator<=>(const Finish&) const = default;
};

/// How a level's rival will do.
struct Race {
    double pace = 1;        ///< Steps a second.
    std::int64_t steps = 0; ///< Until it arrives, or stops trying.
    bool arrives = false;

    double seconds() const { return static_cast<double>(steps) / pace; }
    bool isLostAt(Milliseconds clock) const {
        return arrives && static_cast<double>(steps) <= secondsIn(clock) * pace;
    }
};

/// What a level asks for its stars, with all that its rules leave open worked out.
struct StarThresholds {
    /// Both targets of a puzzle whose par is unknown, where no finish can be called too long.
    static constexpr int anyMoves = std::numeric_limits<int>::max();

    int target = 0;     ///< The most moves that earn three stars.
    int nearTarget = 0; ///< The same for two, where there is no race.
    std::optional<Race> race;

    bool hasTarget() const { return target != anyMoves; }
    int starsFor(Finish finish) const {
        if (race && race->isLostAt(finish.clock)) return 1;
        if (finish.moves <= target) return 3;
        return race || finish.moves <= nearTarget ? 2 : 1;
    }
};

} // namespace clew
