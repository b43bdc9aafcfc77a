#include "game/screens/editor/draft_keeper.hpp"

#include "game/screens/dialog.hpp"
#include "game/view/maze_painter.hpp"

#include <fmt/format.h>

namespace clew {

std::shared_ptr<Draft> DraftKeeper::draftOf(const std::filesystem::path& file) const {
    return std::make_shared<Draft>(app_.folders().drafts(), file, app_.warner());
}

void DraftKeeper::goOnWith(std::shared_ptr<Draft> draft) {
    discard();
    draft_ = std::move(draft);
}

void DraftKeeper::discard() {
    draft_->discard();
    draftedRevision_.reset();
}

void DraftKeeper::update(const Sketch& sketch, Seconds elapsed) {
    constexpr Seconds delay = 1;
    const History& history = sketch.history();
    if (!history.modified() && !sketch.stroke()) {
        discard();
    } else if (sketch.stroke() || draftedRevision_ != history.revision()) {
        behind_ += elapsed;
        if (behind_ >= delay) {
            behind_ = 0;
            draft_->write(sketch.maze());
            draftedRevision_ = sketch.stroke() ? std::nullopt : std::optional(history.revision());
        }
        app_.wakeAfter(delay - behind_);
    }
    if (draft_->poll()) app_.wakeAfter(0.05);
}

void offerDraft(App& app, const std::filesystem::path& file,
                const std::function<void(const std::shared_ptr<Draft>&)>& restore) {
    const std::shared_ptr<Draft> draft = Draft::findAbandoned(app.folders().drafts(), file, app.warner());
    if (!draft) return;
    app.open<Dialog>(DialogSpec{
        .title = "Restore your unsaved work?",
        .text = fmt::format("Clew stopped before {} was saved. This is the draft that it kept.",
                            file.empty() ? "an untitled maze" : file.filename().string()),
        .choices = {{"Restore", [=] { restore(draft); }},
                    {"Discard it", [=] { draft->discard(); }},
                    {"Later"}},
        .picture = [draft](Canvas& canvas,
                           const Rect& box) { drawPicture(canvas, box.inset(0, 6), {*draft->recovered()}); },
        .pictureHeight = 240});
}

} // namespace clew
