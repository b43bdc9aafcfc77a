#pragma once

#include "game/model/editing/inspector.hpp"

namespace clew {

// The analysis in words, for both of the editor's layouts.

struct Figure {
    std::string_view label;
    std::string value;
};

struct Report {
    bool isSolvable = false;
    std::vector<Figure> figures;     ///< Par is the first.
    std::vector<Figure> rating = {}; ///< The difficulty is the last.
    double difficulty = 0;           ///< 0 if it is not rated.
};

/// None until there are findings.
std::optional<Report> reportOf(const Inspector& inspector);
/// "Solvable", or why not, or that it is not known yet.
std::string verdictOf(const Inspector& inspector);
/// The analysis has been slow enough for that to be offered.
bool mayStopChecking(const Inspector& inspector);
/// Of the button that counts a puzzle's positions.
const char* countingLabel(const Inspector& inspector);

/// "Shortest that wins: 6", or why that is not known.
std::string wordsOnShortestThread(const Inspector& inspector);
/// What the green squares mean. Empty if there are none.
std::string wordsOnReach(const Inspector& inspector);

/// The level is a puzzle with a known win. All that follow need one.
bool hasWinToPlay(const Inspector& inspector);
std::string wordsOnIdleParts(const Inspector& inspector);
std::string wordsOnBypasses(const Inspector& inspector, const Pieces& pieces);
/// "Move 3 of 24"
std::string wordsOnMove(const SolutionPlayer& player);
/// "Stage 1 of 2: …"
std::string wordsOnStage(const SolutionPlayer& player);

} // namespace clew
