#pragma once

#include "game/screens/app.hpp"
#include "game/storage/library.hpp"

#include <map>

namespace clew {

/// The chapters, and a page of one chapter's levels. Every level is open from the start.
class LevelsScreen : public Screen {
public:
    /// It opens at `current`, or else at the first level that has no star.
    LevelsScreen(App& owner, const std::filesystem::path& current);

    void handle(const Input& input) override;
    void update(Seconds elapsed) override;
    void draw(Canvas& canvas) override;
    void interrupt() override { stale_ = true; }

private:
    /// A level's maze, read when its card is first shown.
    struct Preview {
        std::shared_ptr<const Maze> maze; ///< Null if it is very large, or cannot be read.
        std::string fingerprint;
    };
    struct Page {
        std::size_t chapter;
        std::size_t first;
    };

    void obey(Command command, const KeyDown& key) override;
    void readPages();
    void show(LevelPosition position);
    void turnPage(int step);
    std::span<const LoadedLevel> levelsShown() const;
    const Preview& previewOf(const LoadedLevel& level);
    int starsOf(const LoadedLevel& level);
    void drawHeading(Canvas& canvas, Rect box);
    void drawTabs(Canvas& canvas, Rect box);
    void drawLevel(Canvas& canvas, const Rect& box, const LoadedLevel& level, int position);

    std::vector<Chapter> library_;
    std::vector<Page> pages_;
    std::size_t page_ = 0;
    std::map<std::filesystem::path, Preview> previews_;
    std::string idea_;
    bool stale_ = false; ///< Another screen has been on top, and may have saved a maze.
};

} // namespace clew
