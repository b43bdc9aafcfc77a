#include "game/screens/editor/opening.hpp"

#include "game/model/play/mentioned_level.hpp"
#include "game/screens/editor/saving.hpp"
#include "game/shell/opening/draft_offer.hpp"
#include "game/shell/opening/file_browser.hpp"
#include "game/shell/opening/loading.hpp"
#include "game/storage/library/chapter_list.hpp"
#include "game/storage/library/level_card.hpp"
#include "game/storage/library/maze_file.hpp"
#include "game/storage/transfer/link_check.hpp"
#include "game/storage/transfer/pack.hpp"
#include "game/system/folder_listing.hpp"
#include "game/ui/widgets/dialog.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

/// Restores `accepted`, or else offers any draft of the file. `prepare` runs before a restore.
void restoreOrOfferDraft(
    Context& context, Document& document, const std::filesystem::path& file,
    const std::shared_ptr<Draft>& accepted, const Action& prepare = [] {}) {
    const RestoreDraft restore = [&document, prepare](const std::shared_ptr<Draft>& draft) {
        prepare();
        document.restore(draft);
    };
    if (accepted) {
        restore(accepted);
    } else {
        offerDraftOf(context, file, restore);
    }
}

/// `inMemory` is what another tab has of this file, if one has it.
void readInto(Context& context, Document& document, const Source& source,
              const std::shared_ptr<Draft>& accepted, const std::shared_ptr<const Level>& inMemory = {}) {
    const std::filesystem::path& path = source.file;
    const auto read = [=, &context, &document](const ImportChoices& importChoices, const Progress&) {
        EditedFile file(path, importChoices);
        try {
            const std::shared_ptr<const Level> level = shared(file.load());
            return LoadResult{level, [=, &context, &document] {
                                  document.adopt(level, file, source);
                                  context.profile.noteRecent(file.path());
                                  restoreOrOfferDraft(context, document, path, accepted);
                              }};
        } catch (const FileQuestion&) {
            throw;
        } catch (const std::runtime_error& failure) {
            // A file that has gone bad must not take its draft with it, or the copy that was being played.
            return LoadResult{nullptr, [=, &context, &document, cause = std::string(failure.what())] {
                                  if (inMemory) {
                                      document.adopt(inMemory, file, source);
                                      document.noteFileLost(file);
                                  }
                                  restoreOrOfferDraft(context, document, path, accepted,
                                                      [=, &document] { document.startBlank(file); });
                                  showMessage(context.ui, path.filename(), cause);
                              }};
        }
    };
    runLoader(context, path.filename(), workloadToRead(path), listingBesideFile(source), read);
}

} // namespace

void openOrCreate(Context& context, Document& document, const Source& file,
                  const std::shared_ptr<Draft>& accepted) {
    if (isPackFile(file.file)) {
        context.go(ToFile{file.file});
        return;
    }
    askToSaveThen(context, document, [=, &context, &document] {
        if (isThere(file.file)) {
            readInto(context, document, file, accepted);
            return;
        }
        document.startBlank(EditedFile(file.file));
        restoreOrOfferDraft(context, document, file.file, accepted);
    });
}

void askOpen(Context& context, Document& document) {
    context.open<FileBrowser>(BrowseRequest{"Open", "Open", folderFor(context, document), "",
                                            [&context, &document](const std::filesystem::path& path) {
                                                openOrCreate(context, document, Source::ofFile(path));
                                            }});
}

void openClipboard(Context& context, Document& document) {
    const std::string text = context.ui.host().clipboard();
    if (text.empty() || text.size() > Host::clipboardLimit) {
        showMessage(
            context.ui, "Nothing was opened",
            fmt::format("The clipboard {}. A large maze must be saved as a file, and opened from there.",
                        text.empty() ? "holds no text, or more than this desktop will hand over"
                                     : "holds text over the limit of 16 MiB"));
        return;
    }
    const bool isOneLine = text.find('\n') >= text.size() - 1;
    if (!packIn(text).empty() || linkIn(text) || (isOneLine && levelMentionedIn(text))) {
        context.go(ToPasted{});
        return;
    }
    const auto read = [&context, &document, text](const ImportChoices& importChoices, const Progress&) {
        const std::shared_ptr<const Level> level =
            shared(decodeMaze(text, {gameSquareLimit, importChoices}).level());
        const Action start = [&document, level] {
            document.start(level);
            document.editSession().markUnsaved();
        };
        return LoadResult{level, [&context, &document, start] { askToSaveThen(context, document, start); }};
    };
    runLoader(context, "The clipboard's text", workloadFor(std::ssize(text)), {}, read);
}

void openFromTab(Context& context, Document& document, const LoadedLevel& level) {
    if (document.holds(level.source)) return;
    askToSaveThen(context, document, [&context, &document, level] {
        // A pipe cannot be read twice.
        std::error_code error;
        if (level.source.file.empty() || std::filesystem::is_other(level.source.file, error)) {
            document.start(level.content, level.source);
        } else {
            readInto(context, document, level.source, nullptr, level.content);
        }
    });
}

void restoreDraft(Context& context, Document& document, const std::shared_ptr<Draft>& draft) {
    if (const std::filesystem::path& file = draft->recovered().file; !file.empty()) {
        openOrCreate(context, document, Source::ofFile(file), draft);
        return;
    }
    askToSaveThen(context, document, [&document, draft] {
        document.startBlank(EditedFile());
        document.restore(draft);
    });
}

void followFile(Context& context, Document& document) {
    const EditSession& editSession = document.editSession();
    if (editSession.history().modified() || editSession.stroke() || !document.file().stampChanged()) return;

    const auto read = [&ui = context.ui, &document, name = document.fileName(), file = document.file(),
                       before = editSession.snapshot()](const Progress&) mutable -> Action {
        try {
            const auto edit = std::make_shared<History::Edit>(History::Edit::between(*before, file.load()));
            return [&ui, &document, name, file, edit] {
                if (edit->step) ui.notify(name + " changed on disk, and was read again");
                document.noteReloaded(file, std::move(*edit));
            };
        } catch (const std::runtime_error& failure) {
            // Half-typed text is normal beside a text editor, and no cause for a dialog.
            return [&ui, &document, name, file, cause = std::string(failure.what())] {
                ui.notify(isThere(file.path()) ? fmt::format("{}: {}", name, cause)
                                               : name + " is no longer on disk. Save to keep it");
                document.noteFileLost(file);
            };
        }
    };
    runWork(context.ui, document.fileName(), workloadToRead(document.file().path()), read,
            Cancelling::refused);
}

} // namespace clew
