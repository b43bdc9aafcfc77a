#include "game/screens/play/stage_replay.hpp"

#include "game/view/play_view.hpp"
#include "game/view/scenery/backdrop.hpp"

namespace clew {
namespace {

constexpr Seconds slowestPace = 0.5; // for the ball and his two steps
constexpr Seconds longestInAll = 30;
constexpr double pause = 2.5; // in moves, to read a sentence

} // namespace

StageReplay::StageReplay(const std::shared_ptr<const PreparedLevel>& level, const Moves& win)
    : stages_(level->playable->stagesOf(win)), session_(level, {}), animation_(run()),
      pace_(std::min(slowestPace, longestInAll / static_cast<double>(win.size()))) {}

void StageReplay::showStage(std::size_t number) {
    stage_ = std::min(number, stages_.size() - 1);
    played_ = 0;
    nextIn_.reset();
    RunLog log;
    for (const Stage& earlier : std::span(stages_).first(stage_)) {
        for (const Move move : earlier.moves) log.acts.push_back({move, {}});
    }
    session_ = PlaySession(run().sharedLevel(), log);
    animation_ = PlayAnimation(run());
}

void StageReplay::play() {
    showStage(0);
    nextIn_ = pause * pace_;
}

void StageReplay::step() {
    if (played_ == stage().moves.size()) {
        ++stage_;
        played_ = 0;
        *nextIn_ += pause * pace_;
        return;
    }
    animation_.show(session_.go(stage().moves[played_++], false), run());
    *nextIn_ += played_ == stage().moves.size() ? 1.5 * pace_ : pace_;
    if (run().won()) nextIn_.reset();
}

bool StageReplay::update(Seconds elapsed, bool instantly) {
    if (nextIn_) *nextIn_ -= elapsed;
    while (nextIn_ && *nextIn_ <= 0) step();
    const bool wasMoving = animation_.moving();
    animation_.update(session_, elapsed, instantly);
    return nextIn_ || wasMoving;
}

void StageReplay::draw(Canvas& canvas, const Rect& box) const {
    drawBackdropPanel(canvas, box, sceneOf(run().level()), canvas.theme().panel);
    const Canvas::Clip inside(canvas, box);
    const Projection view = Camera().frame(canvas.scale(), box.inset(8), run().maze().size(), 4);
    drawPlayView(canvas, view, session_, animation_,
                 {run().won() ? nullptr : &stage(), std::span(stage().moves).subspan(played_)});
}

} // namespace clew
