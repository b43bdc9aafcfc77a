#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace clew {

/// A line of a file, or a part of one, that knows where it stands.
struct Line {
    std::string_view text;
    std::int64_t number = 0; ///< From 1.
    std::size_t offset = 0;  ///< How much of the line has been cut off before `text`.

    /// How many spaces and tabs it begins with.
    std::size_t indent() const;
    bool isBlank() const { return indent() == text.size(); }

    /// Without its first `count` characters.
    Line from(std::size_t count) const;
    Line withoutTrailingSpace() const;
    Line trimmed() const { return from(indent()).withoutTrailingSpace(); }
};

/// Goes through a text whose lines end in LF, CRLF or CR.
/// It keeps no list, so a copy is a cheap way to remember a position.
class Lines {
public:
    explicit Lines(std::string_view text, std::int64_t linesAbove = 0)
        : text_(text), lineFeed_(text.find('\n')), number_(linesAbove) {}

    std::optional<Line> next();
    /// The next line that is not blank.
    std::optional<Line> nextFilled();

    /// The number of the line that was last returned.
    std::int64_t number() const { return number_; }
    std::string_view rest() const { return text_.substr(position_); }
    std::size_t bytesLeft() const { return text_.size() - position_; }

private:
    std::string_view text_;
    std::size_t position_ = 0;
    std::size_t lineFeed_; ///< Kept, or a file with only CRs would be searched to its end for every line.
    std::int64_t number_;
};

/// Two whole numbers, as on a header line.
struct NumberPair {
    std::int64_t first = 0;
    std::int64_t second = 0;

    NumberPair swapped() const { return {second, first}; }
};

/// A number that is too long to hold becomes the largest one, which no limit lets through.
std::optional<std::int64_t> numberIn(std::string_view text);

/// None unless the text is two numbers with spaces, tabs or a comma between them.
std::optional<NumberPair> numberPairIn(std::string_view text);

/// The share of the visible characters that are in `alphabet`, from 0 to 1.
double shareIn(std::string_view text, std::string_view alphabet);

/// Whether the line is prose, rather than a row in that alphabet with a typing mistake.
inline bool isTitle(const Line& line, std::string_view alphabet) {
    return shareIn(line.text, alphabet) < 0.5;
}

/// As much of a file as it takes to tell its format.
inline std::string_view openingOf(std::string_view text) {
    return text.substr(0, std::size_t{16} * 1024);
}

} // namespace clew
