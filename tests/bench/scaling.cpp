#include "engine/formats/catalogue.hpp"
#include "engine/formats/printed.hpp"
#include "engine/generators/catalogue.hpp"
#include "engine/maze/stretches.hpp"
#include "engine/solvers/catalogue.hpp"
#include "engine/vision/find_maze.hpp"
#include "game/pictures/native/cairo_handles.hpp"
#include "game/storage/library/maze_file.hpp"
#include "tests/bench/groups.hpp"
#include "tests/bench/measure.hpp"

#include <cairo.h>
#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace clew::bench {
namespace {

/// Prepares the work on a maze with sides of so many squares.
using Preparation = std::function<Work(int side, const std::string& seed)>;

struct Cost {
    double milliseconds = 0;
    double bytes = 0;
};

/// The mean over the seeds. They take turns, or the processor would learn a small maze by heart.
Cost costAt(int side, const Preparation& prepare) {
    std::vector<Work> works;
    for (int seed = 1; seed <= 6; ++seed) works.push_back(prepare(side, std::to_string(seed)));
    const auto seeds = static_cast<double>(works.size());

    Cost cost{std::numeric_limits<double>::infinity()};
    for (const Work& work : works) cost.bytes += static_cast<double>(peakHeap(work)) / seeds;
    for (int round = 0; round < 3; ++round) {
        const double all = cpuMilliseconds([&] {
            for (const Work& work : works) work();
        });
        cost.milliseconds = std::min(cost.milliseconds, all / seeds);
    }
    return cost;
}

void printGrowth(std::string_view kind, std::string_view name, const Preparation& prepare) {
    constexpr double about = 1.1;
    const Cost small = costAt(400, prepare);
    const Cost large = costAt(1265, prepare);
    const double time = large.milliseconds / small.milliseconds;
    const double memory = large.bytes / small.bytes;
    fmt::print("{:<10}{:<15}{:>8.2f}{:>7.1f}x {:<8}{:>7.1f}{:>7.1f}x {}\n", kind, name, large.milliseconds,
               time, verdict(time <= 15 * about), large.bytes / (1024 * 1024), memory,
               verdict(memory <= 10 * about));
}

Maze wallsOf(int side, const std::string& seed) {
    return generate(*findGenerator("backtracker"), {{side, side}, seed});
}

Maze blocksOf(int side, const std::string& seed) {
    return generate(*findGenerator("backtracker"), {{side / 2, side / 2}, seed, 0, Style::blocks});
}

/// Two mazes, one above the other, with S in one and F in the other. A solver must search a whole half,
/// so its work does not depend on how soon it happens upon F.
Maze twoHalves(int side, const std::string& seed) {
    const Maze half = generate(*findGenerator("backtracker"), {{side, side / 2}, seed});
    Grid<Tile> tiles(Size{side, side});
    for (int row = 0; row < side / 2; ++row) {
        std::ranges::copy(half.tiles().row(row), tiles.row(row).begin());
        std::ranges::copy(half.tiles().row(row), tiles.row(side - side / 2 + row).begin());
    }
    return {Style::walls, std::move(tiles), {0, 0}, {side - 1, side - 1}};
}

std::string dashFile(int side, const std::string& seed) {
    std::string text = writeMaze(wallsOf(side, seed));
    std::ranges::replace(text, '.', '-');
    return text;
}

std::string sevenFile(int side, const std::string& seed) {
    const Maze maze = wallsOf(side, seed);
    std::string text = fmt::format("{0} {0}\n0 0\n{1} {1}\n", side, side - 1);
    for (const Square square : everySquare(maze.size())) {
        const std::string_view letters = maze.isOpen(square, Direction::up) ? "|*" : "7_";
        text += letters[maze.isOpen(square, Direction::right) ? 1 : 0];
        if (square.column == side - 1) text += '\n';
    }
    return text;
}

std::string pictureFile(int side, const std::string& seed) {
    const Maze maze = blocksOf(side, seed);
    const auto [columns, rows] = maze.size();
    std::vector<std::uint32_t> pixels;
    for (const Square square : everySquare(maze.size()))
        pixels.push_back(maze.isSolid(square) ? 0 : 0xFFFFFF);
    const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels.data()),
                                            CAIRO_FORMAT_RGB24, columns, rows, 4 * columns),
        cairo_surface_destroy);
    std::string bytes;
    const auto append = [](void* text, const unsigned char* data, unsigned length) {
        static_cast<std::string*>(text)->append(data, data + length);
        return CAIRO_STATUS_SUCCESS;
    };
    cairo_surface_write_to_png_stream(surface.get(), append, &bytes);
    return bytes;
}

/// Smoothed lines, 20.6 pixels apart.
Raster scanOf(int pixels) {
    constexpr double pitch = 20.6;
    const Maze maze = wallsOf(static_cast<int>((pixels - 40) / pitch), "scan");
    Raster raster{{pixels, pixels}};
    std::ranges::fill(raster.pixels, 0xFFFFFFU);
    const CairoSurface surface(
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(raster.pixels.data()),
                                            CAIRO_FORMAT_RGB24, pixels, pixels, 4 * pixels));
    const CairoContext pen(cairo_create(surface.get()));
    forEachWall(
        everySquare(maze.size()),
        [&](Square square, Direction side) {
            return facesFloor(maze, square, side, [](Square) { return true; });
        },
        [&](Square first, Direction side, int length) {
            const bool isFlat = side == Direction::up;
            cairo_rectangle(pen.get(), 20 + pitch * first.column, 20 + pitch * first.row,
                            3 + (isFlat ? pitch * length : 0), 3 + (isFlat ? 0 : pitch * length));
            cairo_fill(pen.get());
        });
    return raster;
}

struct FileKind {
    std::string_view format;
    std::string (*make)(int side, const std::string& seed);
};

constexpr auto fileKinds = std::to_array<FileKind>({
    {"walls", [](int side, const std::string& seed) { return writeMaze(wallsOf(side, seed)); }},
    {"dash", dashFile},
    {"seven", sevenFile},
    {"blocks", [](int side, const std::string& seed) { return writeMaze(blocksOf(side, seed)); }},
    {"drawn", [](int side, const std::string& seed) { return printed(wallsOf(side, seed)); }},
    {"picture", pictureFile},
});

} // namespace

void measureScaling() {
    fmt::print("1265x1265, and as a multiple of 400x400. The targets are 15x and 10x, to within a tenth.\n");
    fmt::print("{:<25}{:>8}{:>8}{:>16}{:>8}\n", "", "CPU ms", "time", "MiB", "memory");
    for (const SolverKind& kind : solverKinds()) {
        printGrowth("solver", kind.name, [&](int side, const std::string& seed) {
            return [&kind, maze = twoHalves(side, seed)] { finish(*kind.make(maze, endsOf(maze)), maze); };
        });
    }
    for (const GeneratorKind& kind : generatorKinds()) {
        printGrowth("generator", kind.name, [&](int side, const std::string& seed) {
            return [&kind, recipe = Recipe{{side, side}, seed}] { generate(kind, recipe); };
        });
    }
    for (const FileKind& kind : fileKinds) {
        printGrowth("reader", kind.format, [&](int side, const std::string& seed) {
            return [&kind, bytes = kind.make(side, seed)] {
                require(decodeMaze(bytes, {}).format == kind.format, "a file is read in its own format");
            };
        });
    }
}

void measurePictures() {
    const auto finding = [](int pixels) {
        return timed(
            [raster = scanOf(pixels)] { require(findMaze(raster).has_value(), "the grid is found"); });
    };
    const auto [small, usual, large] = bestTimes<3>({finding(1000), finding(2000), finding(4000)});
    fmt::print("Finding the grid in 2000x2000 pixels: {:.0f} ms, target 200, {}. 1000x1000: {:.0f} ms. "
               "4000x4000: {:.0f} ms.\n",
               usual, verdict(usual < 200), small, large);
}

} // namespace clew::bench
