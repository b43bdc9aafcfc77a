#include "game/screens/play/advice_line.hpp"

#include "engine/level/kinds.hpp"
#include "engine/text/wording.hpp"
#include "game/model/play/characters.hpp"
#include "game/model/play/narration.hpp"
#include "game/model/play/spoken_words.hpp"
#include "game/shell/maze_screen.hpp"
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
                                                        {Command::help, "Help, in the menu,"},
                                                        {Command::ghost, "Ghost"},
                                                        {Command::up, "a swipe up"},
                                                        {Command::right, "a swipe right"},
                                                        {Command::down, "a swipe down"},
                                                        {Command::left, "a swipe left"},
                                                        {Command::nudge, "Nudge"},
                                                        {Command::redo, "Redo"}};
    return ui.usingTouch() && buttons.contains(command) ? buttons.at(command)
                                                        : ui.keyLabel(command, Scope::play);
}

/// Puts the player's own keys in place of {hint} and the like, or else speaks of touch.
std::string withKeyNames(std::string text, Ui& ui) {
    if (ui.usingTouch()) {
        for (const auto& [words, byTouch] : {std::pair{"Hold {run}", "Tap {run}"},
                                             {"Press {", "Tap {"},
                                             {"press {", "tap {"},
                                             {"Click ", "Tap "},
                                             {" click ", " tap "}})
            text = replaced(text, words, byTouch);
    }
    const auto replace = [&](std::string_view name, const std::string& key) {
        text = replaced(text, fmt::format("{{{}}}", name), key);
    };
    replace("move", ui.usingTouch() ? "a swipe" : ui.usingPad() ? "the stick" : "the arrows");
    replace("run", ui.usingTouch() ? "Run" : ui.usingPad() ? "RT" : "Shift");
    for (const Binding& binding : bindingTable()) {
        if (!binding.name.empty()) replace(binding.name, nameOfControl(binding.command, ui));
    }
    return text;
}

/// Empty if the level's own words come first.
Advice newsOfRace(const PlaySession& session, const Ui& ui) {
    const Run& run = session.run();
    if (!run.rival()) return {};
    const Details& details = session.level().details();
    const std::string_view name = characterOf(details.challenge.rival->solver->name).name;
    const auto news = [](const std::string& text) { return Advice{text, &Theme::rival, true}; };
    if (run.rival()->arrived())
        return news(fmt::format("{} got there first. {}", name,
                                ui.usingTouch() ? "To go faster, drag the ball or tap ahead of it"
                                                : "You can still finish, or try again"));
    if (run.rival()->stopped()) return news(fmt::format("{} has given up", name));
    if (session.isWaiting()) return news(fmt::format("{} waits for your next move", name));
    if (run.begun())
        return {.text = fmt::format("{} is searching, and has {} s to go", name,
                                    std::ceil(session.level().thresholds.race->seconds() - run.seconds())),
                .color = &Theme::rival,
                .spoken = ""};
    if (ui.usingTouch() && session.tip().empty())
        return news(fmt::format("To beat {}, drag the ball or tap ahead of it", name));
    if (!details.idea.empty() || !session.tip().empty()) return {};
    return news(fmt::format("Your rival is {}. The race starts when you do", name));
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

Advice newsOfHint(const AdviceSubject& subject, Ui& ui) {
    const Hint& hint = subject.session.hint();
    const std::string nextRung = wordsOfNextRung(subject, ui);
    if (hint.reach() == HintReach::check) return {"This can still be won. " + nextRung, &Theme::accent, true};
    const std::string_view goal = hint.stage()->sentence;
    if (hint.steps().empty())
        return {fmt::format("{}. {}", goal, nextRung), &Theme::accent, true,
                fmt::format("{}. {}", spokenGoal(*hint.stage()), nextRung)};
    const std::string later =
        hint.stagesAfter() == 0
            ? ""
            : fmt::format("  ·  {} after this",
                          counted(static_cast<std::int64_t>(hint.stagesAfter()), "stage"));
    // The HintReader says the moves.
    return {fmt::format("{}. Next: {}{}", goal, nameOfMove(hint.steps().front()), later), &Theme::accent,
            true, ""};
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
Advice newsOfPuzzle(const AdviceSubject& subject, Ui& ui) {
    const PlaySession& session = subject.session;
    const Hint& hint = session.hint();
    const auto badNews = [](const std::string& text) { return Advice{text, &Theme::finish, true}; };
    if (const std::optional<Turn>& reply = subject.reply) {
        const std::string words(wordsOfReply(*reply));
        if (reply->ending == TurnEnding::caught) return badNews(words);
        const Square him = session.run().playable().squareOf(reply->next.minotaur);
        return {words, &Theme::text, true, fmt::format("{}, at {}", words, spokenSquare(him))};
    }
    switch (hint.finding()) {
    case Hint::Finding::canWin: return newsOfHint(subject, ui);
    case Hint::Finding::lost:
        return badNews(fmt::format("This can no longer be won. {} goes back {}, to where you could still win",
                                   nameOfControl(commandToRecover(ui), ui),
                                   counted(static_cast<std::int64_t>(hint.turnsToUndo()), "move")));
    case Hint::Finding::hopeless: return badNews("This level cannot be won");
    case Hint::Finding::unknown: return badNews("There are too many positions here to find a hint");
    case Hint::Finding::none: break;
    }
    if (session.run().caught())
        return badNews(fmt::format("Caught! {} takes that move back", nameOfControl(Command::stepBack, ui)));
    if (hint.stage() == nullptr) return {};
    return {.text = std::string(hint.stage()->sentence), .color = &Theme::accent, .spoken = ""};
}

/// A finger has no way to do what some tips ask for.
bool tipApplies(const PlaySession& session, const Ui& ui) {
    const auto needs = [&](const char* key) { return session.tip().find(key) != std::string::npos; };
    const bool needsKeys = needs("{peek}") || needs("{describe}") ||
                           (needs("{run}") && session.run().playable().style().movesOneAtATime);
    return !session.tip().empty() && !(ui.usingTouch() && needsKeys);
}

/// On as many lines as the room has, in the largest letters that then fit.
void drawAdviceLines(Canvas& canvas, Rect room, const std::string& text, Color color) {
    constexpr double leading = 1.25;
    TextStyle style{14};
    std::vector<std::string> lines = canvas.wrap(text, style, room.width);
    const auto most = [&] { return static_cast<std::size_t>(room.height / (leading * style.size)); };
    while (lines.size() > most() && style.size > 11) {
        --style.size;
        lines = canvas.wrap(text, style, room.width);
    }
    for (; lines.size() > most(); lines.pop_back()) lines.end()[-2] += ' ' + lines.back();
    room = Rect::around(room.centre(), room.width, leading * style.size * static_cast<double>(lines.size()));
    for (const std::string& line : lines)
        canvas.text(line, room.cutTop(leading * style.size), style, color, Align::centre);
}

} // namespace

Advice adviceOf(const AdviceSubject& subject, Ui& ui) {
    const PlaySession& session = subject.session;
    const PreparedLevel& level = session.level();
    if (Advice news = newsOfPuzzle(subject, ui); !news.text.empty()) return news;
    if (level.outcome == Outcome::gaveUp)
        return {"This level has too many positions to tell whether it can be won"};
    if (level.parIsUnknown()) return {"This level can be won, but its par is unknown"};

    if (session.hint().reachable() != nullptr)
        return {"There is no path to F. The gold floor is all that you can reach", &Theme::finish, true,
                "There is no path to F"};
    if (!level.shortest) return {std::string(level.playable->style().noWin)};
    if (Advice news = newsOfRace(session, ui); !news.text.empty()) return news;
    if (tipApplies(session, ui)) return {withKeyNames(session.tip(), ui), &Theme::accent};
    // A level that says nothing for itself may be the first where a player meets its pieces.
    if (const std::vector<PieceKind> kinds = kindsIn(level.details());
        level.details().idea.empty() && !kinds.empty()) {
        const std::string more =
            kinds.size() > 1 ? fmt::format(". {} has all the rules", nameOfControl(Command::help, ui)) : "";
        return {std::string(infoOf(kinds.front()).rule.inALine) + more};
    }
    return {level.details().idea};
}

double adviceHeight(const PreparedLevel& level, double width, const Rect& window) {
    const Details& details = level.details();
    if (details.idea.empty() && details.tips.empty() && !details.challenge.rival &&
        !level.playable->style().showsStages && level.shortest)
        return 0;
    if (width >= 660) return 26;
    if (isShort(window)) return isCramped(window) ? 30 : 36;
    return isCramped(window) ? 56 : 46;
}

void drawAdvice(Canvas& canvas, const Rect& box, const AdviceSubject& subject, Ui& ui) {
    if (box.empty()) return;
    const PlaySession& session = subject.session;
    const Advice advice = adviceOf(subject, ui);
    const std::string& text = advice.text;
    const Color color = canvas.theme().*advice.color;
    const Pieces& pieces = session.level().details().pieces;
    const double keySize = isCramped(canvas.bounds()) ? 16 : 26;
    const double ring = (keySize + 4) * static_cast<double>(keysIn(pieces).size());

    // It keeps to the middle unless it needs the room beside the keys.
    Rect room = box.inset(ring, 0);
    if (canvas.measure(text, type::body) > room.width) room = {box.x, box.y, box.width - ring, box.height};
    if (box.height >= 30) {
        drawAdviceLines(canvas, room, text, color);
    } else {
        canvas.text(text, room, type::body, color, Align::centre);
    }
    drawKeyRing(canvas, Rect::around(box.centre(), box.width, keySize), pieces, session.run().position());
}

} // namespace clew
