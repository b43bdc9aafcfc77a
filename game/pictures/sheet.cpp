#include "game/pictures/sheet.hpp"

#include "engine/level/kinds.hpp"
#include "engine/puzzle/survey.hpp"
#include "engine/text/utf8.hpp"
#include "engine/text/wording.hpp"
#include "game/pictures/piece_drawing.hpp"
#include "game/pictures/stage_strip.hpp"

namespace clew {
namespace {

double linePitchOf(const SheetLayout& layout) {
    return std::max(14 * layout.textScale, 9.0);
}

struct LineOfRules {
    Piece picture;
    std::string words;
    bool picturesThread = false; ///< The thread has no piece.
};

std::vector<LineOfRules> linesOfRules(const Level& level) {
    std::vector<LineOfRules> lines;
    const auto kinds = kindsIn(level.details);
    for (const PieceKind kind : kinds) {
        const RuleInWords& rule = infoOf(kind).rule;
        const auto [first, second] = rule.onPaper;
        if (kind == PieceKind::thread)
            lines.push_back({Piece::none,
                             fmt::format("You have a thread of {}, tied at S.",
                                         counted(level.details.threadLinks, "link")),
                             true});
        lines.push_back(
            {rule.pictures.front(), first.empty() ? fmt::format("{}.", rule.inALine) : std::string(first)});
        if (!second.empty()) lines.push_back({Piece::none, std::string(second)});
        if (kind == PieceKind::thread && std::ranges::count(kinds, PieceKind::portals) > 0)
            lines.push_back({Piece::none, "A portal cuts it, and a new thread starts on the twin."});
        if (kind == PieceKind::bridges && level.details.threadLinks > 0)
            lines.push_back({Piece::none, "That takes one link, and the thread may cross itself there."});
        if (kind == PieceKind::minotaur && kinds.size() > 1)
            lines.push_back({Piece::none, std::string(minotaurAmongPieces)});
    }
    return lines;
}

void drawRules(Pen& pen, const Level& level, const SheetLayout& layout, double baseline) {
    const double pitch = 1.2 * linePitchOf(layout);
    const double widest = std::min(layout.width - 2 * pitch, 26 * pitch);
    const double middle = layout.corner.x + layout.width / 2 + pitch / 2;
    for (const auto& [piece, words, picturesThread] : linesOfRules(level)) {
        const Placement margin{{middle - widest / 2 - 1.3 * pitch, baseline - 0.7 * pitch}, pitch};
        drawPieceSymbols(pen, {{Square{}, piece}}, margin);
        if (picturesThread) drawThreadSymbol(pen, margin);
        pen.text(words, {middle - widest / 2, baseline},
                 {.size = 0.62 * pitch, .widest = widest, .isCentred = false});
        baseline += pitch;
    }
}

std::optional<double> ratingOf(const Sheet& sheet, const Progress& progress) {
    if (!sheet.level.isPuzzle()) return difficultyOf(sheet.level, progress);
    const SearchResult& answer = sheet.answer(progress);
    return answer.par() ? std::optional(ratePuzzle(sheet.level, answer.moves, progress).difficulty)
                        : std::nullopt;
}

std::string subtitleOf(const Sheet& sheet, const SheetLayout& layout, const Progress& progress) {
    std::string caption = layout.note;
    if (caption.empty()) {
        caption = sizeText(sheet.level.maze.size());
        if (const std::optional<double> difficulty = ratingOf(sheet, progress))
            caption += fmt::format(" \u00B7 difficulty {:.1f} of 5", *difficulty);
    }
    if (const int links = sheet.level.details.threadLinks; links > 0)
        caption += " \u00B7 thread of " + counted(links, "link");
    if (!layout.isSolved) return caption;
    const SearchResult& answer = sheet.answer(progress);
    const char* failure = answer.outcome == Outcome::gaveUp ? "too large to solve" : "no path";
    if (!answer.length()) return caption + " \u00B7 " + failure;
    return caption + " \u00B7 " + counted(std::ssize(answer.moves), "move") +
           (answer.par() ? "" : ", par unknown");
}

} // namespace

const SearchResult& Sheet::answer(const Progress& progress) const {
    if (!knownAnswer) knownAnswer = bestWin(level, progress);
    return *knownAnswer;
}

ExportError ExportError::tooLarge(const Sheet& sheet, std::string_view limit) {
    ExportError error(fmt::format("'{}' is {}x{}, too large for {}", legible(sheet.title),
                                  sheet.level.maze.size().columns, sheet.level.maze.size().rows, limit));
    return error;
}

double SheetLayout::footHeight(const Level& level) const {

    const std::size_t rules = hasRules ? linesOfRules(level).size() : 0;
    return arrowRoom + linePitchOf(*this) * 1.2 * static_cast<double>(rules);
}

double SheetLayout::squareFor(const Level& level) const {
    const Size size = level.maze.size();
    return std::min((width - 2 * arrowRoom) / size.columns,
                    (height - headingHeight() - footHeight(level)) / size.rows);
}

void drawSheet(Pen& pen, const Sheet& sheet, const SheetLayout& layout, Placement placement,
               const Progress& progress) {
    const Level& level = sheet.level;
    const auto waiting = [&](double) { progress(0); };
    const Moves moves = layout.isSolved ? sheet.answer(waiting).moves : Moves{};
    const double middle = layout.corner.x + layout.width / 2;
    const double scale = layout.textScale;
    pen.text(legible(sheet.title), {middle, layout.corner.y + 20 * scale},
             {20 * scale, darkInk, true, layout.width - 2 * arrowRoom});
    pen.text(subtitleOf(sheet, layout, waiting), {middle, layout.corner.y + 39 * scale},
             {std::max(11 * scale, 7.0), dimInk, false, layout.width});
    if (!level.isPuzzle()) {
        drawMaze(pen, level, routeOf(moves), placement, layout.ends, progress);
        return;
    }
    double bottom = placement.corner.y + placement.square * level.maze.size().rows;
    if (moves.empty()) {
        drawPieceSymbols(pen, level.details.pieces, placement);
        drawRuling(pen, level, placement);
        drawMaze(pen, level, {}, placement, layout.ends, progress);
    } else {
        const PagePoint corner{layout.corner.x, layout.corner.y + layout.headingHeight()};
        bottom = corner.y +
                 StageStrip(level, moves)
                     .draw(pen, corner,
                           {layout.width, layout.height - layout.headingHeight() - layout.footHeight(level)},
                           progress);
    }
    if (layout.hasRules) drawRules(pen, level, layout, bottom + arrowRoom + 0.8 * linePitchOf(layout));
}

} // namespace clew
