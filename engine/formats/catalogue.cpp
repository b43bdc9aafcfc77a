#include "engine/formats/catalogue.hpp"

#include "engine/formats/block_rows.hpp"
#include "engine/formats/blocks.hpp"
#include "engine/formats/cell_grid.hpp"
#include "engine/formats/drawn.hpp"
#include "engine/formats/graph_text.hpp"
#include "engine/formats/headed_file.hpp"
#include "engine/formats/lookalikes.hpp"
#include "engine/formats/refusals.hpp"
#include "engine/formats/section.hpp"
#include "engine/formats/seven.hpp"
#include "engine/formats/tables.hpp"
#include "engine/formats/walls.hpp"

#include <array>
#include <fmt/format.h>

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

/// If no format recognises the text, its characters decide.
/// A broken file then gets its error message from the format that it most resembles.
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
               "(Blocks), +---+ (Drawn), a table of walls or a picture");
}

Reading readInAnyFormat(std::string_view text, const ReadOptions& options) try {
    if (looksLikeTable(text)) return readTable(text, options);
    const bool isOfWalls = looksLikeSeven(text) || looksLikeWalls(text) || looksLikeDrawn(text);
    if (std::optional<Reading> grid = isOfWalls ? std::nullopt : readCellGrid(text, options))
        return std::move(*grid);
    return formatOf(text).read(text, options);
} catch (const FormatError&) {
    refuseLookalike(text);
    throw;
}

/// Pictures that there is no decoder for, by how they begin.
std::optional<std::string_view> otherPictureKindOf(std::string_view bytes) {
    using namespace std::string_view_literals;
    for (const std::string_view beginning : {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}) {
        if (bytes.starts_with(beginning)) return "a TIFF";
    }
    if (bytes.starts_with("\xFF\x0A") || bytes.starts_with("\0\0\0\x0CJXL "sv)) return "a JPEG XL";
    // The first box of such a file has a length, a name, and the brands that the file conforms to.
    if (bytes.size() < 8 || bytes[0] != 0 || bytes.substr(4, 4) != "ftyp") return std::nullopt;
    const std::string_view box = bytes.substr(0, static_cast<unsigned char>(bytes[3]));
    const auto has = [&](std::string_view brand) { return box.find(brand) != std::string_view::npos; };
    if (has("avif") || has("avis")) return "an AVIF";
    if (has("hei") || has("hev") || has("mif1")) return "a HEIC";
    return std::nullopt;
}

/// Files that people take for mazes, by how they begin.
void refuseOtherKinds(std::string_view bytes) {
    if (const std::optional<std::string_view> kind = otherPictureKindOf(bytes))
        throw FormatError(
            fmt::format("this is {} picture, which cannot be read: save it as PNG or JPEG", *kind));
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kinds{
        {{"%PDF", "a PDF"},
         {"PK\x03\x04", "a ZIP archive, or an office document"},
         {"\x1F\x8B", "a gzip archive"},
         {"<svg", "an SVG drawing"},
         {"{\\rtf", "rich text"}}};
    if (bytes.starts_with("<") && openingOf(bytes).find("<svg") != std::string_view::npos) bytes = "<svg";
    for (const auto& [beginning, kind] : kinds) {
        if (bytes.starts_with(beginning))
            throw FormatError(fmt::format(
                "this is {}, expected a maze as plain text, or a PNG, JPEG, GIF, BMP or WebP picture", kind));
    }
}

/// The lines after the header or the first row.
/// A title above those may have a colon, and must not be taken for the level section.
Lines pastTheTop(std::string_view text) {
    if (const std::optional<Lines> rows = HeadedFile::belowHeader(text)) return *rows;
    const std::string_view letters = looksLikeDrawn(text) ? drawnLetters : blocksLetters;
    Lines lines(text);
    while (const std::optional<Line> line = lines.nextFilled()) {
        if (numberPairIn(line->text) || !(isTitle(*line, letters) || isSectionLine(*line))) break;
    }
    return lines;
}

/// The lines from the first of the level section.
std::optional<Lines> findSection(std::string_view text) {
    if (text.find(':') == std::string_view::npos) return std::nullopt;
    const bool isDrawn = looksLikeDrawn(text);
    for (Lines lines = pastTheTop(text);;) {
        const Lines before = lines;
        const std::optional<Line> line = lines.next();
        if (!line) return std::nullopt;
        // Below a drawing, other text is a caption, which may well have a colon.
        if (isDrawn ? hasSectionKey(*line) : isSectionLine(*line)) return before;
    }
}

Reading readWithSection(std::string_view text, const ReadOptions& options) try {
    const std::optional<Lines> section = findSection(text);
    const std::string_view maze = text.substr(0, text.size() - (section ? section->bytesLeft() : 0));
    Reading reading = readInAnyFormat(maze, options);
    reading.details = options.listed;
    if (section) {
        if (reading.format != "walls" && reading.format != "blocks")
            refuseLine(section->number() + 1,
                       fmt::format("a level section is below a maze in the {} format, expected Walls or "
                                   "Blocks ('maze convert' writes them)",
                                   reading.format));
        reading.details = readSection(*section, reading.maze, options.listed);
        reading.hasSection = true;
    }
    dropBuriedPieces(reading.maze, reading.details.pieces);
    return reading;
} catch (const FormatError&) {
    refuseStrayGridHeader(text);
    throw;
}

} // namespace

Reading readMaze(std::string_view text, const ReadOptions& options) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
    refuseOtherKinds(text);
    requireUtf8(text);
    return looksLikeGraph(text) ? readGraph(text, options) : readWithSection(text, options);
}

std::string writeMaze(const Maze& maze) {
    return maze.style() == Style::walls ? writeWalls(maze) : writeBlocks(maze);
}

std::string writePlain(const Level& level) {
    return level.graph ? writeGraph(level) : writeMaze(level.maze);
}

std::string writeLevel(const Level& level, const Details& listed) {
    std::string text = writePlain(level);
    if (const std::string section = writeSection(level, listed); !section.empty()) text += '\n' + section;
    return text;
}

} // namespace clew
