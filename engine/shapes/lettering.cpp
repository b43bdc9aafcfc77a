#include "engine/shapes/lettering.hpp"

#include "engine/shapes/shape_error.hpp"
#include "engine/text/utf8.hpp"

#include <fmt/format.h>
#include <optional>
#include <span>

namespace clew {
namespace {

struct Glyph {
    char32_t letter;
    std::string_view strokes;
};

/// A capital is six units tall.
constexpr auto glyphs = std::to_array<Glyph>({{U' ', ""},
                                              {U'A', "063066 1555"},
                                              {U'B', "06003041423344453606 0333"},
                                              {U'C', "4130100105163645"},
                                              {U'D', "003041453606 0006"},
                                              {U'E', "40000646 0333"},
                                              {U'F', "400006 0333"},
                                              {U'G', "41301001051636454323"},
                                              {U'H', "0006 4046 0343"},
                                              {U'I', "0040 2026 0646"},
                                              {U'J', "040516364540"},
                                              {U'K', "0006 401346 0313"},
                                              {U'L', "000646"},
                                              {U'M', "0600346066"},
                                              {U'N', "06005650"},
                                              {U'O', "100105163645413010"},
                                              {U'P', "06003041433404"},
                                              {U'Q', "100105163645413010 3456"},
                                              {U'R', "06003041423303 2346"},
                                              {U'S', "413010010213334445361605"},
                                              {U'T', "0040 2026"},
                                              {U'U', "000516364540"},
                                              {U'V', "003660"},
                                              {U'W', "0026416680"},
                                              {U'X', "0056 5006"},
                                              {U'Y', "003360 3336"},
                                              {U'Z', "00400646"},
                                              {U'0', "100105163645413010"},
                                              {U'1', "012026 0646"},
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
    {"0120", U"ÁáÉéÍíÓóÚúÝýĆćŃńŚśŹź", "AEIOUYCNSZ"},
    {"0021", U"ÀàÈèÌìÒòÙù", "AEIOU"},
    {"012041", U"ÂâÊêÎîÔôÛû", "AEIOU"},
    {"002140", U"ČčĚěŇňŘřŠšŽž", "CENRSZ"},
    {"0101 4141", U"ÄäËëÏïÖöÜü", "AEIOU"},
    {"01103140", U"ÃãÑñÕõ", "ANO"},
    {"0101", U"ÅåŻż", "AZ"},
});

std::optional<Lettering::Letter> letterFor(char32_t character) {
    std::string_view mark;
    for (const Accent& accent : accents) {
        const std::size_t at = accent.letters.find(character);
        if (at == std::u32string_view::npos) continue;
        character = static_cast<char32_t>(accent.bases[at / 2]);
        mark = accent.strokes;
    }
    if (character >= U'a' && character <= U'z') character -= U'a' - U'A';
    const std::span all(glyphs);
    const auto glyph = std::ranges::find(all, character == U'’' ? U'\'' : character, &Glyph::letter);
    if (glyph == all.end()) return std::nullopt;
    return Lettering::Letter{glyph->strokes, mark};
}

using PenStroke = std::pair<Square, Square>;

std::vector<PenStroke> penStrokesIn(std::string_view text) {
    std::vector<PenStroke> strokes;
    for (; text.size() >= 4; text.remove_prefix(text.size() > 4 && text[4] == ' ' ? 5 : 2))
        strokes.push_back({{text[0] - '0', text[1] - '0'}, {text[2] - '0', text[3] - '0'}});
    return strokes;
}

int unitsAcross(std::string_view strokes) {
    int units = 0;
    for (const auto& [from, to] : penStrokesIn(strokes)) units = std::max({units, from.column, to.column});
    return units;
}

/// The measures of one size of letter, in squares.
struct TypeSize {
    static constexpr int leastSpan = 12;
    static constexpr int joinDepth = 2; ///< How far a join runs above or below the letters.

    int span; ///< From the middle of a capital's top stroke to the middle of its bottom one.

    int lengthOf(int units) const { return (units * span + 3) / 6; }
    int weight() const { return (span + 2) / 4; }
    int gap() const { return weight(); }
    int capitalHeight() const { return span + weight(); }
    int widthOf(std::string_view strokes) const { return lengthOf(unitsAcross(strokes)) + weight(); }
    int accentHeight() const { return lengthOf(1) + weight() + gap() - 1; }
};

/// The rows above the capitals.
int headroomOf(std::span<const Lettering::Letter> letters, TypeSize type) {
    const bool hasAccent = std::ranges::any_of(letters, [](const auto& one) { return !one.accent.empty(); });
    return hasAccent ? type.accentHeight() : TypeSize::joinDepth;
}

Size sizeOfLine(std::span<const Lettering::Letter> letters, TypeSize type) {
    int columns = -type.gap();
    for (const Lettering::Letter& letter : letters) columns += type.widthOf(letter.strokes) + type.gap();
    return {columns, headroomOf(letters, type) + type.capitalHeight() + TypeSize::joinDepth};
}

/// Whether `point` is within half of `weight` of the stroke.
bool isUnderPen(Square point, PenStroke stroke, std::int64_t weight) {
    const auto [from, to] = stroke;
    const Square way = to - from;
    const Square offset = point - from;
    const std::int64_t along = std::int64_t{offset.column} * way.column + std::int64_t{offset.row} * way.row;
    const std::int64_t aside = std::int64_t{offset.column} * way.row - std::int64_t{offset.row} * way.column;
    const std::int64_t length = squaredDistance(from, to);
    if (along <= 0 || along >= length)
        return 4 * squaredDistance(point, along <= 0 ? from : to) <= weight * weight;
    return 4 * aside * aside <= weight * weight * length;
}

/// The pen is round, but it leaves square ends and corners, except where a short slope stands for a curve.
void drawPenStrokes(Grid<Flag>& land, std::string_view text, Square corner, TypeSize type) {
    const std::vector<PenStroke> strokes = penStrokesIn(text);
    const auto isOnCurve = [&](Square point) {
        return std::ranges::any_of(strokes, [&](const PenStroke& stroke) {
            return squaredDistance(stroke.first, stroke.second) == 2 &&
                   (stroke.first == point || stroke.second == point);
        });
    };
    const int weight = type.weight();
    // The right half of a letter is measured from the right, so that rounding leaves it symmetrical.
    const int across = unitsAcross(text);
    const auto nibAt = [&](Square point) {
        const int column = 2 * point.column <= across
                               ? type.lengthOf(point.column)
                               : type.lengthOf(across) - type.lengthOf(across - point.column);
        return Area{corner + Square{column, type.lengthOf(point.row)}, {weight, weight}};
    };
    for (const auto& [from, to] : strokes) {
        // In half squares, since the middle of a nib may lie between two.
        const Area first = nibAt(from);
        const Area last = nibAt(to);
        const PenStroke middles{first.first + first.last(), last.first + last.last()};
        const Area reach = Area::between(first.first, last.first);
        for (const Square square : Area::between(reach.first, reach.last() + first.size.last())) {
            if (isUnderPen(square + square, middles, 2 * weight) ||
                (first.contains(square) && !isOnCurve(from)) || (last.contains(square) && !isOnCurve(to)))
                land[square] = Flag::yes;
        }
    }
}

/// A letter where it has been drawn.
struct SetLetter {
    Area box;
    bool hasAccent;
};

/// The first or the last square of a letter's top or bottom row. None if it does not reach that row.
std::optional<Square> tipOf(const Grid<Flag>& land, Area box, bool isTop, bool isLast) {
    std::optional<Square> tip;
    for (const Square square :
         Area{{box.first.column, isTop ? box.first.row : box.last().row}, {box.size.columns, 1}}) {
        if (land[square] == Flag::yes && (isLast || !tip)) tip = square;
    }
    return tip;
}

/// A join between two letters would read as a stroke: LI as U, and IVI as M. So it runs clear of them, above
/// or below.
struct LetterJoin {
    Square from;
    Square to;
    bool isAbove;
    bool overhangs; ///< It runs along most of a letter, where it could make a C of an L, or an E of an F.

    void draw(Grid<Flag>& land) const {
        const Square out = next({}, isAbove ? Direction::up : Direction::down, TypeSize::joinDepth);
        for (const Area part : {Area::between(from, from + out), Area::between(from + out, to + out),
                                Area::between(to + out, to)}) {
            for (const Square square : part) land[square] = Flag::yes;
        }
    }
};

/// None if an accent is in the way, or one of them does not reach that far.
std::optional<LetterJoin> joinOf(const Grid<Flag>& land, SetLetter left, SetLetter right, bool isAbove) {
    const std::optional<Square> from = tipOf(land, left.box, isAbove, true);
    const std::optional<Square> to = tipOf(land, right.box, isAbove, false);
    if (!from || !to || (isAbove && (left.hasAccent || right.hasAccent))) return std::nullopt;
    return LetterJoin{*from, *to, isAbove,
                      2 * (left.box.last().column - from->column) > left.box.size.columns ||
                          2 * (to->column - right.box.first.column) > right.box.size.columns};
}

/// Below and above by turns where they can be, so that the way through crosses each letter from end to end.
void joinLetters(Grid<Flag>& land, std::span<const SetLetter> letters) {
    bool isAbove = false;
    for (std::size_t i = 1; i < letters.size(); ++i) {
        std::optional<LetterJoin> join = joinOf(land, letters[i - 1], letters[i], isAbove);
        const std::optional<LetterJoin> other = joinOf(land, letters[i - 1], letters[i], !isAbove);
        if (other && (!join || (join->overhangs && !other->overhangs))) join = other;
        if (!join) continue;
        join->draw(land);
        isAbove = !join->isAbove;
    }
}

} // namespace

Lettering::Lettering(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); at = nextLetter(text, at)) {
        if (letters_.size() == mostLettersInAShape)
            throw ShapeError(fmt::format("the text is over the limit of {} characters", mostLettersInAShape));
        const std::optional<Letter> letter = letterFor(firstCharacter(text.substr(at)));
        if (!letter)
            throw ShapeError(fmt::format(
                "there is no shape for '{}', expected Latin letters or digits, or a picture of the word",
                legible(text.substr(at, nextLetter(text, at) - at))));
        if (!letter->strokes.empty() || !letters_.empty()) letters_.push_back(*letter);
    }
    if (letters_.empty()) throw ShapeError("the text is empty, expected a word");
    while (letters_.back().strokes.empty()) letters_.pop_back();
}

Size Lettering::leastSize() const {
    return sizeOfLine(letters_, {TypeSize::leastSpan});
}

Grid<Flag> Lettering::fittedTo(Size size) const {
    TypeSize type{TypeSize::leastSpan};
    // An even span has a middle row, for the bar of an E.
    while (size.contains(sizeOfLine(letters_, {type.span + 2}).last())) type.span += 2;
    const Size used = sizeOfLine(letters_, type);

    Grid<Flag> land(size);
    std::vector<SetLetter> drawn;
    Square corner{(size.columns - used.columns) / 2,
                  (size.rows - used.rows) / 2 + headroomOf(letters_, type)};
    for (const auto& [strokes, accent] : letters_) {
        const int width = type.widthOf(strokes);
        drawPenStrokes(land, strokes, corner, type);
        drawPenStrokes(land, accent,
                       corner + Square{(width - type.widthOf(accent)) / 2, -type.accentHeight()}, type);
        if (!strokes.empty()) drawn.push_back({{corner, {width, type.capitalHeight()}}, !accent.empty()});
        corner.column += width + type.gap();
    }
    joinLetters(land, drawn);
    return land;
}

} // namespace clew
