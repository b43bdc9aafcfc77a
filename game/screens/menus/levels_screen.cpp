#include "game/screens/menus/levels_screen.hpp"

#include "engine/text/wording.hpp"
#include "game/screens/navigation.hpp"
#include "game/storage/maze_file.hpp"
#include "game/ui/widgets.hpp"
#include "game/view/markers.hpp"
#include "game/view/maze_painter.hpp"

#include <utility>

namespace clew {
namespace {

constexpr int cardsAcross = 4;
constexpr std::size_t cardsOnAPage = 8;

} // namespace

LevelsScreen::LevelsScreen(App& owner, const std::filesystem::path& current) : Screen(owner) {
    readPages();
    if (const std::optional<LevelPosition> found = findLevel(library_, current)) {
        show(*found);
        return;
    }
    for (std::size_t chapter = 0; library_[chapter].shipped; ++chapter) {
        const std::vector<LoadedLevel>& levels = library_[chapter].levels;
        const auto fresh =
            std::ranges::find_if(levels, [&](const LoadedLevel& level) { return starsOf(level) == 0; });
        if (fresh == levels.end()) continue;
        show({chapter, static_cast<std::size_t>(fresh - levels.begin())});
        return;
    }
}

void LevelsScreen::readPages() {
    library_ = readLibrary(app.folders(), app.warner());
    previews_.clear();
    pages_.clear();
    for (std::size_t chapter = 0; chapter < library_.size(); ++chapter) {
        for (std::size_t first = 0; first == 0 || first < library_[chapter].levels.size();
             first += cardsOnAPage) {
            pages_.push_back({chapter, first});
        }
    }
    page_ = std::min(page_, pages_.size() - 1);
}

void LevelsScreen::show(LevelPosition position) {
    const auto firstPage = std::ranges::find(pages_, position.chapter, &Page::chapter) - pages_.begin();
    page_ = static_cast<std::size_t>(firstPage) + position.level / cardsOnAPage;
    controls.setFocus(static_cast<int>(position.level % cardsOnAPage));
}

void LevelsScreen::turnPage(int step) {
    page_ = static_cast<std::size_t>((static_cast<std::ptrdiff_t>(page_ + pages_.size()) + step) %
                                     std::ssize(pages_));
    controls.setFocus(0);
}

std::span<const LoadedLevel> LevelsScreen::levelsShown() const {
    const std::span rest = std::span(library_[pages_[page_].chapter].levels).subspan(pages_[page_].first);
    return rest.first(std::min(rest.size(), cardsOnAPage));
}

const LevelsScreen::Preview& LevelsScreen::previewOf(const LoadedLevel& level) {
    const auto [entry, isNew] = previews_.try_emplace(level.source.file);
    Preview& preview = entry->second;
    if (!isNew) return preview;

    constexpr std::int64_t mostSquares = 1'100'000; // a page of them must not hold up a frame for long
    std::error_code error;

    if (std::filesystem::file_size(level.source.file, error) > 2 * mostSquares) return preview;
    try {
        preview.maze = std::make_shared<Maze>(loadMaze(level.source.file, {.squareLimit = mostSquares}).maze);
        preview.fingerprint = fingerprintOf(*preview.maze, level.rules);
    } catch (const std::runtime_error&) {
        return preview; // playing it gives the cause
    }
    return preview;
}

int LevelsScreen::starsOf(const LoadedLevel& level) {
    return app.profile().records().find(previewOf(level).fingerprint).stars;
}

void LevelsScreen::update(Seconds /*elapsed*/) {
    if (app.isTop(*this) && std::exchange(stale_, false)) readPages();
}

void LevelsScreen::handle(const Input& input) {
    if (const auto* wheel = std::get_if<WheelTurned>(&input);
        wheel != nullptr && std::abs(wheel->notches) >= 1)
        turnPage(wheel->notches > 0 ? -1 : 1);
    Screen::handle(input);
}

void LevelsScreen::obey(Command command, const KeyDown& key) {
    const int focus = controls.focus();
    if (command == Command::previousPage) {
        turnPage(-1);
        return;
    }
    if (command == Command::nextPage) {
        turnPage(1);
        return;
    }
    Screen::obey(command, key);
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

    idea_.clear();
    for (int i = 0; const LoadedLevel& level : levelsShown()) {
        drawLevel(canvas, page.row(i / cardsAcross, 2, 14).column(i % cardsAcross, cardsAcross, 14), level,
                  i);
        ++i;
    }
    if (levelsShown().empty()) {
        drawButton(canvas, controls, Rect::around(page.centre(), 220, 44),
                   {"Design a maze", [this] { openEditor(app); }, Tone::primary});
    }
    const std::string_view pageKeys = app.usingPad() ? "LB  RB" : "PgUp  PgDn";
    Rect keys = footer.cutRight(keyCapWidth(canvas, pageKeys) + 8 + canvas.measure("Chapter", type::small),
                                spacing::gap);
    drawKeyCap(canvas, keys, pageKeys);
    canvas.text("Chapter", keys, type::small, canvas.theme().dimText);
    canvas.text(idea_, footer, type::body, canvas.theme().text);
}

void LevelsScreen::drawTabs(Canvas& canvas, Rect box) {
    drawButton(canvas, controls, box.cutLeft(72, spacing::gap),
               {"Back", [this] { app.close(*this); }, Tone::plain, false});
    canvas.rounded(box, 11, canvas.theme().panel);
    box = box.inset(4);
    drawIconButton(canvas, controls, box.cutLeft(30), Icon::chevronLeft, [this] { turnPage(-1); });
    drawIconButton(canvas, controls, box.cutRight(30), Icon::chevronRight, [this] { turnPage(1); });

    const std::size_t current = pages_[page_].chapter;
    const std::size_t count =
        std::clamp<std::size_t>(static_cast<std::size_t>(std::max(0.0, box.width / 100)), 1, library_.size());
    const std::size_t first = std::max(current + 1, count) - count;
    for (std::size_t chapter = first; chapter < first + count; ++chapter) {
        drawButton(canvas, controls,
                   box.column(static_cast<int>(chapter - first), static_cast<int>(count), 2),
                   {library_[chapter].title, [this, chapter] { show({chapter, 0}); },
                    chapter == current ? Tone::chosen : Tone::quiet, false});
    }
}

void LevelsScreen::drawHeading(Canvas& canvas, Rect box) {
    const Theme& theme = canvas.theme();
    const Chapter& chapter = library_[pages_[page_].chapter];
    Rect tally = box.cutRight(170, spacing::gap);
    canvas.text(chapter.title, box.cutTop(32), type::title, theme.text);
    canvas.text(chapter.about, box, type::body, theme.dimText);
    if (chapter.levels.empty()) return;

    int stars = 0;
    for (const LoadedLevel& level : levelsShown()) stars += starsOf(level);
    Rect line = tally.cutTop(32);
    canvas.icon(Icon::star, line.cutRight(22, 6).centre(), 20, theme.thread);
    canvas.text(fmt::format("{} of {}", stars, 3 * levelsShown().size()), line, type::strong, theme.text,
                Align::right);
    if (const std::size_t first = pages_[page_].first; chapter.levels.size() > cardsOnAPage) {
        canvas.text(
            fmt::format("Mazes {}–{} of {}", first + 1, first + levelsShown().size(), chapter.levels.size()),
            tally, type::small, theme.dimText, Align::right);
    }
}

void LevelsScreen::drawLevel(Canvas& canvas, const Rect& box, const LoadedLevel& level, int position) {
    const Theme& theme = canvas.theme();
    const Controls::State state = controls.add({box, [this, level] { startPlaying(app, level); }});
    if (state.hovered || (state.focused && idea_.empty())) idea_ = level.idea;
    canvas.rounded(box, spacing::panelRadius,
                   state.hovered ? mix(theme.panel, theme.line, 0.5) : theme.panel);
    if (state.focused) canvas.outline(box.inset(-2), spacing::panelRadius + 2, 3, theme.thread);

    const Preview& preview = previewOf(level);
    const int stars = starsOf(level);
    Rect room = box.inset(12, 10);
    Rect details = room.cutBottom(22);
    drawStars(canvas, details.cutRight(56).centre(), 16, stars);
    const std::size_t number = pages_[page_].first + static_cast<std::size_t>(position) + 1;
    canvas.text(fmt::format("{}  {}", number, level.title), room.cutBottom(24, 6), type::strong, theme.text);
    if (!preview.maze) {
        canvas.text("No preview", room, type::small, theme.dimText, Align::centre);
        return;
    }
    canvas.text(sizeText(preview.maze->size()), details, type::small, theme.dimText);

    // A level in fog keeps its secret until it has been walked.
    std::optional<Lantern> lantern;
    if (level.rules.fog && stars == 0)
        lantern.emplace(preview.maze->size()).moveTo(*preview.maze, preview.maze->start(), false);
    drawPicture(canvas, room, {.maze = *preview.maze, .sight = lantern ? &lantern->sight() : nullptr});
}

} // namespace clew
