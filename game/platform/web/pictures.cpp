#include "game/pictures/decoding.hpp"
#include "game/pictures/export.hpp"
#include "game/pictures/png_metadata.hpp"
#include "game/pictures/svg.hpp"
#include "game/platform/web/page.hpp"

#include <fmt/format.h>

#include <numbers>

namespace clew {
namespace {

class CanvasPen final : public Pen {
public:
    explicit CanvasPen(emscripten::val context) : context_(std::move(context)) {}

    void moveTo(PagePoint point) override { context_.call<void>("moveTo", point.x, point.y); }
    void lineTo(PagePoint point) override { context_.call<void>("lineTo", point.x, point.y); }
    void curveTo(PagePoint control, PagePoint end) override {
        context_.call<void>("quadraticCurveTo", control.x, control.y, end.x, end.y);
    }
    void arc(PagePoint centre, double radius, double from, double to) override {
        moveTo(pointOnCircle(centre, radius, from));
        context_.call<void>("arc", centre.x, centre.y, radius, from, to);
    }
    void circle(PagePoint centre, double radius) override { arc(centre, radius, 0, 2 * std::numbers::pi); }
    void rectangle(PagePoint corner, double width, double height) override {
        context_.call<void>("rect", corner.x, corner.y, width, height);
    }

    void draw(const LineStyle& lineStyle) override {
        context_.set(lineStyle.width > 0 ? "strokeStyle" : "fillStyle", cssColorOf(lineStyle.ink));
        context_.set("lineWidth", lineStyle.width);
        context_.set("lineCap", std::string(cssNameOf(lineStyle.cap)));
        context_.set("lineJoin", std::string(lineStyle.cap == LineStyle::Cap::round ? "round" : "miter"));
        context_.call<void>(lineStyle.width > 0 ? "stroke" : "fill");
        context_.call<void>("beginPath");
    }

    void text(const std::string& text, PagePoint point, const TextLook& textLook) override {
        const auto useSize = [&](double size) {
            context_.set("font",
                         fmt::format("{}{:f}px Clew, sans-serif", textLook.bold ? "bold " : "", size));
        };
        useSize(textLook.size);
        const auto width = context_.call<emscripten::val>("measureText", text)["width"].as<double>();
        if (width > textLook.widest) useSize(textLook.size * textLook.widest / width);
        context_.set("fillStyle", cssColorOf(textLook.ink));
        context_.set("textAlign", std::string(textLook.isCentred ? "center" : "left"));
        context_.call<void>("fillText", text, point.x, point.y);
    }

    void turned(double height, const std::function<void()>& draw) override {
        context_.call<void>("save");
        context_.call<void>("transform", 0, -1, 1, 0, 0, height);
        draw();
        context_.call<void>("restore");
    }

private:
    emscripten::val context_;
};

Raster rasterOf(const emscripten::val& imageData) {
    Raster raster{{imageData["width"].as<int>(), imageData["height"].as<int>()}};
    scriptObject("files").call<void>("copyPixels", imageData, viewOf<std::uint32_t>(raster.pixels));
    for (std::uint32_t& pixel : raster.pixels) pixel &= 0xFFFFFFU;
    return raster;
}

} // namespace

std::optional<Raster> decodePixels(std::string_view bytes) {
    const auto decoded = scriptObject("files").call<emscripten::val>("pixelsOf", viewOf(bytes));
    return decoded.isNull() ? std::nullopt : std::optional(rasterOf(decoded));
}

PaintedPng paintPng(const Page& page, const Progress& progress) {
    const auto context = scriptObject("painter").call<emscripten::val>("blankPage", page.width, page.height);
    CanvasPen pen(context);
    page.draw(pen, progress);
    const auto png = scriptObject("painter").call<emscripten::val>("pngOf", context);
    if (png.isNull()) throw ExportError("the picture is too large for this browser, so export it as SVG");
    const Raster raster =
        rasterOf(context.call<emscripten::val>("getImageData", 0, 0, page.width, page.height));
    return {png.as<std::string>(), hashOfPixels(raster.pixels)};
}

double measureSvgText(const std::string& text, bool bold) {
    return scriptObject("files").call<double>("measure", text, bold);
}

/// The browser makes the PDF, by printing these pages.
std::string paintPdf(std::span<const Page> pages, const Progress& progress) {
    std::string all;
    for (double done = 0; const Page& page : pages) {
        if (done > 0) all += '\f';
        all += svgOf(page, measureSvgText,
                     [&](double share) { progress((done + share) / static_cast<double>(pages.size())); });
        ++done;
    }
    return all;
}

} // namespace clew
