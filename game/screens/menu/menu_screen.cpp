#include "game/screens/menu/menu_screen.hpp"

#include "engine/generators/fill_rest.hpp"
#include "engine/text/wording.hpp"
#include "game/ui/widgets.hpp"
#include "game/view/markers.hpp"
#include "game/view/maze_painter.hpp"

#include <utility>

namespace clew {
namespace {

constexpr Seconds emblemUnrollTime = 1.2;

/// A round maze, new each day, with its finish in the middle.
Maze emblemFor(Date date) {
    constexpr Square middle{8, 8};
    Maze maze = Maze::closed({17, 17});
    maze.setStart({middle.column, 0});
    maze.setFinish(middle);
    Random random(textOf(date));
    return fillRest(maze, random, [=](Square square) { return squaredDistance(square, middle) <= 72; });
}

} // namespace

MenuScreen::MenuScreen(Context& context)
    : Screen(context.stage), context_(context), emblem_(emblemFor(context.today())),
      route_(shortestRoute(emblem_).value_or(Route{})) {}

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
}

void MenuScreen::draw(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    const Records& records = context_.profile.records();
    const int streak = records.streak(context_.today());
    const auto dailyItem = [&](const char* label, const Source& daily, std::string_view whileNew) {
        return ButtonSpec{.label = label,
                          .press = [this, daily] { context_.go(ToPlay{ListedLevel{daily}}); },
                          .note = std::string(records.resultOf(daily) != nullptr ? "Done" : whileNew)};
    };

    const Date today = context_.today();
    std::vector<ButtonSpec> items{
        {.label = "Play", .press = [this] { context_.go(ToLevels{}); }},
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
    if (unfinished_)
        items.insert(
            items.begin(),
            {.label = "Continue", .press = [this] { context_.go(ToLatestRun{}); }, .note = *unfinished_});

    Rect page = Rect::around(canvas.bounds().centre(), std::min(canvas.bounds().width - 80, 1080.0),
                             std::min(canvas.bounds().height - 48, 660.0));
    const Rect side = page.cutLeft(300, 36);
    const auto count = static_cast<double>(items.size());
    const double pitch = std::min(48.0, (side.height - 140) / count);
    Rect column = Rect::around(side.centre(), side.width, 140 + pitch * count);
    canvas.text("Clew", column.cutTop(84), type::logo, theme.text);
    canvas.text("Follow the thread", column.cutTop(28, 28).inset(4, 0), type::body, theme.thread);
    for (int i = 0; ButtonSpec & item : items) {
        item.tone = i++ == controls.focus() ? Tone::primary : Tone::quiet;
        item.align = Align::left;
        drawButton(canvas, controls, column.cutTop(pitch - 6, 6), item);
    }
    drawEmblem(canvas, page);
}

void MenuScreen::drawEmblem(Canvas& canvas, const Rect& box) {
    const std::span shown = std::span(route_).first(
        static_cast<std::size_t>(eased(age_ / emblemUnrollTime) * static_cast<double>(route_.size())));
    const Trace thread(emblem_.size(), emblem_.start(), shown);
    const Color outside = canvas.theme().background;
    const Scene scene{emblem_,
                      [&](Square square) { return emblem_.isRock(square) ? outside : Color{}; },
                      {{&thread, canvas.theme().thread, 0.11, true}}};
    const Projection view = drawPicture(canvas, box, scene);
    drawBall(canvas, view.middleOf(emblem_.start()), view.cell * 0.72);
}

} // namespace clew
