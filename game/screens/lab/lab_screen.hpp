#pragma once

#include "game/model/lab/experiment.hpp"
#include "game/shell/maze_form.hpp"
#include "game/shell/maze_screen.hpp"

namespace clew {

/// Turns input into the controls of an Experiment, and shows it.
class LabScreen : public MazeScreen {
public:
    LabScreen(Context& owner, LoadedLevel level);

    void handle(const Input& input) override;
    void update(Seconds elapsed) override;
    void draw(Canvas& canvas) override;
    bool needsRoom() const override { return true; }
    void interrupt() override;
    std::string title() const override { return experiment_.level().title() + " - Lab"; }
    Scope scope() const override { return Scope::lab; }
    LoadedLevel currentLevel() override { return experiment_.level(); }

    std::span<const Pane> panes() const { return experiment_.panes(); }

private:
    void obey(Command command, const KeyDown& key) override;
    bool obeyTransport(Command command, const KeyDown& key);
    void useSolver(std::size_t pane, const SolverKind& kind, bool comparing);
    void rememberSolvers();
    void runGenerator();
    void pick(std::size_t pane);
    void askGenerator();

    /// Both panes show the same part of the maze, so a point in the second is moved into the first.
    Point inFirstPane(Point point) const;
    void press(const PointerDown& pointer);

    std::vector<KeyHint> hints() const;
    void drawActions(Canvas& canvas, Rect corner);
    void drawPaneHeading(Canvas& canvas, Rect box, const Pane& pane, Command choose);

    Experiment experiment_;
    MazeForm form_;
    Square Ends::* draggedEnd_ = nullptr;
    double secondPaneOffset_ = 0;
    double dragOffset_ = 0; ///< That of the pane where the drag began.
};

} // namespace clew
