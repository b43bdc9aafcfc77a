#pragma once

#include "game/model/lab/experiment.hpp"
#include "game/screens/lab/lab_layout.hpp"
#include "game/shell/maze_form.hpp"
#include "game/shell/maze_screen.hpp"

namespace clew {

/// Turns input into the controls of an Experiment, and shows it.
class LabScreen : public MazeScreen {
public:
    /// It writes `bookmark` when the user leaves, and resumes from it if it is for the same maze.
    LabScreen(Context& owner, LoadedLevel level, std::shared_ptr<std::optional<Bookmark>> bookmark);

    void handle(const Input& input) override;
    void update(Seconds elapsed) override;
    void draw(Canvas& canvas) override;
    Rect noticeBox() const override;
    void interrupt() override;
    std::string title() const override { return experiment_.level().title() + " - Lab"; }
    Scope scope() const override { return Scope::lab; }
    LoadedLevel currentLevel() override { return experiment_.level(); }

    std::span<const Pane> panes() const { return experiment_.panes(); }

    /// Reads a student's steps, and shows them on the maze that is open.
    void showSteps(const StepSource& source);

private:
    void obey(Command command, const KeyDown& key) override;
    /// Under touch, More leads to the other two.
    bool showsTabs() const override { return MazeScreen::showsTabs() && !ui.usingTouch(); }
    bool obeyPlayback(Command command, const KeyDown& key);
    void useSolver(std::size_t pane, const SolverKind& kind, bool comparing);
    void rememberSolvers();
    void runAgain();
    void returnToOwnMaze();
    /// False for any command but those about what is shown of a solver, and on which maze.
    bool obeyStudy(Command command);
    void runGenerator();
    void pick(std::size_t pane);
    void askGenerator();

    /// Both panes show the same part of the maze, so a point in the second is moved into the first.
    Point inFirstPane(Point point) const;
    void press(const PointerDown& pointer);

    void setPresenting(bool presenting);
    LabContents contents() const;
    Rect roomForPanes() const;
    std::vector<KeyHint> hints() const;
    /// Of a control in a heading or in the playback bar.
    double buttonSide() const;
    /// Every command that has no button of its own.
    void openMenu();
    void togglePseudocode();
    std::string subject() const;
    void drawChrome(Canvas& canvas);
    void drawCompactChrome(Canvas& canvas);
    void drawPresenterButtons(Canvas& canvas, Rect& heading);
    void drawActions(Canvas& canvas, Rect corner);
    void drawPane(Canvas& canvas, int index);
    void drawPaneHeading(Canvas& canvas, Rect box, const Pane& pane, Command choose, TextScale sized);

    Experiment experiment_;
    std::shared_ptr<std::optional<Bookmark>> bookmark_;
    MazeForm form_;
    LabLayout layout_;
    bool showsPseudocode_ = true;
    bool showsDistances_ = true; ///< If not, the order of visits.
    bool presenting_ = false;
    bool pointerIsInUse_ = false; ///< Since the last key. Only then does a presentation show any button.
    Square Ends::* draggedEnd_ = nullptr;
    Point dragOffset_; ///< That of the pane where the drag began.
};

} // namespace clew
