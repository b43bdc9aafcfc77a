#include "game/screens/editor/editor_screen.hpp"

#include "engine/formats/catalogue.hpp"
#include "engine/text/wording.hpp"
#include "game/model/editing/reshape.hpp"
#include "game/screens/editor/details_panel.hpp"
#include "game/screens/editor/editor_dialogs.hpp"
#include "game/screens/editor/editor_panels.hpp"
#include "game/screens/editor/editor_view.hpp"
#include "game/screens/editor/exporting.hpp"
#include "game/screens/editor/inspector_panel.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/editor/saving.hpp"
#include "game/screens/editor/solution_bar.hpp"
#include "game/screens/editor/tips_panel.hpp"
#include "game/screens/editor/tools.hpp"
#include "game/shell/sharing/copy_link.hpp"
#include "game/shell/sharing/share_check.hpp"
#include "game/shell/work.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/scenery/backdrop.hpp"

#include <utility>

namespace clew {

namespace {

constexpr std::array repeatingCommands{Command::undo,          Command::redo,         Command::nextPiece,
                                       Command::previousPiece, Command::solutionOn,   Command::solutionBack,
                                       Command::nextStage,     Command::previousStage};

constexpr const char* endsNeedASquareEach = "S and F need a square each";

/// What else came or went with the thread. Empty if nothing did.
std::string wordsOnThreadChange(const Details& before, const Details& after) {
    if ((before.threadLinks > 0) == (after.threadLinks > 0)) return "";
    const auto pegsIn = [](const Details& details) {
        return std::ssize(squaresOf(details.pieces, Piece::peg));
    };
    if (pegsIn(before) > 0)
        return fmt::format("Pegs need the thread, so {} went with it. Undo takes that back",
                           counted(pegsIn(before), "peg"));
    if (pegsIn(after) > 0)
        return fmt::format("Pegs need a thread, so the level now has one of {}{}",
                           counted(after.threadLinks, "link"),
                           before.challenge.rival ? ", and no rival" : "");
    return before.challenge.rival ? "A rival knows only walls, so a thread sends it away. Undo brings it back"
                                  : "";
}

} // namespace

LoadedLevel EditorScreen::currentLevel() {
    editSession().end();
    return document_.testLevel();
}

void EditorScreen::handle(const Input& input) {
    handleKey(input);
    if (std::holds_alternative<Pinched>(input) && std::exchange(strokeButton_, std::nullopt))
        editSession().abandon(); // the first finger meant no stroke
    if (const auto* moved = std::get_if<PointerMoved>(&input)) pointer_ = moved->at;
    if (pointer_ && camera.projection().viewport.contains(*pointer_))
        editSession().movePaste(camera.projection().mazePointAt(*pointer_).square());
    if (steerCamera(input)) return;
    // A stroke keeps the pointer until it ends, even over a button.
    if (strokeButton_ || !controls.handle(input, ui.host())) handlePointer(input);
    if (ui.usingTouch() && std::holds_alternative<PointerUp>(input)) pointer_.reset();
}

void EditorScreen::handlePointer(const Input& input) {
    if (const auto* pressed = std::get_if<PointerDown>(&input); pressed != nullptr && !strokeButton_)
        press(*pressed);
    if (const auto* moved = std::get_if<PointerMoved>(&input); moved != nullptr && strokeButton_) {
        editSession().extend(camera.projection().mazePointAt(moved->at));
    }
    if (const auto* released = std::get_if<PointerUp>(&input);
        released != nullptr && released->button == strokeButton_) {
        strokeButton_.reset();
        editSession().extend(camera.projection().mazePointAt(released->at));
        endStroke();
    }
}

void EditorScreen::press(const PointerDown& pointer) {
    const Projection& view = camera.projection();
    pointer_ = pointer.at;
    if (!view.viewport.contains(pointer.at)) return;
    if (pointer.button == Button::middle || pointer.modifiers.control) {
        panFrom = pointer.at;
    } else if (editSession().isPasting()) {
        editSession().movePaste(view.mazePointAt(pointer.at).square());
        obeyWhilePasting(pointer.button == Button::left ? Command::confirm : Command::cancel);
    } else if (view.whole().inset(-14).contains(pointer.at)) {
        beginStroke(
            editSession().strokeAt(view.mazePointAt(pointer.at),
                                   pointer.button == Button::right || (pointer.byTouch && fingerErases_)),
            pointer.modifiers.shift);
        editSession().cursor = view.size.clamp(view.mazePointAt(pointer.at).square());
        strokeButton_ = pointer.button;
    } else {
        editSession().select({});
    }
}

void EditorScreen::beginStroke(Stroke stroke, bool adds) {
    inspector_.rewind(); // what is edited is the level as it starts
    const bool addsPieces = stroke.tool == Tool::piece && !stroke.erases && stroke.piece != Piece::landmark;
    const Maze& maze = editSession().maze();
    const Square square = stroke.path.front().square();
    if (addsPieces && maze.isEnd(square)) {
        ui.notify(fmt::format("No piece goes on {0}. Move {0} first", square == maze.start() ? 'S' : 'F'));
        if (stroke.piece != Piece::ice) return; // a sheet may still be spread from there
    }
    if (stroke.placesPortals() && !unusedPortal(editSession().level().details.pieces)) {
        ui.notify("There are four pairs of portals already");
    } else if (!addsPieces || mayAddPieces()) {
        editSession().begin(std::move(stroke), adds);
    }
}

bool EditorScreen::mayBePuzzle() {
    const Level& level = editSession().level();
    if (level.maze.size().squares() > puzzleSquareLimit) {
        ui.notify(fmt::format("A level with pieces or a thread has at most {} squares",
                              grouped(puzzleSquareLimit)));
        return false;
    }
    if (level.maze.start() == level.maze.finish()) {
        ui.notify("With pieces or a thread, S and F need a square each");
        return false;
    }
    return true;
}

bool EditorScreen::mayAddPieces() {
    if (!mayBePuzzle()) return false;
    if (editSession().level().details.challenge.rival)
        ui.notify("A rival knows only walls, so pieces send it away. Undo brings it back");
    return true;
}

void EditorScreen::choosePiece(Piece piece) {
    obeyWhilePasting(Command::pieceTool);
    editSession().tool = Tool::piece;
    editSession().piece = piece;
    if (piece == Piece::landmark && !editSession().level().details.challenge.fog)
        ui.notify(fmt::format("Landmarks light the way in fog. {} turns fog on",
                              ui.keyLabel(Command::details, scope())));
}

void EditorScreen::setThread(int links) {
    obeyWhilePasting(Command::details);
    editSession().end();
    if (!mayBePuzzle()) return;
    // Otherwise the bar could vanish from under the pointer, and the next click would draw on the maze.
    if (links == 0) editSession().tool = Tool::piece;
    editSession().replace(withThread(editSession().level(), links));
}

void EditorScreen::endStroke() {
    if (const std::optional<Square> offset = editSession().drag()) {
        editSession().abandon();
        moveSelection(*offset);
        return;
    }
    if (const std::optional<Stroke>& stroke = editSession().stroke()) {
        const Maze& maze = editSession().maze();
        const Square square = stroke->path.back().square();
        if ((stroke->tool == Tool::start && square == maze.finish()) ||
            (stroke->tool == Tool::finish && square == maze.start()))
            ui.notify(endsNeedASquareEach);
    }
    editSession().end();
}

void EditorScreen::interrupt() {
    MazeScreen::interrupt();
    strokeButton_.reset();
    pointer_.reset();
    editSession().end();
}

void EditorScreen::obey(Command command, const KeyDown& key) {
    const bool repeats =
        isMove(command) ? !key.modifiers.shift : std::ranges::count(repeatingCommands, command) > 0;
    if (key.repeat && !repeats) {
        MazeScreen::obey(command, key);
        return;
    }
    if (obeyWhilePasting(command)) return;
    if (command == Command::cancel) {
        goBack();
        return;
    }
    if (obeyDrawing(command, key)) return;
    strokeButton_.reset();
    editSession().end();
    if (!obeyPuzzle(command) && !obeySelection(command) && !obeyDocument(command))
        MazeScreen::obey(command, key);
}

bool EditorScreen::obeyDrawing(Command command, const KeyDown& key) {
    const std::span tools(toolTable);
    const auto tool = std::ranges::find(tools, command, &ToolEntry::command);
    if (const std::optional<Direction> direction = directionOf(command)) {
        if (!strokeButton_) moveCursor(*direction, key.modifiers);
    } else if (command == Command::useTool || command == Command::confirm) {
        if (!strokeButton_) useToolAtCursor(key.modifiers.shift);
    } else if (tool != tools.end()) {
        editSession().tool = tool->tool;
    } else if (command == Command::mirror) {
        editSession().mirror = entryOf(editSession().mirror).next;
    } else if (command == Command::solution) {
        showsSolution_ = !showsSolution_;
    } else {
        return false;
    }
    return true;
}

bool EditorScreen::obeyPuzzle(Command command) {
    const int step = editSession().tool == Tool::piece ? 1 : 0; // the first press only takes up the tool
    switch (command) {
    case Command::nextPiece: choosePiece(pieceAfter(editSession().piece, step)); break;
    case Command::previousPiece: choosePiece(pieceAfter(editSession().piece, -step)); break;
    case Command::solutionOn: inspector_.player().stepOn(); break;
    case Command::solutionBack: inspector_.player().stepBack(); break;
    case Command::runSolution: inspector_.player().togglePlaying(); break;
    case Command::nextStage: inspector_.player().stageOn(); break;
    case Command::previousStage: inspector_.player().stageBack(); break;
    case Command::nextBypass:
        if (inspector_.bypasses().empty() && !inspector_.working()) ui.notify("No bypass was found");
        inspector_.playNextBypass();
        break;
    case Command::testPlayFromStep:
        context.go(ToPlay{currentLevel(), inspector_.player().movesToPlayOnFrom()});
        break;
    case Command::countPositions:
        inspector_.toggleCountingPositions();
        inspector_.examine(editSession().history().snapshot());
        break;
    case Command::harder: makeHarder(ui, editSession()); break;
    default: return false;
    }
    return true;
}

bool EditorScreen::obeySelection(Command command) {
    switch (command) {
    case Command::selectAll: editSession().select(Selection(everySquare(editSession().maze().size()))); break;
    case Command::paste: paste(); break;
    case Command::copy:
    case Command::cut:
        if (!editSession().selection().empty()) clipboard_ = editSession().selectedPart();
        if (command == Command::cut) rearrange("Cutting", &SelectedPart::erased);
        break;
    case Command::erase: rearrange("Erasing", &SelectedPart::erased); break;
    case Command::flipAcross: reorientSelection(Reorientation::flipAcross); break;
    case Command::flipDown: reorientSelection(Reorientation::flipDown); break;
    case Command::rotate: reorientSelection(Reorientation::clockwise); break;
    default: return false;
    }
    return true;
}

bool EditorScreen::obeyDocument(Command command) {
    switch (command) {
    case Command::testPlay: context.go(ToPlay{currentLevel()}); break;
    case Command::details: openDetailsPanel(ui, document_, inspector_); break;
    case Command::tips: openTipsPanel(ui, editSession()); break;
    case Command::putStart: putEnd(Tool::start); break;
    case Command::putFinish: putEnd(Tool::finish); break;
    case Command::undo:
        editSession().undo();
        beforeEdit_.reset();
        break;
    case Command::redo:
        editSession().redo();
        beforeEdit_.reset();
        break;
    case Command::clear: clearMaze(ui, editSession()); break;
    case Command::generate: generatorDialogs_.ask(); break;
    case Command::shape: generatorDialogs_.askShape(); break;
    case Command::generateAgain: generatorDialogs_.again(); break;
    case Command::fillRest: fillTheRest(ui, editSession()); break;
    case Command::resize: askResize(ui, editSession()); break;
    case Command::newMaze: askNewMaze(context, document_); break;
    case Command::open: askOpen(context, document_); break;
    case Command::save: save(context, document_); break;
    case Command::saveAs: saveAs(context, document_); break;
    case Command::saveInChapter: saveInChapter(context, document_); break;
    case Command::exportPicture:
        askExport(context, document_,
                  (folderFor(context, document_) / document_.fileName()).replace_extension(".txt"));
        break;
    case Command::copyText: copyAsText(); break;
    case Command::copyLink: copyLink(ui, currentLevel()); break;
    case Command::download: download(context, document_); break;
    case Command::fingerErases: fingerErases_ = !fingerErases_; break;
    case Command::pasteText: openClipboard(context, document_); break;
    default: return false;
    }
    return true;
}

void EditorScreen::moveCursor(Direction direction, Modifiers modifiers) {
    pointer_.reset();
    if (modifiers.shift && !editSession().stroke()) {
        editSession().toggleWall(direction);
        return;
    }
    if (modifiers.control) moveSelection(next({}, direction));
    editSession().cursor = editSession().maze().size().clamp(next(editSession().cursor, direction));
    editSession().extend(cursorPoint());
    camera.keepInView(MazePoint::middleOf(editSession().cursor), 0.8);
}

MazePoint EditorScreen::cursorPoint() const {
    // Thin walls run from post to post, so for those the cursor stands for its top-left corner.
    const Tool tool = editSession().stroke() ? editSession().stroke()->tool : editSession().tool;
    const bool onPosts =
        editSession().history().maze().style() == Style::walls && (tool == Tool::wall || tool == Tool::line);
    const Square cursor = editSession().cursor;
    return onPosts ? MazePoint{cursor.column + 0.1, cursor.row + 0.05} : MazePoint::middleOf(cursor);
}

void EditorScreen::useToolAtCursor(bool shifted) {
    pointer_.reset();
    const Tool tool = editSession().tool;
    if (editSession().stroke()) {
        endStroke();
        return;
    }
    if (tool == Tool::start || tool == Tool::finish) {
        putEnd(tool);
        return;
    }
    // One press puts a piece down, or takes away the same one. Only ice is spread by a stroke.
    const Piece piece = editSession().piece;
    const Piece there = pieceAt(editSession().level().details.pieces, editSession().cursor);
    const bool isOnePress = tool == Tool::piece && piece != Piece::ice;
    const bool isThere =
        there == piece || (kindOf(there) == PieceKind::portals && kindOf(piece) == PieceKind::portals);
    beginStroke({tool,
                 (shifted && tool != Tool::select) || (isOnePress && isThere),
                 editSession().mirror,
                 {cursorPoint()},
                 piece},
                shifted);
    if (isOnePress || tool == Tool::pin) editSession().end();
}

void EditorScreen::putEnd(Tool end) {
    pointer_.reset();
    if (!editSession().putEnd(end, editSession().cursor)) ui.notify(endsNeedASquareEach);
}

void EditorScreen::rearrange(const std::string& subject,
                             const std::function<Rearrangement(const SelectedPart&)>& how) {
    editSession().end();
    runWork(ui, subject, workloadFor(editSession().maze().size().squares()),
            [this, how, part = editSession().selectedPart()](const Progress&) -> Action {
                return [this, result = std::make_shared<Rearrangement>(how(part))] {
                    editSession().rearrange(std::move(*result));
                };
            });
}

void EditorScreen::moveSelection(Square offset) {
    rearrange("Moving", [offset](const SelectedPart& part) { return part.moved(offset); });
}

void EditorScreen::reorientSelection(Reorientation reorientation) {
    if (editSession().selectedPart().canReorient(reorientation)) {
        rearrange("Turning",
                  [reorientation](const SelectedPart& part) { return part.reoriented(reorientation); });
    } else {
        ui.notify("Rotated, the selection would not fit in the maze");
    }
}

void EditorScreen::paste() {
    if (!clipboard_) {
        openClipboard(context, document_);
        return;
    }
    if (clipboard_->level->maze.style() != editSession().maze().style()) {
        ui.notify("Thin walls and blocks cannot be pasted into each other");
        return;
    }
    const auto isCopied = [&](const auto& placed) {
        return kindOf(placed.second) && clipboard_->selection.contains(placed.first);
    };
    if (std::ranges::any_of(clipboard_->level->details.pieces, isCopied) && !mayAddPieces()) return;

    const Projection& view = camera.projection();
    const Square at = pointer_ && view.viewport.contains(*pointer_) ? view.mazePointAt(*pointer_).square()
                                                                    : editSession().cursor;
    editSession().tool = Tool::select;
    editSession().hold({*clipboard_, at});
}

bool EditorScreen::obeyWhilePasting(Command command) {
    if (!editSession().isPasting() || command == Command::zoomIn || command == Command::zoomOut ||
        command == Command::zoomToFit || command == Command::help)
        return false;
    if (const std::optional<Direction> direction = directionOf(command)) {
        editSession().cursor = editSession().selection().bounds().first;
        moveCursor(*direction, {});
        editSession().movePaste(editSession().cursor);
        return true;
    }
    const EditSession::Paste held = *editSession().takePaste();
    if (command == Command::cancel || command == Command::undo || command == Command::erase) return true;
    const auto putDown = [held](const SelectedPart& part) { return part.pasted(held.copied, held.at); };
    if (command == Command::confirm || command == Command::useTool) {
        rearrange("Pasting", putDown);
        return true;
    }
    // Any other command acts on what is seen, so a save or a turn has the paste in it.
    editSession().rearrange(putDown(editSession().selectedPart()));
    return false;
}

void EditorScreen::copyAsText() {
    try {
        const std::string text = writeLevel(editSession().level());
        if (text.size() > Host::clipboardLimit) {
            ui.notify("Not copied: the clipboard's limit is 16 MiB. Save it as a file");
            return;
        }
        shareAfterCheck(ui, {currentLevel()}, [&window = ui, text] {
            window.host().setClipboard(text);
            window.notify("The level is on the clipboard as text");
        });
    } catch (const FormatError& failure) {
        ui.notify(failure.what());
    }
}

void EditorScreen::goBack() {
    strokeButton_.reset();
    if (editSession().stroke()) {
        editSession().abandon();
        return;
    }
    if (editSession().lonePortal() || inspector_.player().position() ||
        inspector_.bypassOnShow() != nullptr) {
        editSession().dropLonePortal();
        inspector_.rewind();
        return;
    }
    if (!editSession().selection().empty()) {
        editSession().select({});
        return;
    }
    askToSaveThen(context, document_, [this] { context.go(OutOfEditor{}); });
}

void EditorScreen::update(Seconds elapsed) {
    document_.keepDraft(elapsed);
    if (ui.isTop(*this) && !document_.file().untitled()) watchFile(elapsed);
    followEdits();
    if (inspector_.working()) ui.awaitWork();
    inspector_.update(elapsed);
    if (SolutionPlayer& player = inspector_.player(); player.playing() && ui.isTop(*this)) {
        if (player.update(elapsed)) ui.redraw();
        ui.wakeAfter(player.untilNextTurn());
    }

    camera.frame(ui.viewport().scale, EditorLayout::of(frame().body, editSession()).maze,
                 editSession().history().maze().size());
}

void EditorScreen::watchFile(Seconds elapsed) {
    constexpr Seconds between = 0.5;
    if (editSession().history().modified()) return;
    sinceFileCheck_ += elapsed;
    if (sinceFileCheck_ >= between) {
        sinceFileCheck_ = 0;
        followFile(context, document_);
    }
    ui.wakeAfter(between - sinceFileCheck_);
}

void EditorScreen::followEdits() {
    const bool isAnotherLevel =
        std::exchange(examinedGeneration_, document_.generation()) != document_.generation();
    const std::uint64_t revision = editSession().history().revision();
    if (isAnotherLevel) camera = Camera();
    const std::shared_ptr<const Level>& level = editSession().history().snapshot();
    const std::shared_ptr<const Level> before = std::exchange(beforeEdit_, level);
    if (std::exchange(examinedRevision_, revision) == revision && !isAnotherLevel) return;
    inspector_.examine(level);
    // A panel that is open says it in its own rows.
    if (!before || isAnotherLevel || !ui.isTop(*this)) return;
    if (const std::string words = wordsOnThreadChange(before->details, level->details); !words.empty())
        ui.notify(words);
}

std::vector<KeyHint> EditorScreen::hints() const {
    const ToolEntry& tool = entryOf(editSession().tool);
    std::vector<KeyHint> all;
    if (editSession().stroke() && !strokeButton_) {
        all = {{{}, tool.drag, "Arrows"}, {Command::useTool, "End the stroke"}};
    } else if (editSession().isPasting()) {
        all = {{{}, "Put it down", "Click"}, {Command::useTool, "The same"}, {{}, "Move it", "Arrows"}};
    } else if (editSession().lonePortal()) {
        all = {{{}, "Put its twin", "Click"}, {Command::useTool, "The same, at the cursor"}};
    } else if (editSession().tool == Tool::piece) {
        all = {{{}, std::string(infoOf(editSession().piece).name), "Click"},
               {{}, tool.rightDrag, "Right click"},
               {Command::nextPiece, "Next piece"},
               {Command::testPlay, "Test play"},
               {Command::runSolution, "Play the solution"},
               {Command::undo, "Undo"},
               {Command::save, "Save"}};
    } else if (editSession().tool == Tool::pin) {
        all = {{{}, "Pin or unpin", "Click"},
               {Command::useTool, "Pin a square"},
               {{}, "Pin a wall", "Shift Arrow"},
               {Command::harder, "Make it harder"}};
    } else if (!editSession().selection().empty()) {
        all = {{Command::cut, "Cut"},       {Command::copy, "Copy"},
               {Command::paste, "Paste"},   {Command::flipAcross, "Flip"},
               {Command::rotate, "Rotate"}, {Command::flipDown, "Flip down"},
               {Command::erase, "Erase"},   {Command::generateAgain, "New maze here"},
               {{}, "Add", "Shift Drag"}};
    } else {
        all = {{{}, tool.drag, "Drag"},
               {Command::testPlay, "Test play"},
               {{}, "Toggle a wall", "Shift Arrow"},
               {Command::solution, showsSolution_ ? "Hide solution" : "Solution"},
               {Command::undo, "Undo"},
               {Command::save, "Save"}};
        if (tool.rightDrag != nullptr) all.insert(all.begin() + 1, {{}, tool.rightDrag, "Right drag"});
        if (clipboard_ && editSession().tool == Tool::select)
            all.insert(all.begin() + 1, {Command::paste, "Paste"});
    }
    if (!inspector_.bypasses().empty() && !editSession().stroke() && !editSession().isPasting())
        all.insert(all.begin() + 1, {Command::nextBypass, "Bypass"});
    // A finger has no right button.
    if (ui.usingTouch() && !editSession().isPasting())
        all.insert(all.begin(), {Command::fingerErases, fingerErases_ ? "Stop erasing" : "Erase by touch"});
    all.push_back({Command::cancel, editSession().isPasting() ? "Drop it" : "Back"});
    all.push_back({Command::help, "Help"});
    return all;
}

void EditorScreen::draw(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    const Level& level = editSession().history().level();
    const bool unsaved = document_.hasUnsavedWork();
    const std::string state = unsaved                       ? "Unsaved changes · "
                              : level.details.title.empty() ? ""
                                                            : document_.fileName() + " · ";
    const Frame frame = drawFrame(canvas, document_.name() + (unsaved ? " •" : ""),
                                  state + sizeText(level.maze.size()), hints());

    const EditorLayout layout = EditorLayout::of(frame.body, editSession());
    const CommandActions actions = [this](Command command) { return actionFor(command); };
    drawToolPanel(canvas, controls, layout.tools, editSession(), ui.bindings(), actions,
                  [this](Piece piece) { choosePiece(piece); });
    if (!layout.threadBar.empty())
        drawThreadBar(canvas, controls, layout.threadBar, level, inspector_,
                      [this](int links) { setThread(links); });
    if (!layout.solutionBar.empty())
        drawSolutionBar(canvas, controls, layout.solutionBar, inspector_, level.details.pieces, actions);
    drawInspectorPanel(canvas, controls,
                       drawSidePanel(canvas, controls, layout.side, actions, ui.host().browser() != nullptr),
                       inspector_, actionFor(Command::countPositions));

    const Projection& view = camera.projection();
    const bool hovers = pointer_ && layout.maze.contains(*pointer_) && ui.isTop(*this);
    const std::optional<MazePoint> hover = hovers ? std::optional(view.mazePointAt(*pointer_)) : std::nullopt;
    const Scene& scene =
        level.details.scene.empty() ? document_.defaultScene() : sceneNamed(level.details.scene);
    drawBackdropPanel(canvas, layout.maze, scene, theme.background);
    drawEditorView(canvas, view,
                   {editSession(), scene, inspector_.findings(), showsSolution_ && !editSession().isPasting(),
                    hover, inspector_.player()});
    if (!editSession().stroke() && !editSession().isPasting())
        drawBypassMarks(canvas, controls, view, inspector_);

    Rect corner = frame.corner;
    canvas.text(summaryOf(level.details.challenge), corner.cutTop(30), type::body, theme.text, Align::right);
    if (const Square square = hover ? hover->square() : editSession().cursor; level.maze.contains(square))
        canvas.text(fmt::format("Column {}, row {}", square.column, square.row), corner, type::small,
                    theme.dimText, Align::right);
}

} // namespace clew
