#include "game/screens/levels/levels_screen.hpp"

#include "engine/text/wording.hpp"
#include "game/model/play/lantern.hpp"
#include "game/shell/new_chapter.hpp"
#include "game/shell/work.hpp"
#include "game/storage/own_chapters.hpp"
#include "game/system/folder_listing.hpp"
#include "game/ui/widgets.hpp"
#include "game/view/markers.hpp"
#include "game/view/maze_painter.hpp"

#include <set>
#include <utility>

namespace clew {
namespace {

constexpr std::size_t cardsOnAPage = 10;

} // namespace

LevelsScreen::LevelsScreen(Context& context, const ToLevels& place)
    : Screen(context.stage), context_(context), guestFolder_(place.folder), cards_(context.profile) {
    readPages();
    if (!place.folder.empty()) {
        showFolder(place.folder, place.file);
        return;
    }
    for (std::size_t chapter = 0; library_[chapter].shelf == Chapter::Shelf::campaign; ++chapter) {
        if (showFirstUnfinished(chapter)) return;
    }
}

void LevelsScreen::readPages() {
    library_ = readLibrary(context_.folders, context_.warn);
    if (!guestFolder_.empty()) {
        for (Chapter& chapter : readGuests(guestFolder_, context_.folders, context_.warn)) {
            if (chapter.shelf == Chapter::Shelf::guest) library_.push_back(std::move(chapter));
        }
    }
    cards_.forget();
    pages_.clear();
    for (std::size_t chapter = 0; chapter < library_.size(); ++chapter) {
        for (std::size_t first = 0; first == 0 || first < library_[chapter].levels.size();
             first += cardsOnAPage)
            pages_.push_back({chapter, first});
    }
    page_ = std::min(page_, pages_.size() - 1);
    stale_ = false;
}

void LevelsScreen::showFolder(const std::filesystem::path& folder, const std::filesystem::path& file) {
    auto found = std::ranges::find(library_, realPath(folder),
                                   [](const Chapter& chapter) { return realPath(chapter.folder); });
    if (found == library_.end())
        found = std::ranges::find_if(
            library_, [&](const Chapter& chapter) { return isInside(chapter.folder, folder); });
    if (found == library_.end()) return;

    const auto chapter = static_cast<std::size_t>(found - library_.begin());
    const auto level = std::ranges::find(found->levels, file.filename(), [](const ListedLevel& listed) {
        return listed.source.file.filename();
    });
    if (level != found->levels.end()) {
        show(chapter, static_cast<std::size_t>(level - found->levels.begin()));
    } else if (!showFirstUnfinished(chapter)) {
        show(chapter, 0);
    }
}

bool LevelsScreen::showFirstUnfinished(std::size_t chapter) {
    for (std::size_t index = 0; const ListedLevel& level : library_[chapter].levels) {
        cards_.read({&level, 1});
        if (!cards_.isFinished(level)) {
            show(chapter, index);
            return true;
        }
        ++index;
    }
    return false;
}

void LevelsScreen::show(std::size_t chapter, std::size_t level) {
    const auto firstPage = std::ranges::find(pages_, chapter, &Page::chapter) - pages_.begin();
    page_ = static_cast<std::size_t>(firstPage) + level / cardsOnAPage;
    controls.setFocus(static_cast<int>(level % cardsOnAPage));
}

void LevelsScreen::turnPage(int step) {
    page_ = static_cast<std::size_t>((static_cast<std::ptrdiff_t>(page_ + pages_.size()) + step) %
                                     std::ssize(pages_));
    controls.setFocus(0);
}

std::span<const ListedLevel> LevelsScreen::levelsShown() const {
    const std::span rest = std::span(chapterShown().levels).subspan(pages_[page_].first);
    return rest.first(std::min(rest.size(), cardsOnAPage));
}

void LevelsScreen::update(Seconds /*elapsed*/) {
    if (!stage.isTop(*this)) return;
    if (stale_) {
        const std::filesystem::path shown = chapterShown().folder;
        readPages();
        if (chapterShown().folder != shown) showFolder(shown);
    }
    if (cards_.read(levelsShown())) stage.awaitWork();
}

void LevelsScreen::manageChapter() {
    const Chapter& chapter = chapterShown();
    if (chapter.shelf == Chapter::Shelf::guest) {
        takeInGuest();
    } else if (chapter.shelf != Chapter::Shelf::campaign && isThere(chapter.folder)) {
        context_.go(ToChapterOrder{chapter.folder});
    }
}

void LevelsScreen::takeInGuest() {
    runWork(stage, chapterShown().title, Effort::slow,
            [this, guest = chapterShown(), folders = context_.folders](const Progress& progress) -> Action {
                return [this, original = guest.folder, copy = addToLibrary(guest, folders, progress)] {
                    if (realPath(original) == realPath(guestFolder_)) guestFolder_.clear();
                    readPages();
                    showFolder(copy);
                    stage.notify("A copy of the folder is now in your library");
                };
            });
}

void LevelsScreen::designLevel() {
    if (chapterShown().shelf != Chapter::Shelf::own) {
        context_.go(ToEditor{});
        return;
    }
    runWork(stage, chapterShown().title, Effort::quick, [this](const Progress&) -> Action {
        return [this, file = placeForNewLevel(chapterShown().folder, "")] {
            context_.go(ToEditor{Source::ofFile(file)});
        };
    });
}

void LevelsScreen::handle(const Input& input) {
    if (const auto* wheel = std::get_if<WheelTurned>(&input);
        wheel != nullptr && std::abs(wheel->notches) >= 1)
        turnPage(wheel->notches > 0 ? -1 : 1);
    Screen::handle(input);
}

void LevelsScreen::obey(Command command, const KeyDown& key) {
    const int focus = controls.focus();
    switch (command) {
    case Command::previousPage: turnPage(-1); return;
    case Command::nextPage: turnPage(1); return;
    case Command::arrangeChapter:
        if (!key.repeat) manageChapter();
        return;
    case Command::newChapter:
        if (key.repeat) return;
        askNewChapter(context_, [this](const std::filesystem::path& folder) {
            readPages();
            showFolder(folder);
        });
        return;
    default: Screen::obey(command, key);
    }
    // Left and Right go on past the edge, to the next page.
    if (controls.focus() == focus && (command == Command::left || command == Command::right))
        turnPage(command == Command::left ? -1 : 1);
}

void LevelsScreen::draw(Canvas& canvas) {
    const Rect window = canvas.bounds();
    Rect page = Rect::around(window.centre(), std::min(window.width - 2 * spacing::margin, 1280.0),
                             std::min(window.height - 32, 768.0));
    drawTabs(canvas, page.cutTop(44, 14));
    drawHeading(canvas, page.cutTop(56, 14).inset(4, 0));
    Rect footer = page.cutBottom(36, 8).inset(4, 0);

    const int cardsAcross = chapterShown().levels.size() > 8 ? 5 : 4;
    std::string idea;
    for (int i = 0; const ListedLevel& level : levelsShown()) {
        const Rect box = page.row(i / cardsAcross, 2, 14).column(i % cardsAcross, cardsAcross, 14);
        const Controls::State state =
            drawLevel(canvas, box, level, pages_[page_].first + static_cast<std::size_t>(++i));
        const LevelCard* card = cards_.find(level);
        if (card != nullptr && (state.hovered || (state.focused && idea.empty()))) idea = card->idea;
    }
    if (levelsShown().empty())
        drawButton(canvas, controls, Rect::around(page.centre(), 220, 44),
                   {"Design a level", [this] { designLevel(); }, Tone::primary});

    const std::string_view pageKeys = stage.usingPad() ? "LB  RB" : "PgUp  PgDn";
    Rect keys = footer.cutRight(keyCapWidth(canvas, pageKeys) + 8 + canvas.measure("Chapter", type::small),
                                spacing::gap);
    drawKeyCap(canvas, keys, pageKeys);
    canvas.text("Chapter", keys, type::small, canvas.theme().dimText);
    canvas.text(idea, footer, type::body, canvas.theme().text);
}

void LevelsScreen::drawTabs(Canvas& canvas, Rect box) {
    drawButton(canvas, controls, box.cutLeft(72, spacing::gap),
               {"Back", [this] { stage.close(*this); }, Tone::plain, false});
    drawButton(canvas, controls, box.cutRight(146, spacing::gap),
               {"New chapter", [this] { obey(Command::newChapter, {}); }, Tone::plain, false, Align::left,
                stage.keyLabel(Command::newChapter, scope())});
    canvas.rounded(box, 11, canvas.theme().panel);
    box = box.inset(4);
    drawIconButton(canvas, controls, box.cutLeft(30), Icon::chevronLeft, [this] { turnPage(-1); });
    drawIconButton(canvas, controls, box.cutRight(30), Icon::chevronRight, [this] { turnPage(1); });

    const std::size_t current = pages_[page_].chapter;
    const auto widthOf = [&](std::size_t chapter) {
        return std::clamp(canvas.measure(library_[chapter].title, type::strong) + 24, 72.0, 180.0);
    };

    // Tabs are taken while they fit: this one, the first two of the player's own, and then the nearest.
    const auto firstOwn = std::ranges::find_if(
        library_, [](const Chapter& chapter) { return chapter.shelf != Chapter::Shelf::campaign; });
    std::set<std::size_t> shown;
    double spare = box.width;
    const auto take = [&](std::size_t chapter) {
        if (chapter >= library_.size() || shown.contains(chapter)) return true;
        if (!shown.empty() && widthOf(chapter) > spare) return false;
        shown.insert(chapter);
        spare -= widthOf(chapter);
        return true;
    };
    take(current);
    for (const int later : {0, 1}) take(static_cast<std::size_t>(firstOwn - library_.begin() + later));
    for (std::size_t away = 1; away < library_.size(); ++away) {
        if (!take(current + away) || (away <= current && !take(current - away))) break;
    }

    for (const std::size_t chapter : shown) {
        drawButton(canvas, controls,
                   box.cutLeft(widthOf(chapter) + spare / static_cast<double>(shown.size())),
                   {library_[chapter].title, [this, chapter] { show(chapter, 0); },
                    chapter == current ? Tone::chosen : Tone::quiet, false});
    }
}

void LevelsScreen::drawHeading(Canvas& canvas, Rect box) {
    const Theme& theme = canvas.theme();
    const Chapter& chapter = chapterShown();
    const bool isGuest = chapter.shelf == Chapter::Shelf::guest;
    if (isGuest || chapter.shelf == Chapter::Shelf::own ||
        (chapter.shelf == Chapter::Shelf::myMazes && !chapter.levels.empty())) {
        drawButton(canvas, controls, box.cutRight(isGuest ? 166 : 120, 18).inset(0, 8),
                   {isGuest ? "Add to library" : "Arrange", [this] { manageChapter(); },
                    isGuest ? Tone::primary : Tone::plain, false, Align::left,
                    stage.keyLabel(Command::arrangeChapter, scope())});
    }
    Rect tally = box.cutRight(140, spacing::gap);
    canvas.text(chapter.title, box.cutTop(32), type::title, theme.text);
    canvas.text(chapter.about.empty() && isGuest ? "This folder is not in your library." : chapter.about, box,
                type::body, theme.dimText);
    if (chapter.levels.empty()) return;

    int stars = 0;
    for (const ListedLevel& level : levelsShown()) stars += cards_.starsOf(level);
    Rect line = tally.cutTop(32);
    canvas.icon(Icon::star, line.cutRight(22, 6).centre(), 20, theme.thread);
    canvas.text(fmt::format("{} of {}", stars, 3 * levelsShown().size()), line, type::strong, theme.text,
                Align::right);
    if (const std::size_t first = pages_[page_].first; chapter.levels.size() > cardsOnAPage) {
        canvas.text(
            fmt::format("Levels {}–{} of {}", first + 1, first + levelsShown().size(), chapter.levels.size()),
            tally, type::small, theme.dimText, Align::right);
    }
}

Controls::State LevelsScreen::drawLevel(Canvas& canvas, const Rect& box, const ListedLevel& level,
                                        std::size_t number) {
    const Theme& theme = canvas.theme();
    const Controls::State state = controls.add({box, [this, level] { context_.go(ToPlay{level}); }});
    canvas.rounded(box, spacing::panelRadius,
                   state.hovered ? mix(theme.panel, theme.line, 0.5) : theme.panel);
    if (state.focused) canvas.outline(box.inset(-2), spacing::panelRadius + 2, 3, theme.thread);

    const LevelCard* card = cards_.find(level);
    const int stars = cards_.starsOf(level);
    Rect room = box.inset(12, 10);
    Rect details = room.cutBottom(22);
    drawStars(canvas, details.cutRight(56).centre(), 16, stars);
    canvas.text(
        fmt::format("{}  {}", number, card != nullptr ? card->title : level.source.file.filename().string()),
        room.cutBottom(24, 6), type::strong, theme.text);
    if (card != nullptr && card->size)
        canvas.text(sizeText(*card->size), details, type::small, theme.dimText);
    if (card == nullptr || !card->picture) {
        canvas.text(card == nullptr ? "Reading" : "No preview", room, type::small, theme.dimText,
                    Align::centre);
        return state;
    }

    // A level in fog keeps its secret until it has been walked.
    const Maze& maze = card->picture->maze;
    std::optional<Lantern> lantern;
    if (card->picture->details.rules.fog && stars == 0)
        lantern.emplace(maze.size()).moveTo(maze, maze.start(), false);
    Scene scene = sceneOf(*card->picture);
    scene.sight = lantern ? &lantern->sight() : nullptr;
    drawPicture(canvas, room, scene);
    return state;
}

} // namespace clew
