#include "game/shell/library/card_painter.hpp"

#include "engine/text/wording.hpp"
#include "game/view/painters/markers.hpp"
#include "game/view/painters/maze_painter.hpp"

#include <fmt/format.h>

namespace clew {

namespace {

void drawProblem(Canvas& canvas, Rect room, const LevelCard& card) {
    constexpr double lineHeight = 17;
    const Theme& theme = canvas.theme();
    canvas.rounded(room, spacing::controlRadius, theme.panel);
    room = room.inset(6, 4);
    canvas.text(card.isBroken() ? "Cannot be read" : "Reads in two ways", room.cutTop(22), type::strong,
                theme.finish, Align::centre);
    std::vector<std::string> lines =
        canvas.wrap(card.problem, type::small, room.width - canvas.measure("…", type::small));
    const auto fitting = static_cast<std::size_t>(std::max(0.0, room.height / lineHeight));
    if (fitting == 0) return;
    const bool isCut = lines.size() > fitting;
    if (isCut) {
        lines.resize(fitting - 1);
        if (!lines.empty()) lines.back() += "…";
    }
    for (const std::string& line : lines)
        canvas.text(line, room.cutTop(lineHeight), type::small, theme.text, Align::centre);
    if (isCut)
        canvas.text("Open to read all", room.cutTop(lineHeight), type::small, theme.accent, Align::centre);
}

constexpr double tallyIcon = 24;

std::string starsText(Tally tally) {
    return fmt::format("{} of {}", tally.stars, 3 * tally.levels);
}

} // namespace

double widthOfTally(Canvas& canvas, Tally tally) {
    return 2 * (tallyIcon + 6) + canvas.measure(starsText(tally), type::strong) + spacing::gap +
           canvas.measure(std::to_string(tally.laurels), type::strong);
}

void drawTally(Canvas& canvas, Rect row, Tally tally, Align align) {
    const std::string stars = starsText(tally);
    const std::string laurels = std::to_string(tally.laurels);
    const double starsWidth = canvas.measure(stars, type::strong) + 1;
    const double laurelsWidth = canvas.measure(laurels, type::strong) + 1;
    const double spare = row.width - widthOfTally(canvas, tally);
    row.cutLeft(align == Align::left ? 0 : spare / (align == Align::centre ? 2 : 1));
    const Canvas::Captioned whole(canvas, stars + " stars, " + counted(tally.laurels, "laurel"), row);
    canvas.icon(Icon::star, row.cutLeft(tallyIcon, 5).centre(), 20, canvas.theme().accent);
    canvas.text(stars, row.cutLeft(starsWidth, spacing::gap), type::strong, canvas.theme().text);
    canvas.sprite("laurel", row.cutLeft(tallyIcon, 5).centre(), tallyIcon);
    canvas.text(laurels, row.cutLeft(laurelsWidth), type::strong, canvas.theme().text);
}

void drawVeiledLevel(Canvas& canvas, const Rect& box, const ListedLevel& level, const LevelCards& cards) {
    const LevelCard* card = cards.find(level);
    if (card == nullptr || !card->size) {
        drawLevelPicture(canvas, box, level, cards);
        return;
    }
    const Rect floor = Camera().frame(canvas.scale(), box, *card->size, 10).whole();
    canvas.rounded(floor, spacing::controlRadius, canvas.theme().background.faded(0.5));
    canvas.outline(floor, spacing::controlRadius, 1.5, canvas.theme().dimText.faded(0.45));
    canvas.text("?", floor, type::heading, canvas.theme().dimText, Align::centre);
}

void drawLevelPicture(Canvas& canvas, const Rect& box, const ListedLevel& level, const LevelCards& cards) {
    const LevelCard* card = cards.find(level);
    if (card != nullptr && !card->problem.empty()) {
        drawProblem(canvas, box.inset(4), *card);
        return;
    }
    if (card == nullptr || !card->picture) {
        canvas.text(card == nullptr ? "Reading" : "No preview", box, type::small, canvas.theme().dimText,
                    Align::centre);
        return;
    }
    const Maze& maze = card->picture->maze;
    FloorPlan plan = planOf({.content = card->picture, .source = level.source, .look = level.look});
    std::optional<Lantern> lantern;
    if (card->picture->details.challenge.fog && !cards.tallyOf({&level, 1}).isComplete()) {
        lantern.emplace(maze.size()).moveTo(maze, maze.start(), false);
        plan.sight = &lantern->sight();
    }
    if (const Trail* route = cards.pictureOf(level)) showOff(plan, *route, canvas.theme(), 1);
    const Projection view = drawPicture(canvas, box, plan);
    if (lantern && !canvas.theme().flat)
        drawLandmarks(canvas, view, card->picture->details.pieces, [](Square) { return false; });
}

} // namespace clew
