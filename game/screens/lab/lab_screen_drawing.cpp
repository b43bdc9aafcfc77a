#include "engine/text/wording.hpp"
#include "game/screens/lab/lab_screen.hpp"
#include "game/ui/widgets.hpp"

namespace clew {

void LabScreen::draw(Canvas& canvas) {
    std::vector<KeyHint> hints{{Command::playPause, transport_.playing() ? "Pause" : "Play"},
                               {{}, "Step", "← →"},
                               {Command::toEnd, "Result"}};
    if (generating_) {
        hints.insert(hints.end(), {{Command::solve, "Solve it"},
                                   {Command::reseed, "Another"},
                                   {Command::goPlay, "Play it"},
                                   {Command::goEdit, "Edit it"}});
    } else {
        hints.insert(hints.end(), {{Command::rewind, "Rewind"},
                                   {{}, "Speed", "+ −"},
                                   {Command::pickFirst, "Choose"},
                                   {Command::open, "Open"}});
    }
    hints.insert(hints.end(), {{Command::cancel, "Back"}, {Command::help, "Help"}});

    const std::string heading = panes().size() == 2
                                    ? fmt::format("{} against {}", panes_[0].title(), panes_[1].title())
                                    : std::string(panes_[0].title());
    const Size size = generating_ ? squaresFor(recipe_.rooms, recipe_.style) : level_.maze->size();
    const std::string subject = generating_ ? "Seed " + recipe_.seed : level_.title;
    auto [corner, body] = drawFrame(canvas, heading, fmt::format("{} · {}", subject, sizeText(size)), hints);

    const Rect actions =
        Rect::around(corner.centre(), corner.width, 34).cutRight(std::min(corner.width, 300.0));
    drawButton(canvas, controls, actions.column(0, 3, 6),
               generating_ ? ButtonSpec{"Solve", actionFor(Command::solve), Tone::primary, false}
                           : ButtonSpec{comparing_ ? "Single" : "Compare", actionFor(Command::compare),
                                        Tone::plain, false});
    drawButton(canvas, controls, actions.column(1, 3, 6),
               {"Results", actionFor(Command::results), Tone::plain, false});
    drawButton(canvas, controls, actions.column(2, 3, 6),
               {"Generate", actionFor(Command::generate), Tone::plain, false});

    body = body.inset(8, 0);
    drawTransport(canvas, body.cutBottom(42, body.height > 600 ? 18 : 10));
    const auto count = static_cast<int>(panes().size());
    const double gap = body.width > 1000 ? 40 : 16;
    secondPaneOffset_ = (body.width + gap) / 2;
    for (int i = 0; i < count; ++i) {
        Rect box = body.column(i, count, gap);
        const Pane& pane = panes_.at(static_cast<std::size_t>(i));
        drawPaneHeading(canvas, box.cutTop(30, 4), pane, i == 0 ? Command::pickFirst : Command::pickSecond);
        pane.drawStep(canvas, box.cutBottom(70, 2).inset(4, 0));

        Projection view = i == 0 ? camera.frame(canvas, box, size) : camera.projection();
        const double shift = i == 0 ? 0 : canvas.snapped(secondPaneOffset_);
        view.viewport.x += shift;
        view.origin.x += shift;
        pane.drawMaze(canvas, view, *level_.maze);
        if (pane.overflowed()) {
            const Rect offer = Rect::around(box.cutBottom(76).centre(), 200, spacing::controlHeight);
            drawButton(canvas, controls, offer,
                       {"Use Stack fill", actionFor(Command::solve), Tone::primary, false, Align::left,
                        app.bindings().label(Command::solve, scope())});
        }
    }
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

void LabScreen::drawTransport(Canvas& canvas, Rect box) {
    const Theme& theme = canvas.theme();
    const Rect toggle = box.cutLeft(box.height, 6);
    controls.add({toggle, actionFor(Command::playPause), false});
    canvas.disc(toggle.centre(), 40, theme.thread);
    canvas.icon(transport_.playing() ? Icon::pause : Icon::play, toggle.centre(), 17, theme.onAccent);
    drawIconButton(canvas, controls, box.cutLeft(30).inset(0, 5), Icon::chevronLeft,
                   actionFor(Command::stepBackward));
    drawIconButton(canvas, controls, box.cutLeft(30, 14).inset(0, 5), Icon::chevronRight,
                   actionFor(Command::stepForward));

    drawButton(canvas, controls, box.cutRight(30).inset(0, 5),
               {"+", actionFor(Command::faster), Tone::quiet, false});
    canvas.text(transport_.speedText(), box.cutRight(124), type::small, theme.text, Align::centre);
    drawButton(canvas, controls, box.cutRight(30, 6).inset(0, 5),
               {"−", actionFor(Command::slower), Tone::quiet, false});
    const std::string total = grouped(transport_.length());
    canvas.text(fmt::format("{} / {}", grouped(transport_.position()), total),
                box.cutRight(2 * canvas.measure(total, type::small) + 30, 10), type::small, theme.dimText,
                Align::right);

    const auto length = static_cast<double>(transport_.length());
    const double share = length > 0 ? static_cast<double>(transport_.position()) / length : 0;
    controls.add({.box = box.inset(-8, 0), .focusable = false, .drag = [this, box, length](Point at) {
                      transport_.goTo(std::llround((at.x - box.x) / box.width * length));
                  }});
    drawBar(canvas, Rect::around(box.centre(), box.width, 6), share);
    canvas.disc({box.x + share * box.width, box.centre().y}, 18, theme.text);
}

} // namespace clew
