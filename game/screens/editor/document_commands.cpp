#include "game/screens/editor/document_commands.hpp"

#include "engine/formats/catalogue.hpp"
#include "game/screens/editor/details_panel.hpp"
#include "game/screens/editor/editor_dialogs.hpp"
#include "game/screens/editor/exporting.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/editor/saving.hpp"
#include "game/screens/editor/tips_panel.hpp"
#include "game/shell/sharing/copy_link.hpp"
#include "game/shell/sharing/share_check.hpp"

namespace clew {

bool DocumentCommands::obey(Command command) {
    Ui& ui = context_.ui;
    Document& document = state_.document;
    switch (command) {
    case Command::testPlay: context_.go(ToPlay{document.testLevel()}); break;
    case Command::details: openDetailsPanel(ui, document, state_.inspector); break;
    case Command::tips: openTipsPanel(ui, document.editSession()); break;
    case Command::harder: makeHarder(ui, document.editSession()); break;
    case Command::clear: clearMaze(ui, document.editSession()); break;
    case Command::generate: generatorDialogs_.ask(); break;
    case Command::shape: generatorDialogs_.askShape(); break;
    case Command::generateAgain: generatorDialogs_.again(); break;
    case Command::fillRest: fillTheRest(ui, document.editSession()); break;
    case Command::resize: askResize(ui, document.editSession()); break;
    case Command::newMaze: askNewMaze(context_, document); break;
    case Command::open: askOpen(context_, document); break;
    case Command::save: save(context_, document); break;
    case Command::saveAs: saveAs(context_, document); break;
    case Command::saveInChapter: saveInChapter(context_, document); break;
    case Command::exportPicture:
        askExport(context_, document,
                  (folderFor(context_, document) / document.fileName()).replace_extension(".txt"));
        break;
    case Command::copyText: copyAsText(); break;
    case Command::copyLink: copyLink(ui, document.testLevel()); break;
    case Command::download: download(context_, document); break;
    case Command::pasteText: openClipboard(context_, document); break;
    default: return false;
    }
    return true;
}

void DocumentCommands::copyAsText() {
    Ui& ui = context_.ui;
    try {
        const std::string text = writeLevel(state_.editSession().level());
        if (text.size() > Host::clipboardLimit) {
            ui.notify("Not copied: the clipboard's limit is 16 MiB. Save it as a file");
            return;
        }
        shareAfterCheck(ui, {state_.document.testLevel()}, [&window = ui, text] {
            window.host().setClipboard(text);
            window.notify("The level is on the clipboard as text");
        });
    } catch (const FormatError& failure) {
        ui.notify(failure.what());
    }
}

} // namespace clew
