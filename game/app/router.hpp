#pragma once

#include "game/app/abandoned_drafts.hpp"
#include "game/model/lab/experiment.hpp"
#include "game/shell/context.hpp"
#include "game/ui/screen_stack.hpp"

namespace clew {

class Document;
class MazeScreen;

/// What the command line asked for.
struct Launch {
    std::filesystem::path file; ///< Or a folder.
    ImportChoices importChoices;
    bool edit = false;
    bool lab = false;
    std::optional<StepSource> steps = {}; ///< For the Lab.
};

/// Knows every screen, and the way to each. There is at most one editor on the stack, and nothing closes it
/// without asking about its unsaved work.
class Router {
public:
    Router(ScreenStack& stack, Context& context) : stack_(stack), context_(context), drafts_(context) {}

    /// Opens the menu, and over it whatever was asked for.
    void begin(const Launch& launch);
    void go(const Destination& destination);
    void showHelp(Scope scope);
    void openDropped(const std::filesystem::path& path);
    /// Closes the dialogs and menus, to make way for a file or a link from outside.
    void closeOverlays();
    /// Offers the next abandoned draft, if there is one and the user is not in the middle of something.
    void offerDrafts();

    bool exited() const { return exited_; }

private:
    void goTo(ToMenu);
    void goTo(const ToMap& place);
    void goTo(const ToPlay& play);
    void goTo(const ToLevelAfter& after);
    void goTo(ToLatestRun);
    void goTo(const ToEditor& editor);
    void goTo(OutOfEditor);
    void goTo(const ToLab& lab);
    void goTo(const ToTab& tab);
    void goTo(const ToEnding& ending);
    void goTo(const ToChapterOrder& chapter);
    void goTo(const ToFile& opened);
    void goTo(ToPasted);
    void goTo(ToFreePlay);
    void goTo(ToCalendar);
    void goTo(ToSettings);
    void goTo(ToAbout);
    void goTo(ToExit);

    ListedLevel listed(const Source& source) const;
    void play(const std::variant<ListedLevel, LoadedLevel>& level,
              const std::function<void(const PreparedLevel&)>& then = {}, const Moves& opening = {});
    void openPath(const std::filesystem::path& path, ImportChoices importChoices);
    void restore(const std::shared_ptr<Draft>& draft);

    /// The screen of a tab that is above the editor, or anywhere if there is no editor.
    MazeScreen* findTab(Scope tab) const;
    void closeTab(Scope tab);
    /// Replaces any open Lab. If the last Lab showed this maze, it resumes at the same step.
    void openLab(const LoadedLevel& level, const std::optional<StepSource>& steps = {});
    /// Shows a student's steps in the Lab, on the maze that is open.
    void openSteps(const StepSource& steps);
    void withEditor(const std::function<void(Document&)>& use);
    /// Asks about unsaved work, if there is any, and then acts.
    void leaveEditorThen(const Action& action);

    ScreenStack& stack_;
    Context& context_;
    AbandonedDrafts drafts_;
    std::shared_ptr<std::optional<Bookmark>> labBookmark_ = std::make_shared<std::optional<Bookmark>>();
    bool exited_ = false;
};

} // namespace clew
