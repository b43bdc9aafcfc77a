#include "game/screens/play/advice_line.hpp"

#include "engine/level/kinds.hpp"
#include "engine/text/wording.hpp"
#include "game/model/play/characters.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/painters/piece_painter.hpp"
#include "game/view/painters/thread_painter.hpp"

namespace clew {
namespace {

/// The key for a command or, to one who has no keys, its button.
std::string nameOfControl(Command command, Ui& ui) {
    static const std::map<Command, const char*> buttons{{Command::hint, "Hint"},
                                                        {Command::stepBack, "Undo"},
                                                        {Command::restart, "Restart"},
                                                        {Command::wait, "Wait"},
                                                        {Command::undoToWinnable, "Rewind"},
                                                        {Command::help, "Help"},
                                                        {Command::nudge, "Nudge"},
                                                        {Command::redo, "Redo"}};
    return ui.usingTouch() && buttons.contains(command) ? buttons.at(command)
                                                        : ui.keyLabel(command, Scope::play);
}

/// Puts the player's own keys in place of {hint} and the like.
std::string withKeyNames(std::string text, Ui& ui) {
    const auto replace = [&](std::string_view name, const std::string& key) {
        const std::string placeholder = fmt::format("{{{}}}", name);
        for (std::size_t at = 0; (at = text.find(placeholder, at)) != std::string::npos; at += key.size())
            text.replace(at, placeholder.size(), key);
    };
    replace("move", ui.usingTouch() ? "a swipe" : ui.usingPad() ? "the stick" : "the arrows");
    replace("run", ui.usingPad() ? "RT" : "Shift");
    for (const Binding& binding : bindingTable()) {
        if (!binding.name.empty()) replace(binding.name, nameOfControl(binding.command, ui));
    }
    return text;
}

/// Empty if the level's own words come first.
std::string newsOfRace(const PlaySession& session) {
    const Run& run = session.run();
    if (!run.rival()) return {};
    const Details& details = session.level().details();
    const std::string_view name = characterOf(details.challenge.rival->solver->name).name;
    if (run.rival()->arrived())
        return fmt::format("{} got there first. You can still finish, or try again", name);
    if (run.rival()->stopped()) return fmt::format("{} has given up", name);
    if (session.isWaiting()) return fmt::format("{} waits for your next move", name);
    if (run.begun())
        return fmt::format("{} is searching, and has {} s to go", name,
                           std::ceil(session.level().thresholds.race->seconds() - run.seconds()));
    return details.idea.empty() && session.tip().empty()
               ? fmt::format("Your rival is {}. The race starts when you do", name)
               : "";
}

std::string_view nameOfMove(Move move) {
    static constexpr auto names = std::to_array<Named<Move>>({{"Up", Direction::up},
                                                              {"Right", Direction::right},
                                                              {"Down", Direction::down},
                                                              {"Left", Direction::left},
                                                              {"Wait", waitMove}});
    return nameOf(names, move);
}

/// What Shift+H would show now, and its cost.
std::string wordsOfNextRung(const AdviceSubject& subject, Ui& ui) {
    const PlaySession& session = subject.session;
    const bool isGoal = session.hint().nextRung() == HintReach::goal;
    const bool isFree = session.invites(HintReach::nextChoice) || session.help() == Help::moves ||
                        (isGoal && (session.help() == Help::goal || !subject.mayEarnLaurel));
    return fmt::format("{} again shows {}, {}", nameOfControl(Command::nudge, ui),
                       isGoal ? "your next goal" : "one move",
                       isFree   ? "for free"
                       : isGoal ? "and costs the laurel"
                                : "and costs two stars");
}

std::string wordsOfHint(const AdviceSubject& subject, Ui& ui) {
    const Hint& hint = subject.session.hint();
    if (hint.reach() == HintReach::check) return "This can still be won. " + wordsOfNextRung(subject, ui);
    const std::string_view goal = hint.stage()->sentence;
    if (hint.steps().empty()) return fmt::format("{}. {}", goal, wordsOfNextRung(subject, ui));
    const std::string later =
        hint.stagesAfter() == 0
            ? ""
            : fmt::format("  ·  {} after this",
                          counted(static_cast<std::int64_t>(hint.stagesAfter()), "stage"));
    return fmt::format("{}. Next: {}{}", goal, nameOfMove(hint.steps().front()), later);
}

std::string_view wordsOfReply(const Turn& turn) {
    if (turn.ending == TurnEnding::caught) return "He would catch you";
    if (turn.ending == TurnEnding::won) return "You would win before he moves";
    const auto steps = std::ranges::count(turn.events, Event::Kind::minotaurStepped, &Event::kind);
    return steps == 0   ? "He would stay where he is"
           : steps == 1 ? "He would take one step, and be stuck"
                        : "He would take two steps";
}

/// Empty if there is nothing to say of the position.
std::pair<std::string, Color> newsOfPuzzle(const AdviceSubject& subject, const Theme& theme, Ui& ui) {
    const PlaySession& session = subject.session;
    const Hint& hint = session.hint();
    if (subject.reply)
        return {std::string(wordsOfReply(*subject.reply)),
                subject.reply->ending == TurnEnding::caught ? theme.finish : theme.text};
    switch (hint.finding()) {
    case Hint::Finding::canWin: return {wordsOfHint(subject, ui), theme.accent};
    case Hint::Finding::lost:
        return {fmt::format("This can no longer be won. {} goes back {}, to where you could still win",
                            nameOfControl(commandToRecover(ui), ui),
                            counted(static_cast<std::int64_t>(hint.turnsToUndo()), "move")),
                theme.finish};
    case Hint::Finding::hopeless: return {"This level cannot be won", theme.finish};
    case Hint::Finding::unknown: return {"There are too many positions here to find a hint", theme.finish};
    case Hint::Finding::none: break;
    }
    if (!session.run().caught())
        return {std::string(hint.stage() != nullptr ? hint.stage()->sentence : ""), theme.accent};
    return {fmt::format("Caught! {} takes that move back", nameOfControl(Command::stepBack, ui)),
            theme.finish};
}

std::pair<std::string, Color> adviceOf(const AdviceSubject& subject, const Theme& theme, Ui& ui) {
    const PlaySession& session = subject.session;
    const PreparedLevel& level = session.level();
    if (auto news = newsOfPuzzle(subject, theme, ui); !news.first.empty()) return news;
    if (level.outcome == Outcome::gaveUp)
        return {"This level has too many positions to tell whether it can be won", theme.dimText};
    if (level.parIsUnknown()) return {"This level can be won, but its par is unknown", theme.dimText};

    if (session.hint().reachable() != nullptr)
        return {"There is no path to F. The gold squares are all that you can reach", theme.finish};
    if (!level.shortest) return {std::string(level.playable->style().noWin), theme.dimText};
    if (std::string news = newsOfRace(session); !news.empty()) return {std::move(news), theme.rival};
    const auto needs = [&](const char* key) { return session.tip().find(key) != std::string::npos; };
    if (!session.tip().empty() && !(ui.usingTouch() && (needs("{run}") || needs("{peek}"))))
        return {withKeyNames(session.tip(), ui), theme.accent};
    // A level that says nothing for itself may be the first where a player meets its pieces.
    if (const std::vector<PieceKind> kinds = kindsIn(level.details());
        level.details().idea.empty() && !kinds.empty()) {
        const std::string more =
            kinds.size() > 1 ? fmt::format(". {} has all the rules", nameOfControl(Command::help, ui)) : "";
        return {std::string(infoOf(kinds.front()).rule.inALine) + more, theme.dimText};
    }
    return {level.details().idea, theme.dimText};
}

} // namespace

bool needsAdviceLine(const PreparedLevel& level) {
    const Details& details = level.details();
    return !details.idea.empty() || !details.tips.empty() || details.challenge.rival ||
           level.playable->style().showsStages || !level.shortest;
}

void drawAdvice(Canvas& canvas, const Rect& box, const AdviceSubject& subject, Ui& ui) {
    const PlaySession& session = subject.session;
    const auto [text, color] = adviceOf(subject, canvas.theme(), ui);
    const Pieces& pieces = session.level().details().pieces;
    const double ring = 30 * static_cast<double>(keysIn(pieces).size());

    // It keeps to the middle unless it needs the room beside the keys.
    Rect room = box.inset(ring, 0);
    if (canvas.measure(text, type::body) > room.width) room = {box.x, box.y, box.width - ring, box.height};
    if (box.height > 40) {
        drawParagraph(canvas, room, text, {14}, color);
    } else {
        canvas.text(text, room, type::body, color, Align::centre);
    }
    drawKeyRing(canvas, Rect::around(box.centre(), box.width, 26), pieces, session.run().position());
}

} // namespace clew
