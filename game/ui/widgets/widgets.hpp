#pragma once

#include "game/ui/drawing/canvas.hpp"
#include "game/ui/widgets/controls.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace clew {

enum class Tone : std::uint8_t {
    plain,      ///< A raised button.
    primary,    ///< The golden one.
    quiet,      ///< Only its label, until the pointer is over it.
    chosen,     ///< A quiet button that is the current one of its group.
    unavailable ///< Only its label, dimmed.
};

struct ButtonSpec {
    std::string label;
    Action press;
    Tone tone = Tone::plain;
    bool focusable = true;
    Align align = Align::centre;
    std::string note = {};         ///< Dim, at the right.
    std::optional<Icon> icon = {}; ///< At the left.
    std::string tip = {};
    std::string name = {}; ///< For a screen reader, where the label is only a sign.
};

Controls::State drawButton(Canvas& canvas, Controls& controls, const Rect& box, ButtonSpec spec);
/// A fingertip at least. In a compact window with large text that is fewer units than usual.
double buttonHeightIn(const Viewport& window);
/// The least that shows the label at its full size, and takes a finger.
double widthOfButton(Canvas& canvas, std::string_view label);
/// Centred, on as many lines as it needs. Cuts them from the top of `room`.
void drawParagraph(Canvas& canvas, Rect& room, std::string_view text, TextStyle style, Color color);

/// For the pointer only: keys reach the same action another way.
void drawIconButton(Canvas& canvas, Controls& controls, const Rect& box, Icon icon, std::string name,
                    Action press);
/// Beside the control, on the side that has more room.
void drawTip(Canvas& canvas, const Control& control);

void drawFocusRing(Canvas& canvas, const Rect& box, double radius = spacing::controlRadius);
void drawPanel(Canvas& canvas, const Rect& box);

double keyCapWidth(Canvas& canvas, std::string_view key);
/// Cuts the cap's width from the left of `row`.
void drawKeyCap(Canvas& canvas, Rect& row, std::string_view key);

void drawBar(Canvas& canvas, const Rect& box, double share);
/// Three stars, `earned` of them lit. An unlit one is a dot, so colour is not the only cue.
void drawStars(Canvas& canvas, Point centre, double size, double earned);
/// Right-aligned, with each digit in a slot of one width, so that a running clock does not jitter.
void drawFigure(Canvas& canvas, std::string_view figure, const Rect& box, TextStyle style, Color color);

} // namespace clew
