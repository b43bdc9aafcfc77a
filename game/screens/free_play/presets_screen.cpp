#include "game/screens/free_play/presets_screen.hpp"

#include "game/screens/free_play/free_play_dialog.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/painters/maze_painter.hpp"

namespace clew {

DialogSpec PresetsScreen::specOf(Context& context, const std::shared_ptr<Offer>& offer) {
    const auto play = [&context, offer] {
        context.go(offer->level ? ToPlay{*offer->level} : ToPlay{ListedLevel{offer->source}});
    };
    const auto back = [&context, offer] { context.open<PresetsScreen>(offer); };
    const auto custom = [&context, offer, back] {
        askCustomMaze(context, offer->wanted().maze().value_or(FreePlay{}).form, back);
    };
    const auto drawPreview = [offer](Canvas& canvas, const Rect& box) {
        const Rect room{box.x, box.y, box.width, box.height - 14};
        if (offer->level) {
            drawFramedPicture(canvas, room, planOf(*offer->level));
        } else {
            drawBar(canvas, Rect::around(room.centre(), std::min(room.width, 200.0), 8),
                    std::max(0.03, offer->making.share()));
        }
    };
    return {.title = "Free play",
            .rows = {optionRow("Play with", {presetThemes.begin(), presetThemes.end()}, offer->theme),
                     optionRow("Difficulty", {presetGrades.begin(), presetGrades.end()}, offer->grade),
                     {.label = "Not this one?",
                      .value = [] { return "Show another"; },
                      .press = [offer] { offer->shown.reset(); }}},
            .choices = {{"Play", play},
                        {"Custom", custom},
                        {"Enter a code", [&context, back] { askForCode(context, back); }},
                        {"Cancel"}},
            .width = 600,
            .picture = drawPreview,
            .pictureHeight = 280};
}

void PresetsScreen::update(Seconds elapsed) {
    Dialog::update(elapsed);
    Offer& offer = *offer_;
    if (const Preset wanted = offer.wanted(); std::exchange(offer.shown, wanted) != wanted) {
        offer.source = wanted.sourceFor(ui.host().freshSeed());
        offer.level.reset();
        offer.making = {
            wanted.maze() ? Workload::quick : Workload::slow,
            [code = offer.source.key](const Progress& progress) { return levelOfCode(code, progress); }};
    }
    if (offer.making.pending()) ui.awaitWork();
    if (offer.making.ready()) offer.level = offer.making.take();
}

} // namespace clew
