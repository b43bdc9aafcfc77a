#include "game/screens/editor/analysis_words.hpp"

#include "engine/puzzle/win_count.hpp"
#include "engine/text/wording.hpp"

#include <fmt/ranges.h>

namespace clew {
namespace {

constexpr const char* noFigure = "–";

std::string figureOfWins(std::optional<int> wins) {
    return wins ? grouped(*wins) + (*wins == mostWinsCounted ? "+" : "") : noFigure;
}

std::vector<Figure> figuresOfMaze(const Inspector::Findings& findings) {
    const Analysis& analysis = findings.analysis;
    const bool solvable = analysis.par().has_value();
    std::vector<Figure> figures{
        {"Par", solvable ? grouped(static_cast<std::int64_t>(*analysis.par())) : noFigure},
        {"Decisions", solvable ? grouped(analysis.decisions) : noFigure},
        {"Dead ends", grouped(analysis.deadEnds)},
        {"Loops", grouped(analysis.loops)},
        {"Unreachable", grouped(analysis.unreachable)}};
    if (!findings.grid)
        figures.insert(figures.begin() + 1, {"Shortest wins", figureOfWins(findings.shortestWins)});
    return figures;
}

std::vector<Figure> figuresOfPuzzle(const Inspector::Findings& findings, bool countsPositions) {
    const PuzzleSurvey& survey = findings.survey;
    const Analysis& analysis = findings.analysis;
    const char* noPar = survey.answer.parIsUnknown ? "Unknown" : noFigure;
    std::vector<Figure> figures{
        {"Par", survey.answer.par() ? grouped(std::ssize(survey.answer.moves)) : noPar},
        {"Shortest wins", figureOfWins(findings.shortestWins)}};
    if (analysis.isWeave) {
        figures.push_back({"Loops", grouped(analysis.loops)});
    } else {
        figures.push_back(
            {"Without pieces", analysis.shortest ? grouped(std::ssize(*analysis.shortest)) : noFigure});
    }
    if (countsPositions) {
        const std::optional<Exploration>& all = findings.exploration;
        figures.push_back({"Positions", all ? grouped(all->positions) : noFigure});
        figures.push_back({"Of those, lost", all ? fmt::format("{}%", all->percentLost()) : noFigure});
    }
    return figures;
}

Outcome outcomeOfFindings(const Inspector::Findings& findings) {
    if (findings.board) return findings.survey.answer.outcome;
    return findings.analysis.par() ? Outcome::found : Outcome::noPath;
}

/// Null if the level is not rated.
const Effort* effortInFindings(const Inspector::Findings& findings) {
    if (findings.board) return findings.survey.answer.par() ? &findings.survey.effort : nullptr;
    return findings.analysis.par() ? &findings.analysis.effort : nullptr;
}

/// "the ice, the arrows or the thread"
std::string anyOfKinds(std::span<const PieceKind> kinds) {
    std::string list;
    for (std::size_t left = kinds.size(); const PieceKind kind : kinds) {
        --left;
        list += fmt::format("the {}{}", kind == PieceKind::minotaur ? "Minotaur" : infoOf(kind).name,
                            left > 1    ? ", "
                            : left == 1 ? " or "
                                        : "");
    }
    return list;
}

} // namespace

std::optional<Report> reportOf(const Inspector& inspector) {
    const Inspector::Findings* findings = inspector.findings();
    if (findings == nullptr) return std::nullopt;
    const Effort* effort = effortInFindings(*findings);
    const bool isRated = effort != nullptr;
    // The simulated player stops once it has done enough to rate 5.
    const char* orMore = isRated && effort->total() >= mostEffort ? "+" : "";
    const double difficulty = isRated ? effort->difficulty() : 0;
    return Report{outcomeOfFindings(*findings) == Outcome::found,
                  findings->board ? figuresOfPuzzle(*findings, inspector.countsPositions())
                                  : figuresOfMaze(*findings),
                  {{"Wasted moves", isRated ? grouped(effort->wastedMoves) + orMore : noFigure},
                   {"False leads", isRated ? grouped(effort->falseLeads) : noFigure},
                   {"Difficulty", isRated ? fmt::format("{:.1f}", difficulty) : noFigure}},
                  difficulty};
}

std::string verdictOf(const Inspector& inspector) {
    const Inspector::Findings* findings = inspector.findings();
    if (findings == nullptr || mayStopChecking(inspector))
        return inspector.working() ? "Checking" : "Not checked";
    const Outcome outcome = outcomeOfFindings(*findings);
    if (outcome == Outcome::found) return "Solvable";
    if (outcome == Outcome::gaveUp) return "Too many ways";
    return findings->board ? "No way to win" : "No path";
}

bool mayStopChecking(const Inspector& inspector) {
    return inspector.working() && inspector.waited() > 0.4;
}

const char* countingLabel(const Inspector& inspector) {
    return inspector.countsPositions() ? "Hide the count" : "Count positions";
}

std::string wordsOnShortestThread(const Inspector& inspector) {
    const std::optional<ShortestThread>& shortest = inspector.shortestThread();
    if (!shortest) return inspector.working() ? "Shortest that wins: …" : "Shortest not checked";
    if (shortest->outcome == Outcome::found) return fmt::format("Shortest that wins: {}", shortest->links);
    if (shortest->outcome == Outcome::noPath) return "No length wins";
    return fmt::format("Needs {} or more", shortest->links);
}

std::string wordsOnReach(const Inspector& inspector) {
    const bool isShaded = inspector.findings() != nullptr && inspector.findings()->survey.reach;
    return isShaded ? "The ball can reach only the squares shaded green." : "";
}

bool hasWinToPlay(const Inspector& inspector) {
    const Inspector::Findings* findings = inspector.findings();
    return findings != nullptr && findings->board && findings->survey.answer.length();
}

std::string wordsOnIdleParts(const Inspector& inspector) {
    const PuzzleSurvey& survey = inspector.findings()->survey;
    if (!survey.answer.par()) return "This wins, but there may be a shorter way.";
    if (inspector.findings()->analysis.isWeave) return "A woven maze: its bridges need not lie on the way.";
    const IdleParts& idle = survey.idle;
    std::vector<std::string> sentences;
    if (!idle.kinds.empty())
        sentences.push_back(fmt::format("Par is the same without {}.", anyOfKinds(idle.kinds)));
    if (!idle.pieces.empty())
        sentences.push_back(fmt::format("{} marked × {} not matter.",
                                        counted(std::ssize(idle.pieces), "piece"),
                                        idle.pieces.size() == 1 ? "does" : "do"));
    if (!idle.complete) sentences.emplace_back("There were too many pieces to try them all.");
    return sentences.empty() ? "Every piece matters." : fmt::format("{}", fmt::join(sentences, " "));
}

std::string wordsOnBypasses(const Inspector& inspector, const Pieces& pieces) {
    const PuzzleSurvey& survey = inspector.findings()->survey;
    if (!survey.answer.par()) return "";
    if (const Bypass* bypass = inspector.bypassOnShow())
        return fmt::format("Bypass: {}, with no stop at {}.", counted(std::ssize(bypass->moves), "move"),
                           squareText(bypass->piece));
    if (!survey.bypasses.found.empty())
        return fmt::format("A win can skip {}.", counted(std::ssize(survey.bypasses.found), "piece"));
    if (!survey.bypasses.complete) return "There was too much to search for bypasses.";
    return piecesToVisit(pieces).empty() ? "" : "No win skips a key, a lever or a portal.";
}

std::string wordsOnMove(const SolutionPlayer& player) {
    return fmt::format("Move {} of {}", player.turn(), player.length());
}

std::string wordsOnStage(const SolutionPlayer& player) {
    return fmt::format("Stage {} of {}: {}", player.stage() + 1, player.stages().size(),
                       player.stages()[player.stage()].sentence);
}

} // namespace clew
