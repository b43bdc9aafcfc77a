#include "engine/formats/reading.hpp"
#include "game/pictures/decoding.hpp"
#include "game/pictures/svg.hpp"
#include "game/platform/web/page.hpp"

namespace clew {

void decodeRows(std::string_view bytes, Size size,
                const std::function<void(int, std::span<const std::uint32_t>)>& take) {
    const emscripten::val pixels = pagePart("files").call<emscripten::val>("pixelsOf", viewOf(bytes));
    if (pixels.isNull() || pixels["width"].as<int>() != size.columns ||
        pixels["height"].as<int>() != size.rows)
        throw FormatError("the picture is damaged, or must be opened again from this device");
    std::vector<std::uint32_t> colours(static_cast<std::size_t>(size.columns));
    for (int row = 0; row < size.rows; ++row) {
        pagePart("files").call<void>("copyRow", pixels, row, viewOf<std::uint32_t>(colours));
        take(row, colours);
    }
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
