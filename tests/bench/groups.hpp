#pragma once

// Each prints a table of its measurements, with every target shown as met or missed.

namespace clew::bench {

/// The largest maze, loaded and solved under a cap on memory.
void measureMemory();

/// The search of positions, beside the textbook's and at its limit.
void measurePuzzles();

/// Making a plain maze of a difficulty, and making each level of the campaign harder.
void measureRatings();

/// Making puzzles, with and without a difficulty.
void measureMaker();

/// Making and drawing a book.
void measureBook();

/// Our code beside Boost.Graph and the textbook.
void measurePeers();

/// What ten times the squares costs each solver, generator and reader.
void measureScaling();
void measurePictures();

} // namespace clew::bench
