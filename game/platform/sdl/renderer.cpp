#include "game/platform/sdl/renderer.hpp"

#include <SDL_image.h>
#include <algorithm>
#include <fmt/format.h>

namespace clew {
namespace {

SDL_Rect toSdl(PixelRect rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

/// With no graphics card, X11 offers OpenGL all the same, emulated by llvmpipe. SDL's own software
/// renderer draws our flat shapes several times faster than that.
bool isEmulatedOpenGl(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    if (std::string_view(info.name) != "opengl" || std::string_view(SDL_GetCurrentVideoDriver()) != "x11")
        return false;
    constexpr unsigned glRenderer = 0x1F01;
    const auto glGetString =
        reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    const char* name = glGetString != nullptr ? glGetString(glRenderer) : nullptr;
    return name != nullptr && std::string_view(name).starts_with("llvmpipe");
}

/// The size goes into the SVG's own text, since SDL2_image before 2.6 has no call that takes one. The
/// rotation goes there too, which gives it smooth edges. All the art is 100 by 100.
PixelsHandle rasterizeSvg(const std::filesystem::path& file, PixelRect size, int degrees) {
    const Handle<void, SDL_free> bytes(SDL_LoadFile(file.c_str(), nullptr));
    requireSdl(bytes != nullptr, "read " + file.string());
    const std::string_view art = static_cast<const char*>(bytes.get());
    const std::size_t first = art.find('>') + 1;
    const std::string text = fmt::format(
        R"svg(<svg width="{}" height="{}" viewBox="0 0 100 100" preserveAspectRatio="none"><g transform="rotate({} 50 50)">{}</g></svg>)svg",
        size.width, size.height, degrees, art.substr(first, art.rfind("</svg>") - first));
    return PixelsHandle(
        IMG_LoadTyped_RW(SDL_RWFromConstMem(text.data(), static_cast<int>(text.size())), 1, "SVG"));
}

} // namespace

Renderer::Renderer(SDL_Window* window, const std::filesystem::path& assets)
    : window_(window), renderer_(SDL_CreateRenderer(window, -1, 0)), fonts_(assets / "fonts"),
      artFolder_(assets / "art") {
    if (renderer_ && SDL_GetHint(SDL_HINT_RENDER_DRIVER) == nullptr && isEmulatedOpenGl(renderer_.get())) {
        renderer_.reset();
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        renderer_.reset(SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE));
    }
    requireSdl(renderer_ != nullptr, "draw in the window");
    // No vsync for the software renderer: it would only sleep, and the main loop sets its own pace.
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer_.get(), &info);
    if ((info.flags & SDL_RENDERER_ACCELERATED) != 0) SDL_RenderSetVSync(renderer_.get(), 1);
}

PixelRect Renderer::bounds() const {
    PixelRect size;
    SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
    return size;
}

double Renderer::density() const {
    int points = 0;
    SDL_GetWindowSize(window_, &points, nullptr);
    return static_cast<double>(bounds().width) / std::max(points, 1);
}

void Renderer::clip(PixelRect rect) {
    const SDL_Rect box = toSdl(rect);
    SDL_RenderSetClipRect(renderer_.get(), &box);
}

void Renderer::fill(PixelRect rect, Color color) {
    const SDL_Rect box = toSdl(rect);
    SDL_SetRenderDrawBlendMode(renderer_.get(),
                               color.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_.get(), color.red, color.green, color.blue, color.alpha);
    SDL_RenderFillRect(renderer_.get(), &box);
}

Renderer::CachedTexture Renderer::makeTexture(SDL_Surface* pixels) {
    if (pixels == nullptr) return {}; // text of no width
    newPixels_ += static_cast<std::size_t>(pixels->w) * static_cast<std::size_t>(pixels->h);
    return {TextureHandle(SDL_CreateTextureFromSurface(renderer_.get(), pixels)), pixels->w, pixels->h};
}

Renderer::CachedTexture Renderer::makeTexture(const Image& image) {
    // With no alpha to look at, the software renderer copies whole rows.
    const bool opaque = image.isOpaque();
    // An odd width stops SDL from using a copy that bypasses the CPU's cache, which is slow for small
    // pictures.
    const int oddWidth = image.width + 1 - image.width % 2;
    CachedTexture cached{TextureHandle(SDL_CreateTexture(
                             renderer_.get(), opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
                             SDL_TEXTUREACCESS_STREAMING, oddWidth, image.height)),
                         image.width, image.height, opaque};
    const SDL_Rect used{0, 0, image.width, image.height};
    SDL_UpdateTexture(cached.texture.get(), &used, image.pixels.data(), 4 * image.width);
    newPixels_ += image.pixels.size();
    return cached;
}

void Renderer::draw(CachedTexture& cached, PixelRect part, int x, int y, Color color) {
    draw(cached, part, {x, y, part.width, part.height}, color);
}

void Renderer::draw(CachedTexture& cached, PixelRect part, PixelRect to, Color color) {
    cached.lastFrame = frame_;
    if (!cached.texture) return;
    const SDL_Rect from = toSdl(part);
    const SDL_Rect box = toSdl(to);
    SDL_SetTextureBlendMode(cached.texture.get(),
                            cached.opaque && color.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetTextureColorMod(cached.texture.get(), color.red, color.green, color.blue);
    SDL_SetTextureAlphaMod(cached.texture.get(), color.alpha);
    SDL_RenderCopy(renderer_.get(), cached.texture.get(), &from, &box);
}

void Renderer::stamp(const Shape& shape, PixelRect part, int x, int y, Color color) {
    const auto [entry, isNew] = shapes_.try_emplace(shape);
    if (isNew) entry->second = makeTexture(imageOf(shape, white));
    draw(entry->second, part, x, y, color);
}

void Renderer::sprite(std::string_view name, PixelRect to, int degrees, std::uint8_t alpha) {
    const auto [entry, isNew] = sprites_.try_emplace({to.width, to.height, degrees, std::string(name)});
    if (isNew)
        entry->second =
            makeTexture(rasterizeSvg(artFolder_ / (std::string(name) + ".svg"), to, degrees).get());
    draw(entry->second, {0, 0, to.width, to.height}, to.x, to.y, {255, 255, 255, alpha});
}

void Renderer::picture(PictureName name, PixelRect to, std::uint8_t alpha,
                       const std::function<Image()>& paint) {
    const PixelRect painted = name.pixelsFor(to);
    const auto [entry, isNew] = pictures_.try_emplace({painted.width, painted.height, name});
    if (isNew) entry->second = makeTexture(paint());
    draw(entry->second, painted, to, {255, 255, 255, alpha});
}

void Renderer::image(const Image& image, PixelRect to) {
    CachedTexture& buffer = imageBuffer_;
    if (image.width > buffer.width || image.height > buffer.height) {
        buffer.width = std::max(buffer.width, image.width);
        buffer.height = std::max(buffer.height, image.height);
        buffer.texture.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ARGB8888,
                                               SDL_TEXTUREACCESS_STREAMING, buffer.width, buffer.height));
    }
    const SDL_Rect from{0, 0, image.width, image.height};
    const SDL_Rect box = toSdl(to);
    SDL_UpdateTexture(buffer.texture.get(), &from, image.pixels.data(), 4 * image.width);
    SDL_SetTextureBlendMode(buffer.texture.get(),
                            image.isOpaque() ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_RenderCopy(renderer_.get(), buffer.texture.get(), &from, &box);
}

void Renderer::text(const std::string& text, Font font, int left, int middle, Color color) {
    const auto [entry, isNew] = words_.try_emplace({font, text});
    if (isNew) entry->second = makeTexture(fonts_.render(text, font).get());
    CachedTexture& words = entry->second;
    draw(words, {0, 0, words.width, words.height}, left, middle - (words.height + 1) / 2, color);
}

int Renderer::measure(const std::string& text, Font font) {
    const auto [entry, isNew] = widths_.try_emplace({font, text}, 0);
    if (isNew) entry->second = fonts_.measure(text, font);
    return entry->second;
}

void Renderer::present() {
    SDL_RenderPresent(renderer_.get());
    const PixelRect window = bounds();
    const std::size_t windowPixels =
        static_cast<std::size_t>(window.width) * static_cast<std::size_t>(window.height);
    if (newPixels_ > windowPixels) dropUnused();
    if (widths_.size() > 5000) widths_.clear();
    ++frame_;
}

void Renderer::dropUnused() {
    const auto isUnused = [this](const auto& entry) { return entry.second.lastFrame != frame_; };
    std::erase_if(shapes_, isUnused);
    std::erase_if(sprites_, isUnused);
    std::erase_if(pictures_, isUnused);
    std::erase_if(words_, isUnused);
    newPixels_ = 0;
}

void Renderer::forgetTextures() {
    shapes_.clear();
    sprites_.clear();
    words_.clear();
    pictures_.clear();
    imageBuffer_ = {};
}

} // namespace clew
