#include "game/app/app.hpp"
#include "game/platform/sdl/window.hpp"
#include "game/system/local_date.hpp"
#include "game/system/signal_actions.hpp"
#include "game/system/stop_signals.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <chrono>
#include <cstdio>
#include <random>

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
    arguments.add_flag("--lab", launch.lab, "Open the Lab, to watch solvers and generators")->excludes(edit);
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
