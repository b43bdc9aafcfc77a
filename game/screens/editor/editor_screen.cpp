#include "game/screens/editor/editor_screen.hpp"

#include "engine/formats/catalogue.hpp"
#include "game/model/editing/reshape.hpp"
#include "game/screens/editor/editor_dialogs.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/play/play_screen.hpp"

#include <utility>

namespace clew {

LoadedLevel EditorScreen::currentLevel() {
    sketch().end();
    return {
        .maze = std::make_shared<Maze>(sketch().maze()), .title = document_.name(), .subtitle = "Test play"};
}

void EditorScreen::handle(const Input& input) {
    handleKey(input);
    if (const auto* moved = std::get_if<PointerMoved>(&input)) pointer_ = moved->at;
    if (steerCamera(input)) return;
    // A stroke keeps the pointer until it ends, even over a button.
    if (strokeButton_ || !controls.handle(input, app.host())) handlePointer(input);
}

void EditorScreen::handlePointer(const Input& input) {
    if (const auto* pressed = std::get_if<PointerDown>(&input); pressed != nullptr && !strokeButton_)
        press(*pressed);
    if (const auto* moved = std::get_if<PointerMoved>(&input); moved != nullptr && strokeButton_) {
        sketch().extend(camera.projection().spotAt(moved->at));
    }
    if (const auto* released = std::get_if<PointerUp>(&input);
        released != nullptr && released->button == strokeButton_) {
        strokeButton_.reset();
        sketch().extend(camera.projection().spotAt(released->at));
        sketch().end();
    }
}

void EditorScreen::press(const PointerDown& pointer) {
    const Projection& view = camera.projection();
    pointer_ = pointer.at;
    if (!view.viewport.contains(pointer.at)) return;
    if (pointer.button == Button::middle || pointer.modifiers.control) {
        panFrom = pointer.at;
    } else if (view.whole().inset(-14).contains(pointer.at)) {
        sketch().begin(sketch().strokeAt(view.spotAt(pointer.at), pointer.button == Button::right),
                       pointer.modifiers.shift);
        sketch().cursor = view.size.clamp(view.spotAt(pointer.at).square());
        strokeButton_ = pointer.button;
    } else {
        sketch().select({});
    }
}

void EditorScreen::interrupt() {
    MazeScreen::interrupt();
    strokeButton_.reset();
    pointer_.reset();
    sketch().end();
}

void EditorScreen::obey(Command command, const KeyDown& key) {
    const bool repeats =
        isMove(command) ? !key.modifiers.shift : command == Command::undo || command == Command::redo;
    if (key.repeat && !repeats) {
        MazeScreen::obey(command, key);
        return;
    }
    if (command == Command::cancel) {
        goBack();
        return;
    }
    if (obeyDrawing(command, key)) return;
    strokeButton_.reset();
    sketch().end();
    if (!obeySelection(command) && !obeyDocument(command)) MazeScreen::obey(command, key);
}

bool EditorScreen::obeyDrawing(Command command, const KeyDown& key) {
    if (isMove(command)) {
        if (!strokeButton_) moveCursor(*directionOf(command), key.modifiers);
    } else if (command == Command::useTool || command == Command::confirm) {
        if (!strokeButton_) useToolAtCursor(key.modifiers.shift);
    } else if (command >= Command::wallTool && command <= Command::finishTool) {
        sketch().tool = static_cast<Tool>(static_cast<int>(command) - static_cast<int>(Command::wallTool));
    } else if (command == Command::mirror) {
        sketch().mirror = static_cast<Mirror>((static_cast<int>(sketch().mirror) + 1) % 4);
    } else if (command == Command::solution) {
        showsSolution_ = !showsSolution_;
    } else {
        return false;
    }
    return true;
}

bool EditorScreen::obeySelection(Command command) {
    switch (command) {
    case Command::selectAll: sketch().select(Selection().with(everySquare(sketch().maze().size()))); break;
    case Command::paste: paste(); break;
    case Command::copy:
    case Command::cut:
        if (!sketch().selection().empty()) clipboard_ = sketch().copy();
        if (command == Command::cut) sketch().eraseSelection();
        break;
    case Command::erase: sketch().eraseSelection(); break;
    case Command::flipAcross: sketch().turnSelection(Turn::flipAcross); break;
    case Command::flipDown: sketch().turnSelection(Turn::flipDown); break;
    case Command::rotate:
        if (!sketch().turnSelection(Turn::clockwise))
            app.notify("Rotated, the selection would not fit in the maze");
        break;
    default: return false;
    }
    return true;
}

bool EditorScreen::obeyDocument(Command command) {
    switch (command) {
    case Command::testPlay: startPlaying(app, currentLevel()); break;
    case Command::goPlay: goPlay(); break;
    case Command::putStart: putEnd(Tool::start); break;
    case Command::putFinish: putEnd(Tool::finish); break;
    case Command::undo: sketch().undo(); break;
    case Command::redo: sketch().redo(); break;
    case Command::clear: sketch().replace(cleared(sketch().maze())); break;
    case Command::generate: askGenerate(app, document_); break;
    case Command::fillRest: fillTheRest(app, document_); break;
    case Command::resize: askResize(app, document_); break;
    case Command::newMaze: askNewMaze(app, document_); break;
    case Command::open: askOpen(app, document_); break;
    case Command::save: document_.save(); break;
    case Command::saveAs: document_.saveAs(); break;
    case Command::exportPicture: askExport(app, document_); break;
    case Command::copyText: copyAsText(); break;
    case Command::pasteText: document_.openText(app.host().clipboard()); break;
    default: return false;
    }
    return true;
}

void EditorScreen::moveCursor(Direction direction, Modifiers modifiers) {
    pointer_.reset();
    if (modifiers.shift && !sketch().stroke()) {
        sketch().toggleWall(direction);
        return;
    }
    if (modifiers.control) sketch().moveSelection(next({}, direction));
    sketch().cursor = sketch().maze().size().clamp(next(sketch().cursor, direction));
    sketch().extend(cursorSpot());
    camera.keepInView(Spot::middleOf(sketch().cursor), 0.8);
}

Spot EditorScreen::cursorSpot() const {
    // Thin walls run from post to post, so for those the cursor stands for its top-left corner.
    const Tool tool = sketch().stroke() ? sketch().stroke()->tool : sketch().tool;
    const bool onPosts =
        sketch().history().maze().style() == Style::walls && (tool == Tool::wall || tool == Tool::line);
    const Square cursor = sketch().cursor;
    return onPosts ? Spot{cursor.column + 0.1, cursor.row + 0.05} : Spot::middleOf(cursor);
}

void EditorScreen::useToolAtCursor(bool shifted) {
    pointer_.reset();
    const Tool tool = sketch().tool;
    if (sketch().stroke()) {
        sketch().end();
        return;
    }
    if (tool == Tool::start || tool == Tool::finish) {
        putEnd(tool);
        return;
    }
    sketch().begin({tool, shifted && tool != Tool::select, sketch().mirror, {cursorSpot()}}, shifted);
}

void EditorScreen::putEnd(Tool end) {
    pointer_.reset();
    if (!sketch().putEnd(end, sketch().cursor)) app.notify("S and F need a square each");
}

void EditorScreen::paste() {
    if (!clipboard_) {
        app.notify("Nothing is copied. To open maze text, press " +
                   app.bindings().label(Command::pasteText, scope()));
        return;
    }
    if (clipboard_->style() != sketch().maze().style()) {
        app.notify("Thin walls and blocks cannot be pasted into each other");
        return;
    }
    const Projection& view = camera.projection();
    const bool atPointer = pointer_ && view.viewport.contains(*pointer_);
    sketch().paste(*clipboard_, atPointer ? view.spotAt(*pointer_).square() : sketch().cursor);
}

void EditorScreen::copyAsText() {
    try {
        app.host().setClipboard(writeMaze(sketch().maze()));
        app.notify("The maze is on the clipboard as text");
    } catch (const FormatError& failure) {
        app.notify(failure.what());
    }
}

void EditorScreen::goBack() {
    strokeButton_.reset();
    if (sketch().stroke()) {
        sketch().abandon();
        return;
    }
    if (!sketch().selection().empty()) {
        sketch().select({});
        return;
    }
    document_.askToSaveThen([this] { closeEditor(app); });
}

void EditorScreen::goPlay() {
    // With nothing done here, there is nothing to keep, and the run that the editor was opened from goes on.
    auto* below = app.find<PlayScreen>();
    const History& history = sketch().history();
    if (below != nullptr && !history.canUndo() && !history.canRedo() && !history.modified() &&
        below->run().maze() == history.maze()) {
        app.returnTo(*below);
    } else {
        startPlaying(app, currentLevel());
    }
}

void EditorScreen::update(Seconds elapsed) {
    document_.update(elapsed, app.isTop(*this));
    followMaze();
    if (inspector_.working()) app.awaitWork();
    inspector_.update(elapsed);
}

void EditorScreen::followMaze() {
    const bool isAnotherMaze =
        std::exchange(examinedGeneration_, document_.generation()) != document_.generation();
    const std::uint64_t revision = sketch().history().revision();
    if (isAnotherMaze) camera = Camera();
    if (std::exchange(examinedRevision_, revision) != revision || isAnotherMaze)
        inspector_.examine(sketch().history().maze());
}

} // namespace clew
