#include "game/screens/lab/playback_bar.hpp"

#include "engine/text/wording.hpp"
#include "game/ui/widgets/widgets.hpp"

namespace clew {

void drawPlaybackBar(Canvas& canvas, Controls& controls, Rect box, PlaybackClock& playbackClock,
                     const std::function<Action(Command)>& actionFor) {
    const Theme& theme = canvas.theme();
    const Rect toggle = box.cutLeft(box.height, 6);
    controls.add({toggle, actionFor(Command::playPause), false});
    canvas.disc(toggle.centre(), 40, theme.accent);
    canvas.icon(playbackClock.playing() ? Icon::pause : Icon::play, toggle.centre(), 17, theme.onAccent);
    drawIconButton(canvas, controls, box.cutLeft(30).inset(0, 5), Icon::chevronLeft,
                   actionFor(Command::stepBackward));
    drawIconButton(canvas, controls, box.cutLeft(30, 14).inset(0, 5), Icon::chevronRight,
                   actionFor(Command::stepForward));

    drawButton(canvas, controls, box.cutRight(30).inset(0, 5),
               {"+", actionFor(Command::faster), Tone::quiet, false});
    canvas.text(playbackClock.speedText(), box.cutRight(124), type::small, theme.text, Align::centre);
    drawButton(canvas, controls, box.cutRight(30, 6).inset(0, 5),
               {"−", actionFor(Command::slower), Tone::quiet, false});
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
