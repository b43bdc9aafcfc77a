#include "game/pictures/decoding.hpp"
#include "game/pictures/svg.hpp"
#include "game/platform/web/page.hpp"

namespace clew {

std::optional<Raster> decodePixels(std::string_view bytes) {
    const auto decoded = pagePart("files").call<emscripten::val>("pixelsOf", viewOf(bytes));
    if (decoded.isNull()) return std::nullopt;
    Raster raster{{decoded["width"].as<int>(), decoded["height"].as<int>()}};
    pagePart("files").call<void>("copyPixels", decoded, viewOf<std::uint32_t>(raster.pixels));
    for (std::uint32_t& pixel : raster.pixels) pixel &= 0xFFFFFFU;
    return raster;
}

std::string exportPicture(std::span<const Sheet> sheets, const ExportOptions& options,
                          const Progress& progress) {
    const TextMeasure measure = [](const std::string& text, bool bold) {
        return pagePart("files").call<double>("measure", text, bold);
    };
    const std::vector<Page> pages = pagesOf(sheets, options);
    std::string all;
    for (double done = 0; const Page& page : pages) {
        if (done > 0) all += '\f';
        all += svgOf(page, measure,
                     [&](double share) { progress((done + share) / static_cast<double>(pages.size())); });
        ++done;
    }
    return all;
}

} // namespace clew
