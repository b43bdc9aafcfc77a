#pragma once

#include "game/ui/input/bindings.hpp"
#include "game/ui/input/input.hpp"
#include "game/ui/widgets/text_field.hpp"

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace clew {

using Action = std::function<void()>;

/// A part of the window that answers to the pointer and, if it can take the focus, to keys.
struct Control {
    Rect box;
    Action press;
    bool focusable = true;
    std::function<void(int)> adjust = {}; ///< Left and Right, with -1 and 1.
    std::function<void(Point)> drag = {};
    TextField* field = nullptr;
    std::string tip = {}; ///< Shown while the pointer rests on it.

    // For a screen reader.
    std::string name = {};  ///< If empty, the text that is drawn in the box, or else the tip.
    std::string value = {}; ///< What `adjust` changes, as it stands.
    bool isChosen = false;  ///< The current one of its group.
    bool isAvailable = true;
    bool hasFocus = false; ///< On a screen that keeps a focus of its own, as the map does.
};

/// The controls of one screen. The screen adds them afresh each time that it draws, so what is seen and
/// what can be clicked never disagree.
class Controls {
public:
    struct State {
        bool hovered = false;
        bool focused = false;
    };

    void clear() { controls_.clear(); }
    State add(Control control);
    std::span<const Control> all() const { return controls_; }
    /// For what is drawn over earlier controls, so that they take no press through it.
    void cover(const Rect& box) { add({.box = box, .focusable = false}); }

    /// The focus is a position in the order of adding, counting only the controls that can take it.
    void setFocus(int index) { focus_ = index; }
    /// By its place in all(). Nothing changes if it cannot take the focus.
    void focusOn(std::size_t index);
    /// Null if none can take the focus.
    const Control* focused() const;
    int focus() const { return focus_; }
    int focusableCount() const;
    bool isTyping() const;
    /// Of the field that has the focus, if one has.
    std::optional<Rect> typingBox() const {
        return isTyping() ? std::optional(focused()->box) : std::nullopt;
    }

    /// The control under the pointer, if it has a tip and no button is down. Otherwise null.
    const Control* tipped() const;

    /// Pointer input, and text for a focused field. False if the input is for none of the controls.
    bool handle(const Input& input, Host& host);
    /// Cancels the current press, which has become a scroll or a pinch.
    void letGo() {
        held_.reset();
        pointer_.reset();
    }
    /// Moves the focus, or presses or adjusts the focused control. False for any other command.
    bool obey(Command command);

private:
    std::optional<std::size_t> controlAt(Point point) const;
    void moveFocus(Point heading);
    bool pressDown(Point at, bool selects);
    /// Tells the control that is held where the pointer is. See TextField::pointAt for `selects`.
    void pointHeldAt(Point at, bool selects);
    bool release(Point at);

    std::vector<Control> controls_;
    int focus_ = 0;
    std::optional<Point> pointer_;
    std::optional<std::size_t> held_;
    bool byTouch_ = false;
};

} // namespace clew
