#include "engine/formats/cell_grid.hpp"

#include "engine/formats/cells.hpp"
#include "engine/formats/refusals.hpp"
#include "engine/text/utf8.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace clew {
namespace {

using Rows = std::vector<std::string>;
constexpr std::string_view fullBlock = "\u2588";
constexpr auto nowhere = std::string_view::npos;

/// The rows of a file, and what stands above them.
struct Cells {
    std::string heading; ///< A line for each of the file's, so that a message names the right one.

    Rows rows;
    bool changed = false;
};

bool isMadeOf(const Rows& rows, std::string_view letters) {
    return std::ranges::all_of(
        rows, [&](const std::string& row) { return row.find_first_not_of(letters) == nowhere; });
}

bool hasAny(const Rows& rows, std::string_view letters) {
    return std::ranges::any_of(rows,
                               [&](const std::string& row) { return row.find_first_of(letters) != nowhere; });
}

/// None if a cell is more than one letter. An empty one is path.
std::optional<std::string> joinedCells(std::string_view row, char separator) {
    std::string joined;
    for (const std::string_view cell : cellsIn(row, separator)) {
        if (cell.size() > 1) return std::nullopt;
        joined += cell.empty() ? ' ' : cell[0];
    }
    return joined;
}

std::optional<Rows> withoutSeparator(const Rows& rows, char separator) {
    Rows joined;
    for (const std::string& row : rows) {
        const std::optional<std::string> cells = joinedCells(row, separator);
        if (!cells || (row.find(separator) == nowhere && !row.empty())) return std::nullopt;
        if (cells->find_first_not_of(' ') != nowhere) joined.push_back(*cells);
    }
    return joined;
}

/// Where most rows are cells of one letter, one that is not is a mistake in a grid.
void refuseOddRow(const Cells& cells, char separator) {
    const auto isSound = [&](const std::string& row) {
        return row.find(separator) != nowhere && joinedCells(row, separator);
    };
    const auto sound = std::ranges::count_if(cells.rows, isSound);
    const auto odd = std::ranges::find_if(
        cells.rows, [&](const std::string& row) { return !row.empty() && !isSound(row); });
    if (sound < 2 || 2 * sound < std::ssize(cells.rows) || odd == cells.rows.end()) return;
    const std::string_view longest = std::ranges::max(cellsIn(*odd, separator), {}, &std::string_view::size);
    refuseLine(std::ranges::count(cells.heading, '\n') + (odd - cells.rows.begin()) + 1,
               fmt::format("found '{}', expected a row of the grid, with one character to a cell",
                           legible(longest.substr(0, 20))));
}

/// Where every second column is blank.
std::optional<Rows> withoutSpaces(const Rows& rows) {
    std::size_t indent = nowhere;
    for (const std::string& row : rows) indent = std::min(indent, row.find_first_not_of(' '));
    Rows joined;
    for (const std::string& row : rows) {
        std::string& cells = joined.emplace_back();
        for (std::size_t i = indent; i < row.size(); ++i) {
            if ((i - indent) % 2 == 1 && row[i] != ' ') return std::nullopt;
            if ((i - indent) % 2 == 0) cells += row[i];
        }
    }
    const auto isWide = [](const std::string& row) { return row.size() > 1; };
    return std::ranges::any_of(joined, isWide) ? std::optional(joined) : std::nullopt;
}

/// Each innermost list is a row, unless there is only one list, whose items are then the rows.
Rows rowsOfList(std::string_view text) {
    std::vector<std::string> lists;
    int depth = 0;
    for (std::size_t at = text.find_first_of("[{"), opened = nowhere; at != nowhere;
         at = text.find_first_of("[]{}", at + 1)) {
        const bool opens = text[at] == '[' || text[at] == '{';
        depth += opens ? 1 : -1;
        if (!opens && opened != nowhere) lists.emplace_back(text.substr(opened + 1, at - opened - 1));
        opened = opens ? at : nowhere;
    }
    if (depth != 0)
        throw FormatError("the list's brackets do not pair up, expected as many closed as opened");
    Rows rows;
    for (std::string& list : lists) {
        std::ranges::replace_if(list, [](char letter) { return letter == '\r' || letter == '\n'; }, ' ');
        std::string row;
        const char separator = list.find(',') != nowhere ? ',' : ' ';
        for (std::size_t first = 0, end = 0; first < list.size(); first = end + 1) {
            end = std::min(list.find(separator, first), list.size());
            const std::string_view item = plainCell(std::string_view(list).substr(first, end - first));
            if (item.size() > 1 && lists.size() > 1)
                throw FormatError(
                    fmt::format("row {} of the list has an item of {} letters, expected one to a square",
                                rows.size() + 1, item.size()));
            if (item.size() > 1) rows.emplace_back(item);
            if (item.size() == 1) row += item;
        }
        if (!row.empty()) rows.push_back(row);
    }
    return rows;
}

/// After an optional "name =", or a whole declaration.
bool beginsList(std::string_view line) {
    const std::size_t equals = line.find('=');
    const std::string_view value = Line{line.substr(equals == nowhere ? 0 : equals + 1)}.trimmed().text;
    return value.starts_with('[') || value.starts_with('{');
}

/// A first line of numbers is the size if the rows agree with it. Otherwise it may be a row of digits.
bool statesSize(const Rows& rows) {
    const std::string_view line =
        Line{std::string_view(rows.front()).substr(0, rows.front().find_last_not_of(",;") + 1)}
            .trimmed()
            .text;
    const std::optional<std::int64_t> side = numberIn(line);
    const std::optional<NumberPair> size =
        side ? std::optional(NumberPair{*side, *side}) : numberPairIn(line);
    const auto below = std::ranges::count_if(rows, [](const std::string& row) { return !row.empty(); }) - 1;
    return size && below > 0 && (size->first == below || size->second == below) &&
           (line.find_first_of("23456789") != nowhere || line.size() != rows[1].size());
}

Cells cellsOf(std::string_view text) {
    Cells cells;
    std::string narrowed;
    for (std::size_t at = 0; (at = text.find(fullBlock)) != nowhere;
         text.remove_prefix(at + fullBlock.size())) {
        narrowed.append(text.substr(0, at)) += '#';
        cells.changed = true;
    }
    narrowed += text;

    Lines lines(narrowed);
    std::optional<Line> line = lines.next();
    for (; line && line->isBlank(); line = lines.next()) cells.heading += '\n';
    if (line && beginsList(line->text))
        return {.rows = rowsOfList(std::string_view(narrowed).substr(narrowed.find('=') + 1)),
                .changed = true};
    for (; line; line = lines.next())
        cells.rows.emplace_back(line->text.substr(0, line->text.find_last_not_of(' ') + 1));
    while (!cells.rows.empty() && Line{cells.rows.back()}.isBlank()) cells.rows.pop_back();
    if (cells.rows.size() > 1 && statesSize(cells.rows)) {
        cells.heading += cells.rows.front().substr(0, cells.rows.front().find_last_not_of(",;") + 1) + '\n';

        cells.rows.erase(cells.rows.begin());
    }
    return cells;
}

/// Clockwise from the top left.
std::string borderOf(const Rows& rows) {
    std::string border = rows.front();
    for (std::size_t row = 1; row + 1 < rows.size(); ++row) border += rows[row].back();
    if (rows.size() > 1) border.append(rows.back().rbegin(), rows.back().rend());
    for (std::size_t row = rows.size() - 1; row-- > 1;) border += rows[row].front();
    return border;
}

char wallDigitOf(const Rows& rows) {
    if (!hasAny(rows, "1") && hasAny(rows, " ")) return '0';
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

void replaceDigits(Rows& rows, std::optional<char> chosen) {
    const char path = hasAny(rows, " ") && !hasAny(rows, "1") ? ' ' : '.';
    if (path == '.') {
        for (std::string& row : rows) row = std::string(Line{row}.trimmed().text);
        std::erase(rows, "");
    }
    const char wall = chosen ? *chosen : wallDigitOf(rows);
    for (std::string& row : rows) {
        std::ranges::replace(row, wall, '#');
        std::ranges::replace(row, wall == '0' ? '1' : '0', path);
    }
}

/// A quick look, so that a large plain file is not copied.
bool mayNeedRewriting(std::string_view text) {
    Lines lines(openingOf(text));
    const std::string_view first = lines.nextFilled().value_or(Line{}).trimmed().text;
    const std::string_view second = lines.nextFilled().value_or(Line{first}).trimmed().text;
    const bool isSpaced = (second.size() < 2 || second[1] == ' ') && second.find("##") == nowhere;
    return beginsList(first) || isSpaced || second.find_first_of(",;\t01") != nowhere ||
           openingOf(text).find(fullBlock) != nowhere;
}

} // namespace

std::optional<std::string> plainBlocksOf(std::string_view text, const ReadOptions& options) {
    if (!mayNeedRewriting(text)) return std::nullopt;
    Cells cells = cellsOf(text);
    for (const char separator : {',', ';', '\t', ' '}) {
        const bool arePoints =
            hasAny(cells.rows, "01") && isMadeOf(cells.rows, "01.e+ ") && hasAny(cells.rows, ".");
        const std::optional<Rows> joined = separator == ' ' && !arePoints
                                               ? withoutSpaces(cells.rows)
                                               : withoutSeparator(cells.rows, separator);
        if (!joined && separator != ' ') refuseOddRow(cells, separator);
        if (!joined || joined->empty() || (separator == ' ' && cells.changed && !hasAny(cells.rows, "#")))
            continue;
        cells.rows = *joined;
        cells.changed = true;
        break;
    }
    const bool isDigits = hasAny(cells.rows, "01") && isMadeOf(cells.rows, "01 SAFEGBsfeg");
    if (isDigits) replaceDigits(cells.rows, options.answers.wall);
    if (!isDigits && !(cells.changed && hasAny(cells.rows, "Xx#@%01"))) return std::nullopt;
    return fmt::format("{}{}\n", cells.heading, fmt::join(cells.rows, "\n"));
}

} // namespace clew
