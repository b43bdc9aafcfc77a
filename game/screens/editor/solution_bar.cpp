#include "game/screens/editor/solution_bar.hpp"

#include "engine/text/wording.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/painters/piece_painter.hpp"

#include <fmt/ranges.h>

namespace clew {
namespace {

std::string wordsOnIdleParts(const IdleParts& idle) {
    std::vector<std::string_view> kinds;
    kinds.reserve(idle.kinds.size());
    for (const PieceKind kind : idle.kinds) kinds.push_back(nameOf(pieceKinds(), kind));

    std::vector<std::string> sentences;
    if (!kinds.empty())
        sentences.push_back(fmt::format("Par is the same without: {}.", fmt::join(kinds, ", ")));
    if (!idle.pieces.empty())
        sentences.push_back(fmt::format("{} marked × {} not matter.",
                                        counted(std::ssize(idle.pieces), "piece"),
                                        idle.pieces.size() == 1 ? "does" : "do"));
    if (!idle.complete) sentences.emplace_back("There were too many pieces to try them all.");
    return sentences.empty() ? "Every piece matters." : fmt::format("{}", fmt::join(sentences, " "));
}

std::string wordsOnBypasses(const Inspector& inspector, const Pieces& pieces) {
    if (const Bypass* bypass = inspector.bypassOnShow())
        return fmt::format("Bypass: {}, with no stop at {}.", counted(std::ssize(bypass->moves), "move"),
                           squareText(bypass->piece));
    const Bypasses& bypasses = inspector.findings()->survey.bypasses;
    if (!bypasses.found.empty())
        return fmt::format("A win can skip {}. Click a red ! to see how.",
                           counted(std::ssize(bypasses.found), "piece"));
    if (!bypasses.complete) return "There was too much to search for bypasses.";
    return piecesToVisit(pieces).empty() ? "" : "No win skips a key, a lever or a portal.";
}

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
    const Inspector::Findings* findings = inspector.findings();
    if (findings == nullptr || !findings->board || !findings->survey.answer.length()) {
        const bool isShaded = findings != nullptr && findings->survey.reach;
        canvas.text(isShaded ? "The ball can reach only the squares shaded green."
                             : "The solution of a puzzle plays here.",
                    box, type::small, theme.dimText, Align::centre);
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
    const std::string move = player.position() ? fmt::format("Move {} of {}", player.turn(), player.length())
                             : inspector.bypassOnShow() != nullptr ? "Play the bypass"
                                                                   : "Play the solution";
    canvas.text(move, row.cutLeft(std::min(row.width, canvas.measure(move, type::body) + 2)), type::body,
                theme.text);
    if (player.position()) drawKeyRing(canvas, row.inset(0, 2), pieces, *player.position());

    box = box.inset(8, 0);
    const Rect track = box.cutTop(14);
    if (player.length() > 0) drawStages(canvas, controls, track, player);
    const Rect line = box.cutTop(19);
    const bool hasPar = findings->survey.answer.par().has_value();
    const IdleParts& idle = findings->survey.idle;
    if (player.position()) {
        canvas.text(fmt::format("Stage {} of {}: {}", player.stage() + 1, player.stages().size(),
                                player.stages()[player.stage()].sentence),
                    line, type::small, theme.text);
    } else {
        canvas.text(hasPar ? wordsOnIdleParts(idle) : "This wins, but there may be a shorter way.", line,
                    type::small, idle.kinds.empty() ? theme.dimText : theme.finish);
    }
    if (hasPar)
        canvas.text(wordsOnBypasses(inspector, pieces), box, type::small,
                    findings->survey.bypasses.found.empty() ? theme.dimText : theme.finish);
}

} // namespace clew
