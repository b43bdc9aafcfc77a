#include "game/shell/opening/file_browser.hpp"

#include "game/storage/library/level_card.hpp"
#include "game/storage/library/library.hpp"
#include "game/system/folder_listing.hpp"
#include "game/ui/widgets/dialog.hpp"
#include "game/ui/widgets/widgets.hpp"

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
    static constexpr double height = 540;

    Rect list;
    Rect title = list.cutTop(30, 12);
    Rect bottomRow = list.cutBottom(spacing::controlHeight);
    Rect problem = list.cutBottom(28);
    Rect places = list.cutLeft(132, 14);
    Rect where = list.cutTop(26, 4);

    explicit BrowserLayout(const Rect& window) : list(roomInCard(window, width, height)) {}
};

} // namespace

FileBrowser::FileBrowser(Context& context, BrowseRequest request)
    : Screen(context.ui), context_(context), request_(std::move(request)), name_(request_.name) {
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
        entries.push_back({"..", folder_.parent_path(), true});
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
    list_.handle(input);
    const std::string before = name_.text();
    if (!controls.handle(input, ui.host())) {
        handleKey(input);
        return;
    }
    if (name_.text() != before && !std::holds_alternative<PointerUp>(input)) {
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
        Screen::obey(command, key);
    }
}

void FileBrowser::update(Seconds /*elapsed*/) {
    list_.fit(BrowserLayout(ui.viewport().bounds).list);
}

void FileBrowser::draw(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    const BrowserLayout layout(canvas.bounds());
    drawCard(canvas, BrowserLayout::width, BrowserLayout::height);
    canvas.text(request_.title, layout.title, type::title, theme.text);

    Rect row = layout.bottomRow;
    const Rect cancel = row.cutRight(96, 10);
    const Rect confirm = row.cutRight(96, 12);
    const bool typing =
        controls.add({.box = row, .press = [this] { accept(); }, .field = &name_, .name = "File name"})
            .focused;
    name_.draw(canvas, row, typing, Align::left, "Type a name or a path");
    if (typing) drawFocusRing(canvas, row);
    drawButton(canvas, controls, confirm, {request_.verb, [this] { accept(); }, Tone::primary});
    drawButton(canvas, controls, cancel, {"Cancel", [this] { ui.close(*this); }});
    canvas.text(problem_, layout.problem, type::small, theme.finish);

    Rect places = layout.places;
    const auto place = [&](std::string label, Action show) {
        drawButton(canvas, controls, places.cutTop(36, 6),
                   {std::move(label), std::move(show), Tone::quiet, true, Align::left});
    };
    if (!context_.folders.user.empty()) place("My mazes", [this] { showFolder(context_.folders.myMazes()); });
    place("Recent", [this] { showRecent(); });
    Browser* browser = ui.host().browser();
    if (browser == nullptr) place("Home", [this] { showFolder(homeFolder()); });
    if (browser != nullptr && !saving()) place("This device", [browser] { browser->pickFiles(); });
    if (!saving()) place("Campaign", [this] { showFolder(context_.folders.levels()); });

    // The end of a long path says more than its beginning.
    const Rect where = layout.where;
    std::string shown = heading_;
    for (std::size_t cut = 0; canvas.measure(shown, type::small) > where.width &&
                              (cut = heading_.find('/', cut + 1)) != std::string::npos;) {
        shown = "…" + heading_.substr(cut);
    }
    canvas.text(shown, where, type::small, theme.dimText);
    list_.draw(
        canvas, controls, [this](int index) { click(index); },
        [&](int index, Rect box) { drawEntry(canvas, index, box); });
}

void FileBrowser::drawEntry(Canvas& canvas, int index, Rect row) const {
    const Entry& entry = entries_[static_cast<std::size_t>(index)];
    const Point icon = row.cutLeft(34).centre();
    if (entry.isFolder) canvas.icon(Icon::folder, icon, 17, canvas.theme().accent);
    if (!entry.note.empty())
        canvas.text(entry.note, row.cutRight(0.5 * row.width).inset(10, 0), type::small,
                    canvas.theme().dimText, Align::right);
    canvas.text(entry.label, row.inset(2, 0), list_.picked() == index ? type::strong : type::body,
                canvas.theme().text);
}

} // namespace clew
