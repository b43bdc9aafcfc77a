#include "engine/formats/refusals.hpp"

#include "engine/text/utf8.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

std::string nameOfCharacter(const Line& line, std::size_t index) {
    if (index >= line.text.size()) return "the end of the line";
    const char32_t character = firstCharacter(line.text.substr(index));
    if (character == U' ') return "a space";
    if (character == U'\t') return "a tab";
    if (character > U' ' && character <= U'~') return fmt::format("'{}'", line.text[index]);
    // By number: it may be invisible, look like a character that is allowed, or be a command to the terminal.
    return fmt::format("the character U+{:04X}", static_cast<std::uint32_t>(character));
}

} // namespace

void refuseLine(std::int64_t number, std::string_view cause) {
    throw FormatError(number == 0 ? std::string(cause) : fmt::format("line {}: {}", number, cause));
}

void refuseAt(const Line& line, std::size_t index, std::string_view cause) {
    throw FormatError(fmt::format("line {}, column {}: {}", line.number, line.offset + index + 1, cause));
}

void refuseCharacter(const Line& line, std::size_t index, std::string_view expected) {
    refuseAt(line, index, fmt::format("found {}, expected {}", nameOfCharacter(line, index), expected));
}

void refuseRowLength(const Line& row, int columns) {
    refuseAt(row, std::min(row.text.size(), static_cast<std::size_t>(columns)),
             fmt::format("the row has {}, expected {}", counted(std::ssize(row.text), "square"), columns));
}

void refuseMissingRows(std::int64_t lastLine, int found, int rows) {
    refuseLine(lastLine, fmt::format("the file ends after {}, expected {}", counted(found, "row"), rows));
}

void refuseExtraRow(const Line& row, int rows) {
    refuseLine(row.number,
               fmt::format("one row too many, expected the file to end after {}", counted(rows, "row")));
}

void refuseOverLimit(NumberPair size, std::int64_t squareLimit, std::int64_t line) {
    const std::string limit = squareLimit % 1'000'000 == 0
                                  ? fmt::format("{} million", squareLimit / 1'000'000)
                                  : std::to_string(squareLimit);
    refuseLine(line,
               fmt::format("the size {}x{} is over the limit of {} squares", size.first, size.second, limit));
}

Size checkedSize(NumberPair size, std::int64_t squareLimit, std::int64_t line) {
    const auto [columns, rows] = size;
    if (columns < 1 || rows < 1)
        refuseLine(line, fmt::format("the size is {}x{}, expected at least 1x1", columns, rows));
    if (columns > squareLimit / rows) refuseOverLimit(size, squareLimit, line);
    return {static_cast<int>(columns), static_cast<int>(rows)};
}

void requireUtf8(std::string_view text) {
    const std::size_t good = utf8Length(text);
    if (good == text.size()) return;
    Lines lines(text.substr(0, good + 1));
    while (lines.next()) {
    }
    refuseLine(lines.number(), "this is not UTF-8 text, expected a maze saved as UTF-8 or as a picture");
}

} // namespace clew
