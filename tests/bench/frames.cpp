// What the window costs: frames, start-up, memory and idling, with the software renderer under Xvfb.

#include "engine/formats/catalogue.hpp"
#include "engine/generators/catalogue.hpp"
#include "engine/generators/graph_generator.hpp"
#include "engine/solvers/catalogue.hpp"
#include "engine/text/wording.hpp"
#include "game/app/app.hpp"
#include "game/platform/sdl/window.hpp"
#include "game/storage/library/library.hpp"
#include "tests/support/virtual_display.hpp"

#include <fmt/format.h>

#include <SDL.h>
#include <algorithm>
#include <ctime>
#include <fstream>

namespace clew::bench {
namespace {

using test::Process;

double millisecondsOn(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

const char* against(double value, double limit) {
    return value <= limit ? "met" : "MISSED";
}

double mebibytesOf(pid_t process, const std::string& field) {
    std::ifstream status(fmt::format("/proc/{}/status", process));
    double kibibytes = 0;
    for (std::string word; status >> word;) {
        if (word == field) status >> kibibytes;
    }
    return kibibytes / 1024;
}

std::filesystem::path mazeFile(Size size) {
    const std::filesystem::path file = fmt::format("{}x{}.txt", size.columns, size.rows);
    if (!std::filesystem::exists(file))
        saveAtomically(file, writeMaze(generate(generatorKinds().front(), {size, "frames"})));
    return file;
}

/// The game in this process, so that single frames can be timed.
class Session {
public:
    Session(Window& window, const Launch& launch, const std::filesystem::path& userFolder = {})
        : window_(window),
          app_(window.surface(), window, {assetFolder(), userFolder}, [] { return Date(); }, launch) {
        rest();
    }

    void send(const Input& input) { app_.handle(input); }

    Session& press(const std::string& key, int times = 1) {
        for (int i = 0; i < times; ++i) {
            send(KeyDown{key, key});
            send(KeyUp{key});
            rest();
        }
        return *this;
    }

    /// With no frame drawn.
    void pass(Seconds time) {
        for (int tick = 0; tick < 60 * time; ++tick) app_.update(1.0 / 60);
    }

    /// The median CPU time of this thread for a frame, each after `act`.
    double frame(const std::function<void(int)>& act = [](int) {}) {
        std::vector<double> times;
        for (int i = 0; i < 61; ++i) {
            const double before = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
            act(i);
            app_.update(1.0 / 60);
            app_.draw();
            window_.present();
            times.push_back(millisecondsOn(CLOCK_THREAD_CPUTIME_ID) - before);
        }
        return medianOf(times);
    }

    /// The median time from a move's key until the move is on the disk, once the run has so many moves.
    double moveAt(int moves) {
        const auto move = [this] {
            const char* key = moves_++ % 2 == 0 ? "Right" : "Left";
            send(KeyDown{key, key});
            send(KeyUp{key});
            app_.update(0.1);
        };
        const auto waitForDisk = [this] {
            while (app_.profile().runs().poll()) std::this_thread::yield();
        };
        while (moves_ < moves) move();

        std::vector<double> times;
        for (int i = 0; i < 61; ++i) {
            waitForDisk();
            const double before = millisecondsOn(CLOCK_MONOTONIC);
            move();
            waitForDisk();
            times.push_back(millisecondsOn(CLOCK_MONOTONIC) - before);
        }
        return medianOf(times);
    }

    /// The longest frame, by the clock on the wall, from a key until the work that it starts is done.
    double longestFrameAfter(const KeyDown& key) {
        double longest = 0;
        for (bool first = true; first || app_.stack().isAwaitingWork(); first = false) {
            const double before = millisecondsOn(CLOCK_MONOTONIC);
            if (first) send(key);
            app_.update(1.0 / 60);
            app_.draw();
            window_.present();
            longest = std::max(longest, millisecondsOn(CLOCK_MONOTONIC) - before);
            std::this_thread::sleep_for(std::chrono::milliseconds(8));
        }
        return longest;
    }

    /// By the clock on the wall, from a key until a frame is drawn with the work that it starts done.
    double untilShown(const KeyDown& key) {
        const double before = millisecondsOn(CLOCK_MONOTONIC);
        send(key);
        for (app_.update(0); app_.stack().isAwaitingWork(); app_.update(0)) std::this_thread::yield();
        app_.draw();
        return millisecondsOn(CLOCK_MONOTONIC) - before;
    }

private:
    void rest() {
        for (app_.update(10); app_.stack().isAwaitingWork(); app_.update(10))
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        app_.update(10);
        app_.draw();
    }

    Window& window_;
    App app_;
    int moves_ = 0;
};

double scrubbedFrame(Session& lab) {
    Random random("scrub");
    lab.send(PointerDown{{400, 719}});
    return lab.frame([&](int) { lab.send(PointerMoved{{160.0 + random.below(700), 719}}); });
}

void measureLab(Window& window) {
    Session lab(window, {.file = mazeFile({1000, 1000}), .lab = true});
    const double time = scrubbedFrame(lab);
    const double peak = mebibytesOf(getpid(), "VmHWM:");
    fmt::print("Lab, 1000x1000, two solvers, scrubbed at random: {:.1f} ms a frame (at most 16: {}), {:.0f} "
               "MiB (at most 200: {})\n",
               time, against(time, 16), peak, against(peak, 200));
}

/// The first million steps of a stack that goes through the whole of a maze.
void measureLog(Window& window) {
    const std::filesystem::path file = mazeFile({1000, 1000});
    const Maze maze = readMaze(readFile(file)).maze;
    const std::unique_ptr<Solver> solver = findSolver("stack")->make(maze, {maze.start(), {-1, -1}});
    std::string log;
    for (int steps = 0; steps < 1'000'000; ++steps) {
        const Step step = solver->step();
        log += fmt::format("{} {}\n", step.label.action, squareText(maze.layout().squareOf(step.place)));
    }
    saveAtomically("log.txt", log);

    const double before = millisecondsOn(CLOCK_MONOTONIC);
    Session lab(window, {.file = file, .lab = true, .steps = stepsInFile("log.txt")});
    const double opening = millisecondsOn(CLOCK_MONOTONIC) - before;
    const double frame = scrubbedFrame(lab);
    fmt::print("A log of a million steps, beside Stack: opens in {:.0f} ms (at most 1000: {}), scrubs at "
               "{:.1f} ms a frame (at most 16: {})\n",
               opening, against(opening, 1000), frame, against(frame, 16));
}

/// They take turns, so that a spell in which the machine is busy does not count against only one.
std::pair<double, double> bestFrames(Session& one, Session& other) {
    std::pair best{one.frame(), other.frame()};
    for (int round = 1; round < 5; ++round)
        best = {std::min(best.first, one.frame()), std::min(best.second, other.frame())};
    return best;
}

void measureFrames(Window& window) {
    // Play opens a large maze with squares of 24 pixels, and 50 x 26 of those fill its view.
    Session little(window, {.file = mazeFile({50, 26})});
    Session play(window, {.file = mazeFile({4000, 4000})});
    const auto [small, large] = bestFrames(little.press("H"), play.press("H"));
    fmt::print("Play, hint shown: {:.2f} ms at 50x26, {:.2f} ms at 4000x4000: {:.2f}x (at most 1.5: {})\n",
               small, large, large / small, against(large / small, 1.5));
    fmt::print("Play, 4000x4000 right out: {:.1f} ms\n", play.press("0").frame());

    // Nineteen notches in from the whole maze is squares of 22 pixels, and 35 x 28 of those fill the editor's
    // view.
    Session littleEditor(window, {.file = mazeFile({35, 28}), .edit = true});
    Session editor(window, {.file = mazeFile({4000, 4000}), .edit = true});
    const double whole = editor.frame();
    const auto [smallEdit, largeEdit] = bestFrames(littleEditor, editor.press("+", 19));
    fmt::print(
        "Editor, solution shown: {:.2f} ms at 35x28, {:.2f} ms at 4000x4000: {:.2f}x (at most 1.5: {})\n",
        smallEdit, largeEdit, largeEdit / smallEdit, against(largeEdit / smallEdit, 1.5));
    fmt::print("Editor, 4000x4000 right out: {:.1f} ms\n", whole);

    Session drawing(window, {.file = mazeFile({1000, 1000}), .edit = true});
    drawing.press("+", 13).send(PointerDown{{300, 300}});
    fmt::print("Editor, 1000x1000, while drawing: {:.1f} ms\n",
               drawing.frame([&](int i) { drawing.send(PointerMoved{{300.0 + 9 * i, 300.0 + 4 * i}}); }));
}

/// The slowest of the campaign's levels, and a maze that fills the view with small squares.
void measureScenes(Window& window, int width, int height, double limit) {
    SDL_Window* handle = SDL_GetWindowFromID(1); // the only one
    SDL_SetWindowPosition(handle, 0, 0);
    SDL_SetWindowSize(handle, width, height);
    while (window.poll()) {
    }
    if (window.surface().bounds().width != width)
        throw std::runtime_error("the window did not take its size");
    std::vector<std::filesystem::path> files{mazeFile({50, 26})};
    for (const ListedLevel& level :
         campaignLevelsIn(readCampaign({assetFolder(), {}}, [](const std::string&) {})))
        files.push_back(level.source.file);
    std::vector<std::pair<double, std::string>> frames;
    frames.reserve(files.size());
    for (const std::filesystem::path& file : files)
        frames.emplace_back(Session(window, {.file = file}).press("H").frame(), file.filename());
    std::ranges::sort(frames);
    fmt::print("Play, hint shown, {}x{}: {:.1f} ms on the median level, {:.1f} ms on the slowest ({}) (at "
               "most {}: {})\n",
               width, height, frames[frames.size() / 2].first, frames.back().first, frames.back().second,
               limit, against(frames.back().first, limit));
}

void measureRoundMaze(Window& window) {
    saveAtomically("round.txt",
                   writeLevel(generateGraph(generatorKinds().front(), {RoundGrid{30}, "frames"})));
    Session play(window, {.file = "round.txt"});
    const double still = play.press("H").frame();
    const double moving = play.frame([&](int i) {
        const std::string key =
            std::array{"Down", "Left", "Up", "Right"}.at(static_cast<std::size_t>(i * i / 5 % 4));
        play.send(KeyDown{key, key});
        play.send(KeyUp{key});
    });
    const double zooming =
        play.frame([&](int i) { play.send(WheelTurned{{640, 400}, i < 30 ? 0.3 : -0.3}); });
    const double afresh = play.frame([&](int i) {
        play.send(WheelTurned{{640, 400}, i % 16 < 8 ? 1.0 : -1.0});
        play.pass(0.3);
    });
    fmt::print("A round maze of 30 rings, hint shown: {:.1f} ms, and {:.1f} ms while moving (at most 8: {}). "
               "While zooming: {:.1f} ms. Painted afresh: {:.0f} ms\n",
               still, moving, against(std::max(still, moving), 8), zooming, afresh);

    Session lab(window, {.file = "round.txt", .lab = true});
    fmt::print("The Lab on it, ten steps to a frame: {:.1f} ms\n",
               lab.frame([&](int) { lab.send(KeyDown{"Right", "Right", {.shift = true}}); }));
}

void measureHints(Window& window) {
    double slowest = 0;
    std::string where;
    for (const Chapter& chapter : readLibrary({assetFolder(), {}}, [](const std::string&) {})) {
        for (const ListedLevel& level : chapter.levels) {
            const double time = Session(window, {.file = level.source.file}).untilShown({"H", "H"});
            if (time > std::exchange(slowest, std::max(slowest, time))) where = level.source.file.filename();
        }
    }
    fmt::print("H, until its frame is drawn, on the slowest level of the campaign ({}): {:.1f} ms (at most "
               "16: {})\n",
               where, slowest, against(slowest, 16));
}

void measureStoring(Window& window) {
    std::filesystem::create_directory("user");
    saveAtomically("floor.txt", writeMaze(Maze::open({20, 12})));
    Session play(window, {.file = "floor.txt"}, "user");
    const double early = play.moveAt(100);
    const double late = play.moveAt(100'000);
    fmt::print("A move, until it is on the disk: {:.2f} ms after 100 moves, {:.2f} ms after 100,000: {:.2f}x "
               "(at most 1.5: {})\n",
               early, late, late / early, against(late / early, 1.5));

    // A maze of its own, since the save changes it.
    std::filesystem::copy_file(mazeFile({4000, 4000}), "edited.txt");
    Session editor(window, {.file = "edited.txt", .edit = true}, "user");
    const auto report = [&](std::string_view work, const KeyDown& key) {
        const double longest = editor.longestFrameAfter(key);
        fmt::print("Editor, 4000x4000, the longest frame while {}: {:.0f} ms (at most 50: {})\n", work,
                   longest, against(longest, 50));
    };
    editor.press("5");
    for (const Input& input : {Input{PointerDown{{320, 120}}}, {PointerUp{{880, 680}}}}) editor.send(input);
    report("moving most of it", {"Right", "Right", {.control = true}});
    report("turning that", {"Z", "Z"});
    report("saving", {"S", "S", {.control = true}});
    if (readFile("edited.txt") == readFile(mazeFile({4000, 4000})))
        throw std::runtime_error("the edits were not saved");
}

/// Whether the screen is other than black at the bottom right of where the window opens.
bool gameIsOnScreen() {
    constexpr int pixelsFromTheEnd = 150 * 1920 + 330;
    std::string pixel(3, ' ');
    std::ifstream("Xvfb_screen0", std::ios::binary)
        .seekg(-4 * pixelsFromTheEnd, std::ios::end)
        .read(pixel.data(), 3);
    return pixel != std::string(3, '\0');
}

void measureProgram() {
    setenv("CLEW", CLEW_PROGRAM, 1);
    setenv(
        "LEVEL",
        readLibrary({assetFolder(), {}}, [](const std::string&) {}).at(2).levels.back().source.file.c_str(),
        1);
    std::vector<double> starts;
    std::optional<Process> game;
    for (int run = 0; run < 11; ++run) {
        game.reset();
        if (!test::eventually([] { return !gameIsOnScreen(); }))
            throw std::runtime_error("the window did not close");
        const double before = millisecondsOn(CLOCK_MONOTONIC);
        game.emplace(R"("$CLEW" "$LEVEL")", SIGKILL);
        while (!gameIsOnScreen()) {
            if (millisecondsOn(CLOCK_MONOTONIC) > before + 10'000)
                throw std::runtime_error("the game did not start");
            std::this_thread::sleep_for(std::chrono::microseconds(500));
        }
        starts.push_back(millisecondsOn(CLOCK_MONOTONIC) - before);
    }
    fmt::print("Start to first frame: {:.0f} ms (at most 125: {})\n", medianOf(starts),
               against(medianOf(starts), 125));

    const auto cpuNanoseconds = [&] {
        return std::stod(readFile(fmt::format("/proc/{}/schedstat", game->id())));
    };
    std::this_thread::sleep_for(std::chrono::seconds(1));
    const double before = cpuNanoseconds();
    std::this_thread::sleep_for(std::chrono::seconds(10));
    const double percent = (cpuNanoseconds() - before) / 1e8;
    const double peak = mebibytesOf(game->id(), "VmHWM:");
    fmt::print("A level left alone: {:.2f}% of a core (under 1: {}), {:.1f} MiB (at most 60: {})\n", percent,
               against(percent, 1), peak, against(peak, 60));
}

} // namespace
} // namespace clew::bench

int main() try {
    const clew::test::VirtualDisplay display("1920x1080");
    clew::bench::measureProgram();
    clew::Window window(clew::assetFolder());
    clew::bench::measureLab(window); // before the larger mazes, which would set the peak of memory
    clew::bench::measureLog(window);
    clew::bench::measureScenes(window, 1920, 1080, 16);
    clew::bench::measureScenes(window, 1280, 800, 8);
    clew::bench::measureFrames(window);
    clew::bench::measureRoundMaze(window);
    clew::bench::measureHints(window);
    clew::bench::measureStoring(window);
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "the benchmark stopped: {}\n", error.what());
    return 1;
}
