#include "game/model/play/puzzle_hint.hpp"

namespace clew {

void PuzzleHint::show(HintReach reach) {
    reach_ = reach;
    if (reach != HintReach::check) goal_.reset();
    if (reach == HintReach::hidden) solving_ = {};
}

HintReach PuzzleHint::nextRung() const {
    if (reach_ == HintReach::hidden) return followedOneMove_ ? HintReach::nextChoice : HintReach::check;
    // Nobody climbs to a rung before its cost has been on the screen.
    if (answer_.finding != Finding::canWin) return HintReach::check;
    return reach_ == HintReach::check ? HintReach::goal : HintReach::nextChoice;
}

Help PuzzleHint::help() const {
    return !steps().empty() ? Help::moves : stage() != nullptr ? Help::goal : Help::none;
}

void PuzzleHint::follow(Square /*from*/, Move move) {
    const bool isFollowed = stage_ < answer_.stages.size() && answer_.stages[stage_].moves[followed_] == move;
    followedOneMove_ = isFollowed && reach_ == HintReach::nextChoice;
    if (!isFollowed) {
        forget();
        return;
    }
    if (reach_ != HintReach::finish) reach_ = HintReach::hidden;
    if (++followed_ < answer_.stages[stage_].moves.size()) return;
    followed_ = 0;
    ++stage_;
}

void PuzzleHint::takeBack(Square /*from*/, Square /*to*/) {
    followedOneMove_ = false;
    forget();
}

void PuzzleHint::forget() {
    // H was free where there was no win, so it must not go on by itself to show one.
    const bool hadNoWin = answer_.finding != Finding::none && answer_.finding != Finding::canWin;
    if (reach_ != HintReach::finish || (hadNoWin && !hasShownMoves_)) reach_ = HintReach::hidden;
    solving_ = {};
    answer_ = {};
    stage_ = followed_ = 0;
}

const Stage* PuzzleHint::stage() const {
    if (reach_ >= HintReach::goal && stage_ < answer_.stages.size()) return &answer_.stages[stage_];
    return goal_ ? &*goal_ : nullptr;
}

std::span<const Move> PuzzleHint::steps() const {
    if (reach_ < HintReach::nextChoice || stage() == nullptr) return {};
    const std::span rest = std::span(stage()->moves).subspan(followed_);
    return reach_ == HintReach::finish ? rest : rest.first(1);
}

Moves PuzzleHint::nextMoves(std::size_t most) const {
    const std::span shown = steps().first(std::min(most, steps().size()));
    return {shown.begin(), shown.end()};
}

void PuzzleHint::update(std::span<const Position> positions, bool isCaught, Seconds /*elapsed*/,
                        bool /*instantly*/) {
    if (reach_ != HintReach::hidden && answer_.finding == Finding::none) solve(positions, isCaught);
    hasShownMoves_ = hasShownMoves_ || !steps().empty();
    if ((reach_ == HintReach::goal || reach_ == HintReach::nextChoice) && stage() != nullptr) {
        goal_ = *stage();
        goalSeenIn_ = positions.back();
    } else if (goal_ && !isCaught && positions.back() != goalSeenIn_ &&
               goal_->isAchievedIn(*board_, positions.back())) {
        goal_.reset();
    }
}

void PuzzleHint::solve(std::span<const Position> positions, bool isCaught) {
    if (!solving()) {
        solving_ = {workloadFor(board_->mostPositions()),
                    [board = board_, earlier = std::vector(positions.begin(), positions.end() - 1),
                     now = isCaught ? std::nullopt : std::optional(positions.back())](
                        const Progress& progress) { return search(board, earlier, now, progress); }};
    }
    if (!solving_.ready()) return;
    answer_.finding = Finding::unknown; // which stays, if the search ran out of memory
    answer_ = solving_.take();
}

/// `now` is none for a player who has been caught.
PuzzleHint::Answer PuzzleHint::search(const std::shared_ptr<const Board>& board,
                                      const std::vector<Position>& earlier, std::optional<Position> now,
                                      const Progress& progress) {
    const SearchResult answer = now ? bestWin({board, *now}, progress) : SearchResult{};
    if (answer.outcome == Outcome::found) return {Finding::canWin, stagesOf(*board, *now, answer.moves)};
    if (answer.outcome == Outcome::gaveUp) return {Finding::unknown};

    // Whatever led to a position that can be won could be won too, so halving finds the last.
    const auto firstLost = std::ranges::partition_point(earlier, [&](Position position) {
        return solvePuzzle({board, position}, progress).outcome != Outcome::noPath;
    });
    if (firstLost == earlier.begin()) return {Finding::hopeless};
    return {Finding::lost, {}, static_cast<std::size_t>(earlier.end() - firstLost) + 1};
}

} // namespace clew
