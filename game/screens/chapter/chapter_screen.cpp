#include "game/screens/chapter/chapter_screen.hpp"

#include "engine/formats/section.hpp"
#include "game/shell/work.hpp"
#include "game/storage/library/level_card.hpp"
#include "game/storage/library/own_chapters.hpp"
#include "game/ui/widgets/card.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/scenery/scene.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

constexpr int listFocus = 0;        // the list is the first control
constexpr int firstDetailFocus = 3; // after Done and New level

} // namespace

ChapterScreen::ChapterScreen(Context& context, std::filesystem::path folder)
    : ScrollingScreen(context.ui), context_(context), folder_(std::move(folder)),
      hasFixedTitle_(folder_ == context.folders.myMazes()) {
    readAgain();
}

void ChapterScreen::readAgain() {
    stamp_ = FileStamp::of(folder_ / chapterListName);
    const ChapterList before = std::exchange(list_, completeListOf(folder_));
    if (list_.title != before.title && asOneLine(title_->text()) == before.title) title_->set(list_.title);
    if (list_.about != before.about && asOneLine(about_->text()) == before.about) about_->set(list_.about);
    if (list_.ending != before.ending && asOneLine(ending_->text()) == before.ending)
        ending_->set(list_.ending);

    std::vector<std::string> titles;
    for (const ChapterList::Entry& entry : list_.entries) {
        const std::size_t row = titles.size();
        const bool isAsBefore = row < before.entries.size() && before.entries[row].file == entry.file &&
                                before.entries[row].details == entry.details;
        titles.push_back(isAsBefore ? titles_[row]
                                    : quickTitleOf({Source::ofFile(folder_ / entry.file), entry.details}));
    }
    titles_ = std::move(titles);
    if (std::ranges::equal(before.entries, list_.entries, {}, &ChapterList::Entry::file,
                           &ChapterList::Entry::file))
        return;
    const auto picked = static_cast<std::size_t>(levels_.picked().value_or(0));
    const auto moved =
        picked < before.entries.size()
            ? std::ranges::find(list_.entries, before.entries[picked].file, &ChapterList::Entry::file)
            : list_.entries.begin();
    levels_.reset(static_cast<int>(list_.entries.size()));
    levels_.pick(static_cast<int>(moved - list_.entries.begin()));
}

void ChapterScreen::handle(const Input& input) {
    if (!levels_.handle(input, controls)) ScrollingScreen::handle(input);
}

void ChapterScreen::obey(Command command, const KeyDown& key) {
    const std::optional<int> row = controls.focus() == listFocus ? levels_.rowAfter(command) : std::nullopt;
    const bool leavesList = row && isMove(command) && (*row < 0 || *row >= std::ssize(list_.entries));
    const bool manages = !key.repeat && !controls.isTyping();
    if (manages && command == Command::undo) {
        manager_.undoDeletion();
    } else if (manages && LibraryManager::isForLevel(command)) {
        managePicked(command);
    } else if (row && isMove(command) && key.modifiers.shift) {
        movePicked(command == Command::up ? -1 : 1);
    } else if (row && !leavesList) {
        levels_.pick(*row);
    } else {
        ScrollingScreen::obey(command, key);
    }
}

void ChapterScreen::managePicked(Command command) {
    saveTexts();
    const std::vector<ListedLevel> levels = readChapter(folder_, context_.folders, context_.warn).levels;
    const auto picked = static_cast<std::size_t>(levels_.picked().value_or(0));
    if (picked < levels.size()) manager_.obey(command, levels[picked], [this] { ui.close(*this); });
}

void ChapterScreen::showChanged(const std::filesystem::path& path) {
    const int picked = levels_.picked().value_or(0);
    list_.entries.clear(); // so that every title is read again
    readAgain();
    const auto found = std::ranges::find(
        list_.entries, path, [this](const ChapterList::Entry& entry) { return folder_ / entry.file; });
    levels_.reset(static_cast<int>(list_.entries.size()));
    levels_.pick(found != list_.entries.end() ? static_cast<int>(found - list_.entries.begin()) : picked);
}

void ChapterScreen::changeScene(int step) {
    readAgain();
    ChapterList changed = list_;
    const auto now = &sceneNamed(list_.scene) - scenes.data();
    changed.scene =
        scenes.at(static_cast<std::size_t>((now + step + std::ssize(scenes)) % std::ssize(scenes))).name;
    write(std::move(changed));
}

void ChapterScreen::movePicked(int step) {
    readAgain();
    const int from = levels_.picked().value_or(0);
    if (from + step < 0 || from + step >= std::ssize(list_.entries)) return;
    ChapterList changed = list_;
    std::iter_swap(changed.entries.begin() + from, changed.entries.begin() + from + step);
    if (!write(std::move(changed))) return;
    std::iter_swap(titles_.begin() + from, titles_.begin() + from + step);
    levels_.pick(from + step);
}

void ChapterScreen::saveTexts() {
    readAgain();
    if (asOneLine(title_->text()) != list_.title || asOneLine(about_->text()) != list_.about ||
        asOneLine(ending_->text()) != list_.ending)
        write(list_);
}

bool ChapterScreen::write(ChapterList changed) try {
    changed.title = asOneLine(title_->text());
    changed.about = asOneLine(about_->text());
    changed.ending = asOneLine(ending_->text());
    writeChapterList(folder_, changed);
    stamp_ = FileStamp::of(folder_ / chapterListName);
    list_ = std::move(changed);
    problem_.clear();
    return true;
} catch (const FileError& failure) {
    problem_ = fmt::format("Not saved. {}: {}", chapterListName, failure.what());
    ui.notify(problem_);
    return false;
}

void ChapterScreen::addLevel() {
    saveTexts();
    ui.close(*this);
    runWork(ui, "New level", Workload::quick, [this](const Progress&) -> Action {
        return [&context = context_, file = placeForNewLevel(folder_, "")] {
            context.go(ToEditor{Source::ofFile(file)});
        };
    });
}

std::vector<Row> ChapterScreen::details() {
    std::vector<Row> rows{{.label = "About", .field = about_, .align = Align::left},
                          {.label = "Scene",
                           .value = [this] { return std::string(sceneNamed(list_.scene).title); },
                           .adjust = [this](int step) { changeScene(step); }}};
    if (hasFixedTitle_) return rows;
    rows.insert(rows.begin(),
                {.label = "Title", .field = title_, .placeholder = folder_.filename(), .align = Align::left});
    rows.push_back({.label = "Ending", .field = ending_, .align = Align::left});
    return rows;
}

ChapterLayout ChapterScreen::layoutNow() {
    // A tablet's keyboard makes the window compact, and must not take away the field that raised it.
    const bool showsDetails = !isCompact(ui.viewport().bounds) || isTyping_;
    return {ui.viewport(), ui.usingTouch(), showsDetails ? static_cast<int>(details().size()) : 0,
            (showsDetails ? 2 : 3) + (manager_.hasJustDeleted() ? 1 : 0)};
}

std::vector<ButtonSpec> ChapterScreen::buttons(const ChapterLayout& layout) {
    std::vector<ButtonSpec> all{{"Done", [this] { ui.close(*this); }, Tone::primary},
                                {"New level", [this] { addLevel(); }}};
    if (layout.details.empty()) {
        all.push_back({"Details", [this] {
                           ui.open<Dialog>(DialogSpec{.title = "Details",
                                                      .rows = details(),
                                                      .choices = {{"Done", [this] { saveTexts(); }}}});
                       }});
    }
    if (manager_.hasJustDeleted())
        all.push_back({"Undo", [this] { manager_.undoDeletion(); }, Tone::plain, false});
    return all;
}

void ChapterScreen::update(Seconds elapsed) {
    ScrollingScreen::update(elapsed);
    if (FileStamp::of(folder_ / chapterListName) != stamp_) {
        readAgain();
        ui.redraw();
    }
    isTyping_ = controls.isTyping();
    levels_.fit(layoutNow().list, ui);
    if (levels_.update(elapsed, ui.reducedMotion())) ui.animate();
}

void ChapterScreen::draw(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    const ChapterLayout layout = layoutNow();
    drawCard(canvas, ChapterLayout::width, layout.view.height);
    const int focus = controls.focus();
    const auto detail = static_cast<std::size_t>(focus - firstDetailFocus);
    const Rect focused = detail < layout.details.size() ? layout.details[detail]
                         : focus == listFocus           ? layout.list
                                                        : layout.buttons.front();

    drawPage(canvas, layout.view, layout.height, focused, [&](Point shift) {
        const char* title = layout.heading.width < 260 ? "Arrange"
                            : hasFixedTitle_           ? "Arrange My mazes"
                                                       : "Arrange the chapter";
        canvas.text(title, layout.heading.moved(shift), type::title, theme.text);
        drawList(canvas, layout, shift);
        for (std::size_t i = 0; const ButtonSpec& button : buttons(layout))
            drawButton(canvas, controls, layout.buttons[i++].moved(shift), button);
        const std::vector<Row> rows = details();
        for (std::size_t i = 0; i < layout.details.size(); ++i) {
            Rect control = layout.details[i].moved(shift);
            const Rect label = control.cutLeft(70);
            drawRow(canvas, controls, label, control, rows[i], [this] { ui.close(*this); });
        }
    });
}

void ChapterScreen::drawList(Canvas& canvas, const ChapterLayout& layout, Point shift) {
    const Theme& theme = canvas.theme();
    const Rect box = layout.list.moved(shift);
    if (controls
            .add({.box = box,
                  .press = [this] { ui.close(*this); },
                  .adjust = [this](int step) { movePicked(step); },
                  .name = "Levels",
                  .value = levels_.picked() ? titles_[static_cast<std::size_t>(*levels_.picked())] : ""})
            .focused)
        drawFocusRing(canvas, box);
    levels_.draw(
        canvas, controls, shift, [this](int index) { levels_.pick(index); },
        [&](int index, Rect row) { drawLevel(canvas, index, row, layout.levelButtons.empty()); });
    if (list_.entries.empty()) canvas.text("No levels yet", box, type::body, theme.dimText, Align::centre);
    if (!layout.levelButtons.empty()) {
        if (levels_.picked())
            drawLevelButtons(canvas, *levels_.picked(), layout.levelButtons.moved(shift), Tone::plain);
        return;
    }
    const char* how = ui.usingTouch() ? "The arrows move a level."
                      : ui.usingPad() ? "Left and Right move a level earlier and later."
                                      : "Shift with Up or Down moves a level. M opens its menu.";
    canvas.text(problem_.empty() ? how : problem_, layout.note.moved(shift), type::small,
                problem_.empty() ? theme.dimText : theme.finish);
}

void ChapterScreen::drawLevelButtons(Canvas& canvas, int index, const Rect& box, Tone tone) {
    const std::string& title = titles_[static_cast<std::size_t>(index)];
    const double gap = tone == Tone::plain ? 6 : 0;
    for (int column = 0; const int step : {-1, 1}) {
        const Rect slot = box.column(column++, 3, gap);
        if (tone == Tone::plain) canvas.rounded(slot, spacing::controlRadius, canvas.theme().line);
        drawIconButton(canvas, controls, slot, step > 0 ? Icon::chevronDown : Icon::chevronUp,
                       (step > 0 ? "Later: " : "Earlier: ") + title, [this, index, step] {
                           levels_.pick(index);
                           movePicked(step);
                       });
    }
    drawButton(canvas, controls, box.column(2, 3, gap),
               {.label = "…",
                .press =
                    [this, index] {
                        levels_.pick(index);
                        managePicked(Command::levelMenu);
                    },
                .tone = tone,
                .focusable = false,
                .name = "Menu of " + title});
}

void ChapterScreen::drawLevel(Canvas& canvas, int index, Rect row, bool hasButtons) {
    const Theme& theme = canvas.theme();
    if (hasButtons) drawLevelButtons(canvas, index, row.cutRight(3 * row.height + 6), Tone::quiet);
    canvas.text(std::to_string(index + 1), row.cutLeft(hasButtons ? 34 : 26, hasButtons ? 12 : 8),
                type::small, theme.dimText, Align::right);
    canvas.text(titles_[static_cast<std::size_t>(index)], row,
                levels_.picked() == index ? type::strong : type::body, theme.text);
}

} // namespace clew
