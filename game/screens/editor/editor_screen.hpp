#pragma once

#include "game/model/editing/inspector.hpp"
#include "game/screens/editor/document.hpp"
#include "game/screens/editor/generator_dialogs.hpp"
#include "game/shell/maze_screen.hpp"

namespace clew {

/// Turns input into the edits of a EditSession, and shows it between the tools and the analysis.
class EditorScreen : public MazeScreen {
public:
    explicit EditorScreen(Context& owner) : MazeScreen(owner, Camera()), document_(owner) {}

    void handle(const Input& input) override;
    void update(Seconds elapsed) override;
    void draw(Canvas& canvas) override;
    bool needsRoom() const override { return true; }
    void interrupt() override;
    std::string title() const override { return document_.name() + (document_.hasUnsavedWork() ? "*" : ""); }
    Scope scope() const override { return Scope::editor; }
    LoadedLevel currentLevel() override;

    Document& document() { return document_; }

private:
    EditSession& editSession() { return document_.editSession(); }
    const EditSession& editSession() const { return document_.editSession(); }

    void obey(Command command, const KeyDown& key) override;
    bool obeyDrawing(Command command, const KeyDown& key);
    bool obeyPuzzle(Command command);
    bool obeySelection(Command command);
    bool obeyDocument(Command command);
    void handlePointer(const Input& input);
    void press(const PointerDown& pointer);
    void beginStroke(Stroke stroke, bool adds);
    void endStroke();
    /// Says why not, or what it will cost.
    bool mayAddPieces();
    /// Says why not.
    bool mayBePuzzle();
    void choosePiece(Piece piece);
    void setThread(int links);

    void moveCursor(Direction direction, Modifiers modifiers);
    MazePoint cursorPoint() const;
    void useToolAtCursor(bool shifted);
    void putEnd(Tool end);
    /// On another thread, if the maze is large.
    void rearrange(const std::string& subject, const std::function<Rearrangement(const SelectedPart&)>& how);
    void moveSelection(Square offset);
    void reorientSelection(Reorientation reorientation);
    void paste();
    bool obeyWhilePasting(Command command);

    void copyAsText();
    void goBack();

    void watchFile(Seconds elapsed);
    void followEdits();
    std::vector<KeyHint> hints() const;

    Document document_;
    GeneratorDialogs generatorDialogs_{context, document_};
    Inspector inspector_;
    std::optional<std::uint64_t> examinedRevision_;
    std::shared_ptr<const Level> beforeEdit_; ///< Null after an undo or a redo, which need no explaining.
    int examinedGeneration_ = 0;
    Seconds sinceFileCheck_ = 0;
    std::optional<SelectedPart> clipboard_;
    std::optional<Point> pointer_;       ///< None while the keyboard is in charge.
    std::optional<Button> strokeButton_; ///< None for a stroke that the keyboard began.
    bool showsSolution_ = true;
    bool fingerErases_ = false;
};

} // namespace clew
