#pragma once

#include "engine/grading/verdict.hpp"
#include "engine/maze/maze.hpp"

namespace clew {

/// Marks pass if they join S to F through open sides, and each lies on some simple path from S to F within
/// the marks. So a path may touch itself, though a picture cannot show in which order it was walked.
/// The ends count as marked.
Verdict judgeMarks(const Maze& maze, Grid<Flag> marks);

/// The verdict on a path that leaves a square by a closed side.
Verdict pathThroughWall(Square square, Direction side);

} // namespace clew
