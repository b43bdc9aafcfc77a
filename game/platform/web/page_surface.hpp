#pragma once

#include "game/platform/web/page.hpp"
#include "game/ui/drawing/surface.hpp"

#include <map>

namespace clew {

/// A Surface on the page's canvas. Its cached pictures are canvases in painter.js, which it refers to by
/// number.
class PageSurface final : public Surface {
public:
    void resize(int width, int height, double density);

    PixelRect bounds() const override { return bounds_; }
    double density() const override { return density_; }
    void clip(PixelRect rect) override;
    void fill(PixelRect rect, Color color) override;
    void stamp(const Shape& shape, PixelRect part, int x, int y, Color color) override;
    void sprite(std::string_view name, PixelRect to, int degrees, std::uint8_t alpha) override;
    void picture(PictureName name, PixelRect to, std::uint8_t alpha,
                 const std::function<Image()>& paint) override;
    void image(const Image& image, PixelRect to) override;
    void text(const std::string& text, Font font, int left, int middle, Color color) override;
    int measure(const std::string& text, Font font) override;
    int widthToCursor(const std::string& text, std::size_t cursor, Font font) override;
    bool isRightToLeft(std::string_view text) const override {
        return painter_.call<bool>("isRightToLeft", std::string(text));
    }

    void present();
    /// For when the browser has lost the pixels of its canvases.
    void forgetPictures();

private:
    struct CachedCanvas {
        int number = 0;
        std::uint64_t lastFrame = 0;
    };

    /// A call into JavaScript costs more than a small drawing, so these are gathered and passed on together.
    struct Stroke {
        enum class Kind : std::int32_t { clip, fill, draw };

        Kind kind;
        PixelRect to;
        std::uint32_t color = 0; ///< Of a picture, only the alpha counts.
        std::int32_t picture = 0;
        PixelRect from = {};
    };
    static constexpr std::size_t numbersInStroke = 11;
    static_assert(sizeof(Stroke) == numbersInStroke * sizeof(std::int32_t),
                  "painter.js reads them as numbers");

    void paintStrokes();
    int makeCanvas(const Image& image);
    void draw(CachedCanvas& cached, PixelRect part, PixelRect to, std::uint8_t alpha);

    emscripten::val painter_ = scriptObject("painter");
    PixelRect bounds_;
    std::vector<Stroke> strokes_;
    double density_ = 1;
    std::map<std::tuple<int, int, int, std::string>, CachedCanvas> sprites_;
    std::map<std::tuple<int, int, PictureName>, CachedCanvas> pictures_;
    std::map<std::pair<std::uint32_t, Shape>, CachedCanvas>
        shapes_; ///< A canvas cannot tint, so each colour is kept.
    std::map<std::pair<Font, std::string>, int> widths_;
    std::int64_t newPixels_ = 0;
    std::uint64_t frame_ = 0;
};

} // namespace clew
