#pragma once

#include "engine/level/pieces.hpp"

#include <algorithm>

namespace clew {

struct PieceRule {
    PieceKind kind;
    std::string_view title;
    std::array<Piece, 2> pictures;
    std::string_view inALine;
    std::string_view whole;
    /// Where `inALine` will not do: on paper a key is known by its letter, and the reader must move the
    /// Minotaur.
    std::array<std::string_view, 2> onPaper = {};
};

inline constexpr auto pieceRules = std::to_array<PieceRule>({
    {PieceKind::minotaur,
     "The Minotaur",
     {Piece::minotaur, Piece::none},
     "He takes two steps to your one: sideways first, and never away from you",
     "After each of your moves he takes two steps: sideways if that brings him nearer and is open, else up "
     "or down if that does and is. "
     "Otherwise he stays. Only walls, shut doors and shut gates stop him. You may wait. Reaching F wins "
     "before he moves.",
     {"After each move or wait of yours he takes two steps, each sideways if that is open",
      "and brings him nearer, else up or down if that does. Reach F before he catches you."}},
    {PieceKind::keys,
     "Keys and doors",
     {Piece::keyA, Piece::doorA},
     "A key opens every door of its shape, for good",
     "Stopping on a key opens every door of its shape and colour, for good. A shut door cannot be entered.",
     {"Stopping on a key opens every door of its letter, for good."}},
    {PieceKind::gates,
     "Levers and gates",
     {Piece::lever, Piece::shutGate},
     "Each step onto a lever opens the shut gates and shuts the open ones",
     "Each arrival on a lever opens every shut gate and shuts every open one. A shut gate cannot be entered, "
     "but can be left."},
    {PieceKind::ice,
     "Ice",
     {Piece::ice, Piece::none},
     "On ice you keep going until something stops you",
     "You keep going the same way until you are off the ice or cannot go on. A whole slide is one move."},
    {PieceKind::arrows,
     "Arrows",
     {Piece::arrowRight, Piece::none},
     "You never move against an arrow, but you may cross it sideways",
     "You never move against an arrow, onto it or off it. Sideways is allowed."},
    {PieceKind::portals,
     "Portals",
     {Piece::portal1, Piece::none},
     "A portal puts you on its twin",
     "Arriving on one puts you on its twin, where the move ends. Step off and on again to go back."},
});

inline constexpr std::string_view minotaurAmongPieces =
    "Only walls, shut doors and shut gates stop him. Other pieces are floor to him.";

inline const PieceRule& ruleOf(PieceKind kind) {
    return *std::ranges::find(pieceRules, kind, &PieceRule::kind);
}

} // namespace clew
