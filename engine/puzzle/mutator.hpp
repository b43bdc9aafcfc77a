#pragma once

#include "engine/generators/random.hpp"
#include "engine/level/level.hpp"

#include <vector>

namespace clew {

/// Makes small random changes to a level, for a search that keeps the good ones. A lawful level stays lawful,
/// each door keeps a key, and each gate a lever.
class Mutator {
public:
    /// It touches only `squares`, which must not be empty, and the walls between them. It adds only pieces of
    /// `kinds`.
    Mutator(std::vector<Square> squares, std::vector<PieceKind> kinds, Random& random)
        : squares_(std::move(squares)), kinds_(std::move(kinds)), random_(random) {
        std::ranges::sort(squares_);
    }

    /// One change to a wall or a piece. Now and then it finds none to make.
    void change(Level& level);
    void moveEnd(Level& level);
    /// The piece goes on `wanted` if that is free. A key, a lever or a twin that it needs goes anywhere.
    void addPiece(Level& level, PieceKind kind, std::optional<Square> wanted = {});
    void changeThread(Level& level);
    // These two need at least one kind.
    void movePiece(Level& level);
    void takePiece(Level& level);

private:
    bool mayTouch(Square square) const { return std::ranges::binary_search(squares_, square); }
    Square anySquare() { return squares_[random_.below(squares_.size())]; }
    bool isFree(const Level& level, Square square) const;
    std::optional<Square> freeSquare(const Level& level);
    /// False if there was no room.
    bool put(Level& level, Piece piece, std::optional<Square> wanted = {});
    std::optional<Square> anyPiece(const Level& level);

    void toggleWall(Level& level);

    std::vector<Square> squares_;
    std::vector<PieceKind> kinds_;
    Random& random_;
};

/// Whether taking this piece away would leave a door with no key, or a gate with no lever.
bool isNeededByOthers(const Pieces& pieces, Square square);

} // namespace clew
