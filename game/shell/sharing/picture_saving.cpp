#include "game/shell/sharing/picture_saving.hpp"

#include "engine/text/wording.hpp"
#include "game/shell/opening/file_browser.hpp"
#include "game/shell/work.hpp"
#include "game/storage/library/kept_book.hpp"
#include "game/storage/library/level_card.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace clew {
namespace {

void handOver(Browser& browser, const std::string& name, PictureFormat format, const std::string& bytes) {
    if (format == PictureFormat::pdf) {
        browser.print(bytes);
    } else {
        browser.download(name, bytes);
    }
}

void writePicture(Ui& ui, const SheetMaker& sheets, const std::filesystem::path& path,
                  const ExportOptions& options) {
    runWork(ui, path.filename(), Workload::slow, [=, &ui](const Progress& progress) -> Action {
        // Drawing has the half of the bar that is left, or all of it if the sheets were at hand.
        double made = 0;
        const std::vector<Sheet> all = sheets([&](double share) { progress(made = share / 2); });
        const std::string bytes =
            exportPicture(all, options, [&](double share) { progress(made + (1 - made) * share); });
        progress(1); // the last chance to cancel
        if (Browser* browser = ui.host().browser())
            return [=] { handOver(*browser, path.filename(), options.format, bytes); };
        saveAtomically(path, bytes);
        return [&ui, path] { ui.notify("Exported " + path.string()); };
    });
}

void exportTo(Ui& ui, const SheetMaker& sheets, const std::filesystem::path& path, ExportOptions options) {
    const std::optional<PictureFormat> format = pictureFormatOf(path);
    if (!format) {
        showMessage(ui, path.filename(), "A picture's name ends in .png, .svg or .pdf.");
        return;
    }
    options.format = *format;
    askBeforeReplacing(ui, path, [=, &ui] { writePicture(ui, sheets, path, options); });
}

std::vector<Sheet> sheetsOfLevels(std::span<const ListedLevel> levels, const Progress& progress) {
    std::vector<Sheet> sheets;
    for (const ListedLevel& level : levels) {
        progress(static_cast<double>(sheets.size()) / static_cast<double>(levels.size()));
        try {
            const LoadedLevel loaded = load(level);
            sheets.push_back(
                {loaded.details().title.empty() ? level.source.file.stem().string() : loaded.title(),
                 *loaded.content});
        } catch (const std::runtime_error& failure) {
            throw ExportError(fmt::format("{}: {}", level.source.file.filename().string(), failure.what()));
        }
    }
    return sheets;
}

} // namespace

void askBeforeReplacing(Ui& ui, const std::filesystem::path& path, const Action& write) {
    if (!isThere(path)) {
        write();
        return;
    }
    ui.open<Dialog>(DialogSpec{.title = fmt::format("Replace {}?", path.filename().string()),
                               .text = "There is a file of that name already.",
                               .choices = {{"Cancel"}, {"Replace", write}}});
}

Row paperRow(std::string label, const std::shared_ptr<Paper>& paper) {
    return optionRow(std::move(label),
                     {{"A4", Paper::a4},
                      {"A5", Paper::a5},
                      {"Letter", Paper::letter},
                      {"6 × 9 inches", Paper::sixByNine},
                      {"8 × 10 inches", Paper::eightByTen}},
                     paper);
}

const char* bookChoiceIn(Ui& ui) {
    return ui.host().browser() != nullptr ? "Print" : "Choose a file…";
}

void savePicture(Context& context, const std::filesystem::path& suggestion, const SheetMaker& sheets,
                 const ExportOptions& options, const std::filesystem::path& source) {
    Ui& ui = context.ui;
    const std::filesystem::path name =
        suggestion.filename().replace_extension(nameOf(pictureExtensions, options.format));
    if (ui.host().browser() != nullptr) {
        writePicture(ui, sheets, name, options);
        return;
    }
    const auto chosen = [=, &ui](const std::filesystem::path& path) {
        if (isThere(path) && !source.empty() && realPath(path) == realPath(source)) {
            showMessage(ui, path.filename(), "That is the maze's own file. Give the picture another name.");
        } else {
            exportTo(ui, sheets, path, options);
        }
    };
    // My mazes is a hidden folder, where few would look for a picture.
    const bool amongLevels = isInside(suggestion, context.folders.myMazes());
    context.open<FileBrowser>(BrowseRequest{
        "Export", "Export", amongLevels ? homeFolder() : suggestion.parent_path(), name, chosen});
}

namespace {

/// `kept` is how it was printed, if it is a book that `maze book` kept.
void askBookOptions(Context& context, const Chapter& chapter, const ExportOptions& kept) {
    const auto title = std::make_shared<TextField>(chapter.title);
    const auto answers = std::make_shared<bool>(true);
    const auto paper = std::make_shared<Paper>(kept.paper.value_or(Paper::a4));
    const auto save = [=, &context] {
        const ExportOptions options{.format = PictureFormat::pdf,
                                    .answers = *answers,
                                    .instructions = kept.instructions,
                                    .paper = *paper,
                                    .title =
                                        title->text().empty() ? std::nullopt : std::optional(title->text()),
                                    .wallWidth = kept.wallWidth};
        savePicture(
            context, homeFolder() / (chapter.folder.filename().string() + ".pdf"),
            [levels = chapter.levels](const Progress& progress) { return sheetsOfLevels(levels, progress); },
            options);
    };
    context.ui.open<Dialog>(
        DialogSpec{.title = "Make a book",
                   .text = "Each level of the chapter gets a page.",
                   .rows = {{.label = "Cover", .field = title, .placeholder = "None"},
                            optionRow("Answers", {{"At the back", true}, {"None", false}}, answers),
                            paperRow("Paper", paper)},
                   .choices = {{bookChoiceIn(context.ui), save}, {"Cancel"}}});
}

} // namespace

void askBook(Context& context, const Chapter& chapter) {
    runWork(
        context.ui, chapter.title, Workload::slow, [&context, chapter](const Progress& progress) -> Action {
            Chapter sound = chapter;
            std::vector<std::string> problems;
            double done = 0;
            std::erase_if(sound.levels, [&](const ListedLevel& level) {
                progress(done++ / static_cast<double>(chapter.levels.size()));
                const std::string problem = readCard(level, {}).problem;
                if (!problem.empty())
                    problems.push_back(fmt::format("{}: {}", level.source.file.filename().string(), problem));
                return !problem.empty();
            });
            const ExportOptions kept = withKeptOptions({.format = PictureFormat::pdf}, chapter.folder);
            Action goOn = [&context, sound, kept] { askBookOptions(context, sound, kept); };
            if (problems.empty()) return goOn;
            DialogSpec offer{
                .title = counted(std::ssize(problems), "level") + " cannot be printed",
                .text = fmt::format("{}", fmt::join(problems, "\n")),
                .choices = {{problems.size() == 1 ? "Go on without it" : "Go on without them", goOn},
                            {"Cancel"}}};
            if (sound.levels.empty()) offer.choices = {{"OK"}};
            return [&context, offer] { context.ui.open<Dialog>(offer); };
        });
}

} // namespace clew
