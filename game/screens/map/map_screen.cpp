#include "game/screens/map/map_screen.hpp"

#include "game/shell/library/card_painter.hpp"
#include "game/shell/library/new_chapter.hpp"
#include "game/shell/sharing/picture_saving.hpp"
#include "game/shell/work.hpp"
#include "game/storage/library/inbox.hpp"
#include "game/storage/library/keeping.hpp"
#include "game/storage/library/own_chapters.hpp"
#include "game/storage/library/road.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"
#include "game/ui/widgets/text_block.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/scenery/scene.hpp"

namespace clew {
namespace {

std::string wordsAbout(const Chapter& chapter) {
    if (!chapter.about.empty()) return chapter.about;
    if (chapter.location == Chapter::Location::outside) return "This folder is not in your library.";
    return chapter.location == Chapter::Location::openedPack
               ? "This pack is here until the game closes, unless you keep it."
               : "";
}

} // namespace

using Location = Chapter::Location;

MapScreen::MapScreen(Context& context, const ToMap& place)
    : Screen(context.ui), context_(context), outsideFolder_(keptCopyOf(place.folder, context.folders)),
      cards_(context.profile) {
    readChapters();
    if (!place.folder.empty()) {
        showFolder(outsideFolder_, place.file);
    } else if (const std::size_t next = cards_.nextToPlay(roadIn(library_), campaign_);
               next < campaign_.size()) {
        showFolder(campaign_[next].source.folder, campaign_[next].source.file);
    }
    scroll_ = wantedScroll_;
}

Rect MapScreen::view() const {
    const Viewport window = ui.viewport();
    Rect between = window.bounds;
    const double compactBar = buttonHeightIn(window) + 8;
    between.cutTop(isCompact(window.bounds) ? compactBar : 62);
    // On a turned phone, the level's line would leave too little for its picture.
    if (window.bounds.height >= 340)
        between.cutBottom(isNarrow(window.bounds) ? compactBar : isShort(window.bounds) ? 30 : 50);
    return between;
}

void MapScreen::readChapters() {
    library_ = readLibrary(context_.folders, context_.warn);
    if (!outsideFolder_.empty()) {
        for (Chapter& chapter : readOutsideChapters(outsideFolder_, context_.folders, context_.warn)) {
            if (chapter.location == Location::outside) library_.push_back(std::move(chapter));
        }
    }
    campaign_ = campaignLevelsIn(library_);
    cards_.forget();
    stale_ = false;
    layOut();
}

void MapScreen::layOut() {
    std::vector<std::size_t> counts(library_.size());
    std::ranges::transform(library_, counts.begin(),
                           [](const Chapter& chapter) { return chapter.levels.size(); });
    laidOutFor_ = view();
    layout_ = {laidOutFor_, counts};
    const std::size_t chapter = std::min(focus_.chapter, library_.size() - 1);
    focusOn({chapter, std::min(focus_.level, layout_.regions()[chapter].stops - 1)});
    scroll_ = wantedScroll_;
}

MapStop MapScreen::horizon() const {
    constexpr int inSight = 8;
    MapStop last;
    int ahead = 0;
    for (std::size_t chapter = 0; library_[chapter].location == Location::campaign; ++chapter) {
        for (MapStop stop{chapter, 0}; stop.level < library_[chapter].levels.size(); ++stop.level) {
            if (map().isOnRoad(stop)) ahead = map().tallyAt(stop).isComplete() ? 0 : ahead + 1;
            if (ahead <= inSight) last = stop;
        }
    }
    return last;
}

void MapScreen::showFolder(const std::filesystem::path& folder, const std::filesystem::path& file) {
    auto found = std::ranges::find(library_, realPath(folder),
                                   [](const Chapter& chapter) { return realPath(chapter.folder); });
    if (found == library_.end())
        found = std::ranges::find_if(
            library_, [&](const Chapter& chapter) { return isInside(chapter.folder, folder); });
    if (found == library_.end()) return;
    const std::vector<ListedLevel>& levels = found->levels;
    const auto named = std::ranges::find(
        levels, file.filename(), [](const ListedLevel& listed) { return listed.source.file.filename(); });
    const std::size_t level = named != levels.end() ? static_cast<std::size_t>(named - levels.begin())
                                                    : cards_.firstUnfinished(levels);
    focusOn({static_cast<std::size_t>(found - library_.begin()), level < levels.size() ? level : 0});
}

void MapScreen::focusOn(MapStop stop) {
    focus_ = stop;
    const MapLayout::Region& region = layout_.regions()[stop.chapter];
    const Rect box = layout_.boxOf(stop);
    const double height = view().height;
    const double margin = std::min(20.0, (height - box.height) / 2);
    const bool showsHeading = region.height <= height + 1 ||
                              (layout_.rowNumberOf(stop) == 0 && box.bottom() - region.top <= height + 25);
    wantedScroll_ = showsHeading
                        ? region.top
                        : std::min(std::max(wantedScroll_, box.bottom() + margin - height), box.y - margin);
    wantedScroll_ = std::clamp(wantedScroll_, 0.0, lowestScroll());
}

void MapScreen::showChanged(const std::filesystem::path& path) {
    readChapters();
    std::error_code error;
    if (!path.empty())
        showFolder(std::filesystem::is_directory(path, error) ? path : path.parent_path(), path);
}

void MapScreen::manageFocused(Command command) {
    const ListedLevel* level = map().levelAt(focus_);
    if (level != nullptr && library_[focus_.chapter].isOwn()) {
        manager_.obey(command, *level);
    } else {
        ui.notify("Only a level of your own can be changed");
    }
}

void MapScreen::turnPage(int step) {
    const MapLayout::Region& region = layout_.regions()[focus_.chapter];
    const std::size_t page = 2 * region.columns;
    const std::size_t first = focus_.level / page * page;
    if (step > 0 ? first + page < region.stops : first > 0) {
        focusOn({focus_.chapter, step > 0 ? first + page : first - page});
        scrollTo(focus_.level > 0 ? layout_.boxOf(focus_).y - 20 : region.top);
    } else {
        focusOn({(focus_.chapter + (step > 0 ? 1 : library_.size() - 1)) % library_.size(), 0});
    }
}

void MapScreen::scrollTo(double top) {
    wantedScroll_ = std::clamp(top, 0.0, lowestScroll());
    const double inset = layout_.yarnHeight() * 0.7;
    const std::vector<MapStop> inView =
        layout_.stopsBetween(wantedScroll_ + inset, wantedScroll_ + view().height - inset);
    if (!inView.empty()) focus_ = std::clamp(focus_, inView.front(), inView.back());
}

void MapScreen::update(Seconds elapsed) {
    if (!ui.isTop(*this)) return;
    if (stale_) {
        const std::filesystem::path shown = library_[focus_.chapter].folder;
        readChapters();
        if (library_[focus_.chapter].folder != shown) showFolder(shown);
    }
    if (view().width != laidOutFor_.width || view().height != laidOutFor_.height) layOut();
    if (scroll_ != wantedScroll_) ui.animate();
    // From far away it jumps most of the way, so that it does not read all the levels between.
    scroll_ = std::clamp(scroll_, wantedScroll_ - 1.2 * view().height, wantedScroll_ + 1.2 * view().height);
    scroll_ = std::lerp(wantedScroll_, scroll_, std::exp(-16 * elapsed));
    if (ui.reducedMotion() || std::abs(scroll_ - wantedScroll_) < 1) scroll_ = wantedScroll_;

    std::vector<ListedLevel> shown;
    for (const MapStop stop : layout_.stopsBetween(scroll_, scroll_ + view().height)) {
        if (const ListedLevel* level = map().levelAt(stop)) shown.push_back(*level);
    }
    const bool wasReading = reading_;
    reading_ =
        cards_.read(shown) || cards_.count(campaign_) || cards_.countAll(library_[focus_.chapter].levels);
    if (reading_) ui.awaitWork();
    horizon_ = horizon();
    if (wasReading) ui.redraw();
}

void MapScreen::open(MapStop stop) {
    focus_ = stop;
    if (const ListedLevel* level = map().levelAt(stop)) {
        context_.go(ToPlay{*level});
    } else {
        designLevelIn(library_[stop.chapter]);
    }
}

void MapScreen::arrangeOrCopy(const Chapter& chapter) {
    if (chapter.location == Location::outside || chapter.location == Location::openedPack) {
        copyIntoLibrary(chapter);
    } else if (chapter.location != Location::campaign && isThere(chapter.folder)) {
        context_.go(ToChapterOrder{chapter.folder});
    }
}

void MapScreen::copyIntoLibrary(const Chapter& outside) {
    runWork(ui, outside.title, Workload::slow,
            [this, outside, folders = context_.folders](const Progress& progress) -> Action {
                return
                    [this, original = outside.folder, copy = keepChapter(outside.folder, folders, progress)] {
                        if (realPath(original) == realPath(outsideFolder_)) outsideFolder_.clear();
                        readChapters();
                        showFolder(copy);
                        ui.notify("A copy is now in your library");
                    };
            });
}

void MapScreen::designLevelIn(const Chapter& chapter) {
    if (chapter.location != Location::inMyMazes) {
        context_.go(ToEditor{});
        return;
    }
    runWork(ui, chapter.title, Workload::quick, [this, folder = chapter.folder](const Progress&) -> Action {
        return [this, file = placeForNewLevel(folder, "")] { context_.go(ToEditor{Source::ofFile(file)}); };
    });
}

void MapScreen::handle(const Input& input) {
    if (const auto* wheel = std::get_if<WheelTurned>(&input)) scrollTo(wantedScroll_ - 130 * wheel->notches);
    if (const std::optional<FingerScroll::Step> step = finger_.handle(input, view(), controls)) {
        scrollTo(scroll_ + step->distance);
        if (!step->isFlick) scroll_ = wantedScroll_;
    } else if (std::holds_alternative<PointerDown>(input) && finger_.isDown()) {
        wantedScroll_ = scroll_; // a touch stops a glide
    }
    Screen::handle(input);
}

void MapScreen::obey(Command command, const KeyDown& key) {
    const Chapter& chapter = library_[focus_.chapter];
    switch (command) {
    case Command::left:
    case Command::right: {
        // Past the end of a row the ball follows the yarn round its bend, but a held key stops there.
        const bool onwards = (command == Command::left) == MapLayout::runsLeft(layout_.rowNumberOf(focus_));
        const MapStop to = layout_.along(focus_, onwards ? 1 : -1);
        if (!key.repeat || layout_.boxOf(to).y == layout_.boxOf(focus_).y) focusOn(to);
        return;
    }
    case Command::up: focusOn(layout_.across(focus_, -1)); return;
    case Command::down: focusOn(layout_.across(focus_, 1)); return;
    case Command::previousControl: focusOn(layout_.along(focus_, -1)); return;
    case Command::nextControl: focusOn(layout_.along(focus_, 1)); return;
    case Command::previousPage: turnPage(-1); return;
    case Command::nextPage: turnPage(1); return;
    default: break;
    }
    if (key.repeat) return;
    if (LibraryManager::isForLevel(command)) {
        manageFocused(command);
        return;
    }
    switch (command) {
    case Command::chapterMenu: manager_.openMenu(chapter); break;
    case Command::undo: manager_.undoDeletion(); break;
    case Command::rewind: focusOn({focus_.chapter, 0}); break;
    case Command::toEnd: focusOn({focus_.chapter, layout_.regions()[focus_.chapter].stops - 1}); break;
    case Command::confirm: open(focus_); break;
    case Command::arrangeChapter: arrangeOrCopy(chapter); break;
    case Command::book:
        if (!chapter.levels.empty()) askBook(context_, chapter);
        break;
    case Command::ending:
        if (chapter.hasEnding() && cards_.tallyOf(chapter.mainLevels()).isComplete())
            context_.go(ToEnding{chapter.folder});
        break;
    case Command::newChapter:
        askNewChapter(context_, [this](const std::filesystem::path& folder) {
            readChapters();
            showFolder(folder);
        });
        break;
    default: Screen::obey(command, key);
    }
}

void MapScreen::draw(Canvas& canvas) {
    const MapView shown = map();
    const Canvas::Retheme overScene(canvas,
                                    themeOver(sceneNamed(library_[focus_.chapter].scene), canvas.theme()));
    MapStop described = focus_;
    {
        const Canvas::Clip between(canvas, view());
        drawRegions(canvas, shown);
        drawMapYarn(canvas, shown);
        for (std::size_t chapter = 0; chapter < library_.size(); ++chapter) drawHeading(canvas, chapter);
        for (const MapStop stop : layout_.stopsBetween(scroll_, scroll_ + view().height)) {
            const Rect box = layout_.boxOf(stop).moved(shown.origin).within(view());
            const bool hovered = controls
                                     .add({.box = box,
                                           .press = [this, stop] { open(stop); },
                                           .focusable = false,
                                           .name = spokenNameOf(shown, stop),
                                           .hasFocus = stop == focus_})
                                     .hovered;
            if (hovered) described = stop;
            drawMapStop(canvas, shown, stop, stop == focus_, hovered);
            if (library_[stop.chapter].isOwn() && shown.levelAt(stop) != nullptr)
                drawMenuButton(canvas, stop);
        }
        drawScrollBar(canvas);
    }
    Rect window = canvas.bounds();
    drawTopBar(canvas, window.cutTop(view().y));
    if (const double below = window.bottom() - view().bottom(); below > 1)
        drawBottomBar(canvas, window.cutBottom(below), described);
}

void MapScreen::drawHeadingButtons(Canvas& canvas, Rect& row, std::size_t number) {
    const Chapter& chapter = library_[number];
    const bool compact = isCompact(canvas.bounds());
    const auto offer = [&](const char* label, Command command, Tone tone) {
        const Action press = [this, number, command] {
            if (focus_.chapter != number) focus_ = {number, 0};
            obey(command, {});
        };
        const std::string key =
            number == focus_.chapter && !ui.usingTouch() && !compact ? ui.keyLabel(command, scope()) : "";
        const double width = compact ? widthOfButton(canvas, label)
                                     : canvas.measure(label, type::strong) +
                                           canvas.measure(key, type::small) + (key.empty() ? 26 : 44);
        if (width > row.width) return;
        drawButton(canvas, controls, row.cutRight(width, compact ? 6 : spacing::gap),
                   {label, press, tone, false, compact ? Align::centre : Align::left, key});
    };
    if (chapter.isOwn()) offer("More", Command::chapterMenu, Tone::plain);
    if (chapter.location == Location::openedPack) offer("Keep", Command::arrangeChapter, Tone::primary);
    if (chapter.location == Location::outside)
        offer("Add to library", Command::arrangeChapter, Tone::primary);
    if (chapter.location == Location::inMyMazes ||
        (chapter.location == Location::myMazes && !chapter.levels.empty()))
        offer("Arrange", Command::arrangeChapter, Tone::plain);
    if (chapter.hasEnding() && cards_.tallyOf(chapter.mainLevels()).isComplete())
        offer("Ending", Command::ending, Tone::plain);
    if (!chapter.levels.empty() && !chapter.isOwn()) offer("Book", Command::book, Tone::plain);
}

void MapScreen::drawHeading(Canvas& canvas, std::size_t number) {
    Rect box = layout_.headingOf(number).moved(map().origin);
    if (box.within(view()).empty()) return;
    const Theme& theme = canvas.theme();
    const Chapter& chapter = library_[number];
    const Tally tally = cards_.tallyOf(chapter.levels);
    const bool compact = isCompact(canvas.bounds());
    const bool narrow = isNarrow(canvas.bounds());
    const double height = compact || ui.usingTouch() ? buttonHeightIn(canvas.viewport()) : 34;
    Rect line = narrow ? box.cutBottom(height) : box.cutTop(height);
    drawHeadingButtons(canvas, line, number);

    const std::string title = chapter.isSide ? "Side road: " + chapter.title : chapter.title;
    const TextStyle style = compact ? type::title : type::heading;
    const double tallyWidth = widthOfTally(canvas, tally);
    const double titleWidth = narrow ? 0 : canvas.measure(title, style) + spacing::gap;
    if (tally.levels > 0 && (!compact || tallyWidth + titleWidth <= line.width))
        drawTally(canvas, narrow ? line : line.cutRight(tallyWidth, spacing::gap), tally,
                  narrow ? Align::left : Align::right);
    if (narrow) {
        const bool fitsALine = canvas.measure(title, style) <= box.width;
        const TextBlock wrapped(canvas, title, fitsALine ? style : TextStyle{17, true}, box.width);
        if (wrapped.height() <= box.height + 1) {
            wrapped.drawWithin(canvas, box, theme.text);
        } else {
            canvas.text(title, box, type::strong, theme.text);
        }
        return;
    }
    canvas.text(title, line, style, theme.text);
    const std::string about = wordsAbout(chapter);
    if (!compact || (box.height >= 18 && canvas.measure(about, type::small) <= box.width))
        canvas.text(about, box, compact ? type::small : type::body, theme.dimText);
}

void MapScreen::drawMenuButton(Canvas& canvas, MapStop stop) {
    const double side = ui.usingTouch() ? buttonHeightIn(canvas.viewport()) : 34;
    const Rect corner =
        layout_.boxOf(stop).moved(map().origin).inset(9, 4).cutTop(side).cutRight(std::max(side, 40.0));
    if (corner.y < view().y || corner.bottom() > view().bottom()) return;
    canvas.rounded(corner, spacing::controlRadius,
                   canvas.theme().background); // a button is sheer, and a level may be pale
    drawButton(canvas, controls, corner,
               {.label = "…",
                .press =
                    [this, stop] {
                        focus_ = stop;
                        manageFocused(Command::levelMenu);
                    },
                .focusable = false,
                .name = "Menu of " + spokenNameOf(map(), stop)});
}

void MapScreen::drawScrollBar(Canvas& canvas) {
    const Rect track = view().cutRight(16).inset(0, 8);
    const double length = std::max(28.0, track.height * std::min(1.0, view().height / layout_.height()));
    const auto drag = [this, track, length](Point at) {
        scrollTo((at.y - track.y - length / 2) / std::max(1.0, track.height - length) * lowestScroll());
        scroll_ = wantedScroll_;
    };
    const bool hovered =
        !ui.usingTouch() && controls.add({.box = track, .focusable = false, .drag = drag}).hovered;
    const double top = track.y + (track.height - length) * scroll_ / std::max(1.0, lowestScroll());
    canvas.rounded(Rect{track.x, top, track.width, length}.inset(5, 0), 3,
                   canvas.theme().text.faded(hovered ? 0.8 : 0.4));
}

} // namespace clew
