#include "engine/puzzle/thread_reach.hpp"

#include "engine/puzzle/rules.hpp"

#include <set>
#include <utility>

namespace clew {

std::vector<Square> squaresInReach(const Board& board, const Position& now) {
    std::vector<Square> squares;
    std::set<Place> seen{now.player};
    std::vector<Place> frontier{now.player};
    for (int links = now.thread.links(); links < board.threadLinks(); ++links) {
        for (const Place from : std::exchange(frontier, {})) {
            for (const Direction side : directions) {
                // With no thread behind it, the ball is stopped only by the board. A shut F is within reach
                // all the same.
                const BallStep step = ballStep(board, {.player = from, .switches = now.switches}, side);
                if (step.obstacle == Obstacle::wall || board.hasThreadOn(step.to, now) ||
                    !seen.insert(step.to).second)
                    continue;
                squares.push_back(board.squareOf(step.to));
                if (step.to != board.finish()) frontier.push_back(step.to);
            }
        }
    }
    return squares;
}

} // namespace clew
