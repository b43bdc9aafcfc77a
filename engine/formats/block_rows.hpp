#pragma once

#include "engine/formats/lines.hpp"
#include "engine/formats/reading.hpp"

#include <functional>

namespace clew {

inline constexpr std::string_view blocksLetters = "Xx#@%.-O*SAFEGB";

/// Two numbers, or one for a square maze.
std::optional<NumberPair> blockSizeIn(const Line& line);

/// Whether a line that could be a size is as wide as the row below it, and made of the grid's marks.
bool isRowOfDigits(const Line& line, Lines below);

/// For error messages: finds the square at `index` of a row in the original file, since the row
/// may have been rewritten.
using FindInFile = std::function<Line(const Line& row, std::size_t index)>;

/// Cuts a block file into rows. That takes care: a space may be a path square, indentation or nothing at
/// all, and only the whole file tells which. Everything here throws FormatError.
class BlockRows {
public:
    static bool beginsWithHeader(std::string_view text);

    /// Reads the header, if there is one, and measures the rest.
    BlockRows(std::string_view text, std::int64_t squareLimit, FindInFile inFile);

    Size size() const { return size_; }
    bool hasHeader() const { return header_ != Header::none; }
    bool hasInnerSpace() const { return hasInnerSpace_; }
    bool isMovingAi() const { return header_ == Header::movingAi; }

    Line inFile(const Line& row, std::size_t index) const { return inFile_(row, index); }

    /// The next row. Its length is not checked yet, since a stray character is the better thing to report.
    Line next();
    void requireLength(const Line& row) const;
    void requireEnd();

private:
    enum class Header : std::uint8_t { none, size, movingAi };

    /// Moves to the first row, and returns the stated size.
    NumberPair readHeader();

    Lines lines_;
    FindInFile inFile_;
    Header header_ = Header::none;
    Size size_;
    bool spaceIsPath_ = false;
    bool hasInnerSpace_ = false;
    std::size_t margin_ = 0; ///< The indentation of every row, where space is path.
    int rowsRead_ = 0;
};

} // namespace clew
