#include "game/platform/web/page_surface.hpp"

namespace clew {

void PageSurface::resize(int width, int height, double density) {
    strokes_.clear();
    bounds_ = {0, 0, width, height};
    density_ = density;
}

void PageSurface::clip(PixelRect rect) {
    strokes_.push_back({Stroke::Kind::clip, rect});
}

void PageSurface::fill(PixelRect rect, Color color) {
    strokes_.push_back({Stroke::Kind::fill, rect, color.packed()});
}

int PageSurface::makeCanvas(const Image& image) {
    newPixels_ += std::ssize(image.pixels);
    return painter_.call<int>("keepPixels", viewOf<std::uint32_t>(image.pixels), image.width, image.height);
}

void PageSurface::draw(CachedCanvas& cached, PixelRect part, PixelRect to, std::uint8_t alpha) {
    cached.lastFrame = frame_;
    strokes_.push_back({Stroke::Kind::draw, to, std::uint32_t{alpha} << 24U, cached.number, part});
}

void PageSurface::stamp(const Shape& shape, PixelRect part, int x, int y, Color color) {
    if (shape.size <= 0) return;
    const auto [entry, isNew] = shapes_.try_emplace({color.faded(0).packed(), shape});
    if (isNew) entry->second.number = makeCanvas(imageOf(shape, color));
    draw(entry->second, part, {x, y, part.width, part.height}, color.alpha);
}

void PageSurface::sprite(std::string_view name, PixelRect to, int degrees, std::uint8_t alpha) {
    const auto [entry, isNew] = sprites_.try_emplace({to.width, to.height, degrees, std::string(name)});
    if (isNew) {
        entry->second.number =
            painter_.call<int>("keepSprite", std::string(name), to.width, to.height, degrees);
        newPixels_ += to.width * to.height;
    }
    draw(entry->second, {0, 0, to.width, to.height}, to, alpha);
}

void PageSurface::picture(PictureName name, PixelRect to, std::uint8_t alpha,
                          const std::function<Image()>& paint) {
    const PixelRect painted = name.pixelsFor(to);
    const auto [entry, isNew] = pictures_.try_emplace({painted.width, painted.height, name});
    if (isNew) entry->second.number = makeCanvas(paint());
    draw(entry->second, painted, to, alpha);
}

void PageSurface::image(const Image& image, PixelRect to) {
    paintStrokes();
    painter_.call<void>("drawPixels", viewOf<std::uint32_t>(image.pixels), image.width, image.height, to.x,
                        to.y, to.width, to.height);
}

void PageSurface::text(const std::string& text, Font font, int left, int middle, Color color) {
    paintStrokes();
    painter_.call<void>("text", text, font.pixels, font.bold, left, middle, color.packed());
}

int PageSurface::measure(const std::string& text, Font font) {
    const auto [entry, isNew] = widths_.try_emplace({font, text}, 0);
    if (isNew) entry->second = painter_.call<int>("measure", text, font.pixels, font.bold);
    return entry->second;
}

int PageSurface::widthToCursor(const std::string& text, std::size_t cursor, Font font) {
    return measure(isRightToLeft(text) ? text.substr(cursor) : text.substr(0, cursor), font);
}

void PageSurface::forgetPictures() {
    sprites_.clear();
    pictures_.clear();
    shapes_.clear();
    painter_.call<void>("dropAll");
}

void PageSurface::paintStrokes() {
    painter_.call<void>("paint", viewOf(std::span(reinterpret_cast<const std::int32_t*>(strokes_.data()),
                                                  numbersInStroke * strokes_.size())));
    strokes_.clear();
}

void PageSurface::present() {
    paintStrokes();
    if (newPixels_ > std::int64_t{bounds_.width} * bounds_.height) {
        const auto dropIfUnused = [this](const auto& entry) {
            if (entry.second.lastFrame != frame_) painter_.call<void>("drop", entry.second.number);
            return entry.second.lastFrame != frame_;
        };
        std::erase_if(sprites_, dropIfUnused);
        std::erase_if(pictures_, dropIfUnused);
        std::erase_if(shapes_, dropIfUnused);
        newPixels_ = 0;
    }
    if (widths_.size() > 5000) widths_.clear();
    ++frame_;
}

} // namespace clew
