#include "game/screens/ending/ending_screen.hpp"

#include "engine/text/wording.hpp"
#include "game/shell/library/card_painter.hpp"
#include "game/ui/widgets/button_rows.hpp"
#include "game/ui/widgets/text_block.hpp"
#include "game/view/painters/markers.hpp"
#include "game/view/painters/piece_painter.hpp"
#include "game/view/scenery/backdrop.hpp"

#include <fmt/format.h>

#include <numbers>

namespace clew {
namespace {

constexpr Seconds entranceTime = 1.6;
constexpr std::size_t mostThumbnails = 10;

} // namespace

EndingScreen::EndingScreen(Context& context, const ToEnding& ending)
    : ScrollingScreen(context.ui), context_(context), isFinale_(ending.folder.empty()),
      cards_(context.profile) {
    const std::vector<Chapter> campaign = readCampaign(context.folders, context.warn);
    const std::vector<ListedLevel> road = roadIn(campaign);
    if (isFinale_) {
        chapter_ = {
            .title = "The end of the thread",
            .levels = road,
            .scene = "palace",
            .ending =
                "Out of the labyrinth at last, and with wool to spare. Even the Minotaur came to wave."};
        for (const Chapter& chapter : campaign) {
            if (!chapter.levels.empty() && !chapter.isSide)
                thumbnails_.push_back(chapter.mainLevels().back());
        }
    } else {
        chapter_ = readChapter(ending.folder, context.folders, context.warn);
        thumbnails_ = chapter_.levels = chapter_.mainLevels();
        waysOn_ = waysOnFrom(chapter_, campaign);
        if (chapter_.location == Chapter::Location::campaign) {
            const std::size_t first = cards_.firstUnfinished(road);
            leadsToFinale_ = first == road.size() && !chapter_.isSide;
            if (first < road.size() && !waysOn_.road && !chapter_.isSide) unfinished_ = road[first];
        }
    }
    if (const std::size_t first = cards_.firstUnfinished(chapter_.levels); first < chapter_.levels.size())
        unfinished_ = chapter_.levels[first];
}

LevelCards::Levels EndingScreen::shownThumbnails() const {
    return std::span(thumbnails_).first(std::min(thumbnails_.size(), mostThumbnails));
}

void EndingScreen::update(Seconds elapsed) {
    ScrollingScreen::update(elapsed);
    const bool isReading = cards_.read(shownThumbnails()) || cards_.count(chapter_.levels);
    const auto dropped =
        std::erase_if(thumbnails_, [this](const ListedLevel& level) { return cards_.isBroken(level); });
    if (isReading || dropped > 0) ui.awaitWork();
    if (age_ < entranceTime || confetti_.moving()) ui.animate();
    age_ = ui.reducedMotion() ? entranceTime : std::min(entranceTime, age_ + elapsed);
    confetti_.update(elapsed, ui.reducedMotion());
    const int bursts = unfinished_ || ui.reducedMotion() ? 0 : isFinale_ ? 8 : 3;
    for (; burstsThrown_ < age_ / entranceTime * bursts; ++burstsThrown_) {
        const Rect window = ui.viewport().bounds;
        confetti_.add(bursts::confetti, {window.width * (0.15 + 0.7 * hashNoise(burstsThrown_, 1)) / 64,
                                         window.height * (0.15 + 0.3 * hashNoise(burstsThrown_, 2)) / 64});
        if (burstsThrown_ == 0) ui.play(Sound::win);
    }
}

ButtonSpec EndingScreen::buttonToPlay(std::string label, const ListedLevel& level) {
    return {std::move(label), [this, level] {
                ui.close(*this);
                ui.later([&context = context_, level] { context.go(ToPlay{level}); });
            }};
}

std::vector<ButtonSpec> EndingScreen::buttons() {
    std::vector<ButtonSpec> all;
    if (leadsToFinale_) all.push_back({"Finale", [this] { context_.go(ToEnding{}); }});
    if (waysOn_.road) all.push_back(buttonToPlay("Next chapter", waysOn_.road->mainLevels().front()));
    if (waysOn_.side && !chapter_.isSide)
        all.push_back(buttonToPlay("Side road", waysOn_.side->levels.front()));
    if (unfinished_) all.push_back(buttonToPlay("Play what is left", *unfinished_));
    if (isFinale_ && !unfinished_) all.push_back({"Design your own", [this] { context_.go(ToEditor{}); }});
    all.push_back({"Map", [this] { ui.close(*this); }});
    all.front().tone = Tone::primary;
    return all;
}

void EndingScreen::draw(Canvas& canvas) {
    const Scene& scene = sceneNamed(chapter_.scene);
    drawBackdrop(canvas, canvas.bounds(), scene);
    const Canvas::Retheme overScene(canvas, themeOver(scene, canvas.theme()));
    const Theme& theme = canvas.theme();
    Rect page = Rect::around(canvas.bounds().centre(), std::min(canvas.bounds().width - 32, 1100.0),
                             std::min(canvas.bounds().height - 24, 720.0));

    const Tally tally = cards_.tallyOf(chapter_.levels);
    const std::string state =
        unfinished_ ? fmt::format("{} of {} finished", tally.finished, counted(tally.levels, "level"))
        : isFinale_ ? "The road is finished"
                    : "Chapter complete";
    const TextBlock title(canvas, chapter_.title, isCompact(canvas.bounds()) ? type::heading : type::banner,
                          page.width);
    const TextBlock story(canvas,
                          unfinished_ && tally.isComplete()
                              ? "The finale waits until the rest of the road is finished."
                          : unfinished_ ? ""
                                        : chapter_.ending,
                          type::body, page.width);

    const std::vector<ButtonSpec> all = buttons();
    const double width = std::min(page.width, 180.0 * static_cast<double>(all.size()));
    const ButtonRows ways(canvas, all, width);
    const Rect waysBox = page.cutBottom(ways.height(), 8).inset((page.width - width) / 2, 0);
    const double wordsHeight = 24 + title.height() + story.height() + 40;
    // Where the words leave too little for the pictures, they are a scroll away.
    const double height = std::max(page.height, wordsHeight + 130);
    drawPage(canvas, page, height, std::nullopt, [&](Point shift) {
        Rect room = page.moved(shift).cutTop(height);
        canvas.text(state, room.cutTop(24), type::strong, theme.accent, Align::centre);
        title.draw(canvas, room, theme.text, Align::centre);
        story.draw(canvas, room, theme.dimText, Align::centre);
        drawTally(canvas, room.cutTop(40), tally, Align::centre);
        drawParade(canvas, room.cutBottom(room.height * 0.2, 8));
        drawThumbnails(canvas, room);
    });
    ways.draw(canvas, controls, waysBox);
    confetti_.draw(canvas, {.viewport = canvas.bounds(), .squareSize = 64});
}

void EndingScreen::drawThumbnails(Canvas& canvas, const Rect& box) const {
    const auto count = static_cast<int>(shownThumbnails().size());
    // As near to square as the box allows.
    const int rows = std::max(1, static_cast<int>(std::lround(std::sqrt(count * box.height / box.width))));
    const int columns = std::max(box.width > box.height ? 3 : 2, (count + rows - 1) / rows);
    for (int i = 0; i < count && i < age_ / entranceTime * 2 * count; ++i) {
        const ListedLevel& level = thumbnails_[static_cast<std::size_t>(i)];
        const int missing = std::max(0, (i / columns + 1) * columns - count);
        Rect slot = box.row(i / columns, rows, 6).column(i % columns, columns, 12);
        slot.x += missing * (slot.width + 12) / 2;
        if (!isFinale_)
            drawStars(canvas, slot.cutBottom(20).centre(), std::min(16.0, slot.width / 3.2),
                      cards_.tallyOf({&level, 1}).stars);
        drawLevelPicture(canvas, slot, level, cards_);
    }
}

/// The ball rolls in with its yarn behind it. At the finale the rivals and the Minotaur follow.
void EndingScreen::drawParade(Canvas& canvas, const Rect& box) const {
    const double size =
        std::floor(std::min({box.height, 92.0, isFinale_ ? box.width / 8 : 92.0}) * canvas.scale()) /
        canvas.scale();
    const double share = eased(age_ / entranceTime);
    const Point ball{std::lerp(-size, box.centre().x + (isFinale_ ? 3.5 * size : 0), share), box.centre().y};
    for (int link = 0; ball.x > link * size; ++link)
        drawYarn(canvas, Rect::around(ball + Point{-(link + 0.5) * size, 0.2 * size}, size),
                 {canvas.theme().flat ? canvas.theme().trail() : redWool, 0.075},
                 Sides().with(Direction::left).with(Direction::right));
    drawBall(canvas, ball, 0.7 * size,
             {.degrees = (share - 1) * 1080,
              .face = share > 0.97 && !unfinished_ ? BallPose::Face::glad : BallPose::Face::watchful});
    if (!isFinale_) return;
    const auto placeOf = [&](int number) {
        return ball - Point{number * size, 0.25 * size * (1 - share) *
                                               std::abs(std::sin(age_ * 4 * std::numbers::pi + number))};
    };
    for (int number = 0;
         const char* solver : {"stack", "greedy", "a-star", "shortest", "dead-end-fill", "wall-follower"})
        drawRival(canvas, placeOf(++number), 0.7 * size, solver);
    drawMinotaur(canvas, placeOf(7), size);
}

} // namespace clew
