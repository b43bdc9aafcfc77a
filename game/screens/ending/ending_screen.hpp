#pragma once

#include "game/shell/context.hpp"
#include "game/shell/library/level_cards.hpp"
#include "game/storage/library/road.hpp"
#include "game/ui/widgets/scrolling_screen.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/animation/particles.hpp"
#include "game/view/scenery/scene.hpp"

namespace clew {

/// The end of a chapter, or the finale of the campaign: its levels and stars, and buttons for what comes
/// next.
class EndingScreen : public ScrollingScreen {
public:
    EndingScreen(Context& context, const ToEnding& ending);

    void update(Seconds elapsed) override;
    void draw(Canvas& canvas) override;

private:
    LevelCards::Levels shownThumbnails() const;
    std::vector<ButtonSpec> buttons();
    ButtonSpec buttonToPlay(std::string label, const ListedLevel& level);
    void drawThumbnails(Canvas& canvas, const Rect& box) const;
    void drawParade(Canvas& canvas, const Rect& box) const;

    Context& context_;
    bool isFinale_;
    Chapter chapter_; ///< Without its optional levels. For the finale, the whole road as one.
    std::vector<ListedLevel> thumbnails_; ///< A chapter's levels, or the last of each chapter.
    std::optional<ListedLevel>
        unfinished_; ///< The first that is not finished, of the chapter or, at its end, of the road.
    WaysOn waysOn_;
    bool leadsToFinale_ = false;
    LevelCards cards_;
    Particles confetti_;
    Seconds age_ = 0;
    int burstsThrown_ = 0;
};

} // namespace clew
