#include "game/screens/editor/touch_bars.hpp"

#include "engine/text/wording.hpp"
#include "game/screens/editor/details_panel.hpp"
#include "game/screens/editor/tools.hpp"

namespace clew {
namespace {

/// What a finger on the maze will do, or what the maze shows.
std::string touchAdviceFor(const EditorState& state) {
    const EditSession& editSession = state.editSession();
    if (editSession.isPasting()) return "Drag it into place, and put it down.";
    if (state.inspector.bypassOnShow() != nullptr)
        return wordsOnBypasses(state.inspector, editSession.level().details.pieces);
    if (state.isShowingWin()) return wordsOnStage(state.inspector.player());

    const ToolEntry& tool = entryOf(editSession.tool, editSession.history().level());
    if (state.dragMode == DragMode::addsToSelection) return "Drag over squares to select them too.";
    if (state.dragMode == DragMode::erases) return tool.erasingByTouch;
    if (editSession.lonePortal()) return "Tap where its twin goes.";
    if (editSession.tool == Tool::select && !editSession.selection().empty())
        return "Drag the selection to move it.";
    return tool.byTouch;
}

std::string touchSubheadingOf(const EditorState& state) {
    if (state.isShowingWin()) return wordsOnMove(state.inspector.player());
    const Level& level = state.editSession().history().level();
    const std::string challenge = summaryOf(level.details.challenge);
    return level.sizeText() + (state.document.hasUnsavedWork() ? " · Unsaved"
                               : challenge.empty()             ? ""
                                                               : " · " + challenge);
}

/// A heading, and a smaller line below it if there is one.
void drawTwoLines(Canvas& canvas, Rect box, std::string_view heading, Color color, std::string_view below) {
    const bool isLarge = box.height >= 40;
    box = Rect::around(box.centre(), box.width, isLarge ? 38 : 28);
    if (!below.empty())
        canvas.text(below, box.cutBottom(isLarge ? 17 : 13), {isLarge ? 12.0 : 11.0}, canvas.theme().dimText);
    canvas.text(heading, box, {isLarge ? 16.0 : 13.0, true}, color);
}

/// It opens the rest of the analysis.
void drawVerdictButton(Canvas& canvas, Controls& controls, Rect box, const Inspector& inspector,
                       Action open) {
    const Theme& theme = canvas.theme();
    const std::optional<Report> report = mayStopChecking(inspector) ? std::nullopt : reportOf(inspector);
    const std::string verdict = verdictOf(inspector);
    const Color tone = !report ? theme.dimText : report->isSolvable ? theme.start : theme.finish;
    controls.add({.box = box, .press = std::move(open), .focusable = false, .name = "Analysis: " + verdict});
    canvas.rounded(box, spacing::controlRadius, mix(theme.panel, tone, 0.14));
    if (inspector.working())
        drawBar(canvas, {box.x + 8, box.bottom() - 3, box.width - 16, 3}, inspector.progress());

    box = box.inset(box.height / 6, 0);
    canvas.icon(Icon::chevronRight, box.cutRight(10).centre(), 12, tone);
    std::string figures = report && report->isSolvable ? "Par " + report->figures.front().value : "";
    if (const std::string both = report ? figures + " · Difficulty " + report->rating.back().value : "";
        report && report->difficulty > 0 && canvas.measure(both, {11}) <= box.width)
        figures = both;
    drawTwoLines(canvas, box, verdict, tone, figures);
}

void drawStrip(Canvas& canvas, Controls& controls, const ButtonStrip& strip,
               const std::vector<TouchButton>& buttons) {
    for (std::size_t i = 0; const TouchButton& button : buttons)
        drawTouchButton(canvas, controls, strip.slot(i++, buttons.size()), button);
}

} // namespace

void drawTouchBars(Canvas& canvas, Controls& controls, const TouchLayout& layout, const EditorState& state,
                   const TouchMenus& menus) {
    const Theme& theme = canvas.theme();
    canvas.rounded(layout.back, spacing::controlRadius, theme.panel);
    drawIconButton(canvas, controls, layout.back, Icon::chevronLeft, "Leave the editor", menus.leave());
    drawTwoLines(canvas, layout.names, state.document.name(), theme.text, touchSubheadingOf(state));
    drawTouchButton(canvas, controls, layout.save, menus.save());
    drawTouchButton(canvas, controls, layout.menu, menus.menu());
    drawVerdictButton(canvas, controls, layout.verdict, state.inspector, menus.openAnalysis());
    drawTouchButton(canvas, controls, layout.testPlay, menus.testPlay());

    drawTextBlock(canvas, touchAdviceFor(state), layout.advice.inset(2, 0),
                  {layout.back.height >= 40 ? type::small.size : 11}, theme.dimText);
    drawStrip(canvas, controls, layout.options, menus.options(layout.options.capacity()));
    std::vector<TouchButton> dock = menus.dock(layout.dock.capacity());
    for (TouchButton& button : dock) {
        if (button.tone == Tone::plain) button.tone = Tone::quiet;
    }
    canvas.rounded(layout.dock.box, spacing::controlRadius, theme.panel);
    drawStrip(canvas, controls, layout.dock, dock);
}

} // namespace clew
