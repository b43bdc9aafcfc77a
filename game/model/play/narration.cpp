#include "game/model/play/narration.hpp"

#include "engine/text/wording.hpp"
#include "game/model/play/characters.hpp"
#include "game/model/play/refusal.hpp"
#include "game/model/play/spoken_words.hpp"

namespace clew {
namespace {

std::string_view nameOfRival(const Run& run) {
    return characterOf(run.level().details().challenge.rival->solver->name).name;
}

std::string spokenWays(const Run& run) {
    std::vector<std::string> ways;
    for (const Direction way : directions) {
        if (run.playable().play(run.position(), way).ending != TurnEnding::noMove)
            ways.emplace_back(spokenMove(way));
    }
    return ways.empty() ? "no way is open" : "open " + spokenList(ways);
}

std::string spokenOpponent(const Run& run) {
    if (run.rival()) return fmt::format("{} at {}", nameOfRival(run), spokenSquare(run.rival()->position()));
    if (!run.hasMinotaur()) return {};
    return fmt::format("Minotaur {}at {}", run.playable().minotaurIsStuck(run.position()) ? "stuck " : "",
                       spokenSquare(run.minotaur()));
}

std::string spokenLinks(const Run& run) {
    if (run.level().details().threadLinks == 0) return {};
    const ThreadView thread = run.playable().threadOf(run.position());
    return counted(thread.linksLeft, "link") +
           (thread.pegsLeft > 0 ? " and " + counted(thread.pegsLeft, "peg") : "") + " left";
}

/// Empty for one plain step.
std::string spokenRoll(const Motion& motion, const Run& run) {
    if (motion.hops.empty()) return "waited";
    const auto meets = [&](Piece piece) {
        return std::ranges::any_of(run.lastTurn().events, [&](const Event& event) {
            return event.movesBall() && event.piece == piece;
        });
    };
    const auto squares = std::ranges::count(motion.hops, false, &Motion::Hop::jumps);
    const bool windsIn = motion.hops.front().windsIn;
    const std::string_view overBridge = meets(Piece::bridge) ? ", across a bridge" : "";
    if (squares == 1) return windsIn ? "wound in" : "";
    return fmt::format("{} {} squares{}",
                       meets(Piece::ice) ? "slid"
                       : windsIn         ? "wound in"
                                         : "rolled",
                       squares, overBridge);
}

/// What the piece that the ball has stopped on did, or else only what it is.
std::string spokenEffect(const Run& run) {
    const Switches on = run.position().switches;
    const Details& details = run.level().details();
    for (const Event& event : run.lastTurn().events) {
        const std::string piece = spokenPiece(event.piece, on);
        if (event.kind == Event::Kind::tookKey) return "took the " + piece;
        if (event.kind == Event::Kind::pulledLever)
            return fmt::format("pulled the {}, and the gates changed", piece);
        if (event.kind == Event::Kind::wentThrough)
            return "went through " + piece + (details.threadLinks > 0 ? ", which cut the thread" : "");
    }
    const Piece piece = pieceAt(details.pieces, run.player());
    const bool isGone = piece == Piece::minotaur || infoOf(piece).behaviour == Behaviour::turnsOn;
    return piece == Piece::none || isGone ? "" : "on the " + spokenPiece(piece, on);
}

/// The start of the moves that has no more than `most` straight stretches.
Moves firstStretches(Moves moves, int most) {
    for (std::size_t i = 1; i < moves.size(); ++i) {
        if (moves[i] != moves[i - 1] && --most == 0) moves.resize(i);
    }
    return moves;
}

} // namespace

std::string spokenOpening(const Run& run) {
    const PreparedLevel& level = run.level();
    const Size size = run.maze().size();
    const std::string race = run.rival() ? fmt::format(", before {} does", nameOfRival(run)) : "";
    return asSentences({level.title(),
                        fmt::format("{} by {}{}", counted(size.rows, "row"), counted(size.columns, "column"),
                                    run.lantern() ? ", in fog" : ""),
                        fmt::format("reach the finish at {}{}", spokenSquare(run.maze().finish()), race)});
}

std::string spokenPosition(const Run& run) {
    const std::string here = spokenSquare(run.player());
    if (run.caught()) return asSentences({"the Minotaur caught you at " + here});
    if (run.won()) return asSentences({"you reached the finish in " + counted(run.moves(), "move")});
    return asSentences({here + ", " + spokenWays(run), spokenOpponent(run), spokenLinks(run)});
}

std::string spokenTurn(const Motion& motion, const Run& run) {
    if (motion.tookBack) return asSentences({"taken back", spokenPosition(run)});
    return asSentences({spokenRoll(motion, run), spokenEffect(run), spokenPosition(run)});
}

std::string spokenBump(const Run& run, Direction way, Obstacle obstacle) {
    return asSentences({std::string(run.caught() ? whyCaughtBallStays : whyBarred(run, way, obstacle))});
}

std::string spokenGoal(const Stage& stage) {
    if (stage.goal == Stage::Goal::finish) return std::string(stage.sentence);
    return fmt::format("{}, at {}", stage.sentence, spokenSquare(stage.subject));
}

bool HintReader::isBeingFollowed(const Run& run, const Moves& ahead) const {
    const std::size_t turn = run.positions().size() - 1;
    if (turn < saidOnTurn_ || turn >= saidOnTurn_ + said_.size()) return false;
    Moves planned;
    for (std::size_t played = saidOnTurn_; played < turn; ++played) planned.push_back(run.moveAt(played));
    planned.insert(planned.end(), ahead.begin(), ahead.end());
    return std::ranges::mismatch(said_, planned).in1 == said_.end();
}

std::string HintReader::wordsDue(const Hint& hint, const Run& run) {
    constexpr std::size_t mostMoves = 200;
    constexpr int mostStretches = 6;
    const Moves ahead = hint.nextMoves(mostMoves + 1);
    if (ahead.empty() || isBeingFollowed(run, ahead)) return {};
    said_ = firstStretches(hint.nextMoves(mostMoves), mostStretches);
    saidOnTurn_ = run.positions().size() - 1;
    return asSentences({hint.stage() != nullptr ? spokenGoal(*hint.stage()) : "",
                        "hint: " + spokenMoves(said_) + (said_.size() < ahead.size() ? ", and more" : "")});
}

} // namespace clew
