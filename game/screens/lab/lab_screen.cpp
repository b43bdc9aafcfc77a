#include "game/screens/lab/lab_screen.hpp"

#include "engine/text/wording.hpp"
#include "game/screens/lab/lab_dialogs.hpp"
#include "game/screens/lab/pane_view.hpp"
#include "game/screens/lab/transport_bar.hpp"
#include "game/shell/file_browser.hpp"
#include "game/ui/widgets.hpp"
#include "game/view/markers.hpp"

namespace clew {
namespace {

struct PaneLayout {
    Rect maze;
    Rect heading = maze.cutTop(30, 4);
    Rect step = maze.cutBottom(70, 2).inset(4, 0);
};

struct LabLayout {
    Rect panes;
    Rect transport = panes.cutBottom(42, panes.height > 600 ? 18 : 10);
    double gap = panes.width > 1000 ? 40 : 16;

    explicit LabLayout(const Frame& frame) : panes(frame.body.inset(8, 0)) {}
    PaneLayout pane(int index, std::size_t count) const {
        return {panes.column(index, static_cast<int>(count), gap)};
    }
};

} // namespace

LabScreen::LabScreen(Context& owner, LoadedLevel level)
    : MazeScreen(owner, Camera()), experiment_(std::move(level), owner.profile.settings().labSolvers),
      form_(experiment_.size(), experiment_.level().maze().style()) {}

void LabScreen::useSolver(std::size_t pane, const SolverKind& kind, bool comparing) {
    experiment_.useSolver(pane, kind, comparing);
    rememberSolvers();
}

void LabScreen::rememberSolvers() {
    if (context.profile.settings().labSolvers == experiment_.solverNames()) return;
    context.profile.changeSettings(
        [this](Settings& settings) { settings.labSolvers = experiment_.solverNames(); });
}

void LabScreen::runGenerator() {
    if (!form_.sizeProblem().empty()) {
        askGenerator();
        return;
    }
    experiment_.generate(form_.chosenGenerator(), form_.recipe(stage.host()));
    if (!stage.reducedMotion()) experiment_.transport().togglePlaying();
    camera = Camera();
}

void LabScreen::update(Seconds elapsed) {
    const bool recording = experiment_.recording();
    if (recording) stage.awaitWork();
    experiment_.collectRecordings();

    if (Transport& transport = experiment_.transport(); stage.isTop(*this) && !recording) {
        transport.update(elapsed);
        if (transport.playing()) stage.wakeAfter(transport.wait() < 0.02 ? 0 : transport.wait());
    }
    if (!experiment_.isCaughtUp()) {
        experiment_.catchUp();
        stage.redraw();
        if (!experiment_.isCaughtUp()) stage.awaitWork();
    }

    const auto [window, scale] = stage.viewport();
    const LabLayout layout{frame()};
    secondPaneOffset_ = (layout.panes.width + layout.gap) / 2;
    camera.frame(scale, layout.pane(0, panes().size()).maze, experiment_.size());
}

void LabScreen::obey(Command command, const KeyDown& key) {
    if (obeyTransport(command, key)) return;
    if (key.repeat) {
        MazeScreen::obey(command, key);
        return;
    }
    switch (command) {
    case Command::playPause: experiment_.transport().togglePlaying(); break;
    case Command::pickFirst: pick(0); break;
    case Command::pickSecond: pick(1); break;
    case Command::compare:
        experiment_.toggleComparing();
        rememberSolvers();
        break;
    case Command::solve:
        experiment_.solve();
        rememberSolvers();
        break;
    case Command::results: showResults(stage, experiment_.level().content); break;
    case Command::generate: askGenerator(); break;
    case Command::reseed:
        form_.seed->set("");
        runGenerator();
        break;
    case Command::open:
        context.open<FileBrowser>(
            BrowseRequest{"Open", "Open", {}, "", [this](const std::filesystem::path& path) {
                              context.go(ToLab{Source::ofFile(path)});
                          }});
        break;
    default: MazeScreen::obey(command, key);
    }
}

bool LabScreen::obeyTransport(Command command, const KeyDown& key) {
    Transport& transport = experiment_.transport();
    const int stride = key.modifiers.shift ? 10 : 1;
    switch (command) {
    case Command::stepForward: transport.goTo(transport.position() + stride); break;
    case Command::stepBackward: transport.goTo(transport.position() - stride); break;
    case Command::rewind: transport.goTo(0); break;
    case Command::toEnd: transport.goToEnd(); break;
    case Command::up:
    case Command::faster: transport.changeSpeed(1); break;
    case Command::down:
    case Command::slower: transport.changeSpeed(-1); break;
    default: return false;
    }
    return true;
}

void LabScreen::pick(std::size_t pane) {
    const auto use = [this, pane](const SolverKind& kind) {
        useSolver(pane, kind, experiment_.comparing() || pane == 1);
    };
    askAlgorithm(stage, experiment_.solver(pane), experiment_.level().content->isPuzzle(), use,
                 [this](int generator) {
                     *form_.generator = generator;
                     runGenerator();
                 });
}

void LabScreen::askGenerator() {
    stage.open<Dialog>(DialogSpec{.title = "Watch a generator",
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
    if (std::holds_alternative<PointerUp>(input)) draggedEnd_ = nullptr;
    if (steerCamera(input) || controls.handle(input, stage.host())) return;

    if (const auto* pressed = std::get_if<PointerDown>(&input)) press(*pressed);
    if (const auto* moved = std::get_if<PointerMoved>(&input); moved != nullptr && draggedEnd_ != nullptr) {
        Ends ends = endsOf(experiment_.level().maze());
        ends.*draggedEnd_ = camera.projection().spotAt(moved->at - Point{dragOffset_, 0}).square();
        experiment_.moveEnds(ends);
    }
}

void LabScreen::press(const PointerDown& pointer) {
    const Projection& view = camera.projection();
    const Point at = inFirstPane(pointer.at);
    if (!view.viewport.contains(at)) return;

    dragOffset_ = pointer.at.x - at.x;
    for (const auto end : {&Ends::to, &Ends::from}) {
        const Point marker = view.middleOf(endsOf(experiment_.level().maze()).*end);
        if (!experiment_.recipe() && (at - marker).length() < markerSize(view, 0.6)) draggedEnd_ = end;
    }
    if (draggedEnd_ == nullptr) panFrom = pointer.at;
}

void LabScreen::interrupt() {
    MazeScreen::interrupt();
    draggedEnd_ = nullptr;
}

std::vector<KeyHint> LabScreen::hints() const {
    std::vector<KeyHint> all{{Command::playPause, experiment_.transport().playing() ? "Pause" : "Play"},
                             {{}, "Step", "← →"},
                             {Command::toEnd, "Result"}};
    if (experiment_.recipe()) {
        all.insert(all.end(), {{Command::solve, "Solve it"},
                               {Command::reseed, "Another"},
                               {Command::goPlay, "Play it"},
                               {Command::goEdit, "Edit it"}});
    } else {
        all.insert(all.end(), {{Command::rewind, "Rewind"},
                               {{}, "Speed", "+ −"},
                               {Command::pickFirst, "Choose"},
                               {Command::open, "Open"}});
    }
    all.insert(all.end(), {{Command::cancel, "Back"}, {Command::help, "Help"}});
    return all;
}

void LabScreen::draw(Canvas& canvas) {
    const Canvas::Retheme diagrams(canvas, canvas.theme().flattened());
    const std::string heading = panes().size() == 2
                                    ? fmt::format("{} against {}", panes()[0].title(), panes()[1].title())
                                    : std::string(panes()[0].title());
    const std::string subject =
        experiment_.recipe() ? "Seed " + experiment_.recipe()->seed : experiment_.level().title();
    const Frame frame =
        drawFrame(canvas, heading, fmt::format("{} · {}", subject, sizeText(experiment_.size())), hints());
    const LabLayout layout(frame);
    drawActions(canvas, frame.corner);
    drawTransportBar(canvas, controls, layout.transport, experiment_.transport(),
                     [this](Command command) { return actionFor(command); });

    for (int i = 0; const Pane& pane : panes()) {
        PaneLayout boxes = layout.pane(i, panes().size());
        drawPaneHeading(canvas, boxes.heading, pane, i == 0 ? Command::pickFirst : Command::pickSecond);
        drawPaneStep(canvas, boxes.step, pane);

        Projection view = camera.projection();
        const double shift = i++ == 0 ? 0 : canvas.snapped(secondPaneOffset_);
        view.viewport.x += shift;
        view.origin.x += shift;
        drawPaneMaze(canvas, view, pane, *experiment_.level().content);
        if (!pane.overflowed()) continue;
        drawButton(canvas, controls,
                   Rect::around(boxes.maze.cutBottom(76).centre(), 200, spacing::controlHeight),
                   {"Use Stack fill", actionFor(Command::solve), Tone::primary, false, Align::left,
                    stage.keyLabel(Command::solve, scope())});
    }
}

void LabScreen::drawActions(Canvas& canvas, Rect corner) {
    const Rect actions =
        Rect::around(corner.centre(), corner.width, 34).cutRight(std::min(corner.width, 300.0));
    drawButton(canvas, controls, actions.column(0, 3, 6),
               experiment_.recipe() ? ButtonSpec{"Solve", actionFor(Command::solve), Tone::primary, false}
                                    : ButtonSpec{experiment_.comparing() ? "Single" : "Compare",
                                                 actionFor(Command::compare), Tone::plain, false});
    drawButton(canvas, controls, actions.column(1, 3, 6),
               {"Results", actionFor(Command::results), Tone::plain, false});
    drawButton(canvas, controls, actions.column(2, 3, 6),
               {"Generate", actionFor(Command::generate), Tone::plain, false});
}

void LabScreen::drawPaneHeading(Canvas& canvas, Rect box, const Pane& pane, Command choose) {
    const Theme& theme = canvas.theme();
    Rect picker = box.cutLeft(canvas.measure(pane.title(), type::strong) + 38, 8);
    if (controls.add({picker, actionFor(choose), false}).hovered)
        canvas.rounded(picker, spacing::controlRadius, theme.line);
    canvas.icon(Icon::chevronDown, picker.cutRight(26).centre(), 13, theme.text);
    canvas.text(pane.title(), picker.inset(4, 0), type::strong, theme.text);
    canvas.text(pane.tally(), box.inset(4, 0), type::small, theme.dimText, Align::right);
}

} // namespace clew
