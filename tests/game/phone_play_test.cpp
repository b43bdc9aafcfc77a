#include "engine/analysis/analysis.hpp"
#include "engine/formats/catalogue.hpp"
#include "game/view/minimap.hpp"
#include "tests/game/campaign.hpp"
#include "tests/game/hand.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/sample_puzzles.hpp"

namespace clew::test {
namespace {

constexpr PixelRect uprightPhone{0, 0, 390, 844};
constexpr PixelRect turnedPhone{0, 0, 844, 390};
constexpr PixelRect smallPhone{0, 0, 375, 660};
constexpr PixelRect smallTurnedPhone{0, 0, 750, 345};
constexpr PixelRect tablet{0, 0, 1180, 820};

/// The game on a phone, with a hand to play it.
struct Phone {
    Game game;
    Hand hand{game};

    explicit Phone(PixelRect window) { game.desktop.window = window; }

    /// A finger is expected before the level opens, as in a browser.
    void open(const std::filesystem::path& file) {
        game.start();
        game.send(TouchExpected{});
        game.send(FileDropped{file});
        game.screen();
    }
    void open(const Level& level) { open(game.scratch.write("maze.txt", writeLevel(level))); }
    void setRunning(bool runs) const {
        game.app->profile().changeSettings([&](Settings& settings) { settings.runsByDefault = runs; });
    }
    const Run& run() { return runOf(game); }
    const Projection& view() { return game.top<PlayScreen>().projection(); }
    double scale() const { return game.app->stack().viewport().scale; }
    Point pointOf(Square square) { return view().middleOf(square) * scale(); }
    std::optional<Projection> minimap() {
        return minimapOf(view(), game.top<PlayScreen>().animation().ball().location(), run().maze().finish(),
                         scale());
    }
};

std::vector<ListedLevel> everyCampaignLevel() {
    std::vector<ListedLevel> levels;
    for (const Chapter& chapter : campaign())
        levels.insert(levels.end(), chapter.levels.begin(), chapter.levels.end());
    return levels;
}

std::filesystem::path campaignFile(std::string_view name) {
    for (const ListedLevel& level : everyCampaignLevel()) {
        if (level.source.file.stem() == name) return level.source.file;
    }
    throw std::logic_error("there is no such level");
}

/// The fewest swipes that run a shortest route of a plain maze. None if each such route is overshot.
std::optional<Route> runsAtPar(const std::shared_ptr<const PreparedLevel>& level) {
    const std::map<Square, int> toGo = distancesFrom(level->maze(), level->maze().finish());
    std::set<Square> seen;
    std::deque<std::pair<Route, RunLog>> waiting(1);
    for (; !waiting.empty(); waiting.pop_front()) {
        PlaySession session(level, waiting.front().second);
        const Run& run = session.run();
        if (run.won()) return waiting.front().first;
        const Square from = run.player();
        for (const Direction way : directions) {
            PlaySession after(level, run.log());
            const auto moves = std::ssize(after.go(way, true).hops);
            const Square to = after.run().player();
            if (moves == 0 || toGo.at(from) - toGo.at(to) != moves || !seen.insert(to).second) continue;
            waiting.emplace_back(waiting.front().first, after.run().log()).first.push_back(way);
        }
    }
    return std::nullopt;
}

/// The next few squares of the shortest route, as far as they are in view.
std::vector<Point> pointsAhead(Phone& phone, std::size_t most) {
    const Run& run = phone.run();
    std::vector<Point> points;
    Square square = run.player();
    for (const Move move : std::span(*run.level().shortest).subspan(run.route().size())) {
        square = next(square, *move);
        const Point at = phone.view().middleOf(square);
        const std::optional<Projection> minimap = phone.minimap();
        if (points.size() == most || !phone.view().viewport.contains(at) ||
            (minimap && minimap->viewport.contains(at)))
            break;
        points.push_back(phone.pointOf(square));
    }
    return points;
}

void requireBallIsClear(Phone& phone) {
    const Square ball = phone.run().player();
    const Rect near = phone.view().rectOf(Area::between(ball, ball).grown(1).within(phone.view().size));
    REQUIRE(near.within(phone.view().viewport).width == Approx(near.width));
    REQUIRE(near.within(phone.view().viewport).height == Approx(near.height));
    REQUIRE(near.within(phone.game.top<PlayScreen>().noticeBox()).empty());
    if (const std::optional<Projection> minimap = phone.minimap())
        REQUIRE(near.within(minimap->viewport).empty());
}

} // namespace

TEST_CASE("swipes reach par on every square level of the campaign, whether they step or run") {
    Phone phone(GENERATE(uprightPhone, turnedPhone));
    const bool runs = GENERATE(false, true);
    for (const ListedLevel& listed : everyCampaignLevel()) {
        INFO(listed.source.file);
        const std::shared_ptr<const Level> content = load(listed).content;
        if (content->graph || (runs && content->isPuzzle() && listed.source.file.stem() != "pull")) continue;
        phone.open(listed.source.file);
        phone.setRunning(runs);
        const PreparedLevel& level = phone.run().level();
        Moves swipes = level.shortest.value();
        if (runs && !level.content->isPuzzle()) {
            const std::optional<Route> ways = runsAtPar(phone.run().sharedLevel());
            REQUIRE(ways);
            swipes.assign(ways->begin(), ways->end());
        }
        for (const Move move : swipes) {
            if (move) phone.hand.swipe({*move});
            if (!move) phone.hand.tap("Wait");
        }
        REQUIRE(phone.run().won());
        REQUIRE(phone.run().moves() == std::ssize(*level.shortest));
    }
}

TEST_CASE("swipes towards the next cell reach par on the campaign's round and hexagonal levels") {
    Phone phone(uprightPhone);
    for (const ListedLevel& listed : everyCampaignLevel()) {
        const Level level = *load(listed).content;
        if (!level.graph) continue;
        INFO(listed.source.file);
        phone.open(listed.source.file);
        phone.setRunning(false);
        const std::vector<Square> cells = analyse(level).shortestCells;
        for (const Square cell : std::span(cells).subspan(1)) {
            const MazePoint way =
                level.geometry().middleOf(cell) - level.geometry().middleOf(phone.run().player());
            const auto [right, down] = way * (70 / way.length());
            phone.hand.stroke({{100, 155}, {100 + right, 155 + down}});
            REQUIRE(phone.run().player() == cell);
        }
        CHECK(phone.run().won());
    }
}

TEST_CASE("a shortest route can be run on any floor") {
    Random random("runs");
    for (int round = 0; round < 300; ++round) {
        const Style style = round % 2 == 0 ? Style::walls : Style::blocks;
        const Level level{withRandomEnds(scattered({9, 8}, style, random.below(30), random), random)};
        if (fewestMoves(level.maze).value_or(0) == 0) continue;
        INFO(writeLevel(level));
        REQUIRE(runsAtPar(prepared({shared(level)})));
    }
}

TEST_CASE("every race is won at one gesture a second") {
    Phone phone(GENERATE(uprightPhone, turnedPhone));
    const std::string gesture = GENERATE("tap", "drag", "swipe with a turn");
    int races = 0;
    for (const ListedLevel& listed : everyCampaignLevel()) {
        if (!load(listed).details().challenge.rival) continue;
        INFO(gesture << " in " << listed.source.file);
        ++races;
        phone.open(listed.source.file);
        phone.setRunning(gesture == "swipe with a turn");
        const Route ways = runsAtPar(phone.run().sharedLevel()).value();
        for (std::size_t swiped = 0; !phone.run().won() && !phone.run().rival()->arrived();
             phone.game.wait(1)) {
            if (gesture == "swipe with a turn") {
                Route legs{ways.at(swiped++)};
                if (swiped < ways.size() && ways[swiped] != legs.front()) legs.push_back(ways[swiped++]);
                phone.hand.swipe(legs);
                continue;
            }
            std::vector<Point> path = pointsAhead(phone, 5);
            REQUIRE_FALSE(path.empty());
            path.insert(path.begin(), phone.pointOf(phone.run().player()));
            phone.hand.stroke(gesture == "tap" ? std::vector{path.back()} : path);
        }
        CHECK(phone.run().stars() == 3);
    }
    CHECK(races >= 8);
}

TEST_CASE("nothing covers the ball or its next squares, in any large maze of the campaign") {
    Phone phone(GENERATE(uprightPhone, turnedPhone, tablet));
    for (const ListedLevel& listed : everyCampaignLevel()) {
        const LoadedLevel level = load(listed);
        if (level.content->isPuzzle() || level.maze().size().squares() < 400) continue;
        INFO(listed.source.file);
        phone.open(listed.source.file);
        phone.game.app->profile().changeSettings([](Settings& settings) { settings.reducedMotion = true; });
        for (const Move move : phone.run().level().shortest.value()) {
            requireBallIsClear(phone);
            phone.hand.swipe({*move});
        }
    }
}

TEST_CASE("the minimap lies in the empty space, or else keeps out of the ball's corner") {
    Phone phone(uprightPhone);
    phone.open(campaignFile("the-old-oak"));
    CHECK(phone.minimap().value().viewport.within(phone.view().whole()).empty());

    phone.game.desktop.window = GENERATE(uprightPhone, turnedPhone);
    for (const Square corner : {Square{0, 0}, Square{79, 0}, Square{0, 79}, Square{78, 78}}) {
        Maze maze = Maze::open({80, 80});
        maze.setStart(corner);
        phone.open(Level{maze});
        REQUIRE(phone.minimap());
        requireBallIsClear(phone);
    }
}

TEST_CASE("the ball follows a finger that starts on it, there and back, and the maze holds still") {
    Phone phone(GENERATE(uprightPhone, turnedPhone));
    phone.open(campaignFile(GENERATE("terraces", "the-old-oak")));
    Hand& hand = phone.hand;
    const Point start = phone.pointOf(phone.run().player());
    const std::vector<Point> path = pointsAhead(phone, 7);
    hand.send(hand.fingers.press(1, start));
    for (const Point point : path) {
        hand.send(hand.fingers.move(1, point));
        phone.game.wait(0.2);
        CHECK(phone.pointOf(phone.run().player()) == point);
    }
    hand.send(hand.fingers.move(1, path[2]));
    hand.send(hand.fingers.lift(1));
    CHECK(phone.run().moves() == 3);
}

TEST_CASE("a flick of the ball is one move, and so is a drag with the Minotaur about") {
    Phone phone(uprightPhone);
    phone.open(Level{Maze::open({3, 3})});
    phone.hand.stroke({phone.pointOf({0, 0}), phone.pointOf({0, 0}) + Point{30, 0}});
    CHECK(lettersOf(phone.run().route()) == "R");

    phone.open(phone.game.scratch.write("stall.txt", stallFile));
    phone.hand.stroke({phone.pointOf({0, 2}), phone.pointOf({1, 2}), phone.pointOf({2, 2})});
    CHECK(lettersOf(phone.run().route()) == "R");
}

TEST_CASE("a tap finds no way that is long, or unseen") {
    Phone phone(uprightPhone);
    Maze maze = Maze::open({6, 2});
    for (int column = 0; column < 3; ++column) maze.setOpen({column, 0}, Direction::down, false);
    phone.open(Level{maze});
    phone.hand.stroke({phone.pointOf({0, 1})});
    CHECK(phone.run().moves() == 0);
    phone.hand.stroke({phone.pointOf({2, 1})});
    CHECK(lettersOf(phone.run().route()) == "RRRDL");

    phone.open(Level{maze, {.challenge = {.fog = true}}});
    phone.hand.stroke({phone.pointOf({2, 1})});
    CHECK(phone.run().moves() == 0);
}

TEST_CASE("a phone shows every button, a fingertip wide, and clear of notices") {
    Phone phone(GENERATE(uprightPhone, turnedPhone, smallPhone, smallTurnedPhone));
    const int textSize = GENERATE(100, 150);
    phone.open(campaignFile("the-old-oak"));
    phone.game.app->profile().changeSettings([&](Settings& settings) { settings.textSize = textSize; });
    phone.game.walk(lettersOf(*phone.run().level().shortest));
    phone.open(campaignFile("the-old-oak"));

    const Rect notice = phone.game.top<PlayScreen>().noticeBox();
    std::vector<Point> middles;
    for (const char* label : {"Run", "Undo", "Redo", "Hint", "Nudge", "Restart", "Zoom", "Ghost", "Menu"}) {
        const Point middle = phone.game.locate(label);
        for (const Point other : middles)
            CHECK(std::max(std::abs(other.x - middle.x), std::abs(other.y - middle.y)) >= 44);
        CHECK(Rect::around(middle * (1 / phone.scale()), 44 / phone.scale()).within(notice).empty());
        middles.push_back(middle);
    }
    phone.hand.tap("Zoom");
    CHECK(phone.view().showsAll());
    phone.hand.tap("Zoom");
    CHECK_FALSE(phone.view().showsAll());
}

TEST_CASE("with the largest text on the smallest phone, play cuts no words and leaves room for the maze") {
    Phone phone(smallPhone);
    for (const ListedLevel& listed : everyCampaignLevel()) {
        phone.open(listed.source.file);
        phone.game.app->profile().changeSettings([](Settings& settings) { settings.textSize = 150; });
        for (int nudges = 0; nudges < 3; ++nudges, phone.hand.tap("Nudge")) {
            for (const PixelRect window : {smallPhone, smallTurnedPhone}) {
                phone.game.desktop.window = window;
                const std::string text = phone.game.screen();
                INFO(text);
                CHECK_FALSE(has(text, "…"));
                CHECK(phone.view().viewport.height > 0.45 * window.height / phone.scale());
            }
        }
    }
}

TEST_CASE("under touch, no tip or notice of play names a key") {
    Phone phone(uprightPhone);
    Level level{Maze::open({3, 3})};
    for (const ListedLevel& listed : everyCampaignLevel()) {
        const LoadedLevel loaded = load(listed);
        for (const Tip& tip : loaded.details().tips)
            level.details.tips.push_back({Tip::When::start, tip.text});
    }
    std::string heard;
    const auto listen = [&] {
        for (const std::string& words : phone.game.app->stack().takeSpoken()) heard += words + '\n';
    };
    for (; !level.details.tips.empty(); level.details.tips.erase(level.details.tips.begin())) {
        phone.open(level);
        listen();
    }
    for (int opening = 0; opening < 2; ++opening) {
        phone.open(phone.game.scratch.write("stall.txt", stallFile));
        for (const char* label : {"Nudge", "Restart", "Undo", "Redo", "Hint"}) {
            phone.hand.swipe({Direction::right});
            phone.hand.tap(label);
            listen();
        }
    }
    INFO(heard);
    for (const char* words :
         {"Tap Run to run", "or tap where", "Undo takes", "Rewind goes", "Back where you left"})
        CHECK(has(heard, words));
    for (const char* key :
         {"Shift", "Backspace", "Enter", "Space", "Press", "click", "arrows", " H ", " R ", "{"})
        CHECK_FALSE(has(heard, key));
}

TEST_CASE("in a small window a puzzle's keys say how to move, and not how to run") {
    Game game;
    game.desktop.window = {0, 0, 800, 600};
    game.start({.file = campaignFile("pull")});
    CHECK(game.shows("Arrows\nMove"));
    CHECK_FALSE(game.shows("Run\n"));
}

} // namespace clew::test
