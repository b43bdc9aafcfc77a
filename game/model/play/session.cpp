#include "game/model/play/session.hpp"

namespace clew {

PlaySession::PlaySession(const std::shared_ptr<const PreparedLevel>& level, const RunLog& log)
    : run_(level, log), tipGiver_(level->details().tips), tip_(tipGiver_.advise(run_, false).value_or("")) {}

bool PlaySession::step(Move move, bool goesOn, Motion& motion) {
    const Square from = run_.player();

    const std::size_t hopsBefore = motion.hops.size();
    const std::size_t linksBefore = run_.laid().size();
    if (!run_.move(move, goesOn)) return false;
    motion.happened = true;
    if (run_.board() != nullptr) {
        puzzleHint_.follow(move);
        describeTurn(run_.lastTurn(), motion);
    } else {
        mazeHint_.follow(from, *move);
        motion.hops.push_back({run_.player()});
    }
    for (const auto& [square, side] : run_.laid().subspan(linksBefore))
        motion.hops.at(hopsBefore + static_cast<std::size_t>(gridDistance(from, square))).lays = true;
    return true;
}

bool PlaySession::takeBack(Motion& motion) {
    const Square from = run_.player();
    if (!run_.stepBack()) return false;
    motion.happened = motion.tookBack = true;
    motion.hops.push_back({run_.player(), gridDistance(from, run_.player()) > 1});
    if (run_.board() != nullptr) {
        puzzleHint_.forget();
    } else {
        mazeHint_.follow(from, towards(from, run_.player()));
    }
    return true;
}

void PlaySession::describeTurn(const Turn& turn, Motion& motion) {
    const std::size_t hopsBefore = motion.hops.size();
    for (const Event& event : turn.events) {
        if (event.movesBall()) motion.hops.push_back({event.square, event.kind == Event::Kind::wentThrough});
        if (event.kind == Event::Kind::minotaurStepped) motion.minotaurSteps.push_back(event.square);
        if (event.kind == Event::Kind::minotaurWasBlocked) motion.bafflesMinotaur = true;
        // A key counts only when it is new.
        const bool isKey = infoOf(event.piece).behaviour == Behaviour::turnsOn;
        if (isKey ? event.kind == Event::Kind::tookKey : event.movesBall() && kindOf(event.piece))
            motion.touched = event.piece;
    }
    if (motion.hops.size() > hopsBefore) motion.hops.back().leaves = turn.next;
}

Motion PlaySession::go(Move move, bool running) {
    Motion motion;
    if (!step(move, false, motion)) return motion;
    for (Move way = move; running && way && (way = run_.wayOn(*way));) {
        if (!step(way, true, motion)) break; // a shut door, or an arrow
    }
    return afterMoving(std::move(motion), !running);
}

Motion PlaySession::roll(const Route& route) {
    Motion motion;
    for (const Direction move : route) {
        if (!step(move, motion.happened, motion) || motion.touched != Piece::none || run_.hasMinotaur())
            break;
    }
    return afterMoving(std::move(motion), false);
}

Motion PlaySession::drag(const Route& route) {
    Motion motion;
    for (const Direction move : route) {
        const bool moved = run_.retraces(move) ? takeBack(motion) : step(move, false, motion);
        if (!moved || motion.touched != Piece::none) break;
    }
    return afterMoving(std::move(motion), false);
}

Motion PlaySession::stepBack(std::size_t turns) {
    Motion motion;
    while (turns > 0 && takeBack(motion)) --turns;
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
    mazeHint_.update(run_, elapsed, instantly);
    puzzleHint_.update(run_);
}

void PlaySession::goOnFrom(RunLog log) {
    log.hinted = run_.log().hinted && !run_.won();
    run_ = Run(run_.sharedLevel(), log);
    mazeHint_ = {};
    puzzleHint_ = {};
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
    if (run_.board() != nullptr) {
        puzzleHint_.show(reach);
    } else {
        mazeHint_.show(reach);
    }

    const std::vector<Tip>& tips = level().details().tips;
    if (reach == HintReach::finish && !invitesHint(tips)) noteHint();
    if (reach == HintReach::nextChoice && !invitesNudge(tips)) noteHint();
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
