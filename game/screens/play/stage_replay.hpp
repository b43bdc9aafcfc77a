#pragma once

#include "game/view/animation/play_animation.hpp"
#include "game/view/camera.hpp"

namespace clew {

/// Plays a puzzle's win again. Each stage is first shown as a plan, and then acted out.
class StageReplay {
public:
    StageReplay(const std::shared_ptr<const PreparedLevel>& level, const Moves& win);

    std::size_t stageCount() const { return stages_.size(); }
    std::size_t stageNumber() const { return stage_; }
    const Stage& stage() const { return stages_[stage_]; }
    const Run& run() const { return session_.run(); }

    /// Stops at the beginning of that stage.
    void showStage(std::size_t number);
    void play();
    /// True while there is more to show.
    bool update(Seconds elapsed, bool instantly);
    void draw(Canvas& canvas, const Rect& box) const;

private:
    void step();

    std::vector<Stage> stages_;
    PlaySession session_;
    PlayAnimation animation_;
    Seconds pace_;
    std::size_t stage_ = 0;
    std::size_t played_ = 0;        ///< Of its moves.
    std::optional<Seconds> nextIn_; ///< None while it is stopped.
};

} // namespace clew
