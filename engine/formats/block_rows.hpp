#pragma once

#include "engine/formats/lines.hpp"
#include "engine/formats/reading.hpp"

namespace clew {

inline constexpr std::string_view blocksLetters = "Xx#@%.-O*SAFEGB";

/// Cuts a block file into rows. That takes care: a space may be a path square, indentation or nothing at
/// all, and only the whole file tells which. Everything here throws FormatError.
class BlockRows {
public:
    static bool beginsWithHeader(std::string_view text);

    /// Reads the header, if there is one, and measures the rest.
    BlockRows(std::string_view text, std::int64_t squareLimit);

    Size size() const { return size_; }
    bool hasHeader() const { return header_ != Header::none; }
    bool isMovingAi() const { return header_ == Header::movingAi; }

    /// The next row. Its length is not checked yet, since a stray character is the better thing to report.
    Line next();
    void requireLength(const Line& row) const;
    void requireEnd();

private:
    enum class Header : std::uint8_t { none, size, movingAi };

    /// Moves to the first row, and returns the stated size.
    NumberPair readHeader();

    Lines lines_;
    Header header_ = Header::none;
    Size size_;
    bool spaceIsPath_ = false;
    std::size_t margin_ = 0; ///< The indentation of every row, where space is path.
    int rowsRead_ = 0;
};

} // namespace clew
