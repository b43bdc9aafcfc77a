#pragma once

#include "game/ui/drawing/canvas.hpp"

namespace clew {

/// A text broken into lines, so that its height is known before it is drawn. A screen reader meets it whole.
class TextBlock {
public:
    TextBlock(Canvas& canvas, std::string_view text, TextStyle style, double width)
        : text_(text), lines_(canvas.wrap(text, style, width)), style_(style) {}

    double height() const { return lineHeight() * static_cast<double>(lines_.size()); }
    /// Cuts its height from the top of `room`.
    void draw(Canvas& canvas, Rect& room, Color color, Align align = Align::left) const {
        const Canvas::Captioned whole(canvas, text_, {room.x, room.y, room.width, height()}, style_);
        for (const std::string& line : lines_)
            canvas.text(line, room.cutTop(lineHeight()), style_, color, align);
    }
    /// In the middle of the height of `box`.
    void drawWithin(Canvas& canvas, const Rect& box, Color color, Align align = Align::left) const {
        Rect room = Rect::around(box.centre(), box.width, height());
        draw(canvas, room, color, align);
    }

private:
    double lineHeight() const { return style_.size + (style_.size < type::body.size ? 5 : 8); }

    std::string text_;
    std::vector<std::string> lines_;
    TextStyle style_;
};

} // namespace clew
