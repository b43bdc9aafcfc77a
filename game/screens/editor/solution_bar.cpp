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

} // namespace

void drawSolutionBar(Canvas& canvas, Controls& controls, Rect box, const Inspector& inspector,
                     const Pieces& pieces, const CommandActions& actionFor) {
    const Theme& theme = canvas.theme();
    drawPanel(canvas, box);
    box = box.inset(12, 5);
    const Inspector::Findings* findings = inspector.findings();
    if (findings == nullptr || !findings->board || !findings->survey.answer.length()) {
        canvas.text("The solution of a puzzle plays here.", box, type::small, theme.dimText, Align::centre);
        return;
    }

    const SolutionPlayer& player = inspector.player();
    Rect row = box.cutTop(30);
    drawIconButton(canvas, controls, row.cutLeft(30), Icon::chevronLeft, actionFor(Command::solutionBack));
    drawIconButton(canvas, controls, row.cutLeft(30), player.playing() ? Icon::pause : Icon::play,
                   actionFor(Command::runSolution));
    drawIconButton(canvas, controls, row.cutLeft(30, 10), Icon::chevronRight, actionFor(Command::solutionOn));
    if (player.position()) drawKeyRing(canvas, row.inset(0, 2), pieces, *player.position());
    canvas.text(player.turn() == 0 ? "Play the solution"
                                   : fmt::format("Move {} of {}", player.turn(), player.length()),
                row, type::body, theme.text);

    const IdleParts& idle = findings->survey.idle;
    canvas.text(findings->survey.answer.par() ? wordsOnIdleParts(idle)
                                              : "This wins, but there may be a shorter way.",
                box.inset(8, 0), type::small, idle.kinds.empty() ? theme.dimText : theme.finish);
}

} // namespace clew
