#include "game/screens/play/pointer_steering.hpp"

#include "game/model/play/steering.hpp"

namespace clew {

PointerSteering::Result PointerSteering::handleFinger(const Input& input, const Projection& view,
                                                      const IsOnMaze& isOnMaze) {
    constexpr double leastSwipe = 22;
    if (const auto* pressed = std::get_if<PointerDown>(&input)) swipe_ = {pressed->at};
    if (!swipe_) return {};
    if (const auto* lifted = std::get_if<PointerUp>(&input)) {
        Result result = !swipe_->last && isOnMaze(lifted->at) ? press(lifted->at, 14, view) : Result{};
        letGo();
        return result;
    }
    const auto* moved = std::get_if<PointerMoved>(&input);
    if (moved == nullptr) return {};

    // A change of way without lifting must be a clear one, since a thumb moves in an arc.
    const Point gone = moved->at - swipe_->from;
    if (gone.length() < (swipe_->last ? 2 : 1) * leastSwipe) return {};
    const Direction way = towards({}, {static_cast<int>(gone.x), static_cast<int>(gone.y)});
    const bool runs = !session_.run().playable().style().movesOneAtATime;
    const bool isAnotherMove = !swipe_->last || (swipe_->last != way && runs);
    swipe_ = {moved->at, way};
    if (!isAnotherMove) return {};
    Result result{.motion = session_.go(way, runs), .isSwipe = true};
    if (!result.motion.happened) result.bump = way;
    return result;
}

PointerSteering::Result PointerSteering::handleMouse(const Input& input, const Projection& view,
                                                     const IsOnMaze& isOnMaze) {
    if (std::holds_alternative<PointerUp>(input)) dragging_ = false;
    if (const auto* moved = std::get_if<PointerMoved>(&input); moved != nullptr && dragging_) {
        const Run& run = session_.run();
        Motion motion = session_.drag(
            pulledRoute(run.maze(), run.player(), view.size.clamp(view.mazePointAt(moved->at).square())));
        if (motion.touched != Piece::none) dragging_ = false; // a slide or a portal leaves the pointer behind
        return {std::move(motion)};
    }
    const auto* pressed = std::get_if<PointerDown>(&input);
    return pressed != nullptr && isOnMaze(pressed->at) ? press(pressed->at, 8, view) : Result{};
}

PointerSteering::Result PointerSteering::press(Point at, double ballRadius, const Projection& view) {
    const Run& run = session_.run();
    const Square player = run.player();
    const Square target =
        (at - view.middleOf(player)).length() < ballRadius ? player : view.mazePointAt(at).square();
    // Once the ball is caught, a press on it takes that move back. Before then, it waits.
    if (run.caught()) return {target == player ? session_.undo() : Motion{}};
    if (run.hasMinotaur() && target == player) return {session_.go(waitMove, false)};

    std::optional<Route> line = routeWithoutChoice(run.maze(), player, target, [&](Square square) {
        return !run.lantern() || run.lantern()->sight()[square] != Sight::unseen;
    });
    // A slide may stop short of the pointer, or go past it, so only the direction has to be right.
    const bool inLine = target.column == player.column || target.row == player.row;
    if (!line && inLine && run.playable().style().movesOneAtATime && run.maze().contains(target))
        line = Route{towards(player, target)};

    Result result{session_.roll(line.value_or(Route{}))};
    if (!result.motion.happened && target != player) result.bump = towards(player, target);
    dragging_ = line && result.motion.touched == Piece::none && !run.hasMinotaur();
    return result;
}

} // namespace clew
