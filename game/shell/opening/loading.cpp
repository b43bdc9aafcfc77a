#include "game/shell/opening/loading.hpp"

#include "game/model/play/playable_kinds.hpp"
#include "game/model/play/prepared_level.hpp"
#include "game/shell/opening/picture_check.hpp"
#include "game/storage/library/level_card.hpp"
#include "game/storage/library/library.hpp"
#include "game/storage/migrations/played_by_pixels.hpp"
#include "game/ui/widgets/dialog.hpp"
#include "game/view/painters/maze_painter.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

void askWhichWay(Ui& ui, const std::string& subject, const AmbiguousFile& ambiguity,
                 const std::array<LoadResult, 2>& readings) {
    const auto drawBoth = [readings](Canvas& canvas, const Rect& box) {
        for (int i = 0; const LoadResult& reading : readings) {
            const Rect half = box.column(i++, 2, 10).inset(8);
            if (reading.level) drawFramedPicture(canvas, half, {reading.level->maze});
        }
    };
    ui.open<Dialog>(DialogSpec{
        .title = subject,
        .text = fmt::format("This file can be read in two ways: {}. Which is meant?", ambiguity.what()),
        .choices = {{std::string(ambiguity.ways[0].title), readings[0].use},
                    {std::string(ambiguity.ways[1].title), readings[1].use}},
        .picture = drawBoth,
        .pictureHeight = 230});
}

/// What to do next: use the level, or ask a question whose answer leads here again.
Action loadOrAsk(Ui& ui, const std::string& subject, Workload workload, const Loader& loader,
                 ImportChoices importChoices, const Progress& progress) {
    const auto readAgain = [&ui, subject, workload, loader](const ImportChoices& given) {
        runWork(ui, subject, workload, [=, &ui](const Progress& again) {
            return loadOrAsk(ui, subject, workload, loader, given, again);
        });
    };
    importChoices.canConfirm = true;
    try {
        return loader(importChoices, progress).use;
    } catch (const AmbiguousFile& ambiguity) {
        const std::array readings{loader(ambiguity.ways[0].importChoices, progress),
                                  loader(ambiguity.ways[1].importChoices, progress)};
        return [=, &ui] { askWhichWay(ui, subject, ambiguity, readings); };
    } catch (const UnconfirmedPicture& picture) {
        return [=, &ui, finding = picture.finding] { ui.open<PictureCheck>(subject, finding, readAgain); };
    } catch (const NoGrid&) {
        return [=, &ui] {
            ui.open<Dialog>(DialogSpec{
                .title = subject,
                .text = "There is no square grid of walls in this picture. It can be read with each dark "
                        "pixel as a wall, which suits a round maze.",
                .choices = {{"Cancel"}, {"Read its pixels", [readAgain] { readAgain({.pixels = true}); }}}});
        };
    }
}

} // namespace

void runLoader(Context& context, const std::string& subject, Workload workload, const ListedLevel& level,
               const Loader& loader) {
    const ImportChoices known = level.source.importChoices;
    const auto played = known.ends ? std::set<std::string>() : context.profile.levelsPlayed();
    runWork(context.ui, subject, workload, [=, &ui = context.ui](const Progress& progress) {
        const std::optional<ImportChoices> byPixels = choicesIfPlayedByPixels(level, played);
        return byPixels ? loader(*byPixels, progress).use
                        : loadOrAsk(ui, subject, workload, loader, known, progress);
    });
}

void withLoaded(Context& context, const std::variant<ListedLevel, LoadedLevel>& level,
                const std::function<Action(const LoadedLevel&, const Progress&)>& then) {
    const auto goOn = [&ui = context.ui, then](const LoadedLevel& loaded) {
        runWork(ui, loaded.title(), playableOf(loaded.content)->workloadToSolve(),
                [loaded, then](const Progress& progress) { return then(loaded, progress); });
    };
    if (const auto* loaded = std::get_if<LoadedLevel>(&level)) {
        goOn(*loaded);
        return;
    }
    const auto& listed = std::get<ListedLevel>(level);
    runLoader(context, listed.source.file.empty() ? "Making the level" : listed.source.file.filename(),
              workloadToRead(listed.source.file), listed,
              [listed, goOn](const ImportChoices& importChoices, const Progress& progress) {
                  ListedLevel answered = listed;
                  answered.source.importChoices = importChoices;
                  // A small file can hold a long search, so what comes next is work of its own.
                  const LoadedLevel loaded = load(answered, progress);
                  return LoadResult{loaded.content, [loaded, goOn] { goOn(loaded); }};
              });
}

} // namespace clew
