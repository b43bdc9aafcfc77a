#include "game/model/lab/pane.hpp"

#include "engine/puzzle/graph_board.hpp"
#include "engine/text/wording.hpp"
#include "game/model/lab/lab_solvers.hpp"

namespace clew {
namespace {

Trail traceThrough(const Layout& layout, const std::vector<Place>& places) {
    if (places.size() < 2) return Trail(layout.size());
    const Square first = layout.squareOf(places.front());
    if (gridDistance(first, layout.squareOf(places[1])) == 1)
        return {layout.size(), first, layout.routeThrough(places)};

    // A generator's rooms are two squares apart in a block maze.
    Route route;
    for (std::size_t i = 1; i < places.size(); ++i)
        route.insert(route.end(), 2, towards(layout.squareOf(places[i - 1]), layout.squareOf(places[i])));
    return {layout.size(), first, route};
}

Trail chainThrough(const Level& level, const std::vector<Place>& places) {
    std::vector<Square> cells(places.size());
    std::ranges::transform(places, cells.rbegin(),
                           [&](Place place) { return level.maze.layout().squareOf(place); });
    return Trail::along(level, cells);
}

} // namespace

void Pane::solve(const SolverKind& kind, const std::shared_ptr<const Level>& level, NeighbourOrder order) {
    // While an end is dragged, the old run stays on show until the new one is ready.
    const Size size = level->maze.size();
    if (title_ != kind.title || !level_ || level_->maze.size() != size || level_->graph != level->graph)
        playback_.reset();
    title_ = kind.title;
    summary_ = kind.summary;
    nextLevel_ = level;
    record(size, level->isPuzzle() ? Board(*level).mostPositions() : size.squares(),
           [&kind, level, order] { return makeSearcher(kind, *level, order, mostPositions); });
}

void Pane::replay(const std::shared_ptr<const CheckedSteps>& steps,
                  const std::shared_ptr<const Level>& level) {
    playback_.reset();
    title_ = "Your solver";
    summary_ = steps->isQueue ? "The steps that it printed, with a queue"
                              : "The steps that it printed, with a stack";
    nextLevel_ = level;
    record(level->maze.size(), std::ssize(steps->moments) + level->maze.size().squares(),
           [steps] { return std::make_unique<StepReplay>(steps); });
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
    recording_ = {workloadFor(4 * steps), [size, make = std::move(make)](const Progress& progress) {
                      return Playback(make(), size, progress);
                  }};
}

bool Pane::collect() {
    if (!recording_.ready()) return false;
    parents_.reset();
    playback_.reset();
    playback_ = recording_.take();
    level_ = nextLevel_;
    solution_.reset();
    board_ = level_ && level_->isPuzzle() ? std::make_shared<const Board>(*level_) : nullptr;
    lookInside();
    return true;
}

void Pane::seek(std::int64_t step) {
    constexpr std::int64_t stepsInAFrame = 1'000'000;
    playback_->seek(step, stepsInAFrame);
    lookInside();
}

Pane::Solution Pane::readSolution() const {
    if (level_->graph) {
        const Moves moves = puzzleSolver()->moves();
        return {moves.size(), {Trail::along(*level_, cellsAlong(*level_->graph, maze().start(), moves))}};
    }
    if (puzzleSolver() != nullptr) {
        const Moves moves = puzzleSolver()->moves();
        Position end = board_->start();
        for (const Move move : moves) end = advance(*board_, end, move).next;
        return {.length = moves.size(),
                .strokes = strokesOf(*board_, board_->start(), moves),
                .thread = board_->squaresOfThread(end)};
    }
    const Route route = dynamic_cast<const Solver&>(*solver()).route();
    Solution solution{.length = route.size()};
    solution.line.emplace_back(maze().size(), maze().start(), route);
    return solution;
}

void Pane::lookInside() {
    paths_.clear();
    if (foundRoute()) {
        if (!solution_) solution_ = readSolution();
        return;
    }
    for (const ContainerContents& held : report().held) {
        if (held.kind != ContainerContents::Kind::path) continue;
        paths_.push_back(graph() != nullptr ? chainThrough(*level_, held.places)
                                            : traceThrough(maze().layout(), held.places));
    }
}

std::vector<Square> Pane::thread() const {
    if (!board_) return {};
    return foundRoute() ? solution_->thread : board_->squaresOfThread(currentPosition());
}

ParentTable* Pane::parents() const {
    if (!parents_ && solver() != nullptr && puzzleSolver() == nullptr)
        parents_ = std::make_unique<ParentTable>(maze(), *playback_);
    return parents_.get();
}

const StepFault* Pane::fault() const {
    if (stepReplay() == nullptr || !stepReplay()->isAtFault()) return nullptr;
    const std::optional<StepFault>& fault = stepReplay()->steps().fault;
    return fault ? &*fault : nullptr;
}

std::string Pane::caption() const {
    if (!report().step) return std::string(summary_);
    std::string step = captionOf(*report().step, maze().layout());
    if (stepReplay() == nullptr || !stepReplay()->done() || fault() != nullptr) return step;
    if (stepReplay()->steps().endedBadly)
        return step + ". No step was wrong, but the program ended badly after this one";
    return step + (foundRoute() ? ". No step was wrong, and F was reached"
                                : ". No step was wrong, but F was never reached");
}

std::string Pane::tally() const {
    if (!playback_) return "";
    const auto holding = static_cast<std::int64_t>(playback_->now().heldCount());
    const std::string held = (isRecursive() ? "depth " : "holding ") + grouped(holding);
    if (solver() == nullptr) return playback_->mostHeld() > 0 ? held : "";
    return fmt::format("visited {} · {}", grouped(solver()->visited()),
                       foundRoute() ? "route " + grouped(static_cast<std::int64_t>(solution_->length))
                                    : held);
}

} // namespace clew
