#include "game/screens/editor/document.hpp"

#include "game/model/editing/reshape.hpp"
#include "game/screens/dialog.hpp"
#include "game/screens/work.hpp"
#include "game/storage/maze_file.hpp"
#include "game/system/folder_listing.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

Maze firstMaze() {
    return blankMaze({18, 14}, Style::walls, Ground::floor);
}

} // namespace

Document::Document(App& app) : app_(app), sketch_(firstMaze()), draft_(app) {}

Document::~Document() {
    if (!sketch_.history().modified() || discardedRevision_ == sketch_.history().revision()) draft_.discard();
}

std::string Document::name() const {
    return file_.untitled() ? "Untitled" : file_.path().filename().string();
}

bool Document::isShipped() const {
    return !file_.untitled() && isInside(file_.path(), app_.folders().levels());
}

std::filesystem::path Document::folder() const {
    return file_.untitled() || isShipped() ? app_.folders().myMazes() : file_.path().parent_path();
}

void Document::askToSaveThen(const Action& action) {
    sketch_.end();
    if (!hasUnsavedEdits()) {
        action();
        return;
    }
    const auto discard = [this, action] {
        // The edits and their draft stay until they are replaced: what comes next may yet fail.
        discardedRevision_ = sketch_.history().revision();
        action();
    };
    app_.open<Dialog>(DialogSpec{
        .title = fmt::format("Save {}?", name()),
        .text = "It has changes that will be lost if you do not.",
        .choices = {{"Save", [this, action] { save(action); }}, {"Don't save", discard}, {"Cancel"}}});
}

void Document::adopt(Maze maze, EditedFile file) {
    Sketch fresh(std::move(maze));
    fresh.tool = sketch_.tool;
    sketch_ = std::move(fresh);
    file_ = std::move(file);
    ++generation_;
    startDraft();
}

void Document::startDraft() {
    draft_.begin(file_.path());
    discardedRevision_.reset();
}

void Document::start(Maze maze) {
    // A name that was given to a new maze, and has no file yet, is still the name that is wanted.
    adopt(std::move(maze), EditedFile(isThere(file_.path()) ? "" : file_.path()));
}

void Document::open(const std::filesystem::path& path, std::optional<HeaderOrder> header) {
    askToSaveThen([=, this] { load(path, header); });
}

void Document::openOrCreate(const std::filesystem::path& path, std::optional<HeaderOrder> header,
                            const std::shared_ptr<Draft>& accepted) {
    if (isThere(path)) {
        load(path, header, accepted);
        return;
    }
    adopt(firstMaze(), EditedFile(path));
    recover(path, accepted);
}

void Document::load(const std::filesystem::path& path, std::optional<HeaderOrder> header,
                    const std::shared_ptr<Draft>& accepted) {
    runLoader(app_, path.filename(), effortToRead(path),
              [=, this](std::optional<HeaderOrder> answer, const Progress&) {
                  EditedFile file(path, answer ? answer : header);
                  try {
                      const auto maze = std::make_shared<const Maze>(file.load());
                      return Loaded{maze, [=, this] {
                                        adopt(*maze, file);
                                        app_.profile().noteRecent(file.path());
                                        recover(path, accepted);
                                    }};
                  } catch (const AmbiguousHeader&) {
                      throw;
                  } catch (const std::runtime_error& failure) {
                      // A file that has gone bad must not take its draft with it.
                      return Loaded{nullptr, [=, this, cause = std::string(failure.what())] {
                                        recover(path, accepted, [=, this] { adopt(firstMaze(), file); });
                                        showMessage(app_, path.filename(), cause);
                                    }};
                  }
              });
}

void Document::openText(const std::string& text) {
    const auto read = [this, text](std::optional<HeaderOrder> header, const Progress&) {
        const auto maze = std::make_shared<const Maze>(decodeMaze(text, {gameSquareLimit, header}).maze);
        return Loaded{maze, [this, maze] {
                          askToSaveThen([this, maze] {
                              start(*maze);
                              sketch_.markUnsaved();
                          });
                      }};
    };
    runLoader(app_, "The clipboard's text", effortFor(std::ssize(text)), read);
}

void Document::take(const LoadedLevel& level) {
    if (*level.maze == sketch_.maze()) return;
    std::error_code error;
    if (std::filesystem::is_regular_file(level.source.file, error)) {
        open(level.source.file, level.source.header);
        return;
    }
    askToSaveThen([this, maze = level.maze] { start(*maze); });
}

void Document::recover(const std::filesystem::path& path, const std::shared_ptr<Draft>& accepted,
                       const Action& prepare) {
    const auto use = [this, prepare](const std::shared_ptr<Draft>& draft) {
        prepare();
        restore(draft);
    };
    if (accepted) {
        use(accepted);
    } else {
        offerDraft(app_, path, use);
    }
}

void Document::restore(const std::shared_ptr<Draft>& draft) {
    sketch_.replace(*draft->recovered()); // one step, so undo shows what the file holds
    if (!isThere(file_.path())) sketch_.markUnsaved();
    if (draft->olderThanFile()) file_.forgetContent();
    ++generation_;
    draft_.goOnWith(draft);
}

void Document::update(Seconds elapsed, bool mayReload) {
    draft_.update(sketch_, elapsed);
    if (file_.untitled() || !mayReload || sketch_.history().modified() || sketch_.stroke()) return;

    constexpr Seconds between = 0.5;
    unchecked_ += elapsed;
    if (unchecked_ >= between) {
        unchecked_ = 0;
        if (file_.touched()) followFile();
    }
    app_.wakeAfter(between - unchecked_);
}

void Document::followFile() {
    if (!isThere(file_.path())) {
        sketch_.markUnsaved(); // this is now the only copy
        app_.notify(name() + " is no longer on disk. Save to keep it");
    }
    if (!file_.changedOnDisk()) return;
    runWork(app_, name(), effortToRead(file_.path()),
            [this, file = file_](const Progress&) mutable -> Action {
                try {
                    Maze maze = file.load();
                    return [this, maze = std::move(maze), file] {
                        sketch_.replace(maze);
                        sketch_.markSaved();
                        file_ = file;
                        app_.notify(name() + " changed on disk, and was read again");
                    };
                } catch (const std::runtime_error& failure) {
                    // Half-typed text is normal beside a text editor, and no cause for a dialog.
                    return [this, cause = std::string(failure.what())] {
                        app_.notify(fmt::format("{}: {}", name(), cause));
                    };
                }
            });
}

} // namespace clew
