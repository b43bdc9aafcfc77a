#include "game/screens/editor/editor_panels.hpp"

#include "engine/text/wording.hpp"
#include "game/model/editing/reshape.hpp"
#include "game/screens/editor/inspector_panel.hpp"
#include "game/screens/editor/solution_bar.hpp"
#include "game/screens/editor/square_commands.hpp"
#include "game/screens/editor/tools.hpp"
#include "game/ui/widgets/dialog.hpp"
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

/// With the Pieces tool, its lower part is the palette.
void drawToolPanel(Canvas& canvas, Controls& controls, Rect box, const EditSession& editSession,
                   const Bindings& bindings, const CommandActions& actionFor,
                   const std::function<void(Piece)>& choosePiece) {
    drawPanel(canvas, box);
    box = box.inset(8, 10);
    const Level& level = editSession.history().level();
    const double pitch = std::min(41.0, box.height / (toolTable.size() + 7.0));
    const auto item = [&](ButtonSpec spec, Command command) {
        if (!isOffered(command, level)) return;
        spec.press = actionFor(command);
        spec.focusable = false;
        spec.align = Align::left;
        spec.tip += fmt::format("\nKey: {}", bindings.label(command, Scope::editor));
        drawButton(canvas, controls, box.cutTop(pitch - 4, 4), std::move(spec));
    };
    for (const ToolEntry& entry : toolsFor(level))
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
    for (const JobEntry& job : jobTable)
        item({.label = job.name, .tone = Tone::quiet, .icon = job.icon, .tip = job.tip}, job.command);
}

/// The thread's length, with the shortest that wins beside it.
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

void openFileMenu(Ui& ui, const CommandActions& actionFor) {
    DialogSpec spec{.title = "File", .stacked = true, .width = 340};
    for (const FileEntry& entry : fileTable) {
        if (ui.host().browser() != nullptr || !entry.needsBrowser)
            spec.choices.push_back({entry.name, actionFor(entry.command)});
    }
    spec.choices.push_back({"Cancel"});
    ui.open<Dialog>(spec);
}

/// Returns the room that is left above its buttons.
Rect drawSidePanel(Canvas& canvas, Controls& controls, Ui& ui, Rect box, const Level& level,
                   const CommandActions& actionFor) {
    drawPanel(canvas, box);
    box = box.inset(box.width > 200 ? 14 : 8, 14);
    const auto button = [&](const char* label, Command command) {
        return ButtonSpec{label, actionFor(command), Tone::plain, false};
    };
    std::vector<std::vector<ButtonSpec>> rows{{button("Title and rules…", Command::details)},
                                              {button("Undo", Command::undo), button("Redo", Command::redo)}};
    if (isOffered(Command::harder, level))
        rows.insert(rows.begin(), {button("Make it harder", Command::harder)});
    // In a low window the file's buttons fold into a menu, to leave the figures their room.
    if (box.height < 520) {
        rows.push_back({button("Save", Command::save),
                        {"File", [&ui, actionFor] { openFileMenu(ui, actionFor); }, Tone::plain, false}});
    } else {
        rows.insert(rows.end(),
                    {{button("New…", Command::newMaze), button("Open…", Command::open)},
                     {button("Save", Command::save), button("Save as…", Command::saveAs)},
                     {button("Save in a chapter…", Command::saveInChapter)},
                     {button("Export…", Command::exportPicture), button("Copy text", Command::copyText)}});
        if (ui.host().browser() != nullptr)
            rows.push_back({button("Download", Command::download), button("Copy link", Command::copyLink)});
    }

    const auto count = static_cast<int>(rows.size());
    const Rect grid = box.cutBottom(count * (box.height > 600 ? 41 : 32) - 6, 8);
    for (int row = 0; const std::vector<ButtonSpec>& buttons : rows) {
        for (int column = 0; const ButtonSpec& spec : buttons)
            drawButton(canvas, controls,
                       grid.row(row, count, 6).column(column++, static_cast<int>(buttons.size()), 6), spec);
        ++row;
    }
    return box;
}

} // namespace

void drawDesktopPanels(Canvas& canvas, Controls& controls, Ui& ui, const DesktopLayout& layout,
                       EditorState& state, const EditorActions& actions) {
    const Level& level = state.editSession().history().level();
    drawToolPanel(canvas, controls, layout.tools, state.editSession(), ui.bindings(), actions.of,
                  actions.choosePiece);
    const auto setLinks = [&state, setThread = actions.setThread](int links) {
        setThread(links);
        // Otherwise the bar could vanish from under the pointer, and the next click would draw on the maze.
        if (links == 0) state.editSession().tool = Tool::piece;
    };
    if (!layout.threadBar.empty())
        drawThreadBar(canvas, controls, layout.threadBar, level, state.inspector, setLinks);
    if (!layout.solutionBar.empty())
        drawSolutionBar(canvas, controls, layout.solutionBar, state.inspector, level.details.pieces,
                        actions.of);
    drawInspectorPanel(canvas, controls, drawSidePanel(canvas, controls, ui, layout.side, level, actions.of),
                       state.inspector, actions.of(Command::countPositions));
}

} // namespace clew
