#pragma once

#include "engine/maze/square.hpp"
#include "engine/text/names.hpp"

#include <array>
#include <map>
#include <optional>
#include <vector>

namespace clew {

/// What stands on a square. Its value is its mark in a level's file.
enum class Piece : char {
    none = '.',
    landmark = '*',
    minotaur = 'M',
    keyA = 'a',
    keyB = 'b',
    keyC = 'c',
    keyD = 'd',
    doorA = 'A',
    doorB = 'B',
    doorC = 'C',
    doorD = 'D',
    lever = '/',
    shutGate = '=',
    openGate = '-',
    ice = '~',
    arrowUp = '^',
    arrowRight = '>',
    arrowDown = 'v',
    arrowLeft = '<',
    portal1 = '1',
    portal2 = '2',
    portal3 = '3',
    portal4 = '4'
};

inline constexpr std::string_view pieceMarks = ".*MabcdABCD/=-~^>v<1234";
inline constexpr std::array keyPieces{Piece::keyA, Piece::keyB, Piece::keyC, Piece::keyD};
inline constexpr std::array doorPieces{Piece::doorA, Piece::doorB, Piece::doorC, Piece::doorD};
inline constexpr std::array portalPieces{Piece::portal1, Piece::portal2, Piece::portal3, Piece::portal4};

constexpr char markOf(Piece piece) {
    return static_cast<char>(piece);
}

/// Which of the four keys, doors or portals it is. None if it is not among them.
constexpr std::optional<std::size_t> numberAmong(const std::array<Piece, 4>& family, Piece piece) {
    for (std::size_t number = 0; number < family.size(); ++number) {
        if (family.at(number) == piece) return number;
    }
    return std::nullopt;
}

constexpr Piece arrowPointing(Direction direction) {
    switch (direction) {
    case Direction::up: return Piece::arrowUp;
    case Direction::right: return Piece::arrowRight;
    case Direction::down: return Piece::arrowDown;
    case Direction::left: return Piece::arrowLeft;
    }
    return Piece::none;
}

/// None for a piece that is no arrow.
constexpr std::optional<Direction> pointOf(Piece piece) {
    for (const Direction direction : directions) {
        if (piece == arrowPointing(direction)) return direction;
    }
    return std::nullopt;
}

enum class PieceKind : std::uint8_t { minotaur, keys, gates, ice, arrows, portals };

inline constexpr auto pieceKinds = std::to_array<Named<PieceKind>>({{"minotaur", PieceKind::minotaur},
                                                                    {"keys", PieceKind::keys},
                                                                    {"gates", PieceKind::gates},
                                                                    {"ice", PieceKind::ice},
                                                                    {"arrows", PieceKind::arrows},
                                                                    {"portals", PieceKind::portals}});

/// None for a landmark, which changes no move.
std::optional<PieceKind> kindOf(Piece piece);

/// No square holds Piece::none.
using Pieces = std::map<Square, Piece>;

Piece pieceAt(const Pieces& pieces, Square square);
std::vector<Square> squaresOf(const Pieces& pieces, Piece piece);
/// In the order of `pieceKinds`.
std::vector<PieceKind> kindsIn(const Pieces& pieces);
/// Whether there is anything but landmarks.
bool isPuzzle(const Pieces& pieces);
/// The first number that no portal has yet.
std::optional<Piece> unusedPortal(const Pieces& pieces);

/// Takes away a piece, and with a portal its twin.
void removePiece(Pieces& pieces, Square square);
void removeKind(Pieces& pieces, PieceKind kind);

} // namespace clew
