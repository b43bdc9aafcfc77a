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
    struct Kept {
        TextureHandle texture;
        int width = 0;
        int height = 0;
        bool opaque = false;
        std::uint64_t lastFrame = 0;
    };
    using Words = std::pair<Font, std::string>;

    Kept keep(SDL_Surface* pixels);
    Kept keep(const Image& image);
    /// `color` multiplies its own, so shapes and words are kept in white.
    void draw(Kept& kept, PixelRect part, int x, int y, Color color);
    /// Lets go of all that the last frame did not draw.
    void dropUnused();

    SDL_Window* window_;
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    Fonts fonts_;
    std::filesystem::path artFolder_;
    std::map<std::tuple<int, int, int, std::string>, Kept> sprites_; ///< By width, height, turn and name.
    std::map<std::tuple<int, int, PictureName>, Kept> pictures_;
    std::map<Shape, Kept> shapes_;
    std::map<Words, Kept> words_;
    std::map<Words, int> widths_;
    Kept imageBuffer_;
    std::size_t newPixels_ = 0; ///< Kept since the unused were last dropped.
    std::uint64_t frame_ = 0;
};

} // namespace clew
