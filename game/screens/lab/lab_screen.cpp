#include "game/screens/lab/lab_screen.hpp"

#include "game/screens/file_browser.hpp"
#include "game/screens/lab/lab_dialogs.hpp"
#include "game/screens/navigation.hpp"
#include "game/view/markers.hpp"

#include <utility>

namespace clew {

LabScreen::LabScreen(App& owner, LoadedLevel level)
    : MazeScreen(owner, Camera()), level_(std::move(level)),
      solvers_{findSolver("stack"), findSolver("queue-fill")},
      form_(level_.maze->size(), level_.maze->style()) {
    const std::vector<std::string>& names = app.profile().settings().labSolvers;
    comparing_ = names.size() > 1;
    for (std::size_t i = 0; i < std::min(names.size(), solvers_.size()); ++i) {
        if (const SolverKind* kind = findSolver(names[i])) solvers_.at(i) = kind;
    }
    runSolvers();
}

void LabScreen::useSolver(std::size_t pane, const SolverKind& kind, bool comparing) {
    solvers_.at(pane) = &kind;
    comparing_ = comparing;
    app.profile().changeSettings([this](Settings& settings) {
        settings.labSolvers = {std::string(solvers_[0]->name)};
        if (comparing_) settings.labSolvers.emplace_back(solvers_[1]->name);
    });
    runSolvers();
}

void LabScreen::solve() {
    for (std::size_t pane = 0; pane < panes().size(); ++pane) {
        if (panes_.at(pane).overflowed()) useSolver(pane, *findSolver("stack-fill"), comparing_);
    }
    if (generating_) runSolvers();
    if (!transport_.playing()) transport_.togglePlaying();
}

void LabScreen::runSolvers() {
    if (std::exchange(generating_, false)) transport_.reset();
    panes_[0].solve(*solvers_[0], level_.maze);
    if (comparing_) {
        panes_[1].solve(*solvers_[1], level_.maze);
    } else {
        panes_[1] = {};
    }
    collectRecordings();
}

void LabScreen::runGenerator() {
    if (!form_.sizeProblem().empty()) {
        askGenerator();
        return;
    }
    generating_ = true;
    recipe_ = form_.recipe(app.host());
    panes_ = {};
    panes_[0].generate(form_.chosenGenerator(), recipe_);
    transport_.reset();
    if (!app.reducedMotion()) transport_.togglePlaying();
    camera = Camera();
    collectRecordings();
}

void LabScreen::collectRecordings() {
    bool collected = false;
    for (Pane& pane : activePanes()) collected = pane.collect() || collected;
    if (!collected || std::ranges::any_of(panes(), &Pane::recording)) return;
    transport_.setLength(std::max(panes_[0].length(), panes_[1].length()));
    if (!generating_) return;

    // The finished maze is known from the start, so it can be solved, played or edited at any step.
    const Maze& made = dynamic_cast<const Generator&>(panes_[0].playback()->atEnd()).maze();
    level_ = {.maze = std::make_shared<Maze>(made),
              .title = fmt::format("{}, seed {}", panes_[0].title(), recipe_.seed)};
}

void LabScreen::update(Seconds elapsed) {
    const bool recording = std::ranges::any_of(panes(), &Pane::recording);
    if (recording) app.awaitWork();
    collectRecordings();

    if (app.isTop(*this) && !recording) {
        transport_.update(elapsed);
        if (transport_.playing()) app.wakeAfter(transport_.wait() < 0.02 ? 0 : transport_.wait());
    }
    for (Pane& pane : activePanes()) {
        if (pane.isAt(transport_.position())) continue;
        pane.seek(transport_.position());
        app.redraw();
        if (!pane.isAt(transport_.position())) app.awaitWork();
    }
}

void LabScreen::obey(Command command, const KeyDown& key) {
    if (obeyTransport(command, key)) return;
    if (key.repeat) {
        MazeScreen::obey(command, key);
        return;
    }
    switch (command) {
    case Command::playPause: transport_.togglePlaying(); break;
    case Command::pickFirst: pick(0); break;
    case Command::pickSecond: pick(1); break;
    case Command::compare: useSolver(0, *solvers_[0], !comparing_); break;
    case Command::solve: solve(); break;
    case Command::results: showResults(app, level_.maze); break;
    case Command::generate: askGenerator(); break;
    case Command::reseed:
        form_.seed->set("");
        runGenerator();
        break;
    case Command::open:
        app.open<FileBrowser>(
            BrowseRequest{"Open", "Open", {}, "", [&owner = app](const std::filesystem::path& path) {
                              openLab(owner, path);
                          }});
        break;
    default: MazeScreen::obey(command, key);
    }
}

bool LabScreen::obeyTransport(Command command, const KeyDown& key) {
    const int stride = key.modifiers.shift ? 10 : 1;
    switch (command) {
    case Command::stepForward: transport_.goTo(transport_.position() + stride); break;
    case Command::stepBackward: transport_.goTo(transport_.position() - stride); break;
    case Command::rewind: transport_.goTo(0); break;
    case Command::toEnd: transport_.goToEnd(); break;
    case Command::up:
    case Command::faster: transport_.changeSpeed(1); break;
    case Command::down:
    case Command::slower: transport_.changeSpeed(-1); break;
    default: return false;
    }
    return true;
}

void LabScreen::pick(std::size_t pane) {
    const auto use = [this, pane](const SolverKind& kind) { useSolver(pane, kind, comparing_ || pane == 1); };
    askAlgorithm(app, *solvers_.at(pane), use, [this](int generator) {
        *form_.generator = generator;
        runGenerator();
    });
}

void LabScreen::askGenerator() {
    app.open<Dialog>(DialogSpec{.title = "Watch a generator",
                                .rows = {form_.generatorRow(), form_.columnsRow(), form_.rowsRow(),
                                         form_.styleRow(), form_.loopsRow(), form_.seedRow()},
                                .choices = {{"Generate", [this] { runGenerator(); }}, {"Cancel"}},
                                .problem = [form = form_] { return form.sizeProblem(); }});
}

Point LabScreen::inFirstPane(Point point) const {
    const bool inSecond = panes().size() == 2 && point.x > camera.projection().viewport.right();
    return inSecond ? point - Point{secondPaneOffset_, 0} : point;
}

void LabScreen::handle(const Input& input) {
    handleKey(input);
    if (const auto* wheel = std::get_if<WheelTurned>(&input)) {
        steerCamera(WheelTurned{inFirstPane(wheel->at), wheel->notches});
        return;
    }
    if (std::holds_alternative<PointerUp>(input)) draggedEnd_.reset();
    if (steerCamera(input) || controls.handle(input, app.host())) return;

    if (const auto* pressed = std::get_if<PointerDown>(&input)) press(*pressed);
    if (const auto* moved = std::get_if<PointerMoved>(&input); moved != nullptr && draggedEnd_) {
        moveEnd(*draggedEnd_, camera.projection().spotAt(moved->at - Point{dragOffset_, 0}).square());
    }
}

void LabScreen::press(const PointerDown& pointer) {
    const Projection& view = camera.projection();
    const Point at = inFirstPane(pointer.at);
    if (!view.viewport.contains(at)) return;
    dragOffset_ = pointer.at.x - at.x;
    const auto isOn = [&](Square end) { return (at - view.middleOf(end)).length() < markerSize(view, 0.6); };
    if (!generating_ && isOn(level_.maze->finish())) draggedEnd_ = Tool::finish;
    if (!generating_ && isOn(level_.maze->start())) draggedEnd_ = Tool::start;
    if (!draggedEnd_) panFrom = pointer.at;
}

void LabScreen::moveEnd(Tool end, Square square) {
    if (generating_ || !level_.maze->isPath(square) || level_.maze->isEnd(square)) return;
    auto moved = std::make_shared<Maze>(*level_.maze);
    if (end == Tool::start) {
        moved->setStart(square);
    } else {
        moved->setFinish(square);
    }
    // It is no longer the level that it was. Before the first step there would be nothing to see, so show the
    // result.
    level_ = {.maze = moved, .title = level_.title};
    if (transport_.position() == 0 && !transport_.playing()) transport_.goToEnd();
    runSolvers();
}

void LabScreen::interrupt() {
    MazeScreen::interrupt();
    draggedEnd_.reset();
}

} // namespace clew
