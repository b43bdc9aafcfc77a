#include "engine/puzzle/measures.hpp"

#include "engine/maze/flood.hpp"

#include <limits>

namespace clew {
namespace {

bool winsAimlessly(const Board& board, std::size_t turns, Random& random) {
    struct Choices {
        std::array<Position, everyMove.size()> positions;
        std::size_t count = 0;
    };
    Choices onward;
    Choices back;
    Position now = board.start();
    for (Place before = nowhereOnBoard; turns > 0; --turns) {
        onward.count = back.count = 0;
        for (const Move move : everyMove) {
            const TurnResult turn = advance(board, now, move);
            if (turn.ending == TurnEnding::won) return true;
            if (turn.ending != TurnEnding::goesOn || turn.next == now) continue;
            Choices& sort = turn.next.player == before ? back : onward;
            sort.positions[sort.count++] = turn.next;
        }
        const Choices& choices = onward.count > 0 ? onward : back;
        if (choices.count == 0) return false;
        before = now.player;
        now = choices.positions[random.below(choices.count)];
    }
    return false;
}

/// A breadth-first search that keeps, for each position, the least walk home of the shortest ways to it.
template <class Packed>
std::optional<int> leastWalkHome(const Board& board, const Grid<int>& toFinish, std::uint32_t limit,
                                 const Progress& progress) {
    const StateLayout& layout = board.stateLayout();
    FoundPositions<Packed> positions(layout, layout.packAs<Packed>(board.start()));
    std::vector<int> walks{0};
    std::optional<int> least;
    PositionNumber nextDepthFrom = 1;
    for (PositionNumber number = 0; number < positions.count(); ++number) {
        if (number == nextDepthFrom) {
            if (least) break;
            nextDepthFrom = positions.count();
        }
        if (positions.count() > limit) return std::nullopt;
        if (number % Stepper::slice == Stepper::slice - 1) progress(static_cast<double>(number) / limit);

        const Position position = layout.unpack(positions[number]);
        for (const Move move : everyMove) {
            bool usesPiece = false;
            const TurnResult turn = advance(board, position, move, [&](Event::Kind kind, Place) {
                usesPiece = usesPiece || kind == Event::Kind::tookKey || kind == Event::Kind::pulledLever ||
                            kind == Event::Kind::wentThrough;
            });
            const bool isHomeward = !usesPiece && toFinish[turn.next.player] < toFinish[position.player];
            const int walk = isHomeward ? walks[number] + 1 : 0;
            if (turn.ending == TurnEnding::won) least = std::min(walk, least.value_or(walk));
            if (turn.ending != TurnEnding::goesOn || least) continue;
            const auto [reached, isNew] = positions.numberOf(layout.packAs<Packed>(turn.next));
            if (isNew) walks.push_back(walk);
            if (reached >= nextDepthFrom) walks[reached] = std::min(walks[reached], walk);
        }
    }
    return least;
}

} // namespace

int countLuckyWins(const Board& board, std::size_t par, Random& random, int tries) {
    int wins = 0;
    for (; tries > 0; --tries) wins += int{winsAimlessly(board, 2 * par, random)};
    return wins;
}

std::optional<bool> fenceMatters(const Board& board, std::size_t par, std::uint32_t limit,
                                 const Progress& progress) {
    if (!board.hasMinotaur() || board.threadLinks() == 0) return false;
    const SearchResult answer =
        solvePuzzle({.board = std::make_shared<const Board>(board.withoutFence()), .limit = limit}, progress);
    if (answer.outcome == Outcome::gaveUp) return std::nullopt;
    return answer.length() != par;
}

std::optional<int> walkHomeOf(const Level& level, std::uint32_t limit, const Progress& progress) {
    Grid<int> toFinish(level.maze.size(), std::numeric_limits<int>::max());
    Flood flood(level.maze);
    for (flood.startAt(level.maze.finish()); flood.spreading();) {
        const auto [place, distance] = flood.next();
        toFinish[place] = distance;
    }
    const Board board(level);
    return (board.threadLinks() > 0
                ? leastWalkHome<WidePosition>
                : leastWalkHome<PackedPosition>)(board, toFinish,
                                                 std::min(limit, limitOf(board.threadLinks())), progress);
}

} // namespace clew
