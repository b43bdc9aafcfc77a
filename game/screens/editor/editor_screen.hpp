#pragma once

#include "game/model/editing/paste_drag.hpp"
#include "game/screens/editor/document_commands.hpp"
#include "game/screens/editor/selection_commands.hpp"
#include "game/screens/editor/touch_menus.hpp"
#include "game/shell/maze_screen.hpp"

namespace clew {

/// Turns input into the edits of an EditSession, and shows it in the desktop layout or the touch layout.
class EditorScreen : public MazeScreen {
public:
    explicit EditorScreen(Context& owner) : MazeScreen(owner, Camera()), state_(owner) {}

    void handle(const Input& input) override;
    void update(Seconds elapsed) override;
    void draw(Canvas& canvas) override;
    void interrupt() override;
    std::string title() const override {
        return state_.document.name() + (state_.document.hasUnsavedWork() ? "*" : "");
    }
    Scope scope() const override { return Scope::editor; }
    Rect noticeBox() const override;
    LoadedLevel currentLevel() override;
    std::map<Command, std::string_view> otherMeanings() const override;

    Document& document() { return state_.document; }

private:
    EditSession& editSession() { return state_.editSession(); }
    const EditSession& editSession() const { return state_.editSession(); }
    MazeGeometry geometry() const { return editSession().history().level().geometry(); }

    // The pointer: editor_pointer.cpp
    void handlePointer(const Input& input);
    void press(const PointerDown& pointer);
    void pressWhilePasting(const PointerDown& pointer);
    void beginStroke(Stroke stroke, bool adds);
    void endStroke();
    /// None unless a mouse is over the maze.
    std::optional<MazePoint> hover() const;

    // Keys and buttons: editor_commands.cpp
    EditorActions makeActions();
    void obey(Command command, const KeyDown& key) override;
    bool obeyWhilePasting(Command command);
    bool obeyDrawing(Command command, const KeyDown& key);
    bool obeyEditing(Command command);
    bool obeyAnalysis(Command command);
    void chooseNext(int step);
    void choosePiece(Piece piece);
    void setThread(int links);
    void moveCursor(Direction direction, Modifiers modifiers);
    void useToolAtCursor(bool shifted);
    void putEnd(Tool end);
    void goBack();
    void leave();

    bool hasTouchLayout() const;
    void watchFile(Seconds elapsed);
    void followEdits();
    void followTool();
    void drawDesktopFrame(Canvas& canvas);

    EditorState state_;
    EditorActions actions_ = makeActions();
    SelectionCommands selectionCommands_{context, state_};
    DocumentCommands documentCommands_{context, state_};
    TouchMenus touchMenus_{ui, state_, actions_};

    std::optional<std::uint64_t> examinedRevision_;
    std::shared_ptr<const Level> beforeEdit_; ///< Null after an undo or a redo, which need no explaining.
    int examinedGeneration_ = 0;
    Tool followedTool_ = Tool::wall;
    Seconds sinceFileCheck_ = 0;

    std::optional<Point> pointer_;       ///< None while the keyboard is in charge.
    std::optional<Button> strokeButton_; ///< None for a stroke that the keyboard began.
    std::optional<PasteDrag> pasteDrag_;
    bool pointerIsDown_ = false;
    bool wasTouched_ = false; ///< It waits for a press to end, so that the layout never changes under one.
    bool keyWasLast_ = false;
    bool cursorIsUnspoken_ = false;
};

} // namespace clew
