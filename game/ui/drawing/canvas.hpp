#pragma once

#include "game/ui/drawing/geometry.hpp"
#include "game/ui/drawing/surface.hpp"
#include "game/ui/drawing/theme.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace clew {

enum class Align : std::uint8_t { left, centre, right };

struct Corners {
    bool topLeft = true;
    bool topRight = true;
    bool bottomRight = true;
    bool bottomLeft = true;
};

/// A narrower window is an upright phone, however low its keyboard leaves it.
inline constexpr double leastSidewaysWidth = 480;

/// Whether the window is like a phone held sideways.
inline bool isShort(const Rect& window) {
    return window.height < 560 && window.width >= leastSidewaysWidth && window.width > window.height;
}

/// Whether the window is like a phone held upright.
inline bool isNarrow(const Rect& window) {
    return window.width < 740 && !isShort(window);
}

inline bool isCompact(const Rect& window) {
    return isNarrow(window) || isShort(window);
}

/// The window in layout units.
struct Viewport {
    Rect bounds;
    double scale = 1;      ///< Pixels to a unit.
    double fingertip = 44; ///< The side of the smallest target for a finger: 44 points, in units.
};

/// A line of text that was drawn, kept for a screen reader.
struct Caption {
    std::string text;
    Rect box;
    TextStyle style;
};

/// Draws in layout units, and lands every edge on a whole pixel so that it is sharp at any scale.
class Canvas {
public:
    /// The usual layouts fit in this many units. A smaller window takes the compact ones, which fit in 250 by
    /// 440 upright and 500 by 230 sideways.
    static constexpr double leastWidth = 800;
    static constexpr double leastHeight = 600;

    /// `textSize` is the user's setting, where 1 is normal.
    Canvas(Surface& surface, const Theme& theme, double textSize);
    static Viewport viewportOf(const Surface& surface, double textSize);

    const Theme& theme() const { return theme_; }
    Viewport viewport() const;
    Rect bounds() const;
    /// Pixels to a unit.
    double scale() const { return scale_; }
    /// The nearest length that is a whole number of pixels, and at least one.
    double snapped(double length) const { return std::max(1, pixels(length)) / scale_; }

    /// Limits drawing to a rectangle for as long as it lives.
    class Clip {
    public:
        Clip(Canvas& canvas, const Rect& rect);
        Clip(const Clip&) = delete;
        Clip& operator=(const Clip&) = delete;
        ~Clip() { canvas_.setClip(before_); }

    private:
        Canvas& canvas_;
        Rect before_;
    };
    const Rect& clip() const { return clip_; }

    /// Puts another theme in place of the canvas's own for as long as it lives.
    class Retheme {
    public:
        Retheme(Canvas& canvas, const Theme& theme)
            : canvas_(canvas), before_(std::exchange(canvas.theme_, theme)) {}
        Retheme(const Retheme&) = delete;
        Retheme& operator=(const Retheme&) = delete;
        ~Retheme() { canvas_.theme_ = before_; }

    private:
        Canvas& canvas_;
        Theme before_;
    };

    /// From now on all text is added to `captions`, even text that is clipped.
    void record(std::vector<Caption>& captions) { captions_ = &captions; }

    /// For as long as it lives, `text` is recorded in place of what is drawn.
    class Captioned {
    public:
        Captioned(Canvas& canvas, std::string_view text, const Rect& box, TextStyle style = type::body)
            : canvas_(canvas), captions_(std::exchange(canvas.captions_, nullptr)) {
            if (captions_ != nullptr && !text.empty()) captions_->push_back({std::string(text), box, style});
        }
        Captioned(const Captioned&) = delete;
        Captioned& operator=(const Captioned&) = delete;
        ~Captioned() { canvas_.captions_ = captions_; }

    private:
        Canvas& canvas_;
        std::vector<Caption>* captions_;
    };

    void fill(const Rect& rect, Color color);
    void rounded(const Rect& rect, double radius, Color color, Corners corners = {});
    void outline(const Rect& rect, double radius, double thickness, Color color);
    void disc(Point centre, double diameter, Color color) { ring(centre, diameter, diameter, color); }
    void ring(Point centre, double diameter, double thickness, Color color);
    /// The quarter of a ring that lies from `centre` towards the signs of `towards`.
    void quarterRing(Point centre, Point towards, double radius, double thickness, Color color);
    void icon(Icon icon, Point centre, double size, Color color);
    void sprite(std::string_view name, Point centre, double size, double opacity = 1) {
        sprite(name, Rect::around(centre, size), 0, opacity);
    }
    void sprite(std::string_view name, const Rect& box, int degrees, double opacity = 1);
    /// `paint(width, height)` gives its pixels, and is called only if they are not kept from before.
    void picture(PictureName name, const Rect& box, const auto& paint, double opacity = 1) {
        if (box.within(clip_).empty()) return;
        const PixelRect to = name.side > 0 ? pixels(box) : sizedPixels(box);
        const auto painter = [&] { return paint(to.width, to.height); };
        surface_.picture(name, to, white.faded(opacity).alpha, std::cref(painter));
    }
    /// With round ends. At a slant it is a chain of beads close enough to look smooth.
    void line(Point from, Point to, double thickness, Color color);
    void image(const Image& image, const Rect& to);

    /// One line, centred from top to bottom. If it is too wide it is set smaller, and then cut with "…".
    void text(std::string_view text, const Rect& box, TextStyle style, Color color,
              Align align = Align::left);
    double measure(std::string_view text, TextStyle style);
    double widthToCursor(const std::string& text, std::size_t cursor, TextStyle style);
    /// Lines no wider than `width`, broken at spaces where there are any.
    std::vector<std::string> wrap(std::string_view text, TextStyle style, double width);

private:
    // The extra 0.001 makes a half pixel always round up, whatever floating-point error it has.
    int pixels(double units) const { return static_cast<int>(std::floor(units * scale_ + 0.501)); }
    PixelRect pixels(const Rect& rect) const;
    /// The size in pixels does not depend on the position, so a cached picture still fits when it moves.
    PixelRect sizedPixels(const Rect& rect) const {
        return {pixels(rect.x), pixels(rect.y), std::max(1, pixels(rect.width)),
                std::max(1, pixels(rect.height))};
    }
    Font fontOf(TextStyle style) const { return {std::max(1, pixels(style.size * textBoost_)), style.bold}; }
    void setClip(const Rect& rect);
    void fillPixels(PixelRect rect, Color color);
    void corner(int x, int y, Point towards, int radius, int thickness, Color color);
    void stampWhole(const Shape& shape, Point centre, Color color);
    std::size_t bytesThatFit(std::string_view text, Font font, int width);

    Surface& surface_;
    Theme theme_;
    double scale_ = 1;
    double textBoost_ = 1;
    Rect clip_;
    std::vector<Caption>* captions_ = nullptr;
};

} // namespace clew
