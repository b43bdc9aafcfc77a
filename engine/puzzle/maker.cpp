#include "engine/puzzle/maker.hpp"

#include "engine/puzzle/critic.hpp"
#include "engine/puzzle/drafter.hpp"

#include <deque>

// It draws a few places, and anneals a puzzle in each for a short round. Some places suit the kinds far
// better than others, so most of the later rounds go to whichever has done best.

namespace clew {
namespace {

// In the units of a Budget.
constexpr std::int64_t workInAll = 30'000'000;
constexpr std::int64_t workInShortRound = 500'000; // on 8x8, for one or two kinds
constexpr int shortRounds = 4;

/// In one order, however they were named, and with those that they bring.
std::vector<PieceKind> everyKindOf(std::span<const PieceKind> named) {
    std::vector<PieceKind> kinds;
    for (const KindInfo& kind : pieceKinds()) {
        const auto isOrBrings = [&](PieceKind one) {
            return one == kind.value || infoOf(one).maker.brings == kind.value;
        };
        if (std::ranges::any_of(named, isOrBrings)) kinds.push_back(kind.value);
    }
    return kinds;
}

Wishes wishesOf(const PuzzleRecipe& recipe) {
    Wishes wishes{.kinds = everyKindOf(recipe.kinds),
                  .leastPar = recipe.leastPar(),
                  .difficulty = recipe.difficulty.value_or(350),
                  .mayBeHarder = !recipe.difficulty};
    const int halfWayRound = recipe.size.columns + recipe.size.rows;
    wishes.par = std::max(wishes.leastPar + 2, halfWayRound * (wishes.difficulty + 30) / 200);
    return wishes;
}

struct Finished {
    Level level;
    Critique critique;
};

/// One place, and the search for a puzzle in it.
class Site {
public:
    Site(const PuzzleRecipe& recipe, const Wishes& wishes, Random& random)
        : recipe_(recipe), random_(random), critic_(wishes, budget_), drafter_(recipe.size, wishes, random) {}

    /// In the last round. With what it took to finish the puzzle, that is a little more than it was given.
    std::int64_t workDone() const { return budget_.spent(); }
    /// Its best score, less something for each round that it has had.
    std::int64_t prospects() const { return best_ ? best_->critique.score - 12 * rounds_ : lowestScore; }

    /// It goes on from the best draft so far.
    std::optional<Finished> playRound(std::int64_t work, const Progress& progress) {
        budget_ = Budget(work);
        ++rounds_;
        while (!best_ && budget_.percentLeft() > 80) {
            PuzzleDraft draft = drafter_.firstDraft();
            judge(draft, lowestScore);
        }
        if (!best_) return std::nullopt;
        std::vector<PuzzleDraft> kept = anneal(
            *best_, best_->critique.score, [this](PuzzleDraft& draft) { drafter_.change(draft); },
            [this](PuzzleDraft& draft, std::int64_t least) { return judge(draft, least); }, budget_, random_,
            progress);

        // One that was kept earlier scores less, but may be nearer in difficulty, or need less luck.
        std::ranges::reverse(kept);
        for (int triesLeft = 4; triesLeft > 0 && !kept.empty(); --triesLeft) {
            const auto nearest = std::ranges::min_element(
                kept, {}, [this](const PuzzleDraft& draft) { return missOf(draft.critique); });
            PuzzleDraft draft = std::move(*nearest);
            kept.erase(nearest);
            prune(draft);
            Level level = draft.level();
            if (critic_.needsNoLuck(level, draft.critique)) return Finished{std::move(level), draft.critique};
        }
        return std::nullopt;
    }

private:
    int missOf(const Critique& critique) const { return recipe_.missedBy(critique.difficulty); }

    std::optional<Appraisal> judge(PuzzleDraft& draft, std::int64_t least) {
        budget_.spend(recipe_.size.squares() / 2 + 20);
        if (!draft.isSound()) return std::nullopt;
        std::optional<Critique> critique = critic_.judge(draft.level(), least + draft.untidiness);
        if (!critique) return std::nullopt;
        draft.critique = std::move(*critique);
        draft.critique.score -= draft.untidiness;
        if (!best_ || draft.critique.score > best_->critique.score) best_ = draft;
        return draft.critique;
    }

    /// Takes out the pieces that do nothing, and the links of thread that are spare.
    void prune(PuzzleDraft& draft) {
        const auto tryWithout = [&](const auto& takeAway) {
            PuzzleDraft barer = draft;
            takeAway(barer.bare.details);
            constexpr int affordable = 25; // points
            const bool isAsGood = judge(barer, draft.critique.score - affordable) &&
                                  barer.critique.keepsPromises && barer.critique.par >= draft.critique.par &&
                                  missOf(barer.critique) <= missOf(draft.critique);
            if (isAsGood) draft = std::move(barer);
            return isAsGood;
        };
        for (int pass = 0; pass < 2; ++pass) { // a key can go once its doors have
            for (const auto& placed : Pieces(draft.bare.details.pieces)) {
                if (!isNeededByOthers(draft.bare.details.pieces, placed.first))
                    tryWithout([&](Details& details) { removePiece(details.pieces, placed.first); });
            }
        }
        while (draft.bare.details.threadLinks > 1 &&
               tryWithout([](Details& details) { --details.threadLinks; })) {
        }
    }

    const PuzzleRecipe& recipe_;
    Random& random_;
    Budget budget_{1};
    Critic critic_;
    Drafter drafter_;
    std::optional<PuzzleDraft> best_; ///< Whether or not it keeps the promises.
    std::int64_t rounds_ = 0;
};

} // namespace

int PuzzleRecipe::leastPar() const {
    return difficulty && *difficulty < 250 ? 6 : 15;
}

int PuzzleRecipe::missedBy(int rating) const {
    constexpr int nearEnough = 19; // which is still within a quarter once it is rounded to tenths
    return std::max(std::abs(rating - difficulty.value_or(rating)) - nearEnough, 0);
}

bool canAllMatter(std::span<const PieceKind> kinds) {
    const auto keepsRouteSimple = [](PieceKind kind) {
        return kind == PieceKind::thread || kind == PieceKind::arrows || kind == PieceKind::bridges;
    };
    return std::ranges::count(kinds, PieceKind::thread) == 0 || !std::ranges::all_of(kinds, keepsRouteSimple);
}

Size largestBoardFor(std::span<const PieceKind> kinds) {
    const Wishes wishes{everyKindOf(kinds)};
    const std::size_t count = wishes.kinds.size();
    int side = wishes.has(PieceKind::minotaur) ? 16 : 20;
    if (count > 3) side = count > 6 ? 10 : 12;
    if (wishes.has(PieceKind::thread))
        side = count > 5 ? 8 : count > 3 || wishes.has(PieceKind::pegs) ? 10 : 12;
    return {side, side};
}

std::optional<MadePuzzle> makePuzzle(const PuzzleRecipe& recipe, const Progress& progress) {
    const std::int64_t squares = recipe.size.squares();
    if (squares < 6 || squares > largestBoardFor(recipe.kinds).squares() || recipe.kinds.empty() ||
        !canAllMatter(recipe.kinds))
        return std::nullopt;

    const Wishes wishes = wishesOf(recipe);
    const auto rankOf = [&](const Finished& puzzle) {
        return std::pair(-recipe.missedBy(puzzle.critique.difficulty), puzzle.critique.score);
    };
    Random random(recipe.seed);
    std::optional<Finished> best;
    const std::int64_t shortRound = std::min(workInShortRound * std::max<std::int64_t>(squares, 64) / 64 *
                                                 std::max<std::int64_t>(std::ssize(wishes.kinds), 2) / 2,
                                             workInAll / 16);
    std::deque<Site> sites;
    std::int64_t done = 0;
    for (int round = 0; done + shortRound <= workInAll; ++round) {
        const bool isNew = round < shortRounds || round % 2 == 1;
        Site& site = isNew ? sites.emplace_back(recipe, wishes, random)
                           : *std::ranges::max_element(sites, {}, &Site::prospects);
        const std::int64_t work = std::min(isNew ? shortRound : 2 * shortRound, workInAll - done);
        std::optional<Finished> puzzle = site.playRound(work, [&](double share) {
            // Most puzzles take only the first few rounds, so the bar starts fast.
            const double spent = static_cast<double>(done) + share * static_cast<double>(work);
            progress(spent / (spent + 3 * static_cast<double>(shortRound)));
        });
        done += site.workDone();
        if (puzzle && (!best || rankOf(*puzzle) > rankOf(*best))) best = std::move(puzzle);
        if (round >= shortRounds && best && recipe.missedBy(best->critique.difficulty) == 0) break;
    }
    if (!best) return std::nullopt;
    return MadePuzzle{std::move(best->level), best->critique.difficulty};
}

Level makePuzzleSurely(PuzzleRecipe recipe, const Progress& progress) {
    for (;; recipe.seed += '+') {
        std::optional<MadePuzzle> puzzle = makePuzzle(recipe, progress);
        if (puzzle && recipe.missedBy(puzzle->difficulty) == 0) return std::move(puzzle->level);
    }
}

} // namespace clew
