#pragma once

#include "engine/level/kinds.hpp"
#include "game/ui/widgets/widgets.hpp"

namespace clew {

/// A button of the touch layout. It always shows its name, and may have a picture too.
struct TouchButton {
    std::string label;
    Action press;
    std::optional<Icon> icon = {};
    std::optional<Piece> piece = {};
    Tone tone = Tone::plain;
    bool keepsSheetOpen = false;

    TouchButton chosenIf(bool isChosen) const;
    TouchButton availableIf(bool isAvailable) const;
};

void drawTouchButton(Canvas& canvas, Controls& controls, const Rect& box, const TouchButton& button,
                     bool focusable = false);

/// On as many lines as the box holds, in its middle. The last line takes all that is left.
void drawTextBlock(Canvas& canvas, std::string_view text, const Rect& box, TextStyle style, Color color,
                   Align align = Align::centre);
double lineHeightOf(TextStyle style);

} // namespace clew
