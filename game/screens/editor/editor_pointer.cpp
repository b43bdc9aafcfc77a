// What a mouse or a finger does on the editor's maze.

#include "game/screens/editor/edit_checks.hpp"
#include "game/screens/editor/editor_screen.hpp"

namespace clew {

void EditorScreen::handle(const Input& input) {
    const bool isPinch = std::holds_alternative<Pinched>(input);
    const bool isRelease = std::holds_alternative<PointerUp>(input);
    if (std::holds_alternative<KeyDown>(input)) keyWasLast_ = true;
    if (std::holds_alternative<PointerDown>(input)) {
        keyWasLast_ = false;
        pointerIsDown_ = true;
    }
    if (isRelease || isPinch) pointerIsDown_ = false;

    handleKey(input);
    if (isPinch) {
        pasteDrag_.reset();
        if (std::exchange(strokeButton_, std::nullopt))
            editSession().abandon(); // the first finger meant no stroke
    }
    if (const auto* moved = std::get_if<PointerMoved>(&input)) pointer_ = moved->at;
    if (const std::optional<MazePoint> point = hover()) editSession().movePaste(point->square());
    if (steerCamera(input)) return;
    // A drag on the maze keeps the pointer until it ends, even over a button.
    if (strokeButton_ || pasteDrag_ || !controls.handle(input, ui.host())) handlePointer(input);
    if (ui.usingTouch() && isRelease) pointer_.reset();
}

std::optional<MazePoint> EditorScreen::hover() const {
    const Projection& view = camera.projection();
    if (!pointer_ || ui.usingTouch() || !view.viewport.contains(*pointer_)) return std::nullopt;
    return view.mazePointAt(*pointer_);
}

void EditorScreen::handlePointer(const Input& input) {
    const Projection& view = camera.projection();
    if (const auto* pressed = std::get_if<PointerDown>(&input); pressed != nullptr && !strokeButton_)
        press(*pressed);
    if (const auto* moved = std::get_if<PointerMoved>(&input)) {
        if (strokeButton_) editSession().extend(view.mazePointAt(moved->at));
        if (pasteDrag_) pasteDrag_->moveTo(editSession(), view.mazePointAt(moved->at).square());
    }
    const auto* released = std::get_if<PointerUp>(&input);
    if (released == nullptr) return;
    if (const std::optional<PasteDrag> drag = std::exchange(pasteDrag_, std::nullopt))
        drag->lift(editSession());
    if (released->button == strokeButton_) {
        strokeButton_.reset();
        editSession().extend(view.mazePointAt(released->at));
        endStroke();
    }
}

void EditorScreen::press(const PointerDown& pointer) {
    const Projection& view = camera.projection();
    pointer_ = pointer.at;
    if (!view.viewport.contains(pointer.at)) return;
    const MazePoint point = view.mazePointAt(pointer.at);
    // While a win plays, the touch layout shows no tool, so a press must not use one.
    if (pointer.button == Button::middle || pointer.modifiers.control ||
        (hasTouchLayout() && state_.isShowingWin() && !editSession().isPasting())) {
        panFrom = pointer.at;
    } else if (editSession().isPasting()) {
        pressWhilePasting(pointer);
    } else if (view.whole().inset(-14).contains(pointer.at)) {
        beginStroke(editSession().strokeAt(point, pointer.button == Button::right ||
                                                      state_.dragMode == DragMode::erases),
                    pointer.modifiers.shift || state_.dragMode == DragMode::addsToSelection);
        editSession().cursor = geometry().nearestSquare(point);
        strokeButton_ = pointer.button;
    } else {
        editSession().select({});
    }
}

void EditorScreen::pressWhilePasting(const PointerDown& pointer) {
    const Square square = camera.projection().mazePointAt(pointer.at).square();
    if (pointer.byTouch) {
        pasteDrag_.emplace(editSession(), square);
        return;
    }
    editSession().movePaste(square);
    obeyWhilePasting(pointer.button == Button::left ? Command::confirm : Command::cancel);
}

void EditorScreen::beginStroke(Stroke stroke, bool adds) {
    state_.inspector.rewind(); // what is edited is the level as it starts
    if (mayBeginStroke(ui, editSession().level(), stroke)) editSession().begin(std::move(stroke), adds);
}

void EditorScreen::endStroke() {
    if (const std::optional<Square> offset = editSession().drag()) {
        editSession().abandon();
        selectionCommands_.move(*offset);
        return;
    }
    if (const std::optional<Stroke>& stroke = editSession().stroke()) {
        const Maze& maze = editSession().maze();
        const Square square = geometry().nearestSquare(stroke->path.back());
        if ((stroke->tool == Tool::start && square == maze.finish()) ||
            (stroke->tool == Tool::finish && square == maze.start()))
            ui.notify(endsNeedASquareEach);
    }
    editSession().end();
}

void EditorScreen::interrupt() {
    MazeScreen::interrupt();
    strokeButton_.reset();
    pasteDrag_.reset();
    pointer_.reset();
    pointerIsDown_ = false;
    editSession().end();
}

} // namespace clew
