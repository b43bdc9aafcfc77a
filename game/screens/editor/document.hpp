#pragma once

#include "game/model/editing/edit_session.hpp"
#include "game/screens/editor/draft_keeper.hpp"
#include "game/storage/library/edited_file.hpp"
#include "game/view/scenery/scene.hpp"

namespace clew {

/// The level in the editor, its file and its draft. It asks the user nothing: opening.hpp and saving.hpp do.
class Document {
public:
    explicit Document(Context& context);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;
    /// Unsaved work is left as a draft, unless the user gave it up.
    ~Document();

    EditSession& editSession() { return editSession_; }
    const EditSession& editSession() const { return editSession_; }
    const EditedFile& file() const { return file_; }
    std::string fileName() const { return file_.untitled() ? "Untitled" : file_.path().filename().string(); }
    /// Its title, or else its file's name.
    std::string name() const;
    /// There are edits, or the file no longer holds the level.
    bool hasUnsavedWork() const;
    /// Nothing has been done to it since it was opened.
    bool isUntouched() const;

    /// Where the level came from, which a save under another name does not change.
    const Source& origin() const { return origin_; }
    /// Whether a level that another screen has is this one.
    bool holds(const Source& source) const;
    /// The level as it stands, to play or to study. It earns no record.
    LoadedLevel testLevel() const {
        return {editSession_.snapshot(),
                testSource_,
                fileName(),
                "Test play",
                {},
                {std::string(defaultScene().name), file_.look().drawsPicture}};
    }
    /// The scene that the level has if it names none.
    const Scene& defaultScene() const {
        return usualScene(editSession_.history().level(), file_.untitled() ? origin_ : file_.source(),
                          file_.look());
    }
    /// Goes up each time that another level takes this one's place.
    int generation() const { return generation_; }

    // These three replace the level, whatever is unsaved.
    void adopt(std::shared_ptr<const Level> level, EditedFile file, Source origin);
    /// A level that is in no file.
    void start(std::shared_ptr<const Level> level, Source origin = Source::fresh());
    void startBlank(const EditedFile& file);
    /// The draft is applied as one edit, so undo goes back to what the file holds.
    void restore(const std::shared_ptr<Draft>& draft);

    void noteSaved(EditedFile file);
    /// The file has changed on disk, and `edit` leads to what it now holds.
    void noteReloaded(EditedFile file, History::Edit edit);
    /// The file has been deleted, emptied or broken, so this is the only copy.
    void noteFileLost(EditedFile file);
    /// Checks now whether the file has been lost. Call it just before the level is closed or replaced.
    void checkFile();
    /// The user chose not to save. The edits and their draft stay until they are replaced, in case opening
    /// the next level fails.
    void giveUpEdits() { givenUpRevision_ = editSession_.history().revision(); }

    void keepDraft(Seconds elapsed);

private:
    EditSession editSession_;
    EditedFile file_;
    DraftKeeper draft_;
    Source origin_ = Source::fresh();
    Source testSource_ = Source::fresh();
    std::optional<std::uint64_t> givenUpRevision_;
    bool fileIsLost_ = false;
    int generation_ = 0;
};

} // namespace clew
