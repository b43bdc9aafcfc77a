#pragma once

#include "game/screens/editor/analysis_words.hpp"
#include "game/screens/editor/touch_button.hpp"
#include "game/ui/screen.hpp"

namespace clew {

struct SheetContents {
    std::string title;
    std::vector<TouchButton> buttons;
    std::vector<Figure> figures = {};
    std::string text = {};
};

/// A card of buttons that rises from the bottom of the window. A tap outside closes it.
class ButtonSheet : public Screen {
public:
    /// `contents` is asked at each frame, so the sheet follows the level.
    ButtonSheet(Ui& owner, std::function<SheetContents()> contents)
        : Screen(owner), contents_(std::move(contents)) {}

    void handle(const Input& input) override;
    void draw(Canvas& canvas) override;
    bool isOverlay() const override { return true; }
    Rect noticeBox() const override;

private:
    TouchButton closingFirst(TouchButton button);

    std::function<SheetContents()> contents_;
    Rect card_; ///< As it was last drawn.
};

} // namespace clew
