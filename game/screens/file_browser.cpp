#include "game/screens/file_browser.hpp"

#include "game/screens/dialog.hpp"
#include "game/system/folder_listing.hpp"
#include "game/ui/widgets.hpp"

#include <cctype>

namespace clew {
namespace {

/// "level 1.5" has none.
bool hasExtension(const std::filesystem::path& path) {
    const std::string extension = path.extension();
    return extension.size() > 1 && std::isalpha(static_cast<unsigned char>(extension[1])) != 0;
}

} // namespace

FileBrowser::FileBrowser(App& owner, BrowseRequest request)
    : Screen(owner), request_(std::move(request)), name_(request_.name) {
    std::error_code error; // showing the folder reports the cause
    std::filesystem::create_directories(app.folders().myMazes(), error);
    if (request_.folder.empty()) request_.folder = app.folders().myMazes();
    showFolder(request_.folder.empty() ? homeFolder() : request_.folder);
}

void FileBrowser::showFolder(const std::filesystem::path& folder) {
    folder_ = realPath(folder);
    const FolderListing listing = listFolder(folder_);
    std::vector<Entry> entries;
    if (folder_.has_relative_path()) entries.push_back({"..", folder_.parent_path(), true});
    for (const std::filesystem::path& path : listing.folders)
        entries.push_back({path.filename(), path, true});
    for (const std::filesystem::path& path : listing.files) entries.push_back({path.filename(), path});
    showEntries(folder_, std::move(entries));
    problem_ = listing.problem;
}

void FileBrowser::showRecent() {
    std::vector<Entry> entries;
    for (const std::filesystem::path& path : app.profile().settings().recentFiles) {
        entries.push_back({path.filename().string() + "   in " + path.parent_path().string(), path});
    }
    showEntries(entries.empty() ? "No recent files" : "Recent files", std::move(entries));
}

void FileBrowser::showEntries(std::string heading, std::vector<Entry> entries) {
    heading_ = std::move(heading);
    entries_ = std::move(entries);
    picked_.reset();
    firstShown_ = 0;
    problem_.clear();
    controls.setFocus(0);
}

void FileBrowser::pick(int index) {
    if (entries_.empty()) return;
    picked_ = std::clamp(index, 0, static_cast<int>(entries_.size()) - 1);
    scrollTo(std::clamp(firstShown_, *picked_ - rowsShown_ + 1, *picked_));
    const Entry& entry = entries_[static_cast<std::size_t>(*picked_)];
    if (!entry.isFolder) name_.set(entry.path.parent_path() == folder_ ? entry.path.filename() : entry.path);
    problem_.clear();
}

void FileBrowser::click(int index) {
    // A file that a save would replace takes a second click.
    const bool isSure = picked_ == index || !saving() || entries_[static_cast<std::size_t>(index)].isFolder;
    pick(index);
    controls.setFocus(0);
    if (isSure) accept();
}

void FileBrowser::scrollTo(int first) {
    firstShown_ = std::clamp(first, 0, std::max(0, static_cast<int>(entries_.size()) - rowsShown_));
}

std::filesystem::path FileBrowser::typedPath() const {
    const std::string& typed = name_.text();
    if (typed == "~" || typed.starts_with("~/")) return homeFolder().string() + typed.substr(1);
    return folder_ / typed;
}

void FileBrowser::accept() {
    if (picked_ && entries_[static_cast<std::size_t>(*picked_)].isFolder) {
        showFolder(entries_[static_cast<std::size_t>(*picked_)].path);
        return;
    }
    if (name_.text().empty()) return;

    std::error_code error;
    std::filesystem::path path = typedPath();
    if (std::filesystem::is_directory(path, error)) {
        showFolder(path);
        name_.set(request_.name);
    } else if (!saving() && !isThere(path)) {
        problem_ = "There is no such file.";
    } else if (!std::filesystem::is_directory(path.parent_path(), error)) {
        problem_ = "There is no such folder.";
    } else {
        if (!hasExtension(path) && !isThere(path)) path += std::filesystem::path(request_.name).extension();
        app.close(*this);
        app.later([chosen = request_.chosen, path] { chosen(path); });
    }
}

void FileBrowser::handle(const Input& input) {
    if (const auto* wheel = std::get_if<WheelTurned>(&input))
        scrollTo(firstShown_ - static_cast<int>(std::lround(3 * wheel->notches)));
    const std::string before = name_.text();
    if (!controls.handle(input, app.host())) {
        handleKey(input);
        return;
    }
    if (name_.text() != before && !std::holds_alternative<PointerUp>(input)) {
        picked_.reset();
        problem_.clear();
    }
}

void FileBrowser::obey(Command command, const KeyDown& key) {
    // From the name, Up and Down go through the list. Tab, or a controller's Left and Right, reach the
    // buttons.
    if (!controls.isTyping()) {
        Screen::obey(command, key);
        return;
    }
    switch (command) {
    case Command::up: pick(picked_.value_or(1) - 1); break;
    case Command::down: pick(picked_.value_or(-1) + 1); break;
    case Command::previousPage: pick(picked_.value_or(0) - rowsShown_); break;
    case Command::nextPage: pick(picked_.value_or(0) + rowsShown_); break;
    default: Screen::obey(command, key);
    }
}

void FileBrowser::draw(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    Rect room = drawCard(canvas, 760, 540);
    canvas.text(request_.title, room.cutTop(30, 12), type::title, theme.text);

    Rect row = room.cutBottom(spacing::controlHeight);
    const Rect cancel = row.cutRight(96, 10);
    const Rect confirm = row.cutRight(96, 12);
    const bool typing = controls.add({.box = row, .press = [this] { accept(); }, .field = &name_}).focused;
    name_.draw(canvas, row, typing);
    if (name_.text().empty())
        canvas.text("Type a name or a path", row.inset(16, 0), type::body, theme.dimText);
    if (typing) drawFocusRing(canvas, row);
    drawButton(canvas, controls, confirm, {request_.verb, [this] { accept(); }, Tone::primary});
    drawButton(canvas, controls, cancel, {"Cancel", [this] { app.close(*this); }});
    canvas.text(problem_, room.cutBottom(28), type::small, theme.finish);

    Rect places = room.cutLeft(132, 14);
    const auto place = [&](std::string label, Action show) {
        drawButton(canvas, controls, places.cutTop(36, 6),
                   {std::move(label), std::move(show), Tone::quiet, true, Align::left});
    };
    if (!app.folders().user.empty()) place("My mazes", [this] { showFolder(app.folders().myMazes()); });
    place("Recent", [this] { showRecent(); });
    place("Home", [this] { showFolder(homeFolder()); });
    if (!saving()) place("Campaign", [this] { showFolder(app.folders().levels()); });

    // The end of a long path says more than its beginning.
    const Rect where = room.cutTop(26, 4);
    std::string shown = heading_;
    for (std::size_t cut = 0; canvas.measure(shown, type::small) > where.width &&
                              (cut = heading_.find('/', cut + 1)) != std::string::npos;) {
        shown = "…" + heading_.substr(cut);
    }
    canvas.text(shown, where, type::small, theme.dimText);
    drawList(canvas, room);
}

void FileBrowser::drawList(Canvas& canvas, Rect box) {
    constexpr double rowHeight = 32;
    const Theme& theme = canvas.theme();
    const auto count = static_cast<int>(entries_.size());
    canvas.rounded(box, spacing::controlRadius, theme.background);
    box = box.inset(6);
    rowsShown_ = std::max(1, static_cast<int>(box.height / rowHeight));

    if (count > rowsShown_) {
        const Rect track = box.cutRight(12, 2);
        controls.add({.box = track, .focusable = false, .drag = [=, this](Point at) {
                          scrollTo(static_cast<int>((at.y - track.y) / track.height * count) -
                                   rowsShown_ / 2);
                      }});
        const double thumb = std::max(20.0, track.height * rowsShown_ / count);
        canvas.rounded(
            {track.x + 3, track.y + (track.height - thumb) * firstShown_ / (count - rowsShown_), 6, thumb}, 3,
            theme.dimText);
    }
    for (int index = firstShown_; index < std::min(count, firstShown_ + rowsShown_); ++index) {
        const Entry& entry = entries_[static_cast<std::size_t>(index)];
        Rect row = box.cutTop(rowHeight);
        const bool hovered = controls.add({row, [this, index] { click(index); }, false}).hovered;
        if (picked_ == index || hovered) canvas.rounded(row, 6, theme.line.faded(picked_ == index ? 1 : 0.5));
        const Point icon = row.cutLeft(34).centre();
        if (entry.isFolder) canvas.icon(Icon::folder, icon, 17, theme.thread);
        canvas.text(entry.label, row.inset(2, 0), picked_ == index ? type::strong : type::body, theme.text);
    }
}

} // namespace clew
