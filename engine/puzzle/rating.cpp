#include "engine/puzzle/rating.hpp"

#include "engine/analysis/plain_player.hpp"
#include "engine/puzzle/found_positions.hpp"
#include "engine/puzzle/rules.hpp"

namespace clew {
namespace {

/// The positions of a puzzle, numbered as the player meets them. The turns from each are played only once.
template <class Packed>
class PuzzleWorld {
public:
    using Spot = PositionNumber;

    explicit PuzzleWorld(const Board& board)
        : board_(board), positions_(board.stateLayout(), pack(board.start())), notes_(2) {
        for (const Square square : everySquare(board.size())) {
            const Place place = layout_.placeOf(square);
            if (board[place].behaviour == Behaviour::turnsOn) keys_.push_back(place);
            if (board[place].behaviour == Behaviour::needsThread) pegs_.push_back(place);
        }
    }

    static Spot start() { return 1; }
    static bool isWon(Spot spot) { return spot == won; }
    static bool leadsBack(Spot spot, Spot before) { return spot == before; }
    bool isKnown(Spot spot) const { return notes_[spot].isKnown; }
    void setKnown(Spot spot, bool known) { notes_[spot].isKnown = known; }
    void forget() {
        for (Note& note : notes_) note.isKnown = false;
    }
    /// In the units of a Budget.
    std::int64_t work() const { return work_; }

    std::int64_t distanceLeft(Spot spot) {
        if (notes_[spot].distance < 0) notes_[spot].distance = distanceFrom(positionOf(spot));
        return notes_[spot].distance;
    }

    void forEachMove(Spot from, const auto& visit) {
        if (!notes_[from].isPlayed) playEveryMove(from);
        const Note note = notes_[from]; // a copy, since `visit` may add notes
        for (const Spot to : std::span(note.next).first(note.moves)) visit(to);
    }

private:
    static constexpr Spot won = 0; ///< Every other spot is the number of its position, plus one.

    struct Note {
        std::int64_t distance = -1; ///< Until it is asked for.
        std::array<Spot, everyMove.size()> next{};
        std::uint8_t moves = 0;
        bool isPlayed = false;
        bool isKnown = false;
    };

    Packed pack(const Position& position) const {
        return board_.stateLayout().template packAs<Packed>(position);
    }
    Position positionOf(Spot spot) const { return board_.stateLayout().unpack(positions_[spot - 1]); }

    void playEveryMove(Spot from) {
        const Position position = positionOf(from);
        for (const Move move : everyMove) {
            const TurnResult turn = advance(board_, position, move);
            Spot to = won;
            if (turn.ending == TurnEnding::goesOn) {
                const auto [number, isNew] = positions_.numberOf(pack(turn.next));
                if (isNew) notes_.emplace_back();
                to = number + 1;
            } else if (turn.ending != TurnEnding::won) {
                continue;
            }
            Note& note = notes_[from];
            note.next[note.moves++] = to;
        }
        notes_[from].isPlayed = true;
        work_ += 2 + std::ssize(keys_) / 8 + std::ssize(pegs_) / 2;
    }

    /// It heads for the nearest key or peg that it lacks, and then for F. To lack one more is worse than any
    /// distance.
    std::int64_t distanceFrom(const Position& now) const {
        const auto distanceTo = [&](Place place) {
            return squaredDistance(board_.squareOf(now.player), board_.squareOf(place));
        };
        constexpr std::int64_t beyondAnyBoard = puzzleSquareLimit * puzzleSquareLimit;
        std::int64_t lacking = 0;
        std::int64_t nearest = beyondAnyBoard;
        const auto lacks = [&](Place place) {
            ++lacking;
            nearest = std::min(nearest, distanceTo(place));
        };
        for (const Place key : keys_) {
            if (!now.switches.has(board_[key].whichSwitch)) lacks(key);
        }
        for (const Place peg : pegs_) {
            if (peg != now.player && !board_.hasThreadOn(peg, now)) lacks(peg);
        }
        return lacking == 0 ? distanceTo(board_.finish()) : lacking * beyondAnyBoard + nearest;
    }

    const Board& board_;
    Layout layout_{board_.size()};
    FoundPositions<Packed> positions_;
    std::vector<Note> notes_;
    std::vector<Place> keys_;
    std::vector<Place> pegs_;
    std::int64_t work_ = 0;
};

template <class Packed>
Effort meanEffort(const Board& board, std::size_t par, const Progress& progress) {
    // Many positions have the ball on the same square and look equally good, so one try may be lucky.
    constexpr int tries = 4;
    PuzzleWorld<Packed> world(board);
    Random ties(0);
    Effort sum;
    for (int attempt = 0; attempt < tries; ++attempt) {
        progress(static_cast<double>(attempt) / tries);
        world.forget();
        const Effort effort = PlainPlayer(world, ties).play(static_cast<std::int64_t>(par));
        sum.wastedMoves += effort.wastedMoves;
        sum.falseLeads += effort.falseLeads;
        sum.work += effort.work;
    }
    return {(sum.wastedMoves + tries / 2) / tries, (sum.falseLeads + tries / 2) / tries,
            sum.work + world.work()};
}

} // namespace

Effort effortOf(const Board& board, std::size_t par, const Progress& progress) {
    return (board.threadLinks() > 0 ? meanEffort<WidePosition> : meanEffort<PackedPosition>)(board, par,
                                                                                             progress);
}

} // namespace clew
