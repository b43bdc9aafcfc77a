#include "game/view/play_view.hpp"

#include "game/view/minimap.hpp"
#include "game/view/painters/bridge_painter.hpp"
#include "game/view/painters/maze_painter.hpp"
#include "game/view/painters/move_painter.hpp"
#include "game/view/painters/piece_painter.hpp"
#include "game/view/painters/stage_painter.hpp"
#include "game/view/painters/thread_painter.hpp"
#include "game/view/painters/trail_painter.hpp"
#include "game/view/scenery/light.hpp"

#include <numbers>

namespace clew {
namespace {

constexpr double hintWidth = 0.11;

std::function<Color(Square)> tintOfPlay(const Theme& theme, const PlaySession& session,
                                        const Grid<Sight>* sight) {
    const Run& run = session.run();
    const Grid<Flag>* reachable = session.hint().reachable();
    if (!theme.flat) sight = nullptr; // a scene has real light
    if (reachable == nullptr && !run.rival() && sight == nullptr) return {};
    const Color gold = goldOf(theme).faded(theme.flat ? 0.25 : 0.75);
    const Color searched = theme.flat ? theme.rival.faded(0.24) : rgb(0x7a55e0).faded(0.3);
    return [=, &run, &theme](Square square) {
        if (run.level().content->isRock(square)) return Color{};
        if (reachable != nullptr && (*reachable)[square] == Flag::yes) return gold;
        if (run.rival() && run.rival()->hasVisited(square)) return searched;
        if (sight == nullptr) return Color{};
        return (*sight)[square] == Sight::lit ? theme.accent.faded(0.2) : theme.wall.faded(0.04);
    };
}

void showReach(FloorPlan& plan, const Theme& theme, const std::set<Square>& inReach) {
    plan.inReach = &inReach;
    plan.tint = [&theme, bare = plan](Square square) {
        return bare.isRock(square) ? Color{} : washOfReach(theme, bare, square);
    };
}

/// The thread takes its place. Beside the Minotaur it would be taken for the thread, which stops him.
bool showsWool(const Run& run) {
    return run.level().details().threadLinks == 0 && (!run.hasMinotaur() || run.lantern());
}

FloorPlan planOfPlay(const Theme& theme, const PlaySession& session, const PlayAnimation& animation) {
    const Run& run = session.run();
    FloorPlan plan = planOf(run.level());
    plan.position = animation.position();
    plan.lockChange = animation.lockChange();
    plan.dimming = animation.dimming();
    if (showsWool(run)) {
        plan.trails = {woolOf(theme, run.trail(), run.playable().style().showsStages)};
        if (animation.cheer() && !theme.flat)
            plan.trails.front() = {&run.trail(), goldYarn, plan.trails.front().width, true};
    }
    if (const Trail* hint = session.hint().trail())
        plan.trails.push_back({hint, goldOf(theme), hintWidth, true});
    if (run.lantern() && !run.won()) plan.sight = &run.lantern()->sight();
    plan.tint = tintOfPlay(theme, session, plan.sight);
    if (!animation.thread().squares().empty()) {

        plan.thread = animation.thread().squares();
        plan.threadPose = animation.thread().pose(animation.ball().location());
        if (!run.won()) showReach(plan, theme, animation.thread().inReach());
    }
    return plan;
}

/// It steps aside for the ball, and for F.
void drawRivalOf(Canvas& canvas, const Projection& view, const Run& run, const PlayAnimation& animation) {
    const Point at = view.pointOf(animation.rival().location());
    const double size = markerSize(view, view.squareSize < 40 ? 1.1 : 0.9);
    const double nearest = std::min((at - view.pointOf(animation.ball().location())).length(),
                                    (at - view.middleOf(run.maze().finish())).length());
    drawRival(canvas, at - Point{0.5, 0.28} * std::max(0.0, size - nearest), size,
              run.level().details().challenge.rival->solver->name);
}

/// What he stands on, small and at his feet, so that he hides nothing that matters.
void drawWhatIsUnderfoot(Canvas& canvas, Point at, double size, const FloorPlan& plan, Square square) {
    const Point foot = at + Point{-0.27, 0.26} * size;
    if (square == plan.maze.finish() && !canvas.theme().flat) canvas.sprite("finish", foot, 0.55 * size);
    const Piece piece = plan.pieceOn(square);
    const PieceInfo& info = infoOf(piece);
    const Switches on = plan.position.value_or(Position{}).switches;
    const bool isTaken = info.behaviour == Behaviour::turnsOn && on.has(info.whichSwitch);
    if (!kindOf(piece) || piece == Piece::minotaur || piece == Piece::ice || isTaken || !plan.isSeen(square))
        return;
    const Rect plate = Rect::around(foot, 0.44 * size);
    canvas.rounded(plate.inset(-0.02 * size), 0.09 * size, rgb(0x20252f));
    canvas.rounded(plate, 0.07 * size, rgb(0xeef2fa));
    drawPiece(canvas, foot, 0.52 * size, piece, on);
}

/// They reach out in turn, and then rest against the thread.
void drawHooves(Canvas& canvas, Point at, double size, Direction side, double pawing) {
    const Point ahead = unitTowards(side);
    const int degrees = 90 * static_cast<int>(indexOf(opposite(side))); // the picture points down
    for (const double hoof : {-1.0, 1.0}) {
        const Point offset = ahead * (0.56 + 0.13 * hoof * pawing) + Point{ahead.y, ahead.x} * (0.17 * hoof) +
                             Point{0, isHorizontal(side) ? 0.12 : 0};
        const Point shoulder = at + Point{ahead.y, ahead.x} * (0.2 * hoof * size) + Point{0, 0.12 * size};
        canvas.line(shoulder, at + offset * size, 0.19 * size, rgb(0x2b0e0b));
        canvas.line(shoulder, at + offset * size, 0.14 * size, rgb(0x8a3c2a));
        canvas.sprite("hoof", Rect::around(at + offset * size, 0.27 * size), degrees);
    }
}

void drawSurprise(Canvas& canvas, Point at, double size) {
    const Point centre = at + Point{0.3, -0.42} * size;
    canvas.disc(centre, 0.42 * size, rgb(0x2b0e0b));
    canvas.disc(centre, 0.36 * size, white);
    canvas.rounded(Rect::around(centre - Point{0, 0.04 * size}, 0.065 * size, 0.16 * size), 0.03 * size,
                   rgb(0xc8200f));
    canvas.disc(centre + Point{0, 0.1 * size}, 0.07 * size, rgb(0xc8200f));
}

/// He shows through fog, as F does: a hunter that nobody can see makes no puzzle.
void drawHunter(Canvas& canvas, const Projection& view, const FloorPlan& plan, const Run& run,
                const PlayAnimation& animation) {
    const Theme& theme = canvas.theme();
    const MinotaurFigure& figure = animation.minotaur();
    const Point at = view.pointOf(figure.location());
    const double size = markerSize(view, 1);
    const std::optional<Direction> fenced = figure.pawsTowards();
    const Point lean = fenced ? unitTowards(*fenced) * (0.1 + 0.05 * std::abs(figure.pawing())) : Point{};
    const Point body = at + (lean - Point{0, 0.16 * figure.startle()}) * size;
    if (fenced) drawHooves(canvas, at + lean * size, size, *fenced, figure.pawing());
    drawMinotaur(canvas, body, size, figure.crouch(),
                 !figure.walking() && !run.won() && run.playable().minotaurIsStuck(run.position()));
    drawWhatIsUnderfoot(canvas, at, size, plan, figure.location().square());
    if (figure.hasNoticed() && !run.caught()) drawSurprise(canvas, body, size);
    if (!run.caught() || animation.minotaur().walking()) return;
    canvas.ring(at, 1.3 * size, 0.07 * size, theme.flat ? theme.finish : redWool);
    drawBall(canvas, at + Point{0.27, 0.3} * size, 0.38 * size, {.face = BallPose::Face::dazed});
}

/// The decks that a rolling ball is under.
void coverWithBridges(Canvas& canvas, const Projection& view, const FloorPlan& plan, const Ball& ball) {
    if (!ball.rolling() || isHorizontal(ball.heading())) return;
    const Square square = ball.location().square();
    for (const Square near : {next(square, Direction::up), square, next(square, Direction::down)}) {
        if (plan.pieceOn(near) == Piece::bridge && plan.isSeen(near)) drawBridge(canvas, view, plan, near);
    }
}

void drawForesight(Canvas& canvas, const Projection& view, const FloorPlan& plan, const Run& run,
                   const Foresight& foresight) {
    const Playable& playable = run.playable();
    // Two ghosts of him at once could not be told apart.
    if (foresight.stage != nullptr && !foresight.reply)
        drawGoal(canvas, view, playable, *foresight.stage, run.position());
    if (!foresight.moves.empty())
        drawMoves(canvas, view, plan, playable.strokesOf(run.position(), foresight.moves),
                  colorOfMoves(canvas.theme(), plan));
    if (foresight.reply) drawReply(canvas, view, playable, *foresight.reply, run.position());
}

void drawFigures(Canvas& canvas, const Projection& view, const FloorPlan& plan, const PlaySession& session,
                 const PlayAnimation& animation, const Foresight& foresight = {}) {
    const Theme& theme = canvas.theme();
    const Run& run = session.run();
    const Canvas::Clip clip(canvas, view.viewport);
    const Point ball = view.pointOf(animation.ball().location());
    if (run.lantern() && !run.won() && !theme.flat) drawGlow(canvas, ball, markerSize(view, 3.4));
    if (run.lantern())
        drawLandmarks(canvas, view, run.level().details().pieces,
                      [&](Square square) { return animation.isLit(square); });
    for (const Square left : animation.minotaur().footprints()) {
        for (const Point hoof : {Point{-0.09, 0.05}, Point{0.09, -0.05}})
            canvas.disc(view.middleOf(left) + hoof * view.squareSize, view.squareSize * 0.11,
                        (theme.flat ? theme.finish : rgb(0x6b2a1c)).faded(0.55));
    }
    drawStart(canvas, view, run.maze().start());
    if (session.ghost())
        drawGhost(canvas, view.pointOf(animation.ghost().location()), markerSize(view, 0.64));
    if (run.rival()) drawRivalOf(canvas, view, run, animation);
    drawFinish(canvas, view, run.maze().finish());
    drawFinishCage(canvas, view, run.maze().finish(), animation.thread().pegsLeft(),
                   animation.thread().cage());

    drawForesight(canvas, view, plan, run, foresight);
    BallPose pose = animation.ball().pose();
    if (const std::optional<double> cheer = animation.cheer()) {
        pose.face = BallPose::Face::glad;
        pose.jump = std::abs(std::sin(2 * std::numbers::pi * *cheer)) * (0.7 - 0.4 * *cheer);
    }
    drawBall(canvas, ball, ballSize(view, animation.thread().wound()), pose);
    coverWithBridges(canvas, view, plan, animation.ball());
    if (run.hasMinotaur()) drawHunter(canvas, view, plan, run, animation);
}

void drawMinimap(Canvas& canvas, const Projection& view, const FloorPlan& plan, const PlaySession& session,
                 const PlayAnimation& animation) {
    const Theme& theme = canvas.theme();
    const std::optional<Projection> placed =
        minimapOf(view, animation.ball().location(), plan.maze.finish(), canvas.scale());
    if (!placed) return;
    Projection map = *placed;
    map.origin = {canvas.snapped(map.origin.x), canvas.snapped(map.origin.y)};

    canvas.rounded(map.viewport, 10, theme.background);
    canvas.outline(map.viewport, 10, 1, theme.dimText);
    drawPlan(canvas, map, plan);
    const Rect shown = map.rectOf(view.squaresIn(view.viewport));
    canvas.outline(shown.inset(-2), 3, 3.5, theme.background);
    canvas.outline(shown.inset(-1), 2, 1.5, theme.text);
    drawFigures(canvas, map, plan, session, animation);
}

} // namespace

DrawnTrail woolOf(const Theme& theme, const Trail& trail, bool amongPieces) {
    // Among pieces the trail soon covers the floor, so it is thinner there.
    if (theme.flat) return {&trail, theme.trail(), amongPieces ? 0.04 : 0.16};
    return {&trail, redWool, amongPieces ? 0.055 : 0.09};
}

double ballSize(const Projection& view, double wound) {
    return markerSize(view, std::lerp(0.36, 0.64, wound));
}

void drawPlayView(Canvas& canvas, const Projection& view, const PlaySession& session,
                  const PlayAnimation& animation, const Foresight& foresight) {
    const Theme& theme = canvas.theme();
    FloorPlan plan = planOfPlay(theme, session, animation);
    const std::map<Square, Sides> unlaid = animation.ball().unlaid();
    if (showsWool(session.run())) {
        plan.trails.front().unlaid = &unlaid;
        plan.trails.front().unlaidLength = animation.ball().lengthToLay();
    }
    if (theme.flat) drawMazePanel(canvas, view);
    {
        const Canvas::Clip inside(canvas, view.viewport.inset(theme.flat ? 6 : 0));
        drawPlan(canvas, view, plan);
        for (const Slack& slack : session.hint().slack())
            drawSlack(canvas, view, slack, session.hint().pull(), hintWidth);
        drawFigures(canvas, view, plan, session, animation, foresight);
    }
    animation.particles().draw(canvas, view);
    if (view.showsAll()) return;
    if (!theme.flat)
        canvas.outline(view.whole().inset(-view.squareSize).within(view.viewport).inset(-3), 6, 3,
                       theme.background);
    drawMinimap(canvas, view, plan, session, animation);
}

} // namespace clew
