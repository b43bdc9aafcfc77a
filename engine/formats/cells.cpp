#include "engine/formats/cells.hpp"

#include "engine/formats/lines.hpp"

namespace clew {

std::string_view plainCell(std::string_view cell) {
    cell = Line{cell}.trimmed().text;
    if (cell.size() > 1 && cell.front() == cell.back() && (cell[0] == '"' || cell[0] == '\''))
        cell = cell.substr(1, cell.size() - 2);
    const bool isWhole = cell.size() > 1 && cell[0] >= '0' && cell[0] <= '9' &&
                         (cell[1] == '.' || cell[1] == 'e' || cell[1] == 'E') &&
                         cell.find_first_not_of("0eE+-", 2) == std::string_view::npos;
    return isWhole ? cell.substr(0, 1) : cell;
}

std::vector<std::string_view> cellsIn(std::string_view line, char separator) {
    std::vector<std::string_view> cells;
    std::size_t first = 0;
    bool isQuoted = false;
    bool isBracketed = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '"') isQuoted = !isQuoted;
        if (line[at] == '(' || line[at] == ')') isBracketed = line[at] == '(';
        if (line[at] != separator || isQuoted || isBracketed) continue;
        cells.push_back(plainCell(line.substr(first, at - first)));
        first = at + 1;
    }
    cells.push_back(plainCell(line.substr(first)));
    return cells;
}

} // namespace clew
