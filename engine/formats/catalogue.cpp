#include "engine/formats/catalogue.hpp"

#include "engine/formats/blocks.hpp"
#include "engine/formats/drawn.hpp"
#include "engine/formats/refusals.hpp"
#include "engine/formats/seven.hpp"
#include "engine/formats/walls.hpp"

#include <array>

namespace clew {
namespace {

struct TextFormat {
    bool (*recognises)(std::string_view text); ///< A sure sign, such as a header.
    std::string_view letters;                  ///< What its rows are made of.
    Reading (*read)(std::string_view text, const ReadOptions& options);
};

/// The earlier row wins a tie.
constexpr auto textFormats = std::to_array<TextFormat>({
    {looksLikeBlocks, blocksLetters, readBlocks},
    {looksLikeSeven, sevenLetters, readSeven},
    {looksLikeWalls, wallsLetters, readWalls},
    {looksLikeDrawn, drawnLetters, readDrawn},
});

/// With no sure sign, the letters decide. So a broken file is explained by the format that it nearly is.
const TextFormat& formatOf(std::string_view text) {
    for (const TextFormat& format : textFormats) {
        if (format.recognises(text)) return format;
    }
    const auto share = [&](const TextFormat& format) { return shareIn(text, format.letters); };
    const TextFormat& nearest = *std::ranges::max_element(textFormats, {}, share);
    if (share(nearest) >= 0.25) return nearest;

    const std::optional<Line> first = Lines(text).nextFilled();
    if (!first) throw FormatError("the file is empty, expected a maze");
    refuseLine(first->number,
               "this is not a maze, expected three lines of two numbers (Walls), rows of X, # or @ "
               "(Blocks), +---+ (Drawn) or a PNG picture");
}

} // namespace

Reading readMaze(std::string_view text, const ReadOptions& options) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
    requireUtf8(text);
    return formatOf(text).read(text, options);
}

std::string writeMaze(const Maze& maze) {
    return maze.style() == Style::walls ? writeWalls(maze) : writeBlocks(maze);
}

} // namespace clew
