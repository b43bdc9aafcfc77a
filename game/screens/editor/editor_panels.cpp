#include "game/screens/editor/editor_panels.hpp"

#include "engine/text/wording.hpp"
#include "game/model/editing/reshape.hpp"
#include "game/screens/editor/tools.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/painters/piece_painter.hpp"

#include <fmt/format.h>

namespace clew {

namespace {

void drawPalette(Canvas& canvas, Controls& controls, const Rect& box, Piece chosen,
                 const std::function<void(Piece)>& choose) {
    constexpr int across = 4;
    const double side = std::floor(
        std::min(box.width / across, box.height / std::ceil(static_cast<double>(palette().size()) / across)));
    for (int i = 0; const Piece piece : palette()) {
        const int row = i / across;
        const Rect slot{box.centre().x + (i++ % across - across / 2.0) * side, box.y + row * side, side,
                        side};
        const bool hovered = controls
                                 .add({.box = slot,
                                       .press = [choose, piece] { choose(piece); },
                                       .focusable = false,
                                       .tip = std::string(infoOf(piece).name),
                                       .isChosen = piece == chosen})
                                 .hovered;
        if (hovered || piece == chosen) canvas.rounded(slot, 6, canvas.theme().line);
        drawPiece(canvas, slot.centre(), side * (piece == Piece::ice ? 0.7 : 0.94), piece);
        if (piece == chosen) canvas.outline(slot, 6, 2, canvas.theme().accent);
    }
}

} // namespace

void drawToolPanel(Canvas& canvas, Controls& controls, Rect box, const EditSession& editSession,
                   const Bindings& bindings, const CommandActions& actionFor,
                   const std::function<void(Piece)>& choosePiece) {
    drawPanel(canvas, box);
    box = box.inset(8, 10);
    const double pitch = std::min(41.0, box.height / (toolTable.size() + 7.0));
    const auto item = [&](ButtonSpec spec, Command command) {
        spec.press = actionFor(command);
        spec.focusable = false;
        spec.align = Align::left;
        spec.tip += fmt::format("\nKey: {}", bindings.label(command, Scope::editor));
        drawButton(canvas, controls, box.cutTop(pitch - 4, 4), std::move(spec));
    };
    for (const ToolEntry& entry : toolTable)
        item({.label = entry.name,
              .tone = editSession.tool == entry.tool ? Tone::primary : Tone::quiet,
              .note = bindings.label(entry.command, Scope::editor),
              .icon = entry.icon,
              .tip = entry.tip},
             entry.command);
    box.cutTop(pitch * 0.3);
    item({.label = "Mirror",
          .tone = editSession.mirror == Mirror::off ? Tone::quiet : Tone::chosen,
          .note = entryOf(editSession.mirror).symbol,
          .icon = Icon::mirror,
          .tip = "Draws on both sides of the middle at once."},
         Command::mirror);
    box.cutTop(pitch * 0.3);
    if (editSession.tool == Tool::piece) {
        drawPalette(canvas, controls, box, editSession.piece, choosePiece);
        return;
    }
    const auto job = [&](const char* label, Command command, Icon icon, const char* tip) {
        item({.label = label, .tone = Tone::quiet, .icon = icon, .tip = tip}, command);
    };
    job("Fill the rest", Command::fillRest, Icon::fill,
        "Grows a maze round the corridors that you have carved.");
    job("Generate…", Command::generate, Icon::die,
        "Makes a new maze in place of this one, or of the selection.");
    job("Shape…", Command::shape, Icon::star, "Makes a maze in a shape, a word or a picture.");
    job("Resize…", Command::resize, Icon::resize, "Adds or takes away rows and columns.");
    job("Clear", Command::clear, Icon::cross, "Takes every wall away. Undo brings them back.");
}

std::string wordsOnShortestThread(const Inspector& inspector) {
    const std::optional<ShortestThread>& shortest = inspector.shortestThread();
    if (!shortest) return inspector.working() ? "Shortest that wins: …" : "Shortest not checked";
    if (shortest->outcome == Outcome::found) return fmt::format("Shortest that wins: {}", shortest->links);
    if (shortest->outcome == Outcome::noPath) return "No length wins";
    return fmt::format("Needs {} or more", shortest->links);
}

void drawThreadBar(Canvas& canvas, Controls& controls, Rect box, const Level& level,
                   const Inspector& inspector, const std::function<void(int)>& setLinks) {
    const Theme& theme = canvas.theme();
    const int links = level.details.threadLinks;
    const auto setTo = [&](int wanted) -> Action { return [setLinks, wanted] { setLinks(wanted); }; };
    drawPanel(canvas, box);
    box = box.inset(10, 5);
    drawButton(canvas, controls, box.cutLeft(102, 4),
               {.label = links > 0 ? "Thread on" : "Thread off",
                .press = setTo(links > 0 ? 0 : firstThreadFor(level.maze.size())),
                .tone = links > 0 ? Tone::primary : Tone::plain,
                .focusable = false,
                .tip = std::string(infoOf(PieceKind::thread).rule.whole)});
    if (links == 0) {
        canvas.text("A fence that the ball lays as it goes", box.inset(6, 0), type::small, theme.dimText);
        return;
    }

    drawIconButton(canvas, controls, box.cutLeft(26), Icon::chevronLeft, "A shorter thread",
                   setTo(std::max(links - 1, 1)));
    canvas.text(counted(links, "link"), box.cutLeft(64), type::body, theme.text, Align::centre);
    drawIconButton(canvas, controls, box.cutLeft(26, 4), Icon::chevronRight, "A longer thread",
                   setTo(links + 1));

    const std::string words = wordsOnShortestThread(inspector);
    const Rect note = box.cutLeft(std::min(box.width, canvas.measure(words, type::small) + 12));
    const std::optional<ShortestThread>& shortest = inspector.shortestThread();
    if (shortest && shortest->outcome == Outcome::found &&
        controls
            .add({.box = note,
                  .press = setTo(shortest->links),
                  .focusable = false,
                  .tip = "Click to use this length."})
            .hovered)
        canvas.rounded(note, spacing::controlRadius, theme.line);
    const bool isTooShort = shortest && (shortest->outcome == Outcome::noPath || links < shortest->links);
    canvas.text(words, note, type::small, isTooShort ? theme.finish : theme.dimText, Align::centre);
}

Rect drawSidePanel(Canvas& canvas, Controls& controls, Rect box, const CommandActions& actionFor,
                   bool inBrowser) {
    std::vector<std::vector<std::pair<const char*, Command>>> rows{
        {{"Make it harder", Command::harder}},
        {{"Title and rules…", Command::details}},
        {{"Undo", Command::undo}, {"Redo", Command::redo}},
        {{"New…", Command::newMaze}, {"Open…", Command::open}},
        {{"Save", Command::save}, {"Save as…", Command::saveAs}},
        {{"Save in a chapter…", Command::saveInChapter}},
        {{"Export…", Command::exportPicture}, {"Copy text", Command::copyText}}};
    if (inBrowser) rows.push_back({{"Download", Command::download}, {"Copy link", Command::copyLink}});
    const auto count = static_cast<int>(rows.size());

    drawPanel(canvas, box);
    box = box.inset(box.width > 200 ? 14 : 8, 14);
    const Rect grid = box.cutBottom(count * (box.height > 600                 ? 41
                                             : box.height > 480 || !inBrowser ? 32
                                                                              : 28) -
                                        6,
                                    8);
    for (int row = 0; const auto& buttons : rows) {
        for (int column = 0; const auto& [label, command] : buttons) {
            drawButton(canvas, controls,
                       grid.row(row, count, 6).column(column++, static_cast<int>(buttons.size()), 6),
                       {label, actionFor(command), Tone::plain, false});
        }
        ++row;
    }
    return box;
}

} // namespace clew
