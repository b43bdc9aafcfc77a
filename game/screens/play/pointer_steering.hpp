#pragma once

#include "game/model/play/session.hpp"
#include "game/ui/input/input.hpp"
#include "game/view/camera.hpp"

namespace clew {

/// Turns clicks, drags, taps and swipes into the moves of a session.
class PointerSteering {
public:
    struct Result {
        Motion motion = {};
        std::optional<Direction> bump = {}; ///< The way that was asked for, if the ball could not go.
        bool isSwipe = false;
        std::string_view refusal = {}; ///< Why a click or a tap went nowhere.
    };
    /// Whether a point of the window shows the maze, with nothing over it.
    using IsOnMaze = std::function<bool(Point)>;

    explicit PointerSteering(PlaySession& session) : session_(session) {}

    /// With `runs`, a swipe in a maze goes on to the next junction.
    Result handleFinger(const Input& input, const Projection& view, const IsOnMaze& isOnMaze, bool runs);
    Result handleMouse(const Input& input, const Projection& view, const IsOnMaze& isOnMaze);
    /// One move or, with `runs`, as many as a swipe makes.
    Result swipe(MazePoint heading, bool runs);
    /// While it does, the maze must not slide under the finger.
    bool fingerHoldsBall() const { return touch_ && touch_->holdsBall; }
    /// Ends any drag or swipe.
    void letGo() {
        touch_.reset();
        held_.reset();
        dragging_ = false;
    }

private:
    struct Touch {
        Point from;
        bool holdsBall = false;  ///< It is a drag, and not a swipe.
        bool hasDragged = false; ///< The ball has followed it.
        std::optional<MazePoint> last =
            {}; ///< The heading of its last swipe. None while it may yet be a tap.
    };

    /// A press that began on the ball of a level with a thread.
    struct HeldBall {
        bool hasWound = false;
        bool hasStopped =
            false; ///< The Minotaur has moved, or would catch it, so the rest of this drag winds in nothing.
    };

    /// None unless the pointer is a little way back along the thread, so that brushing past it elsewhere does
    /// nothing.
    std::optional<Result> dragBackTo(Square square);
    Result dragTo(Square square);
    Result followFinger(Point at, const Projection& view);
    Result swipeTo(Point at, bool runs);
    Result lift(Point at, const Projection& view, const IsOnMaze& isOnMaze, bool runs);
    /// A finger hides the squares that it is on, so in a maze it need only come near: the ball finds the
    /// last few moves by itself. None for a mouse, and in a puzzle.
    std::optional<Moves> routeToFinger(Square square) const;
    /// A press within `ballRadius` of the ball is on the ball, however small its square is.
    Square squareAt(Point at, double ballRadius, const Projection& view) const;
    void pickUp(Square square);
    Result press(Square target);
    Result windIn(Square square, bool goesOn);

    PlaySession& session_;
    std::optional<Touch> touch_;
    std::optional<HeldBall> held_;
    bool dragging_ = false;
};

} // namespace clew
