#include "game/screens/editor/touch_menus.hpp"

#include "engine/text/wording.hpp"
#include "game/model/editing/reshape.hpp"
#include "game/screens/editor/square_commands.hpp"
#include "game/screens/editor/tools.hpp"
#include "game/ui/widgets/dialog.hpp"

namespace clew {
namespace {

struct Nudge {
    Direction direction;
    Command command;
    const char* label;
};

constexpr auto nudges = std::to_array<Nudge>({
    {Direction::left, Command::left, "Move left"},
    {Direction::up, Command::up, "Move up"},
    {Direction::down, Command::down, "Move down"},
    {Direction::right, Command::right, "Move right"},
});

constexpr const char* editorHelpForTouch =
    "One finger uses the tool in hand, and two fingers zoom and pan. Drag S or F to move it.\n"
    "The buttons beside the tools belong to the tool in hand. While Erase is lit, a finger takes away.\n"
    "Tap the verdict for the figures, and to play a puzzle's solution.";

/// "A lever" is "Lever".
std::string buttonLabelOf(Piece piece) {
    std::string_view name = infoOf(piece).name;
    for (const std::string_view article : {"A ", "An ", "The "}) {
        if (name.starts_with(article)) name.remove_prefix(article.size());
    }
    std::string label(name);
    label.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(label.front())));
    return label;
}

TouchButton keepingSheetOpen(TouchButton button) {
    button.keepsSheetOpen = true;
    return button;
}

/// A sheet hides the notices that say this on the desktop, so it says beforehand what a change will cost.
std::string wordsOnThread(const Details& details, const Inspector& inspector) {
    if (details.threadLinks == 0)
        return std::string("A fence that the ball lays as it goes.") +
               (details.challenge.rival ? " A rival knows only walls, so a thread sends it away." : "");
    const auto pegs = std::ssize(squaresOf(details.pieces, Piece::peg));
    return wordsOnShortestThread(inspector) +
           (pegs > 0 ? fmt::format("\nTurning it off takes away {}.", counted(pegs, "peg")) : "");
}

} // namespace

TouchButton TouchMenus::button(std::string label, Command command, std::optional<Icon> icon) const {
    return {std::move(label), actions_.of(command), icon};
}

Action TouchMenus::opens(SheetContents (TouchMenus::*contents)() const) const {
    return [this, contents] {
        ui_.open<ButtonSheet>(std::function([this, contents] { return (this->*contents)(); }));
    };
}

TouchButton TouchMenus::toolButton(Tool tool) const {
    const ToolEntry& entry = entryOf(tool, level());
    TouchButton made = button(entry.name, entry.command, entry.icon);
    if (tool == Tool::piece) made.press = opens(&TouchMenus::pieceSheet);
    return made.chosenIf(state_.editSession().tool == tool);
}

TouchButton TouchMenus::mirrorButton() const {
    const Mirror mirror = state_.editSession().mirror;
    return button(mirror == Mirror::off ? "Mirror"
                                        : fmt::format("Mirror {}", replaced(entryOf(mirror).symbol, " ", "")),
                  Command::mirror)
        .chosenIf(mirror != Mirror::off);
}

TouchButton TouchMenus::pasteButton() const {
    return button("Paste", Command::paste).availableIf(state_.clipboard.has_value());
}

std::vector<TouchButton> TouchMenus::dock(std::size_t room) const {
    const EditSession& editSession = state_.editSession();
    if (editSession.isPasting())
        return {button("Cancel", Command::cancel, Icon::cross),
                {"Put down", actions_.of(Command::confirm), Icon::tick, {}, Tone::primary}};
    if (state_.isShowingWin()) return playerDock();

    const bool holdsEveryTool = room >= toolsFor(level()).size() + 3;
    const bool hasOwnButton = editSession.tool == Tool::select || editSession.tool == Tool::piece;
    const Tool first = hasOwnButton ? Tool::wall : editSession.tool;
    std::vector<TouchButton> buttons;
    if (holdsEveryTool) {
        for (const ToolEntry& entry : toolsFor(level())) buttons.push_back(toolButton(entry.tool));
    } else if (level().graph) {
        buttons = {toolButton(Tool::wall), toolButton(Tool::carve),
                   toolButton(editSession.tool == Tool::finish ? Tool::finish : Tool::start)};
    } else {
        buttons = {toolButton(first), toolButton(Tool::select), toolButton(Tool::piece)};
    }
    buttons.push_back({"Tools", opens(&TouchMenus::toolSheet), Icon::chevronUp});
    buttons.push_back(button("Undo", Command::undo).availableIf(editSession.history().canUndo()));
    buttons.push_back(button("Redo", Command::redo).availableIf(editSession.history().canRedo()));
    return buttons;
}

std::vector<TouchButton> TouchMenus::options(std::size_t room) const {
    const EditSession& editSession = state_.editSession();
    std::vector<TouchButton> buttons;
    if (editSession.isPasting()) {
        for (const Nudge& nudge : nudges) buttons.push_back(button(nudge.label, nudge.command));
        return buttons;
    }
    if (state_.isShowingWin()) return playerOptions();
    if (editSession.tool != Tool::select || editSession.selection().empty()) return toolOptions();

    buttons = selectionButtons();
    const std::size_t shown = std::clamp<std::size_t>(room, 2, buttons.size() + 1) - 1;
    // A mode that is on stays in view, to be turned off.
    const auto last = buttons.begin() + static_cast<std::ptrdiff_t>(shown - 1);
    if (const auto lit = std::ranges::find(last, buttons.end(), Tone::chosen, &TouchButton::tone);
        lit != buttons.end())
        std::iter_swap(last, lit);
    buttons.resize(shown);
    buttons.push_back({"More", opens(&TouchMenus::selectionSheet)});
    return buttons;
}

std::vector<TouchButton> TouchMenus::toolOptions() const {
    const EditSession& editSession = state_.editSession();
    const Tool tool = editSession.tool;
    std::vector<TouchButton> buttons;
    if (tool == Tool::select) {
        buttons = {button("Select all", Command::selectAll), pasteButton()};
    } else if (entryOf(tool, level()).rightDrag != nullptr) {
        buttons = {button("Erase", Command::fingerErases).chosenIf(state_.dragMode == DragMode::erases)};
        if (isOffered(Command::mirror, level())) buttons.push_back(mirrorButton());
    }
    if (tool == Tool::piece) {
        buttons.insert(
            buttons.begin(),
            {buttonLabelOf(editSession.piece), opens(&TouchMenus::pieceSheet), {}, editSession.piece});
        buttons.push_back({"Thread", opens(&TouchMenus::threadSheet)});
        return buttons;
    }
    buttons.push_back(button("Zoom in", Command::zoomIn));
    buttons.push_back(button("Zoom out", Command::zoomOut));
    return buttons;
}

std::vector<TouchButton> TouchMenus::selectionButtons() const {
    const auto modeButton = [&state = state_](const char* label, DragMode mode) {
        const bool isOn = state.dragMode == mode;
        return TouchButton{label, [&state, next = isOn ? DragMode::usual : mode] { state.dragMode = next; }}
            .chosenIf(isOn);
    };
    return {button("Cut", Command::cut),
            button("Copy", Command::copy),
            pasteButton(),
            button("Delete", Command::erase),
            button("Rotate", Command::rotate),
            button("Flip across", Command::flipAcross),
            button("Flip down", Command::flipDown),
            modeButton("Add squares", DragMode::addsToSelection),
            modeButton("Take away", DragMode::erases),
            {"Deselect", [&state = state_] { state.editSession().select({}); }}};
}

std::vector<TouchButton> TouchMenus::playerDock() const {
    SolutionPlayer& player = state_.inspector.player();
    // These show a turn rather than rewind to it, so that only Done takes the buttons away.
    const Action back = [&player] { player.show(player.turn() - 1); };
    const Action pause = [&player] { player.show(player.turn()); };
    return {
        TouchButton{"Earlier", back, Icon::chevronLeft}.availableIf(player.turn() > 0),
        player.playing() ? TouchButton{"Pause", pause, Icon::pause}
                         : button("Play", Command::runSolution, Icon::play),
        button("Later", Command::solutionOn, Icon::chevronRight).availableIf(player.turn() < player.length()),
        {"Done", [&state = state_] { state.inspector.rewind(); }, Icon::tick, {}, Tone::primary}};
}

std::vector<TouchButton> TouchMenus::playerOptions() const {
    const SolutionPlayer& player = state_.inspector.player();
    std::vector<TouchButton> buttons{
        button("Stage back", Command::previousStage).availableIf(player.turn() > 0),
        button("Stage on", Command::nextStage).availableIf(player.turn() < player.length()),
        button("Play from here", Command::testPlayFromStep)};
    if (!state_.inspector.bypasses().empty()) buttons.push_back(button("Next bypass", Command::nextBypass));
    return buttons;
}

SheetContents TouchMenus::toolSheet() const {
    std::vector<TouchButton> buttons;
    buttons.reserve(toolTable.size() + jobTable.size() + 2);
    for (const ToolEntry& entry : toolsFor(level())) buttons.push_back(toolButton(entry.tool));
    for (const JobEntry& job : jobTable) {
        if (isOffered(job.command, level())) buttons.push_back(button(job.name, job.command, job.icon));
    }
    buttons.push_back(button("Another maze", Command::generateAgain, Icon::die));
    if (isOffered(Command::harder, level()))
        buttons.push_back(button("Make it harder", Command::harder, Icon::plus));
    return {"Tools", buttons};
}

SheetContents TouchMenus::pieceSheet() const {
    SheetContents sheet{"Pieces", {}};
    for (const Piece piece : palette()) {
        const TouchButton made{
            buttonLabelOf(piece), [this, piece] { actions_.choosePiece(piece); }, {}, piece};
        sheet.buttons.push_back(made.chosenIf(piece == state_.editSession().piece));
    }
    return sheet;
}

SheetContents TouchMenus::selectionSheet() const {
    std::vector<TouchButton> buttons = selectionButtons();
    buttons.push_back(button("Select all", Command::selectAll));
    buttons.push_back(button("New maze here", Command::generateAgain));
    for (const Nudge& nudge : nudges)
        buttons.push_back(
            keepingSheetOpen({nudge.label, [this, way = nudge.direction] { actions_.moveSelection(way); }}));
    return {"Selection", buttons};
}

SheetContents TouchMenus::threadSheet() const {
    const int links = level().details.threadLinks;
    const std::optional<ShortestThread>& shortest = state_.inspector.shortestThread();
    const bool hasShortest = links > 0 && shortest && shortest->outcome == Outcome::found;
    const auto setTo = [this](const char* label, int wanted) {
        return keepingSheetOpen({label, [this, wanted] { actions_.setThread(wanted); }});
    };
    return {
        .title = links > 0 ? "Thread: " + counted(links, "link") : "No thread",
        .buttons = {setTo("Shorter", links - 1).availableIf(links > 1),
                    setTo("Longer", links + 1).availableIf(links > 0 && links < Details::longestThread),
                    setTo("Use the shortest", hasShortest ? shortest->links : 0).availableIf(hasShortest),
                    links > 0 ? setTo("Turn off", 0) : setTo("Turn on", firstThreadFor(level().maze.size()))},
        .text = wordsOnThread(level().details, state_.inspector)};
}

SheetContents TouchMenus::analysisSheet() const {
    Inspector& inspector = state_.inspector;
    const std::optional<Report> report = reportOf(inspector);
    SheetContents sheet{
        verdictOf(inspector),
        {button(state_.showsSolution ? "Hide solution" : "Show solution", Command::solution)}};
    if (mayStopChecking(inspector))
        sheet.buttons.push_back(keepingSheetOpen({"Stop checking", [&inspector] { inspector.stop(); }}));
    if (!report) return sheet;

    sheet.figures = report->figures;
    sheet.figures.insert(sheet.figures.end(), report->rating.begin(), report->rating.end());
    if (!inspector.findings()->board) return sheet;
    sheet.buttons.push_back(keepingSheetOpen(button(countingLabel(inspector), Command::countPositions)));
    const Action watch = [&inspector] {
        inspector.rewind();
        inspector.player().togglePlaying();
    };
    sheet.buttons.push_back(TouchButton{"Play the solution", watch, {}, {}, Tone::primary}.availableIf(
        inspector.player().length() > 0));
    if (!inspector.bypasses().empty()) sheet.buttons.push_back(button("Play a bypass", Command::nextBypass));
    sheet.text = hasWinToPlay(inspector)
                     ? wordsOnIdleParts(inspector) + ' ' +
                           wordsOnBypasses(inspector, state_.editSession().level().details.pieces)
                     : wordsOnReach(inspector);
    return sheet;
}

SheetContents TouchMenus::menuSheet() const {
    std::vector<TouchButton> buttons{button("Title and rules…", Command::details),
                                     button("Tips…", Command::tips)};
    if (isOffered(Command::pieceTool, level()))
        buttons.push_back({"Thread…", opens(&TouchMenus::threadSheet)});
    buttons.push_back(button("Fit the maze", Command::zoomToFit));
    const bool inBrowser = ui_.host().browser() != nullptr;
    for (const FileEntry& entry : fileTable) {
        if (inBrowser || !entry.needsBrowser) buttons.push_back(button(entry.name, entry.command));
    }
    // A page hears of the clipboard only when the user pastes, and the browser has its own full screen.
    if (!inBrowser) {
        buttons.push_back(button("Paste a maze", Command::pasteText));
        buttons.push_back(button("Full screen", Command::fullScreen));
    }
    buttons.push_back(button("Study in the Lab", Command::goLab));
    const Action help = [&ui = ui_] { showMessage(ui, "The editor", editorHelpForTouch); };
    buttons.push_back({"Help", ui_.usingTouch() ? help : actions_.of(Command::help)});
    return {"Menu", buttons};
}

} // namespace clew
