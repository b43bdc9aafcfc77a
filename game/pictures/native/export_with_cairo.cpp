#include "game/pictures/export.hpp"
#include "game/pictures/native/cairo_handles.hpp"
#include "game/pictures/png_metadata.hpp"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <fmt/format.h>

#include <numbers>
#include <pango/pangocairo.h>

namespace clew {
namespace {

/// Cairo is C, so no exception may pass through it.
cairo_status_t appendBytes(void* bytes, const unsigned char* data, unsigned length) noexcept {
    try {
        static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
        return CAIRO_STATUS_SUCCESS;
    } catch (const std::bad_alloc&) {
        return CAIRO_STATUS_NO_MEMORY;
    }
}

void requireSuccess(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS)
        throw ExportError(fmt::format("cannot draw it: {}", cairo_status_to_string(status)));
}

class CairoPen final : public Pen {
public:
    explicit CairoPen(cairo_t* context) : context_(context) {}

    void moveTo(PagePoint point) override { cairo_move_to(context_, point.x, point.y); }
    void lineTo(PagePoint point) override { cairo_line_to(context_, point.x, point.y); }
    void circle(PagePoint centre, double radius) override {
        cairo_new_sub_path(context_);
        cairo_arc(context_, centre.x, centre.y, radius, 0, 2 * std::numbers::pi);
    }
    void rectangle(PagePoint corner, double width, double height) override {
        cairo_rectangle(context_, corner.x, corner.y, width, height);
    }

    void draw(const LineStyle& lineStyle) override {
        constexpr std::array caps{CAIRO_LINE_CAP_BUTT, CAIRO_LINE_CAP_SQUARE, CAIRO_LINE_CAP_ROUND};
        dipIn(lineStyle.ink);
        cairo_set_line_width(context_, lineStyle.width);
        cairo_set_line_cap(context_, caps.at(static_cast<std::size_t>(lineStyle.cap)));
        (lineStyle.width > 0 ? cairo_stroke : cairo_fill)(context_);
    }

    void text(const std::string& text, PagePoint point, const TextLook& textLook) override {
        // Pango finds a font for each script, and joins and orders the letters of those that need it.
        const std::unique_ptr<PangoLayout, decltype(&g_object_unref)> line(
            pango_cairo_create_layout(context_), g_object_unref);
        const std::unique_ptr<PangoFontDescription, decltype(&pango_font_description_free)> font(
            pango_font_description_from_string(textLook.bold ? "Inter, sans-serif Bold 100px"
                                                             : "Inter, sans-serif 100px"),
            pango_font_description_free);
        pango_layout_set_font_description(line.get(), font.get());
        pango_layout_set_single_paragraph_mode(line.get(), 1);
        pango_layout_set_text(line.get(), text.c_str(), -1);
        int width = 0;
        pango_layout_get_pixel_size(line.get(), &width, nullptr);
        const double scale = std::min(textLook.size / 100, textLook.widest / std::max(width, 1));

        dipIn(textLook.ink);
        cairo_save(context_);
        cairo_move_to(context_, point.x - (textLook.isCentred ? scale * width / 2 : 0), point.y);
        cairo_scale(context_, scale, scale);
        pango_cairo_show_layout_line(context_, pango_layout_get_line_readonly(line.get(), 0));
        cairo_restore(context_);
        cairo_new_path(context_);
    }

    void turned(double height, const std::function<void()>& draw) override {
        cairo_save(context_);
        cairo_translate(context_, 0, height);
        cairo_rotate(context_, -std::numbers::pi / 2);
        draw();
        cairo_restore(context_);
    }

private:
    void dipIn(Ink ink) { cairo_set_source_rgb(context_, ink.red, ink.green, ink.blue); }

    cairo_t* context_;
};

CairoSurface surfaceFor(PictureFormat format, const Page& page, std::string& bytes) {
    if (format == PictureFormat::pdf)
        return CairoSurface(
            cairo_pdf_surface_create_for_stream(appendBytes, &bytes, page.width, page.height));
    CairoSurface surface(cairo_svg_surface_create_for_stream(appendBytes, &bytes, page.width, page.height));
    cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PX);
    return surface;
}

void paintPage(cairo_surface_t* surface, const Page& page, const Progress& progress) {
    // Cairo only notes what goes wrong, so it is asked after each part.
    const CairoContext context(cairo_create(surface));
    requireSuccess(cairo_status(context.get()));
    CairoPen pen(context.get());
    page.draw(pen, progress);
    requireSuccess(cairo_status(context.get()));
}

} // namespace

PaintedPng paintPng(const Page& page, const Progress& progress) {
    const CairoSurface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(page.width),
                                                          static_cast<int>(page.height)));
    paintPage(surface.get(), page, progress);
    std::string bytes;
    requireSuccess(cairo_surface_write_to_png_stream(surface.get(), appendBytes, &bytes));
    const std::span pixels(
        reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(surface.get())),
        static_cast<std::size_t>(page.width * page.height));
    return {std::move(bytes), hashOfPixels(pixels)};
}

std::string paintVectors(std::span<const Page> pages, PictureFormat format, const Progress& progress) {
    std::string bytes;
    const CairoSurface surface = surfaceFor(format, pages.front(), bytes);
    for (double done = 0; const Page& page : pages) {
        paintPage(surface.get(), page,
                  [&](double share) { progress((done + share) / static_cast<double>(pages.size())); });
        if (format == PictureFormat::pdf) cairo_surface_show_page(surface.get());
        ++done;
    }
    cairo_surface_finish(surface.get());
    requireSuccess(cairo_surface_status(surface.get()));
    return bytes;
}

} // namespace clew

#ifdef __SANITIZE_ADDRESS__
// Fontconfig keeps its settings until exit, behind offsets that the leak checker cannot follow.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libfontconfig";
}
extern "C" const char* __lsan_default_options() {
    return "print_suppressions=0";
}
#endif
