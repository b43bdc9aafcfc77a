#include "engine/puzzle/maker.hpp"
#include "tests/bench/groups.hpp"
#include "tests/bench/measure.hpp"

#include <fmt/format.h>

namespace clew::bench {
namespace {

/// The times of several recipes.
class Tally {
public:
    void make(Size size, const std::vector<PieceKind>& kinds, std::optional<int> difficulty = {}) {
        const PuzzleRecipe recipe{size, kinds, fmt::format("benchmark {}", times_.size()), difficulty};
        std::optional<MadePuzzle> puzzle;
        const double time = cpuMilliseconds([&] { puzzle = makePuzzle(recipe); });
        made_ += int{puzzle && recipe.missedBy(puzzle->difficulty) == 0};
        if (times_.empty() || time > std::ranges::max(times_)) {
            slowest_ = fmt::format("{}x{}", size.columns, size.rows);
            for (const PieceKind kind : kinds) slowest_ += fmt::format(" {}", infoOf(kind).name);
        }
        times_.push_back(time);
    }

    bool madeAll() const { return made_ == std::ssize(times_); }

    void print(std::string_view what, double most) {
        std::ranges::sort(times_);
        fmt::print("{}: {} of {} made, median {:.0f} ms, slowest {:.0f} ms, {} (at most {:.0f}: {})\n", what,
                   made_, times_.size(), times_[times_.size() / 2], times_.back(), slowest_, most,
                   verdict(times_.back() <= most));
    }

private:
    std::vector<double> times_;
    int made_ = 0;
    std::string slowest_;
};

void measureFewKinds() {
    Tally tally;
    for (const KindInfo& first : pieceKinds()) {
        for (const KindInfo& second : pieceKinds()) {
            std::vector kinds{first.value};
            if (second.value != first.value) kinds.push_back(second.value);
            if (canAllMatter(kinds)) tally.make({8, 8}, kinds);
        }
    }
    require(tally.madeAll(), "an 8x8 puzzle is made of any one or two kinds that can matter");
    tally.print("8x8 puzzles of one or two kinds", 500);
}

void measureDifficulties() {
    using enum PieceKind;
    const std::vector<std::vector<PieceKind>> choices{
        {minotaur},
        {ice},
        {keys, gates},
        {minotaur, thread},
        {pegs, bridges},
        {minotaur, keys, gates, ice, arrows, portals},
        {minotaur, keys, gates, ice, arrows, portals, thread, pegs, bridges}};
    Tally tally;
    for (const std::vector<PieceKind>& kinds : choices) {
        for (const Size size : {Size{6, 6}, largestBoardFor(kinds)}) {
            for (const int difficulty : {150, 300, 500}) tally.make(size, kinds, difficulty);
        }
    }
    tally.print("Puzzles of a difficulty, made or refused", 3000);
}

} // namespace

void measureMaker() {
    measureFewKinds();
    measureDifficulties();
}

} // namespace clew::bench
