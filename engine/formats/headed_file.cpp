#include "engine/formats/headed_file.hpp"

#include "engine/formats/refusals.hpp"

#include <deque>
#include <fmt/format.h>
#include <utility>

namespace clew {
namespace {

constexpr std::array<std::string_view, 3> headerLineNames{"size", "start", "finish"};

} // namespace

bool HeadedFile::hasHeader(std::string_view text) {
    return HeadedFile(openingOf(text)).findHeader();
}

std::optional<Lines> HeadedFile::belowHeader(std::string_view text) {
    if (!hasHeader(text)) return std::nullopt;
    return HeadedFile(text, {}).lines_;
}

HeadedFile::HeadedFile(std::string_view text, Alphabet alphabet) : lines_(text), alphabet_(alphabet) {
    if (findHeader()) return;
    lines_ = Lines(text);
    refuseHeader();
}

bool HeadedFile::findHeader() {
    for (std::size_t found = 0; found < header_.size();) {
        const std::optional<Line> line = nextLine();
        if (!line) return false;
        if (const auto numbers = numberPairIn(line->text)) {
            header_.at(found++) = {*numbers, line->number};
        } else {
            found = 0;
            annotated_ = true;
        }
    }
    return true;
}

/// The three lines above the first row were meant as the header, so the fault is in one of them.
void HeadedFile::refuseHeader() {
    std::deque<Line> above;
    std::optional<Line> line = nextLine();
    for (; line && isTitle(*line, alphabet_.letters); line = nextLine()) {
        above.push_back(*line);
        if (above.size() > header_.size()) above.pop_front();
    }
    for (std::size_t i = 0; above.size() == header_.size() && i < above.size(); ++i) {
        if (!numberPairIn(above[i].text))
            refuseLine(above[i].number,
                       fmt::format("this is not two whole numbers, expected the {}, such as '3 2'",
                                   headerLineNames.at(i)));
    }
    refuseLine(
        lines_.number(),
        "the header is incomplete, expected three lines above the rows: the size, the start and the finish");
}

HeadedFile::Plan HeadedFile::plan(HeaderOrder order, std::int64_t squareLimit) const {
    const auto ordered = [&](std::size_t index) {
        const NumberPair numbers = header_.at(index).numbers;
        return order == HeaderOrder::columnsRows ? numbers : numbers.swapped();
    };
    const Size size = checkedSize(ordered(0), squareLimit, header_[0].line);

    // A file too short for its size must be refused at some row. Do that before memory is spent on the size.
    if (std::cmp_less(lines_.bytesLeft(), size.squares())) {
        for (HeadedFile ahead = *this;;) ahead.requireAlphabet(ahead.nextRow(size));
    }

    const auto end = [&](std::size_t index) {
        const auto [column, row] = ordered(index);
        if (column < 0 || column >= size.columns || row < 0 || row >= size.rows) {
            refuseLine(header_.at(index).line,
                       fmt::format("the {} is outside the maze at column {}, row {}, expected a column from "
                                   "0 to {} and a row from 0 to {}",
                                   headerLineNames.at(index), column, row, size.columns - 1, size.rows - 1));
        }
        return Square{static_cast<int>(column), static_cast<int>(row)};
    };
    return {size, end(1), end(2)};
}

std::optional<Line> HeadedFile::nextLine() {
    while (const std::optional<Line> whole = lines_.nextFilled()) {
        Line line = whole->trimmed();
        if (line.text.ends_with(']')) {
            line.text = line.text.substr(0, line.text.find('['));
            annotated_ = true;
        }
        if (!line.isBlank()) return line.withoutTrailingSpace();
    }
    return std::nullopt;
}

Line HeadedFile::nextRow(Size size) {
    const std::optional<Line> row = nextLine();
    if (!row) refuseMissingRows(lines_.number(), rowsRead_, size.rows);
    if (std::ssize(row->text) != size.columns) {
        requireAlphabet(*row); // a stray character is the likelier cause
        refuseRowLength(*row, size.columns);
    }
    ++rowsRead_;
    return *row;
}

void HeadedFile::requireAlphabet(const Line& row) const {
    const std::size_t stray = row.text.find_first_not_of(alphabet_.letters);
    if (stray != std::string_view::npos) refuseCharacter(row, stray, alphabet_.listed);
}

void HeadedFile::requireEnd(Size size) {
    if (const std::optional<Line> extra = nextLine()) refuseExtraRow(*extra, size.rows);
}

} // namespace clew
