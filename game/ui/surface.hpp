#pragma once

#include "game/ui/color.hpp"
#include "game/ui/shapes.hpp"

#include <cstdint>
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

/// Opaque pixels, row by row, as Color::packed gives them.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;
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
    /// A picture from the art folder, drawn afresh for each size. `to` is a square.
    virtual void sprite(std::string_view name, PixelRect to, std::uint8_t alpha) = 0;
    virtual void image(const Image& image, PixelRect to) = 0;
    virtual void text(const std::string& text, Font font, int left, int middle, Color color) = 0;
    virtual int measure(const std::string& text, Font font) = 0;
};

} // namespace clew
