#pragma once

#include "engine/formats/lines.hpp"

#include <functional>
#include <string>
#include <vector>

namespace clew {

/// Cuts a grid into cells, whether they are packed, separated, spaced or in a list, and knows where in the
/// file each one stands. It leaves out a size above the rows, and an index round them.
class CellRows {
public:
    struct Row {
        std::string_view source;
        std::string marks;       ///< A character for each cell.
        std::size_t skipped = 0; ///< Cells of the source that come before the marks.
    };
    /// Gives the cells of a row's source, as views into it.
    using Cutter = std::function<std::vector<std::string_view>(std::string_view)>;

    /// Whether a file that begins with this line is a list, after an optional "name ="
    /// or a whole declaration.
    static bool beginsList(std::string_view line);

    /// The text must outlive it. Throws FormatError.
    explicit CellRows(std::string_view text);

    std::vector<Row>& rows() { return rows_; }
    /// The line that states the size, or nothing.
    std::string_view size() const { return size_; }
    /// Whether anything stood between the cells, and whether that was only spaces.
    bool isSeparated() const { return separation_ != Separation::none; }
    bool isSpaced() const { return separation_ == Separation::spaces; }

    /// The file's line, from the mark at that index of the row, or from the row's end.
    Line find(const Row& row, std::size_t index) const;
    /// The file's line, from the beginning of this part of the text.
    Line find(std::string_view part) const;

private:
    enum class Separation : std::uint8_t { none, spaces, punctuation };

    void takeLines();
    void takeList();
    void separate();
    void separateAtSpaces();
    /// Takes these rows, cut that way, unless a cell has more than one character.
    bool tryCutting(std::vector<Row> rows, const Cutter& cut, Separation separation);
    void refuseOddRow(const std::vector<Row>& rows, const Cutter& cut) const;
    [[noreturn]] void refuseCell(std::string_view cell) const;

    std::string_view text_;
    std::string_view size_;
    std::vector<Row> rows_;
    Cutter cut_; ///< Empty where every character is a cell.
    Separation separation_ = Separation::none;
};

} // namespace clew
