#include "game/screens/editor/editor_screen.hpp"

#include "engine/text/wording.hpp"
#include "game/model/editing/square_words.hpp"
#include "game/screens/editor/details_panel.hpp"
#include "game/screens/editor/edit_checks.hpp"
#include "game/screens/editor/editor_panels.hpp"
#include "game/screens/editor/editor_view.hpp"
#include "game/screens/editor/key_hints.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/editor/square_commands.hpp"
#include "game/screens/editor/touch_bars.hpp"
#include "game/view/scenery/backdrop.hpp"

#include <utility>

namespace clew {

LoadedLevel EditorScreen::currentLevel() {
    editSession().end();
    return document().testLevel();
}

bool EditorScreen::hasTouchLayout() const {
    return wasTouched_ || isCompact(ui.viewport().bounds);
}

std::map<Command, std::string_view> EditorScreen::otherMeanings() const {
    const Level& level = editSession().history().level();
    if (!level.graph) return {};
    std::map<Command, std::string_view> meanings{
        {Command::nextPiece, "Mark the next side (Shift: back)"},
        {Command::useTool, "Toggle the marked side, or use the tool"}};
    for (const Binding& binding : bindingTable()) {
        if (!isOffered(binding.command, level)) meanings[binding.command] = "";
    }
    return meanings;
}

Rect EditorScreen::noticeBox() const {
    return hasTouchLayout() ? TouchLayout(ui.viewport().bounds).notice : MazeScreen::noticeBox();
}

void EditorScreen::update(Seconds elapsed) {
    if (!pointerIsDown_) wasTouched_ = ui.usingTouch();
    document().keepDraft(elapsed);
    if (ui.isTop(*this) && !document().file().untitled()) watchFile(elapsed);
    followEdits();
    followTool();
    if (std::exchange(cursorIsUnspoken_, false)) ui.say(wordsOnCursor(editSession()));

    Inspector& inspector = state_.inspector;
    if (inspector.working()) ui.awaitWork();
    inspector.update(elapsed);
    if (SolutionPlayer& player = inspector.player(); player.playing() && ui.isTop(*this)) {
        if (player.update(elapsed)) ui.redraw();
        ui.wakeAfter(player.untilNextTurn());
    }

    const Viewport viewport = ui.viewport();
    if (camera.settle(elapsed)) ui.animate();
    camera.frame(viewport.scale,
                 hasTouchLayout() ? TouchLayout(viewport.bounds).maze
                                  : DesktopLayout(frame().body, editSession()).maze,
                 geometry());
}

void EditorScreen::watchFile(Seconds elapsed) {
    constexpr Seconds between = 0.5;
    if (editSession().history().modified()) return;
    sinceFileCheck_ += elapsed;
    if (sinceFileCheck_ >= between) {
        sinceFileCheck_ = 0;
        followFile(context, document());
    }
    ui.wakeAfter(between - sinceFileCheck_);
}

void EditorScreen::followEdits() {
    const bool isAnotherLevel =
        std::exchange(examinedGeneration_, document().generation()) != document().generation();
    const std::uint64_t revision = editSession().history().revision();
    if (isAnotherLevel) camera = Camera();
    const std::shared_ptr<const Level>& level = editSession().history().snapshot();
    const std::shared_ptr<const Level> before = std::exchange(beforeEdit_, level);
    if (std::exchange(examinedRevision_, revision) == revision && !isAnotherLevel) return;
    state_.inspector.examine(level);
    // A panel that is open says it in its own rows.
    if (isAnotherLevel || !ui.isTop(*this)) return;
    if (keyWasLast_) cursorIsUnspoken_ = true;
    if (const std::string words = before ? wordsOnThreadChange(before->details, level->details) : "";
        !words.empty())
        ui.notify(words);
}

/// A drag's mode lasts only while the button that ends it is on show.
void EditorScreen::followTool() {
    const Tool tool = editSession().tool;
    const bool hasNothingSelected =
        tool == Tool::select && !editSession().stroke() && editSession().selection().empty();
    if (std::exchange(followedTool_, tool) != tool || hasNothingSelected || !hasTouchLayout())
        state_.dragMode = DragMode::usual;
}

void EditorScreen::draw(Canvas& canvas) {
    const bool forTouch = hasTouchLayout();
    if (forTouch) {
        drawTouchBars(canvas, controls, TouchLayout(canvas.bounds()), state_, touchMenus_);
    } else {
        drawDesktopFrame(canvas);
    }

    const Projection& view = camera.projection();
    const std::string& sceneName = editSession().history().level().details.scene;
    const Scene& scene = sceneName.empty() ? document().defaultScene() : sceneNamed(sceneName);
    drawBackdropPanel(canvas, view.viewport, scene, canvas.theme().background);
    drawEditorView(canvas, view,
                   {editSession(), scene, state_.inspector.findings(),
                    state_.showsSolution && !editSession().isPasting(), hover(), state_.inspector.player(),
                    !ui.usingTouch()});
    if (!editSession().stroke() && !editSession().isPasting())
        drawBypassMarks(canvas, forTouch ? nullptr : &controls, view, state_.inspector);
}

void EditorScreen::drawDesktopFrame(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    const Level& level = editSession().history().level();
    const bool unsaved = document().hasUnsavedWork();
    const std::string state = unsaved                       ? "Unsaved changes · "
                              : level.details.title.empty() ? ""
                                                            : document().fileName() + " · ";
    const Frame frame = drawFrame(canvas, document().name() + (unsaved ? " •" : ""), state + level.sizeText(),
                                  keyHintsOf(state_, strokeButton_.has_value()));
    drawDesktopPanels(canvas, controls, ui, DesktopLayout(frame.body, editSession()), state_, actions_);

    Rect corner = frame.corner;
    canvas.text(summaryOf(level.details.challenge), corner.cutTop(30), type::body, theme.text, Align::right);
    const Square square = hover() ? geometry().squareAt(*hover()) : editSession().cursor;
    if (!level.maze.contains(square)) return;
    const bool isRound = level.graph && std::holds_alternative<RoundGrid>(level.graph->shape());
    canvas.text(isRound ? fmt::format("Cell {}, ring {}", square.column, square.row)
                        : fmt::format("Column {}, row {}", square.column, square.row),
                corner, type::small, theme.dimText, Align::right);
}

} // namespace clew
