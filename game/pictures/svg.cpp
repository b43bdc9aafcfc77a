#include "game/pictures/svg.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

namespace clew {
namespace {

std::string escapedForXml(std::string_view text) {
    std::string escaped;
    for (const char letter : text)
        escaped += letter == '&'   ? "&amp;"
                   : letter == '<' ? "&lt;"
                   : letter == '>' ? "&gt;"
                                   : std::string{letter};
    return escaped;
}

class SvgPen final : public Pen {
public:
    SvgPen(std::string& document, const TextMeasure& measure) : document_(document), measure_(measure) {}

    // Seven digits keep the half pixels of the widest maze.
    void moveTo(PagePoint point) override { path_ += fmt::format("M{:.7g} {:.7g}", point.x, point.y); }
    void lineTo(PagePoint point) override { path_ += fmt::format("L{:.7g} {:.7g}", point.x, point.y); }
    void curveTo(PagePoint control, PagePoint end) override {
        path_ += fmt::format("Q{:.7g} {:.7g} {:.7g} {:.7g}", control.x, control.y, end.x, end.y);
    }
    void arc(PagePoint centre, double radius, double from, double to) override {
        moveTo(pointOnCircle(centre, radius, from));
        // A viewer works out the centre from the two ends, which near half a turn magnifies their rounding.
        const int parts = static_cast<int>((to - from) / 2) + 1;
        for (int part = 1; part <= parts; ++part) {
            const PagePoint end = pointOnCircle(centre, radius, from + (to - from) * part / parts);
            path_ += fmt::format("A{0:g} {0:g} 0 0 1 {1:.7g} {2:.7g}", radius, end.x, end.y);
        }
    }
    void circle(PagePoint centre, double radius) override {
        moveTo({centre.x - radius, centre.y});
        path_ += fmt::format("a{0:g} {0:g} 0 0 0 {1:g} 0a{0:g} {0:g} 0 0 0 -{1:g} 0z", radius, 2 * radius);
    }
    void rectangle(PagePoint corner, double width, double height) override {
        moveTo(corner);
        path_ += fmt::format("h{0:g}v{1:g}h-{0:g}z", width, height);
    }

    void draw(const LineStyle& lineStyle) override {
        if (path_.empty()) return;
        const std::string paint =
            lineStyle.width > 0
                ? fmt::format(R"(fill="none" stroke="{}" stroke-width="{:g}" stroke-linecap="{}")",
                              cssColorOf(lineStyle.ink), lineStyle.width, cssNameOf(lineStyle.cap))
                : fmt::format(R"(fill="{}")", cssColorOf(lineStyle.ink));
        const bool isRound = lineStyle.width > 0 && lineStyle.cap == LineStyle::Cap::round;
        document_ += fmt::format("<path {}{} d=\"{}\"/>\n", paint,
                                 isRound ? R"( stroke-linejoin="round")" : "", std::exchange(path_, {}));
    }

    void text(const std::string& text, PagePoint point, const TextLook& textLook) override {
        const double unitWidth = std::max(measure_(text, textLook.bold), 1e-6);
        const double size = std::min(textLook.size, textLook.widest / unitWidth);
        document_ +=
            fmt::format(R"(<text x="{:.7g}" y="{:.7g}" font-size="{:g}" font-weight="{}" fill="{}")", point.x,
                        point.y, size, textLook.bold ? "bold" : "normal", cssColorOf(textLook.ink));
        // A viewer would otherwise show several spaces as one.
        if (text.find("  ") != std::string::npos) document_ += R"( xml:space="preserve")";
        // A line takes its direction from its first letter, as it does in a PNG.
        document_ += textLook.isCentred ? R"( style="unicode-bidi:plaintext")" : R"( text-anchor="start")";
        // The viewer may have a wider font, so a line that nearly fills its room is held to its measured
        // width.
        if (const double width = size * unitWidth; width > 0.75 * textLook.widest)
            document_ += fmt::format(R"( textLength="{:g}" lengthAdjust="spacingAndGlyphs")", width);
        document_ += fmt::format(">{}</text>\n", escapedForXml(text));
    }

    void turned(double height, const std::function<void()>& draw) override {
        document_ += fmt::format("<g transform=\"translate(0 {:g}) rotate(-90)\">\n", height);
        draw();
        document_ += "</g>\n";
    }

private:
    std::string& document_;
    const TextMeasure& measure_;
    std::string path_;
};

} // namespace

std::string cssColorOf(Ink ink) {
    return fmt::format("rgb({:.0f},{:.0f},{:.0f})", 255 * ink.red, 255 * ink.green, 255 * ink.blue);
}

std::string_view cssNameOf(LineStyle::Cap cap) {
    constexpr std::array names{"butt", "square", "round"};
    return names.at(static_cast<std::size_t>(cap));
}

std::string svgOf(const Page& page, const TextMeasure& measure, const Progress& progress) {
    std::string document = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:g}" height="{1:g}" viewBox="0 0 {0:g} {1:g}" )"
        R"(font-family="Inter, sans-serif" text-anchor="middle">)",
        page.width, page.height);
    SvgPen pen(document, measure);
    page.draw(pen, progress);
    return document + "</svg>\n";
}

} // namespace clew
