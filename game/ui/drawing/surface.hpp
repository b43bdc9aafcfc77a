#pragma once

#include "game/ui/drawing/color.hpp"
#include "game/ui/drawing/image.hpp"
#include "game/ui/drawing/shapes.hpp"

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace clew {

struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

struct Font {
    int pixels;
    bool bold;

    auto operator<=>(const Font&) const = default;
};

/// Tells one painted picture from all others of its size.
struct PictureName {
    std::uint64_t variant;
    std::string_view subject; ///< A literal, since it is kept.
    int side =
        0; ///< If not 0, it is painted as a square of so many pixels, and stretched to wherever it is drawn.

    PixelRect pixelsFor(PixelRect to) const {
        return {0, 0, side > 0 ? side : to.width, side > 0 ? side : to.height};
    }
    auto operator<=>(const PictureName&) const = default;
};

/// The few things that a window can draw, in its own pixels. Canvas builds everything else from them.
class Surface {
public:
    virtual ~Surface() = default;

    virtual PixelRect bounds() const = 0;
    /// Pixels to a desktop point: 2 on a typical HiDPI screen.
    virtual double density() const = 0;

    virtual void clip(PixelRect rect) = 0;
    virtual void fill(PixelRect rect, Color color) = 0;
    /// Draws `part` of a shape with that part's top left at (x, y).
    virtual void stamp(const Shape& shape, PixelRect part, int x, int y, Color color) = 0;
    /// A picture from the art folder, turned clockwise and then stretched to fill `to`.
    virtual void sprite(std::string_view name, PixelRect to, int degrees, std::uint8_t alpha) = 0;
    /// A picture that is kept from frame to frame. `paint` is called if it is not cached in this size.
    virtual void picture(PictureName name, PixelRect to, std::uint8_t alpha,
                         const std::function<Image()>& paint) = 0;
    /// A picture that is used once, and may be enlarged. Each of its pixels is opaque or clear.
    virtual void image(const Image& image, PixelRect to) = 0;
    virtual void text(const std::string& text, Font font, int left, int middle, Color color) = 0;
    virtual int measure(const std::string& text, Font font) = 0;
    /// From the left of the text to a cursor before that byte.
    virtual int widthToCursor(const std::string& text, std::size_t cursor, Font font) {
        return measure(text.substr(0, cursor), font);
    }
    /// Whether it lays this text out from the right.
    virtual bool isRightToLeft(std::string_view /*text*/) const { return false; }
};

} // namespace clew
