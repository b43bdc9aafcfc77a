#pragma once

#include "game/screens/map/map_view.hpp"
#include "game/shell/context.hpp"
#include "game/shell/library/library_manager.hpp"
#include "game/ui/screen.hpp"
#include "game/ui/widgets/finger_scroll.hpp"
#include "game/ui/widgets/widgets.hpp"

namespace clew {

/// Every chapter and level along one line of yarn. They are all open from the start.
class MapScreen : public Screen {
public:
    /// With no chapter given, it opens at the road's first level that has no star.
    MapScreen(Context& context, const ToMap& place);

    void handle(const Input& input) override;
    void update(Seconds elapsed) override;
    void draw(Canvas& canvas) override;
    void interrupt() override { stale_ = true; }
    void filesChanged() override { stale_ = true; }
    Rect noticeBox() const override { return view().cutBottom(50); }

private:
    void obey(Command command, const KeyDown& key) override;
    void readChapters();
    void layOut();
    /// A few levels of the road past the furthest that is finished.
    MapStop horizon() const;
    /// The chapter of that folder, or the first inside it.
    void showFolder(const std::filesystem::path& folder, const std::filesystem::path& file = {});
    void focusOn(MapStop stop);
    void showChanged(const std::filesystem::path& path);
    void manageFocused(Command command);
    void turnPage(int step);

    /// The focus comes along, so that Enter never opens a level that is out of sight.
    void scrollTo(double top);
    /// The part of the window between the bars.
    Rect view() const;
    double lowestScroll() const {
        return std::max(layout_.regions().back().top, layout_.height() - view().height);
    }
    MapView map() const { return {library_, layout_, cards_, {0, view().y - scroll_}, horizon_}; }

    void open(MapStop stop);
    /// Arranges one of the user's own, or copies an outside one into the library.
    void arrangeOrCopy(const Chapter& chapter);
    void copyIntoLibrary(const Chapter& outside);
    void designLevelIn(const Chapter& chapter);

    void askChapter();
    /// The number of My mazes, which follows the campaign.
    std::size_t ownChapter() const;
    /// For a compact bar, which has room for only one: My mazes, or from there New chapter.
    ButtonSpec ownButton();
    ButtonSpec chaptersButton();
    ButtonSpec newChapterButton();
    ButtonSpec undoButton();
    void drawCompactTopBar(Canvas& canvas, Rect row);
    void drawTopBar(Canvas& canvas, Rect bar);
    void drawChapterButtons(Canvas& canvas, const Rect& box, std::size_t count);
    void drawHeading(Canvas& canvas, std::size_t number);
    /// Cuts them from the right of `row`.
    void drawHeadingButtons(Canvas& canvas, Rect& row, std::size_t number);
    void drawMenuButton(Canvas& canvas, MapStop stop);
    void drawScrollBar(Canvas& canvas);
    void drawBottomBar(Canvas& canvas, Rect bar, MapStop described);

    Context& context_;
    std::filesystem::path outsideFolder_; ///< Shown after the library, unless it is in it.
    std::vector<Chapter> library_;
    std::vector<ListedLevel> campaign_;
    LevelCards cards_;
    LibraryManager manager_{context_, [this](const std::filesystem::path& path) { showChanged(path); }};
    MapLayout layout_;
    Rect laidOutFor_;
    MapStop focus_;
    MapStop horizon_;
    double scroll_ = 0;
    double wantedScroll_ = 0;
    FingerScroll finger_;
    bool reading_ = false;
    bool stale_ = false; ///< Another screen has been on top, and may have saved a level.
};

} // namespace clew
