#include "game/view/play_view.hpp"

#include "game/view/markers.hpp"
#include "game/view/maze_painter.hpp"
#include "game/view/piece_painter.hpp"
#include "game/view/strand_painter.hpp"

namespace clew {
namespace {

constexpr double threadWidth = 0.11;

Scene sceneOfPlay(const Theme& theme, const PlayView& play) {
    const Run& run = play.run;
    Scene scene = sceneOf(*run.level().content);
    scene.position = run.position();
    // Among pieces the trail soon covers the floor, so it is only a hair.
    scene.strands = {{&run.trail(), theme.trail(), run.board() != nullptr ? 0.04 : 0.16}};
    if (play.thread.trace() != nullptr)
        scene.strands.push_back({play.thread.trace(), theme.thread, threadWidth, true});
    if (run.lantern() && !run.won()) scene.sight = &run.lantern()->sight();

    const Grid<Flag>* reachable = play.thread.reachable();
    if (reachable == nullptr && !run.rival() && scene.sight == nullptr) return scene;
    scene.tint = [&theme, &run, reachable, sight = scene.sight](Square square) {
        if (run.level().content->isRock(square)) return Color{};
        if (reachable != nullptr && (*reachable)[square] == Flag::yes)
            return mix(theme.floor, theme.thread, 0.25);
        Color color = theme.floor;
        if (run.rival() && run.rival()->hasVisited(square)) color = mix(color, theme.rival, 0.24);
        if (sight != nullptr)
            color = mix(color, (*sight)[square] == Sight::lit ? theme.thread : theme.wall,
                        (*sight)[square] == Sight::lit ? 0.2 : 0.04);
        return color;
    };
    return scene;
}

void drawFigures(Canvas& canvas, const Projection& view, const PlayView& play) {
    const Theme& theme = canvas.theme();
    const Canvas::Clip clip(canvas, view.viewport);
    if (play.run.lantern()) drawLandmarks(canvas, view, play.run.level().details().pieces, theme.wall);
    drawEnds(canvas, view, play.run.maze());
    if (play.ghost)
        canvas.ring(view.pointOf(*play.ghost), markerSize(view, 0.64), markerSize(view, 0.09),
                    theme.text.faded(0.75));
    if (play.rival)
        canvas.icon(Icon::diamond, view.pointOf(*play.rival), markerSize(view, 0.96), theme.rival);
    drawBall(canvas, view.pointOf(play.ball), markerSize(view, 0.64));
    if (play.minotaur == nullptr) return;

    // He shows through fog, as F does: a hunter that nobody can see makes no puzzle.
    for (const Square left : play.minotaur->footprints()) {
        for (const Point hoof : {Point{-0.09, 0.05}, Point{0.09, -0.05}})
            canvas.disc(view.middleOf(left) + hoof * view.cell, view.cell * 0.11, theme.finish.faded(0.55));
    }
    const Point minotaur = view.pointOf(play.minotaur->spot());
    drawPiece(canvas, minotaur, markerSize(view, 1), Piece::minotaur);
    if (play.run.caught() && !play.minotaur->moving()) {
        canvas.ring(minotaur, markerSize(view, 1.3), markerSize(view, 0.07), theme.finish);
        drawBall(canvas, minotaur + Point{0.26, 0.3} * view.cell, markerSize(view, 0.32));
    }
}

void drawMinimap(Canvas& canvas, const Projection& view, const Scene& scene, const PlayView& play) {
    const Theme& theme = canvas.theme();
    const double side = std::min(200.0, view.viewport.height * 0.32);
    Projection map = Camera().frame(canvas.scale(), {0, 0, side, side}, view.size, 0);

    // It keeps to the bottom right, unless the ball is there.
    const Rect room = view.viewport.inset(18);
    Rect box{room.right() - map.whole().width, room.bottom() - map.whole().height, map.whole().width,
             map.whole().height};
    if (box.inset(-3 * view.cell).contains(view.pointOf(play.ball))) box.x = room.x;
    map.origin = {canvas.snapped(box.x), canvas.snapped(box.y)};
    map.viewport = box.inset(-8);

    canvas.rounded(map.viewport, 10, theme.background);
    canvas.outline(map.viewport, 10, 1, theme.dimText);
    drawScene(canvas, map, scene);
    canvas.outline(map.rectOf(view.squaresIn(view.viewport)).inset(-1), 2, 1.5, theme.text);
    drawFigures(canvas, map, play);
}

} // namespace

void drawPlayView(Canvas& canvas, const Projection& view, const PlayView& play) {
    const Scene scene = sceneOfPlay(canvas.theme(), play);
    drawMazePanel(canvas, view);
    {
        const Canvas::Clip inside(canvas, view.viewport.inset(6));
        drawScene(canvas, view, scene);
        for (const Slack& slack : play.thread.slack())
            drawSlack(canvas, view, slack, play.thread.pull(), threadWidth);
        drawFigures(canvas, view, play);
        if (!play.hintedSteps.empty()) {
            const std::vector<Waypoint> stops =
                waypointsOf(*play.run.board(), play.run.position(), play.hintedSteps);
            drawWaypoints(canvas, view, stops, canvas.theme().thread, true);
        }
    }
    if (!view.showsAll()) drawMinimap(canvas, view, scene, play);
}

} // namespace clew
