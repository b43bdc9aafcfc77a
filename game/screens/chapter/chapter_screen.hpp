#pragma once

#include "game/shell/context.hpp"
#include "game/shell/library/library_manager.hpp"
#include "game/storage/library/chapter_list.hpp"
#include "game/ui/widgets/scroll_list.hpp"

namespace clew {

/// The texts and the scene of one of the user's chapters, and the order of its levels. Each change is saved
/// by itself.
class ChapterScreen : public Screen {
public:
    ChapterScreen(Context& context, std::filesystem::path folder);

    void handle(const Input& input) override;
    void update(Seconds elapsed) override;
    void draw(Canvas& canvas) override;
    bool needsRoom() const override { return isLow_; }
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
    void drawScene(Canvas& canvas, Rect box);
    void drawField(Canvas& canvas, Rect box, std::string_view label, TextField& field);
    void drawLevel(Canvas& canvas, int index, Rect row);

    Context& context_;
    std::filesystem::path folder_;
    bool hasFixedTitle_; ///< It is My mazes.
    ChapterList list_;
    std::vector<std::string> titles_; ///< One for each entry of the list.
    TextField title_;
    TextField about_;
    TextField ending_;
    LibraryManager manager_{context_, [this](const std::filesystem::path& path) { showChanged(path); }};
    ScrollList levels_;
    FileStamp stamp_; ///< Of the list, as it was read.
    std::string problem_;
    bool isLow_ = isShort(ui.viewport().bounds); ///< On a turned phone there is no height for the list.
};

} // namespace clew
