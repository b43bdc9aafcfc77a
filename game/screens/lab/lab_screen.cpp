#include "game/screens/lab/lab_screen.hpp"

#include "engine/text/wording.hpp"
#include "game/model/lab/lab_solvers.hpp"
#include "game/screens/lab/container_row.hpp"
#include "game/screens/lab/lab_dialogs.hpp"
#include "game/screens/lab/pane_maze.hpp"
#include "game/screens/lab/pane_text.hpp"
#include "game/screens/lab/playback_bar.hpp"
#include "game/shell/opening/file_browser.hpp"
#include "game/shell/work.hpp"
#include "game/system/files.hpp"
#include "game/ui/widgets/text_block.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/painters/markers.hpp"
#include "game/view/painters/piece_painter.hpp"

namespace clew {
namespace {

/// Cuts it from the bottom of the frame's body.
Rect cutPlaybackBar(Rect& body, double buttonSide) {
    body = body.inset(8, 0);
    return body.cutBottom(std::max(42.0, buttonSide), body.height > 600 ? 12 : 6);
}

int mostPseudocodeLines(std::span<const Pane> panes) {
    int most = 0;
    for (const Pane& pane : panes) {
        if (pane.playback() != nullptr) most = std::max(most, static_cast<int>(pane.pseudocode().size()));
    }
    return most;
}

} // namespace

LabScreen::LabScreen(Context& owner, LoadedLevel level, std::shared_ptr<std::optional<Bookmark>> bookmark)
    : MazeScreen(owner, Camera()), experiment_(std::move(level), owner.profile.settings().labSolvers),
      bookmark_(std::move(bookmark)), form_(experiment_.size(), experiment_.level().maze().style()) {
    // Resume from the bookmark only if the walls, the ends and the pieces are unchanged.
    const std::optional<Bookmark>& left = *bookmark_;
    if (left && *left->level.content == *experiment_.level().content) experiment_.resume(*left);
}

void LabScreen::useSolver(std::size_t pane, const SolverKind& kind, bool comparing) {
    experiment_.useSolver(pane, kind, comparing);
    rememberSolvers();
}

void LabScreen::rememberSolvers() {
    if (context.profile.settings().labSolvers == experiment_.solverNames()) return;
    context.profile.changeSettings(
        [this](Settings& settings) { settings.labSolvers = experiment_.solverNames(); });
}

void LabScreen::showSteps(const StepSource& source) {
    const LoadedLevel level = experiment_.level();
    if (searchesPositions(*level.content)) {
        showMessage(
            ui, source.name,
            "A solver's steps can be followed only on a maze of squares, with no pieces and no thread.");
        return;
    }
    runWork(ui, source.name, Workload::slow, [this, source, level](const Progress& progress) -> Action {
        StudentOutput output;
        try {
            output = source.read(level, [&](double share) { progress(0.8 * share); });
        } catch (const std::runtime_error& failure) {
            // The source is kept, so that it can be tried again once it is mended.
            output.trouble = failure.what();
        }
        std::shared_ptr<const CheckedSteps> steps;
        if (!output.log.steps.empty()) {
            CheckedSteps checked = checkSteps(level.maze(), std::move(output.log),
                                              [&](double share) { progress(0.8 + 0.2 * share); });
            checked.endedBadly = !output.trouble.empty();
            steps = std::make_shared<const CheckedSteps>(std::move(checked));
        }
        return [this, source, steps, trouble = output.trouble] {
            experiment_.showSteps(source, steps);
            if (steps) ui.say(steps->fault ? steps->fault->reason : "No step is wrong.");
            if (steps && !steps->note.empty()) ui.notify(steps->note);
            if (!trouble.empty())
                showTrouble(ui, source.name, trouble, steps != nullptr, [this] { runAgain(); });
        };
    });
}

void LabScreen::runAgain() {
    const std::optional<StudentRun> student = experiment_.student();
    if (!student) {
        ui.notify("Drop or paste a log of your solver's steps, to watch them here");
        return;
    }
    returnToOwnMaze();
    const LoadedLevel& level = experiment_.level();
    if (!level.source.file.empty() && FileStamp::of(level.source.file) != level.stamp) {
        context.go(ToLab{level.source, student->source});
    } else {
        showSteps(student->source);
    }
}

void LabScreen::returnToOwnMaze() {
    if (experiment_.ownMaze()) camera = Camera();
    experiment_.returnToOwnMaze();
}

bool LabScreen::obeyStudy(Command command) {
    switch (command) {
    case Command::runAgain: runAgain(); break;
    case Command::distances:
        showsDistances_ = !showsDistances_;
        ui.notify(fmt::format("Each {} shows {}", experiment_.level().content->graph ? "cell" : "square",
                              showsDistances_ ? "its distance, and an arrow to its parent"
                                              : "when it was visited"));
        break;
    case Command::neighbourOrder:
        askOrder(ui, experiment_.order(), [this](NeighbourOrder order) { experiment_.useOrder(order); });
        break;
    case Command::ownMaze: returnToOwnMaze(); break;
    default: return false;
    }
    return true;
}

void LabScreen::runGenerator() {
    if (!form_.sizeProblem().empty()) {
        askGenerator();
        return;
    }
    experiment_.generate(form_.chosenGenerator(), form_.recipe(ui.host()));
    if (!ui.reducedMotion()) experiment_.playbackClock().togglePlaying();
    camera = Camera();
}

void LabScreen::update(Seconds elapsed) {
    const bool recording = experiment_.recording();
    if (recording) ui.awaitWork();
    experiment_.collectRecordings();

    if (PlaybackClock& playbackClock = experiment_.playbackClock(); ui.isTop(*this) && !recording) {
        playbackClock.update(elapsed);
        if (playbackClock.playing()) ui.wakeAfter(playbackClock.wait() < 0.02 ? 0 : playbackClock.wait());
    }
    if (!experiment_.isCaughtUp()) {
        experiment_.catchUp();
        ui.redraw();
        if (!experiment_.isCaughtUp()) ui.awaitWork();
    }

    if (camera.settle(elapsed)) ui.animate();
    layout_ = layOutPanes(roomForPanes(), contents());
    camera.frame(ui.viewport().scale, layout_.first.maze, experiment_.geometry(), 8);
}

LabContents LabScreen::contents() const {
    LabContents shown{.maze = experiment_.size(), .panes = static_cast<int>(panes().size())};
    if (const Rect window = ui.viewport().bounds; presenting_ && !isCompact(window))
        shown.enlargement.scale = std::clamp(std::min(window.width / 760, window.height / 480), 1.15, 1.7);
    shown.leastHeading = buttonSide();
    if (isCompact(ui.viewport().bounds)) shown.leastMaze = 120;
    for (const Pane& pane : panes()) {
        if (pane.playback() == nullptr) continue;
        shown.containers = std::max(shown.containers, static_cast<int>(pane.report().held.size()));
    }
    if (showsPseudocode_) shown.pseudocodeLines = mostPseudocodeLines(panes());
    return shown;
}

Rect LabScreen::roomForPanes() const {
    const Viewport window = ui.viewport();
    if (presenting_)
        return isCompact(window.bounds) ? window.bounds.inset(8, 6) : window.bounds.inset(16, 12);
    if (isCompact(window.bounds)) return CompactLab(window).panes;
    Rect body = frame().body;
    cutPlaybackBar(body, buttonSide());
    return body;
}

double LabScreen::buttonSide() const {
    return ui.usingTouch() || isCompact(ui.viewport().bounds) ? buttonHeightIn(ui.viewport()) : 30;
}

Rect LabScreen::noticeBox() const {
    if (!presenting_ && !ui.usingTouch() && !isCompact(ui.viewport().bounds)) return MazeScreen::noticeBox();
    // Over the foot of the mazes, clear of the buttons, the captions and the pseudocode.
    Rect mazes = layout_.first.panel;
    if (layout_.offset.y == 0 && panes().size() == 2) mazes.width += layout_.offset.x;
    return mazes.cutBottom(50);
}

void LabScreen::togglePseudocode() {
    LabContents wanted = contents();
    wanted.pseudocodeLines = mostPseudocodeLines(panes());
    if (layOutPanes(roomForPanes(), wanted).shown.pseudocodeLines == wanted.pseudocodeLines) {
        showsPseudocode_ = !showsPseudocode_;
    } else {
        showPseudocode(ui, panes());
    }
}

void LabScreen::openMenu() {
    std::vector<Choice> choices;
    const auto offer = [&](const char* label, Command command) {
        choices.push_back({label, actionFor(command)});
    };
    const bool generates = experiment_.recipe().has_value();
    if (generates || std::ranges::any_of(panes(), &Pane::overflowed))
        offer(generates ? "Solve it" : "Use Stack fill", Command::solve);
    if (generates) {
        offer("Another", Command::reseed);
    } else {
        offer(experiment_.comparing() ? "One solver" : "Compare two", Command::compare);
    }
    if (experiment_.ownMaze()) offer("Your maze", Command::ownMaze);
    if (experiment_.student()) offer("Run yours again", Command::runAgain);
    offer("Rewind", Command::rewind);
    offer("Jump to the end", Command::toEnd);
    offer("Algorithm", Command::pseudocode);
    offer(showsDistances_ ? "Number the visits" : "Show distances", Command::distances);
    if (!experiment_.level().content->graph) offer("Order of neighbours", Command::neighbourOrder);
    offer("Results", Command::results);
    offer("Generate", Command::generate);
    offer("Present", Command::present);
    offer("Fit the maze", Command::zoomToFit);
    offer("Play it", Command::goPlay);
    offer("Edit it", Command::goEdit);
    offer("Open", Command::open);
    offer("Help", Command::help);
    choices.push_back({"Cancel"});
    ui.open<Dialog>(DialogSpec{.title = "The Lab", .choices = choices, .stacked = true, .width = 340});
}

void LabScreen::setPresenting(bool presenting) {
    presenting_ = presenting;
    pointerIsInUse_ = false;
}

void LabScreen::obey(Command command, const KeyDown& key) {
    if (obeyPlayback(command, key)) return;
    if (key.repeat) {
        MazeScreen::obey(command, key);
        return;
    }
    if (obeyStudy(command)) return;
    if (presenting_ && command == Command::cancel) command = Command::present;
    switch (command) {
    case Command::playPause: experiment_.playbackClock().togglePlaying(); break;
    case Command::present: setPresenting(!presenting_); break;
    case Command::pseudocode: togglePseudocode(); break;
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
    case Command::results:
        showResults(ui, experiment_.level().content, experiment_.order(), contents().enlargement);
        break;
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

bool LabScreen::obeyPlayback(Command command, const KeyDown& key) {
    PlaybackClock& playbackClock = experiment_.playbackClock();
    const int stride = key.modifiers.shift ? 10 : 1;
    switch (command) {
    case Command::stepForward: playbackClock.goTo(playbackClock.position() + stride); break;
    case Command::stepBackward: playbackClock.goTo(playbackClock.position() - stride); break;
    case Command::rewind: playbackClock.goTo(0); break;
    case Command::toEnd: playbackClock.goToEnd(); break;
    case Command::up:
    case Command::faster: playbackClock.changeSpeed(1); break;
    case Command::down:
    case Command::slower: playbackClock.changeSpeed(-1); break;
    default: return false;
    }
    return true;
}

void LabScreen::pick(std::size_t pane) {
    const auto use = [this, pane](const SolverKind& kind) {
        useSolver(pane, kind, experiment_.comparing() || pane == 1);
    };
    askAlgorithm(ui, experiment_.solver(pane), *experiment_.level().content, use, [this](int generator) {
        *form_.generator = generator;
        runGenerator();
    });
}

void LabScreen::askGenerator() {
    ui.open<Dialog>(DialogSpec{.title = "Watch a generator",
                               .rows = {form_.generatorRow(), form_.columnsRow(), form_.rowsRow(),
                                        form_.styleRow(), form_.loopsRow(), form_.seedRow()},
                               .choices = {{"Generate", [this] { runGenerator(); }}, {"Cancel"}},
                               .problem = [form = form_] { return form.sizeProblem(); }});
}

Point LabScreen::inFirstPane(Point point) const {
    return panes().size() == 2 && layout_.pane(1).panel.contains(point) ? point - layout_.offset : point;
}

void LabScreen::handle(const Input& input) {
    if (std::holds_alternative<KeyDown>(input)) pointerIsInUse_ = false;
    if (std::holds_alternative<PointerMoved>(input) || std::holds_alternative<PointerDown>(input))
        pointerIsInUse_ = true;
    handleKey(input);
    if (const auto* wheel = std::get_if<WheelTurned>(&input)) {
        steerCamera(WheelTurned{inFirstPane(wheel->at), wheel->notches});
        return;
    }
    if (const auto* pinch = std::get_if<Pinched>(&input)) {
        draggedEnd_ = nullptr;
        const Point at = inFirstPane(pinch->at);
        steerCamera(Pinched{at, pinch->from + (at - pinch->at), pinch->factor});
        return;
    }
    if (std::holds_alternative<PointerUp>(input)) draggedEnd_ = nullptr;
    if (steerCamera(input) || controls.handle(input, ui.host())) return;

    if (const auto* pressed = std::get_if<PointerDown>(&input)) press(*pressed);
    if (const auto* moved = std::get_if<PointerMoved>(&input); moved != nullptr && draggedEnd_ != nullptr) {
        Ends ends = endsOf(experiment_.level().maze());
        ends.*draggedEnd_ = camera.projection().squareAt(moved->at - dragOffset_);
        experiment_.moveEnds(ends);
    }
}

void LabScreen::press(const PointerDown& pointer) {
    const Projection& view = camera.projection();
    const Point at = inFirstPane(pointer.at);
    if (!view.viewport.contains(at)) return;

    dragOffset_ = pointer.at - at;
    const double reach = std::max(markerSize(view, 0.6), pointer.byTouch ? ui.viewport().fingertip / 2 : 0);
    for (const auto end : {&Ends::to, &Ends::from}) {
        const Point marker = view.middleOf(endsOf(experiment_.level().maze()).*end);
        if (!experiment_.recipe() && (at - marker).length() < reach) draggedEnd_ = end;
    }
    if (draggedEnd_ != nullptr && experiment_.showsStudent()) {
        draggedEnd_ = nullptr;
        ui.notify("Your solver is given the file, so move S or F in the editor, and save");
    }
    if (draggedEnd_ == nullptr) panFrom = pointer.at;
}

void LabScreen::interrupt() {
    MazeScreen::interrupt();
    draggedEnd_ = nullptr;
    *bookmark_ = experiment_.bookmark();
}

std::vector<KeyHint> LabScreen::hints() const {
    std::vector<KeyHint> all{{Command::playPause, experiment_.playbackClock().playing() ? "Pause" : "Play"},
                             {{}, "Step", "← →"},
                             {Command::toEnd, "Result"},
                             {Command::present, "Present"}};
    if (ui.usingTouch() && (experiment_.ownMaze() || experiment_.student()))
        all.erase(all.begin() + 2); // to make room, and More has it
    if (experiment_.ownMaze()) {
        all.insert(all.begin() + 2, {Command::ownMaze, "Your maze"});
    } else if (experiment_.student()) {
        all.insert(all.begin() + 2, {Command::runAgain, "Run again"});
    }
    if (experiment_.recipe()) {
        all.insert(all.end(), {{Command::solve, "Solve it"},
                               {Command::reseed, "Another"},
                               {Command::goPlay, "Play it"},
                               {Command::goEdit, "Edit it"}});
    } else {
        all.insert(all.end(), {{Command::pseudocode, "Algorithm"},
                               {Command::rewind, "Rewind"},
                               {{}, "Speed", "+ −"},
                               {Command::pickFirst, "Choose"},
                               {Command::open, "Open"}});
    }
    if (!experiment_.recipe() && !ui.usingTouch()) // there is no room for two more buttons, and More has them
        all.insert(all.end() - 4, {{Command::distances, showsDistances_ ? "Visits" : "Distances"},
                                   {Command::neighbourOrder, "Order"}});
    if (experiment_.level().content->graph)
        std::erase_if(all, [](const KeyHint& hint) { return hint.command == Command::neighbourOrder; });
    all.insert(all.end(), {{Command::cancel, "Back"}, {Command::help, "Help"}});
    return all;
}

void LabScreen::draw(Canvas& canvas) {
    const Canvas::Retheme diagrams(canvas, canvas.theme().flattened());
    if (!presenting_ && isCompact(canvas.bounds())) {
        drawCompactChrome(canvas);
    } else if (!presenting_) {
        drawChrome(canvas);
    }
    for (int i = 0; i < std::ssize(panes()); ++i) drawPane(canvas, i);
}

std::string LabScreen::subject() const {
    if (experiment_.recipe()) return "Seed " + experiment_.recipe()->seed;
    return experiment_.level().title() +
           (experiment_.order().isChosen() ? " · " + textOf(experiment_.order()) : "");
}

void LabScreen::drawChrome(Canvas& canvas) {
    const std::string heading = panes().size() == 2
                                    ? fmt::format("{} against {}", panes()[0].title(), panes()[1].title())
                                    : std::string(panes()[0].title());
    Frame frame = drawFrame(canvas, heading,
                            fmt::format("{} · {}", subject(),
                                        experiment_.recipe() ? sizeText(experiment_.size())
                                                             : experiment_.level().content->sizeText()),
                            hints());
    drawActions(canvas, frame.corner);
    drawPlaybackBar(canvas, controls, cutPlaybackBar(frame.body, buttonSide()), buttonSide(),
                    experiment_.playbackClock(), experiment_.wrongStep(),
                    [this](Command command) { return actionFor(command); });
}

void LabScreen::drawCompactChrome(Canvas& canvas) {
    const CompactLab boxes(canvas.viewport());
    if (!boxes.subject.empty()) {
        const bool fits = canvas.measure(subject(), type::strong) <= boxes.subject.width;
        canvas.text(fits ? subject() : "The Lab", boxes.subject, type::strong, canvas.theme().text,
                    Align::centre);
    }
    drawButton(canvas, controls, boxes.back, {"Back", actionFor(Command::cancel), Tone::plain, false});
    drawButton(canvas, controls, boxes.more, {"More", [this] { openMenu(); }, Tone::plain, false});
    drawPlaybackBar(canvas, controls, boxes.playback, buttonSide(), experiment_.playbackClock(),
                    experiment_.wrongStep(), [this](Command command) { return actionFor(command); });
}

void LabScreen::drawPane(Canvas& canvas, int index) {
    const LabContents& shown = layout_.shown;
    const Pane& pane = panes()[static_cast<std::size_t>(index)];
    const Level& level = *experiment_.level().content;
    const TextScale sized = shown.enlargement;
    PaneBoxes boxes = layout_.pane(index);
    if (presenting_ && (pointerIsInUse_ || ui.usingTouch()) && boxes.heading.y == layout_.first.heading.y &&
        boxes.heading.right() + 1 > roomForPanes().right())
        drawPresenterButtons(canvas, boxes.heading);
    drawPaneHeading(canvas, boxes.heading, pane, index == 0 ? Command::pickFirst : Command::pickSecond,
                    sized);

    Projection view = camera.projection();
    const Point pixels = layout_.offset * (index * canvas.scale());
    const Point shift = Point{std::round(pixels.x), std::round(pixels.y)} * (1 / canvas.scale());
    view.viewport = view.viewport.moved(shift);
    view.origin = view.origin + shift;
    drawPanel(canvas, boxes.panel);
    drawPaneMaze(canvas, view, pane, level, sized,
                 showsDistances_ ? SquareNumbers::distances : SquareNumbers::visits);
    if (pane.playback() == nullptr || !shown.hasStep) return;

    drawCaption(canvas, boxes.caption, pane, sized);
    if (shown.pseudocodeLines > 0)
        drawPseudocode(canvas, boxes.pseudocode, shown.pseudocodeLines, pane, sized);
    if (pane.overflowed() && !ui.usingTouch() && !isCompact(canvas.bounds())) { // otherwise it is in the menu
        drawButton(canvas, controls, boxes.containers.cutRight(160, 8).cutTop(sized(27)),
                   {"Use Stack fill", actionFor(Command::solve), Tone::primary, false, Align::left,
                    ui.keyLabel(Command::solve, scope())});
    }
    drawContainers(canvas, boxes.containers, pane.report(), pane.maze().layout(), sized);
}

void LabScreen::drawPresenterButtons(Canvas& canvas, Rect& heading) {
    const Rect box = heading.cutRight(3 * buttonSide() + 12, 8);
    const Rect row = Rect::around(box.centre(), box.width, buttonSide());
    drawIconButton(canvas, controls, row.column(0, 3, 4), Icon::chevronLeft, "Step back",
                   actionFor(Command::stepBackward));
    drawIconButton(canvas, controls, row.column(1, 3, 4), Icon::chevronRight, "Step forward",
                   actionFor(Command::stepForward));
    drawIconButton(canvas, controls, row.column(2, 3, 4), Icon::cross, "End the presentation",
                   actionFor(Command::present));
}

void LabScreen::drawActions(Canvas& canvas, Rect corner) {
    const Rect actions = Rect::around(corner.centre(), corner.width, std::max(34.0, buttonSide()))
                             .cutRight(std::min(corner.width, 300.0));
    drawButton(canvas, controls, actions.column(0, 3, 6),
               experiment_.recipe() ? ButtonSpec{"Solve", actionFor(Command::solve), Tone::primary, false}
                                    : ButtonSpec{experiment_.comparing() ? "Single" : "Compare",
                                                 actionFor(Command::compare), Tone::plain, false});
    drawButton(canvas, controls, actions.column(1, 3, 6),
               {"Results", actionFor(Command::results), Tone::plain, false});
    drawButton(canvas, controls, actions.column(2, 3, 6),
               ui.usingTouch() ? ButtonSpec{"More", [this] { openMenu(); }, Tone::plain, false}
                               : ButtonSpec{"Generate", actionFor(Command::generate), Tone::plain, false});
}

void LabScreen::drawPaneHeading(Canvas& canvas, Rect box, const Pane& pane, Command choose, TextScale sized) {
    const Theme& theme = canvas.theme();
    Rect picker = box.cutLeft(canvas.measure(pane.title(), sized(type::strong)) + (presenting_ ? 10 : 38), 8);
    if (!presenting_) {
        if (controls.add({picker, actionFor(choose), false}).hovered)
            canvas.rounded(picker, spacing::controlRadius, theme.line);
        canvas.icon(Icon::chevronDown, picker.cutRight(26).centre(), 13, theme.text);
    }
    canvas.text(pane.title(), picker.inset(4, 0), sized(type::strong), theme.text);

    const std::string tally = pane.tally();
    const Rect figures = box.cutRight(std::min(box.width, canvas.measure(tally, sized(type::small)) + 8), 8);
    if (canvas.measure(tally, sized(type::small)) < figures.width - 7) {
        canvas.text(tally, figures.inset(4, 0), sized(type::small), theme.dimText, Align::right);
    } else if (figures.width > 76) {
        const std::string_view dot = " · ";
        const std::size_t at = tally.find(dot);
        const std::string twoLines = at == std::string::npos ? tally
                                                             : fmt::format("{}\n{}", tally.substr(0, at),
                                                                           tally.substr(at + dot.size()));
        const TextBlock block(canvas, twoLines, type::key, figures.width);
        if (block.height() <= figures.height + 1)
            block.drawWithin(canvas, figures, theme.dimText, Align::right);
    }
    if (pane.board() != nullptr && pane.playback() != nullptr && !pane.foundRoute() && box.width >= 60)
        drawKeyRing(canvas, box.inset(0, sized(3)), experiment_.level().details().pieces,
                    pane.currentPosition());
}

} // namespace clew
