#pragma once

#include "game/model/play/records.hpp"
#include "game/screens/app.hpp"
#include "game/system/task.hpp"
#include "game/ui/widgets.hpp"
#include "game/view/ball.hpp"

namespace clew {

class PlayScreen;

/// The stars, the player's route beside the shortest, a replay, and the ways on.
class WinScreen : public Screen {
public:
    /// `before` is the level's record as it stood before this run.
    WinScreen(App& owner, PlayScreen* play, Record before);

    void update(Seconds elapsed) override;
    void draw(Canvas& canvas) override;
    bool isOverlay() const override { return true; }

private:
    struct Review {
        Trace walked;
        Trace shortest;
        std::vector<Square> wrongTurns;
    };

    void obey(Command command, const KeyDown& key) override;
    void handle(const Input& input) override;
    std::vector<ButtonSpec> buttons();
    void leave();
    void retry(bool withGhost);
    std::string verdict() const;
    std::string resultText() const;
    void drawRoutes(Canvas& canvas, Rect box);
    void drawSparks(Canvas& canvas, Point centre) const;

    PlayScreen& play_;
    const Run& run_;
    Record before_;
    std::optional<LoadedLevel> next_;
    Task<Review> reviewing_;
    std::optional<Review> review_;
    std::optional<Replay> replay_;
    Ball replayBall_;
    Seconds replayClock_ = 0;
    Seconds age_ = 0;
};

} // namespace clew
