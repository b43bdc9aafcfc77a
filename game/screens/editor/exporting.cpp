#include "game/screens/editor/exporting.hpp"

#include "game/pictures/export.hpp"
#include "game/shell/file_browser.hpp"
#include "game/shell/work.hpp"
#include "game/system/folder_listing.hpp"
#include "game/ui/dialog.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

void handOver(Browser& browser, const std::string& name, PictureFormat format, const std::string& svg) {
    switch (format) {
    case PictureFormat::png: browser.downloadAsPng(name, svg); break;
    case PictureFormat::svg: browser.download(name, svg); break;
    case PictureFormat::pdf: browser.print(svg); break;
    }
}

void writePicture(Stage& stage, const Document& document, const std::filesystem::path& path,
                  const ExportOptions& options) {
    const std::shared_ptr<const Level> level = document.sketch().snapshot();
    const std::string title = level->details.title.empty()
                                  ? std::filesystem::path(document.fileName()).stem().string()
                                  : level->details.title;
    runWork(stage, path.filename(), Effort::slow, [=, &stage](const Progress& progress) -> Action {
        const Sheet sheet{title, *level};
        const std::string bytes = exportPicture(std::span(&sheet, 1), options, progress);
        progress(1); // the last chance to cancel
        if (Browser* browser = stage.host().browser())
            return [=] { handOver(*browser, path.filename(), options.format, bytes); };
        saveAtomically(path, bytes);
        return [&stage, path] { stage.notify("Exported " + path.string()); };
    });
}

void exportTo(Stage& stage, const Document& document, const std::filesystem::path& path,
              ExportOptions options) {
    const std::optional<PictureFormat> format = pictureFormatOf(path);
    if (!format) {
        showMessage(stage, path.filename(), "A picture's name ends in .png, .svg or .pdf.");
        return;
    }
    if (document.holds(Source::ofFile(path)) && isThere(path)) {
        showMessage(stage, path.filename(), "That is the maze's own file. Give the picture another name.");
        return;
    }

    options.format = *format;
    const Action write = [&stage, &document, path, options] { writePicture(stage, document, path, options); };
    if (!isThere(path)) {
        write();
        return;
    }
    stage.open<Dialog>(DialogSpec{.title = fmt::format("Replace {}?", path.filename().string()),
                                  .text = "There is a file of that name already.",
                                  .choices = {{"Cancel"}, {"Replace", write}}});
}

} // namespace

void askExport(Context& context, Document& document, const std::filesystem::path& suggestion) {
    const auto format =
        std::make_shared<PictureFormat>(pictureFormatOf(suggestion).value_or(PictureFormat::pdf));
    const auto solved = std::make_shared<bool>();
    const auto paper = std::make_shared<Paper>();
    const bool inBrowser = context.stage.host().browser() != nullptr;
    const auto browse = [=, &context, &document] {
        const ExportOptions options{.format = *format, .solve = *solved, .paper = *paper};
        if (inBrowser) {
            writePicture(context.stage, document,
                         suggestion.filename().replace_extension(nameOf(pictureExtensions, *format)),
                         options);
            return;
        }
        // A PNG among My mazes would be listed as a level.
        const bool amongLevels = isInside(suggestion, context.folders.myMazes());
        context.open<FileBrowser>(
            BrowseRequest{"Export", "Export", amongLevels ? homeFolder() : suggestion.parent_path(),
                          suggestion.filename().replace_extension(nameOf(pictureExtensions, *format)),
                          [&context, &document, options](const std::filesystem::path& path) {
                              exportTo(context.stage, document, path, options);
                          }});
    };
    context.stage.open<Dialog>(DialogSpec{
        .title = "Export a picture",
        .rows = {optionRow("Format",
                           {{inBrowser ? "Print, or PDF" : "PDF", PictureFormat::pdf},
                            {"PNG", PictureFormat::png},
                            {"SVG", PictureFormat::svg}},
                           format),
                 optionRow("Solution", {{"Hidden", false}, {"Shown", true}}, solved),
                 optionRow("Paper, for PDF", {{"A4", Paper::a4}, {"Letter", Paper::letter}}, paper)},
        .choices = {{inBrowser ? "Export" : "Choose a file…", browse}, {"Cancel"}}});
}

} // namespace clew
