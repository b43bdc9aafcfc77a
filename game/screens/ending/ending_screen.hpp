#pragma once

#include "game/shell/context.hpp"
#include "game/shell/library/level_cards.hpp"
#include "game/ui/screen.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/animation/particles.hpp"
#include "game/view/scenery/scene.hpp"

namespace clew {

/// The end of a chapter, or the finale of the campaign: its levels and stars, and buttons for what comes
/// next.
class EndingScreen : public Screen {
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
    Chapter chapter_;                       ///< For the finale, the whole campaign as one.
    std::vector<ListedLevel> thumbnails_;   ///< A chapter's levels, or the last of each chapter.
    std::optional<ListedLevel> unfinished_; ///< The first that is not finished.
    std::optional<ListedLevel> next_;       ///< The first of the next chapter.
    bool leadsToFinale_ = false;
    LevelCards cards_;
    Particles confetti_;
    Seconds age_ = 0;
    int burstsThrown_ = 0;
};

} // namespace clew
