#pragma once

#include "engine/formats/refusals.hpp"

#include <fmt/format.h>

namespace clew {

/// Collects the letters that mark the ends in a file. There must be one of each, or none.
class EndMarks {
public:
    /// The mark is at `index` in the line's text.
    void addStart(Square square, const Line& line, std::size_t index) {
        add(start_, "start", {square, line, index});
    }
    void addFinish(Square square, const Line& line, std::size_t index) {
        add(finish_, "finish", {square, line, index});
    }

    /// None unless the file marks just one end.
    std::optional<Square> lone() const {
        return start_.has_value() == finish_.has_value() ? std::nullopt
                                                         : std::optional((start_ ? start_ : finish_)->square);
    }
    /// Puts the end that has no mark.
    void complete(Square square) { (start_ ? finish_ : start_) = Mark{square, {}, 0}; }

    /// The start and the finish, or none if the file marks neither.
    std::optional<std::pair<Square, Square>> ends() const {
        if (start_ && finish_) return std::pair{start_->square, finish_->square};
        if (start_) refuseAt(start_->line, start_->index, "a start with no finish, expected an 'F' too");
        if (finish_) refuseAt(finish_->line, finish_->index, "a finish with no start, expected an 'S' too");
        return std::nullopt;
    }

private:
    struct Mark {
        Square square;
        Line line;
        std::size_t index;
    };

    static void add(std::optional<Mark>& end, std::string_view name, const Mark& mark) {
        if (end)
            refuseAt(mark.line, mark.index,
                     fmt::format("a second {}, expected only the one on line {}", name, end->line.number));
        end = mark;
    }

    std::optional<Mark> start_;
    std::optional<Mark> finish_;
};

} // namespace clew
