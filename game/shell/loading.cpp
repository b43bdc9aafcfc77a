#include "game/shell/loading.hpp"

#include "game/model/play/prepared_level.hpp"
#include "game/storage/level_card.hpp"
#include "game/storage/library.hpp"
#include "game/ui/dialog.hpp"
#include "game/view/maze_painter.hpp"

namespace clew {
namespace {

void askHeaderOrder(Stage& stage, const std::string& subject, const std::array<Loaded, 2>& readings) {
    const auto drawBoth = [readings](Canvas& canvas, const Rect& box) {
        for (int i = 0; const Loaded& reading : readings) {
            const Rect half = box.column(i++, 2, 10).inset(8);
            if (reading.level) drawFramedPicture(canvas, half, {reading.level->maze});
        }
    };
    stage.open<Dialog>(
        DialogSpec{.title = subject,
                   .text = "This file's header can be read in two ways, which put S and F in different "
                           "places. Which is meant?",
                   .choices = {{"Column, then row", readings[0].use}, {"Row, then column", readings[1].use}},
                   .picture = drawBoth,
                   .pictureHeight = 230});
}

} // namespace

void runLoader(Stage& stage, const std::string& subject, Effort effort, Loader loader) {
    runWork(stage, subject, effort,
            [&stage, subject, loader = std::move(loader)](const Progress& progress) -> Action {
                try {
                    return loader(std::nullopt, progress).use;
                } catch (const AmbiguousHeader&) {
                    const std::array readings{loader(HeaderOrder::columnsRows, progress),
                                              loader(HeaderOrder::rowsColumns, progress)};
                    return [&stage, subject, readings] { askHeaderOrder(stage, subject, readings); };
                }
            });
}

void withLoaded(Stage& stage, const std::variant<ListedLevel, LoadedLevel>& level,
                const std::function<Action(const LoadedLevel&, const Progress&)>& then) {
    const auto goOn = [&stage, then](const LoadedLevel& loaded) {
        runWork(stage, loaded.title(), effortToSolve(*loaded.content),
                [loaded, then](const Progress& progress) { return then(loaded, progress); });
    };
    if (const auto* loaded = std::get_if<LoadedLevel>(&level)) {
        goOn(*loaded);
        return;
    }
    const auto& listed = std::get<ListedLevel>(level);
    runLoader(stage, listed.source.file.empty() ? "Making the level" : listed.source.file.filename(),
              effortToRead(listed.source.file),
              [listed, goOn](std::optional<HeaderOrder> header, const Progress& progress) {
                  ListedLevel answered = listed;
                  if (header) answered.source.header = header;
                  // A small file can hold a long search, so what comes next is work of its own.
                  const LoadedLevel loaded = load(answered, progress);
                  return Loaded{loaded.content, [loaded, goOn] { goOn(loaded); }};
              });
}

} // namespace clew
