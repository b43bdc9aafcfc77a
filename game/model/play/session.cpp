#include "game/model/play/session.hpp"

namespace clew {

PlaySession::PlaySession(const std::shared_ptr<const PreparedLevel>& level, const RunLog& log)
    : run_(level, log), coach_(level->details().tips), tip_(coach_.advise(run_, false).value_or("")) {}

bool PlaySession::step(Direction direction, std::vector<Square>& path) {
    const Square from = run_.player();
    if (!run_.move(direction)) return false;
    thread_.follow(from, direction);
    path.push_back(run_.player());
    return true;
}

std::vector<Square> PlaySession::go(Direction direction, bool running) {
    std::vector<Square> path;
    if (!step(direction, path)) return path;
    for (auto way = run_.wayOn(direction); running && way; way = run_.wayOn(*way)) step(*way, path);
    return afterMoving(std::move(path), !running);
}

std::vector<Square> PlaySession::roll(const Route& route) {
    std::vector<Square> path;
    for (const Direction move : route) step(move, path);
    return afterMoving(std::move(path), false);
}

std::vector<Square> PlaySession::stepBack() {
    const Square from = run_.player();
    const std::optional<Direction> back = run_.stepBack();
    if (!back) return {};
    thread_.follow(from, *back);
    return afterMoving({run_.player()}, false);
}

std::vector<Square> PlaySession::afterMoving(std::vector<Square> path, bool walked) {
    if (path.empty()) return path;
    clockIsHeld_ = false;
    if (run_.won()) {
        thread_.show(GoldenThread::Reach::hidden);
        beforeRestart_.reset();
    } else if (std::optional<std::string> tip = coach_.advise(run_, walked)) {
        tip_ = std::move(*tip);
    }
    return path;
}

void PlaySession::goOnFrom(RunLog log) {
    log.hinted = run_.log().hinted && !run_.won();
    run_ = Run(run_.sharedLevel(), log);
    thread_ = {};
    ghost_.reset();
    holdClock();
}

void PlaySession::restart() {
    if (run_.begun() && !run_.won()) beforeRestart_ = run_.log();
    goOnFrom({});
}

void PlaySession::takeBackRestart() {
    if (beforeRestart_) goOnFrom(*std::exchange(beforeRestart_, std::nullopt));
}

void PlaySession::showThread(GoldenThread::Reach reach) {
    thread_.show(reach);
    const std::vector<Tip>& tips = level().details().tips;
    if (reach == GoldenThread::Reach::finish && !invitesHint(tips)) noteHint();
    if (reach == GoldenThread::Reach::nextChoice && !invitesNudge(tips)) noteHint();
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
