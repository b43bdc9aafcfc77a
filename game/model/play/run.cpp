#include "game/model/play/run.hpp"

#include <algorithm>
#include <cmath>

namespace clew {

Run::Run(std::shared_ptr<const PreparedLevel> level, const RunLog& log)
    : level_(std::move(level)), player_(maze().start()), trail_(maze().size()) {
    const Rules& rules = level_->details().rules;
    if (rules.fog) lantern_.emplace(maze().size()).moveTo(maze(), player_, onLandmark());
    if (rules.rival) rival_.emplace(maze(), *rules.rival->solver, level_->terms.race->pace);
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

Route Run::countedRoute() const {
    if (!lantern_) return route();
    Route moves;
    Route standing;
    for (const Act& act : log_.acts) {
        moves.push_back(act.move ? *act.move : opposite(standing.back()));
        if (act.move) {
            standing.push_back(*act.move);
        } else {
            standing.pop_back();
        }
    }
    return moves;
}

bool Run::onLandmark() const {
    return level_->details().rules.fog && level_->details().pieces.contains(player_);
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

int Run::stars() const {
    if (!won()) return 0;
    return log_.hinted ? 1 : level_->terms.starsFor(finish());
}

void Replay::advanceTo(double seconds) {
    while (!ended() && secondsIn(log_.acts[played_].at) <= seconds) run_.apply(log_.acts[played_++]);
}

} // namespace clew
