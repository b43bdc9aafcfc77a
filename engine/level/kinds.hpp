#pragma once

#include "engine/level/switches.hpp"
#include "engine/maze/direction.hpp"
#include "engine/sound.hpp"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The table of the kinds of piece. docs/adding-a-kind.md tells how to add one.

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
    portal4 = '4',
    peg = 'o',
    bridge = '+'
};

enum class PieceKind : std::uint8_t { minotaur, keys, gates, ice, arrows, portals, thread, pegs, bridges };

/// Which of the rules in engine/puzzle/ a piece follows.
enum class Behaviour : std::uint8_t {
    floor,
    chases,
    turnsOn,     ///< Stopping on it turns its switch on, and it is gone.
    toggles,     ///< Each arrival turns its switch on or off.
    shutUntilOn, ///< Nobody can enter it while its switch is off.
    shutWhileOn,
    slippery,
    oneWay,
    teleports,
    needsThread, ///< F is shut until the thread lies on it.
    carriesOver  ///< The ball passes straight across, and the Minotaur cannot enter.
};

struct PieceArt {
    std::string_view sprite;            ///< A file in assets/art.
    std::string_view spriteWhenOn = {}; ///< While its switch is on. A door has none, and fades.
    double size = 0.9;                  ///< As a share of its square.
    bool showsMark = false;
};

/// One mark of a level's file.
struct PieceInfo {
    Piece piece;
    std::string_view name;
    Behaviour behaviour;
    PieceArt art;
    Sound sound;                    ///< When the ball meets it.
    std::optional<int> paletteSlot; ///< In the editor, which has four to a row.
    Switch whichSwitch = {};        ///< For a behaviour that has one.

    bool setsSwitch() const { return behaviour == Behaviour::turnsOn || behaviour == Behaviour::toggles; }
    bool isLock() const { return behaviour == Behaviour::shutUntilOn || behaviour == Behaviour::shutWhileOn; }
    bool isShut(Switches on) const {
        return isLock() && on.has(whichSwitch) == (behaviour == Behaviour::shutWhileOn);
    }
};

struct RuleInWords {
    std::string_view inALine;
    std::string_view whole;
    std::array<Piece, 2> pictures;
    /// Where `inALine` will not do: on paper a key is known by its letter, and the reader must move the
    /// Minotaur.
    std::array<std::string_view, 2> onPaper = {};
};

/// What the puzzle maker may do with a kind.
struct MakerUse {
    struct Addition {
        Piece needs = Piece::none;  ///< It is put down first, if the level has none.
        std::vector<Piece> oneOf{}; ///< An arrow stands for all four, and a portal for a new pair.
    };

    std::vector<Addition> additions; ///< It picks one at random.
    int movesForEach =
        0; ///< It aims for a piece to so many moves of par. With 0, their number earns nothing.
    std::optional<PieceKind> brings = {}; ///< A kind that it cannot do without.
};

struct KindInfo {
    PieceKind value;
    std::string_view name; ///< As `--pieces` takes it.
    std::string_view title;
    std::vector<PieceInfo> pieces; ///< The thread has none: it is a line of the level.
    RuleInWords rule;
    MakerUse maker;
};

/// In the order of PieceKind. Made puzzles depend on that order, so a new kind goes last.
std::span<const KindInfo> pieceKinds();
const KindInfo& infoOf(PieceKind kind);
/// Also of a landmark, and of Piece::none, which are plain floor.
const PieceInfo& infoOf(Piece piece);
/// None for a landmark, which changes no move.
std::optional<PieceKind> kindOf(Piece piece);

/// The pieces that the editor offers, in the order of their slots.
std::span<const Piece> palette();
/// Every character that a grid of pieces may have.
std::string_view pieceMarks();
/// The same for a message: ". * M a-d" and so on.
std::string pieceMarksInWords();

inline constexpr std::string_view minotaurAmongPieces =
    "Walls, shut doors, shut gates, thread and bridges stop him. He ignores the other pieces.";

inline constexpr std::array portalPieces{Piece::portal1, Piece::portal2, Piece::portal3, Piece::portal4};

constexpr char markOf(Piece piece) {
    return static_cast<char>(piece);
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

} // namespace clew
