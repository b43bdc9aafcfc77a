#include "game/screens/lab/playback_bar.hpp"

#include "engine/text/wording.hpp"
#include "game/screens/lab/lab_layout.hpp"
#include "game/screens/lab/lab_marks.hpp"
#include "game/ui/widgets/widgets.hpp"

namespace clew {

void drawPlaybackBar(Canvas& canvas, Controls& controls, const Rect& box, double buttonSide,
                     PlaybackClock& playbackClock, std::optional<std::int64_t> wrongStep,
                     const std::function<Action(Command)>& actionFor) {
    const Theme& theme = canvas.theme();
    const std::string total = grouped(playbackClock.length());
    const PlaybackBoxes boxes(box, buttonSide, 2 * canvas.measure(total, type::small) + 24);
    controls.add({.box = boxes.toggle,
                  .press = actionFor(Command::playPause),
                  .focusable = false,
                  .name = playbackClock.playing() ? "Pause" : "Play"});
    canvas.disc(boxes.toggle.centre(), boxes.toggle.height - 2, theme.accent);
    canvas.icon(playbackClock.playing() ? Icon::pause : Icon::play, boxes.toggle.centre(), 17,
                theme.onAccent);
    drawIconButton(canvas, controls, boxes.back, Icon::chevronLeft, "Step back",
                   actionFor(Command::stepBackward));
    drawIconButton(canvas, controls, boxes.forward, Icon::chevronRight, "Step forward",
                   actionFor(Command::stepForward));

    const auto drawSign = [&](const Rect& slot, const char* sign, const char* name, Command command) {
        drawButton(canvas, controls, slot,
                   {.label = sign,
                    .press = actionFor(command),
                    .tone = Tone::quiet,
                    .focusable = false,
                    .name = name});
    };
    drawSign(boxes.slower, "−", "Slower", Command::slower);
    drawSign(boxes.faster, "+", "Faster", Command::faster);

    const Rect bar = boxes.bar;
    const auto length = static_cast<double>(playbackClock.length());
    const double share = length > 0 ? static_cast<double>(playbackClock.position()) / length : 0;
    controls.add({.box = boxes.scrubber,
                  .focusable = false,
                  .drag = [&playbackClock, bar, length, wrongStep](Point at) {
                      const double step = (at.x - bar.x) / bar.width * length;
                      const bool isOnMark =
                          wrongStep &&
                          std::abs(step - static_cast<double>(*wrongStep)) / length * bar.width < 6;
                      playbackClock.goTo(isOnMark ? *wrongStep : std::llround(step));
                  }});
    drawBar(canvas, Rect::around(bar.centre(), bar.width, 6), share);
    canvas.disc({bar.x + share * bar.width, bar.centre().y}, 18, theme.text);
    if (wrongStep && length > 0) {
        const Point mark{bar.x + static_cast<double>(*wrongStep) / length * bar.width, bar.centre().y};
        drawFaultMark(canvas, mark, 16);
        controls.add({.press = [&playbackClock, wrongStep] { playbackClock.goTo(*wrongStep); },
                      .focusable = false,
                      .name = "Go to the wrong step"});
    }

    const bool areAbove = boxes.position.y < bar.y;
    const std::string speed = playbackClock.speedText();
    const bool bothFit = canvas.measure(speed, type::small) <= boxes.speed.width || !areAbove;
    if (bothFit)
        canvas.text(fmt::format("{} / {}", grouped(playbackClock.position()), total), boxes.position,
                    type::small, theme.dimText, areAbove ? Align::left : Align::right);
    canvas.text(speed, bothFit ? boxes.speed : Rect(boxes.speed).cutRight(bar.width), type::small, theme.text,
                areAbove ? Align::right : Align::centre);
}

} // namespace clew
