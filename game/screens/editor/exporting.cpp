#include "game/screens/editor/exporting.hpp"

#include "game/shell/sharing/picture_saving.hpp"

namespace clew {

void askExport(Context& context, Document& document, const std::filesystem::path& suggestion) {
    const auto format =
        std::make_shared<PictureFormat>(pictureFormatOf(suggestion).value_or(PictureFormat::pdf));
    const auto solved = std::make_shared<bool>();
    const auto paper = std::make_shared<Paper>();
    const bool inBrowser = context.ui.host().browser() != nullptr;
    const auto browse = [=, &context, &document] {
        const std::shared_ptr<const Level> level = document.editSession().snapshot();
        const std::string title = level->details.title.empty()
                                      ? std::filesystem::path(document.fileName()).stem().string()
                                      : level->details.title;
        savePicture(
            context, suggestion, [=](const Progress&) { return std::vector<Sheet>{{title, *level}}; },
            {.format = *format, .solve = *solved, .paper = *paper}, document.file().path());
    };
    context.ui.open<Dialog>(
        DialogSpec{.title = "Export a picture",
                   .rows = {optionRow("Format",
                                      {{inBrowser ? "Print, or PDF" : "PDF", PictureFormat::pdf},
                                       {"PNG", PictureFormat::png},
                                       {"SVG", PictureFormat::svg}},
                                      format),
                            optionRow("Solution", {{"Hidden", false}, {"Shown", true}}, solved),
                            paperRow("Paper, for PDF", paper)},
                   .choices = {{inBrowser ? "Export" : "Choose a file…", browse}, {"Cancel"}}});
}

} // namespace clew
