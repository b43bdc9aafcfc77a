#include "game/model/play/run.hpp"

#include "game/model/play/steering.hpp"

#include <algorithm>
#include <cmath>

namespace clew {

Run::Run(std::shared_ptr<const PreparedLevel> level, const RunLog& log)
    : level_(std::move(level)), player_(maze().start()), positions_{playable().start()}, wool_(content()) {
    const Challenge& challenge = level_->details().challenge;

    if (challenge.fog) lantern_.emplace(maze().size());
    standOn(player_);
    if (challenge.rival) rival_.emplace(maze(), *challenge.rival->solver, level_->thresholds.race->pace);
    for (const PlayerAction& action : log.acts) {
        setClock(secondsIn(action.at));
        apply(action);
    }
    setClock(secondsIn(log.clock));
    log_.hinted = log.hinted;
}

Moves Run::route() const {
    Moves moves(steps_.size());
    std::ranges::transform(steps_, moves.begin(), &PlayedTurn::move);
    return moves;
}

Moves Run::countedRoute() const {
    if (!lantern_) return route();
    Moves moves;
    Route standing;
    for (const PlayerAction& action : log_.acts) {
        moves.emplace_back(action.takesBack ? opposite(standing.back()) : *action.move);
        if (action.takesBack) {
            standing.pop_back();
        } else {
            standing.push_back(*moves.back());
        }
    }
    return moves;
}

bool Run::onLandmark() const {
    return level_->details().challenge.fog && pieceAt(level_->details().pieces, player_) == Piece::landmark;
}

bool Run::move(Move move, bool goesOn) {
    if (won() || caught()) return false;
    Turn turn = playable().play(position(), move);
    if (turn.ending == TurnEnding::noMove) return false;
    if (!undone_.empty() && undone_.back().move == move) {
        undone_.pop_back();
    } else {
        undone_.clear();
    }
    steps_.push_back({move, player_, laid_.size(), wool_.changes(), goesOn});
    positions_.push_back(turn.next);
    turn_ = std::move(turn);
    for (const Event& event : turn_.events) {
        if (event.kind == Event::Kind::rolled || event.kind == Event::Kind::woundIn) rollTo(event.square);
        if (event.kind == Event::Kind::wentThrough) {
            wool_.cut();
            standOn(event.square);
        }
    }
    log_.acts.push_back({move, log_.clock, false, goesOn});
    return true;
}

void Run::rollTo(Square neighbour) {
    if (wool_.follow(player_, neighbour)) laid_.push_back(player_);
    standOn(neighbour);
}

void Run::standOn(Square square) {
    player_ = square;
    if (onLandmark()) landmarksReached_.insert(square);
    if (lantern_) lantern_->moveTo(maze(), player_, onLandmark());
}

bool Run::stepBack() {
    if (won() || steps_.empty()) return false;
    const PlayedTurn played = steps_.back();
    steps_.pop_back();
    undone_.push_back({.move = played.move, .goesOn = played.goesOn});
    laid_.resize(played.laidBefore);
    wool_.revertTo(played.woolBefore);
    positions_.pop_back();
    turn_ = {};
    standOn(played.from);
    log_.acts.push_back({{}, log_.clock, true});
    return true;
}

std::size_t Run::turnsOfLastPress() const {
    const auto first = std::ranges::find(steps_.rbegin(), steps_.rend(), false, &PlayedTurn::goesOn);
    return std::min(steps_.size(), static_cast<std::size_t>(first - steps_.rbegin()) + 1);
}

bool Run::retraces(Move move) const {
    const auto leadsBack = [&](const Way& way) { return way.move == move && way.to == before(); };
    return !hasMinotaur() && isPlainFloor(player_) && isPlainFloor(before()) &&
           std::ranges::any_of(waysFrom(content(), player_), leadsBack);
}

Move Run::moveTowards(MazePoint heading) const {
    if (!content().graph) return directionNearest(heading);
    const std::vector<Way> ways = waysFrom(content(), player_);
    const Way* way = wayNearest(ways, heading, before());
    return way != nullptr ? way->move : waitMove;
}

KeyedWays Run::keyedWays() const {
    return content().graph && !won() ? KeyedWays::from(content(), player_, before()) : KeyedWays{};
}

std::optional<Move> Run::wayOn() const {
    const bool hasSlid = playable().style().movesOneAtATime && gridDistance(before(), player_) > 1;
    // Stopping at S also ends a run round a ring that has no junction.
    if (maze().isEnd(player_) || onLandmark() || hasMinotaur() || hasSlid || !isPlainFloor(player_))
        return std::nullopt;
    return runningWay(content(), player_, before(), [&](Square square) {
        return hasSeen(square) && (square == maze().finish() || level_->details().pieces.contains(square));
    });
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
    return log_.hinted ? 1 : level_->thresholds.starsFor(finish());
}

void Replay::advanceTo(double seconds) {
    while (!ended() && secondsIn(log_.acts[played_].at) <= seconds) run_.apply(log_.acts[played_++]);
}

} // namespace clew
