#include "game/screens/play/peek.hpp"

namespace clew {
namespace {

std::optional<Move> moveOnto(Square square, const Run& run) {
    if (gridDistance(square, run.player()) != 1) return std::nullopt;
    return std::optional<Move>(std::in_place, towards(run.player(), square));
}

} // namespace

bool Peek::handlePointer(const Input& input, bool byTouch, const Projection& view, const Run& run) {
    constexpr double tremble = 12;
    if (!run.hasMinotaur()) return false;
    const bool wasLooking = fingerLooks();

    if (const auto* pressed = std::get_if<PointerDown>(&input); pressed != nullptr && byTouch) {
        move_ = moveOnto(view.mazePointAt(pressed->at).square(), run);
        finger_ = move_ ? std::optional(Finger{pressed->at}) : std::nullopt;
        return false;
    }
    const auto* moved = std::get_if<PointerMoved>(&input);
    const bool fingerHasLeft =
        std::holds_alternative<PointerUp>(input) || std::holds_alternative<Pinched>(input) ||
        (moved != nullptr && finger_ && !wasLooking && (moved->at - finger_->at).length() > tremble);
    if (finger_ && fingerHasLeft) {
        finger_.reset();
        move_.reset();
        return wasLooking;
    }
    if (moved == nullptr || (byTouch && !wasLooking) || key_) return false;

    // Only coming onto a square counts, so a mouse that lies still shows nothing as the ball goes by.
    const Square square = view.mazePointAt(moved->at).square();
    if (std::exchange(hovered_, square) != square || byTouch)
        move_ = square == run.player() ? std::optional<Move>(std::in_place, waitMove) : moveOnto(square, run);
    return wasLooking;
}

bool Peek::update(Seconds elapsed) {
    if (!finger_ || fingerLooks()) return false;
    finger_->held += std::min(elapsed, 0.1); // the loop may have slept for long before the touch
    return true;
}

void Peek::holdKey(std::string position) {
    key_ = std::move(position);
    lookAt(waitMove);
}

void Peek::releaseKey(const std::string& position) {
    if (key_ == position) *this = {};
}

std::optional<Turn> Peek::reply(const Run& run) const {
    if (!move_ || !run.hasMinotaur() || run.caught() || run.won() || (finger_ && !fingerLooks()))
        return std::nullopt;
    Turn turn = run.playable().play(run.position(), *move_);
    const auto isHidden = [&](const Event& event) { return event.movesBall() && !run.hasSeen(event.square); };
    if (turn.ending == TurnEnding::noMove || std::ranges::any_of(turn.events, isHidden)) return std::nullopt;
    return turn;
}

} // namespace clew
