#include "engine/formats/cell_rows.hpp"

#include "engine/formats/block_rows.hpp"
#include "engine/formats/cells.hpp"
#include "engine/formats/refusals.hpp"
#include "engine/text/utf8.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <span>

namespace clew {
namespace {

using Views = std::vector<std::string_view>;
using SourceRows = std::vector<CellRows::Row>;

bool isLong(std::string_view cell) {
    return cell.size() > 1;
}

/// The plain cells between any of the separators, leaving out empty ones.
Views itemsIn(std::string_view text, std::string_view separators) {
    Views items;
    for (std::size_t first = 0, end = 0; first < text.size(); first = end + 1) {
        end = std::min(text.find_first_of(separators, first), text.size());
        const std::string_view item = plainCell(text.substr(first, end - first));
        if (!item.empty()) items.push_back(item);
    }
    return items;
}

Views wordsIn(std::string_view row) {
    return itemsIn(row, " ");
}

Views itemsOfList(std::string_view list) {
    return itemsIn(list, list.find(',') != std::string_view::npos ? ",\r\n" : " \r\n");
}

Views innermostLists(std::string_view text) {
    Views lists;
    int depth = 0;
    for (std::size_t at = text.find_first_of("[{"), opened = std::string_view::npos;
         at != std::string_view::npos; at = text.find_first_of("[]{}", at + 1)) {
        const bool opens = text[at] == '[' || text[at] == '{';
        depth += opens ? 1 : -1;
        if (!opens && opened != std::string_view::npos)
            lists.push_back(text.substr(opened + 1, at - opened - 1));
        opened = opens ? at : std::string_view::npos;
    }
    if (depth != 0)
        throw FormatError("the list's brackets do not pair up, expected as many closed as opened");
    return lists;
}

/// None unless every second column is blank.
std::optional<CellRows::Cutter> everySecondColumnOf(const SourceRows& rows) {
    std::size_t indent = std::string_view::npos;
    std::size_t longest = 0;
    for (const CellRows::Row& row : rows) {
        indent = std::min(indent, row.source.find_first_not_of(' '));
        longest = std::max(longest, row.source.size());
    }
    if (indent == std::string_view::npos || longest < indent + 3) return std::nullopt;
    for (const CellRows::Row& row : rows) {
        for (std::size_t i = indent + 1; i < row.source.size(); i += 2) {
            if (row.source[i] != ' ') return std::nullopt;
        }
    }
    return [indent](std::string_view row) {
        Views cells;
        for (std::size_t i = indent; i < row.size(); i += 2) cells.push_back(row.substr(i, 1));
        return cells;
    };
}

/// From 0 or from 1.
bool countsUp(std::span<const std::string_view> labels) {
    if (labels.empty()) return false;
    std::int64_t wanted = labels.front() == "1" ? 1 : 0;
    return std::ranges::all_of(labels, [&](std::string_view label) { return numberIn(label) == wanted++; });
}

/// Without empty rows, and without the numbers of the columns and of the rows, which pandas saves.
SourceRows innerRowsOf(const SourceRows& all, const CellRows::Cutter& cut) {
    SourceRows rows;
    Views leftColumn;
    for (const CellRows::Row& row : all) {
        const Views cells = cut(row.source);
        if (std::ranges::all_of(cells, &std::string_view::empty)) continue;
        rows.push_back({row.source, {}});
        leftColumn.push_back(cells.front());
    }
    if (rows.size() < 2) return rows;

    // An index row or column alone must count at least 0, 1, 2, 3. A shorter one could be squares.
    const auto isIndex = [](std::span<const std::string_view> labels) {
        return labels.size() >= 4 && countsUp(labels);
    };
    Views top = cut(rows.front().source);
    while (top.back().empty()) top.pop_back(); // a line may end in a separator
    const bool hasBoth = top.front().size() != 1 && top.size() > 2 && rows.size() > 2 &&
                         countsUp(std::span(top).subspan(1)) && countsUp(std::span(leftColumn).subspan(1));
    const bool hasTop = hasBoth || isIndex(top);
    if (hasTop) rows.erase(rows.begin());
    if (hasBoth || isIndex(std::span(leftColumn).subspan(hasTop ? 1 : 0))) {
        for (CellRows::Row& row : rows) row.skipped = 1;
    }
    return rows;
}

Views cellsOf(const CellRows::Row& row, const CellRows::Cutter& cut) {
    Views cells = cut(row.source);
    cells.erase(cells.begin(), cells.begin() + static_cast<std::ptrdiff_t>(row.skipped));
    return cells;
}

/// Whether spaces only separate numbers, however many spaces there are.
/// If the only digit is 0, they are path.
bool areNumbers(const SourceRows& rows) {
    const auto hasAny = [&](std::string_view letters) {
        return std::ranges::any_of(rows, [&](const CellRows::Row& row) {
            return row.source.find_first_of(letters) != std::string_view::npos;
        });
    };
    const auto isSpacedNumbers = [](const CellRows::Row& row) {
        const std::string_view text = Line{row.source}.trimmed().text;
        return text.empty() ||
               (text.find(' ') != std::string_view::npos && shareIn(text, "0123456789") > 0.3);
    };
    return std::ranges::all_of(rows, isSpacedNumbers) && hasAny("0") && hasAny("1.") && !hasAny("#");
}

} // namespace

bool CellRows::beginsList(std::string_view line) {
    const std::size_t equals = line.find('=');
    const std::string_view value =
        Line{line.substr(equals == std::string_view::npos ? 0 : equals + 1)}.trimmed().text;
    return value.starts_with('[') || value.starts_with('{');
}

CellRows::CellRows(std::string_view text) : text_(text) {
    if (beginsList(Lines(text).nextFilled().value_or(Line{}).text)) {
        takeList();
    } else {
        takeLines();
    }
    if (!cut_) separate();
}

void CellRows::takeLines() {
    Lines lines(text_);
    std::optional<Line> line = lines.nextFilled();
    const Lines below = lines;
    for (; line; line = lines.next()) {
        const std::string_view source = line->text.substr(0, line->text.find_last_not_of(' ') + 1);
        rows_.push_back({source, std::string(source)});
    }
    while (!rows_.empty() && Line{rows_.back().source}.isBlank()) rows_.pop_back();
    if (rows_.size() < 2) return;

    // A spreadsheet pads the size with empty cells.
    const std::string_view first = rows_.front().source;
    const std::string_view numbers = first.substr(0, first.find_last_not_of(",;") + 1);
    const std::optional<NumberPair> size = blockSizeIn(Line{numbers});
    if (!size || isRowOfDigits(Line{first}, below)) return;
    const auto count = std::ranges::count_if(rows_, [](const Row& row) { return !row.source.empty(); }) - 1;
    const bool isPairOverWiderRows = numberPairIn(numbers) && std::min(size->first, size->second) > 1 &&
                                     first.size() < rows_.back().source.size();
    if (size->first != count && size->second != count && !isPairOverWiderRows) return;
    size_ = numbers;
    rows_.erase(rows_.begin());
}

/// Each innermost list is a row, unless there is only one list, of strings, which are then the rows.
void CellRows::takeList() {
    separation_ = Separation::punctuation;
    const Views lists = innermostLists(text_.substr(text_.find('=') + 1));
    if (lists.size() == 1 && std::ranges::any_of(itemsOfList(lists.front()), isLong)) {
        for (const std::string_view item : itemsOfList(lists.front()))
            rows_.push_back({item, std::string(item)});
        return;
    }
    cut_ = itemsOfList;
    for (const std::string_view list : lists) {
        std::string marks;
        for (const std::string_view item : itemsOfList(list)) {
            if (isLong(item)) refuseCell(item);
            marks += item;
        }
        if (!marks.empty()) rows_.push_back({list, std::move(marks)});
    }
}

void CellRows::separate() {
    for (const char separator : {',', ';', '\t'}) {
        const auto hasIt = [&](const Row& row) {
            return row.source.find(separator) != std::string_view::npos;
        };
        if (std::ranges::none_of(rows_, hasIt)) continue;
        const Cutter cut = [separator](std::string_view row) { return cellsIn(row, separator); };
        const SourceRows inner = innerRowsOf(rows_, cut);
        if (std::ranges::all_of(inner, hasIt) && tryCutting(inner, cut, Separation::punctuation)) return;
        refuseOddRow(inner, cut);
    }
    separateAtSpaces();
}

void CellRows::separateAtSpaces() {
    const auto hasHash = [](const Row& row) { return row.source.find('#') != std::string_view::npos; };
    if (isSeparated() && std::ranges::none_of(rows_, hasHash)) return; // in a list's strings, they are path
    const Separation separation = std::max(separation_, Separation::spaces);
    const std::optional<Cutter> byColumns = everySecondColumnOf(rows_);
    if (areNumbers(rows_)) {
        const SourceRows inner = innerRowsOf(rows_, wordsIn);
        const auto countOf = [](const Row& row) { return wordsIn(row.source).size(); };
        const bool hasBlankCells =
            byColumns && std::ranges::adjacent_find(inner, std::not_equal_to(), countOf) != inner.end();
        if (!hasBlankCells && tryCutting(inner, wordsIn, separation)) return;
        refuseOddRow(inner, wordsIn);
    }
    if (byColumns) tryCutting(rows_, *byColumns, separation);
}

bool CellRows::tryCutting(std::vector<Row> rows, const Cutter& cut, Separation separation) {
    if (rows.empty()) return false;
    for (Row& row : rows) {
        row.marks.clear();
        for (const std::string_view cell : cellsOf(row, cut)) {
            if (isLong(cell)) return false;
            row.marks += cell.empty() ? ' ' : cell.front();
        }
    }
    rows_ = std::move(rows);
    cut_ = cut;
    separation_ = separation;
    return true;
}

/// If most rows are made of one-character cells, the text is a grid, and a row that is not is an error.
void CellRows::refuseOddRow(const std::vector<Row>& rows, const Cutter& cut) const {
    const auto isSound = [&](const Row& row) {
        const Views cells = cellsOf(row, cut);
        return cells.size() > 1 && std::ranges::none_of(cells, isLong);
    };
    const auto sound = std::ranges::count_if(rows, isSound);
    if (sound < 2 || 2 * sound < std::ssize(rows)) return;
    for (const Row& row : rows) {
        const Views cells = cellsOf(row, cut);
        if (const auto odd = std::ranges::find_if(cells, isLong); odd != cells.end()) refuseCell(*odd);
        if (cells.size() == 1) refuseCell(cells.front());
    }
}

void CellRows::refuseCell(std::string_view cell) const {
    refuseAt(find(cell), 0,
             fmt::format("found '{}', expected a row of the grid, with one character to a cell",
                         legible(cell.substr(0, letterStart(cell, std::min<std::size_t>(cell.size(), 20))))));
}

Line CellRows::find(const Row& row, std::size_t index) const {
    if (!cut_) return find(row.source.substr(std::min(row.skipped + index, row.source.size())));
    const Views cells = cellsOf(row, cut_);
    return find(index < cells.size() ? cells[index] : row.source.substr(row.source.size()));
}

Line CellRows::find(std::string_view part) const {
    Lines lines(text_);
    while (const std::optional<Line> line = lines.next()) {
        if (part.data() <= line->text.data() + line->text.size())
            return line->from(
                static_cast<std::size_t>(std::max<std::ptrdiff_t>(part.data() - line->text.data(), 0)));
    }
    return {{}, lines.number()};
}

} // namespace clew
