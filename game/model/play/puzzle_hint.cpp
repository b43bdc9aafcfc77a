#include "game/model/play/puzzle_hint.hpp"

namespace clew {

void PuzzleHint::show(HintReach reach) {
    reach_ = reach;
    if (reach == HintReach::hidden) solving_ = {};
}

void PuzzleHint::follow(Square /*from*/, Move move) {
    if (reach_ == HintReach::nextChoice) reach_ = HintReach::hidden;
    if (followed_ < answer_.moves.size() && answer_.moves[followed_] == move) {
        ++followed_;
    } else {
        forget();
    }
}

void PuzzleHint::forget() {
    if (reach_ == HintReach::nextChoice && answer_.finding == Finding::canWin) reach_ = HintReach::hidden;
    solving_ = {};
    answer_ = {};
    followed_ = 0;
}

std::span<const Move> PuzzleHint::steps() const {
    constexpr std::size_t aFew = 5;
    if (finding() != Finding::canWin) return {};
    return std::span(answer_.moves)
        .subspan(followed_, std::min(movesToWin(), reach_ == HintReach::finish ? aFew : 1));
}

void PuzzleHint::update(std::span<const Position> positions, bool isCaught, Seconds /*elapsed*/,
                        bool /*instantly*/) {
    if (reach_ == HintReach::hidden || answer_.finding != Finding::none) return;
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
    SearchResult answer = now ? bestWin({board, *now}, progress) : SearchResult{};
    if (answer.outcome == Outcome::found) return {Finding::canWin, std::move(answer.moves)};
    if (answer.outcome == Outcome::gaveUp) return {Finding::unknown};

    // Whatever led to a position that can be won could be won too, so halving finds the last.
    const auto firstLost = std::ranges::partition_point(earlier, [&](Position position) {
        return solvePuzzle({board, position}, progress).outcome != Outcome::noPath;
    });
    if (firstLost == earlier.begin()) return {Finding::hopeless};
    return {Finding::lost, {}, static_cast<std::size_t>(earlier.end() - firstLost) + 1};
}

} // namespace clew
