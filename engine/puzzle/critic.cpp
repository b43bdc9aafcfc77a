#include "engine/puzzle/critic.hpp"

#include "engine/maze/flood.hpp"
#include "engine/puzzle/bypass.hpp"
#include "engine/puzzle/measures.hpp"
#include "engine/puzzle/rating.hpp"

// Scores are in points. For scale, annealing begins by forgiving a loss of about ten.

namespace clew {
namespace {

constexpr std::uint32_t mostPositions = 40'000;
/// A thread multiplies the positions, and large searches would leave no work for trying changes.
constexpr std::uint32_t mostPositionsWithThread = 5'000;

/// A broken promise costs more the further it is from being kept, which shows the search the way.
void require(Critique& critique, std::int64_t shortfall, int pointsForEach) {
    if (shortfall <= 0) return;
    critique.score -= 30 + shortfall * pointsForEach;
    critique.keepsPromises = false;
}

std::int64_t squaresInBoxRound(const std::vector<Square>& route) {
    const auto [left, right] = std::ranges::minmax(route, {}, &Square::column);
    const auto [top, bottom] = std::ranges::minmax(route, {}, &Square::row);
    return Area::between({left.column, top.row}, {right.column, bottom.row}).size.squares();
}

/// The squares of floor that walls cut off from S and from every portal.
int countSealedSquares(const Level& level) {
    Flood flood(level.maze);
    flood.startAt(level.maze.start());
    for (const auto& [square, piece] : level.details.pieces) {
        if (infoOf(piece).behaviour == Behaviour::teleports) flood.startAt(square);
    }
    flood.spreadFully();
    int sealed = 0;
    for (const Square square : everySquare(level.maze.size()))
        sealed += int{flood.reached()[square] == Flag::no && !level.maze.isRock(square)};
    return sealed;
}

/// It must have a way across, and should have two.
void judgeBridge(Sides open, Critique& critique) {
    const auto leadsAcross = [&](Direction side) { return int{open.has(side) && open.has(opposite(side))}; };
    const int ways = leadsAcross(Direction::up) + leadsAcross(Direction::right);
    critique.score -= 15 * (2 - ways);
    require(critique, int{ways == 0}, 0);
}

bool passes(const Critique& critique, Square square) {
    return std::ranges::find(critique.route, square) != critique.route.end();
}

} // namespace

std::optional<Critique> Critic::judge(const Level& level, std::int64_t least) {
    const Board board(level);
    const SearchResult answer = solve(board);
    if (!answer.length()) return std::nullopt;
    budget_.spend(level.maze.size().squares() / 2 + 2 * std::ssize(level.details.pieces));

    // The score only falls, and the dearest tests come last, so most drafts never need them.
    Critique critique{{.keepsPromises = true}, answer.moves.size()};
    const auto isOut = [&] { return critique.score < least; };
    critique.score -= answer.visited / (board.threadLinks() > 0 ? 40 : 200); // small searches leave more work
    judgeRoute(level, board, answer.moves, critique);
    if (isOut()) return std::nullopt;
    judgePieces(level, critique);
    require(critique, countSealedSquares(level), 4);
    if (isOut()) return std::nullopt;
    judgeDifficulty(board, critique);

    for (const Square piece : piecesToVisit(level.details.pieces)) {
        if (isOut()) return std::nullopt;
        judgeBypass(board, piece, critique);
    }
    for (const PieceKind kind : wishes_.kinds) {
        if (isOut()) return std::nullopt;
        require(critique, int{!matters(level, kind, critique.par)}, 60);
    }
    if (!isOut() && board.hasMinotaur() && board.threadLinks() > 0) {
        const SearchResult unfenced = solve(board.withoutFence());
        require(critique, int{unfenced.outcome == Outcome::gaveUp || unfenced.length() == critique.par}, 60);
    }
    if (!isOut() && mustNotBeLucky(critique)) {
        Random dice("sample");
        require(critique, luckyWins(board, critique.par, dice, 64), 3);
    }
    return isOut() ? std::nullopt : std::optional(std::move(critique));
}

bool Critic::needsNoLuck(const Level& level, const Critique& critique) {
    if (!mustNotBeLucky(critique)) return true;
    // Half of the 2% that is promised, so that a count with other dice is under that too.
    constexpr int mostWins = aimlessTries / 100;
    constexpr int batch = aimlessTries / 4;
    const Board board(level);
    Random dice("luck");
    int wins = 0;
    for (int tries = 0; tries < aimlessTries && wins <= mostWins; tries += batch)
        wins += luckyWins(board, critique.par, dice, batch);
    return wins <= mostWins;
}

SearchResult Critic::solve(Board board) {
    const bool hasThread = board.threadLinks() > 0;
    const std::int64_t setUp = board.size().squares() / 2 + 20;
    // In halves: about what a position costs beside one with only walls and doors.
    const int weight = 2 + int{board.hasMinotaur()} + (hasThread ? 2 : 0) +
                       (board.movesOneSquare() ? 0
                        : hasThread            ? 4
                                               : 1);
    SearchResult answer = solvePuzzle({.board = std::make_shared<const Board>(std::move(board)),
                                       .limit = hasThread ? mostPositionsWithThread : mostPositions});
    budget_.spend(answer.visited * weight / 2 + setUp);
    return answer;
}

bool Critic::changesPar(const Maze& maze, const Details& details, std::size_t par) {
    budget_.spend(std::ssize(details.pieces));
    const SearchResult answer = solve(Board(maze, details));
    return answer.outcome != Outcome::gaveUp && answer.length() != par;
}

/// A door whose key does not matter is only a wall, and so is a gate whose lever does not.
bool Critic::matters(const Level& level, PieceKind kind, std::size_t par) {
    Details rest = level.details;
    const auto setsItsSwitch = [&](const auto& placed) {
        return kindOf(placed.second) == kind && infoOf(placed.second).setsSwitch();
    };
    if (std::erase_if(rest.pieces, setsItsSwitch) > 0 && !changesPar(level.maze, rest, par)) return false;
    removeKind(rest, kind);
    return rest != level.details && changesPar(level.maze, rest, par);
}

int Critic::luckyWins(const Board& board, std::size_t par, Random& random, int tries) {
    budget_.spend(tries * static_cast<std::int64_t>(par) / 3);
    return countLuckyWins(board, par, random, tries);
}

/// A little under 3, since a rating is shown rounded, and a wanted one is only nearly met.
bool Critic::mustNotBeLucky(const Critique& critique) const {
    return critique.difficulty >= 295 || (wishes_.difficulty >= 300 && !wishes_.mayBeHarder);
}

void Critic::judgeRoute(const Level& level, const Board& board, const Moves& moves,
                        Critique& critique) const {
    Position now = board.start();
    critique.route = {level.maze.start()};
    for (const Move move : moves) {
        now = advance(board, now, move, [&](Event::Kind kind, Place place) {
                  if (Event{kind, {}}.movesBall()) critique.route.push_back(board.squareOf(place));
              }).next;
    }

    const std::int64_t par = std::ssize(moves);
    critique.score -= (wishes_.mayBeHarder ? 4 : 2) * std::max<std::int64_t>(wishes_.par - par, 0) +
                      3 * std::max<std::int64_t>(par - wishes_.par - wishes_.par / 4, 0);
    require(critique, wishes_.leastPar - par, 8);

    // Length should come from the pieces and not from walls: a long corridor is no puzzle.
    const WayHome wayHome(level.maze);
    if (const std::optional<int> plainPar = wayHome.movesFrom(level.maze.start()))
        require(critique, std::min(3 * *plainPar - 2 * par, 3 * par - 2 * *plainPar), 2);
    require(critique, 3 * wayHome.walkAtEndOf(board, moves) - par, 2);

    const std::int64_t squares = level.maze.size().squares();
    const std::int64_t unused = squares - 2 * squaresInBoxRound(critique.route);
    require(critique, unused > 0 ? 1 + 50 * unused / squares : 0, 3);
}

/// Each piece costs a little, so that idle ones go. A few that the route meets cost nothing, since they make
/// their kind the puzzle's subject.
void Critic::judgePieces(const Level& level, Critique& critique) const {
    for (const PieceKind kind : wishes_.kinds) {
        const int movesForEach = infoOf(kind).maker.movesForEach;
        if (movesForEach == 0) continue;
        int count = 0;
        int met = 0;
        for (const auto& [square, piece] : level.details.pieces) {
            if (kindOf(piece) != kind) continue;
            ++count;
            met += int{passes(critique, square)};
            if (kind == PieceKind::bridges) judgeBridge(level.maze.sides(square), critique);
        }
        const int quota = 2 * wishes_.par / (movesForEach * (1 + static_cast<int>(wishes_.kinds.size())));
        critique.score -= 5 * (count - std::min(met, quota)) + 4 * std::max(quota - met, 0);
        if (kind == PieceKind::bridges) require(critique, int{met == 0}, 20);
    }
}

void Critic::judgeDifficulty(const Board& board, Critique& critique) {
    const Effort effort = effortOf(board, critique.par);
    budget_.spend(effort.work);
    critique.difficulty = effort.hundredths();
    const int tooEasy = wishes_.difficulty - critique.difficulty;
    critique.score -= wishes_.mayBeHarder ? std::max(tooEasy, 0) / 2 : std::max(std::abs(tooEasy) - 8, 0);
}

void Critic::judgeBypass(const Board& board, Square piece, Critique& critique) {
    if (!passes(critique, piece)) {
        require(critique, 1, 30);
        return;
    }
    const SearchResult bypass = solve(board.withPitAt(piece));
    require(critique, int{bypass.outcome != Outcome::noPath}, 15);
}

} // namespace clew
