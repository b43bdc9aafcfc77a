#include "engine/formats/catalogue.hpp"
#include "game/platform/sdl/renderer.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/view/painters/maze_painter.hpp"
#include "game/view/play_view.hpp"
#include "game/view/scenery/backdrop.hpp"
#include "game/view/scenery/wall_tiles.hpp"
#include "tests/game/campaign.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/example.hpp"
#include "tests/support/sample_mazes.hpp"
#include "tests/support/sample_puzzles.hpp"

#include <SDL_image.h>

namespace clew::test {
namespace {

/// The real renderer, in a window that nobody sees.
class Studio {
public:
    static constexpr int width = 800;
    static constexpr int height = 600;

    Studio() {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        REQUIRE(SDL_InitSubSystem(SDL_INIT_VIDEO) == 0);
        window_.reset(SDL_CreateWindow("", 0, 0, width, height, 0));
        renderer_.emplace(window_.get(), CLEW_ASSET_FOLDER);
    }
    Studio(const Studio&) = delete;
    Studio& operator=(const Studio&) = delete;
    ~Studio() {
        renderer_.reset();
        window_.reset();
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }

    /// A level after some moves, in the top left of the window. It has no words, so the font plays no part.
    Image shoot(const Level& level, const Moves& moves, const Rect& box, bool hinted = false) {
        PlaySession session(prepared({shared(level)}), {});
        for (const Move move : moves) session.go(move, false);
        if (hinted) session.showHint(HintReach::finish);
        do session.updateHint(1, true);
        while (session.hint().solving());
        PlayAnimation animation(session.run());
        animation.update(session, 1, true);

        Canvas canvas(*renderer_, themes.front(), 1);
        drawBackdrop(canvas, box, sceneOf(session.level()));
        drawPlayView(canvas, Camera().frame(1, box, level.maze.size()), session, animation);
        const SDL_Rect area{0, 0, static_cast<int>(box.width), static_cast<int>(box.height)};
        Image image = Image::filled(area.w, area.h);
        REQUIRE(SDL_RenderReadPixels(SDL_GetRenderer(window_.get()), &area, SDL_PIXELFORMAT_ARGB8888,
                                     image.pixels.data(), 4 * area.w) == 0);
        return image;
    }

private:
    Handle<SDL_Window, SDL_DestroyWindow> window_;
    std::optional<Renderer> renderer_;
};

/// With CLEW_NEW_REFERENCES set, the picture becomes the reference. A few pixels may differ, since releases
/// of SDL2_image smooth edges differently.
void checkAgainstReference(Image image, const std::string& name) {
    const std::string file = CLEW_REFERENCE_FOLDER "/" + name + ".png";
    if (SDL_getenv("CLEW_NEW_REFERENCES") != nullptr) {
        const PixelsHandle pixels(SDL_CreateRGBSurfaceWithFormatFrom(
            image.pixels.data(), image.width, image.height, 32, 4 * image.width, SDL_PIXELFORMAT_RGB888));
        REQUIRE(IMG_SavePNG(pixels.get(), file.c_str()) == 0);
    }
    const PixelsHandle stored(IMG_Load(file.c_str()));
    REQUIRE(stored);
    const PixelsHandle reference(SDL_ConvertSurfaceFormat(stored.get(), SDL_PIXELFORMAT_ARGB8888, 0));
    REQUIRE(std::pair(reference->w, reference->h) == std::pair(image.width, image.height));
    std::size_t different = 0;
    for (const auto* expected = static_cast<const std::uint32_t*>(reference->pixels);
         const std::uint32_t pixel : image.pixels) {
        const Color a = rgb(pixel);
        const Color b = rgb(*expected++);
        different +=
            std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)}) > 12
                ? 1U
                : 0U;
    }
    INFO(name);
    CHECK(different < image.pixels.size() / 400);
}

/// As WCAG has it. It takes no account of hue, so it holds in greyscale.
double contrastOf(Color one, Color other) {
    const auto luminance = [](Color color) {
        const auto linear = [](double channel) { return std::pow((channel / 255 + 0.055) / 1.055, 2.4); };
        return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue) + 0.05;
    };
    return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
}

Level showpiece() {
    Level level{Maze::open({6, 4})};
    for (const Direction side : directions) level.maze.setOpen({5, 0}, side, false);
    for (const Square square : {Square{0, 0}, {1, 0}, {3, 1}, {4, 2}})
        level.maze.setOpen(square, Direction::down, false);
    for (const Square square : {Square{2, 1}, {3, 1}, {0, 2}})
        level.maze.setOpen(square, Direction::right, false);
    level.details.pieces = {{{3, 1}, Piece::minotaur}, {{0, 3}, Piece::keyA},     {{5, 2}, Piece::doorA},
                            {{0, 1}, Piece::lever},    {{4, 3}, Piece::shutGate}, {{2, 3}, Piece::ice},
                            {{3, 3}, Piece::ice},      {{4, 0}, Piece::arrowDown}};
    level.maze.setOpen({3, 1}, Direction::up, false);
    return level;
}

constexpr Rect studioBox{0, 0, 360, 260};
const Moves openingMoves{Direction::right, Direction::right, Direction::down, Direction::down};

} // namespace

TEST_CASE("each scene looks like its reference picture") {
    Studio studio;
    for (const Scene& scene : scenes) {
        Level level = showpiece();
        level.details.scene = scene.name;
        checkAgainstReference(studio.shoot(level, openingMoves, studioBox), std::string(scene.name));
    }
}

TEST_CASE("blocks, the hint and the lantern look like their reference pictures") {
    Studio studio;
    const Maze maze = readMaze(exampleFile).maze;
    checkAgainstReference(studio.shoot(restyled({maze, {.scene = "garden"}}, Style::blocks), {}, studioBox),
                          "blocks");
    checkAgainstReference(studio.shoot({maze}, {Direction::right}, studioBox, true), "hint");
    const Details dark{.scene = "night",
                       .challenge = {.fog = true},
                       .pieces = {{{1, 1}, Piece::landmark}, {{4, 4}, Piece::landmark}}};
    checkAgainstReference(studio.shoot({maze, dark},
                                       {Direction::right, Direction::down, Direction::right, Direction::down},
                                       studioBox),
                          "lantern");
}

TEST_CASE("the thread, pegs and a bridge look like their reference picture") {
    Studio studio;
    // Too small for the cage to show its number, which would bring in the font.
    Level level{Maze::open({10, 6})};
    level.maze.setStart({0, 2});
    level.details.threadLinks = 9;
    level.details.pieces = {{{2, 2}, Piece::bridge}, {{2, 1}, Piece::peg}, {{6, 4}, Piece::peg}};
    using enum Direction;
    checkAgainstReference(studio.shoot(level, {right, right, up, left, down, down}, studioBox), "thread");
}

TEST_CASE("a wall reaches the edge of its tile, at every size and in every scene") {
    for (const Scene& scene : scenes) {
        for (int size = 8; size < 40; ++size) {
            const Image tile = paintPost(size, scene, {Sides::all(), {}});
            const auto isWall = [&](int x, int y) {
                return tile.pixels[static_cast<std::size_t>(std::int64_t{y} * size + x)] >> 24U == 255;
            };
            INFO(scene.name << " at " << size);
            CHECK((isWall(0, size / 2) && isWall(size - 1, size / 2) && isWall(size / 2, 0) &&
                   isWall(size / 2, size - 1)));
        }
    }
}

TEST_CASE("not one pixel of fog depends on what has not been seen") {
    Studio studio;
    const Style style = GENERATE(Style::walls, Style::blocks);
    for (const char* seed : {"a", "b", "c", "d"}) {
        const Level level = restyled(
            {generate(generatorKinds().front(), {{8, 6}, seed}), {.challenge = {.fog = true}}}, style);
        Run run(prepared({shared(level)}));
        const Moves moves(run.level().shortest->begin(), run.level().shortest->begin() + 5);
        for (const Move move : moves) run.move(move);

        Level other = level;
        const auto isUnseen = [&](Square square) {
            return !level.maze.contains(square) || run.lantern()->sight()[square] == Sight::unseen;
        };
        for (const Square square : everySquare(level.maze.size())) {
            if (!isUnseen(square) || level.maze.isEnd(square)) continue;
            // A block beside a path that has been seen would be seen itself.
            bool besideSeenPath = false;
            for (const Square near : Area::between(square, square).grown(1))
                besideSeenPath = besideSeenPath || (level.maze.isPath(near) && !isUnseen(near));
            if (style == Style::blocks && !besideSeenPath)
                other.maze.setSolid(square, !level.maze.isSolid(square));
            for (const Direction side : directions) {
                if (style == Style::walls && isUnseen(next(square, side)))
                    other.maze.setOpen(square, side, square.column > 4);
            }
        }
        REQUIRE(other != level);
        CHECK((studio.shoot(level, moves, studioBox).pixels == studio.shoot(other, moves, studioBox).pixels));
    }
}

TEST_CASE("from far away a route is still a line, and does not fill its squares") {
    Studio studio;
    Maze maze = Maze::open({120, 90});
    maze.setStart({0, 45});
    maze.setFinish({119, 45});
    const Image image = studio.shoot({maze}, {}, {0, 0, 780, 590}, true); // six pixels to a square
    int thickness = 0;
    for (int y = 0; y < image.height; ++y)
        thickness +=
            int{rgb(image.pixels[static_cast<std::size_t>(std::int64_t{y} * image.width + 390)]) == goldYarn};
    CHECK(thickness == 2);
}

TEST_CASE("walls, thread and words stand out in every scene, by lightness alone") {
    const Maze maze = Maze::open({1, 1});
    for (const Scene& scene : scenes) {
        INFO(scene.name);
        const Color dimmed = FloorPlan{.maze = maze, .scene = &scene, .dimming = 1}.dimmed(scene.floor);
        for (const Color floor : {scene.floor, scene.secondFloor}) {
            CHECK(contrastOf(scene.outline, floor) > 4.5);
            CHECK(contrastOf(scene.front, floor) > 2);
            CHECK(contrastOf(Yarn{redWool, 0}.edge(), floor) > 2.5);
        }
        CHECK(contrastOf(scene.top, scene.front) > 1.8);
        CHECK(contrastOf(goldYarn, dimmed) > 4);
        CHECK(contrastOf(goldYarn, redWool) > 2.5);
        const Theme over = themeOver(scene, themes.front());
        for (const Color words : {over.text, over.dimText, over.accent, over.finish, over.rival})
            CHECK(contrastOf(words, mix(scene.near, scene.far, 0.3)) > 4.5);
    }
}

TEST_CASE("a level names its scene or takes its chapter's, and the chapters begin in every scene") {
    std::set<std::string_view> used;
    for (const Chapter& chapter : campaign()) used.insert(sceneOf(load(chapter.levels.front())).name);
    CHECK(used.size() == scenes.size());

    Game game;
    game.scratch.write("chapter.json", R"({"scene":"desert"})");
    const auto sceneFor = [&](const std::string& section) {
        game.play(smallFile + section);
        return sceneOf(runOf(game).level()).name;
    };
    CHECK(sceneFor("") == "desert");
    CHECK(sceneFor("scene: Ice\n") == "ice");
    CHECK(sceneFor("scene: moon\n") == "palace");

    game.edit(smallFile);
    game.press("Ctrl+S P");
    CHECK(sceneOf(runOf(game).level()).name == "desert");
    CHECK(readFile(game.scratch / "maze.txt") == smallFile);
    game.press("Esc T Down Down Down Right Right Enter Ctrl+S");
    CHECK(readFile(game.scratch / "maze.txt") == smallFile + std::string("\nscene: garden\n"));
}

TEST_CASE("high contrast, its setting and the Lab keep the flat drawing") {
    Game game;
    game.play(smallFile);
    const auto showsScene = [&] {
        game.screen();
        return game.desktop.sprites.contains("finish");
    };
    CHECK(showsScene());
    game.app->profile().changeSettings([](Settings& settings) { settings.theme = "high-contrast"; });
    CHECK_FALSE(showsScene());
    game.app->profile().changeSettings([](Settings& settings) { settings = {.flatDrawing = true}; });
    CHECK_FALSE(showsScene());
    game.app->profile().changeSettings([](Settings& settings) { settings = {}; });
    game.press("L");
    CHECK_FALSE(showsScene());
}

TEST_CASE("the Minotaur snorts once at a wall, all comes to rest, and reduced motion has none of it") {
    Game game;
    game.play(writeLevel(showpiece()));
    const bool reduced = GENERATE(false, true);
    game.app->profile().changeSettings([&](Settings& settings) { settings.reducedMotion = reduced; });
    game.wait(1);
    for (const char* key : {"Right", "Right", "Up"}) {
        game.press(key);
        CHECK(game.top<PlayScreen>().animation().moving() == !reduced);
        game.wait(1.5);
        CHECK_FALSE(game.top<PlayScreen>().animation().moving());
    }
    CHECK(std::ranges::count(game.desktop.sounds, Sound::snort) == 1);
}

TEST_CASE("the wool shows only where the ball has rolled") {
    Game game;
    game.play(writeMaze(Maze::open({12, 1})));
    game.click(game.locate(Square{9, 0}));
    const Ball& ball = game.top<PlayScreen>().animation().ball();
    for (; ball.moving(); game.wait(0.02)) {
        const std::map<Square, Sides> unlaid = ball.unlaid();
        const DrawnTrail wool{.trail = &runOf(game).trail(), .unlaid = &unlaid};
        for (const Square square : everySquare({12, 1})) {
            if (std::abs(square.column + 0.5 - ball.location().x) > 0.8)
                CHECK(wool.sides(square).empty() == (square.column > ball.location().x));
        }
    }
}

} // namespace clew::test
