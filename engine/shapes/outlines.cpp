#include "engine/shapes/outlines.hpp"

#include "engine/text/utf8.hpp"

#include <fmt/format.h>
#include <optional>

namespace clew {
namespace {

constexpr int dotsToAUnit = 10;

/// Each pair of digits is a point: its column, and then its row. A space lifts the pen.
struct Glyph {
    char32_t letter;
    std::string_view strokes;
};

/// A capital is six units tall.
constexpr auto glyphs = std::to_array<Glyph>({{U'A', "060110304146 0444"},
                                              {U'B', "06003041423344453606 0333"},
                                              {U'C', "4130100105163645"},
                                              {U'D', "003041453606 0006"},
                                              {U'E', "40000646 0333"},
                                              {U'F', "400006 0333"},
                                              {U'G', "41301001051636454333"},
                                              {U'H', "0006 4046 0343"},
                                              {U'I', "0006"},
                                              {U'J', "0516364540"},
                                              {U'K', "0006 400346"},
                                              {U'L', "000646"},
                                              {U'M', "0600346066"},
                                              {U'N', "06005650"},
                                              {U'O', "100105163645413010"},
                                              {U'P', "06003041433404"},
                                              {U'Q', "100105163645413010 3457"},
                                              {U'R', "06003041423303 2346"},
                                              {U'S', "413010010213334445361605"},
                                              {U'T', "0040 2026"},
                                              {U'U', "000516364540"},
                                              {U'V', "003660"},
                                              {U'W', "0026426680"},
                                              {U'X', "0056 5006"},
                                              {U'Y', "003360 3336"},
                                              {U'Z', "00400646"},
                                              {U'0', "100105163645413010"},
                                              {U'1', "012026"},
                                              {U'2', "01103041420646"},
                                              {U'3', "0110304142334445361605 2333"},
                                              {U'4', "000444 4046"},
                                              {U'5', "4000033344453606"},
                                              {U'6', "30100105163645443303"},
                                              {U'7', "004016"},
                                              {U'8', "100102133344453616050413 1030414233"},
                                              {U'9', "16364541301001021343"},
                                              {U'-', "0333"},
                                              {U'.', "0606"},
                                              {U'\'', "0001"},
                                              {U'!', "0003 0606"},
                                              {U'?', "011030414223 2626"},
                                              {U'+', "0343 2125"}});

/// A mark that is drawn over a letter.
struct Accent {
    std::string_view strokes;
    std::u32string_view letters; ///< Each as a capital, and then small.
    std::string_view bases;
};

constexpr auto accents = std::to_array<Accent>({
    {"1130", U"ÁáÉéÍíÓóÚúÝýĆćŃńŚśŹź", "AEIOUYCNSZ"},
    {"1031", U"ÀàÈèÌìÒòÙù", "AEIOU"},
    {"012041", U"ÂâÊêÎîÔôÛû", "AEIOU"},
    {"002140", U"ČčĚěŇňŘřŠšŽž", "CENRSZ"},
    {"0101 4141", U"ÄäËëÏïÖöÜü", "AEIOU"},
    {"01103140", U"ÃãÑñÕõ", "ANO"},
    {"2121", U"ÅåŻż", "AZ"},
});

using Strokes = std::vector<std::pair<Square, Square>>;

Square pointOfDigits(std::string_view digits) {
    return {(digits[0] - '0') * dotsToAUnit, (digits[1] - '0') * dotsToAUnit};
}

/// Gives how far they reach to the right of `corner`.
int addStrokes(std::string_view text, Square corner, Strokes& strokes) {
    int width = 0;
    for (; text.size() >= 4; text.remove_prefix(text.size() > 4 && text[4] == ' ' ? 5 : 2)) {
        const Square from = pointOfDigits(text);
        const Square to = pointOfDigits(text.substr(2));
        strokes.emplace_back(corner + from, corner + to);
        width = std::max({width, from.column, to.column});
    }
    return width;
}

/// Gives its width, or none if it has no shape. Rows above the capitals are kept for accents.
std::optional<int> addLetter(char32_t letter, int left, Strokes& strokes) {
    if (letter == U' ') return 0;
    std::string_view mark;
    for (const Accent& accent : accents) {
        const std::size_t at = accent.letters.find(letter);
        if (at == std::u32string_view::npos) continue;
        letter = static_cast<char32_t>(accent.bases[at / 2]);
        mark = accent.strokes;
    }
    if (letter >= U'a' && letter <= U'z') letter -= U'a' - U'A';
    for (const Glyph& glyph : glyphs) {
        if (glyph.letter != (letter == U'’' ? U'\'' : letter)) continue;
        const int width = addStrokes(glyph.strokes, {left, 5 * dotsToAUnit}, strokes);
        addStrokes(mark, {left + width / 2 - 2 * dotsToAUnit, 3 * dotsToAUnit / 2}, strokes);
        return width;
    }
    return std::nullopt;
}

void dab(Grid<Flag>& dots, Square middle, int radius) {
    for (const Square dot : Area{middle, {1, 1}}.grown(radius).within(dots.size())) {
        if (squaredDistance(dot, middle) <= std::int64_t{radius} * (radius + 1)) dots[dot] = Flag::yes;
    }
}

/// A dot is inside if a line from it to the left crosses the sides an odd number of times.
void fillPolygon(Grid<Flag>& dots, const std::vector<Square>& corners) {
    for (const Square dot : everySquare(dots.size())) {
        bool isInside = false;
        for (Square from = corners.back(); const Square to : corners) {
            if ((from.row > dot.row) != (to.row > dot.row) &&
                from.column + (dot.row - from.row) * (to.column - from.column) / (to.row - from.row) <
                    dot.column)
                isInside = !isInside;
            from = to;
        }
        if (isInside) dots[dot] = Flag::yes;
    }
}

} // namespace

Stencil stencilOfText(std::string_view text) {
    constexpr int radius = 9;
    Strokes strokes;
    int left = 3 * dotsToAUnit;
    for (std::size_t at = 0, count = 0; at < text.size(); at = nextLetter(text, at)) {
        if (++count > mostLettersInAShape)
            throw ShapeError(fmt::format("the text is over the limit of {} characters", mostLettersInAShape));
        const std::optional<int> width = addLetter(firstCharacter(text.substr(at)), left, strokes);
        if (!width)
            throw ShapeError(fmt::format(
                "there is no shape for '{}', expected Latin letters or digits, or a picture of the word",
                legible(text.substr(at, nextLetter(text, at) - at))));
        left += *width + 3 * dotsToAUnit;
    }
    if (strokes.empty()) throw ShapeError("the text is empty, expected a word");

    Grid<Flag> dots({left, 14 * dotsToAUnit});
    for (const auto& [from, to] : strokes) {
        const int steps = std::max(1, gridDistance(from, to));
        for (int step = 0; step <= steps; ++step)
            dab(dots,
                from + Square{(to.column - from.column) * step / steps, (to.row - from.row) * step / steps},
                radius);
    }
    return Stencil(dots, radius);
}

Stencil stencilOf(StockShape shape) {
    Grid<Flag> dots({401, 401});
    switch (shape) {
    case StockShape::heart:
        dab(dots, {108, 108}, 108);
        dab(dots, {292, 108}, 108);
        fillPolygon(dots, {{30, 183}, {200, 80}, {370, 183}, {200, 360}});
        break;
    case StockShape::star:
        fillPolygon(dots, {{200, 0},
                           {259, 129},
                           {400, 145},
                           {296, 241},
                           {324, 380},
                           {200, 311},
                           {76, 380},
                           {104, 241},
                           {0, 145},
                           {141, 129}});
        break;
    case StockShape::circle: dab(dots, {200, 200}, 200); break;
    case StockShape::tree:
        fillPolygon(dots, {{200, 0},
                           {300, 120},
                           {260, 120},
                           {345, 225},
                           {295, 225},
                           {385, 335},
                           {240, 335},
                           {240, 400},
                           {160, 400},
                           {160, 335},
                           {15, 335},
                           {105, 225},
                           {55, 225},
                           {140, 120},
                           {100, 120}});
        break;
    case StockShape::fish:
        fillPolygon(dots, {{0, 130},
                           {40, 70},
                           {110, 30},
                           {170, 0},
                           {220, 10},
                           {210, 45},
                           {300, 105},
                           {400, 30},
                           {370, 130},
                           {400, 230},
                           {300, 155},
                           {220, 215},
                           {130, 232},
                           {50, 195}});
        break;
    case StockShape::cat:
        dab(dots, {200, 225}, 170);
        fillPolygon(dots, {{35, 200}, {35, 0}, {150, 70}, {250, 70}, {365, 0}, {365, 200}});
        break;
    }
    return Stencil(dots);
}

} // namespace clew
