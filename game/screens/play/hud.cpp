#include "game/screens/play/hud.hpp"

#include "engine/level/kinds.hpp"
#include "engine/text/wording.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/painters/piece_painter.hpp"
#include "game/view/painters/thread_painter.hpp"

namespace clew {
namespace {

/// The key for a command or, to one who has no keys, its button.
std::string nameOfControl(Command command, Ui& ui) {
    static const std::map<Command, const char*> buttons{
        {Command::hint, "Hint"}, {Command::stepBack, "Undo"},          {Command::restart, "Restart"},
        {Command::wait, "Wait"}, {Command::undoToWinnable, "Go back"}, {Command::help, "Help"}};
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
    const std::string_view name = details.challenge.rival->solver->title;
    if (run.rival()->arrived())
        return fmt::format("{} got there first. You can still finish, or try again", name);
    if (run.rival()->stopped()) return fmt::format("{} has given up", name);
    if (session.isWaiting()) return fmt::format("{} waits for your next move", name);
    if (run.begun())
        return fmt::format("{} is searching, and has {} s to go", name,
                           std::ceil(session.level().thresholds.race->seconds() - run.seconds()));
    return details.idea.empty() && session.tip().empty()
               ? fmt::format("Your rival is {}. It starts when you do", name)
               : "";
}

/// "1 Up   2 Wait   3 Left"
std::string wordsOfSteps(const Hint& hint, const Ui& ui) {
    static constexpr auto names = std::to_array<Named<Move>>({{"Up", Direction::up},
                                                              {"Right", Direction::right},
                                                              {"Down", Direction::down},
                                                              {"Left", Direction::left},
                                                              {"Wait", waitMove}});
    std::string words;
    for (int number = 0; const Move move : hint.steps())
        words += fmt::format("{} {}    ", ++number, nameOf(names, move));
    return words + fmt::format("{}({} to win)", isNarrow(ui.viewport().bounds) ? "\n" : "",
                               counted(static_cast<std::int64_t>(hint.movesToWin()), "move"));
}

/// Empty if there is nothing to say of the position.
std::pair<std::string, Color> newsOfPuzzle(const PlaySession& session, const Theme& theme, Ui& ui) {
    const Hint& hint = session.hint();
    switch (hint.finding()) {
    case Hint::Finding::canWin: return {wordsOfSteps(hint, ui), theme.accent};
    case Hint::Finding::lost:
        return {fmt::format("This can no longer be won. {} undoes {}, to where it can",
                            nameOfControl(commandToRecover(ui), ui),
                            counted(static_cast<std::int64_t>(hint.turnsToUndo()), "move")),
                theme.finish};
    case Hint::Finding::hopeless: return {"This level cannot be won", theme.finish};
    case Hint::Finding::unknown: return {"There are too many positions here to find a hint", theme.finish};
    case Hint::Finding::none: break;
    }
    if (!session.run().caught()) return {};
    return {fmt::format("Caught! {} takes that move back", nameOfControl(Command::stepBack, ui)),
            theme.finish};
}

std::pair<std::string, Color> adviceOf(const PlaySession& session, const Theme& theme, Ui& ui) {
    const PreparedLevel& level = session.level();
    if (auto news = newsOfPuzzle(session, theme, ui); !news.first.empty()) return news;
    if (level.outcome == Outcome::gaveUp)
        return {"This level has too many positions to tell whether it can be won", theme.dimText};
    if (level.parIsUnknown()) return {"This level can be won, but its par is unknown", theme.dimText};

    if (session.hint().reachable() != nullptr)
        return {"There is no path to F. The gold squares are all that you can reach", theme.finish};
    if (!level.shortest) return {std::string(level.playable->style().noWin), theme.dimText};
    if (std::string news = newsOfRace(session); !news.empty()) return {std::move(news), theme.rival};
    const auto needs = [&](const char* key) { return session.tip().find(key) != std::string::npos; };
    if (!session.tip().empty() && !(ui.usingTouch() && (needs("{run}") || needs("{nudge}"))))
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

std::string subtitleOf(const PlaySession& session) {
    const PreparedLevel& level = session.level();
    std::string subtitle = level.place.empty() ? sizeText(level.maze().size()) : level.place;
    if (!level.details().author.empty()) subtitle += " · by " + level.details().author;
    return session.run().log().hinted ? subtitle + " · hinted" : subtitle;
}

void drawScores(Canvas& canvas, Rect box, const Run& run) {
    const Theme& theme = canvas.theme();
    const PreparedLevel& level = run.level();
    const bool hasTarget = level.thresholds.hasTarget();
    const std::string target = level.outcome == Outcome::noPath ? "–"
                               : hasTarget                      ? grouped(level.thresholds.target)
                                                                : "?";
    const std::array<std::pair<std::string, std::string_view>, 3> scores{
        {{clockText(run.seconds()), "Time"},
         {target, hasTarget && level.details().challenge != Challenge{} ? "Target" : "Par"},
         {grouped(run.moves()), "Moves"}}};

    double digits = 0;
    for (const auto& [figure, label] : scores)
        digits += static_cast<double>(std::max<std::size_t>(figure.size(), 4));
    const double digitWidth = std::min(canvas.measure("0", type::title), (box.width - 16) / digits);
    const TextStyle style{type::title.size * digitWidth / canvas.measure("0", type::title), true};
    const double gap = std::min(36.0, (box.width - digits * digitWidth) / 2);

    for (const auto& [figure, label] : scores) {
        Rect slot =
            box.cutRight(digitWidth * static_cast<double>(std::max<std::size_t>(figure.size(), 4)), gap);
        if (label == "Time") {
            drawFigure(canvas, figure, slot.cutTop(30), style, theme.text);
        } else {
            canvas.text(figure, slot.cutTop(30), style, theme.text, Align::right);
        }
        canvas.text(label, slot, type::small, theme.dimText, Align::right);
    }
}

bool needsAdviceLine(const PreparedLevel& level) {
    const Details& details = level.details();
    return !details.idea.empty() || !details.tips.empty() || details.challenge.rival ||
           level.playable->style().showsStops || !level.shortest;
}

double linkRowHeight(const PreparedLevel& level) {
    return level.details().threadLinks > 0 ? 28 : 0;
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

void drawAdvice(Canvas& canvas, const Rect& box, const PlaySession& session, Ui& ui) {
    const auto [text, color] = adviceOf(session, canvas.theme(), ui);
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
