#pragma once

#include <cmath>
#include <cstdint>
#include <functional>
#include <string>

namespace clew {

// Ink on white paper. Lengths are in the page's units: pixels or points.

struct PagePoint {
    double x = 0;
    double y = 0;
};

inline PagePoint pointOnCircle(PagePoint centre, double radius, double angle) {
    return {centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)};
}

struct Ink {
    double red;
    double green;
    double blue;
};

inline constexpr Ink paperInk{1, 1, 1};
inline constexpr Ink routeInk{0.92, 0.54, 0.02};
inline constexpr Ink darkInk{0, 0, 0};
inline constexpr Ink dimInk{0.3, 0.3, 0.3};

struct LineStyle {
    enum class Cap : std::uint8_t { butt, square, round };

    Ink ink;
    double width;        ///< 0 fills the path instead of stroking it.
    Cap cap = Cap::butt; ///< A round one makes the corners round too.
};

struct TextLook {
    double size = 12;
    Ink ink = darkInk;
    bool bold = false;
    double widest = 1e6; ///< Longer text is made smaller to fit.
    bool isCentred = true;
};

/// The few things that a page is drawn with. Those before draw() add to a path, and draw() inks it and
/// begins another.
class Pen {
public:
    virtual ~Pen() = default;

    virtual void moveTo(PagePoint point) = 0;
    virtual void lineTo(PagePoint point) = 0;
    /// A quadratic curve.
    virtual void curveTo(PagePoint control, PagePoint end) = 0;
    /// Begins a new line. It runs clockwise, by less than a whole turn. Angles are radians from the right.
    virtual void arc(PagePoint centre, double radius, double from, double to) = 0;
    virtual void circle(PagePoint centre, double radius) = 0;
    virtual void rectangle(PagePoint corner, double width, double height) = 0;
    virtual void draw(const LineStyle& lineStyle) = 0;
    /// One line of UTF-8 text, with the middle of its baseline at `point`, or else the beginning.
    virtual void text(const std::string& text, PagePoint point, const TextLook& textLook) = 0;
    /// Rotates what `draw` draws by a quarter turn, so that its top is at the left edge of a page that is
    /// `height` tall.
    virtual void turned(double height, const std::function<void()>& draw) = 0;
};

} // namespace clew
