#pragma once

#include "engine/level/kinds.hpp"
#include "engine/level/level.hpp"
#include "engine/maze/square.hpp"
#include "engine/puzzle/move.hpp"

#include <span>
#include <string>
#include <vector>

// The words for places, moves and pieces that all spoken sentences share.

namespace clew {

/// "row 1, column 4". Both count from 1, as people do.
std::string spokenSquare(Square square);
/// The same in any maze: in a round one, "ring 3, cell 7" or "the chamber".
std::string spokenPlace(const Level& level, Square square);
/// "up", or "wait".
std::string_view spokenMove(Move move);
/// "right 2, down, wait".
std::string spokenMoves(std::span<const Move> moves);
/// The same of any words.
std::string spokenRuns(std::span<const std::string_view> words);
/// As it now stands, and with no article: "round key", "shut gate", "portal 2".
std::string spokenPiece(Piece piece, Switches on);
/// "up, left and down".
std::string spokenList(const std::vector<std::string>& items);
/// Gives each a capital and a full stop, and leaves out those that are empty.
std::string asSentences(const std::vector<std::string>& parts);

} // namespace clew
