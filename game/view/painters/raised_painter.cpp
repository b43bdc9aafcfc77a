#include "game/view/painters/raised_painter.hpp"

#include "game/view/painters/piece_painter.hpp"
#include "game/view/scenery/light.hpp"
#include "game/view/scenery/wall_tiles.hpp"
#include "game/view/scenery/yarn.hpp"

namespace clew {
namespace {

/// What a square is drawn as.
enum class Ground : std::uint8_t { backdrop, floor, block, unknown };

/// The ground of the squares in view, worked out once for all the layers.
class Terrain {
public:
    Terrain(const FloorPlan& plan, Area area) : area_(area), grounds_(area.size) {
        for (const Square square : area) grounds_[square - area.first] = groundOf(plan, square);
    }

    Ground operator[](Square square) const {
        return area_.contains(square) ? grounds_[square - area_.first] : Ground::backdrop;
    }

    Quarters round(Square post, Ground ground) const {
        const auto bitOf = [&](Square offset, Direction quarter) {
            return (*this)[post + offset] == ground ? 1U << indexOf(quarter) : 0U;
        };
        return Quarters(bitOf({0, -1}, Direction::up) | bitOf({0, 0}, Direction::right) |
                        bitOf({-1, 0}, Direction::down) | bitOf({-1, -1}, Direction::left));
    }

private:
    static Ground groundOf(const FloorPlan& plan, Square square) {
        if (!plan.isSeen(square)) return Ground::unknown;
        if (!plan.isRock(square)) return Ground::floor;
        if (!plan.maze.isSolid(square)) return Ground::backdrop;
        // Only the blocks that face a path are walls. In the dark, that would tell of paths not yet seen.
        for (const Square near : Area::between(square, square).grown(1)) {
            if (plan.sight != nullptr || plan.maze.isPath(near)) return Ground::block;
        }
        return Ground::backdrop;
    }

    Area area_;
    Grid<Ground> grounds_;
};

void drawShores(Canvas& canvas, const Projection& view, const Scene& scene, const Terrain& terrain) {
    for (const Square post : view.postsIn(canvas.clip())) {
        const Quarters land(~terrain.round(post, Ground::backdrop).bits());
        if (land.empty() || land == Sides::all()) continue;
        canvas.picture({indexOf(scene) << 4U | land.bits(), "shore"}, view.rectRound(post),
                       [&](int size, int) { return paintBoardEdge(size, scene, land); });
    }
}

/// The same for every maze of one size, so that its outline gives nothing away.
void drawUnlitBoard(Canvas& canvas, const Projection& view, const Scene& scene) {
    const Rect board = view.whole().inset(-0.27 * view.squareSize);
    canvas.rounded(board.moved({0, 0.12 * view.squareSize}), 0.17 * view.squareSize,
                   mix(scene.side, darknessOf(scene), 0.3));
    canvas.rounded(board, 0.17 * view.squareSize, darknessOf(scene));
}

/// A darker top and left edge, so that squares can be counted however alike the two tiles are.
Image withJoints(Image tile) {
    const int size = tile.width;
    if (size < 16) return tile;
    Rasterizer rasterizer(std::move(tile), {0, 0, 1, 1});
    const double width = std::max(1.0, std::round(size / 64.0)) / size;
    rasterizer.paint([&](Point point) { return std::min(point.x, point.y) - width; },
                     rgb(0x2a1c20).faded(0.17));
    return rasterizer.take();
}

void drawTiles(Canvas& canvas, const Projection& view, const FloorPlan& plan, const Terrain& terrain) {
    const Scene& scene = *plan.scene;
    const std::array tiles{plan.dimmed(scene.floor), plan.dimmed(scene.secondFloor)};
    for (const Square square : view.squaresIn(canvas.clip())) {
        const Rect box = view.rectOf(square);
        const Color tile = tiles.at(static_cast<std::size_t>((square.column + square.row) % 2));
        if (terrain[square] == Ground::unknown) {
            // Plain floor, whatever is there, and only in the quarters that the darkness will cover.
            for (const Square corner : everySquare({2, 2})) {
                const Square post = square + corner;
                const Quarters unlit(terrain.round(post, Ground::unknown).bits() |
                                     terrain.round(post, Ground::backdrop).bits());
                if (unlit != Sides::all()) canvas.fill(view.rectRound(post).within(box), tile);
            }
            continue;
        }
        const Color tint = plan.tint ? plan.tint(square) : Color{};
        if (terrain[square] == Ground::backdrop) {
            canvas.fill(box, tint);
            continue;
        }
        // A picture even where it is of one colour: SDL's software renderer copies one several times as fast
        // as it fills a small rectangle.
        const Color color = washed(tile, tint);
        const int variety =
            view.squareSize < 40 ? 0 : 1 + static_cast<int>(4 * hashNoise(square.column, square.row));
        canvas.picture(
            {std::uint64_t{color.packed()} << 8U | indexOf(scene) << 3U | static_cast<unsigned>(variety),
             "tile"},
            box, [&](int size, int) { return withJoints(paintTile(size, scene, color, variety)); });
    }
}

void drawGrid(Canvas& canvas, const Projection& view, const Scene& scene) {
    // Between the backdrop and the floor in lightness, so that it shows on both.
    const Color color = mix(scene.near, scene.floor, 0.55).faded(0.55);
    const Area posts = view.postsIn(canvas.clip());
    const Rect whole = view.whole();
    for (int column = posts.first.column; column <= posts.last().column; ++column)
        canvas.fill({whole.x + column * view.squareSize, whole.y, canvas.snapped(1), whole.height}, color);
    for (int row = posts.first.row; row <= posts.last().row; ++row)
        canvas.fill({whole.x, whole.y + row * view.squareSize, whole.width, canvas.snapped(1)}, color);
}

Sides wallsAt(const FloorPlan& plan, const Terrain& terrain, Square post) {
    const auto shows = [&](Square square, Direction side) {
        return (terrain[square] == Ground::floor || terrain[next(square, side)] == Ground::floor) &&
               !plan.maze.isOpen(square, side);
    };
    Sides walls;
    if (shows(next(post, Direction::up), Direction::left)) walls = walls.with(Direction::up);
    if (shows(post, Direction::up)) walls = walls.with(Direction::right);
    if (shows(post, Direction::left)) walls = walls.with(Direction::down);
    if (shows(next(post, Direction::left), Direction::up)) walls = walls.with(Direction::left);
    return walls;
}

void drawPosts(Canvas& canvas, const Projection& view, const FloorPlan& plan, const Terrain& terrain) {
    const Scene& scene = *plan.scene;
    const int varieties = scene.wallDecoration == Scene::WallDecoration::leaves ? 3 : 1;
    for (const Square at : view.postsIn(canvas.clip())) {
        Post post = plan.maze.style() == Style::walls ? Post{wallsAt(plan, terrain, at), {}}
                                                      : Post{{}, terrain.round(at, Ground::block)};
        if (post.walls.empty() && post.blocks.empty()) continue;
        post.variety = static_cast<int>(hashNoise(at.column, at.row) * varieties);
        canvas.picture(
            {indexOf(scene) << 12U | static_cast<unsigned>(post.variety) << 8U | post.blocks.bits() << 4U |
                 post.walls.bits(),
             "post"},
            view.rectRound(at), [&](int size, int) { return paintPost(size, scene, post); },
            plan.wallOpacity);
    }
}

} // namespace

void drawRaised(Canvas& canvas, const Projection& view, const FloorPlan& plan) {
    const Area area = view.squaresIn(canvas.clip().inset(-2 * view.squareSize));
    if (area.empty()) return;
    const Terrain terrain(plan, area);
    if (plan.sight != nullptr) {
        drawUnlitBoard(canvas, view, *plan.scene);
    } else {
        drawShores(canvas, view, *plan.scene, terrain);
    }
    drawTiles(canvas, view, plan, terrain);
    drawPieces(canvas, view, plan, PieceLayer::floor);
    if (plan.showsGrid) drawGrid(canvas, view, *plan.scene);
    for (const DrawnTrail& drawn : plan.trails) {
        for (const Square square : area) {
            if (const Sides sides = drawn.sides(square); !sides.empty())
                drawYarn(canvas, view.rectOf(square), {drawn.color, drawn.width, drawn.glows}, sides);
        }
    }
    drawPosts(canvas, view, plan, terrain);
    if (plan.sight != nullptr) drawDarkness(canvas, view, plan);
    drawPieces(canvas, view, plan, PieceLayer::standing);
}

} // namespace clew
