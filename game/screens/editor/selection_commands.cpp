#include "game/screens/editor/selection_commands.hpp"

#include "game/screens/editor/edit_checks.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/shell/work.hpp"

namespace clew {

bool SelectionCommands::obey(Command command, Square pasteAt) {
    switch (command) {
    case Command::selectAll: editSession().select(Selection(everySquare(editSession().maze().size()))); break;
    case Command::paste: paste(pasteAt); break;
    case Command::copy:
    case Command::cut:
        if (!editSession().selection().empty()) state_.clipboard = editSession().selectedPart();
        if (command == Command::cut) rearrange("Cutting", &SelectedPart::erased);
        break;
    case Command::erase: rearrange("Erasing", &SelectedPart::erased); break;
    case Command::flipAcross: reorient(Reorientation::flipAcross); break;
    case Command::flipDown: reorient(Reorientation::flipDown); break;
    case Command::rotate: reorient(Reorientation::clockwise); break;
    default: return false;
    }
    return true;
}

void SelectionCommands::rearrange(const std::string& subject,
                                  const std::function<Rearrangement(const SelectedPart&)>& how) {
    editSession().end();
    runWork(context_.ui, subject, workloadFor(editSession().maze().size().squares()),
            [this, how, part = editSession().selectedPart()](const Progress&) -> Action {
                return [this, result = std::make_shared<Rearrangement>(how(part))] {
                    editSession().rearrange(std::move(*result));
                };
            });
}

void SelectionCommands::move(Square offset) {
    rearrange("Moving", [offset](const SelectedPart& part) { return part.moved(offset); });
}

void SelectionCommands::reorient(Reorientation reorientation) {
    if (editSession().selectedPart().canReorient(reorientation)) {
        rearrange("Turning",
                  [reorientation](const SelectedPart& part) { return part.reoriented(reorientation); });
    } else {
        context_.ui.notify("Rotated, the selection would not fit in the maze");
    }
}

void SelectionCommands::paste(Square at) {
    const std::optional<SelectedPart>& copied = state_.clipboard;
    if (!copied || editSession().level().graph) {
        openClipboard(context_, state_.document);
        return;
    }
    if (copied->level->maze.style() != editSession().maze().style()) {
        context_.ui.notify("Thin walls and blocks cannot be pasted into each other");
        return;
    }
    const auto isCopied = [&](const auto& placed) {
        return kindOf(placed.second) && copied->selection.contains(placed.first);
    };
    if (std::ranges::any_of(copied->level->details.pieces, isCopied) &&
        !mayAddPieces(context_.ui, editSession().level()))
        return;
    editSession().tool = Tool::select;
    editSession().hold({*copied, at});
}

void SelectionCommands::putPasteDown() {
    if (!editSession().isPasting()) return;
    rearrange("Pasting", [held = *editSession().takePaste()](const SelectedPart& part) {
        return part.pasted(held.copied, held.at);
    });
}

void SelectionCommands::putPasteDownAtOnce() {
    if (!editSession().isPasting()) return;
    const EditSession::Paste held = *editSession().takePaste();
    editSession().rearrange(editSession().selectedPart().pasted(held.copied, held.at));
}

} // namespace clew
