// What the editor's keys and buttons do.

#include "game/model/editing/cursor_strokes.hpp"
#include "game/model/editing/reshape.hpp"
#include "game/screens/editor/edit_checks.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/screens/editor/saving.hpp"
#include "game/screens/editor/square_commands.hpp"
#include "game/screens/editor/tools.hpp"

namespace clew {
namespace {

constexpr std::array repeatingCommands{Command::undo,          Command::redo,         Command::nextPiece,
                                       Command::previousPiece, Command::solutionOn,   Command::solutionBack,
                                       Command::nextStage,     Command::previousStage};

} // namespace

EditorActions EditorScreen::makeActions() {
    return {.of = [this](Command command) { return actionFor(command); },
            .choosePiece = [this](Piece piece) { choosePiece(piece); },
            .setThread = [this](int links) { setThread(links); },
            .moveSelection = [this](Direction direction) { selectionCommands_.move(next({}, direction)); },
            .leave = [this] { leave(); }};
}

void EditorScreen::obey(Command command, const KeyDown& key) {
    const bool repeats =
        isMove(command) ? !key.modifiers.shift : std::ranges::count(repeatingCommands, command) > 0;
    if (key.repeat && !repeats) {
        MazeScreen::obey(command, key);
        return;
    }
    if (const Level& level = editSession().history().level(); !isOffered(command, level)) {
        ui.notify(whyNotOffered(command, level));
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
    const Square pasteAt = hover() ? hover()->square() : editSession().cursor;
    if (!obeyEditing(command) && !obeyAnalysis(command) && !selectionCommands_.obey(command, pasteAt) &&
        !documentCommands_.obey(command))
        MazeScreen::obey(command, key);
    if (command == Command::paste && editSession().isPasting() && !hover())
        camera.keepInView(MazePoint::middleOf(pasteAt), 0.8);
}

bool EditorScreen::obeyWhilePasting(Command command) {
    if (!editSession().isPasting() || command == Command::zoomIn || command == Command::zoomOut ||
        command == Command::zoomToFit || command == Command::help)
        return false;
    if (const std::optional<Direction> direction = directionOf(command)) {
        editSession().cursor = editSession().selection().bounds().first;
        moveCursor(*direction, {});
        editSession().movePaste(editSession().cursor);
    } else if (command == Command::cancel || command == Command::undo || command == Command::erase) {
        editSession().abandon();
    } else if (command == Command::confirm || command == Command::useTool) {
        selectionCommands_.putPasteDown();
    } else {
        selectionCommands_.putPasteDownAtOnce(); // so that a save or a turn has the paste in it
        return false;
    }
    return true;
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
        state_.showsSolution = !state_.showsSolution;
    } else {
        return false;
    }
    return true;
}

bool EditorScreen::obeyEditing(Command command) {
    switch (command) {
    case Command::nextPiece: chooseNext(1); break;
    case Command::previousPiece: chooseNext(-1); break;
    case Command::putStart: putEnd(Tool::start); break;
    case Command::putFinish: putEnd(Tool::finish); break;
    case Command::fingerErases:
        state_.dragMode = state_.dragMode == DragMode::erases ? DragMode::usual : DragMode::erases;
        break;
    case Command::undo:
        editSession().undo();
        beforeEdit_.reset();
        break;
    case Command::redo:
        editSession().redo();
        beforeEdit_.reset();
        break;
    default: return false;
    }
    return true;
}

bool EditorScreen::obeyAnalysis(Command command) {
    Inspector& inspector = state_.inspector;
    switch (command) {
    case Command::solutionOn: inspector.player().stepOn(); break;
    case Command::solutionBack: inspector.player().stepBack(); break;
    case Command::runSolution: inspector.player().togglePlaying(); break;
    case Command::nextStage: inspector.player().stageOn(); break;
    case Command::previousStage: inspector.player().stageBack(); break;
    case Command::nextBypass:
        if (inspector.bypasses().empty() && !inspector.working()) ui.notify("No bypass was found");
        inspector.playNextBypass();
        break;
    case Command::testPlayFromStep:
        context.go(ToPlay{currentLevel(), inspector.player().movesToPlayOnFrom()});
        break;
    case Command::countPositions:
        inspector.toggleCountingPositions();
        inspector.examine(editSession().history().snapshot());
        break;
    default: return false;
    }
    return true;
}

/// The next piece or, where there are no pieces, the next side of the cursor's cell.
void EditorScreen::chooseNext(int step) {
    const Tool wanted = editSession().level().graph ? Tool::wall : Tool::piece;
    if (std::exchange(editSession().tool, wanted) != wanted)
        step = 0; // the first press only takes up the tool
    if (wanted == Tool::piece) {
        choosePiece(pieceAfter(editSession().piece, step));
        return;
    }
    pointer_.reset();
    cursorIsUnspoken_ = true;
    editSession().sideTurns += step;
}

void EditorScreen::choosePiece(Piece piece) {
    selectionCommands_.putPasteDownAtOnce();
    editSession().tool = Tool::piece;
    editSession().piece = piece;
    state_.dragMode = DragMode::usual;
    if (keyWasLast_) ui.say(std::string(infoOf(piece).name));
    if (piece == Piece::landmark && !editSession().level().details.challenge.fog)
        ui.notify(fmt::format("Landmarks light the way in fog. {}",
                              ui.usingTouch() ? "Turn it on in Title and rules"
                                              : ui.keyLabel(Command::details, scope()) + " turns fog on"));
}

void EditorScreen::setThread(int links) {
    selectionCommands_.putPasteDownAtOnce();
    editSession().end();
    if (mayBePuzzle(ui, editSession().level()))
        editSession().replace(withThread(editSession().level(), links));
}

void EditorScreen::moveCursor(Direction direction, Modifiers modifiers) {
    pointer_.reset();
    cursorIsUnspoken_ = true;
    if (modifiers.shift && !editSession().stroke()) {
        editSession().toggleWall(direction);
        return;
    }
    if (modifiers.control && !editSession().selection().empty()) selectionCommands_.move(next({}, direction));
    editSession().moveCursor(direction);
    editSession().extend(cursorPointOf(editSession()));
    camera.keepInView(geometry().middleOf(editSession().cursor), 0.8);
}

void EditorScreen::useToolAtCursor(bool shifted) {
    pointer_.reset();
    cursorIsUnspoken_ = true;
    const Tool tool = editSession().tool;
    if (editSession().stroke()) {
        endStroke();
    } else if (tool == Tool::start || tool == Tool::finish) {
        putEnd(tool);
    } else {
        beginStroke(strokeAtCursor(editSession(), shifted), shifted);
        if (takesOnePress(editSession())) editSession().end();
    }
}

void EditorScreen::putEnd(Tool end) {
    pointer_.reset();
    if (!editSession().putEnd(end, editSession().cursor)) ui.notify(endsNeedASquareEach);
}

void EditorScreen::goBack() {
    strokeButton_.reset();
    if (editSession().stroke()) {
        editSession().abandon();
    } else if (editSession().lonePortal() || state_.isShowingWin()) {
        editSession().dropLonePortal();
        state_.inspector.rewind();
    } else if (!editSession().selection().empty()) {
        editSession().select({});
    } else {
        leave();
    }
}

void EditorScreen::leave() {
    selectionCommands_.putPasteDownAtOnce();
    askToSaveThen(context, document(), [this] { context.go(OutOfEditor{}); });
}

} // namespace clew
