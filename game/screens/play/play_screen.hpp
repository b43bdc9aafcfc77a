#pragma once

#include "game/model/play/session.hpp"
#include "game/screens/play/held_keys.hpp"
#include "game/screens/play/hud.hpp"
#include "game/screens/play/key_hints.hpp"
#include "game/screens/play/narrator.hpp"
#include "game/screens/play/peek.hpp"
#include "game/screens/play/pointer_steering.hpp"
#include "game/shell/maze_screen.hpp"
#include "game/view/animation/play_animation.hpp"

namespace clew {

/// Turns input into the moves of a PlaySession, shows it, and keeps its run and its record.
class PlayScreen : public MazeScreen {
public:
    /// What Esc does: straight from the editor or the Lab, it goes back there.
    enum class WayOut : std::uint8_t { pauseMenu, screenBelow };

    /// If the level has an unfinished run, it goes on from there. Test play may begin after the moves of an
    /// `opening`.
    PlayScreen(Context& owner, const std::shared_ptr<const PreparedLevel>& level, WayOut wayOut,
               const Moves& opening = {});

    void handle(const Input& input) override;
    void update(Seconds elapsed) override;
    void draw(Canvas& canvas) override;
    void interrupt() override;
    std::string title() const override;
    Rect noticeBox() const override;
    Scope scope() const override { return Scope::play; }
    LoadedLevel currentLevel() override { return session_.level(); }

    std::map<Command, std::string_view> otherMeanings() const override;

    const Run& run() const { return session_.run(); }
    const PlaySession& session() const { return session_; }
    const PlayAnimation& animation() const { return animation_; }
    const Hint& hint() const { return session_.hint(); }

private:
    void obey(Command command, const KeyDown& key) override;
    bool showsTabs() const override { return !isInCampaign_ && MazeScreen::showsTabs(); }
    int mostButtons() const override { return mostButtonsOfPlay(hasGhost()); }

    void go(Direction direction, bool runs, bool mayBump);
    /// Whether a point shows the maze, and not the minimap over it.
    bool isOnMaze(Point at) const;

    void show(const Motion& motion);
    void show(const PointerSteering::Result& steered);
    void explainBump(Direction way, Obstacle obstacle);
    void toggleRunning();

    void win();
    /// Whether it has never been finished, and a finish will be kept.
    bool isUnfinished() const;
    void leave();
    void restart(bool withGhost);
    void switchAttempt();
    void showAnotherRun();
    void showHint(HintReach reach);
    /// The editor and the Lab show the solution.
    void lookAtSolution(Command tab);
    bool hasGhost() const {
        return context.profile.records().bestRun(session_.level().fingerprint) != nullptr;
    }
    void toggleGhost();
    void pause();
    void keepRun();

    void advanceClock(Seconds elapsed);
    void updateAnimation(Seconds elapsed);
    void updateCamera(Seconds elapsed);
    ScoresShown scoresShown() const {
        return scoresShownIn(session_.level(), context.profile.settings().scores);
    }
    bool running() const { return shifted_ != context.profile.settings().runsByDefault; }
    /// The advice line, and below it the maze.
    std::pair<Rect, Rect> divide(Rect body) const;
    std::vector<KeyHint> hints() const;
    /// These have no box, so only a screen reader meets them. On a phone it takes the swipes for itself.
    void addSpokenControls();

    PlaySession session_;
    WayOut wayOut_;
    Date openedOn_;
    bool isInCampaign_;
    PlayAnimation animation_;
    PointerSteering pointer_{session_};
    HeldKeys held_;
    Peek peek_;
    Narrator narrator_;
    bool shifted_ = false;

    bool following_ = true; ///< The camera follows the ball, until the player pans.
    /// How far the ball may stray from the middle, from 0 as usual to 1 while a finger holds it.
    double cameraSlack_ = 0;
};

} // namespace clew
