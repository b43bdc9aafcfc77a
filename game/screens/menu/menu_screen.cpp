#include "game/screens/menu/menu_screen.hpp"

#include "engine/generators/fill_rest.hpp"
#include "engine/text/wording.hpp"
#include "game/shell/library/card_painter.hpp"
#include "game/shell/opening/file_browser.hpp"
#include "game/storage/library/made_level.hpp"
#include "game/storage/library/road.hpp"
#include "game/system/folder_listing.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/painters/markers.hpp"
#include "game/view/painters/maze_painter.hpp"
#include "game/view/play_view.hpp"
#include "game/view/scenery/backdrop.hpp"

#include <utility>

namespace clew {
namespace {

constexpr Seconds emblemUnrollTime = 1.2;

struct MenuLayout {
    static constexpr double mastheadHeight = 160;

    Rect emblem;
    Rect masthead;
    Rect items;
    int columns = 1;

    MenuLayout(const Rect& window, std::size_t entries) {
        const double listHeight = 46 * static_cast<double>(entries);
        if (isNarrow(window)) {
            emblem = window.inset(16);
            items = emblem.cutBottom(std::min(1.06 * listHeight, emblem.height - mastheadHeight), 10);
            masthead = Rect::around(emblem.cutLeft(176).centre(), 176, mastheadHeight - 18);
        } else if (isShort(window)) {
            items = window.inset(16);
            emblem = items.cutLeft(210, 16);
            masthead = emblem.cutTop(mastheadHeight - 10);
            columns = 2;
        } else {
            emblem = Rect::around(window.centre(), std::min(window.width - 64, 1120.0),
                                  std::min(window.height - 32, 720.0));
            items = Rect::around(emblem.cutLeft(300, 28).centre(), 300,
                                 std::min(emblem.height, mastheadHeight + listHeight));
            masthead = items.cutTop(mastheadHeight);
        }
    }
};

/// A round maze, new each day, with its finish in the middle.
Maze roundMazeFor(Date date) {
    constexpr Square middle{5, 5};
    Maze maze = Maze::closed({11, 11});
    maze.setStart({0, middle.row});
    maze.setFinish(middle);
    Random random(textOf(date));
    return fillRest(maze, random, [=](Square square) { return squaredDistance(square, middle) <= 29; });
}

/// The Minotaur and a few other pieces, as decoration. They stand in dead ends, off the ball's route.
Pieces decorativePiecesOf(const Maze& maze) {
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
    : Screen(context.ui), context_(context), emblem_{roundMazeFor(context.today())},
      route_(shortestRoute(emblem_.maze).value_or(Route{})), cards_(context.profile) {
    emblem_.details.pieces = decorativePiecesOf(emblem_.maze);
}

void MenuScreen::obey(Command command, const KeyDown& key) {
    if (command != Command::cancel) Screen::obey(command, key);
}

void MenuScreen::update(Seconds elapsed) {
    if (!ui.isTop(*this) || ui.reducedMotion()) age_ = emblemUnrollTime;
    if (age_ < emblemUnrollTime) ui.animate();
    age_ += elapsed;

    const SavedRun* run = context_.profile.runs().latest();
    if (unfinished_.has_value() != (run != nullptr)) controls.setFocus(0);
    unfinished_ = run != nullptr ? std::optional(run->title) : std::nullopt;

    if (!ui.isTop(*this)) return; // so that a level named at the start does not wait for the campaign
    if (std::exchange(stale_, false)) {
        const std::vector<Chapter> chapters = readCampaign(context_.folders, context_.warn);
        campaign_ = campaignLevelsIn(chapters);
        cards_.forget();
        next_ = cards_.nextToPlay(roadIn(chapters), campaign_);
    }
    const std::span upNext = std::span(campaign_).subspan(next_, next_ < campaign_.size() ? 1 : 0);
    if (cards_.read(upNext) || cards_.count(campaign_)) ui.awaitWork();
}

const Scene& MenuScreen::scene() const {
    return sceneNamed(next_ < campaign_.size() ? campaign_[next_].look.scene : "");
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
        {.label = "Settings", .press = [this] { context_.go(ToSettings{}); }}};
    if (Browser* browser = ui.host().browser()) {
        all.insert(all.end() - 1, {.label = "Open a file", .press = [browser] { browser->pickFiles(); }});
    } else {
        all.push_back({.label = "Open a file", .press = [this] {
                           context_.open<FileBrowser>(BrowseRequest{
                               "Open", "Open", homeFolder(), "",
                               [this](const std::filesystem::path& path) { context_.go(ToFile{path}); }});
                       }});
        all.push_back({.label = "Quit", .press = [this] { context_.go(ToExit{}); }});
    }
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
    std::vector<ButtonSpec> all = items();
    const MenuLayout layout(canvas.bounds(), all.size());
    Rect masthead = layout.masthead;
    canvas.text("Clew", masthead.cutTop(80), type::logo, theme.text);
    canvas.text("Follow the thread", masthead.cutTop(26, 8).inset(4, 0), type::body, theme.accent);
    const Rect stars = masthead.cutTop(28).inset(2, 0);
    if (!campaign_.empty())
        drawTally(canvas, stars, cards_.tallyOf(campaign_), Align::left); // read once the menu is on top
    const int rows = (static_cast<int>(all.size()) + layout.columns - 1) / layout.columns;
    for (int i = 0; ButtonSpec & item : all) {
        item.tone = i == controls.focus() ? Tone::primary : ui.usingTouch() ? Tone::plain : Tone::quiet;
        item.align = Align::left;
        drawButton(canvas, controls, layout.items.column(i / rows, layout.columns, 10).row(i % rows, rows, 6),
                   item);
        ++i;
    }
    drawEmblem(canvas, layout.emblem);
}

void MenuScreen::drawEmblem(Canvas& canvas, const Rect& box) {
    const Maze& maze = emblem_.maze;
    // The ball rolls only part of the route, and leaves the rest for the player to find.
    const double rolled =
        eased(age_ / emblemUnrollTime) * std::floor(0.7 * static_cast<double>(route_.size()));
    const std::span behind = std::span(route_).first(static_cast<std::size_t>(rolled));
    const Trail wool(maze.size(), maze.start(), behind);
    FloorPlan plan = planOf(emblem_, scene());
    plan.trails = {woolOf(canvas.theme(), wool, false)};
    if (canvas.theme().flat)
        plan.tint = [&](Square square) { return maze.isRock(square) ? canvas.theme().background : Color{}; };
    const Projection view = drawPicture(canvas, box, plan);

    Square square = maze.start();
    for (const Direction move : behind) square = next(square, move);
    const Point heading = unitTowards(route_.at(behind.size()));
    drawBall(canvas, view.middleOf(square) + heading * (view.squareSize * (rolled - std::floor(rolled))),
             view.squareSize * 0.64, {.gaze = heading, .degrees = rolled * 140});
}

} // namespace clew
