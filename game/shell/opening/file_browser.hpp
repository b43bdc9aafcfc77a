#pragma once

#include "game/shell/context.hpp"
#include "game/ui/widgets/scroll_list.hpp"
#include "game/ui/widgets/scrolling_screen.hpp"
#include "game/ui/widgets/widgets.hpp"

#include <filesystem>

namespace clew {

struct BrowseRequest {
    std::string title;
    std::string verb; ///< On the button.
    std::filesystem::path folder;
    /// For saving: the name that is offered, whose extension is added to a name that has none.
    std::string name;
    std::function<void(const std::filesystem::path&)> chosen;
    /// Why a path cannot be chosen, or nothing if it can.
    std::function<std::string(const std::filesystem::path&)> problem = {};
};

/// Picks a file by mouse, by arrows, or by a typed name or path.
class FileBrowser : public ScrollingScreen {
public:
    FileBrowser(Context& context, BrowseRequest request);

    void handle(const Input& input) override;
    void update(Seconds elapsed) override;
    void draw(Canvas& canvas) override;

    bool isOverlay() const override { return true; }

    const std::filesystem::path& folderShown() const { return folder_; }

private:
    struct Entry {
        std::string label;
        std::filesystem::path path;
        bool isFolder = false;
        std::string note = {};
    };

    void obey(Command command, const KeyDown& key) override;
    bool saving() const { return !request_.name.empty(); }
    /// In a browser, the folders that hold the game's own files are not shown.
    bool mayShow(const std::filesystem::path& folder) const;
    /// In the library, a level or a chapter goes by its title.
    Entry entryFor(const std::filesystem::path& path, bool isFolder, bool mayRead = true) const;
    void showFolder(const std::filesystem::path& folder);
    void showRecent();
    void showEntries(std::string heading, std::vector<Entry> entries);
    void pick(int index);
    void click(int index);

    std::filesystem::path typedPath() const;
    void accept();
    std::vector<ButtonSpec> places();
    void drawHeading(Canvas& canvas, const Rect& box) const;
    void drawEntry(Canvas& canvas, int index, Rect row) const;

    Context& context_;
    BrowseRequest request_;
    std::filesystem::path folder_;
    std::string heading_;
    std::vector<Entry> entries_;
    ScrollList list_;
    TextField name_;
    std::string problem_;
};

} // namespace clew
