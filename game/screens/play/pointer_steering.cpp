#include "game/screens/play/pointer_steering.hpp"

#include "game/model/play/refusal.hpp"
#include "game/model/play/steering.hpp"

namespace clew {

namespace {

constexpr double fingerRadius = 14;
constexpr double mouseRadius = 8;
constexpr double leastSwipe = 22;

} // namespace

PointerSteering::Result PointerSteering::handleFinger(const Input& input, const Projection& view,
                                                      const IsOnMaze& isOnMaze, bool runs) {
    constexpr double gripRadius = 22;
    if (const auto* pressed = std::get_if<PointerDown>(&input)) {
        const Run& run = session_.run();
        const Square square = squareAt(pressed->at, gripRadius, view);
        // With the Minotaur about, each gesture is one move.
        dragging_ = square == run.player() && !run.hasMinotaur() && isOnMaze(pressed->at);
        touch_ = {.from = pressed->at, .holdsBall = dragging_};
        pickUp(square);
    }
    if (!touch_) return {};
    if (const auto* lifted = std::get_if<PointerUp>(&input)) {
        Result result = lift(lifted->at, view, isOnMaze, runs);
        letGo();
        return result;
    }
    const auto* moved = std::get_if<PointerMoved>(&input);
    if (moved == nullptr) return {};
    if (touch_->holdsBall) return followFinger(moved->at, view);
    if (held_ && held_->hasWound) return dragBackTo(view.mazePointAt(moved->at).square()).value_or(Result{});
    return swipeTo(moved->at, runs);
}

PointerSteering::Result PointerSteering::followFinger(Point at, const Projection& view) {
    constexpr double tremble = 8;
    if (!touch_->hasDragged && (at - touch_->from).length() < tremble) return {};
    Result result = dragTo(view.geometry.nearestSquare(view.mazePointAt(at)));
    if (result.motion.happened || result.motion.wouldBeCaught || result.bump) touch_->hasDragged = true;
    return result;
}

PointerSteering::Result PointerSteering::swipeTo(Point at, bool runs) {
    // A change of way without lifting must be a clear one, since a thumb moves in an arc.
    const Point gone = at - touch_->from;
    if (gone.length() < (touch_->last ? 2 : 1) * leastSwipe) return {};
    const MazePoint heading = MazePoint{gone.x, gone.y} * (1 / gone.length());
    const Direction way = directionNearest(heading);
    const Run& run = session_.run();
    const bool hasTurned =
        touch_->last && directionNearest(*touch_->last) != way && touch_->last->dot(heading) < 0.85;
    const bool isAnotherMove = !touch_->last || (hasTurned && !run.playable().style().movesOneAtATime);
    touch_->from = at;
    if (!touch_->last || hasTurned) touch_->last = heading;
    if (!isAnotherMove) return {};
    if (held_ && run.position().thread.isWoundInBy(way))
        return dragBackTo(next(run.player(), way)).value_or(Result{});
    return swipe(heading, runs);
}

PointerSteering::Result PointerSteering::swipe(MazePoint heading, bool runs) {
    const Run& run = session_.run();
    Result result{.motion =
                      session_.go(run.moveTowards(heading), runs && !run.playable().style().movesOneAtATime),
                  .isSwipe = true};
    if (!result.motion.happened) result.bump = directionNearest(heading);
    return result;
}

PointerSteering::Result PointerSteering::lift(Point at, const Projection& view, const IsOnMaze& isOnMaze,
                                              bool runs) {
    if (touch_->hasDragged) return {};
    // A flick of the ball that never left its square, or met a wall, is a swipe after all.
    if (touch_->holdsBall && (at - touch_->from).length() >= leastSwipe) return swipeTo(at, runs);
    return !touch_->last && isOnMaze(at) ? press(squareAt(at, fingerRadius, view)) : Result{};
}

std::optional<Moves> PointerSteering::routeToFinger(Square square) const {
    constexpr std::size_t mostMoves = 5;
    const Run& run = session_.run();
    if (!touch_ || run.playable().style().movesOneAtATime) return std::nullopt;
    return shortRoute(*run.level().content, run.player(), square, mostMoves,
                      [&](Square onTheWay) { return run.hasSeen(onTheWay); });
}

PointerSteering::Result PointerSteering::dragTo(Square square) {
    if (std::optional<Result> wound = held_ ? dragBackTo(square) : std::nullopt) return std::move(*wound);
    if (!dragging_) return {};
    const Run& run = session_.run();
    Motion motion = session_.drag(
        routeToFinger(square).value_or(pulledRoute(*run.level().content, run.player(), square)));
    if (motion.metPiece()) dragging_ = false; // a slide or a portal leaves the pointer behind
    if (motion.happened && held_) held_ = HeldBall{};
    return {std::move(motion)};
}

PointerSteering::Result PointerSteering::handleMouse(const Input& input, const Projection& view,
                                                     const IsOnMaze& isOnMaze) {
    const Run& run = session_.run();
    if (const auto* released = std::get_if<PointerUp>(&input)) {
        // With a thread, a press on the ball may be the start of a drag, so it waits only once it is let go
        // there.
        const bool waits = held_ && !held_->hasWound && run.hasMinotaur() &&
                           squareAt(released->at, mouseRadius, view) == run.player();
        letGo();
        return waits ? press(run.player()) : Result{};
    }
    if (const auto* moved = std::get_if<PointerMoved>(&input); moved != nullptr && (dragging_ || held_))
        return dragTo(view.geometry.nearestSquare(view.mazePointAt(moved->at)));
    const auto* pressed = std::get_if<PointerDown>(&input);
    if (pressed == nullptr || !isOnMaze(pressed->at)) return {};
    const Square target = squareAt(pressed->at, mouseRadius, view);
    pickUp(target);
    return held_ && run.hasMinotaur() ? Result{} : press(target);
}

Square PointerSteering::squareAt(Point at, double ballRadius, const Projection& view) const {
    const Square player = session_.run().player();
    return (at - view.middleOf(player)).length() < ballRadius ? player : view.squareAt(at);
}

void PointerSteering::pickUp(Square square) {
    const Run& run = session_.run();
    held_.reset();
    if (square == run.player() && run.level().details().threadLinks > 0 && !run.caught()) held_ = HeldBall{};
}

std::optional<PointerSteering::Result> PointerSteering::dragBackTo(Square square) {
    const Run& run = session_.run();
    const std::vector<Square> thread = run.playable().threadOf(run.position()).squares;
    const auto along = std::ranges::find(thread.rbegin(), thread.rend(), square) - thread.rbegin();
    if (along == 0 || along == std::ssize(thread) || along > gridDistance(square, run.player()))
        return std::nullopt;
    if (held_->hasStopped) return Result{};
    Result result = windIn(square, held_->hasWound);
    held_ = {.hasWound = true,
             .hasStopped = !result.motion.minotaurSteps.empty() || result.motion.wouldBeCaught ||
                           !result.motion.happened};
    return result;
}

PointerSteering::Result PointerSteering::windIn(Square square, bool goesOn) {
    Result result{session_.windInTo(square, goesOn)};
    if (result.motion.happened) return result;
    result.bump = opposite(session_.run().position().thread.last());
    result.refusal = whyBarred(session_.run(), *result.bump, result.motion.obstacle);
    return result;
}

PointerSteering::Result PointerSteering::press(Square target) {
    const Run& run = session_.run();
    const Square player = run.player();

    // Once the ball is caught, a press on it takes that move back. Before then, it waits.
    if (run.caught() && target == player) return {session_.undo()};
    if (run.caught()) return {.refusal = whyCaughtBallStays};
    if (run.hasMinotaur() && target == player) return {session_.go(waitMove, false)};
    if (target != player && std::ranges::count(run.playable().threadOf(run.position()).squares, target) > 0)
        return windIn(target, false);

    if (const std::string_view why = whyShut(run, target); !why.empty() && target != player)
        return {.refusal = why};
    std::optional<Moves> line = routeToFinger(target);
    if (!line)
        line = routeWithoutChoice(*run.level().content, player, target,
                                  [&](Square square) { return run.hasSeen(square); });
    // A slide may stop short of the pointer, or go past it, so only the direction has to be right.
    const bool inLine = target.column == player.column || target.row == player.row;
    if (!line && inLine && run.playable().style().movesOneAtATime && run.maze().contains(target))
        line = Moves{towards(player, target)};

    Result result{session_.roll(line.value_or(Moves{}))};
    if (!result.motion.happened && target != player) {
        const MazeGeometry geometry = run.level().content->geometry();
        if (geometry.tiling() != nullptr && !geometry.tiling()->contains(target)) return result;
        result.bump = directionNearest(geometry.middleOf(target) - geometry.middleOf(player));
        result.refusal = line && !line->empty() ? whyBarred(run, *line->front(), result.motion.obstacle)
                                                : whyOutOfReach(run, target);
    }
    dragging_ = line && !result.motion.metPiece() && !run.hasMinotaur();
    return result;
}

} // namespace clew
