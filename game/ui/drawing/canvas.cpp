#include "game/ui/drawing/canvas.hpp"

#include "engine/text/utf8.hpp"

namespace clew {

namespace {

/// When text is large, the letters may be this much larger again than all that goes round them.
constexpr double mostTextBoost = 1.15;

double scaleThatFits(const Surface& surface, double width, double height) {
    return std::max(0.1, std::min(surface.bounds().width / width, surface.bounds().height / height));
}

/// The largest scale at which the window still holds the compact layouts.
double largestCompactScale(const Surface& surface) {
    const double width = surface.bounds().width / surface.density();
    const double height = surface.bounds().height / surface.density();
    const bool isSideways = width >= leastSidewaysWidth && width > height;
    const Point least = isSideways ? Point{500, 230} : Point{250, 440};
    // Only a phone's keyboard leaves a window this low, and the text must keep its size while it is up.
    const bool isUnderKeyboard = height < 1.2 * least.y;
    return scaleThatFits(surface, least.x, !isUnderKeyboard ? least.y : isSideways ? 90 : 200);
}

double scaleFor(const Surface& surface, double textSize) {
    const double natural = std::max(surface.density(), scaleThatFits(surface, 1280, 800));
    const double roomy = scaleThatFits(surface, Canvas::leastWidth, Canvas::leastHeight);

    // If the window is at most a tenth too small, shrink the usual layout rather than use the compact one.
    const bool isRoomy = roomy >= 0.9 * surface.density();
    const double wanted = textSize * (isRoomy ? std::min(natural, roomy) : surface.density());
    return std::min(wanted,
                    isRoomy && roomy * mostTextBoost >= wanted ? roomy : largestCompactScale(surface));
}

double fingertipAt(const Surface& surface, double scale) {
    // A window too small for any layout is scaled down, and its targets with it.
    return std::min(44 * surface.density() / scale, 49.0);
}

} // namespace

Viewport Canvas::viewportOf(const Surface& surface, double textSize) {
    const double scale = scaleFor(surface, textSize);
    return {{0, 0, surface.bounds().width / scale, surface.bounds().height / scale},
            scale,
            fingertipAt(surface, scale)};
}

Canvas::Canvas(Surface& surface, const Theme& theme, double textSize)
    : surface_(surface), theme_(theme), scale_(scaleFor(surface, textSize)) {
    // Large text enlarges everything as far as the window allows, and then only the letters.
    textBoost_ = std::clamp(scaleFor(surface, 1) * textSize / scale_, 1.0, mostTextBoost);
    setClip(bounds());
}

Viewport Canvas::viewport() const {
    return {bounds(), scale_, fingertipAt(surface_, scale_)};
}

Rect Canvas::bounds() const {
    return {0, 0, surface_.bounds().width / scale_, surface_.bounds().height / scale_};
}

Canvas::Clip::Clip(Canvas& canvas, const Rect& rect) : canvas_(canvas), before_(canvas.clip_) {
    canvas.setClip(rect.within(before_));
}

void Canvas::setClip(const Rect& rect) {
    clip_ = rect;
    if (!clip_.empty()) surface_.clip(pixels(rect));
}

PixelRect Canvas::pixels(const Rect& rect) const {
    const int x = pixels(rect.x);
    const int y = pixels(rect.y);
    return {x, y, pixels(rect.right()) - x, pixels(rect.bottom()) - y};
}

void Canvas::fillPixels(PixelRect rect, Color color) {
    if (!clip_.empty() && rect.width > 0 && rect.height > 0 && color.alpha > 0) surface_.fill(rect, color);
}

void Canvas::fill(const Rect& rect, Color color) {
    fillPixels(pixels(rect.within(clip_)), color);
}

void Canvas::corner(int x, int y, Point towards, int radius, int thickness, Color color) {
    if (clip_.empty() || radius <= 0) return;
    const int across = towards.x > 0 ? radius : 0;
    const int down = towards.y > 0 ? radius : 0;
    surface_.stamp({Icon::ring, 2 * radius, thickness}, {across, down, radius, radius}, x - radius + across,
                   y - radius + down, color);
}

void Canvas::rounded(const Rect& rect, double radius, Color color, Corners corners) {
    const auto [x, y, width, height] = pixels(rect.within(clip_.inset(-2 * radius)));
    const int r = std::max(0, std::min({pixels(radius), width / 2, height / 2}));
    fillPixels({x, y + r, width, height - 2 * r}, color);
    const auto band = [&](int top, double towards, bool left, bool right) {
        const int inner = towards < 0 ? top + r : top;
        fillPixels({x + (left ? r : 0), top, width - (left ? r : 0) - (right ? r : 0), r}, color);
        if (left) corner(x + r, inner, {-1, towards}, r, r, color);
        if (right) corner(x + width - r, inner, {1, towards}, r, r, color);
    };
    band(y, -1, corners.topLeft, corners.topRight);
    band(y + height - r, 1, corners.bottomLeft, corners.bottomRight);
}

void Canvas::outline(const Rect& rect, double radius, double thickness, Color color) {
    const auto [x, y, width, height] = pixels(rect.within(clip_.inset(-2 * (radius + thickness))));
    const int line = std::max(1, pixels(thickness));
    const int r = std::max(line, std::min({pixels(radius), width / 2, height / 2}));
    for (const int top : {y, y + height - line}) fillPixels({x + r, top, width - 2 * r, line}, color);
    for (const int left : {x, x + width - line}) fillPixels({left, y + r, line, height - 2 * r}, color);
    corner(x + r, y + r, {-1, -1}, r, line, color);
    corner(x + width - r, y + r, {1, -1}, r, line, color);
    corner(x + r, y + height - r, {-1, 1}, r, line, color);
    corner(x + width - r, y + height - r, {1, 1}, r, line, color);
}

void Canvas::quarterRing(Point centre, Point towards, double radius, double thickness, Color color) {
    corner(pixels(centre.x), pixels(centre.y), towards, pixels(radius), pixels(thickness), color);
}

void Canvas::stampWhole(const Shape& shape, Point centre, Color color) {
    const Rect box = Rect::around(centre, shape.size / scale_);
    if (box.within(clip_).empty()) return;
    surface_.stamp(shape, {0, 0, shape.size, shape.size}, pixels(box.x), pixels(box.y), color);
}

void Canvas::ring(Point centre, double diameter, double thickness, Color color) {
    stampWhole({Icon::ring, pixels(diameter), std::max(1, pixels(thickness))}, centre, color);
}

void Canvas::icon(Icon icon, Point centre, double size, Color color) {
    stampWhole({icon, pixels(size), icon == Icon::ring ? pixels(size / 4) : 0}, centre, color);
}

void Canvas::sprite(std::string_view name, const Rect& box, int degrees, double opacity) {
    if (!box.within(clip_).empty())
        surface_.sprite(name, sizedPixels(box), degrees, white.faded(opacity).alpha);
}

void Canvas::line(Point from, Point to, double thickness, Color color) {
    const Rect span{std::min(from.x, to.x), std::min(from.y, to.y), std::abs(to.x - from.x),
                    std::abs(to.y - from.y)};
    if (span.inset(-thickness).within(clip_).empty()) return;
    if (span.width == 0 || span.height == 0) {
        rounded(span.inset(-thickness / 2), thickness / 2, color);
        return;
    }
    const int beads = 1 + static_cast<int>((to - from).length() / std::max(thickness / 3, 1 / scale_));
    for (int bead = 0; bead <= beads; ++bead)
        disc(from + (to - from) * (static_cast<double>(bead) / beads), thickness, color);
}

void Canvas::image(const Image& image, const Rect& to) {
    if (!clip_.empty() && !image.pixels.empty()) surface_.image(image, pixels(to));
}

double Canvas::measure(std::string_view text, TextStyle style) {
    return surface_.measure(std::string(text), fontOf(style)) / scale_;
}

double Canvas::widthToCursor(const std::string& text, std::size_t cursor, TextStyle style) {
    return surface_.widthToCursor(text, cursor, fontOf(style)) / scale_;
}

std::size_t Canvas::bytesThatFit(std::string_view text, Font font, int width) {
    std::size_t fits = 0;
    // No letter takes more than four bytes or much less than a pixel, which bounds the search in a huge text.
    std::size_t tooLong = std::min(text.size(), 4 * static_cast<std::size_t>(std::max(width, 0))) + 1;
    while (tooLong - fits > 1) {
        const std::size_t middle = (fits + tooLong) / 2;
        const bool fit =
            surface_.measure(std::string(text.substr(0, letterStart(text, middle))), font) <= width;
        (fit ? fits : tooLong) = middle;
    }
    return letterStart(text, fits);
}

void Canvas::text(std::string_view text, const Rect& box, TextStyle style, Color color, Align align) {
    if (captions_ != nullptr && !text.empty()) captions_->push_back({std::string(text), box, style});
    if (text.empty() || box.within(clip_).empty()) return;
    const int room = pixels(box.width) + 1;
    std::string shown(text);
    Font font = fontOf(style);
    int width = surface_.measure(shown, font);
    while (width > room && font.pixels > pixels(std::max(11.0, style.size * 0.8))) {
        --font.pixels;
        width = surface_.measure(shown, font);
    }
    if (width > room) {
        shown.resize(bytesThatFit(text, font, room - surface_.measure("…", font)));
        shown += "…";
        width = surface_.measure(shown, font);
    }
    const double slack = box.width - width / scale_;
    const double indent = align == Align::left ? 0 : slack / (align == Align::centre ? 2 : 1);
    surface_.text(shown, font, pixels(box.x + indent), pixels(box.centre().y), color);
}

std::vector<std::string> Canvas::wrap(std::string_view text, TextStyle style, double width) {
    std::vector<std::string> lines;
    bool beginsParagraph = true;
    bool isRightToLeft = false;
    while (!text.empty()) {
        const std::string_view paragraph = text.substr(0, text.find('\n'));
        std::size_t end = paragraph.size();
        if (measure(paragraph, style) > width) {
            end = std::max(bytesThatFit(paragraph, fontOf(style), pixels(width)), nextLetter(paragraph, 0));
            if (const std::size_t space = paragraph.rfind(' ', end);
                space != std::string_view::npos && space > 0)
                end = space;
            else if (const std::size_t joint = paragraph.find_last_of("/-_", end - 1); joint < end)
                end = joint + 1; // so that a long file name keeps its extension whole
        }
        std::string& line = lines.emplace_back(text.substr(0, end));
        // A line takes its direction from its first letter, so an invisible mark is put there to give it the
        // direction of its paragraph.
        if (beginsParagraph) {
            isRightToLeft = end < paragraph.size() && surface_.isRightToLeft(line);
        } else if (surface_.isRightToLeft(line) != isRightToLeft) {
            line.insert(0, isRightToLeft ? "\u200F" : "\u200E");
        }
        beginsParagraph = end == paragraph.size();
        text.remove_prefix(end);
        if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
    }
    return lines;
}

} // namespace clew
