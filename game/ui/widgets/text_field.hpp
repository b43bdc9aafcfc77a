#pragma once

#include "game/ui/drawing/canvas.hpp"
#include "game/ui/host.hpp"
#include "game/ui/input/input.hpp"

#include <string>
#include <vector>

namespace clew {

/// One line of typed text. It begins all selected, so that typing replaces it.
class TextField {
public:
    explicit TextField(std::string text = {}) { set(std::move(text)); }

    /// A phone then shows its keyboard of digits.
    bool wantsDigits = false;

    const std::string& text() const { return text_; }
    void set(std::string text, bool selected = true);

    /// False if the input is not for a text field.
    bool handle(const Input& input, Host& host);
    /// Puts the caret between the letters that were drawn nearest to `x`. If it `selects`, the other end of
    /// the selection stays.
    void pointAt(double x, bool selects);
    void draw(Canvas& canvas, const Rect& box, bool focused, Align align = Align::left,
              std::string_view placeholder = {}) const;

    /// How it was last drawn, for a page that lays the browser's own field over it.
    struct Look {
        Rect box;
        Align align = Align::left;
        std::string placeholder;
    };
    const Look& look() const { return look_; }

    /// In bytes. With no selection, both are the caret.
    std::size_t selectionStart() const { return std::min(anchor_, cursor_); }
    std::size_t selectionEnd() const { return std::max(anchor_, cursor_); }

private:
    /// A place for the caret.
    struct Gap {
        std::size_t index;
        double x; ///< From the left of the text.
    };
    /// How the text was last drawn, which is what the pointer aims at.
    struct Drawn {
        std::string text;
        double width = 0;
        std::size_t around = 0; ///< Of a long text, only the gaps near this one are measured.
        std::vector<Gap> gaps;
        double scroll = 0;
        double left = 0;
    };

    bool press(const KeyDown& key, Host& host);
    bool pressWithControl(const std::string& key, Host& host);
    void moveCursor(std::size_t to, bool selects);
    void insert(std::string text);
    void eraseSelection();
    bool hasSelection() const { return anchor_ != cursor_; }
    void measureGaps(Canvas& canvas, double width, std::size_t around) const;

    std::string text_;
    std::size_t cursor_ = 0;
    std::size_t anchor_ = 0; ///< The selection lies between this and the cursor.
    mutable Drawn drawn_;
    mutable Look look_;
};

} // namespace clew
