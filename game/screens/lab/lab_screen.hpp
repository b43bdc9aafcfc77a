#pragma once

#include "game/model/lab/transport.hpp"
#include "game/screens/lab/pane.hpp"
#include "game/screens/maze_form.hpp"
#include "game/screens/maze_screen.hpp"

#include <array>

namespace clew {

/// One solver, two side by side, or a generator, on one clock.
class LabScreen : public MazeScreen {
public:
    LabScreen(App& owner, LoadedLevel level);

    void handle(const Input& input) override;
    void update(Seconds elapsed) override;
    void draw(Canvas& canvas) override;
    void interrupt() override;
    std::string title() const override { return level_.title + " - Lab"; }
    Scope scope() const override { return Scope::lab; }
    LoadedLevel currentLevel() override { return level_; }

    std::span<const Pane> panes() const {
        return std::span(panes_).first(comparing_ && !generating_ ? 2 : 1);
    }

private:
    void obey(Command command, const KeyDown& key) override;
    bool obeyTransport(Command command, const KeyDown& key);
    std::span<Pane> activePanes() { return std::span(panes_).first(panes().size()); }
    void useSolver(std::size_t pane, const SolverKind& kind, bool comparing);
    /// Plays the solvers, with stack-fill in the place of a recursion that went too deep.
    void solve();
    void runSolvers();
    void runGenerator();
    void collectRecordings();
    void pick(std::size_t pane);
    void askGenerator();
    /// Both panes show the same part of the maze, so a point in the second is moved into the first.
    Point inFirstPane(Point point) const;
    void press(const PointerDown& pointer);
    void moveEnd(Tool end, Square square);

    void drawPaneHeading(Canvas& canvas, Rect box, const Pane& pane, Command choose);
    void drawTransport(Canvas& canvas, Rect box);

    LoadedLevel level_;
    std::array<const SolverKind*, 2> solvers_;
    std::array<Pane, 2> panes_;
    Transport transport_;
    MazeForm form_;
    Recipe recipe_;
    bool comparing_ = true;
    bool generating_ = false;
    std::optional<Tool> draggedEnd_;
    double secondPaneOffset_ = 0;
    double dragOffset_ = 0; ///< That of the pane where the drag began.
};

} // namespace clew
