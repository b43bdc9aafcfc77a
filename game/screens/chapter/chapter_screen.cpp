#include "game/screens/chapter/chapter_screen.hpp"

#include "engine/formats/section.hpp"
#include "game/shell/work.hpp"
#include "game/storage/library/level_card.hpp"
#include "game/storage/library/own_chapters.hpp"
#include "game/ui/widgets/dialog.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/scenery/scene.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

constexpr int listFocus = 0; // the list is the first control

struct ChapterLayout {
    static constexpr double width = 640;
    static constexpr double height = 600;

    Rect list;
    Rect heading = list.cutTop(30, 14);
    Rect title;
    Rect about;
    Rect scene;
    Rect ending;
    Rect buttons = list.cutBottom(spacing::controlHeight, 4);
    Rect note = list.cutBottom(26, 6);

    ChapterLayout(const Rect& window, bool hasTitle)
        : list(roomInCard(window, width, height)), title(hasTitle ? list.cutTop(34, 6) : Rect{}),
          about(list.cutTop(34, 6)), scene(list.cutTop(34, 6)),
          ending(hasTitle ? list.cutTop(34, 10) : Rect{}) {}
};

} // namespace

ChapterScreen::ChapterScreen(Context& context, std::filesystem::path folder)
    : Screen(context.ui), context_(context), folder_(std::move(folder)),
      hasFixedTitle_(folder_ == context.folders.myMazes()) {
    readAgain();
}

void ChapterScreen::readAgain() {
    stamp_ = FileStamp::of(folder_ / chapterListName);
    const ChapterList before = std::exchange(list_, completeListOf(folder_));
    if (list_.title != before.title && asOneLine(title_.text()) == before.title) title_.set(list_.title);
    if (list_.about != before.about && asOneLine(about_.text()) == before.about) about_.set(list_.about);
    if (list_.ending != before.ending && asOneLine(ending_.text()) == before.ending)
        ending_.set(list_.ending);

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
    levels_.handle(input);
    Screen::handle(input);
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
        Screen::obey(command, key);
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
    if (asOneLine(title_.text()) != list_.title || asOneLine(about_.text()) != list_.about ||
        asOneLine(ending_.text()) != list_.ending)
        write(list_);
}

bool ChapterScreen::write(ChapterList changed) try {
    changed.title = asOneLine(title_.text());
    changed.about = asOneLine(about_.text());
    changed.ending = asOneLine(ending_.text());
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

void ChapterScreen::update(Seconds /*elapsed*/) {
    if (FileStamp::of(folder_ / chapterListName) != stamp_) {
        readAgain();
        ui.redraw();
    }
    levels_.fit(ChapterLayout(ui.viewport().bounds, !hasFixedTitle_).list);
}

void ChapterScreen::draw(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    const ChapterLayout layout(canvas.bounds(), !hasFixedTitle_);
    drawCard(canvas, ChapterLayout::width, ChapterLayout::height);
    canvas.text(hasFixedTitle_ ? "Arrange My mazes" : "Arrange the chapter", layout.heading, type::title,
                theme.text);

    const Action done = [this] { ui.close(*this); };
    if (controls
            .add({.box = layout.list,
                  .press = done,
                  .adjust = [this](int step) { movePicked(step); },
                  .name = "Levels",
                  .value = levels_.picked() ? titles_[static_cast<std::size_t>(*levels_.picked())] : ""})
            .focused)
        drawFocusRing(canvas, layout.list);
    levels_.draw(
        canvas, controls, [this](int index) { levels_.pick(index); },
        [&](int index, Rect row) { drawLevel(canvas, index, row); });
    if (list_.entries.empty())
        canvas.text("No levels yet", layout.list, type::body, theme.dimText, Align::centre);

    const char* how = ui.usingTouch() ? "The arrows move a level."
                      : ui.usingPad() ? "Left and Right move a level earlier and later."
                                      : "Shift with Up or Down moves a level. M opens its menu.";
    canvas.text(problem_.empty() ? how : problem_, layout.note, type::small,
                problem_.empty() ? theme.dimText : theme.finish);
    const int buttons = manager_.hasJustDeleted() ? 3 : 2;
    drawButton(canvas, controls, layout.buttons.column(0, buttons, 10), {"Done", done, Tone::primary});
    drawButton(canvas, controls, layout.buttons.column(1, buttons, 10),
               {"New level", [this] { addLevel(); }});
    if (manager_.hasJustDeleted())
        drawButton(canvas, controls, layout.buttons.column(2, 3, 10),
                   {"Undo", [this] { manager_.undoDeletion(); }, Tone::plain, false});
    if (!hasFixedTitle_) drawField(canvas, layout.title, "Title", title_);
    drawField(canvas, layout.about, "About", about_);
    drawScene(canvas, layout.scene);
    if (!hasFixedTitle_) drawField(canvas, layout.ending, "Ending", ending_);
}

void ChapterScreen::drawScene(Canvas& canvas, Rect box) {
    canvas.text("Scene", box.cutLeft(70), type::body, canvas.theme().text);
    const bool focused = controls
                             .add({.box = box,
                                   .press = [this] { ui.close(*this); },
                                   .adjust = [this](int step) { changeScene(step); },
                                   .name = "Scene",
                                   .value = std::string(sceneNamed(list_.scene).title)})
                             .focused;
    canvas.rounded(box, spacing::controlRadius, canvas.theme().background);
    if (focused) drawFocusRing(canvas, box);
    drawIconButton(canvas, controls, box.cutLeft(box.height), Icon::chevronLeft, "Previous scene",
                   [this] { changeScene(-1); });
    drawIconButton(canvas, controls, box.cutRight(box.height), Icon::chevronRight, "Next scene",
                   [this] { changeScene(1); });
    canvas.text(sceneNamed(list_.scene).title, box, type::body, canvas.theme().text, Align::centre);
}

void ChapterScreen::drawField(Canvas& canvas, Rect box, std::string_view label, TextField& field) {
    canvas.text(label, box.cutLeft(70), type::body, canvas.theme().text);
    const bool focused = controls
                             .add({.box = box,
                                   .press = [this] { ui.close(*this); },
                                   .field = &field,
                                   .name = std::string(label)})
                             .focused;
    field.draw(canvas, box, focused, Align::left, &field == &title_ ? folder_.filename().string() : "");
    if (focused) drawFocusRing(canvas, box);
}

void ChapterScreen::drawLevel(Canvas& canvas, int index, Rect row) {
    const Theme& theme = canvas.theme();

    const std::string& title = titles_[static_cast<std::size_t>(index)];
    const bool picked = levels_.picked() == index;
    drawButton(canvas, controls, row.cutRight(row.height + 6),
               {.label = "…",
                .press =
                    [this, index] {
                        levels_.pick(index);
                        managePicked(Command::levelMenu);
                    },
                .tone = Tone::quiet,
                .focusable = false,
                .name = "Menu of " + title});
    for (const auto& [icon, step] : {std::pair{Icon::chevronDown, 1}, std::pair{Icon::chevronUp, -1}}) {
        drawIconButton(canvas, controls, row.cutRight(row.height), icon,
                       (step > 0 ? "Later: " : "Earlier: ") + title, [this, index, places = step] {
                           levels_.pick(index);
                           movePicked(places);
                       });
    }
    canvas.text(std::to_string(index + 1), row.cutLeft(34, 12), type::small, theme.dimText, Align::right);

    canvas.text(title, row, picked ? type::strong : type::body, theme.text);
}

} // namespace clew
