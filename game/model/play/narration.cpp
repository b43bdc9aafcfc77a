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
    const Level& level = *run.level().content;
    std::vector<std::string> ways;
    if (level.graph) {
        const KeyedWays keyed = run.keyedWays();
        for (const Way& way : waysFrom(level, run.player())) ways.emplace_back(spokenKeyFor(way, keyed));
    }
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
    return fmt::format("{} {} {}{}",
                       meets(Piece::ice) ? "slid"
                       : windsIn         ? "wound in"
                                         : "rolled",
                       squares, run.level().content->graph ? "cells" : "squares", overBridge);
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

/// What to press for each of the moves, which begin where the ball is.
std::vector<std::string_view> spokenKeysFor(const Moves& moves, const Run& run) {
    const Level& level = *run.level().content;
    std::vector<std::string_view> words;
    for (Square here = run.player(), before = run.before(); const Move move : moves) {
        if (!level.graph) {
            words.push_back(spokenMove(move));
            continue;
        }
        const std::vector<Way> ways = waysFrom(level, here);
        const Way& way = *std::ranges::find(ways, move, &Way::move);
        words.push_back(spokenKeyFor(way, KeyedWays::from(level, here, before)));
        before = std::exchange(here, way.to);
    }
    return words;
}

/// The start of the words that has no more than `most` runs of one word.
std::vector<std::string_view> firstRuns(std::vector<std::string_view> words, int most) {
    for (std::size_t i = 1; i < words.size(); ++i) {
        if (words[i] != words[i - 1] && --most == 0) words.resize(i);
    }
    return words;
}

} // namespace

std::string_view spokenKeyFor(const Way& way, const KeyedWays& keyed) {
    if (const auto other = std::ranges::find(keyed.others, way.move, &Way::move); other != keyed.others.end())
        return other == keyed.others.begin() ? "Space" : "Enter";
    return spokenMove(std::ranges::max(directions, {}, [&](Direction arrow) {
        return keyed.byArrow[indexOf(arrow)] == way.move ? way.heading.dot(headingOf(arrow)) : -1;
    }));
}

std::string spokenOpening(const Run& run) {
    const PreparedLevel& level = run.level();
    const Size size = run.maze().size();
    const std::optional<GraphMaze>& graph = level.content->graph;
    const std::string race = run.rival() ? fmt::format(", before {} does", nameOfRival(run)) : "";
    return asSentences(
        {level.title(),
         graph ? fmt::format("a {} maze of {}", adjectiveOf(graph->shape()),
                             replaced(sizeText(graph->shape()), "×", "by"))
               : fmt::format("{} by {}{}", counted(size.rows, "row"), counted(size.columns, "column"),
                             run.lantern() ? ", in fog" : ""),
         fmt::format("reach the finish at {}{}", spokenPlace(*level.content, run.maze().finish()), race)});
}

std::string spokenPosition(const Run& run) {
    const std::string here = spokenPlace(*run.level().content, run.player());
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
    const std::vector<std::string_view> words =
        firstRuns(spokenKeysFor(hint.nextMoves(mostMoves), run), mostStretches);
    said_ = hint.nextMoves(words.size());
    saidOnTurn_ = run.positions().size() - 1;
    return asSentences({hint.stage() != nullptr ? spokenGoal(*hint.stage()) : "",
                        "hint: " + spokenRuns(words) + (said_.size() < ahead.size() ? ", and more" : "")});
}

} // namespace clew
