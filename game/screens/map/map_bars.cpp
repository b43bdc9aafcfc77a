// The bars above and below the map.

#include "game/screens/map/map_screen.hpp"

#include "engine/text/wording.hpp"
#include "game/shell/library/card_painter.hpp"
#include "game/ui/widgets/dialog.hpp"
#include "game/view/scenery/scene.hpp"

#include <fmt/format.h>

namespace clew {

std::size_t MapScreen::ownChapter() const {
    return static_cast<std::size_t>(
        std::ranges::find(library_, Chapter::Location::myMazes, &Chapter::location) - library_.begin());
}

void MapScreen::askChapter() {
    std::vector<Choice> choices;
    choices.reserve(library_.size() + 1);
    for (std::size_t number = 0; const Chapter& chapter : library_)
        choices.push_back({chapter.title, [this, stop = MapStop{number++, 0}] { focusOn(stop); }});
    choices.push_back({"Cancel"});
    ui.open<Dialog>(
        DialogSpec{.title = "Go to a chapter", .choices = choices, .stacked = true, .width = 340});
}

ButtonSpec MapScreen::chaptersButton() {
    return {"Chapters", [this] { askChapter(); }, Tone::plain, false};
}

ButtonSpec MapScreen::newChapterButton() {
    return {"New chapter", [this] { obey(Command::newChapter, {}); }, Tone::plain, false};
}

ButtonSpec MapScreen::undoButton() {
    return {"Undo", [this] { manager_.undoDeletion(); }, Tone::plain, false};
}

ButtonSpec MapScreen::ownButton() {
    if (focus_.chapter >= ownChapter()) return newChapterButton();
    return {"My mazes", [this] { focusOn({ownChapter(), 0}); }, Tone::plain, false};
}

void MapScreen::drawCompactTopBar(Canvas& canvas, Rect row) {
    if (isShort(canvas.bounds())) {
        for (const ButtonSpec& button : {ownButton(), chaptersButton()})
            drawButton(canvas, controls, row.cutRight(widthOfButton(canvas, button.label) + 8, 6), button);
    }
    if (manager_.hasJustDeleted()) {
        drawButton(canvas, controls, row.cutRight(84), undoButton());
    } else {
        drawTally(canvas, row.inset(4, 0), cards_.tallyOf(campaign_), Align::right);
    }
}

void MapScreen::drawTopBar(Canvas& canvas, Rect bar) {
    canvas.fill(bar, canvas.theme().background);
    controls.cover(bar);
    const bool compact = isCompact(canvas.bounds());
    const double height = compact || ui.usingTouch() ? buttonHeightIn(canvas.viewport()) : 40;
    bar = bar.inset(compact ? 8 : spacing::margin, (bar.height - height) / 2);
    drawButton(canvas, controls,
               bar.cutLeft(compact ? widthOfButton(canvas, "Back") + 4 : 66, compact ? 2 : spacing::gap),
               {"Back", [this] { ui.close(*this); }, Tone::plain, false});
    if (compact) {
        drawCompactTopBar(canvas, bar);
        return;
    }
    ButtonSpec newChapter = newChapterButton();
    if (!ui.usingTouch()) {
        newChapter.align = Align::left;
        newChapter.note = ui.keyLabel(Command::newChapter, scope());
    }
    drawButton(canvas, controls, bar.cutRight(140, 8), newChapter);
    const std::size_t own = ownChapter();
    drawButton(canvas, controls, bar.cutRight(96, spacing::gap),
               {"My mazes", [this, own] { focusOn({own, 0}); },
                focus_.chapter >= own ? Tone::chosen : Tone::quiet, false});
    drawTally(canvas, bar.cutRight(166, spacing::gap), cards_.tallyOf(campaign_), Align::right);
    const auto count = static_cast<double>(own);
    if (ui.usingTouch() && bar.width < count * height) {
        drawButton(canvas, controls, bar.cutLeft(110), chaptersButton());
    } else {
        drawChapterButtons(canvas, bar.cutLeft(std::min(bar.width, std::max(46.0, height) * count)), own);
    }
}

void MapScreen::drawChapterButtons(Canvas& canvas, const Rect& box, std::size_t count) {
    const Theme& theme = canvas.theme();
    const double pitch = box.width / static_cast<double>(std::max<std::size_t>(count, 1));
    canvas.fill(Rect::around(box.centre(), box.width - pitch, 2), theme.line);
    for (std::size_t chapter = 0; chapter < count; ++chapter) {
        const Rect slot = box.column(static_cast<int>(chapter), static_cast<int>(count), 0);
        const Scene& scene = sceneNamed(library_[chapter].scene);
        const double size = std::min(pitch - 3, library_[chapter].isSide ? 21.0 : 30.0);
        controls.add({.box = slot,
                      .press = [this, chapter] { focusOn({chapter, 0}); },
                      .focusable = false,
                      .tip = library_[chapter].title,
                      .name = "Chapter: " + library_[chapter].title,
                      .isChosen = chapter == focus_.chapter});
        const bool isComplete = cards_.tallyOf(library_[chapter].mainLevels()).isComplete();
        const bool isHere = chapter == focus_.chapter;
        canvas.disc(slot.centre(), size, isHere ? theme.text : theme.flat ? theme.line : scene.near);
        canvas.ring(slot.centre(), size, isComplete ? 3 : 1,
                    isComplete ? theme.accent : theme.dimText.faded(0.5));
        canvas.text(std::to_string(chapter + 1), slot, type::key, isHere ? theme.background : theme.text,
                    Align::centre);
    }
}

void MapScreen::drawBottomBar(Canvas& canvas, Rect bar, MapStop described) {
    const Theme& theme = canvas.theme();
    canvas.fill(bar, theme.background);
    controls.cover(bar);
    const bool compact = isCompact(canvas.bounds());
    if (isNarrow(canvas.bounds())) {
        for (int i = 0; const ButtonSpec& button : {chaptersButton(), ownButton()})
            drawButton(canvas, controls, bar.inset(8, 4).column(i++, 2, 6), button);
        return;
    }
    if (manager_.hasJustDeleted() && !compact)
        drawButton(canvas, controls, bar.cutRight(104).inset(10, 2), undoButton());
    bar = bar.inset(compact ? 8 : spacing::margin, 0);
    if (!ui.usingTouch() && !compact) {
        const std::string_view pageKeys = ui.usingPad() ? "LB  RB" : "PgUp  PgDn";
        Rect keys = bar.cutRight(keyCapWidth(canvas, pageKeys) + 8 + canvas.measure("Chapter", type::small),
                                 spacing::gap);
        drawKeyCap(canvas, keys, pageKeys);
        canvas.text("Chapter", keys, type::small, theme.dimText);
    }
    const ListedLevel* level = map().levelAt(described);
    const LevelCard* card = level != nullptr ? cards_.find(*level) : nullptr;
    if (card == nullptr) return;
    const std::string where =
        card->size ? fmt::format("{} · {}", level->place, card->sizeText) : level->place;
    canvas.text(!card->problem.empty() ? card->problem
                : card->idea.empty()   ? where
                                       : card->idea,
                bar, compact ? type::small : type::body, theme.text);
}

} // namespace clew
