#include "game/view/animation/play_animation.hpp"

namespace clew {

PlayAnimation::PlayAnimation(const Run& run)
    : ball_(run.player(), run.level().content->geometry()),
      ghost_(run.maze().start(), run.level().content->geometry()), rival_(run.maze().start()), thread_(run),
      latestThread_(thread_.squares()), litBraziers_(run.landmarksReached()) {
    place(run);
}

void PlayAnimation::place(const Run& run) {
    position_ = run.position();
    lockChange_ = {};
    if (run.hasMinotaur()) minotaur_ = MinotaurFigure(run.minotaur());
}

void PlayAnimation::show(const Motion& motion, const Run& run) {
    for (const Motion::Hop& hop : motion.hops) ball_.rollTo(hop);
    ThreadView thread = run.playable().threadOf(run.position());
    const bool isFreed = freesMinotaur(motion, thread.squares);
    minotaur_.takeTurn(motion.minotaurSteps, motion.minotaurWasBlocked, motion.minotaurPawsAt);
    if (isFreed) minotaur_.notice();
    latestThread_ = std::move(thread.squares);
    const bool runsOut = thread.links > 0 && thread.linksLeft == 0 && !motion.hops.empty() && !run.won();
    endOfRoll_ = motion.tookBack ? Obstacle::none : runsOut ? Obstacle::noLinksLeft : motion.obstacle;
    if (!motion.tookBack) return;

    place(run);
    if (!latestThread_.empty() && std::ranges::any_of(motion.hops, &Motion::Hop::jumps)) {
        // No thread leads back over a whole turn, so both are put in place.
        ball_ = Ball(run.player());
        thread_.settle(run, run.position());
    }
}

/// Whether the thread has gone from where it held him, or from where he now steps.
bool PlayAnimation::freesMinotaur(const Motion& motion, const std::vector<Square>& thread) const {
    const auto isCleared = [&](Square square) {
        return std::ranges::count(latestThread_, square) > 0 && std::ranges::count(thread, square) == 0;
    };
    return (minotaur_.fence() && isCleared(*minotaur_.fence())) ||
           (!motion.minotaurSteps.empty() && isCleared(motion.minotaurSteps.front()));
}

void PlayAnimation::bump(Direction wall, Obstacle obstacle) {
    ball_.bump(wall);
    shakeThread(wall, obstacle);
}

void PlayAnimation::shakeThread(Direction heading, Obstacle obstacle) {
    if (latestThread_.empty()) return;
    const Square ahead = next(latestThread_.back(), heading);
    if (obstacle == Obstacle::thread) thread_.pluck(ahead);
    if (obstacle == Obstacle::noLinksLeft) thread_.tug();
    if (obstacle == Obstacle::pegsLeft) particles_.add(bursts::dust, MazePoint::middleOf(ahead));
}

void PlayAnimation::followWithThread(const Motion::Hop& hop, const Run& run) {
    if (thread_.squares().empty()) return;
    if (hop.jumps) {
        for (const Square square : thread_.squares())
            particles_.add(bursts::fibres, MazePoint::middleOf(square));
        particles_.add(bursts::snip, MazePoint::middleOf(thread_.squares().back()));
    }
    const std::size_t before = thread_.squares().size();
    thread_.follow(hop);
    if (thread_.squares().size() > before && pieceAt(run.level().details().pieces, hop.to) == Piece::peg)
        particles_.add(bursts::glitter, MazePoint::middleOf(hop.to));
    if (hop.leaves) thread_.settle(run, *hop.leaves);
}

void PlayAnimation::updateBall(const Run& run, Seconds elapsed, bool instantly) {
    const bool wasShut = thread_.pegsLeft() > 0;
    const std::vector<Motion::Hop> hops = ball_.update(elapsed, instantly);
    for (const Motion::Hop& hop : hops) {
        arrive(hop, run);
        followWithThread(hop, run);
    }
    if (!hops.empty() && !ball_.rolling()) {
        thread_.settle(run, run.position());
        shakeThread(ball_.heading(), std::exchange(endOfRoll_, Obstacle::none));
    }
    if (wasShut && thread_.pegsLeft() == 0)
        particles_.add(bursts::sparks, MazePoint::middleOf(run.maze().finish()));
}

void PlayAnimation::arrive(const Motion::Hop& hop, const Run& run) {
    const MazePoint location = MazePoint::middleOf(hop.to);
    const Piece piece = pieceAt(run.level().details().pieces, hop.to);
    if (piece == Piece::ice) particles_.add(bursts::spray, {location.x, location.y + 0.2});
    if (kindOf(piece) == PieceKind::portals) particles_.add(bursts::warp, location);
    if (piece == Piece::landmark && run.lantern() && litBraziers_.insert(hop.to).second)
        particles_.add(bursts::sparks, location);

    // An undo can overtake the ball, so once it has stopped the run has the last word.
    const Position now = ball_.moving() ? hop.leaves.value_or(position_) : run.position();
    if (infoOf(piece).behaviour == Behaviour::turnsOn && now.switches != position_.switches &&
        now.switches.has(infoOf(piece).whichSwitch))
        particles_.add(bursts::glitter, location);
    if (now.switches != position_.switches) lockChange_ = {position_.switches, 0};
    position_ = now;
}

std::optional<Sound> PlayAnimation::updateMinotaur(const Run& run, Seconds elapsed, bool instantly) {
    const MinotaurFigure::Gesture gesture = minotaur_.update(elapsed, instantly, ball_.moving());
    if (gesture == MinotaurFigure::Gesture::none) return std::nullopt;
    const MazePoint location = minotaur_.location();
    if (gesture == MinotaurFigure::Gesture::stamp) {
        particles_.add(bursts::dust, {location.x, location.y + 0.32});
        hasSnorted_ = false;
        return run.caught() && !minotaur_.walking() ? Sound::caught : Sound::stamp;
    }
    if (const std::optional<Square> fence = minotaur_.fence()) thread_.pluck(*fence);
    for (const double side : {-1.0, 1.0}) {
        Burst breath = bursts::steam;
        breath.drift = {0.62 * side, 0.3};
        particles_.add(breath, {location.x + 0.12 * side, location.y + 0.14});
    }
    return std::exchange(hasSnorted_, true) ? std::nullopt : std::optional(Sound::snort);
}

std::optional<Sound> PlayAnimation::update(const PlaySession& session, Seconds elapsed, bool instantly) {
    const Run& run = session.run();
    const auto progressOver = [&](Seconds time) { return instantly ? 1 : elapsed / time; };
    if (session.ghost()) ghost_.chase(session.ghost()->run().player());
    if (run.rival()) rival_.chase(run.rival()->position());
    ghost_.update(elapsed, instantly);
    rival_.update(elapsed, instantly);
    updateBall(run, elapsed, instantly);
    const std::optional<Sound> sound = updateMinotaur(run, elapsed, instantly);

    if (run.won() && !ball_.moving() && !cheer_) {
        cheer_ = 0;
        particles_.add(bursts::confetti, ball_.location());
    }
    if (cheer_) cheer_ = std::min(1.0, *cheer_ + progressOver(0.75));
    lockChange_.share = std::min(1.0, lockChange_.share + progressOver(0.28));
    const bool showsGold = cheer_ || session.hint().trail() != nullptr || !session.hint().steps().empty();
    dimming_ = std::clamp(dimming_ + (showsGold ? 1 : -1) * progressOver(0.16), 0.0, 1.0);
    isDimming_ = dimming_ != (showsGold ? 1 : 0);
    thread_.update(elapsed, instantly);
    particles_.update(elapsed, instantly);
    return sound;
}

bool PlayAnimation::moving() const {
    return ball_.moving() || ghost_.moving() || rival_.moving() || minotaur_.moving() || thread_.moving() ||
           particles_.moving() || lockChange_.share < 1 || isDimming_ || cheer_.value_or(1) < 1;
}

} // namespace clew
