#pragma once

#include "game/model/play/records.hpp"
#include "game/shell/context.hpp"
#include "game/storage/library/library.hpp"
#include "game/system/task.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/animation/ball.hpp"

namespace clew {

/// The stars, the player's route, the shortest if it is asked for, a replay, and the ways on.
class WinScreen : public Screen {
public:
    /// How things stood when the run was won, and the ways back.
    struct WinSetup {
        std::optional<Finish> best; ///< Before this run.
        bool isFirst;               ///< It is the first finish that is kept for this level.
        bool returnsBelow;          ///< Leaving goes back to the editor or the Lab.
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
    bool showsStops() const { return run_.playable().style().showsStops; }
    bool isAtPar() const;
    bool showsShortest() const { return asked_ && mayShowShortest(); }
    bool mayShowShortest() const;
    void retry(bool withGhost);
    std::string verdict() const;
    std::string resultText() const;
    std::string summary() const;
    void drawAwards(Canvas& canvas, Rect row) const;
    void drawRoutes(Canvas& canvas, const Rect& box, Rect legend);
    void drawDrawnPicture(Canvas& canvas, const Rect& box) const;
    void drawPuzzleSolution(Canvas& canvas, const Rect& box, const Rect& legend);
    void drawPuzzleReplay(Canvas& canvas, const Rect& box) const;

    Context& context_;
    const Run& run_;
    WinSetup setup_;
    std::optional<ListedLevel> next_;
    std::optional<Chapter> chapter_; ///< If the level is in one that has an ending.
    Task<Review> reviewing_;
    std::optional<Review> review_;
    std::optional<Replay> replay_;
    Ball replayBall_;
    Seconds replayClock_ = 0;
    Seconds age_ = 0;
    bool asked_ = false; ///< For the shortest way.
};

} // namespace clew
