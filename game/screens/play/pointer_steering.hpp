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

    Result handle(const Input& input, bool byTouch, const Projection& view, const IsOnMaze& isOnMaze) {
        return byTouch ? handleFinger(input, view, isOnMaze) : handleMouse(input, view, isOnMaze);
    }
    /// Ends any drag or swipe.
    void letGo() {
        swipe_.reset();
        held_.reset();
        dragging_ = false;
    }

private:
    struct Swipe {
        Point from;
        std::optional<Direction> last = {}; ///< None while it may yet be a tap.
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
    Result handleFinger(const Input& input, const Projection& view, const IsOnMaze& isOnMaze);
    Result handleMouse(const Input& input, const Projection& view, const IsOnMaze& isOnMaze);
    /// A press within `ballRadius` of the ball is on the ball, however small its square is.
    Square squareAt(Point at, double ballRadius, const Projection& view) const;
    void pickUp(Square square);
    Result press(Square target);
    Result windIn(Square square, bool goesOn);

    PlaySession& session_;
    std::optional<Swipe> swipe_;
    std::optional<HeldBall> held_;
    bool dragging_ = false;
};

} // namespace clew
