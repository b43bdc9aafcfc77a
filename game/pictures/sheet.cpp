#include "game/pictures/sheet.hpp"

#include "engine/puzzle/survey.hpp"
#include "engine/text/utf8.hpp"
#include "engine/text/wording.hpp"
#include "game/pictures/art.hpp"
#include "game/pictures/piece_drawing.hpp"
#include "game/pictures/printed_words.hpp"
#include "game/pictures/stage_strip.hpp"

namespace clew {
namespace {

double linePitchOf(const SheetLayout& layout) {
    return std::max(17 * layout.textScale, 11.0);
}

constexpr double storySize = 12;
constexpr double storyPitch = 17;

void drawRules(Pen& pen, const Level& level, const SheetLayout& layout, double baseline) {
    const double pitch = linePitchOf(layout);
    const double widest = std::min(layout.width - 2 * pitch, 26 * pitch);
    const double left = layout.corner.x + (layout.width + 1.3 * pitch - widest) / 2;
    for (const auto& [kind, lines] : printedRulesOf(level)) {
        drawSymbolOfKind(pen, kind, {left - 0.8 * pitch, baseline - 0.2 * pitch}, pitch);
        for (const std::string& line : lines) {
            pen.text(line, {left, baseline},
                     {.size = std::min(0.62 * pitch, widest / 41), .widest = widest, .isCentred = false});
            baseline += pitch;
        }
    }
}

std::optional<double> ratingOf(const Sheet& sheet, const Progress& progress) {

    if (!sheet.level.isPuzzle()) return difficultyOf(sheet.level, progress);
    const SearchResult& answer = sheet.answer(progress);
    return answer.par() ? std::optional(ratePuzzle(sheet.level, answer.moves, progress).difficulty)
                        : std::nullopt;
}

std::string captionOf(const Sheet& sheet, const SheetLayout& layout, const Progress& progress) {
    if (!layout.isSolved) return "";
    std::string caption = layout.note.empty() ? "" : layout.note + " \u00B7 ";
    if (const int links = sheet.level.details.threadLinks; links > 0)
        caption += "thread of " + counted(links, "link") + " \u00B7 ";
    const SearchResult& answer = sheet.answer(progress);
    if (!answer.length())
        return caption + (answer.outcome == Outcome::gaveUp ? "too large to solve" : "no path");
    return caption + counted(static_cast<std::int64_t>(*answer.length()), "move") +
           (answer.par() ? "" : ", par unknown");
}

void drawHeading(Pen& pen, const Sheet& sheet, const SheetLayout& layout, const Progress& progress) {
    const double scale = layout.textScale;
    const double widest = layout.width - 2 * arrowRoom;
    PagePoint at{layout.corner.x + layout.width / 2, layout.corner.y + 20 * scale};
    pen.text(legible(sheet.title), at, {20 * scale, darkInk, true, widest});
    at.y += 20 * scale;
    for (const std::string& line : layout.story) {
        pen.text(line, at, {storySize * scale, dimInk, false, widest});
        at.y += storyPitch * scale;
    }
    if (!layout.story.empty()) at.y += 2 * scale;
    const std::string caption = captionOf(sheet, layout, progress);
    TextLook look{std::max(11 * scale, 7.0), dimInk, false, layout.width};
    if (const std::optional<double> rating = layout.note.empty() ? ratingOf(sheet, progress) : std::nullopt) {
        drawPips(pen, {at.x - (caption.empty() ? 0 : 38 * scale), at.y - 4 * scale}, 13 * scale, *rating);
        look.isCentred = false;
        look.widest = widest / 2;
    }
    if (!caption.empty()) pen.text(caption, at, look);
}

} // namespace

const SearchResult& Sheet::answer(const Progress& progress) const {
    if (!knownAnswer) knownAnswer = bestWin(level, progress);
    return *knownAnswer;
}

std::vector<Sheet> sheetsOf(std::vector<Level> levels) {
    std::vector<Sheet> sheets;
    sheets.reserve(levels.size());
    for (Level& level : levels) sheets.push_back({level.details.title, std::move(level)});
    return sheets;
}

ExportError ExportError::tooLarge(const Sheet& sheet, std::string_view limit) {
    ExportError error(fmt::format("'{}' is {}x{}, too large for {}", legible(sheet.title),
                                  sheet.level.maze.size().columns, sheet.level.maze.size().rows, limit));
    return error;
}

SheetLayout SheetLayout::fittedTo(const Level& level) const {
    SheetLayout box = *this;
    box.extent = extentOf(level);
    box.endsRoom = roomForEnds(level, ends, artSize());
    box.footHeight = box.endsRoom.y;
    if (!note.empty()) return box;
    box.story = linesToFit(legible(level.details.idea), storySize * textScale, width - 2 * arrowRoom);
    for (const PrintedRule& rule : printedRulesOf(level))
        box.footHeight += linePitchOf(box) * static_cast<double>(rule.lines.size());
    return box;
}

double SheetLayout::headingHeight() const {
    return (44 + storyPitch * static_cast<double>(story.size())) * textScale + endsRoom.y;
}

double SheetLayout::square() const {
    return std::min((width - 2 * endsRoom.x) / extent.x, (height - headingHeight() - footHeight) / extent.y);
}

void drawSheet(Pen& pen, const Sheet& sheet, const SheetLayout& layout, Placement placement,
               const Progress& progress) {
    const Level& level = sheet.level;
    const auto waiting = [&](double) { progress(0); };
    drawHeading(pen, sheet, layout, waiting);
    const SearchResult* answer =
        layout.isSolved && sheet.answer(waiting).length() ? &sheet.answer() : nullptr;
    double bottom = placement.pointAt(0, layout.extent.y).y;
    if (answer != nullptr && !answer->moves.empty() && printsAsPuzzle(level)) {
        const PagePoint corner{layout.corner.x, layout.corner.y + layout.headingHeight()};
        const PagePoint size{layout.width, layout.height - layout.headingHeight() - layout.footHeight};
        bottom = corner.y + StageStrip(level, answer->moves).draw(pen, corner, size, progress);
    } else {
        placement.artSize = layout.artSize();
        drawFigure(pen, level, answer, placement, layout.ends, progress);
    }
    if (layout.note.empty()) drawRules(pen, level, layout, bottom + arrowRoom + 0.7 * linePitchOf(layout));
}

} // namespace clew
