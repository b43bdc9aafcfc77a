#include "game/pictures/art.hpp"

#include <charconv>
#include <cmath>
#include <numbers>
#include <span>

namespace clew {
namespace {

constexpr double outlineWidth = 0.06;

void drawOutlined(const SymbolPen& pen, Ink ink, std::string_view steps, Ink lines = outlineInk) {
    pen.path(ink, steps);
    pen.path(lines, steps, outlineWidth);
}

} // namespace

void SymbolPen::line(Ink ink, double width, std::initializer_list<PagePoint> corners) const {
    pen_.moveTo(at(*corners.begin()));
    for (const PagePoint corner : std::span(corners).subspan(1)) pen_.lineTo(at(corner));
    stroke(ink, width);
}

void SymbolPen::circle(Ink ink, PagePoint centre, double radius, double width) const {
    pen_.circle(at(centre), radius * half_);
    stroke(ink, width);
}

void SymbolPen::box(Ink ink, double reach, double width) const {
    pen_.rectangle(at({-reach, -reach}), 2 * reach * half_, 2 * reach * half_);
    stroke(ink, width);
}

void SymbolPen::path(Ink ink, std::string_view steps, double width) const {
    const char* rest = steps.data();
    const char* const end = rest + steps.size();
    const auto number = [&] {
        int value = 0;
        rest = std::from_chars(rest + 1, end, value).ptr; // past the letter or the space
        return value / 50.0 - 1;
    };
    const auto point = [&] { return at({number(), number()}); };
    while (rest != end) {
        const char step = *rest;
        const PagePoint first = point();
        if (step == 'M') pen_.moveTo(first);
        if (step == 'L') pen_.lineTo(first);
        if (step == 'Q') pen_.curveTo(first, point());
    }
    stroke(ink, width);
}

void SymbolPen::letter(Ink ink, char mark, PagePoint centre, double size) const {
    pen_.text({mark}, at({centre.x, centre.y + 0.35 * size}), {size * half_, ink, true});
}

void drawBallArt(const SymbolPen& pen, Ink lines) {
    pen.circle(woolInk, {}, 0.94);
    pen.path(strandInk,
             "M11 30Q27 11 56 6M5 48Q25 19 72 11M34 93Q76 86 95 55M52 95Q77 89 90 72M76 16Q89 28 91 46"
             "M64 19Q78 27 81 42M12 73Q8 63 11 54M22 82Q16 70 19 58M32 86Q27 79 27 70M40 86Q74 80 88 56",
             0.05);
    pen.circle(lines, {}, 0.94, outlineWidth);
    for (const double side : {-1.0, 1.0}) {
        const PagePoint eye{0.26 * side, -0.1};
        pen.circle(paperInk, eye, 0.25);
        pen.circle(lines, eye, 0.25, 0.045);
        pen.circle(outlineInk, {eye.x, eye.y + 0.02}, 0.13);
        pen.circle(paperInk, {eye.x - 0.045, eye.y - 0.03}, 0.045);
    }
    pen.path(outlineInk, "M39 65Q50 76 61 65", 0.07);
}

/// Its weight lies to the top left, as an F's does, by which the picture reader knows it in grey.
void drawFlagArt(const SymbolPen& pen, Ink lines) {
    drawOutlined(pen, {1, 0.96, 0.87}, "M4 91Q5 84 17 84Q29 84 30 91Q29 98 17 98Q5 98 4 91", lines);
    drawOutlined(pen, finishInk, "M18 7Q36 0 54 7Q74 15 96 9L78 30L90 49Q70 58 52 52Q36 47 18 55L18 7",
                 lines);
    pen.path(lines, "M17 4L17 90", 0.13);
    pen.path(paperInk, "M39 41L39 18L56 18M39 29L52 29", 0.12);
}

void drawMinotaurArt(const SymbolPen& pen) {
    constexpr Ink hideInk{0.66, 0.34, 0.24};
    drawOutlined(pen, {0.98, 0.94, 0.83},
                 "M32 39Q6 42 4 19Q3 9 12 3Q11 17 19 21Q27 25 38 24L32 39"
                 "M68 39Q94 42 96 19Q97 9 88 3Q89 17 81 21Q73 25 62 24L68 39");
    drawOutlined(pen, hideInk, "M27 43Q14 41 8 50Q17 59 28 54M73 43Q86 41 92 50Q83 59 72 54");
    drawOutlined(pen, hideInk, "M50 18Q78 18 78 45Q78 61 70 75L30 75Q22 61 22 45Q22 18 50 18");
    pen.path(outlineInk, "M36 23Q40 11 47 16Q52 8 57 16Q65 13 65 23Q59 33 55 29Q50 36 45 29Q40 32 36 23");
    drawOutlined(pen, {0.94, 0.72, 0.60},
                 "M42 61L58 61Q73 62 73 75Q73 88 58 89L42 89Q27 88 27 75Q27 62 42 61");
    pen.path(paperInk, "M29 42L46 49Q43 58 36 56Q29 54 29 42M71 42L54 49Q57 58 64 56Q71 54 71 42");
    pen.path(outlineInk, "M27 40L47 48M73 40L53 48M39 50L39 52M61 50L61 52", 0.09);
    pen.path(outlineInk, "M40 71L40 74M60 71L60 74", 0.15);
    drawWool(pen, "M42 80Q35 95 50 96Q65 95 58 80", 0.06);
}

void drawBadge(const SymbolPen& pen, char letter, Ink ink) {
    pen.circle(ink, {}, 1);
    pen.letter(paperInk, letter, {}, 1.4);
}

void drawWool(const SymbolPen& pen, std::string_view steps, double width) {
    pen.path(strandInk, steps, 1.6 * width);
    pen.path(woolInk, steps, 0.8 * width);
}

void drawPips(Pen& pen, PagePoint middle, double pitch, double difficulty) {
    constexpr double pi = std::numbers::pi;
    const double radius = 0.34 * pitch;
    for (int pip = 0; pip < 5; ++pip) {
        const PagePoint centre{middle.x + (pip - 2) * pitch, middle.y};
        const long halves = std::lround(2 * difficulty) - 2L * pip;
        if (halves == 1) pen.arc(centre, radius, pi / 2, 3 * pi / 2);
        if (halves > 1) pen.circle(centre, radius);
        pen.draw({routeInk, 0});
        pen.circle(centre, radius);
        pen.draw({outlineInk, 0.06 * pitch});
    }
}

} // namespace clew
