#include "engine/formats/block_rows.hpp"

#include "engine/formats/refusals.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace clew {
namespace {

Line nextTrimmed(Lines& lines) {
    return lines.nextFilled().value_or(Line{}).trimmed();
}

/// One line is not enough to tell: a title may begin with "type" too.
bool beginsMovingAi(const Line& line, Lines rest) {
    return line.trimmed().text.starts_with("type ") && nextTrimmed(rest).text.starts_with("height");
}

/// The three lines after "type".
NumberPair readMovingAiSize(Lines& lines) {
    const auto field = [&](std::string_view name) {
        const Line line = nextTrimmed(lines);
        if (!line.text.starts_with(name))
            refuseLine(lines.number(),
                       fmt::format("the Moving AI header is incomplete, expected '{}'", name));
        return line.from(name.size()).trimmed();
    };
    const auto number = [&](std::string_view name) {
        const Line value = field(name);
        const auto parsed = numberIn(value.text);
        if (!parsed) refuseAt(value, 0, fmt::format("the {} is not a whole number", name));
        return *parsed;
    };
    const std::int64_t rows = number("height");
    const std::int64_t columns = number("width");
    if (const Line rest = field("map"); !rest.isBlank()) refuseCharacter(rest, 0, "the end of the line");
    return {columns, rows};
}

/// What the lines that are not blank look like.
struct LineShapes {
    Line first;
    Line last;
    std::int64_t count = 0;
    std::size_t longest = 0; ///< With its indentation, and without trailing space.
    std::size_t commonIndent = std::string_view::npos;
    bool indentsDiffer = false;
    bool lengthsDiffer = false;
    bool innerSpace = false;
    bool visiblePath = false;

    LineShapes(Lines lines, std::int64_t squareLimit) {
        std::int64_t widest = 0;
        while (const std::optional<Line> line = lines.nextFilled()) {
            last = line->trimmed();
            if (count++ == 0) first = last;
            const auto has = [&](char letter) { return last.text.find(letter) != std::string_view::npos; };
            longest = std::max(longest, last.offset + last.text.size());
            commonIndent = std::min(commonIndent, last.offset);
            indentsDiffer = indentsDiffer || last.offset != first.offset;
            lengthsDiffer = lengthsDiffer || last.text.size() != first.text.size();
            innerSpace = innerSpace || has(' ');
            visiblePath = visiblePath || has('.') || has('-') || has('O');

            widest = std::max<std::int64_t>(widest, std::ssize(last.text));
            if (widest * count > squareLimit) refuseOverLimit({widest, count}, squareLimit, last.number);
        }
    }

    bool spaceIsPath() const { return innerSpace || !visiblePath || (indentsDiffer && lengthsDiffer); }

    /// Space to the left of both corners of an outer wall is outside the maze.
    std::size_t margin() const {
        const auto isCorner = [&](const Line& row) {
            return row.offset == commonIndent && row.text.find_first_of("Xx#@%") == 0;
        };
        return isCorner(first) && isCorner(last) ? commonIndent : 0;
    }

    /// How many of the two numbers the lines agree with.
    int fit(NumberPair size) const {
        return int{std::cmp_equal(size.first, longest - commonIndent)} + int{size.second == count};
    }
};

} // namespace

std::optional<NumberPair> blockSizeIn(const Line& line) {
    const std::optional<std::int64_t> side = numberIn(line.trimmed().text);
    return side ? std::optional(NumberPair{*side, *side}) : numberPairIn(line.text);
}

bool isRowOfDigits(const Line& line, Lines below) {
    const std::string_view rows = openingOf(below.rest());
    const auto has = [&](std::string_view marks) {
        return rows.find_first_of(marks) != std::string_view::npos;
    };
    const bool amongDigits = has("01") && !has("Xx#@%");
    const auto isMark = [&](char mark) {
        return mark == '0' || (amongDigits && mark >= '1' && mark <= '3') || has({&mark, 1});
    };
    const std::string_view text = line.trimmed().text;
    return text.size() == nextTrimmed(below).text.size() && std::ranges::all_of(text, isMark);
}

bool BlockRows::beginsWithHeader(std::string_view text) {
    Lines lines(openingOf(text));
    for (Line line = nextTrimmed(lines); !line.isBlank(); line = nextTrimmed(lines)) {
        if (beginsMovingAi(line, lines)) return true;
        if (blockSizeIn(line)) return nextTrimmed(lines).text.find_first_of("Xx#@%") == 0;
        if (!isTitle(line, blocksLetters)) break;
    }
    return false;
}

BlockRows::BlockRows(std::string_view text, std::int64_t squareLimit, FindInFile inFile)
    : lines_(text), inFile_(std::move(inFile)) {
    NumberPair size = readHeader();
    if (hasHeader()) checkedSize(size, squareLimit, lines_.number());

    const LineShapes shapes(lines_, squareLimit);
    if (shapes.count == 0) refuseLine(lines_.number(), "the file ends after its header, expected rows");
    spaceIsPath_ = shapes.spaceIsPath();
    hasInnerSpace_ = shapes.innerSpace;

    if (hasHeader()) {
        if (header_ == Header::size && shapes.fit(size.swapped()) > shapes.fit(size)) size = size.swapped();
        if (std::cmp_equal(shapes.longest - shapes.commonIndent, size.first)) margin_ = shapes.commonIndent;
    } else if (spaceIsPath_) {
        margin_ = shapes.margin();
        size = {static_cast<std::int64_t>(shapes.longest - margin_),
                shapes.last.number - shapes.first.number + 1};
        while (lines_.number() + 1 < shapes.first.number) lines_.next();
    } else {
        size = {std::ssize(shapes.first.text), shapes.count};
    }
    size_ = checkedSize(size, squareLimit);
}

NumberPair BlockRows::readHeader() {
    Lines ahead = lines_;
    while (const std::optional<Line> line = ahead.nextFilled()) {
        if (blockSizeIn(*line) && isRowOfDigits(*line, ahead)) break;
        const bool movingAi = beginsMovingAi(*line, ahead);
        if (const auto size = movingAi ? readMovingAiSize(ahead) : blockSizeIn(*line)) {
            header_ = movingAi ? Header::movingAi : Header::size;
            lines_ = ahead;
            return *size;
        }
        if (!isTitle(*line, blocksLetters)) break;
    }
    return {};
}

Line BlockRows::next() {
    const auto width = static_cast<std::size_t>(size_.columns);
    while (const std::optional<Line> line = lines_.next()) {
        Line row = spaceIsPath_ ? line->from(margin_) : line->trimmed();
        if (row.text.size() > width)
            row.text = row.text.substr(0, std::max(width, row.withoutTrailingSpace().text.size()));
        if (!row.isBlank() || (spaceIsPath_ && (!hasHeader() || row.text.size() == width))) {
            ++rowsRead_;
            return row;
        }
    }
    refuseMissingRows(inFile({{}, lines_.number()}, 0).number, rowsRead_, size_.rows);
}

void BlockRows::requireLength(const Line& row) const {
    const bool mayBeStripped = spaceIsPath_ && !hasHeader();
    if (mayBeStripped || std::ssize(row.text) == size_.columns) return;
    const std::size_t end = std::min(row.text.size(), static_cast<std::size_t>(size_.columns));
    const Line fault = inFile(row, end);
    refuseRowLength({row.text, fault.number, fault.offset - end}, size_.columns);
}

void BlockRows::requireEnd() {
    if (const std::optional<Line> extra = lines_.nextFilled()) refuseExtraRow(inFile(*extra, 0), size_.rows);
}

} // namespace clew
