#include "game/screens/menu/menu_screen.hpp"

#include "engine/generators/fill_rest.hpp"
#include "engine/text/wording.hpp"
#include "game/shell/library/card_painter.hpp"
#include "game/shell/opening/file_browser.hpp"
#include "game/shell/sharing/new_book.hpp"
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
    Rect view;                    ///< Of the items, which scroll if they are longer.
    bool mastheadScrolls = false; ///< And the emblem with it.
    int columns = 1;
    int rows = 0;
    double gap = 6;

    MenuLayout(const Viewport& viewport, int entries, bool forTouch) {
        const Rect& window = viewport.bounds;
        const double leastHeight = forTouch || isCompact(window) ? buttonHeightIn(viewport) : 29;
        if (isShort(window) && window.width > 740) columns = 2;
        rows = (entries + columns - 1) / columns;
        const double usual = std::max(46.0, leastHeight + gap) * rows;
        const double least = (leastHeight + 4) * rows - 4;
        if (isNarrow(window)) {
            view = window.inset(16, 10);
            const double listHeight = std::max(least, std::min(usual, view.height - mastheadHeight));
            emblem = Rect(view).cutTop(std::max(view.height, mastheadHeight + listHeight));
            items = emblem.cutBottom(listHeight, 10);
            masthead = Rect::around(emblem.cutLeft(176).centre(), 176, mastheadHeight - 18);
            mastheadScrolls = true;
        } else if (isShort(window)) {
            view = window.inset(16);
            emblem = view.cutLeft(190, 16);
            masthead = emblem.cutTop(mastheadHeight - 10);
            items = Rect(view).cutTop(std::max(least, view.height));
        } else {
            emblem = Rect::around(window.centre(), std::min(window.width - 64, 1120.0),
                                  std::min(window.height - 32, 720.0));
            view = Rect::around(emblem.cutLeft(300, 28).centre(), 300,
                                std::min(window.height - 32, mastheadHeight + usual));
            masthead = view.cutTop(mastheadHeight);
            items = Rect(view).cutTop(std::max(least - 2 * rows, view.height));
        }
        gap = std::min(gap, (items.height - leastHeight * rows) / (rows - 1));
    }

    Rect boxOf(int item) const { return items.column(item / rows, columns, 10).row(item % rows, rows, gap); }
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
    : ScrollingScreen(context.ui), context_(context), emblem_{roundMazeFor(context.today())},
      route_(shortestRoute(emblem_.maze).value_or(Route{})), cards_(context.profile) {
    emblem_.details.pieces = decorativePiecesOf(emblem_.maze);
}

void MenuScreen::obey(Command command, const KeyDown& key) {
    if (command != Command::cancel) ScrollingScreen::obey(command, key);
}

void MenuScreen::update(Seconds elapsed) {
    ScrollingScreen::update(elapsed);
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
        {.label = "Make a book", .press = [this] { askNewBook(context_); }, .note = "To print"},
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
    all.push_back({.label = "About", .press = [this] { context_.go(ToAbout{}); }});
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
    std::vector<ButtonSpec> all = items();
    const MenuLayout layout(canvas.viewport(), static_cast<int>(all.size()), ui.usingTouch());
    const auto drawHead = [&](Point shift) {
        drawMasthead(canvas, layout.masthead.moved(shift));
        if (std::min(layout.emblem.width, layout.emblem.height) >= 90)
            drawEmblem(canvas, layout.emblem.moved(shift));
    };
    if (!layout.mastheadScrolls) drawHead({});
    drawPage(canvas, layout.view, layout.items.bottom() - layout.view.y, layout.boxOf(controls.focus()),
             [&](Point shift) {
                 if (layout.mastheadScrolls) drawHead(shift);
                 for (int i = 0; ButtonSpec & item : all) {
                     item.tone = i == controls.focus() ? Tone::primary
                                 : ui.usingTouch()     ? Tone::plain
                                                       : Tone::quiet;
                     item.align = Align::left;
                     drawButton(canvas, controls, layout.boxOf(i++).moved(shift), item);
                 }
             });
}

void MenuScreen::drawMasthead(Canvas& canvas, Rect box) {
    // The name is a picture of itself, so large text does not widen it.
    const TextStyle logo{
        type::logo.size * std::min(1.0, (box.width - 4) / canvas.measure("Clew", type::logo)), true};
    canvas.text("Clew", box.cutTop(80), logo, canvas.theme().text);
    canvas.text("Follow the thread", box.cutTop(26, 8).inset(4, 0), type::body, canvas.theme().accent);
    if (!campaign_.empty()) // read once the menu is on top
        drawTally(canvas, box.cutTop(28).inset(2, 0), cards_.tallyOf(campaign_), Align::left);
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
