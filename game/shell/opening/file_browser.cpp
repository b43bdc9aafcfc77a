#include "game/shell/opening/file_browser.hpp"

#include "game/storage/library/level_card.hpp"
#include "game/storage/library/library.hpp"
#include "game/system/folder_listing.hpp"
#include "game/ui/widgets/card.hpp"
#include "game/ui/widgets/text_block.hpp"

#include <cctype>

namespace clew {
namespace {

constexpr std::size_t mostTitles = 200; // each is a file to read

/// "level 1.5" has none.
bool hasExtension(const std::filesystem::path& path) {
    const std::string extension = path.extension();
    return extension.size() > 1 && std::isalpha(static_cast<unsigned char>(extension[1])) != 0;
}

struct BrowserLayout {
    static constexpr double width = 760;

    double buttonHeight;
    Rect view;
    double height; ///< More than the view's only under a phone's keyboard.
    Rect title;
    Rect places;
    Rect where;
    Rect list;
    Rect problem;
    Rect name;
    Rect confirm;
    Rect cancel;
    int placeColumns = 1;

    explicit BrowserLayout(const Viewport& window)
        : buttonHeight(buttonHeightIn(window)),
          view(roomInCard(window.bounds, width, isNarrow(window.bounds) ? 720 : 540)),
          height(std::max(view.height,
                          isNarrow(window.bounds) ? 5 * buttonHeight + 140 : 4 * buttonHeight + 56)),
          list(Rect(view).cutTop(height)) {
        const bool narrow = isNarrow(window.bounds);
        Rect row = list.cutBottom(buttonHeight);
        if (narrow) {
            title = list.cutTop(30, 4);
            placeColumns = 2;
            places = list.cutTop(2 * (buttonHeight + 4));
            name = list.cutBottom(buttonHeight + 6).cutTop(buttonHeight);
            confirm = row.column(0, 2, 6);
            cancel = row.column(1, 2, 6);
        } else if (isShort(window.bounds)) {
            // The places take the whole height, so the title stands over the list.
            places = list.cutLeft(116, 8);
            row.cutLeft(116, 8);
            title = list.cutTop(28);
        } else {
            title = list.cutTop(30, 12);
            places = list.cutLeft(132, 14);
        }
        if (!narrow) {
            const double buttonWidth = row.width < 400 ? 70 : 96;
            cancel = row.cutRight(buttonWidth, 8);
            confirm = row.cutRight(buttonWidth, 8);
            name = row;
        }
        where = list.cutTop(isCompact(window.bounds) ? 20 : 30);
        problem = list.cutBottom(narrow ? 38 : isShort(window.bounds) ? 20 : 28);
    }

    Rect placeAt(int index) const {
        const int row = index / placeColumns;
        return places.column(index % placeColumns, placeColumns, 6)
            .cutTop(buttonHeight)
            .moved({0, row * (buttonHeight + 4)});
    }
};

} // namespace

FileBrowser::FileBrowser(Context& context, BrowseRequest request)
    : ScrollingScreen(context.ui), context_(context), request_(std::move(request)), name_(request_.name) {
    std::error_code error; // showing the folder reports the cause
    std::filesystem::create_directories(context_.folders.myMazes(), error);
    if (request_.folder.empty()) request_.folder = context_.folders.myMazes();
    showFolder(request_.folder.empty() ? homeFolder() : request_.folder);
}

bool FileBrowser::mayShow(const std::filesystem::path& folder) const {
    const auto isWithin = [&](const std::filesystem::path& top) {
        return realPath(folder) == top || isInside(folder, top);
    };
    return ui.host().browser() == nullptr || isWithin(context_.folders.myMazes()) ||
           isWithin(context_.folders.levels());
}

FileBrowser::Entry FileBrowser::entryFor(const std::filesystem::path& path, bool isFolder,
                                         bool mayRead) const {
    const std::string name = path.filename();
    const Folders& folders = context_.folders;
    const bool isInLibrary =
        isInside(path, folders.levels()) || (!folders.user.empty() && isInside(path, folders.myMazes()));
    if (!mayRead || !isInLibrary) return {name, path, isFolder};
    const std::string title =
        isFolder ? readChapterList(path).title : quickTitleOf(listingBesideFile(Source::ofFile(path)));
    if (title.empty() || title == name) return {name, path, isFolder};
    return {title, path, isFolder, saving() && !isFolder ? name : ""};
}

void FileBrowser::showFolder(const std::filesystem::path& folder) {
    folder_ = realPath(folder);
    const FolderListing listing = listFolder(folder_);
    std::vector<Entry> entries;
    if (folder_.has_relative_path() && mayShow(folder_.parent_path()))
        entries.push_back({"Up one folder", folder_.parent_path(), true});
    for (const std::filesystem::path& path : listing.folders) entries.push_back(entryFor(path, true));
    for (const std::filesystem::path& path : listing.files) {
        if (path.filename() != chapterListName)
            entries.push_back(entryFor(path, false, entries.size() < mostTitles));
    }
    showEntries(placeNameOf(folder_, context_.folders), std::move(entries));
    problem_ = listing.problem;
}

void FileBrowser::showRecent() {
    std::vector<Entry> entries;
    for (const std::filesystem::path& path : context_.profile.settings().recentFiles) {
        entries.push_back(entryFor(path, false));
        entries.back().note = placeNameOf(path.parent_path(), context_.folders);
    }
    showEntries(entries.empty() ? "No recent files" : "Recent files", std::move(entries));
}

void FileBrowser::showEntries(std::string heading, std::vector<Entry> entries) {
    heading_ = std::move(heading);
    entries_ = std::move(entries);
    list_.reset(static_cast<int>(entries_.size()));
    problem_.clear();
    controls.setFocus(0);
}

void FileBrowser::pick(int index) {
    if (entries_.empty()) return;
    list_.pick(index);
    const Entry& entry = entries_[static_cast<std::size_t>(*list_.picked())];
    if (!entry.isFolder) name_.set(entry.path.parent_path() == folder_ ? entry.path.filename() : entry.path);
    problem_.clear();
}

void FileBrowser::click(int index) {
    // A file that a save would replace takes a second click.
    const bool isSure =
        list_.picked() == index || !saving() || entries_[static_cast<std::size_t>(index)].isFolder;
    pick(index);
    controls.setFocus(0);
    if (isSure) accept();
}

std::filesystem::path FileBrowser::typedPath() const {
    const std::string& typed = name_.text();
    if (typed == "~" || typed.starts_with("~/")) return homeFolder().string() + typed.substr(1);
    return folder_ / typed;
}

void FileBrowser::accept() {
    if (list_.picked() && entries_[static_cast<std::size_t>(*list_.picked())].isFolder) {
        showFolder(entries_[static_cast<std::size_t>(*list_.picked())].path);
        return;
    }
    if (name_.text().empty()) return;

    std::error_code error;
    std::filesystem::path path = typedPath();
    const bool isFolder = std::filesystem::is_directory(path, error);
    if (isFolder && mayShow(path)) {
        showFolder(path);
        name_.set(request_.name);
    } else if (!saving() && !isThere(path)) {
        problem_ = "There is no such file.";
    } else if (isFolder || !std::filesystem::is_directory(path.parent_path(), error)) {
        problem_ = "There is no such folder.";
    } else {
        if (!hasExtension(path) && !isThere(path)) path += std::filesystem::path(request_.name).extension();
        problem_ = request_.problem ? request_.problem(path) : "";
        if (!problem_.empty()) return;
        ui.close(*this);
        ui.later([chosen = request_.chosen, path] { chosen(path); });
    }
}

void FileBrowser::handle(const Input& input) {
    if (list_.handle(input, controls)) return;
    const std::string before = name_.text();
    const std::optional<int> picked = list_.picked();
    ScrollingScreen::handle(input);
    if (name_.text() != before && list_.picked() == picked && !std::holds_alternative<PointerUp>(input)) {
        list_.unpick();
        problem_.clear();
    }
}

void FileBrowser::obey(Command command, const KeyDown& key) {
    // From the name, Up and Down go through the list. Tab, or a controller's Left and Right, reach the
    // buttons.
    if (const std::optional<int> row = list_.rowAfter(command); row && controls.isTyping()) {
        pick(*row);
    } else {
        ScrollingScreen::obey(command, key);
    }
}

void FileBrowser::update(Seconds elapsed) {
    ScrollingScreen::update(elapsed);
    list_.fit(BrowserLayout(ui.viewport()).list, ui);
    if (list_.update(elapsed, ui.reducedMotion())) ui.animate();
}

std::vector<ButtonSpec> FileBrowser::places() {
    std::vector<ButtonSpec> all;
    const auto place = [&](std::string label, Action show) {
        all.push_back({std::move(label), std::move(show), ui.usingTouch() ? Tone::plain : Tone::quiet, true,
                       isCompact(ui.viewport().bounds) ? Align::centre : Align::left});
    };
    if (!context_.folders.user.empty()) place("My mazes", [this] { showFolder(context_.folders.myMazes()); });
    place("Recent", [this] { showRecent(); });
    Browser* browser = ui.host().browser();
    if (browser == nullptr) place("Home", [this] { showFolder(homeFolder()); });
    if (browser != nullptr && !saving()) place("This device", [browser] { browser->pickFiles(); });
    if (!saving()) place("Campaign", [this] { showFolder(context_.folders.levels()); });
    return all;
}

void FileBrowser::draw(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    const BrowserLayout layout(canvas.viewport());
    drawCard(canvas, BrowserLayout::width, layout.view.height);
    const std::array answers{layout.name, layout.confirm,
                             layout.cancel}; // the first controls, before the places
    const int place = controls.focus() - static_cast<int>(answers.size());
    const Rect focused =
        place < 0 ? answers.at(static_cast<std::size_t>(controls.focus())) : layout.placeAt(place);
    drawPage(canvas, layout.view, layout.height, focused, [&](Point shift) {
        canvas.text(request_.title, layout.title.moved(shift), type::title, theme.text);
        const Rect name = layout.name.moved(shift);
        const bool typing =
            controls.add({.box = name, .press = [this] { accept(); }, .field = &name_, .name = "File name"})
                .focused;
        name_.draw(canvas, name, typing, Align::left,
                   name.width < 240 ? "Type a name" : "Type a name or a path");
        if (typing) drawFocusRing(canvas, name);
        drawButton(canvas, controls, layout.confirm.moved(shift),
                   {request_.verb, [this] { accept(); }, Tone::primary});
        drawButton(canvas, controls, layout.cancel.moved(shift), {"Cancel", [this] { ui.close(*this); }});
        if (isNarrow(canvas.bounds())) {
            TextBlock(canvas, problem_, type::small, layout.problem.width)
                .drawWithin(canvas, layout.problem.moved(shift), theme.finish);
        } else {
            canvas.text(problem_, layout.problem.moved(shift), type::small, theme.finish);
        }
        for (int i = 0; const ButtonSpec& button : places())
            drawButton(canvas, controls, layout.placeAt(i++).moved(shift), button);
        drawHeading(canvas, layout.where.moved(shift));
        list_.draw(
            canvas, controls, shift, [this](int index) { click(index); },
            [&](int index, Rect box) { drawEntry(canvas, index, box); });
    });
}

void FileBrowser::drawHeading(Canvas& canvas, const Rect& box) const {
    // The end of a long path says more than its beginning.
    std::string shown = heading_;
    for (std::size_t cut = 0; canvas.measure(shown, type::small) > box.width &&
                              (cut = heading_.find('/', cut + 1)) != std::string::npos;) {
        shown = "…" + heading_.substr(cut);
    }
    canvas.text(shown, box, type::small, canvas.theme().dimText);
}

void FileBrowser::drawEntry(Canvas& canvas, int index, Rect row) const {
    const Entry& entry = entries_[static_cast<std::size_t>(index)];
    const Point icon = row.cutLeft(row.width < 260 && !entry.isFolder ? 6 : 30).centre();
    if (entry.isFolder) canvas.icon(Icon::folder, icon, 17, canvas.theme().accent);
    if (!entry.note.empty() && row.width >= 260)
        canvas.text(entry.note, row.cutRight(0.5 * row.width).inset(10, 0), type::small,
                    canvas.theme().dimText, Align::right);
    canvas.text(entry.label, row.inset(2, 0), list_.picked() == index ? type::strong : type::body,
                canvas.theme().text);
}

} // namespace clew
