// Saving a Document, and the questions that come before a file is replaced.

#include "game/screens/dialog.hpp"
#include "game/screens/editor/document.hpp"
#include "game/screens/file_browser.hpp"
#include "game/system/folder_listing.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

std::string unusedName(const std::filesystem::path& folder, const std::string& stem) {
    std::string name = stem + ".txt";
    for (int copy = 2; isThere(folder / name); ++copy) name = fmt::format("{}-{}.txt", stem, copy);
    return name;
}

} // namespace

void Document::save(const Action& then) {
    sketch_.end();
    if (file_.untitled() || (isShipped() && folder().empty())) {
        saveAs(then);
        return;
    }
    if (isShipped()) {
        std::error_code error; // the save reports the cause
        std::filesystem::create_directories(folder(), error);
        saveTo(folder() / file_.path().filename(), then);
        return;
    }
    saveTo(file_.path(), then);
}

void Document::saveAs(const Action& then) {
    sketch_.end();
    const std::string stem = file_.untitled() ? "maze" : file_.path().stem().string();
    app_.open<FileBrowser>(
        BrowseRequest{"Save as", "Save", folder(), unusedName(folder(), stem),
                      [this, then](const std::filesystem::path& path) { saveTo(path, then); }});
}

void Document::saveTo(const std::filesystem::path& path, const Action& then) {
    if (!isThere(path)) {
        write(path, then);
        return;
    }
    const std::string target = path.filename();
    if (file_.untitled() || realPath(path) != realPath(file_.path())) {
        askBeforeWriting(
            fmt::format("Replace {}?", target),
            fmt::format("There is a file of that name in {} already.", path.parent_path().string()), path,
            then);
        return;
    }
    if (file_.changedOnDisk()) {
        askBeforeWriting(fmt::format("{} has changed on disk", target),
                         "Something else has written to it since it was opened. Replacing it loses that.",
                         path, then);
        return;
    }
    if (!file_.plain()) {
        askBeforeWriting(
            fmt::format("Rewrite {}?", target),
            "Clew saves only its plain format, so this file would lose its own format, title lines or notes.",
            path, then);
        return;
    }
    if (hasUnsavedEdits()) {
        write(path, then);
        return;
    }
    app_.notify("There are no changes to save");
    if (then) then();
}

void Document::askBeforeWriting(const std::string& title, const std::string& text,
                                const std::filesystem::path& path, const Action& then) {
    app_.open<Dialog>(DialogSpec{.title = title,
                                 .text = text,
                                 .choices = {{"Save as…", [=, this] { saveAs(then); }},
                                             {"Replace", [=, this] { write(path, then); }},
                                             {"Cancel"}}});
}

void Document::write(const std::filesystem::path& path, const Action& then) {
    EditedFile target(path);
    try {
        target.save(sketch_.maze());
    } catch (const std::runtime_error& failure) {
        app_.open<Dialog>(
            DialogSpec{.title = "Not saved",
                       .text = fmt::format("{}: {}\nYour work is still here.", path.string(), failure.what()),
                       .choices = {{"OK"}, {"Save as…", [=, this] { saveAs(then); }}}});
        return;
    }
    file_ = target;
    sketch_.markSaved();
    startDraft();
    app_.profile().noteRecent(file_.path());
    const bool listed = file_.path().parent_path() == realPath(app_.folders().myMazes());
    app_.notify(fmt::format("Saved {}{}", name(), listed ? " in My mazes" : ""));
    if (then) then();
}

} // namespace clew
