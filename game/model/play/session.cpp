#include "game/model/play/session.hpp"

namespace clew {

PlaySession::PlaySession(const std::shared_ptr<const PreparedLevel>& level, const RunLog& log, Help help)
    : run_(level, log), hint_(level->playable->makeHint()), tipGiver_(level->details().tips),
      tip_(tipGiver_.advise(run_, false).value_or("")) {
    noteHelp(help);
}

bool PlaySession::step(Move move, bool goesOn, Motion& motion) {
    const Square from = run_.player();

    const std::size_t hopsBefore = motion.hops.size();
    const std::size_t linksBefore = run_.laid().size();
    if (!run_.move(move, goesOn)) {
        if (!motion.happened) motion.obstacle = run_.playable().play(run_.position(), move).obstacle;
        return false;
    }
    hint_->follow(from, move);
    motion.add(run_.lastTurn());
    for (const Square square : run_.laid().subspan(linksBefore))
        motion.hops.at(hopsBefore + static_cast<std::size_t>(gridDistance(from, square))).lays = true;
    return true;
}

bool PlaySession::takeBack(Motion& motion) {
    const Square from = run_.player();
    if (!run_.stepBack()) return false;
    motion.happened = motion.tookBack = true;
    motion.hops.push_back({run_.player(), from != run_.player() && !level().content->geometry().areNeighbours(
                                                                       from, run_.player())});
    hint_->takeBack(from, run_.player());
    return true;
}

Motion PlaySession::windInTo(Square square, bool goesOn) {
    Motion motion;
    const auto isBehind = [&] {
        const std::vector<Square> thread = run_.playable().threadOf(run_.position()).squares;
        return square != run_.player() && std::ranges::count(thread, square) > 0;
    };
    while (isBehind() && !run_.caught()) {
        const Position before = run_.position();
        const Direction back = opposite(before.thread.last());
        const Turn turn = run_.playable().play(before, back);
        motion.wouldBeCaught = turn.ending == TurnEnding::caught;
        const bool isCut = std::ranges::count(turn.events, Event::Kind::wentThrough, &Event::kind) > 0;
        const bool isLaterMove = goesOn || motion.happened;
        if (motion.wouldBeCaught || (isCut && isLaterMove) || !step(back, isLaterMove, motion)) break;
        // A slide may wind in and then lay, which leaves the square behind again for ever.
        const bool onlyWoundIn = std::ranges::count(turn.events, Event::Kind::rolled, &Event::kind) == 0;
        if (!onlyWoundIn || turn.next.minotaur != before.minotaur || turn.next.switches != before.switches)
            break;
    }
    return afterMoving(std::move(motion), false);
}

Motion PlaySession::go(Move move, bool running) {
    if (running && move && run_.position().thread.isWoundInBy(*move))
        return windInTo(run_.playable().threadOf(run_.position()).squares.front());
    Motion motion;
    if (!step(move, false, motion)) return motion;
    while (running && move) {
        const std::optional<Move> onward = run_.wayOn();
        if (!onward || !step(*onward, true, motion)) break; // a shut door, or an arrow
    }
    return afterMoving(std::move(motion), !running);
}

Motion PlaySession::roll(const Moves& route) {
    Motion motion;
    for (const Move move : route) {
        if (!step(move, motion.happened, motion) || motion.metPiece() || run_.hasMinotaur()) break;
    }
    return afterMoving(std::move(motion), false);
}

Motion PlaySession::drag(const Moves& route) {
    Motion motion;
    for (const Move move : route) {
        const bool moved = !hasThread() && run_.retraces(move) ? takeBack(motion) : step(move, false, motion);
        if (!moved || motion.metPiece()) break;
    }
    return afterMoving(std::move(motion), false);
}

Motion PlaySession::stepBack(std::size_t turns) {
    Motion motion;
    while (turns > 0 && takeBack(motion)) --turns;
    return afterMoving(std::move(motion), false);
}

Motion PlaySession::redo() {
    Motion motion;
    while (!run_.undone().empty() && (!motion.happened || run_.undone().back().goesOn)) {
        if (!step(run_.undone().back().move, motion.happened, motion)) break;
    }
    return afterMoving(std::move(motion), false);
}

Motion PlaySession::afterMoving(Motion motion, bool walked) {
    if (!motion.happened) return motion;
    clockIsHeld_ = false;
    if (run_.won()) {
        showHint(HintReach::hidden);
        otherAttempt_.reset();
    } else if (std::optional<std::string> tip = tipGiver_.advise(run_, walked)) {
        tip_ = std::move(*tip);
    }
    return motion;
}

void PlaySession::updateHint(Seconds elapsed, bool instantly) {
    hint_->update(run_.positions(), run_.caught(), elapsed, instantly);
    chargeForHint();
}

void PlaySession::goOnFrom(RunLog log) {
    log.hinted = run_.log().hinted && !run_.won();
    sawGoal_ = sawGoal_ && !run_.won();
    run_ = Run(run_.sharedLevel(), log);
    hint_ = run_.playable().makeHint();
    ghost_.reset();
    holdClock();
}

void PlaySession::restart() {
    if (run_.begun() && !run_.won()) otherAttempt_ = {run_.log()};
    goOnFrom({});
}

void PlaySession::switchAttempt() {
    if (otherAttempt_) goOnFrom(std::exchange(*otherAttempt_, {run_.log(), !otherAttempt_->isNewer}).log);
}

void PlaySession::showHint(HintReach reach) {
    hint_->show(reach);
    chargeForHint();
}

bool PlaySession::invites(HintReach reach) const {
    return (reach == HintReach::finish ? invitesHint : invitesNudge)(level().details().tips);
}

void PlaySession::chargeForHint() {
    if (hint_->help() > help() && !invites(hint_->reach())) noteHelp(hint_->help());
}

void PlaySession::noteHelp(Help help) {
    if (help == Help::goal) sawGoal_ = true;
    if (help == Help::moves) run_.noteHint();
}

void PlaySession::raceGhost(const RunLog& best) {
    ghost_.emplace(run_.sharedLevel(), best).advanceTo(run_.begun() ? run_.seconds() : -1);
}

void PlaySession::tick(Seconds elapsed) {
    if (!clockRuns()) return;
    run_.tick(elapsed);
    if (ghost_) ghost_->advanceTo(run_.seconds());
}

} // namespace clew
