#pragma once

#include "game/screens/chapter/chapter_layout.hpp"
#include "game/shell/context.hpp"
#include "game/shell/library/library_manager.hpp"
#include "game/storage/library/chapter_list.hpp"
#include "game/ui/widgets/dialog.hpp"
#include "game/ui/widgets/scroll_list.hpp"
#include "game/ui/widgets/scrolling_screen.hpp"

namespace clew {

/// The texts and the scene of one of the user's chapters, and the order of its levels. Each change is saved
/// by itself.
class ChapterScreen : public ScrollingScreen {
public:
    ChapterScreen(Context& context, std::filesystem::path folder);

    void handle(const Input& input) override;
    void update(Seconds elapsed) override;
    void draw(Canvas& canvas) override;

    void interrupt() override { saveTexts(); }
    Rect noticeBox() const override { return ui.viewport().bounds.cutTop(50); }
    bool isOverlay() const override { return true; }

private:
    void obey(Command command, const KeyDown& key) override;
    void movePicked(int step);
    /// Takes in what has been changed outside. The picked level, and text that is being typed, stay.
    void readAgain();
    void saveTexts();
    /// With the texts as they are typed. False, after a message, if it cannot.
    bool write(ChapterList changed);
    void addLevel();
    void changeScene(int step);
    void showChanged(const std::filesystem::path& path);
    void managePicked(Command command);
    /// The texts and the scene.
    std::vector<Row> details();
    ChapterLayout layoutNow();
    std::vector<ButtonSpec> buttons(const ChapterLayout& layout);
    void drawList(Canvas& canvas, const ChapterLayout& layout, Point shift);
    /// Earlier, later and the menu, for one level.
    void drawLevelButtons(Canvas& canvas, int index, const Rect& box, Tone tone);
    void drawLevel(Canvas& canvas, int index, Rect row, bool hasButtons);

    Context& context_;
    std::filesystem::path folder_;
    bool hasFixedTitle_; ///< It is My mazes.
    ChapterList list_;
    std::vector<std::string> titles_; ///< One for each entry of the list.
    std::shared_ptr<TextField> title_ = std::make_shared<TextField>();
    std::shared_ptr<TextField> about_ = std::make_shared<TextField>();
    std::shared_ptr<TextField> ending_ = std::make_shared<TextField>();
    LibraryManager manager_{context_, [this](const std::filesystem::path& path) { showChanged(path); }};
    ScrollList levels_;
    FileStamp stamp_; ///< Of the list, as it was read.
    std::string problem_;
    bool isTyping_ = false; ///< The controls cannot say so while they are being added.
};

} // namespace clew
