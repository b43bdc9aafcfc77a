#pragma once

#include "game/platform/sdl/fonts.hpp"
#include "game/platform/sdl/handles.hpp"
#include "game/ui/drawing/surface.hpp"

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
    void sprite(std::string_view name, PixelRect to, int degrees, std::uint8_t alpha) override;
    void picture(PictureName name, PixelRect to, std::uint8_t alpha,
                 const std::function<Image()>& paint) override;
    void image(const Image& image, PixelRect to) override;
    void text(const std::string& text, Font font, int left, int middle, Color color) override;
    int measure(const std::string& text, Font font) override;
    int widthToCursor(const std::string& text, std::size_t cursor, Font font) override {
        return fonts_.widthToCursor(text, cursor, font);
    }
    bool isRightToLeft(std::string_view text) const override { return readsRightToLeft(text); }

    void present();
    void forgetTextures();

private:
    struct CachedTexture {
        TextureHandle texture;
        int width = 0;
        int height = 0;
        bool opaque = false;
        std::uint64_t lastFrame = 0;
    };
    using Words = std::pair<Font, std::string>;

    CachedTexture makeTexture(SDL_Surface* pixels);
    CachedTexture makeTexture(const Image& image);
    /// `color` tints the texture, so shapes and words are cached in white.
    void draw(CachedTexture& cached, PixelRect part, int x, int y, Color color);
    void draw(CachedTexture& cached, PixelRect part, PixelRect to, Color color);
    /// Frees the textures that the last frame did not draw.
    void dropUnused();

    SDL_Window* window_;
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    Fonts fonts_;
    std::filesystem::path artFolder_;
    std::map<std::tuple<int, int, int, std::string>, CachedTexture>
        sprites_; ///< By width, height, turn and name.
    std::map<std::tuple<int, int, PictureName>, CachedTexture> pictures_;
    std::map<Shape, CachedTexture> shapes_;
    std::map<Words, CachedTexture> words_;
    std::map<Words, int> widths_;
    CachedTexture imageBuffer_;
    std::size_t newPixels_ = 0; ///< Pixels cached since the last dropUnused().
    std::uint64_t frame_ = 0;
};

} // namespace clew
