#include "game/screens/editor/document.hpp"

#include "game/model/editing/reshape.hpp"
#include "game/system/folder_listing.hpp"

namespace clew {
namespace {

std::shared_ptr<const Level> firstLevel() {
    return shared({blankMaze({18, 14}, Style::walls, Ground::floor)});
}

} // namespace

Document::Document(Context& context) : editSession_(firstLevel()), draft_(context) {}

Document::~Document() {
    try {
        const bool givenUp = givenUpRevision_ == editSession_.history().revision();
        if (!givenUp) checkFile();
        if (hasUnsavedWork() && !givenUp) {
            draft_.writeNow(editSession_, file_);
        } else {
            draft_.discard();
        }
    } catch (const std::bad_alloc&) {
        return; // the draft of a second ago stays
    }
}

std::string Document::name() const {
    const std::string& title = editSession_.history().level().details.title;
    return title.empty() ? fileName() : title;
}

bool Document::hasUnsavedWork() const {
    const History& history = editSession_.history();
    return history.modified() || fileIsLost_ ||
           (editSession_.stroke() && editSession_.level() != history.level());
}

bool Document::isUntouched() const {
    return !editSession_.history().canUndo() && !editSession_.history().canRedo() && !hasUnsavedWork();
}

bool Document::holds(const Source& source) const {
    if (source.file.empty()) return source.isSameLevel(testSource_) || source.isSameLevel(origin_);
    return !file_.untitled() && realPath(source.file) == realPath(file_.path());
}

void Document::adopt(std::shared_ptr<const Level> level, EditedFile file, Source origin) {
    EditSession fresh(std::move(level));
    fresh.takeToolsOf(editSession_);
    editSession_ = std::move(fresh);
    origin_ = std::move(origin);
    testSource_ = Source::fresh();
    ++generation_;
    noteSaved(std::move(file));
}

void Document::start(std::shared_ptr<const Level> level, Source origin) {
    // If the user named a file that has not been written yet, the new level keeps that name.
    const bool keepsName = file_.contentHash().empty() && !isThere(file_.path());
    adopt(std::move(level), EditedFile(keepsName ? file_.path() : ""), std::move(origin));
}

void Document::startBlank(const EditedFile& file) {
    adopt(firstLevel(), file, Source::fresh());
}

void Document::restore(const std::shared_ptr<Draft>& draft) {
    editSession_.replace(*draft->recovered().level);
    if (file_.contentHash().empty()) editSession_.markUnsaved(); // no file was read, so undo leads to none
    if (editSession_.history().modified()) file_.setContentHash(draft->recovered().cameFrom);
    ++generation_;
    draft_.continueWith(draft);
}

void Document::noteSaved(EditedFile file) {
    file_ = std::move(file);
    fileIsLost_ = false;
    givenUpRevision_.reset();
    editSession_.markSaved();
    draft_.discard();
}

void Document::noteReloaded(EditedFile file, History::Edit edit) {
    editSession_.apply(std::move(edit));
    noteSaved(std::move(file));
}

void Document::noteFileLost(EditedFile file) {
    file_ = std::move(file);
    fileIsLost_ = true;
}

void Document::checkFile() {
    if (file_.untitled() || hasUnsavedWork() || file_.contentHash().empty() || !file_.stampChanged()) return;
    EditedFile now = file_;
    try {
        now.load();
    } catch (const std::runtime_error&) {
        noteFileLost(now);
    }
}

void Document::keepDraft(Seconds elapsed) {
    if (editSession_.stroke() || hasUnsavedWork()) {
        draft_.update(editSession_, file_, elapsed);
    } else {
        draft_.discard();
    }
}

} // namespace clew
