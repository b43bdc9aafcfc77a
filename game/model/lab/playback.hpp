#pragma once

#include "engine/progress.hpp"
#include "engine/step_report.hpp"

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

namespace clew {

/// A solver's or a generator's run that can be wound to any step, forwards or back.
///
/// No algorithm runs backwards. Instead this keeps a few copies of it from along the way, and steps on from
/// the nearest. What is shown is therefore always the real algorithm, with its real container.
class Playback {
public:
    /// When a square was first painted, and in which colour.
    struct Painting {
        std::uint32_t number : 28 = 0; ///< By paintClock(). 0 is never.
        std::uint32_t second : 1 = 0;
        std::uint32_t hasParent : 1 = 0;
        std::uint32_t wayIn : 2 = 0;

        std::optional<Direction> toParent() const {
            return hasParent != 0 ? std::optional(opposite(static_cast<Direction>(wayIn))) : std::nullopt;
        }
    };

    /// Runs `stepper` to its end, to learn how long the run is. `size` is that of its maze.
    Playback(std::unique_ptr<Stepper> stepper, Size size, const Progress& progress = ignoreProgress);

    std::int64_t length() const { return length_; }
    std::int64_t position() const { return position_; }
    std::size_t mostHeld() const { return mostHeld_; }

    const Stepper& now() const { return *now_; }
    const Stepper& atEnd() const { return *end_; }
    const StepReport& report() const { return report_; }
    Painting painting(Square square) const { return paintings_[square]; }
    /// The number of the latest painting: a solver's count of visits, or a generator's of steps.
    std::int64_t paintClock() const;
    /// The same at the end of the run.
    std::int64_t lastPainting() const;

    /// Goes to a step, or as near as `budget` steps allow, so that a frame stays short.
    /// True once it is there.
    bool seek(std::int64_t step, std::int64_t budget = std::numeric_limits<std::int64_t>::max());

private:
    void keepCheckpoint(const Stepper& stepper, std::size_t most);
    void windTo(std::int64_t step, std::int64_t budget);

    std::vector<std::unique_ptr<Stepper>> checkpoints_; ///< At steps 0, `interval_`, twice that, and so on.
    std::int64_t interval_ = 256;
    std::int64_t length_ = 0;
    std::size_t mostHeld_ = 0;
    Grid<Painting> paintings_;
    std::unique_ptr<Stepper> end_;
    StepReport finalReport_;

    std::unique_ptr<Stepper> now_;
    std::int64_t position_ = 0;
    StepReport report_;
};

} // namespace clew
