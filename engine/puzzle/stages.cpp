#include "engine/puzzle/stages.hpp"

#include "engine/puzzle/rules.hpp"

#include <algorithm>
#include <map>

namespace clew {
namespace {

using Goal = Stage::Goal;

bool isFenced(const Board& board, const Position& now) {
    return minotaurIsStuck(board, now) && !minotaurIsStuck(board, {now.player, now.minotaur, now.switches});
}

/// The sides of his square that lead nearer to the ball.
Sides sidesTowardsBall(const Board& board, const Position& now) {
    const Square his = board.squareOf(now.minotaur);
    const Square ball = board.squareOf(now.player);
    Sides sides;
    for (const Direction side : directions) {
        if (gridDistance(next(his, side), ball) < gridDistance(his, ball)) sides = sides.with(side);
    }
    return sides;
}

std::string_view sentenceOfTrap(const Board& board, const Position& now, Sides barred) {
    for (const Direction side : directions) {
        if (!barred.has(side) || !board[now.minotaur].open.has(side)) continue;
        const std::optional<PieceKind> kind = kindOf(board[board.next(now.minotaur, side)].piece);
        return kind == PieceKind::keys    ? "Get him stuck behind this door"
               : kind == PieceKind::gates ? "Get him stuck behind this gate"
                                          : "Get him stuck behind this bridge";
    }
    return barred.count() == 1 ? "Get him stuck behind this wall" : "Get him stuck in this corner";
}

class StageFinder {
public:
    StageFinder(const Board& board, const Position& from, std::span<const Move> moves)
        : board_(board), moves_(moves), positions_{from} {
        for (const Move move : moves) playAndNote(move);
        if (board.hasMinotaur()) noteTraps();
        divideLongStretches();
    }

    std::vector<Stage> stages() const {
        std::vector<Stage> stages;
        for (std::size_t first = 0; const auto& [last, end] : ends_) {
            const std::span moves = moves_.subspan(first, last - first);
            Stage stage{end.goal,
                        {},
                        end.subject,
                        {},
                        positions_[first],
                        positions_[last],
                        {moves.begin(), moves.end()}};
            if (end.goal == Goal::trap || end.goal == Goal::fence)
                stage.barred = sidesTowardsBall(board_, stage.to);
            stage.sentence = sentenceOf(stage);
            stages.push_back(std::move(stage));
            first = last;
        }
        return stages;
    }

private:
    struct End {
        Goal goal;
        Square subject;
    };

    Square ballAfter(std::size_t turns) const { return board_.squareOf(positions_[turns].player); }

    void note(std::size_t turns, Goal goal, Square subject) {
        if (turns == 0) return;
        End& end = ends_.try_emplace(turns, End{goal, subject}).first->second;
        if (goal < end.goal) end = {goal, subject};
    }

    void playAndNote(Move move) {
        const Turn turn = playTurn(board_, positions_.back(), move);
        const std::size_t number = positions_.size();
        positions_.push_back(turn.next);

        Square ball = ballAfter(number - 1);
        for (const Event& event : turn.events) {
            switch (event.kind) {
            case Event::Kind::won: note(number, Goal::finish, event.square); break;
            case Event::Kind::tookKey: note(number, Goal::key, event.square); break;
            case Event::Kind::pulledLever: note(number, Goal::lever, event.square); break;
            case Event::Kind::wentThrough: note(number, Goal::portal, ball); break;
            case Event::Kind::rolled:
                if (event.piece == Piece::peg) note(number, Goal::peg, event.square);
                break;
            case Event::Kind::woundIn:
                if (wasLaying_) note(number - 1, Goal::layOut, ball);
                break;
            default: break;
            }
            if (!event.movesBall()) continue;
            ball = event.square;
            wasLaying_ = event.kind == Event::Kind::rolled;
        }
    }

    /// He also stops for a turn or two as he follows the ball along a wall, which achieves nothing yet.
    void noteTraps() {
        constexpr std::size_t lasting = 3; // turns
        const std::size_t win = moves_.size();
        for (std::size_t arrived = 0, left = 0; arrived < win; arrived = left) {
            const Place place = positions_[arrived].minotaur;
            while (left <= win && positions_[left].minotaur == place) ++left;

            // Where he began is no new trap, but a fence round it is new.
            const auto isHeld = arrived == 0 ? isFenced : minotaurIsStuck;
            std::size_t held = arrived;
            while (held < left && !isHeld(board_, positions_[held])) ++held;
            if (held < left && held < win && (left > win || left - held > lasting))
                note(held, isFenced(board_, positions_[held]) ? Goal::fence : Goal::trap,
                     board_.squareOf(place));
        }
    }

    /// A stretch that is too long to take in ends where the ball turns round: furthest from both of its ends.
    void divideLongStretches() {
        const std::size_t longest = std::max<std::size_t>(14, moves_.size() / 5);
        for (auto end = ends_.begin(); end != ends_.end();) {
            const std::size_t first = end == ends_.begin() ? 0 : std::prev(end)->first;
            const std::size_t last = end->first;
            if (last - first <= longest) {
                ++end;
                continue;
            }
            const auto detour = [&](std::size_t turns) {
                return gridDistance(ballAfter(first), ballAfter(turns)) +
                       gridDistance(ballAfter(turns), ballAfter(last));
            };
            const std::size_t margin = (last - first) / 3;
            std::size_t furthest = first + margin;
            for (std::size_t turns = furthest; turns <= last - margin; ++turns) {
                if (detour(turns) > detour(furthest)) furthest = turns;
            }
            end = ends_.emplace(furthest, End{Goal::square, ballAfter(furthest)}).first;
        }
    }

    std::string_view sentenceOf(const Stage& stage) const {
        const bool windsInFirst = stage.moves.front() && stage.from.thread.isWoundInBy(*stage.moves.front());
        switch (stage.goal) {
        case Goal::finish: return windsInFirst ? "Wind in, and go to F" : "Go to F";
        case Goal::key: return "Take this key";
        case Goal::lever: return "Pull this lever";
        case Goal::portal:
            return stage.from.thread.links() > 0 ? "Cut the thread at this portal" : "Go through this portal";
        case Goal::peg: return "Lay the thread on this peg";
        case Goal::fence: return "Fence him off here with the thread";
        case Goal::trap: return sentenceOfTrap(board_, stage.to, stage.barred);
        case Goal::layOut: return "Lay the thread as far as here";
        case Goal::square: break;
        }
        return stage.to.minotaur != stage.from.minotaur ? "Lead him on, and get to this square"
                                                        : "Get to this square";
    }

    const Board& board_;
    std::span<const Move> moves_;
    std::vector<Position> positions_; ///< After each number of turns.
    std::map<std::size_t, End> ends_; ///< By the same number.
    bool wasLaying_ = false;
};

} // namespace

bool Stage::isAchievedIn(const Board& board, const Position& now) const {
    switch (goal) {
    case Goal::key:
    case Goal::lever: return now.player == to.player && now.switches == to.switches;
    case Goal::peg: return now.player == to.player || board.pegsLeft(now) <= board.pegsLeft(to);
    case Goal::fence: return now.minotaur == to.minotaur && isFenced(board, now);
    case Goal::trap: return now.minotaur == to.minotaur && minotaurIsStuck(board, now);
    case Goal::square: return now.player == to.player && now.minotaur == to.minotaur;
    default: return now.player == to.player;
    }
}

std::vector<Stage> stagesOf(const Board& board, const Position& from, std::span<const Move> moves) {
    return StageFinder(board, from, moves).stages();
}

} // namespace clew
