#include "game/view/painters/thread_painter.hpp"

#include "game/view/painters/markers.hpp"

namespace clew {
namespace {

// In squares.
constexpr double ropeHeight = 0.11;
constexpr double linkBreadth = 0.76; // of its picture, which has room for the glow and for a bow
constexpr double bowStep = 0.035;    // each bow is a picture of its own

constexpr int widestBow = 3;

/// The thread from the middle of a square towards that of the next.
struct ThreadLink {
    Square from;
    Direction side;
    double share = 1;
};

/// The last one is cut short where the ball is.
std::vector<ThreadLink> linksOf(const FloorPlan& plan) {
    std::vector<ThreadLink> links;
    for (std::size_t i = 1; i < plan.thread.size(); ++i)
        links.push_back({plan.thread[i - 1], towards(plan.thread[i - 1], plan.thread[i])});
    if (plan.thread.empty() || !plan.threadPose.end) return links;

    const MazePoint last = MazePoint::middleOf(plan.thread.back());
    const Point beyond{plan.threadPose.end->x - last.x, plan.threadPose.end->y - last.y};
    const double length = beyond.length();
    for (const Direction side : directions) {
        if (length < 0.01 || length > 1.01 || (unitTowards(side) * length - beyond).length() > 0.2 * length)
            continue;
        if (!links.empty() && links.back().side == opposite(side)) {
            links.back().share = 1 - length;
        } else {
            links.push_back({plan.thread.back(), side, length});
        }
    }
    return links;
}

/// From 0 to 1 along the link, and `offset` to one side of it.
std::vector<Point> bowedPath(bool across, int bow, double offset) {
    const int pieces = bow == 0 ? 1 : 6;
    std::vector<Point> path;
    for (int i = 0; i <= pieces; ++i) {
        const double along = static_cast<double>(i) / pieces;
        const double aside = offset + bow * bowStep * 4 * along * (1 - along);
        path.push_back(across ? Point{along, aside} : Point{aside, along});
    }
    return path;
}

Image paintLink(int width, int height, const Theme& theme, bool across, int bow) {
    Rasterizer rasterizer(width, height,
                          across ? Rect{0, -linkBreadth / 2, 1, linkBreadth}
                                 : Rect{-linkBreadth / 2, 0, linkBreadth, 1});
    const Color color = threadColorOf(theme);
    const double thickness = std::max(0.09, 2.4 * rasterizer.pixel());
    if (theme.flat) {
        rasterizer.stroke(bowedPath(across, bow, 0), 0.3, color.faded(0.22));
        rasterizer.stroke(bowedPath(across, bow, 0), thickness + 0.04, theme.floor);
        rasterizer.stroke(bowedPath(across, bow, 0), thickness, color);
        return rasterizer.take();
    }
    rasterizer.stroke(bowedPath(across, 0, 0), 0.44, rgb(0xffc45a).faded(0.6), 0.3);
    rasterizer.stroke(bowedPath(across, bow, across ? 0.17 : 0.12), 0.07, black.faded(0.3), 0.07);
    const auto paintRope = [&](double offset, double ropeWidth) {
        const std::array paths{bowedPath(across, bow, offset)};
        paintYarn(rasterizer, {color, ropeWidth, true}, paths, 9);
        rasterizer.stroke(paths.front(), ropeWidth * 0.32, rgb(0xfff6d0), ropeWidth * 0.3);
    };
    // From the side, a lower rail shows too.
    if (across && width >= 28) paintRope(0.05, thickness * 0.62);
    paintRope(across ? -ropeHeight : 0, thickness);
    return rasterizer.take();
}

/// A pluck dies away along the thread, and a tug shakes all of it.
int bowOf(const ThreadLink& link, const ThreadPose& pose) {
    double strength = 0.6;
    if (pose.plucked) {
        const int distance = std::min(gridDistance(link.from, *pose.plucked),
                                      gridDistance(next(link.from, link.side), *pose.plucked));
        strength = 1.0 / (1 + distance);
    }
    return static_cast<int>(std::lround(std::clamp(pose.swing, -1.0, 1.0) * strength * widestBow));
}

void drawLink(Canvas& canvas, const Projection& view, const ThreadLink& link, int bow) {
    const Theme& theme = canvas.theme();
    const bool across = isHorizontal(link.side);
    const Point from =
        view.middleOf(link.from) - Point{0, across || theme.flat ? 0 : ropeHeight * view.squareSize};
    const auto boxOf = [&](double share, double breadth) {
        const double length = share * view.squareSize;
        return Rect::around(from + unitTowards(link.side) * (length / 2), across ? length : breadth,
                            across ? breadth : length);
    };
    if (view.squareSize < 8) {
        canvas.fill(boxOf(link.share, canvas.snapped(2)), threadColorOf(theme));
        return;
    }
    const double breadth = linkBreadth * view.squareSize;
    const Canvas::Clip laid(canvas, boxOf(link.share, breadth + 2));
    const std::uint64_t look = std::uint64_t{threadColorOf(theme).packed()} << 8U |
                               static_cast<unsigned>(bow + widestBow) << 1U | (across ? 1U : 0U);
    canvas.picture({look, "link"}, boxOf(1, breadth),
                   [&](int width, int height) { return paintLink(width, height, theme, across, bow); });
}

void drawFencePost(Canvas& canvas, const Projection& view, const FloorPlan& plan, Square square) {
    const Theme& theme = canvas.theme();
    const Point centre = view.middleOf(square);
    const double size = view.squareSize;
    const Piece piece = plan.pieceOn(square);
    if (piece == Piece::bridge) return;
    if (piece == Piece::peg) {
        canvas.sprite("peg-lit", centre, size * infoOf(piece).art.size);
    } else if (theme.flat) {
        canvas.rounded(Rect::around(centre, 0.3 * size), 0.06 * size, theme.floor);
        canvas.rounded(Rect::around(centre, 0.24 * size), 0.04 * size, threadColorOf(theme));
    } else {
        // A smaller one leaves a lever or an arrow to be seen.
        const bool isBare = piece == Piece::none || piece == Piece::ice || piece == Piece::minotaur;
        canvas.sprite("thread-post", centre - Point{0, isBare ? 0 : 0.04 * size},
                      isBare ? size : 0.62 * size);
    }
}

/// Wider than S, which is drawn over it.
void drawCoil(Canvas& canvas, const Projection& view, Square anchor) {
    const Point centre = view.middleOf(anchor);
    if (canvas.theme().flat) {
        canvas.ring(centre, markerSize(view, 0.9), markerSize(view, 0.06), threadColorOf(canvas.theme()));
    } else {
        canvas.sprite("thread-coil", centre, markerSize(view, view.squareSize < 30 ? 1.35 : 1));
    }
}

} // namespace

Color washOfReach(const Theme& theme, const FloorPlan& plan, Square square) {
    if (plan.inReach == nullptr) return {};
    const bool isWithin = plan.inReach->contains(square);
    // A floor that is nearly white cannot be lit, so the other squares are shaded.
    if (!theme.flat) return isWithin ? white.faded(0.22) : rgb(0x2c2250).faded(0.36);
    if (theme.floor.green > 128) return isWithin ? Color{} : theme.wall.faded(0.2);
    return isWithin ? theme.wall.faded(0.22) : theme.floor.faded(0.55); // which dims ice
}

void drawThread(Canvas& canvas, const Projection& view, const FloorPlan& plan) {
    if (plan.thread.empty()) return;
    drawCoil(canvas, view, plan.thread.front());
    const std::vector<ThreadLink> links = linksOf(plan);
    for (const ThreadLink& link : links) drawLink(canvas, view, link, bowOf(link, plan.threadPose));
    if (view.squareSize < 8) return;
    for (const ThreadLink& link : links) {
        if (link.share > 0.2) drawFencePost(canvas, view, plan, link.from);
    }
    // The ball stands in for the last post.
    if (!plan.threadPose.end || plan.pieceOn(plan.thread.back()) == Piece::peg)
        drawFencePost(canvas, view, plan, plan.thread.back());
}

void drawThreadAcross(Canvas& canvas, const Projection& view, const FloorPlan& plan) {
    for (const ThreadLink& link : linksOf(plan)) {
        if (isHorizontal(link.side)) drawLink(canvas, view, link, bowOf(link, plan.threadPose));
    }
}

} // namespace clew
