#include "game/model/editing/stroke.hpp"

#include "engine/level/transform.hpp"

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

using EditVisitor = std::function<void(const SquareEdit&)>;

/// A walk from one point of a lattice to the next. The points are the middles of squares, or the posts at
/// their top-left corners.
struct Walk {
    Square from;
    Route moves;
};

Direction headingOf(double across, double down) {
    if (std::abs(across) >= std::abs(down)) return across > 0 ? Direction::right : Direction::left;
    return down > 0 ? Direction::down : Direction::up;
}

/// Turns the pointer's path into a walk. The walk takes a step only when the pointer is well ahead of it, so
/// it skips no point however fast the pointer goes, and a shaky hand does not pull it sideways.
///
/// `inset` is where a point lies in its square. `lean` is the direction to assume before the walk has moved.
/// The walk takes one last step if the pointer ends at least `reach` ahead of it.
Walk follow(const std::vector<MazePoint>& path, double inset, std::optional<Direction> lean, double reach) {
    constexpr double lead = 0.75;
    constexpr double stride = 0.1;
    Walk walk{MazePoint{path.front().x + 0.5 - inset, path.front().y + 0.5 - inset}.square(), {}};
    Square at = walk.from;
    const auto pull = [&](MazePoint to, double slack, const auto& allowed) {
        const double across = to.x - inset - at.column;
        const double down = to.y - inset - at.row;
        if (std::max(std::abs(across), std::abs(down)) < slack || !allowed(headingOf(across, down)))
            return false;
        walk.moves.push_back(headingOf(across, down));
        at = next(at, walk.moves.back());
        return true;
    };

    for (std::size_t i = 1; i < path.size(); ++i) {
        const MazePoint from = path[i - 1];
        const MazePoint to = path[i];
        const int strides = 1 + static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) / stride);
        for (int taken = 1; taken <= strides; ++taken) {
            const double share = static_cast<double>(taken) / strides;
            const MazePoint between{std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
            while (pull(between, lead, [](Direction) { return true; })) {
            }
        }
    }
    pull(path.back(), reach, [&](Direction heading) {
        if (!walk.moves.empty()) return heading == walk.moves.back();
        return !lean || isHorizontal(heading) == isHorizontal(*lean);
    });
    return walk;
}

Walk throughSquares(const std::vector<MazePoint>& path) {
    return follow(path, 0.5, std::nullopt, 0.55);
}

SquareEdit nearestSide(MazePoint location, bool wall) {
    const MazePoint middle = MazePoint::middleOf(location.square());
    return {location.square(), headingOf(location.x - middle.x, location.y - middle.y), wall};
}

/// The wall that runs from a post.
SquareEdit wallFrom(Square post, Direction heading, bool wall) {
    return {std::min(post, next(post, heading)), isHorizontal(heading) ? Direction::up : Direction::left,
            wall};
}

void alongPosts(const std::vector<MazePoint>& path, bool wall, const EditVisitor& visit) {
    const MazePoint pressed = path.front();
    const SquareEdit clicked = nearestSide(pressed, wall);
    const Direction along = turnedRight(*clicked.side);
    const Walk walk = follow(path, 0, along, 0.35);

    // The wall under the press belongs to a drag only if the drag runs along it, from well between its posts.
    const double position = isHorizontal(along) ? pressed.x : pressed.y;
    const bool betweenPosts = std::abs(position - std::round(position)) > 0.3;
    if (walk.moves.empty() || (betweenPosts && isHorizontal(walk.moves.front()) == isHorizontal(along)))
        visit(clicked);

    Square post = walk.from;
    for (const Direction move : walk.moves) {
        visit(wallFrom(post, move, wall));
        post = next(post, move);
    }
}

void alongBlocks(const std::vector<MazePoint>& path, bool wall, const EditVisitor& visit) {
    const Walk walk = throughSquares(path);
    Square square = walk.from;
    visit({square, std::nullopt, wall});
    for (const Direction move : walk.moves) visit({square = next(square, move), std::nullopt, wall});
}

void carveWalls(const Stroke& stroke, const EditVisitor& visit) {
    if (stroke.erases) {
        alongBlocks(stroke.path, true, [&](const SquareEdit& block) {
            for (const Direction side : directions) visit({block.square, side, true});
        });
        return;
    }
    const Walk walk = throughSquares(stroke.path);
    if (walk.moves.empty()) visit(nearestSide(stroke.path.front(), false));
    Square square = walk.from;
    for (const Direction move : walk.moves) {
        visit({square, move, false});
        square = next(square, move);
    }
}

/// A line's two ends, moved onto the lattice. A click stays where it is, and is one wall.
std::vector<MazePoint> straightened(const std::vector<MazePoint>& path, Style style) {
    const auto snap = [&](MazePoint location) {
        return style == Style::blocks ? MazePoint::middleOf(location.square())
                                      : MazePoint{std::round(location.x), std::round(location.y)};
    };
    const MazePoint from = snap(path.front());
    const MazePoint to = snap(path.back());
    return from.square() == to.square() ? std::vector{path.front()} : std::vector{from, to};
}

void room(const Maze& maze, const Stroke& stroke, const EditVisitor& visit) {
    const Area area = Area::between(maze.size().clamp(stroke.path.front().square()),
                                    maze.size().clamp(stroke.path.back().square()));
    for (const Square square : area) {
        if (maze.style() == Style::blocks) {
            visit({square, std::nullopt, !stroke.erases && !area.grown(-1).contains(square)});
            continue;
        }
        for (const Direction side : directions) {
            const bool onEdge = !area.contains(next(square, side));
            if (onEdge || side == Direction::right || side == Direction::down)
                visit({square, side, onEdge && !stroke.erases});
        }
    }
}

/// There is one Minotaur, who goes where the stroke ends. Portals are left to the EditSession, which pairs
/// them.
void placePieces(const Maze& maze, const Stroke& stroke, const EditVisitor& visit) {
    if (stroke.placesPortals()) return;
    if (stroke.piece == Piece::minotaur && !stroke.erases) {
        forEachImage(maze, {stroke.path.back().square(), {}, true, stroke.piece}, Mirror::off, visit);
        return;
    }
    alongBlocks(stroke.path, !stroke.erases, [&](const SquareEdit& squareEdit) {
        forEachImage(maze, {squareEdit.square, {}, squareEdit.adds, stroke.piece}, stroke.mirror, visit);
    });
}

/// A stroke that begins on the line between two squares pins walls. Any other pins squares.
void pin(const Maze& maze, const Stroke& stroke, const EditVisitor& visit) {
    const MazePoint pressed = stroke.path.front();
    const MazePoint middle = MazePoint::middleOf(pressed.square());
    const bool onLine = std::max(std::abs(pressed.x - middle.x), std::abs(pressed.y - middle.y)) > 0.3;
    (maze.style() == Style::walls && onLine ? alongPosts : alongBlocks)(stroke.path, !stroke.erases, visit);
}

} // namespace

bool hasRoomFor(const Maze& maze, Square square, Piece piece) {
    return maze.isPath(square) && (piece == Piece::landmark || !maze.isEnd(square));
}

void forEachEdit(const Maze& maze, const Stroke& stroke, const EditVisitor& visit) {
    const EditVisitor mirrored = [&](const SquareEdit& squareEdit) {
        forEachImage(maze, squareEdit, stroke.mirror, visit);
    };
    const bool inBlocks = maze.style() == Style::blocks;
    const auto drawAlong = inBlocks ? alongBlocks : alongPosts;
    switch (stroke.tool) {
    case Tool::wall: drawAlong(stroke.path, !stroke.erases, mirrored); break;
    case Tool::line: drawAlong(straightened(stroke.path, maze.style()), !stroke.erases, mirrored); break;
    case Tool::room: room(maze, stroke, mirrored); break;
    case Tool::carve:
        if (inBlocks) {
            alongBlocks(stroke.path, stroke.erases, mirrored);
        } else {
            carveWalls(stroke, mirrored);
        }
        break;
    case Tool::piece: placePieces(maze, stroke, visit); break;
    case Tool::pin: pin(maze, stroke, mirrored); break;
    case Tool::select:
    case Tool::start:
    case Tool::finish: break;
    }
}

void forEachImage(const Maze& maze, const SquareEdit& squareEdit, Mirror mirror, const EditVisitor& visit) {
    if (!maze.contains(squareEdit.square) ||
        (squareEdit.side && !maze.contains(next(squareEdit.square, *squareEdit.side))))
        return;
    const auto image = [&](bool across, bool down) {
        SquareEdit copy = squareEdit;
        for (const auto& [flips, reorientation] :
             {std::pair{across, Reorientation::flipAcross}, std::pair{down, Reorientation::flipDown}}) {
            if (!flips) continue;
            const Transform flip{.reorientation = reorientation, .frame = maze.size()};
            copy.square = flip(copy.square);
            if (copy.side) copy.side = flip(*copy.side);
            if (copy.piece) copy.piece = flip(*copy.piece);
        }
        const bool fits =
            copy.piece ? hasRoomFor(maze, copy.square, *copy.piece) : copy.side || !maze.isEnd(copy.square);
        if (fits || !copy.adds) visit(copy);
    };
    image(false, false);
    if (mirror == Mirror::leftRight || mirror == Mirror::both) image(true, false);
    if (mirror == Mirror::topBottom || mirror == Mirror::both) image(false, true);
    if (mirror == Mirror::both) image(true, true);
}

void applyEdit(Level& level, const SquareEdit& squareEdit) {
    if (squareEdit.side) {
        level.maze.setOpen(squareEdit.square, *squareEdit.side, !squareEdit.adds);
    } else if (!squareEdit.piece) {
        level.maze.setSolid(squareEdit.square, squareEdit.adds);
    } else {
        Pieces& pieces = level.details.pieces;
        removePiece(pieces, squareEdit.square);
        if (squareEdit.adds && squareEdit.piece == Piece::minotaur) removeKind(pieces, PieceKind::minotaur);
        if (squareEdit.adds) pieces[squareEdit.square] = *squareEdit.piece;
    }
}

} // namespace clew
