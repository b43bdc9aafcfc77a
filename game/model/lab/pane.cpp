#include "game/model/lab/pane.hpp"

#include "engine/text/wording.hpp"

namespace clew {
namespace {

Trace traceThrough(const Layout& layout, const std::vector<Place>& places) {
    Trace trace(layout.size());
    Square square = places.empty() ? Square{} : layout.squareOf(places.front());
    for (const Place place : places) {
        // A generator's rooms are two squares apart in a block maze.
        for (const Square goal = layout.squareOf(place); square != goal;) {
            const Direction move = towards(square, goal);
            trace.link(square, move);
            square = next(square, move);
        }
    }
    return trace;
}

} // namespace

void Pane::solve(const SolverKind& kind, const std::shared_ptr<const Level>& level) {
    // While an end is dragged, the old run stays on show until the new one is ready.
    const Size size = level->maze.size();
    if (title_ != kind.title || !level_ || level_->maze.size() != size) playback_.reset();
    title_ = kind.title;
    summary_ = kind.summary;
    nextLevel_ = level;
    if (!level->isPuzzle()) {
        record(size, size.squares(), [&kind, level] { return kind.make(level->maze, endsOf(level->maze)); });
        return;
    }
    const PuzzleTask task{.board = std::make_shared<const Board>(*level), .limit = mostPositions};
    record(size, task.board->mostPositions(), [&kind, task] { return makePuzzleSolver(kind, task); });
}

void Pane::generate(const GeneratorKind& kind, const Recipe& recipe) {
    playback_.reset();
    title_ = kind.title;
    summary_ = kind.summary;
    nextLevel_.reset();
    const Size size = squaresFor(recipe.rooms, recipe.style);
    record(size, size.squares(), [&kind, recipe] { return kind.make(recipe); });
}

void Pane::record(Size size, std::int64_t steps, std::function<std::unique_ptr<Stepper>()> make) {
    recording_ = {effortFor(4 * steps), [size, make = std::move(make)](const Progress& progress) {
                      return Playback(make(), size, progress);
                  }};
}

bool Pane::collect() {
    if (!recording_.ready()) return false;
    playback_.reset();
    playback_ = recording_.take();
    level_ = nextLevel_;
    board_ = puzzleSolver() != nullptr ? std::make_shared<const Board>(*level_) : nullptr;
    lookInside();
    return true;
}

void Pane::seek(std::int64_t step) {
    constexpr std::int64_t stepsInAFrame = 1'000'000;
    playback_->seek(step, stepsInAFrame);
    lookInside();
}

void Pane::lookInside() {
    held_ = playback_->now().held();
    paths_.clear();
    routeLength_.reset();
    stops_.clear();
    if (puzzleSolver() != nullptr && solver()->outcome() == Outcome::found) {
        const Moves moves = puzzleSolver()->moves();
        routeLength_ = moves.size();
        stops_ = waypointsOf(*board_, board_->start(), moves);
        return;
    }
    if (solver() != nullptr && solver()->outcome() == Outcome::found) {
        const Route route = dynamic_cast<const Solver&>(*solver()).route();
        routeLength_ = route.size();
        paths_.emplace_back(maze().size(), maze().start(), route);
        return;
    }
    for (const Held& held : held_) {
        if (held.kind == Held::Kind::path) paths_.push_back(traceThrough(maze().layout(), held.places));
    }
}

std::string Pane::tally() const {
    if (!playback_) return "";
    const auto holding = static_cast<std::int64_t>(playback_->now().heldCount());
    const std::string held = (isRecursive() ? "depth " : "holding ") + grouped(holding);
    if (solver() == nullptr) return playback_->mostHeld() > 0 ? held : "";
    return fmt::format("visited {} · {}", grouped(solver()->visited()),
                       routeLength_ ? "route " + grouped(static_cast<std::int64_t>(*routeLength_)) : held);
}

} // namespace clew
