#include "game/pictures/export.hpp"
#include "game/pictures/native/cairo_handles.hpp"
#include "game/pictures/png_metadata.hpp"

#include <cairo-pdf.h>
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

struct PangoDeleter {
    void operator()(PangoLayout* layout) const { g_object_unref(layout); }
    void operator()(PangoContext* context) const { g_object_unref(context); }
    void operator()(PangoFontDescription* font) const { pango_font_description_free(font); }
};

template <class Object>
using PangoHandle = std::unique_ptr<Object, PangoDeleter>;

/// Text is laid out at this size, in pixels, and then scaled.
constexpr int layoutFontSize = 100;

/// Returns the line's width. Pango finds a font for each script, and joins and orders the letters.
int layOutLine(PangoLayout* line, const std::string& text, bool bold) {
    const PangoHandle<PangoFontDescription> font(
        pango_font_description_from_string(bold ? "Inter, sans-serif Bold" : "Inter, sans-serif"));
    pango_font_description_set_absolute_size(font.get(), layoutFontSize * PANGO_SCALE);
    pango_layout_set_font_description(line, font.get());
    pango_layout_set_single_paragraph_mode(line, 1);
    pango_layout_set_text(line, text.c_str(), -1);
    int width = 0;
    pango_layout_get_pixel_size(line, &width, nullptr);
    return width;
}

class CairoPen final : public Pen {
public:
    explicit CairoPen(cairo_t* context) : context_(context) {}

    void moveTo(PagePoint point) override { cairo_move_to(context_, point.x, point.y); }
    void lineTo(PagePoint point) override { cairo_line_to(context_, point.x, point.y); }
    void curveTo(PagePoint control, PagePoint end) override {
        PagePoint now;
        cairo_get_current_point(context_, &now.x, &now.y);
        cairo_curve_to(context_, (now.x + 2 * control.x) / 3, (now.y + 2 * control.y) / 3,
                       (end.x + 2 * control.x) / 3, (end.y + 2 * control.y) / 3, end.x, end.y);
    }
    void arc(PagePoint centre, double radius, double from, double to) override {
        cairo_new_sub_path(context_);
        cairo_arc(context_, centre.x, centre.y, radius, from, to);
    }
    void circle(PagePoint centre, double radius) override { arc(centre, radius, 0, 2 * std::numbers::pi); }
    void rectangle(PagePoint corner, double width, double height) override {
        cairo_rectangle(context_, corner.x, corner.y, width, height);
    }

    void draw(const LineStyle& lineStyle) override {
        constexpr std::array caps{CAIRO_LINE_CAP_BUTT, CAIRO_LINE_CAP_SQUARE, CAIRO_LINE_CAP_ROUND};
        setInk(lineStyle.ink);
        cairo_set_line_width(context_, lineStyle.width);
        cairo_set_line_cap(context_, caps.at(static_cast<std::size_t>(lineStyle.cap)));
        cairo_set_line_join(context_, lineStyle.cap == LineStyle::Cap::round ? CAIRO_LINE_JOIN_ROUND
                                                                             : CAIRO_LINE_JOIN_MITER);
        (lineStyle.width > 0 ? cairo_stroke : cairo_fill)(context_);
    }

    void text(const std::string& text, PagePoint point, const TextLook& textLook) override {
        const PangoHandle<PangoLayout> line(pango_cairo_create_layout(context_));
        const int width = layOutLine(line.get(), text, textLook.bold);
        const double scale = std::min(textLook.size / layoutFontSize, textLook.widest / std::max(width, 1));

        setInk(textLook.ink);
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
    void setInk(Ink ink) { cairo_set_source_rgb(context_, ink.red, ink.green, ink.blue); }

    cairo_t* context_;
};

void paintPage(cairo_surface_t* surface, const Page& page, const Progress& progress) {
    // Cairo records an error and carries on, so its status is checked after each part.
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

std::string paintPdf(std::span<const Page> pages, const Progress& progress) {
    std::string bytes;
    const CairoSurface surface(
        cairo_pdf_surface_create_for_stream(appendBytes, &bytes, pages.front().width, pages.front().height));
    for (double done = 0; const Page& page : pages) {
        paintPage(surface.get(), page,
                  [&](double share) { progress((done + share) / static_cast<double>(pages.size())); });
        cairo_surface_show_page(surface.get());
        ++done;
    }
    cairo_surface_finish(surface.get());
    requireSuccess(cairo_surface_status(surface.get()));
    return bytes;
}

double measureSvgText(const std::string& text, bool bold) {
    const PangoHandle<PangoContext> context(
        pango_font_map_create_context(pango_cairo_font_map_get_default()));
    const PangoHandle<PangoLayout> line(pango_layout_new(context.get()));
    return static_cast<double>(layOutLine(line.get(), text, bold)) / layoutFontSize;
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
