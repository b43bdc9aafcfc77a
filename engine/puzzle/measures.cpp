#include "engine/puzzle/measures.hpp"

#include "engine/maze/flood.hpp"

namespace clew {
namespace {

/// Makes aimless tries. They keep meeting the same positions, so it plays the turns from each only once.
template <class Packed>
class AimlessPlayer {
public:
    explicit AimlessPlayer(const Board& board)
        : board_(board), positions_(board.stateLayout(), pack(board.start())) {}

    std::size_t positionsKnown() const { return notes_.size(); }

    bool wins(std::size_t turns, Random& random) {
        PositionNumber now = 0;
        for (Place before = nowhereOnBoard; turns > 0; --turns) {
            if (!notes_[now].isPlayed) playEveryMove(now);
            const Note& note = notes_[now];
            if (note.wins || note.count == 0) return note.wins;

            std::array<PositionNumber, everyMove.size()> onward{};
            unsigned count = 0;
            for (unsigned turn = 0; turn < note.count; ++turn) {
                onward[count] = note.next[turn];
                count += unsigned{note.ends[turn] != before};
            }
            before = board_.stateLayout().playerIn(positions_[now]);
            now = count > 0 ? onward[random.below(count)] : note.next[random.below(note.count)];
        }
        return false;
    }

private:
    /// The turns from a position that change something and are not caught.
    struct Note {
        std::array<PositionNumber, everyMove.size()> next{};
        std::array<Place, everyMove.size()> ends{};
        unsigned count = 0;
        bool wins = false;
        bool isPlayed = false;
    };

    Packed pack(const Position& position) const {
        return board_.stateLayout().template packAs<Packed>(position);
    }

    void playEveryMove(PositionNumber from) {
        const Position position = board_.stateLayout().unpack(positions_[from]);
        Note note{.isPlayed = true};
        for (const Move move : everyMove) {
            const TurnResult turn = advance(board_, position, move);
            if (turn.ending == TurnEnding::won) note.wins = true;
            if (turn.ending != TurnEnding::goesOn || turn.next == position) continue;
            note.ends[note.count] = turn.next.player;
            note.next[note.count++] = positions_.numberOf(pack(turn.next)).first;
        }
        notes_.resize(positions_.count());
        notes_[from] = note;
    }

    const Board& board_;
    FoundPositions<Packed> positions_;
    std::vector<Note> notes_{Note{}};
};

template <class Packed>
int countWins(const Board& board, std::size_t turns, Random& random, int tries) {
    constexpr std::size_t mostToRemember = 200'000;
    int wins = 0;
    while (tries > 0) {
        for (AimlessPlayer<Packed> player(board); tries > 0 && player.positionsKnown() < mostToRemember;
             --tries)
            wins += int{player.wins(turns, random)};
    }
    return wins;
}

/// A breadth-first search that keeps, for each position, the least walk home of the shortest ways to it.
template <class Packed>
std::optional<int> leastWalkHome(const Board& board, const WayHome& wayHome, std::uint32_t limit,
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
            int walk = walks[number];
            const TurnResult turn = wayHome.play(board, position, move, walk);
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
    return (board.threadLinks() > 0 ? countWins<WidePosition> : countWins<PackedPosition>)(board, 2 * par,
                                                                                           random, tries);
}

std::optional<bool> fenceMatters(const Board& board, std::size_t par, std::uint32_t limit,
                                 const Progress& progress) {
    if (!board.hasMinotaur() || board.threadLinks() == 0) return false;
    const SearchResult answer =
        solvePuzzle({.board = std::make_shared<const Board>(board.withoutFence()), .limit = limit}, progress);
    if (answer.outcome == Outcome::gaveUp) return std::nullopt;
    return answer.length() != par;
}

WayHome::WayHome(const Maze& maze) : toFinish_(maze.size(), cutOff) {
    Flood flood(maze);
    for (flood.startAt(maze.finish()); flood.spreading();) {
        const auto [place, distance] = flood.next();
        toFinish_[place] = distance;
    }
}

std::optional<int> WayHome::movesFrom(Square square) const {
    return toFinish_[square] == cutOff ? std::nullopt : std::optional(toFinish_[square]);
}

TurnResult WayHome::play(const Board& board, const Position& from, Move move, int& walk) const {
    bool usesPiece = false;
    const TurnResult turn = advance(board, from, move, [&](Event::Kind kind, Place) {
        usesPiece = usesPiece || kind == Event::Kind::tookKey || kind == Event::Kind::pulledLever ||
                    kind == Event::Kind::wentThrough;
    });
    walk = !usesPiece && toFinish_[turn.next.player] < toFinish_[from.player] ? walk + 1 : 0;
    return turn;
}

int WayHome::walkAtEndOf(const Board& board, const Moves& win) const {
    int walk = 0;
    Position now = board.start();
    for (const Move move : win) now = play(board, now, move, walk).next;
    return walk;
}

std::optional<int> walkHomeOf(const Level& level, std::uint32_t limit, const Progress& progress) {
    const Board board(level);
    return (board.threadLinks() > 0
                ? leastWalkHome<WidePosition>
                : leastWalkHome<PackedPosition>)(board, WayHome(level.maze),
                                                 std::min(limit, limitOf(board.threadLinks())), progress);
}

} // namespace clew
