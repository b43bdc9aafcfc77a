#include "engine/formats/cell_grid.hpp"

#include "engine/formats/blocks.hpp"
#include "engine/formats/cell_rows.hpp"
#include "engine/formats/refusals.hpp"

#include <algorithm>
#include <utility>

namespace clew {
namespace {

using Rows = std::vector<CellRows::Row>;
constexpr std::string_view fullBlock = "\u2588";
constexpr std::string_view digitGridMarks = "01 SAFEGBsfeg";
constexpr auto nowhere = std::string_view::npos;

/// How often each mark is in a grid.
class MarkCounts {
public:
    explicit MarkCounts(const Rows& rows) {
        for (const CellRows::Row& row : rows) {
            for (const char mark : row.marks) ++counts_[static_cast<unsigned char>(mark)];
            total_ += std::ssize(row.marks);
        }
    }

    std::int64_t of(std::string_view marks) const {
        std::int64_t sum = 0;
        for (const char mark : marks) sum += counts_[static_cast<unsigned char>(mark)];
        return sum;
    }
    bool has(std::string_view marks) const { return of(marks) > 0; }
    std::int64_t otherThan(std::string_view marks) const { return total_ - of(marks); }

private:
    std::array<std::int64_t, 256> counts_{};
    std::int64_t total_ = 0;
};

/// Whether the rows are meant as a grid of 0 and 1, even with stray characters, which are reported later.
/// A header of numbers over rows of letters is not such a grid, nor are zeros among walls of '#'.
bool isDigitGrid(const Rows& rows, const MarkCounts& counts) {
    if (!counts.has("01")) return false;
    if (counts.otherThan(digitGridMarks) == 0) return true;
    constexpr std::string_view digits = "0123456789";
    return 2 * counts.of(digits) > counts.otherThan(" ") && counts.of("1") >= counts.of("#") &&
           rows.back().marks.find_first_of(digits) != nowhere;
}

void refuseMarksOtherThan(CellRows& cells, std::string_view known, std::string_view expected) {
    for (const CellRows::Row& row : cells.rows()) {
        if (const std::size_t stray = row.marks.find_first_not_of(known); stray != nowhere)
            refuseCharacter(cells.find(row, stray), 0, expected);
    }
}

/// Clockwise from the top left.
std::string borderOf(const Rows& rows) {
    std::string border = rows.front().marks;
    for (std::size_t row = 1; row + 1 < rows.size(); ++row) border += rows[row].marks.back();
    if (rows.size() > 1) border.append(rows.back().marks.rbegin(), rows.back().marks.rend());
    for (std::size_t row = rows.size() - 1; row-- > 1;) border += rows[row].marks.front();
    return border;
}

/// An end counts as path, whichever digit is tried as the wall.
char wallDigitOf(const Rows& rows) {
    const std::string border = borderOf(rows);
    int runs = 0;
    for (char last = border.back(); const char letter : border)
        runs += int{std::exchange(last, letter) == '0' && letter != '0'};
    if (std::ssize(border) - std::ranges::count(border, '1') <= 2 || (border.front() != '1' && runs > 2))
        return '1';
    throw AmbiguousFile(
        "in this grid of digits the walls may be the 0s or the 1s",
        {{{"0 is wall", "--wall 0", {.wall = '0'}}, {"1 is wall", "--wall 1", {.wall = '1'}}}});
}

void trimRows(Rows& rows) {
    for (CellRows::Row& row : rows) {
        const Line trimmed = Line{row.marks}.trimmed();
        row.skipped += trimmed.offset;
        row.marks = std::string(trimmed.text);
    }
    std::erase_if(rows, [](const CellRows::Row& row) { return row.marks.empty(); });
}

void replaceDigits(CellRows& cells, const MarkCounts& counts, std::optional<char> chosen) {
    Rows& rows = cells.rows();
    const bool spaceIsPath = counts.has(" ") && !counts.has("1");
    if (!spaceIsPath) trimRows(rows);
    refuseMarksOtherThan(cells, std::string(digitGridMarks) + "23",
                         "0 or 1, a start (2 S s A) or a finish (3 F f E e G g B)");
    if (counts.of("2") != 1 || counts.of("3") != 1)
        refuseMarksOtherThan(cells, digitGridMarks,
                             "0 or 1, or just one 2 for the start and one 3 for the finish");

    const char wall = chosen ? *chosen : spaceIsPath ? '0' : wallDigitOf(rows);
    for (CellRows::Row& row : rows) {
        std::ranges::replace(row.marks, wall, '#');
        std::ranges::replace(row.marks, wall == '0' ? '1' : '0', spaceIsPath ? ' ' : '.');
        std::ranges::replace(row.marks, '2', 'S');
        std::ranges::replace(row.marks, '3', 'F');
    }
}

/// A quick look, so that a large plain file is not copied.
bool mayNeedRewriting(std::string_view text) {
    Lines lines(openingOf(text));
    const std::string_view first = lines.nextFilled().value_or(Line{}).trimmed().text;
    const std::string_view second = lines.nextFilled().value_or(Line{first}).trimmed().text;
    const bool isSpaced = (second.size() < 2 || second[1] == ' ') && second.find("##") == nowhere;
    return CellRows::beginsList(first) || isSpaced || second.find_first_of(",;\t01") != nowhere ||
           openingOf(text).find(fullBlock) != nowhere;
}

/// Such as "3 2" and "0 0", which would pass for a grid with its ends marked 2 and 3.
bool isHeaderAlone(std::string_view text) {
    Lines lines(text);
    for (int count = 0; const std::optional<Line> line = lines.nextFilled();) {
        if (++count > 3 || !numberPairIn(line->text)) return false;
    }
    return text.find_first_of("23") != nowhere;
}

/// Writes the grid with a letter to a square, and reads that.
Reading readMarks(CellRows& cells, const ReadOptions& options) {
    const Rows& rows = cells.rows();
    const std::int64_t linesAbove = cells.size().empty() ? 0 : cells.find(cells.size()).number;
    std::string blocks;
    if (linesAbove > 0)
        blocks.append(static_cast<std::size_t>(linesAbove - 1), '\n').append(cells.size()) += '\n';
    for (const CellRows::Row& row : rows) blocks.append(row.marks) += '\n';

    const auto inFile = [&](const Line& line, std::size_t index) {
        const std::int64_t row = line.number - linesAbove - 1;
        if (row < 0 || row >= std::ssize(rows)) return line.from(index);
        return cells.find(rows[static_cast<std::size_t>(row)], line.offset + index);
    };
    Reading reading = readRewrittenBlocks(blocks, options, inFile);
    reading.plain = false;
    return reading;
}

} // namespace

std::optional<Reading> readCellGrid(std::string_view text, const ReadOptions& options) {
    if (!mayNeedRewriting(text) || isHeaderAlone(text)) return std::nullopt;
    const std::string narrowed = replaced(text, fullBlock, "#");
    CellRows cells(narrowed);
    const MarkCounts counts(cells.rows());

    const bool isDigits = isDigitGrid(cells.rows(), counts);
    if (isDigits) replaceDigits(cells, counts, options.importChoices.wall);
    // With no walls, spaces between letters are as likely to be path.
    const bool isCut = cells.isSeparated() && counts.has(cells.isSpaced() ? "Xx#@%01" : "Xx#@%01.-O*");
    const bool hasZeroPaths = counts.has("#") && counts.has("0") && counts.otherThan("#0SAFEGBsfeg") == 0;
    if (!isDigits && !isCut && !hasZeroPaths && narrowed.size() == text.size()) return std::nullopt;
    return readMarks(cells, options);
}

} // namespace clew
