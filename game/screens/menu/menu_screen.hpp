#pragma once

#include "game/model/trail.hpp"
#include "game/shell/context.hpp"
#include "game/shell/library/level_cards.hpp"
#include "game/ui/widgets/scrolling_screen.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/scenery/scene.hpp"

namespace clew {

class MenuScreen : public ScrollingScreen {
public:
    explicit MenuScreen(Context& context);

    void update(Seconds elapsed) override;
    void draw(Canvas& canvas) override;
    void interrupt() override { stale_ = true; }
    void filesChanged() override { stale_ = true; }

private:
    void obey(Command command, const KeyDown& key) override;
    std::vector<ButtonSpec> items();
    const Scene& scene() const;
    void drawMasthead(Canvas& canvas, Rect box);
    void drawEmblem(Canvas& canvas, const Rect& box);

    Context& context_;
    Level emblem_;
    Route route_;
    std::vector<ListedLevel> campaign_;
    std::size_t next_ = 0; ///< The campaign's first level that is not finished.
    LevelCards cards_;
    bool stale_ = true;
    Seconds age_ = 0;
    std::optional<std::string> unfinished_; ///< The title of the level to continue.
};

} // namespace clew
