#pragma once

#include "game/model/editing/sketch.hpp"
#include "game/model/level.hpp"
#include "game/screens/editor/draft_keeper.hpp"
#include "game/storage/edited_file.hpp"

namespace clew {

/// The maze in the editor and its file: opening, saving, the draft, and every question that guards them.
/// Whatever replaces the maze asks first if that would lose edits.
class Document {
public:
    explicit Document(App& app);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;
    /// The draft goes only if the work was saved, or the user gave it up.
    ~Document();

    Sketch& sketch() { return sketch_; }
    const Sketch& sketch() const { return sketch_; }
    const EditedFile& file() const { return file_; }
    std::string name() const;
    bool hasUnsavedEdits() const {
        return sketch_.history().modified() || sketch_.maze() != sketch_.history().maze();
    }
    /// Goes up each time that another maze takes this one's place.
    int generation() const { return generation_; }

    /// Acts at once if no edits would be lost, and otherwise asks.
    void askToSaveThen(const Action& action);

    void open(const std::filesystem::path& path, std::optional<HeaderOrder> header = {});
    /// `accepted` is a draft of that file which the user has asked to restore.
    void openOrCreate(const std::filesystem::path& path, std::optional<HeaderOrder> header,
                      const std::shared_ptr<Draft>& accepted = {});
    void openText(const std::string& text);
    /// The maze of another tab, unless that is this one already.
    void take(const LoadedLevel& level);
    /// A maze that is in no file. It does not ask.
    void start(Maze maze);
    void restore(const std::shared_ptr<Draft>& draft);

    /// `then` runs only if the maze was saved.
    void save(const Action& then = {});
    void saveAs(const Action& then = {});
    /// Where a file dialog begins: beside the file, unless that is a shipped level.
    std::filesystem::path folder() const;

    /// Keeps the draft up to date and, while `mayReload`, follows changes to the file.
    void update(Seconds elapsed, bool mayReload);

private:
    void adopt(Maze maze, EditedFile file);
    void load(const std::filesystem::path& path, std::optional<HeaderOrder> header,
              const std::shared_ptr<Draft>& accepted = {});
    void startDraft();
    /// Restores `accepted`, or else offers any draft of the file. `prepare` runs before a restore.
    void recover(
        const std::filesystem::path& path, const std::shared_ptr<Draft>& accepted,
        const Action& prepare = [] {});
    bool isShipped() const;
    void saveTo(const std::filesystem::path& path, const Action& then);
    void askBeforeWriting(const std::string& title, const std::string& text,
                          const std::filesystem::path& path, const Action& then);
    void write(const std::filesystem::path& path, const Action& then);
    void followFile();

    App& app_;
    Sketch sketch_;
    EditedFile file_;
    DraftKeeper draft_;
    std::optional<std::uint64_t> discardedRevision_; ///< That which the user chose not to save.
    Seconds unchecked_ = 0;
    int generation_ = 0;
};

} // namespace clew
