#include "engine/formats/lookalikes.hpp"

#include "engine/formats/block_rows.hpp"
#include "engine/formats/refusals.hpp"

#include <set>
#include <vector>

namespace clew {
namespace {

bool hasAnyOf(std::string_view text, std::string_view letters) {
    return text.find_first_of(letters) != std::string_view::npos;
}

bool hasOnly(std::string_view text, std::string_view letters) {
    return text.find_first_not_of(letters) == std::string_view::npos;
}

/// Refuses JSON with an object for each square, which shows as two objects with the same first key.
void refuseObjects(std::string_view text) {
    std::set<std::string_view> firstKeys;
    for (std::size_t at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
        const std::size_t end = text.find_first_of(":,{}[]", at + 1);
        if (end == std::string_view::npos || text[end] != ':') continue;
        if (!firstKeys.insert(text.substr(at, end - at)).second)
            throw FormatError("this is JSON with an object for each square, expected a list of rows with one "
                              "character to a square, such as [[1,0,1],[1,0,1]]");
    }
}

/// A top wall of dashes or underscores, over a row with side walls and gaps.
void refusePostlessDrawing(std::string_view text) {
    if (hasAnyOf(text, "+")) return;
    Lines lines(text);
    std::optional<Line> top = lines.nextFilled();
    while (top && !hasAnyOf(top->text, "-_|")) top = lines.nextFilled();
    const std::string_view row = lines.nextFilled().value_or(Line{}).trimmed().text;
    if (top && hasOnly(top->text, "-_ ") && hasAnyOf(row, "|") && hasAnyOf(row, " ") && !hasAnyOf(row, "L7"))
        refuseLine(top->number,
                   "this is a drawing with no posts, expected a '+' at every corner, as in +---+");
}

/// Asterisks are walls in some courses. In a Seven file, which has no spaces or dots, they are not.
bool areBlockRows(std::string_view rows) {
    const bool hasWalls = hasAnyOf(rows, "Xx#@%1\u2588") || (hasAnyOf(rows, "*") && hasAnyOf(rows, " ."));
    return hasWalls && !hasAnyOf(rows, "L|_");
}

/// Such as "start 0 1".
bool namesNumbers(std::string_view line) {
    const std::size_t number = line.find_first_of("0123456789");
    return number != std::string_view::npos && number >= 3 &&
           hasOnly(lowerCase(line.substr(0, 3)), "abcdefghijklmnopqrstuvwxyz");
}

/// The lines after the size most likely give the ends, but in no order that can be told.
void refuseLongHeader(std::string_view text) {
    const std::string marks = std::string(blocksLetters) + "sfeg0123,; \t\u2588";
    std::vector<std::int64_t> header;
    for (Lines lines(text);;) {
        const std::string_view rest = lines.rest();
        const std::optional<Line> line = lines.nextFilled();
        if (!line) return;
        const std::string_view words = line->trimmed().text;
        const bool isPackedDigits = words.size() > 2 && hasOnly(words, "0123");
        if (blockSizeIn(*line) && !isPackedDigits) {
            if (header.empty() && hasOnly(words, "01 ,") && words.size() < 4)
                return; // a narrow grid of digits
            header.push_back(line->number);
        } else if (hasOnly(words, marks)) {
            if (header.size() < 2 || !areBlockRows(rest)) return;
            refuseLine(header[1], "this header is not understood, expected only the size above rows of "
                                  "blocks, with the ends marked in the rows as S and F");
        } else if (!header.empty()) {
            if (!namesNumbers(words)) return;
            header.push_back(line->number);
        }
    }
}

} // namespace

void refuseLookalike(std::string_view text) {
    const std::string_view opening = openingOf(text);
    refuseObjects(opening);
    refusePostlessDrawing(opening);
    refuseLongHeader(opening);
}

} // namespace clew
