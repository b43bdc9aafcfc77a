#pragma once

#include "game/shell/context.hpp"
#include "game/ui/widgets/scrolling_screen.hpp"
#include "game/ui/widgets/text_block.hpp"

namespace clew {

/// What Clew is, its version, and the licence of its font.
class AboutScreen : public ScrollingScreen {
public:
    explicit AboutScreen(Context& context);

    void draw(Canvas& canvas) override;
    bool isOverlay() const override { return true; }

private:
    /// Wrapping so much text is too slow to do for each frame of a scroll.
    const std::vector<TextBlock>& wrappedLicence(Canvas& canvas, double width);

    std::vector<std::string> licence_; ///< Its paragraphs.
    std::vector<TextBlock> wrapped_;
    Point wrappedFor_; ///< The width of the page, and of a letter.
};

} // namespace clew
