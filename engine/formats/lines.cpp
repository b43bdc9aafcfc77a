#include "engine/formats/lines.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

namespace clew {
namespace {

bool isSpacing(char letter) {
    return letter == ' ' || letter == '\t';
}

} // namespace

std::size_t Line::indent() const {
    return static_cast<std::size_t>(std::ranges::find_if_not(text, isSpacing) - text.begin());
}

Line Line::from(std::size_t count) const {
    count = std::min(count, text.size());
    return {text.substr(count), number, offset + count};
}

Line Line::withoutTrailingSpace() const {
    Line line = *this;
    while (!line.text.empty() && isSpacing(line.text.back())) line.text.remove_suffix(1);
    return line;
}

std::optional<Line> Lines::next() {
    if (position_ == text_.size()) return std::nullopt;
    if (lineFeed_ < position_) lineFeed_ = text_.find('\n', position_);

    std::string_view line = text_.substr(position_, lineFeed_ - position_);
    line = line.substr(0, line.find('\r'));
    position_ += line.size();
    if (position_ < text_.size() && text_[position_] == '\r') ++position_;
    if (position_ == lineFeed_) ++position_;
    return Line{line, ++number_};
}

std::optional<Line> Lines::nextFilled() {
    std::optional<Line> line = next();
    while (line && line->isBlank()) line = next();
    return line;
}

std::optional<std::int64_t> numberIn(std::string_view text) {
    std::int64_t number = std::numeric_limits<std::int64_t>::max();
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc::invalid_argument || end != text.data() + text.size()) return std::nullopt;
    return number;
}

std::optional<NumberPair> numberPairIn(std::string_view text) {
    const Line line = Line{text}.trimmed();
    const std::size_t gap = std::min(line.text.find_first_not_of("-0123456789"), line.text.size());
    Line rest = line.from(gap).trimmed();
    if (rest.text.starts_with(',')) rest = rest.from(1).trimmed();

    const auto first = numberIn(line.text.substr(0, gap));
    const auto second = numberIn(rest.text);
    if (!first || !second) return std::nullopt;
    return NumberPair{*first, *second};
}

double shareIn(std::string_view text, std::string_view alphabet) {
    int visible = 0;
    int known = 0;
    for (const char letter : openingOf(text)) {
        visible += isSpacing(letter) || letter == '\n' || letter == '\r' ? 0 : 1;
        known += alphabet.find(letter) == std::string_view::npos ? 0 : 1;
    }
    return static_cast<double>(known) / std::max(visible, 1);
}

} // namespace clew
