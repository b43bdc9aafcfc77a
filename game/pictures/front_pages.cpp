#include "game/pictures/front_pages.hpp"

#include "engine/generators/graph_generator.hpp"
#include "engine/level/weave.hpp"
#include "engine/text/utf8.hpp"
#include "engine/text/wording.hpp"
#include "game/pictures/graph_drawing.hpp"
#include "game/pictures/piece_drawing.hpp"
#include "game/pictures/printed_words.hpp"
#include "game/pictures/weave_drawing.hpp"

#include <fmt/ranges.h>

namespace clew {
namespace {

/// As large as fits a square.
Placement placementAround(PagePoint middle, double side, Size extent) {
    const double square = side / std::max(extent.columns, extent.rows);
    return {{middle.x - square * extent.columns / 2, middle.y - square * extent.rows / 2}, square};
}

/// The ball has been to the flag and back, and the Minotaur is too late. The maze comes from the title.
void drawCoverPicture(Pen& pen, const std::string& title, PagePoint middle, double side) {
    constexpr int rings = 6;
    const Level level = generateGraph(
        generatorKinds().front(),
        {.shape = RoundGrid{rings}, .seed = title, .start = Square{RoundGrid::cellsInRow(rings) / 2, rings}});
    const SymbolPen whole(pen, middle, side);
    drawMinotaurArt(whole.part({0.66, -0.74}, 0.28));
    whole.circle(paperInk, {}, 0.8);

    const Placement placement = placementAround(middle, 0.8 * side, level.geometry().extent());
    const std::array gaps{gapBeside(level.graph->tiling(), level.maze.start())};
    drawGraph(pen, level, shortestWin(level).moves, placement, gaps);
    const MazePoint start = level.geometry().middleOf(level.maze.start());
    pen.moveTo(placement.pointAt(start.x, start.y));
    pen.curveTo({middle.x - 0.03 * side, middle.y + 0.49 * side},
                {middle.x - 0.12 * side, middle.y + 0.46 * side});
    pen.curveTo({middle.x - 0.22 * side, middle.y + 0.43 * side},
                {middle.x - 0.35 * side, middle.y + 0.46 * side});
    pen.draw({routeInk, 0.28 * placement.square, LineStyle::Cap::round});
    drawBallArt(whole.part({-0.72, 0.8}, 0.22));
    drawFlagArt(whole.part({}, 0.075));
}

struct Instruction {
    std::string heading;
    std::string words;
    std::function<void(PagePoint middle, double side)> drawPicture;
};

Instruction gridInstruction(Pen& pen, const GridShape& shape, const char* heading, const char* words) {
    return {heading, words, [&pen, shape](PagePoint middle, double side) {
                const Level level = generateGraph(generatorKinds().front(), {shape, "sample"});
                drawGraph(pen, level, shortestWin(level).moves,
                          placementAround(middle, side, level.geometry().extent()));
            }};
}

void drawCrossing(Pen& pen, PagePoint middle, double side) {
    constexpr Square bridge{1, 1};
    Level level{Maze::closed({3, 3}), {.pieces = {{bridge, Piece::bridge}}}};
    for (const Direction way : directions) level.maze.setOpen(bridge, way, true);
    level.maze.setStart({1, 0});
    level.maze.setFinish({1, 2});
    drawWeave(pen, level, {Direction::down}, placementAround(middle, side, level.geometry().extent()),
              Entrances(level, false), ignoreProgress);
}

std::vector<Instruction> instructionsFor(Pen& pen, std::span<const Sheet> sheets) {
    const auto holds = [&](const auto& test) { return std::ranges::any_of(sheets, test, &Sheet::level); };
    const auto holdsGrid = [&](const GridShape& shape) {
        return holds(
            [&](const Level& level) { return level.graph && level.graph->shape().index() == shape.index(); });
    };
    std::vector<Instruction> all{
        {"Start at the ball of wool",
         "Draw its thread along the paths, and never through a wall. A pencil is wiser than a pen.",
         [&](PagePoint middle, double side) { drawBallArt({pen, middle, 0.85 * side}); }},
        {"Finish at the flag", "At a dead end, go back along your thread and try another turning.",
         [&](PagePoint middle, double side) { drawFlagArt({pen, middle, 0.85 * side}); }},
        {"Count the pips", "The more of them are filled, the harder the maze.",
         [&](PagePoint middle, double side) { drawPips(pen, middle, side / 5, 3); }}};
    if (const RoundGrid round{2}; holdsGrid(round))
        all.push_back(gridInstruction(
            pen, round, "Round mazes",
            "Go round the rings, and from ring to ring. The way in may lead outwards first."));
    if (const HexGrid hex{{3, 3}}; holdsGrid(hex))
        all.push_back(gridInstruction(pen, hex, "Hexagons",
                                      "Each room has six sides, and you may leave by any that has no wall."));
    if (holds([](const Level& level) { return isWeave(level.details); }))
        all.push_back(
            {"Over and under",
             "Where two paths cross, one goes under the other. Go straight on: you cannot turn there.",
             [&](PagePoint middle, double side) { drawCrossing(pen, middle, side); }});
    if (holds(printsAsPuzzle))
        all.push_back(
            {"Puzzles",
             "On a page with a grid, move one square at a time: up, down, left or right. You may go over old "
             "ground, so a coin makes a good ball.",
             [&](PagePoint middle, double side) { drawEndInside(pen, WhichEnd::start, middle, side); }});
    for (const KindInfo& info : pieceKinds()) {
        const PieceKind kind = info.value;
        if (!holds([&](const Level& level) {
                return printsAsPuzzle(level) && std::ranges::count(kindsIn(level.details), kind) > 0;
            }))
            continue;
        all.push_back({std::string(info.title),
                       fmt::format("{}", fmt::join(printedRuleOf(kind, {}).lines, " ")),
                       [&pen, kind](PagePoint middle, double side) {
                           drawSymbolOfKind(pen, kind, middle, 0.85 * side);
                       }});
    }
    return all;
}

} // namespace

void drawCover(Pen& pen, const std::string& title, std::size_t mazes, const SheetLayout& box) {
    const double height = box.height + 20; // it has no page number
    pen.rectangle(box.corner, box.width, height);
    pen.draw({{1, 0.97, 0.86}, 0});
    pen.rectangle(box.corner, box.width, height);
    pen.draw({routeInk, 5, LineStyle::Cap::round});

    const double side = std::min(0.9 * box.width, 0.6 * height);
    const double above = 0.95 * height - side;
    const std::string text = legible(title);
    const double widest = 0.84 * box.width;
    double size = box.width / (text.size() > 30 ? 14 : 9);
    const std::vector<std::string> lines = linesToFit(text, 1.2 * size, widest); // bold is wider
    // Or each line that is too long would be set smaller by itself.
    for (const std::string& line : lines)
        size = std::min(size, widest / (0.56 * static_cast<double>(line.size())));
    PagePoint at{box.corner.x + box.width / 2,
                 box.corner.y + 0.53 * above + size * (0.5 - 0.6 * static_cast<double>(lines.size()))};
    for (const std::string& line : lines) {
        pen.text(line, at, {size, outlineInk, true, widest});
        at.y += 1.2 * size;
    }
    pen.text(counted(static_cast<std::int64_t>(mazes), "maze") + " and a ball of wool",
             {at.x, at.y - 0.3 * size}, {box.width / 26, dimInk});
    drawCoverPicture(pen, title, {at.x, box.corner.y + above + side / 2}, side);
}

void drawInstructions(Pen& pen, std::span<const Sheet> sheets, std::size_t answersPage,
                      const SheetLayout& box) {
    const double scale = box.textScale;
    const double middle = box.corner.x + box.width / 2;
    pen.text("How to play", {middle, box.corner.y + 20 * scale}, {20 * scale, darkInk, true});
    const std::vector<Instruction> all = instructionsFor(pen, sheets);
    const double pitch = std::min((box.height - 66 * scale) / static_cast<double>(all.size()), 66 * scale);
    const double size = std::min(pitch / 5.9, 11 * scale);
    const double left = box.corner.x + 1.2 * pitch;
    const double widest = box.width - 1.3 * pitch;
    double top = box.corner.y + 38 * scale;
    for (const Instruction& instruction : all) {
        instruction.drawPicture({box.corner.x + 0.55 * pitch, top + pitch / 2}, 0.84 * pitch);
        const std::vector<std::string> lines = linesToFit(instruction.words, size, widest);
        PagePoint at{left, top + pitch / 2 + size * (0.35 - 0.62 * static_cast<double>(lines.size()))};
        pen.text(instruction.heading, at, {1.1 * size, darkInk, true, widest, false});
        for (const std::string& line : lines) {
            at.y += 1.24 * size;
            pen.text(line, at, {size, darkInk, false, widest, false});
        }
        top += pitch;
    }
    if (answersPage > 0)
        pen.text(fmt::format("In a tangle? The answers begin on page {}.", answersPage),
                 {middle, top + 20 * scale}, {11 * scale, dimInk});
}

} // namespace clew
