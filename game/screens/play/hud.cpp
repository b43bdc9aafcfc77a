#include "game/screens/play/hud.hpp"

#include "engine/level/kinds.hpp"
#include "engine/text/wording.hpp"
#include "game/model/play/characters.hpp"
#include "game/shell/maze_screen.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/painters/piece_painter.hpp"
#include "game/view/painters/thread_painter.hpp"

namespace clew {
namespace {

using LabelledScore = std::pair<std::string, std::string_view>;

void drawScoresInALine(Canvas& canvas, const Rect& box, const std::vector<LabelledScore>& scores) {
    for (int column = static_cast<int>(scores.size()); const auto& [figure, label] : scores) {
        Rect slot = box.column(--column, static_cast<int>(scores.size()), 2);
        const Canvas::Captioned whole(canvas, fmt::format("{} {}", label, figure), slot);
        canvas.text(label, slot.cutLeft(canvas.measure(label, {11}), 4), {11}, canvas.theme().dimText);
        canvas.text(figure, slot, {13, true}, canvas.theme().text);
    }
}

} // namespace

std::string subtitleOf(const PlaySession& session) {
    const PreparedLevel& level = session.level();
    std::string subtitle = level.place.empty() ? level.content->sizeText() : level.place;
    if (const std::optional<RivalChoice>& rival = level.details().challenge.rival)
        subtitle = fmt::format("Against {}: {}", characterOf(rival->solver->name).name, rival->solver->title);
    if (!level.details().author.empty()) subtitle += " · by " + level.details().author;
    return session.run().log().hinted ? subtitle + " · hinted" : subtitle;
}

ScoresShown scoresShownIn(const PreparedLevel& level, Scores setting) {
    if (level.details().challenge.rival || setting == Scores::always) return {true, true};
    return {.clock = setting == Scores::usual && !level.playable->style().movesOneAtATime,
            .par = setting == Scores::usual};
}

void drawScores(Canvas& canvas, Rect box, const Run& run, ScoresShown shown) {
    const Theme& theme = canvas.theme();
    const PreparedLevel& level = run.level();
    const bool hasTarget = level.thresholds.hasTarget();
    const std::string target = level.outcome == Outcome::noPath ? "–"
                               : hasTarget                      ? grouped(level.thresholds.target)
                                                                : "?";
    std::vector<LabelledScore> scores;
    if (shown.clock) scores.emplace_back(clockText(run.seconds()), "Time");
    if (shown.par)
        scores.emplace_back(target, hasTarget && level.details().challenge != Challenge{} ? "Target" : "Par");
    scores.emplace_back(grouped(run.moves()), "Moves");
    if (box.height < 30) {
        drawScoresInALine(canvas, box, scores);
        return;
    }

    double digits = 0;
    for (const auto& [figure, label] : scores)
        digits += static_cast<double>(std::max<std::size_t>(figure.size(), 4));
    const double figureHeight = 0.6 * box.height;
    const double digitWidth =
        std::min(canvas.measure("0", type::title) * figureHeight / 30, (box.width - 16) / digits);
    const TextStyle style{type::title.size * digitWidth / canvas.measure("0", type::title), true};
    const double gap = std::min(36.0, (box.width - digits * digitWidth) / 2);

    for (const auto& [figure, label] : scores) {
        Rect slot =
            box.cutRight(digitWidth * static_cast<double>(std::max<std::size_t>(figure.size(), 4)), gap);
        const Canvas::Captioned whole(canvas, fmt::format("{} {}", label, figure), slot);
        if (label == "Time") {
            drawFigure(canvas, figure, slot.cutTop(figureHeight), style, theme.text);
        } else {
            canvas.text(figure, slot.cutTop(figureHeight), style, theme.text, Align::right);
        }
        canvas.text(label, slot, type::small, theme.dimText, Align::right);
    }
}

double linkRowHeight(const PreparedLevel& level, const Rect& window) {
    return level.details().threadLinks == 0 ? 0 : isCramped(window) ? 18 : 28;
}

void drawLinkRow(Canvas& canvas, const Rect& box, const Run& run) {
    const int links = run.level().details().threadLinks;
    if (links == 0) return;
    const Theme& theme = canvas.theme();
    const int left = links - run.position().thread.links();
    const double wordsWidth = canvas.measure("40 left", type::strong) + 2;
    // They stand in fives, to be counted at a glance.
    const auto placeOf = [](int link) {
        const int fives = link / 5;
        return link + 0.4 * fives;
    };
    const double places = placeOf(links - 1) + 1;
    const double pitch = std::min(30.0, (box.width - wordsWidth - 8) / places);
    Rect row = Rect::around(box.centre(), places * pitch + 8 + wordsWidth, box.height);
    canvas.text(fmt::format("{} left", left), row.cutRight(wordsWidth), type::strong,
                left == 0 ? theme.finish : theme.text);
    const double width = canvas.snapped(pitch - std::clamp(pitch * 0.2, 1.5, 4.0));
    for (int link = 0; link < links; ++link) {
        const Rect shape{std::round((row.x + placeOf(link) * pitch) * canvas.scale()) / canvas.scale(),
                         box.centre().y - 7, width, 14};
        if (link >= left) {
            canvas.outline(shape, 7, 1, theme.dimText.faded(0.7));
            continue;
        }
        canvas.rounded(shape, 7, threadColorOf(theme));
        if (!theme.flat) canvas.rounded(shape.inset(std::min(5.0, width / 3), 5), 2, rgb(0xfff6d0));
    }
}

} // namespace clew
