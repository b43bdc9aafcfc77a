#pragma once

#include "game/screens/levels/level_cards.hpp"
#include "game/shell/context.hpp"
#include "game/storage/library.hpp"

namespace clew {

/// The chapters, and a page of one chapter's levels. Every level is open from the start.
class LevelsScreen : public Screen {
public:
    /// With no chapter given, it opens at the campaign's first level that has no star.
    LevelsScreen(Context& context, const ToLevels& place);

    void handle(const Input& input) override;
    void update(Seconds elapsed) override;
    void draw(Canvas& canvas) override;
    void interrupt() override { stale_ = true; }

private:
    struct Page {
        std::size_t chapter;
        std::size_t first;
    };

    void obey(Command command, const KeyDown& key) override;
    void readPages();
    /// The chapter of that folder, or the first inside it.
    void showFolder(const std::filesystem::path& folder, const std::filesystem::path& file = {});
    /// False if every level of the chapter has a star.
    bool showFirstUnfinished(std::size_t chapter);
    void show(std::size_t chapter, std::size_t level);
    void turnPage(int step);
    const Chapter& chapterShown() const { return library_[pages_[page_].chapter]; }
    std::span<const ListedLevel> levelsShown() const;

    /// Arranges one of the user's own, or takes a guest into the library.
    void manageChapter();
    void takeInGuest();
    void designLevel();

    void drawHeading(Canvas& canvas, Rect box);
    void drawTabs(Canvas& canvas, Rect box);
    Controls::State drawLevel(Canvas& canvas, const Rect& box, const ListedLevel& level, std::size_t number);

    Context& context_;
    std::filesystem::path guestFolder_; ///< Shown after the library, unless it is in it.
    std::vector<Chapter> library_;
    std::vector<Page> pages_;
    std::size_t page_ = 0;
    LevelCards cards_;
    bool stale_ = false; ///< Another screen has been on top, and may have saved a level.
};

} // namespace clew
