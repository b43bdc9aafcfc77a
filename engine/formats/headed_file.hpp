#pragma once

#include "engine/formats/lines.hpp"
#include "engine/formats/reading.hpp"

#include <array>

namespace clew {

/// The characters of a format's rows, and how a message lists them.
struct Alphabet {
    std::string_view letters;
    std::string_view listed;
};

/// What the Walls format and its dialects share: any title lines, three header lines, then the rows.
/// It skips blank lines, indentation and [notes]. Copy it to remember a position.
class HeadedFile {
public:
    /// True if the text has three lines of two numbers, one after another.
    static bool hasHeader(std::string_view text);
    /// The lines that follow those three, if it has them.
    static std::optional<Lines> belowHeader(std::string_view text);

    /// Reads up to the first row. Throws FormatError, as do all the checks below.
    HeadedFile(std::string_view text, Alphabet alphabet);

    /// The first header line, as it is written.
    NumberPair statedSize() const { return header_[0].numbers; }

    struct Plan {
        Size size;
        Square start;
        Square finish;
    };
    /// The header, read in that order and checked.
    Plan plan(HeaderOrder order, std::int64_t squareLimit) const;

    /// The next line with anything on it, unchecked.
    std::optional<Line> nextLine();
    /// The next row, which must be there and have the right length.
    Line nextRow(Size size);
    /// Refuses the first character of the row that is not in the alphabet.
    void requireAlphabet(const Line& row) const;
    /// Refuses anything after the last row.
    void requireEnd(Size size);

    /// Whether a title or a note has been skipped.
    bool annotated() const { return annotated_; }

private:
    struct HeaderLine {
        NumberPair numbers;
        std::int64_t line = 0;
    };

    explicit HeadedFile(std::string_view text) : lines_(text) {}

    bool findHeader();
    [[noreturn]] void refuseHeader();

    Lines lines_;
    Alphabet alphabet_;
    std::array<HeaderLine, 3> header_;
    int rowsRead_ = 0;
    bool annotated_ = false;
};

} // namespace clew
