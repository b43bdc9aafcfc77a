#include "game/screens/lab/playback_bar.hpp"

#include "engine/text/wording.hpp"
#include "game/ui/widgets/widgets.hpp"

namespace clew {

void drawPlaybackBar(Canvas& canvas, Controls& controls, Rect box, PlaybackClock& playbackClock,
                     const std::function<Action(Command)>& actionFor) {
    const Theme& theme = canvas.theme();
    const Rect toggle = box.cutLeft(box.height, 6);
    controls.add({.box = toggle,
                  .press = actionFor(Command::playPause),
                  .focusable = false,
                  .name = playbackClock.playing() ? "Pause" : "Play"});
    canvas.disc(toggle.centre(), 40, theme.accent);
    canvas.icon(playbackClock.playing() ? Icon::pause : Icon::play, toggle.centre(), 17, theme.onAccent);
    drawIconButton(canvas, controls, box.cutLeft(30).inset(0, 5), Icon::chevronLeft, "Step back",
                   actionFor(Command::stepBackward));
    drawIconButton(canvas, controls, box.cutLeft(30, 14).inset(0, 5), Icon::chevronRight, "Step forward",
                   actionFor(Command::stepForward));

    drawButton(canvas, controls, box.cutRight(30).inset(0, 5),
               {.label = "+",
                .press = actionFor(Command::faster),
                .tone = Tone::quiet,
                .focusable = false,
                .name = "Faster"});
    canvas.text(playbackClock.speedText(), box.cutRight(124), type::small, theme.text, Align::centre);
    drawButton(canvas, controls, box.cutRight(30, 6).inset(0, 5),
               {.label = "−",
                .press = actionFor(Command::slower),
                .tone = Tone::quiet,
                .focusable = false,
                .name = "Slower"});
    const std::string total = grouped(playbackClock.length());
    canvas.text(fmt::format("{} / {}", grouped(playbackClock.position()), total),
                box.cutRight(2 * canvas.measure(total, type::small) + 30, 10), type::small, theme.dimText,
                Align::right);

    const auto length = static_cast<double>(playbackClock.length());
    const double share = length > 0 ? static_cast<double>(playbackClock.position()) / length : 0;
    controls.add(
        {.box = box.inset(-8, 0), .focusable = false, .drag = [&playbackClock, box, length](Point at) {
             playbackClock.goTo(std::llround((at.x - box.x) / box.width * length));
         }});
    drawBar(canvas, Rect::around(box.centre(), box.width, 6), share);
    canvas.disc({box.x + share * box.width, box.centre().y}, 18, theme.text);
}

} // namespace clew
