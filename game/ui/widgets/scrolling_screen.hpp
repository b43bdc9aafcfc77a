#pragma once

#include "game/ui/screen.hpp"
#include "game/ui/widgets/scroller.hpp"

namespace clew {

/// A screen with a part, its page, that scrolls when the window is too low for it.
class ScrollingScreen : public Screen {
public:
    using Screen::Screen;

    void handle(const Input& input) override;
    void update(Seconds elapsed) override;

protected:
    void obey(Command command, const KeyDown& key) override;

    /// The page is as wide as `view`. `focused` is the unscrolled box of the control that has the
    /// focus, if that is on the page. `drawMoved` draws all of it, moved by a shift. What is out of sight
    /// takes no press, and nor does what was added before, so the screen's other controls must be added
    /// after.
    void drawPage(Canvas& canvas, const Rect& view, double height, const std::optional<Rect>& focused,
                  const std::function<void(Point shift)>& drawMoved);
    void scrollToTop() { scroller_.scrollTo(0); }

private:
    /// True if the command scrolled the page or moved the focus.
    bool moveOnPage(Command command);

    Scroller scroller_;
    int focusablesOnPage_ = 0;
    // The page follows the focus when either of these changes, and otherwise stays where the user put it.
    std::optional<int> followedFocus_;
    double followedInHeight_ = 0;
    bool pointerIsDown_ = false;
};

} // namespace clew
