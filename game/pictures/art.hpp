#pragma once

#include "game/pictures/pen.hpp"

#include <string_view>

// The game's characters on paper. Each is a line round pale colours, so it prints in black and white
// too.

namespace clew {

/// Yellower than on screen, since the picture reader takes orange for the finish.
inline constexpr Ink woolInk{0.99, 0.89, 0.30};
inline constexpr Ink strandInk{0.63, 0.54, 0.14};
inline constexpr Ink startInk{0.00, 0.52, 0.44};
inline constexpr Ink finishInk{0.85, 0.22, 0.16};
inline constexpr Ink outlineInk{0.17, 0.11, 0.07};

/// Draws in one square, which runs from -1 to 1 each way.
class SymbolPen {
public:
    SymbolPen(Pen& pen, PagePoint middle, double side) : pen_(pen), half_(side / 2), middle_(middle) {}

    /// For a smaller square inside this one, which reaches `reach` from its own middle.
    SymbolPen part(PagePoint middle, double reach) const { return {pen_, at(middle), 2 * reach * half_}; }

    void line(Ink ink, double width, std::initializer_list<PagePoint> corners) const;
    // With no `width`, these are filled.
    void circle(Ink ink, PagePoint centre, double radius, double width = 0) const;
    void box(Ink ink, double reach, double width = 0) const;
    /// As in the files of assets/art, where the square runs from 0 to 100. It knows M, L and Q, and whole
    /// numbers with a space between them.
    void path(Ink ink, std::string_view steps, double width = 0) const;
    void letter(Ink ink, char mark, PagePoint centre, double size) const;

private:
    PagePoint at(PagePoint point) const { return {middle_.x + point.x * half_, middle_.y + point.y * half_}; }
    void stroke(Ink ink, double width) const { pen_.draw({ink, width * half_, LineStyle::Cap::round}); }

    Pen& pen_;
    double half_;
    PagePoint middle_;
};

// Each fills its square.
void drawBallArt(const SymbolPen& pen, Ink lines = outlineInk);
void drawFlagArt(const SymbolPen& pen, Ink lines = outlineInk);
void drawMinotaurArt(const SymbolPen& pen);
/// A white letter on a disc.
void drawBadge(const SymbolPen& pen, char letter, Ink ink);

/// A strand of wool, along a SymbolPen's path.
void drawWool(const SymbolPen& pen, std::string_view steps, double width);

/// Five pips in a row, filled to the nearest half. `pitch` is from one to the next.
void drawPips(Pen& pen, PagePoint middle, double pitch, double difficulty);

} // namespace clew
