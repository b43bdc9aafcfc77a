#include "engine/text/utf8.hpp"
#include "game/app/app.hpp"
#include "game/platform/sdl/window.hpp"
#include "game/system/files.hpp"
#include "game/system/local_date.hpp"
#include "game/system/signal_actions.hpp"
#include "game/system/solver_program.hpp"
#include "game/system/stop_signals.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <chrono>
#include <cstdio>
#include <fmt/ranges.h>
#include <random>
#include <shared_mutex>

namespace {

using namespace clew;
using Clock = std::chrono::steady_clock;

Seconds secondsSince(Clock::time_point moment) {
    return std::chrono::duration<Seconds>(Clock::now() - moment).count();
}

void runLoop(Window& window, App& app) {
    constexpr Seconds frame = 1.0 / 60;
    Clock::time_point woke = Clock::now();
    Clock::time_point drew;
    while (!app.finished()) {
        // Advance the clock before handling input, or the sleep would count as time after a new move.
        const Seconds slept = secondsSince(woke);
        woke = Clock::now();
        app.update(slept);
        while (const auto inputs = window.poll()) {
            for (const Input& input : *inputs) app.handle(input);
            if (app.finished()) return;
            window.setTyping(app.stack().typingBox());
        }
        app.update(0);

        if (app.needsDraw() && secondsSince(drew) >= frame) {
            drew = Clock::now();
            app.draw();
            window.present();
            window.setTitle(app.title());
            window.setTyping(app.stack().typingBox());
        }
        if (app.finished()) break;
        window.wait(app.needsDraw() || app.sleepLimit() == 0 ? frame - secondsSince(drew) : app.sleepLimit());
    }
}

/// The folder is made only when something is put in it.
std::filesystem::path unusedTemporaryPath() {
    std::error_code error;
    std::random_device random;
    return std::filesystem::temp_directory_path(error) / fmt::format("clew-{:08x}{:08x}", random(), random());
}

/// Held while a student's program runs, so that the game can wait for it to be stopped before it ends.
std::shared_mutex programsRunning;

StepSource stepsOfProgram(const SolverProgram& program) {
    const auto read = [program](const LoadedLevel& level, const Progress& progress) {
        const std::shared_lock running(programsRunning);
        progress(0);
        const std::filesystem::path& file = level.source.file;
        const Clock::time_point began = Clock::now();
        const ProgramRun run =
            runOnCopy(program, {file.filename(), readFile(file), level.maze().size().squares()},
                      [&] { progress(std::min(1.0, secondsSince(began) / program.timeLimit)); });
        return outputOf(run, [&](double /*share*/) { progress(1); });
    };
    return {legible(fmt::format("{}", fmt::join(program.command, " "))), read};
}

/// Takes what follows "--", which must not be parsed as options of `clew`.
std::vector<std::string> takeCommand(int& argc, char** argv) {
    const std::vector<std::string> words(argv, argv + argc);
    const auto dashes = std::ranges::find(words, "--");
    // With no FILE before it, "--" only lets a file's name begin with a dash.
    const bool isCommand = dashes != words.end() && std::find(words.begin(), dashes, "--lab") != dashes &&
                           (dashes - words.begin() > 2 || words.end() - dashes > 2);
    if (!isCommand) return {};
    argc = static_cast<int>(dashes - words.begin());
    return {dashes + 1, words.end()};
}

int runClew(int argc, char** argv) {
    Launch launch;
    std::string file;
    std::vector<std::string> orders;
    orders.reserve(headerOrders.size());
    for (const auto& order : headerOrders) orders.emplace_back(order.name);

    CLI::App arguments("Play a maze from S to F. With no arguments, it opens the menu.", "clew");
    arguments.add_option("FILE", file,
                         "A maze file to play, edit or study, or a folder to play as a chapter");
    CLI::Option* edit = arguments.add_flag("--edit", launch.edit,
                                           "Open the editor; a FILE that does not exist yet is a new maze");
    CLI::Option* lab =
        arguments.add_flag("--lab", launch.lab, "Open the Lab, to watch solvers and generators")
            ->excludes(edit);
    SolverProgram program{takeCommand(argc, argv)};
    arguments
        .add_option_function<std::string>(
            "--steps", [&](const std::string& log) { launch.steps = stepsInFile(log); },
            "Replay the steps that your own solver printed")
        ->type_name("LOG")
        ->needs(lab);
    arguments
        .add_option_function<std::string>(
            "--stdin", [&](const std::string& text) { program.setAnswers(text); },
            "Answers to your solver's prompts, with \\n between them")
        ->needs(lab);
    arguments.add_option("--timeout", program.timeLimit, "For your solver; 5 by default")
        ->type_name("SECONDS")
        ->needs(lab);
    arguments.footer("To watch your own solver: clew --lab FILE -- java Maze {}");
    arguments
        .add_option_function<std::string>(
            "--header",
            [&](const std::string& order) { launch.importChoices.header = valueNamed(headerOrders, order); },
            "The order of the numbers in a Seven file's header")
        ->check(CLI::IsMember(orders));
    arguments
        .add_option_function<std::string>(
            "--wall",
            [&](const std::string& digit) { launch.importChoices.wall = valueNamed(wallDigits, digit); },
            "Which digit is wall, in a grid of 0 and 1")
        ->check(CLI::IsMember({"0", "1"}));
    arguments.add_flag("--pixels", launch.importChoices.pixels,
                       "Read each dark pixel of a picture as a wall");
    arguments.set_version_flag("--version", "clew " CLEW_VERSION);
    try {
        arguments.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return arguments.exit(error) == 0 ? 0 : 2;
    }
    launch.file = file;
    if (!program.command.empty()) {
        if (launch.steps) throw std::runtime_error("expected --steps or a command, not both");
        if (!program.problem().empty()) throw std::runtime_error(program.problem());
        launch.steps = stepsOfProgram(program);
    }
    if (launch.steps && file.empty())
        throw std::runtime_error("expected the maze's FILE, as in: clew --lab FILE -- java Maze {}");

    surviveFileSizeLimit();
    const BlockedStopSignals blocked; // before any thread starts, so that only the listener gets them

    const std::filesystem::path assets = assetFolder();
    Window window(assets);
    const StopListener listener(Window::demandStop);
    {
        App app(window.surface(), window, {assets, userFolder(), unusedTemporaryPath()}, localDate, launch);
        runLoop(window, app);
    }
    waitForSaves();
    const std::scoped_lock noProgram(programsRunning);
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return runClew(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "clew: %s\n", error.what());
        return 2;
    }
}
