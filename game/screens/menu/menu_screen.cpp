#include "game/screens/menu/menu_screen.hpp"

#include "engine/generators/fill_rest.hpp"
#include "engine/text/wording.hpp"
#include "game/shell/trophies.hpp"
#include "game/ui/widgets.hpp"
#include "game/view/backdrop.hpp"
#include "game/view/markers.hpp"
#include "game/view/maze_painter.hpp"
#include "game/view/play_view.hpp"

#include <utility>

namespace clew {
namespace {

constexpr Seconds emblemUnrollTime = 1.2;

/// A round maze, new each day, with its finish in the middle.
Maze roundMazeFor(Date date) {
    constexpr Square middle{5, 5};
    Maze maze = Maze::closed({11, 11});
    maze.setStart({0, middle.row});
    maze.setFinish(middle);
    Random random(textOf(date));
    return fillRest(maze, random, [=](Square square) { return squaredDistance(square, middle) <= 29; });
}

/// The Minotaur and a few of his things, in dead ends, where the ball will not come.
Pieces residentsOf(const Maze& maze) {
    std::vector<Square> deadEnds;
    for (const Square square : everySquare(maze.size())) {
        if (maze.sides(square).count() == 1 && !maze.isEnd(square)) deadEnds.push_back(square);
    }
    constexpr std::array residents{Piece::keyB, Piece::lever, Piece::minotaur, Piece::keyA};
    Pieces pieces;
    for (std::size_t i = 0; i < residents.size() && !deadEnds.empty(); ++i)
        pieces[deadEnds[i * deadEnds.size() / residents.size()]] = residents.at(i);
    return pieces;
}

} // namespace

MenuScreen::MenuScreen(Context& context)
    : Screen(context.stage), context_(context), emblem_{roundMazeFor(context.today())},
      route_(shortestRoute(emblem_.maze).value_or(Route{})), cards_(context.profile) {
    emblem_.details.pieces = residentsOf(emblem_.maze);
}

void MenuScreen::obey(Command command, const KeyDown& key) {
    if (command != Command::cancel) Screen::obey(command, key);
}

void MenuScreen::update(Seconds elapsed) {
    if (!stage.isTop(*this) || stage.reducedMotion()) age_ = emblemUnrollTime;
    if (age_ < emblemUnrollTime) stage.animate();
    age_ += elapsed;

    const SavedRun* run = context_.profile.runs().latest();
    if (unfinished_.has_value() != (run != nullptr)) controls.setFocus(0);
    unfinished_ = run != nullptr ? std::optional(run->title) : std::nullopt;

    if (!stage.isTop(*this)) return; // so that a level named at the start does not wait for the campaign
    if (std::exchange(stale_, false)) {
        campaign_ = campaignLevelsIn(readCampaign(context_.folders, context_.warn));
        cards_.forget();
        next_ = cards_.firstUnfinished(campaign_);
    }
    const std::span upNext = std::span(campaign_).subspan(next_, next_ < campaign_.size() ? 1 : 0);
    if (cards_.read(upNext) || cards_.count(campaign_)) stage.awaitWork();
}

const Scene& MenuScreen::scene() const {
    return sceneNamed(next_ < campaign_.size() ? campaign_[next_].staging.scene : "");
}

std::vector<ButtonSpec> MenuScreen::items() {
    const Records& records = context_.profile.records();
    const int streak = records.streak(context_.today());
    const auto dailyItem = [&](const char* label, const Source& daily, std::string_view whileNew) {
        return ButtonSpec{.label = label,
                          .press = [this, daily] { context_.go(ToPlay{ListedLevel{daily}}); },
                          .note = std::string(records.resultOf(daily) != nullptr ? "Done" : whileNew)};
    };

    const Date today = context_.today();
    std::vector<ButtonSpec> all{
        {.label = "Map", .press = [this] { context_.go(ToMap{}); }, .note = "Every level"},
        dailyItem("Daily maze", dailyMazeOf(today), "New today"),
        dailyItem("Daily puzzle", dailyPuzzleOf(today), kindOfDailyPuzzle(today)),
        {.label = "Calendar",
         .press = [this] { context_.go(ToCalendar{}); },
         .note = streak > 0 ? "Streak: " + counted(streak, "day") : "Past days"},
        {.label = "Free play", .press = [this] { context_.go(ToFreePlay{}); }},
        {.label = "Editor", .press = [this] { context_.go(ToEditor{}); }, .note = "Design a maze"},
        {.label = "Lab", .press = [this] { context_.go(ToLab{}); }, .note = "Watch solvers work"},
        {.label = "Settings", .press = [this] { context_.go(ToSettings{}); }},
        {.label = "Quit", .press = [this] { context_.go(ToExit{}); }}};
    if (next_ < campaign_.size()) {
        const LevelCard* card = cards_.find(campaign_[next_]);
        all.insert(all.begin(), {.label = "Play",
                                 .press = [this, level = campaign_[next_]] { context_.go(ToPlay{level}); },
                                 .note = card != nullptr ? card->title : ""});
    }
    if (unfinished_)
        all.insert(
            all.begin(),
            {.label = "Continue", .press = [this] { context_.go(ToLatestRun{}); }, .note = *unfinished_});
    return all;
}

void MenuScreen::draw(Canvas& canvas) {
    drawBackdrop(canvas, canvas.bounds(), scene());
    const Canvas::Retheme overScene(canvas, themeOver(scene(), canvas.theme()));
    const Theme& theme = canvas.theme();
    Rect page = Rect::around(canvas.bounds().centre(), std::min(canvas.bounds().width - 64, 1120.0),
                             std::min(canvas.bounds().height - 32, 720.0));
    const Rect side = page.cutLeft(300, 28);
    std::vector<ButtonSpec> all = items();
    constexpr double masthead = 160;
    const auto count = static_cast<double>(all.size());
    const double pitch = std::min(46.0, (side.height - masthead) / count);
    Rect column = Rect::around(side.centre(), side.width, masthead + pitch * count);
    canvas.text("Clew", column.cutTop(80), type::logo, theme.text);
    canvas.text("Follow the thread", column.cutTop(26, 8).inset(4, 0), type::body, theme.thread);
    drawTally(canvas, column.cutTop(28, 18).inset(2, 0), cards_.tallyOf(campaign_), Align::left);
    for (int i = 0; ButtonSpec & item : all) {
        item.tone = i++ == controls.focus() ? Tone::primary : Tone::quiet;
        item.align = Align::left;
        drawButton(canvas, controls, column.cutTop(pitch - 6, 6), item);
    }
    drawEmblem(canvas, page);
}

void MenuScreen::drawEmblem(Canvas& canvas, const Rect& box) {
    const Maze& maze = emblem_.maze;
    // The ball stops short, and leaves the rest of the way to the player's eye.
    const double rolled =
        eased(age_ / emblemUnrollTime) * std::floor(0.7 * static_cast<double>(route_.size()));
    const std::span behind = std::span(route_).first(static_cast<std::size_t>(rolled));
    const Trace wool(maze.size(), maze.start(), behind);
    FloorPlan plan = planOf(emblem_, scene());
    plan.strands = {woolOf(canvas.theme(), wool, false)};
    if (canvas.theme().flat)
        plan.tint = [&](Square square) { return maze.isRock(square) ? canvas.theme().background : Color{}; };
    const Projection view = drawPicture(canvas, box, plan);

    Square square = maze.start();
    for (const Direction move : behind) square = next(square, move);
    const Point heading = unitTowards(route_.at(behind.size()));
    drawBall(canvas, view.middleOf(square) + heading * (view.cell * (rolled - std::floor(rolled))),
             view.cell * 0.64, {.gaze = heading, .degrees = rolled * 140});
}

} // namespace clew
