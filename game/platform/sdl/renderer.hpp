#pragma once

#include "game/platform/sdl/fonts.hpp"
#include "game/platform/sdl/handles.hpp"
#include "game/ui/surface.hpp"

#include <map>
#include <utility>

namespace clew {

/// A Surface on an SDL renderer. Its textures are only caches, and are made again when they are missing.
class Renderer final : public Surface {
public:
    Renderer(SDL_Window* window, const std::filesystem::path& assets);

    PixelRect bounds() const override;
    double density() const override;
    void clip(PixelRect rect) override;
    void fill(PixelRect rect, Color color) override;
    void stamp(const Shape& shape, PixelRect part, int x, int y, Color color) override;
    void sprite(std::string_view name, PixelRect to, std::uint8_t alpha) override;
    void image(const Image& image, PixelRect to) override;
    void text(const std::string& text, Font font, int left, int middle, Color color) override;
    int measure(const std::string& text, Font font) override;

    void present();
    void forgetTextures();

private:
    /// White, to be drawn in any colour.
    struct Stencil {
        TextureHandle texture;
        int width = 0;
        int height = 0;
    };
    using Words = std::pair<Font, std::string>;

    Stencil stencilOf(SDL_Surface* pixels);
    void draw(const Stencil& stencil, PixelRect part, int x, int y, Color color);

    SDL_Window* window_;
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    Fonts fonts_;
    std::filesystem::path artFolder_;
    std::map<std::pair<std::string, int>, Stencil>
        sprites_; ///< By name and size. They keep their own colours.
    std::map<Shape, Stencil> shapes_;
    std::map<Words, Stencil> words_;
    std::map<Words, int> widths_;
    Stencil imageBuffer_;
    std::size_t cachedPixels_ = 0;
};

} // namespace clew
