#include "game/model/play/run.hpp"

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

double secondsIn(Milliseconds time) {
    return std::chrono::duration<double>(time).count();
}

} // namespace

Run::Run(std::shared_ptr<const LoadedLevel> level, const RunLog& log)
    : level_(std::move(level)), player_(maze().start()), trail_(maze().size()) {
    const PlayRules& rules = level_->rules;
    if (rules.fog) lantern_.emplace(maze().size()).moveTo(maze(), player_, onLandmark());
    if (rules.rival) rival_.emplace(maze(), *rules.rival->solver, rules.rival->pace);
    for (const Act& act : log.acts) {
        setClock(secondsIn(act.at));
        apply(act);
    }
    setClock(secondsIn(log.clock));
    log_.hinted = log.hinted;
}

Route Run::route() const {
    Route route(steps_.size());
    std::ranges::transform(steps_, route.begin(), &Stride::direction);
    return route;
}

bool Run::onLandmark() const {
    return std::ranges::count(level_->rules.landmarks, player_) > 0;
}

bool Run::move(Direction direction) {
    if (won() || !maze().isOpen(player_, direction)) return false;
    steps_.push_back({direction, !trail_.sides(player_).has(direction)});
    trail_.link(player_, direction);
    arrive(next(player_, direction), direction);
    return true;
}

std::optional<Direction> Run::stepBack() {
    if (won() || steps_.empty()) return std::nullopt;
    const Direction back = opposite(steps_.back().direction);
    if (steps_.back().laidTrail && !lantern_) trail_.unlink(player_, back);
    steps_.pop_back();
    arrive(next(player_, back), std::nullopt);
    return back;
}

void Run::arrive(Square square, std::optional<Direction> move) {
    player_ = square;
    log_.acts.push_back({move, log_.clock});
    if (lantern_) lantern_->moveTo(maze(), player_, onLandmark());
}

std::optional<Direction> Run::wayOn(Direction heading) const {
    const Sides ways = maze().sides(player_).without(opposite(heading));
    // Stopping at S also ends a run round a ring that has no junction.
    if (ways.count() != 1 || maze().isEnd(player_) || onLandmark()) return std::nullopt;
    return ways.first();
}

void Run::tick(double seconds) {
    if (begun() && !won()) setClock(seconds_ + seconds);
}

void Run::setClock(double seconds) {
    seconds_ = seconds;
    log_.clock = Milliseconds(std::llround(seconds * 1000));
    if (rival_) rival_->advanceTo(secondsIn(log_.clock));
}

int Run::nearTarget() const {
    return level_->target + std::max(2, level_->target / (lantern_ ? 2 : 4));
}

int Run::stars() const {
    if (!won()) return 0;
    if (log_.hinted || (rival_ && rival_->arrived())) return 1;
    if (moves() <= level_->target) return 3;
    return rival_ || moves() <= nearTarget() ? 2 : 1;
}

void Replay::advanceTo(double seconds) {
    while (!ended() && secondsIn(log_.acts[played_].at) <= seconds) run_.apply(log_.acts[played_++]);
}

} // namespace clew
