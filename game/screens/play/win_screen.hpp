#pragma once

#include "game/model/play/records.hpp"
#include "game/screens/play/hud.hpp"
#include "game/screens/play/stage_replay.hpp"
#include "game/shell/context.hpp"
#include "game/storage/library/library.hpp"
#include "game/system/task.hpp"
#include "game/ui/widgets/scrolling_screen.hpp"
#include "game/ui/widgets/text_block.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/animation/ball.hpp"

namespace clew {

/// The stars, the player's route, the shortest if it is asked for, a replay, and the ways on.
class WinScreen : public ScrollingScreen {
public:
    /// How things stood when the run was won, and the ways back.
    struct WinSetup {
        std::optional<Finish> best; ///< Before this run.
        bool isFirst;               ///< It is the first finish that is kept for this level.
        Help help;
        bool returnsBelow; ///< Leaving goes back to the editor or the Lab.
        std::function<void(bool withGhost)> retry;
        Action leave;
    };

    WinScreen(Context& context, const Run* run, WinSetup setup);

    void update(Seconds elapsed) override;
    void draw(Canvas& canvas) override;
    bool isOverlay() const override { return true; }

private:
    struct Review {
        Trail walked;
        Trail shortest;
        std::vector<Square> wrongTurns;
    };

    void obey(Command command, const KeyDown& key) override;
    void handle(const Input& input) override;
    std::vector<ButtonSpec> buttons();
    void goOn();
    void leave();
    bool showsStages() const { return run_.playable().style().showsStages; }
    bool isAtPar() const;
    bool showsShortest() const { return asked_ && mayShowShortest(); }
    bool mayShowShortest() const;
    void toggleShortest();
    /// Of a puzzle: the shortest if that was asked for, or else the player's.
    Moves winOnShow() const { return showsShortest() ? *run_.level().shortest : run_.route(); }
    void beginStages();
    void turnStage(int step);
    void replay();
    ScoresShown scoresShown() const {
        return scoresShownIn(run_.level(), context_.profile.settings().scores);
    }
    void retry(bool withGhost);
    std::string verdict() const;
    std::string resultText() const;
    std::string summary() const;
    ButtonSpec shortestButton();
    void drawRoomy(Canvas& canvas, Rect room);
    void drawCompact(Canvas& canvas, Rect room);
    TextBlock summaryIn(Canvas& canvas, double width) const { return {canvas, summary(), type::body, width}; }
    /// The awards, the moves and the summary. Cuts them from the top of `room`.
    void drawResult(Canvas& canvas, Rect& room, double awardsHeight, const TextBlock& words) const;
    void drawReview(Canvas& canvas, const Rect& picture, const Rect& legend);
    void drawAwards(Canvas& canvas, Rect row) const;
    void drawRoutes(Canvas& canvas, const Rect& box, const Rect& legend);
    void drawDrawnPicture(Canvas& canvas, const Rect& box) const;
    void drawStages(Canvas& canvas, Rect box);
    void drawMoveLetters(Canvas& canvas, const Rect& legend) const;

    Context& context_;
    const Run& run_;
    WinSetup setup_;
    bool hasNext_ = false;           ///< In its chapter.
    std::optional<Chapter> chapter_; ///< If the level is in one that has an ending.
    Task<Review> reviewing_;
    std::optional<Review> review_;
    std::optional<StageReplay> stages_; ///< For a puzzle, in place of the review and the replay.
    std::optional<Replay> replay_;
    Ball replayBall_;
    Seconds replayClock_ = 0;
    Seconds age_ = 0;
    bool asked_ = false; ///< For the shortest way.
};

} // namespace clew
