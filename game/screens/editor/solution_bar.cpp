#include "game/screens/editor/solution_bar.hpp"

#include "game/screens/editor/analysis_words.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/painters/piece_painter.hpp"

namespace clew {
namespace {

/// A bar for each stage, as long as its moves. A click goes to a move.
void drawStages(Canvas& canvas, Controls& controls, const Rect& box, SolutionPlayer& player) {
    const double pitch = box.width / static_cast<double>(player.length());
    const auto showMoveAt = [&player, box, pitch](Point at) {
        player.show(static_cast<std::size_t>(std::max(0L, std::lround((at.x - box.x) / pitch))));
    };
    controls.add({.box = box, .focusable = false, .drag = showMoveAt});
    auto played = static_cast<double>(player.turn());
    for (Rect rest = box.inset(0, box.height / 2 - 3); const Stage& stage : player.stages()) {
        const auto moves = static_cast<double>(stage.moves.size());
        const Rect bar = rest.cutLeft(pitch * moves);
        drawBar(canvas, bar.inset(std::min(2.0, bar.width / 4), 0), played / moves);
        played -= moves;
    }
}

} // namespace

void drawSolutionBar(Canvas& canvas, Controls& controls, Rect box, Inspector& inspector, const Pieces& pieces,
                     const CommandActions& actionFor) {
    const Theme& theme = canvas.theme();
    drawPanel(canvas, box);
    box = box.inset(12, 5);
    if (!hasWinToPlay(inspector)) {
        const std::string reach = wordsOnReach(inspector);
        canvas.text(reach.empty() ? "The solution of a puzzle plays here." : reach, box, type::small,
                    theme.dimText, Align::centre);
        return;
    }

    SolutionPlayer& player = inspector.player();
    Rect row = box.cutTop(30);
    drawIconButton(canvas, controls, row.cutLeft(30), Icon::chevronLeft, "Previous move",
                   actionFor(Command::solutionBack));
    drawIconButton(canvas, controls, row.cutLeft(30), player.playing() ? Icon::pause : Icon::play,
                   player.playing() ? "Pause the solution" : "Play the solution",
                   actionFor(Command::runSolution));
    drawIconButton(canvas, controls, row.cutLeft(30, 10), Icon::chevronRight, "Next move",
                   actionFor(Command::solutionOn));
    if (player.position()) {
        drawButton(canvas, controls, row.cutRight(112, 4).inset(0, 1),
                   {"Play from here", actionFor(Command::testPlayFromStep), Tone::plain, false});
    }
    const std::string move = player.position()                     ? wordsOnMove(player)
                             : inspector.bypassOnShow() != nullptr ? "Play the bypass"
                                                                   : "Play the solution";
    canvas.text(move, row.cutLeft(std::min(row.width, canvas.measure(move, type::body) + 2)), type::body,
                theme.text);
    if (player.position()) drawKeyRing(canvas, row.inset(0, 2), pieces, *player.position());

    box = box.inset(8, 0);
    const Rect track = box.cutTop(14);
    if (player.length() > 0) drawStages(canvas, controls, track, player);
    const Rect line = box.cutTop(19);
    const PuzzleSurvey& survey = inspector.findings()->survey;
    if (player.position()) {
        canvas.text(wordsOnStage(player), line, type::small, theme.text);
    } else {
        canvas.text(wordsOnIdleParts(inspector), line, type::small,
                    survey.idle.kinds.empty() ? theme.dimText : theme.finish);
    }
    const bool hasBypass = !survey.bypasses.found.empty();
    canvas.text(wordsOnBypasses(inspector, pieces) +
                    (hasBypass && inspector.bypassOnShow() == nullptr ? " Click a red ! to see how." : ""),
                box, type::small, hasBypass ? theme.finish : theme.dimText);
}

} // namespace clew
