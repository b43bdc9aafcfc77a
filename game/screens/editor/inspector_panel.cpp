#include "game/screens/editor/inspector_panel.hpp"

#include "game/ui/widgets/widgets.hpp"

namespace clew {

void drawFigureRow(Canvas& canvas, Rect row, const Figure& figure, double size) {
    const TextStyle bold{size, true};
    canvas.text(figure.value, row.cutRight(std::min(canvas.measure(figure.value, bold), row.width * 0.45), 4),
                bold, canvas.theme().text, Align::right);
    canvas.text(figure.label, row, {size}, canvas.theme().dimText);
}

void drawInspectorPanel(Canvas& canvas, Controls& controls, Rect box, Inspector& inspector,
                        const Action& toggleCounting) {
    const Theme& theme = canvas.theme();
    const double pitch = std::min(36.0, box.height / 11.4);
    Rect verdict = box.cutTop(pitch * 1.25, pitch * 0.35);
    if (inspector.working())
        drawBar(canvas, {verdict.x, verdict.bottom() + 3, verdict.width, 3}, inspector.progress());
    if (mayStopChecking(inspector)) {
        const auto stop = [&inspector] { inspector.stop(); };
        drawButton(canvas, controls, verdict, {"Stop checking", stop, Tone::plain, false});
        return;
    }
    const std::optional<Report> report = reportOf(inspector);
    if (!report) {
        canvas.text(verdictOf(inspector), verdict.inset(12, 0), type::strong, theme.dimText);
        return;
    }

    const Color tone = report->isSolvable ? theme.start : theme.finish;
    canvas.rounded(verdict, spacing::controlRadius, mix(theme.panel, tone, 0.14));
    canvas.icon(report->isSolvable ? Icon::tick : Icon::cross, verdict.cutLeft(38).centre() + Point{3, 0}, 14,
                tone);
    canvas.text(verdictOf(inspector), verdict, type::strong, tone);

    for (const Figure& figure : report->figures) drawFigureRow(canvas, box.cutTop(pitch).inset(4, 0), figure);
    if (inspector.findings()->board)
        drawButton(canvas, controls, box.cutTop(pitch * 1.2).inset(0, pitch * 0.1),
                   {countingLabel(inspector), toggleCounting, Tone::plain, false});
    for (const Figure& figure : report->rating) drawFigureRow(canvas, box.cutTop(pitch).inset(4, 0), figure);
    const Rect pips = box.cutTop(8).inset(4, 0);
    for (int pip = 0; pip < 5; ++pip) drawBar(canvas, pips.column(pip, 5, 5), report->difficulty - pip);
}

} // namespace clew
