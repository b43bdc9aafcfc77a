#include "engine/formats/catalogue.hpp"
#include "engine/generators/catalogue.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/puzzle/search.hpp"
#include "game/model/editing/inspector.hpp"
#include "game/storage/library/library.hpp"
#include "tests/bench/groups.hpp"
#include "tests/bench/measure.hpp"
#include "tests/support/scratch_folder.hpp"

#include <fmt/format.h>

#include <queue>
#include <unordered_map>

namespace clew::bench {
namespace {

/// A board with loops, four keys, a lever and the Minotaur. F is walled in, so every position is visited.
Level unwinnable(int side) {
    Level level{generate(*findGenerator("kruskal"), {{side, side}, "positions", 1})};
    for (const Direction direction : {Direction::up, Direction::left})
        level.maze.setOpen(level.maze.finish(), direction, false);
    for (int column = 1; const Piece key : {Piece::keyA, Piece::keyB, Piece::keyC, Piece::keyD})
        level.details.pieces[{2 * column++, 2}] = key;
    level.details.pieces[{2, 4}] = Piece::lever;
    level.details.pieces[{side / 2, side / 2}] = Piece::minotaur;
    return level;
}

/// What the textbook stores of a position with no thread.
struct PlainKey {
    Place player;
    Place minotaur;
    Switches switches;

    explicit PlainKey(const Position& from)
        : player(from.player), minotaur(from.minotaur), switches(from.switches) {}
    bool operator==(const PlainKey&) const = default;
    Position position() const { return {player, minotaur, switches}; }
    std::size_t hash() const {
        return indexOf(player) | indexOf(minotaur) << 16U | std::size_t{switches.bits()} << 32U;
    }
};

struct ThreadKey {
    Position whole;

    explicit ThreadKey(const Position& from) : whole(from) {}
    bool operator==(const ThreadKey&) const = default;
    const Position& position() const { return whole; }
    std::size_t hash() const {
        return (PlainKey(whole).hash() * 1'000'003 + whole.thread.newest()) * 1'000'003 +
               whole.thread.extra();
    }
};

/// Breadth first, with the standard containers. It gives the number of positions that it visited.
template <class Key>
std::int64_t textbookSearch(const Board& board) {
    const auto hash = [](const Key& key) { return key.hash(); };
    std::unordered_map<Key, Key, decltype(hash)> cameFrom{{Key(board.start()), Key(board.start())}};
    std::queue<Key> waiting({Key(board.start())});
    std::int64_t visited = 0;
    for (; !waiting.empty(); waiting.pop(), ++visited) {
        for (const Move move : everyMove) {
            const TurnResult turn = advance(board, waiting.front().position(), move);
            if (turn.ending == TurnEnding::won) return visited;
            if (turn.ending == TurnEnding::goesOn &&
                cameFrom.try_emplace(Key(turn.next), waiting.front()).second)
                waiting.emplace(turn.next);
        }
    }
    return visited;
}

void measureLimit() {
    const test::ScratchFolder folder;
    const std::string file = folder.write("vast.txt", writeLevel(unwinnable(256)));
    const ProcessCost cost = runProcess({"sh", "-c", R"("$0" "$@" 2>&1; test $? = 3)", CLEW_MAZE_PROGRAM,
                                         file, "--solver", "shortest", "--json"});
    require(cost.succeeded, "the search gives up at its limit");
    fmt::print("20 million positions: {:.0f} ms, {:.0f} MiB (at most 500: {})\n", cost.milliseconds,
               cost.mebibytes, verdict(cost.mebibytes <= 500));
}

void measureSearch(int side) {
    const auto board = std::make_shared<const Board>(unwinnable(side));
    std::int64_t ours = 0;
    std::int64_t theirs = 0;
    const auto [ourTime, theirTime] =
        bestTimes<2>({timed([&] { ours = solvePuzzle({board}).visited; }),
                      timed([&] { theirs = textbookSearch<PlainKey>(*board); })});
    require(ours == theirs, "both searches visit the same positions");
    fmt::print("{0}x{0}, {1} positions: {2:.1f} ms, textbook {3:.1f} ms: {4:.2f}x (at least 3: {5})\n", side,
               ours, ourTime, theirTime, theirTime / ourTime, verdict(theirTime >= 3 * ourTime));
}

void measureThread(int side, int links) {
    Level level = unwinnable(side);
    level.details = {.pieces = {{{side / 2, side / 2}, Piece::minotaur}}, .threadLinks = links};
    const auto board = std::make_shared<const Board>(level);
    std::int64_t ours = 0;
    std::int64_t theirs = 0;
    const auto [ourTime, theirTime] =
        bestTimes<2>({timed([&] { ours = solvePuzzle({board}).visited; }),
                      timed([&] { theirs = textbookSearch<ThreadKey>(*board); })});
    require(ours == theirs, "both searches visit the same positions");
    fmt::print("A thread of {1} on {0}x{0}, {2} positions: {3:.1f} ms, textbook {4:.1f} ms: {5:.2f}x (at "
               "least 2: {6})\n",
               side, links, ours, ourTime, theirTime, theirTime / ourTime, verdict(theirTime >= 2 * ourTime));
}

void measureSlowestLevel(std::string_view what, int milliseconds,
                         const std::function<void(const LoadedLevel&)>& work) {
    double slowest = 0;
    std::string title;
    for (const ListedLevel& listed :
         campaignLevelsIn(readCampaign({CLEW_SOURCE_FOLDER, {}}, [](const std::string&) {}))) {
        const LoadedLevel level = load(listed);
        const double time = bestTimes<1>({timed([&] { work(level); })})[0];
        if (time > slowest) title = level.title();
        slowest = std::max(slowest, time);
    }
    fmt::print("The slowest {} of the campaign, {}: {:.1f} ms (under {}: {})\n", what, title, slowest,
               milliseconds, verdict(slowest < milliseconds));
}

/// What H costs is a search from where the ball stands, which is longest from the start.
void searchForHint(const LoadedLevel& level) {
    require(bestWin(*level.content).par().has_value(), "each level has a par");
}

/// All that the editor works out after an edit, with the count of positions turned on.
void analyseInEditor(const LoadedLevel& level) {
    const Inspector::Findings findings = Inspector::findingsOn(level.content, true, ignoreProgress);
    require((findings.shortestWins > 0 || level.content->graph) && findings.survey.bypasses.complete,
            "each analysis is whole");
    if (findings.board)
        require(!SolutionPlayer(*findings.board, findings.survey.answer.moves).stages().empty(),
                "a win has stages");
    if (level.content->details.threadLinks > 0)
        require(findShortestThread(*level.content).outcome == Outcome::found, "some thread wins");
}

/// The pegs are too far apart for the thread, which no search can tell before its limit.
void measureThreadLimit() {
    const test::ScratchFolder folder;
    const Level level{Maze::open({16, 16}),
                      {.pieces = {{{15, 0}, Piece::peg}, {{0, 15}, Piece::peg}}, .threadLinks = 40}};
    const ProcessCost cost = runProcess({"sh", "-c", R"("$0" "$@" 2>&1; test $? = 3)", CLEW_MAZE_PROGRAM,
                                         "check", folder.write("pegs.txt", writeLevel(level))});
    require(cost.succeeded, "both searches give up on the pegs");
    fmt::print("Giving up on a thread of 40: {:.0f} ms, {:.0f} MiB (at most 10,000 and 500: {})\n",
               cost.milliseconds, cost.mebibytes,
               verdict(cost.milliseconds <= 10'000 && cost.mebibytes <= 500));
}

} // namespace

void measurePuzzles() {
    measureLimit();
    for (const int side : {12, 16, 24}) measureSearch(side);
    measureThread(12, 26);
    measureThread(12, 36);
    measureThreadLimit();
    measureSlowestLevel("hint", 16, searchForHint);
    measureSlowestLevel("analysis", 100, analyseInEditor);
}

} // namespace clew::bench
