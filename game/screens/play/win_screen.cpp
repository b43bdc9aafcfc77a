#include "game/screens/play/win_screen.hpp"

#include "engine/text/wording.hpp"
#include "game/model/play/characters.hpp"
#include "game/model/play/presets.hpp"
#include "game/model/play/review.hpp"
#include "game/shell/library/keep.hpp"
#include "game/shell/library/level_cards.hpp"
#include "game/storage/library/library.hpp"
#include "game/storage/library/road.hpp"
#include "game/ui/widgets/button_rows.hpp"
#include "game/ui/widgets/card.hpp"
#include "game/view/painters/markers.hpp"
#include "game/view/painters/maze_painter.hpp"
#include "game/view/painters/piece_painter.hpp"
#include "game/view/play_view.hpp"

namespace clew {
namespace {

constexpr Seconds cardDelay = 0.95; // for the ball to be seen to arrive, and to jump for joy
constexpr double solvedHeight = 36;
constexpr Seconds celebrationTime = cardDelay + 1.4;

} // namespace

WinScreen::WinScreen(Context& context, const Run* run, WinSetup setup)
    : ScrollingScreen(context.ui), context_(context), run_(*run), setup_(std::move(setup)),
      replayBall_(run_.maze().start()), age_(ui.reducedMotion() ? celebrationTime : 0) {
    if (const Source& source = run_.level().source; source.kind == Source::Kind::chapter) {
        Chapter chapter = readChapter(source.folder, context.folders, context.warn);
        hasNext_ = !levelsAfter(source, chapter).empty();
        if (chapter.hasEnding() && !setup_.returnsBelow) chapter_ = std::move(chapter);
    }
    if (showsStages()) {
        beginStages();
        return;
    }
    const Moves walked = run_.countedRoute();
    reviewing_ = {workloadFor(run_.maze().size().squares()),
                  [level = run_.sharedLevel(), walked](const Progress& progress) {
                      const Playable& playable = *level->playable;
                      return Review{playable.trailOf(playable.start(), walked),
                                    playable.trailOf(playable.start(), *level->shortest),
                                    wrongTurns(*level->content, walked, progress)};
                  }};
}

void WinScreen::handle(const Input& input) {
    const auto* key = std::get_if<KeyDown>(&input);
    const std::optional<Command> inPlay =
        key != nullptr && !key->repeat ? ui.bindings().commandFor(*key, Scope::play) : std::nullopt;
    if (inPlay == Command::restart || inPlay == Command::ghost) {
        retry(inPlay == Command::ghost);
        return;
    }
    if (inPlay == Command::hint) {
        toggleShortest();
        age_ = std::max(age_, cardDelay);
        return;
    }
    if (std::holds_alternative<PointerDown>(input) && age_ < cardDelay) {
        age_ = cardDelay; // the card could not be seen yet, so the click only brings it
        return;
    }
    ScrollingScreen::handle(input);
}

void WinScreen::obey(Command command, const KeyDown& key) {
    if (command == Command::cancel) {
        if (!key.repeat) leave();
        return;
    }
    if (stages_ && (command == Command::previousPage || command == Command::nextPage)) {
        turnStage(command == Command::nextPage ? 1 : -1);
        return;
    }
    // A move too many, made in the rush to F, must not carry the focus off the first button.
    if (!isMove(command) || (!key.repeat && age_ > cardDelay)) ScrollingScreen::obey(command, key);
}

void WinScreen::goOn() {
    const auto isNowComplete = [this] {
        const std::vector<ListedLevel> levels = chapter_->mainLevels();
        const auto isThis = [this](const ListedLevel& level) {
            return level.source.isSameLevel(run_.level().source);
        };
        return setup_.isFirst && std::ranges::any_of(levels, isThis) &&
               LevelCards(context_.profile).firstUnfinished(levels) == levels.size();
    };
    if (chapter_ && (!hasNext_ || isNowComplete())) {
        context_.go(ToEnding{chapter_->folder});
    } else {
        context_.go(ToLevelAfter{run_.level().source});
    }
}

bool WinScreen::isAtPar() const {
    return run_.level().shortest && run_.moves() == std::ssize(*run_.level().shortest);
}

bool WinScreen::mayShowShortest() const {
    return run_.level().shortest && !isAtPar();
}

void WinScreen::toggleShortest() {
    asked_ = !asked_;
    if (stages_ && mayShowShortest()) beginStages();
}

void WinScreen::beginStages() {
    stages_.emplace(run_.sharedLevel(), winOnShow());
    if (!ui.reducedMotion()) stages_->play();
}

void WinScreen::turnStage(int step) {
    const std::size_t count = stages_->stageCount();
    stages_->showStage((stages_->stageNumber() + (step > 0 ? 1 : count - 1)) % count);
}

void WinScreen::replay() {
    if (stages_) {
        stages_->play();
        return;
    }
    replay_.emplace(run_.sharedLevel(), run_.log());
    replayBall_ = Ball(run_.maze().start(), run_.level().content->geometry());
    replayClock_ = -0.3;
}

void WinScreen::leave() {
    if (setup_.returnsBelow) ui.close(*this); // otherwise it stays until any question has been answered
    ui.later(setup_.leave);
}

void WinScreen::retry(bool withGhost) {
    ui.close(*this);
    ui.later([retry = setup_.retry, withGhost] { retry(withGhost); });
}

void WinScreen::update(Seconds elapsed) {
    ScrollingScreen::update(elapsed);
    if (age_ < celebrationTime) ui.animate();
    age_ += elapsed;
    if (reviewing_.pending()) ui.awaitWork();
    if (reviewing_.ready()) review_ = reviewing_.take();
    if (stages_ && age_ >= cardDelay && stages_->update(elapsed, ui.reducedMotion())) ui.animate();
    if (!replay_) return;

    constexpr Seconds longestReplay = 12;
    replayClock_ += elapsed * std::max(1.0, run_.seconds() / longestReplay);
    replay_->advanceTo(replayClock_);
    replayBall_.chase(replay_->run().player());
    replayBall_.update(elapsed, ui.reducedMotion());
    if (replay_->ended() && !replayBall_.moving()) replay_.reset();
    ui.animate();
}

std::string WinScreen::verdict() const {
    const PreparedLevel& level = run_.level();
    if (run_.log().hinted) return "Hinted, or the solution was seen: one star, and no record";
    if (level.outcome == Outcome::gaveUp) return "A win that no search could find";
    if (!level.thresholds.hasTarget()) return "Par is unknown, so any win earns three stars";
    if (run_.rival() && run_.rival()->arrived())
        return fmt::format("{} got there first. Beat it for two stars",
                           characterOf(level.details().challenge.rival->solver->name).name);
    if (!scoresShown().par && run_.stars() < 3) return "Fewer moves would earn more stars";
    if (run_.stars() == 1)
        return fmt::format("{} for two stars, {} for three", counted(level.thresholds.nearTarget, "move"),
                           level.thresholds.target);
    if (run_.stars() == 2) return fmt::format("{} for three stars", counted(level.thresholds.target, "move"));
    if (run_.rival())
        return fmt::format("You beat {}", characterOf(level.details().challenge.rival->solver->name).name);
    return isAtPar() ? "Not one move wasted" : "Within the target";
}

std::string WinScreen::resultText() const {
    const PreparedLevel& level = run_.level();
    const Records& records = context_.profile.records();
    const DailyResult* first = level.source.isDaily() ? records.resultOf(level.source) : nullptr;
    const bool firstIsKnown = first != nullptr && first->stars > 0;
    const DailyResult result =
        firstIsKnown ? *first : DailyResult{run_.finish(), run_.stars(), run_.log().hinted};

    const char* sort = level.source.kind == Source::Kind::dailyPuzzle ? "daily puzzle"
                       : level.source.isDaily()                       ? "daily"
                                                                      : "free play";
    std::string text = fmt::format("Clew {} {} ", sort, level.source.key);
    for (int star = 0; star < 3; ++star) text += star < result.stars ? "★" : "☆";
    text += fmt::format(" {} (par {}) in {}", counted(result.finish.moves, "move"),
                        level.shortest ? std::to_string(level.shortest->size()) : "unknown",
                        clockText(secondsIn(result.finish.clock)));
    if (result.hinted) text += ", with a hint";
    if (first != nullptr && !firstIsKnown) text += ", on a later try";
    if (level.source.isDaily()) text += ", streak " + counted(records.streak(context_.today()), "day");
    return text;
}

std::vector<ButtonSpec> WinScreen::buttons() {
    const Source& source = run_.level().source;
    const bool hasCode = source.kind == Source::Kind::code;
    const std::string wayOut = source.kind == Source::Kind::chapter ? "Map" : "Menu";
    const ButtonSpec back{setup_.returnsBelow ? "Return" : wayOut, [this] { leave(); }};

    std::vector<ButtonSpec> all;
    if (hasNext_ || chapter_) all.push_back({"Next", [this] { goOn(); }});
    if (hasCode)
        all.push_back({"Next", [this, source] {
                           context_.go(ToPlay{ListedLevel{anotherLike(source, ui.host().freshSeed())}});
                       }});
    const bool backIsFirst = all.empty();
    if (backIsFirst) all.push_back(back);
    all.push_back({"Retry", [this] { retry(false); }});
    if (context_.profile.records().bestRun(run_.level().fingerprint) != nullptr)
        all.push_back({"Race ghost", [this] { retry(true); }});
    all.push_back({"Replay", [this] { replay(); }});
    if (hasCode || source.isDaily()) {
        all.push_back({"Copy result", [this] {
                           ui.host().setClipboard(resultText());
                           ui.notify("Copied: " + resultText());
                       }});
    }
    if (const Action keep = keepAction(context_, run_.level())) all.push_back({"Keep", keep});
    if (!backIsFirst) all.push_back(back);
    if (run_.rival() && run_.rival()->arrived()) std::swap(all[0], all[1]); // Retry first, after a lost race
    all.front().tone = Tone::primary;
    return all;
}

std::string WinScreen::summary() const {
    std::string words = verdict();
    if (setup_.isFirst && setup_.help == Help::goal) words += "  ·  No laurel, since a goal was shown";
    if (scoresShown().clock) words += "  ·  " + clockText(run_.seconds());
    if (setup_.best && !run_.log().hinted)
        words += run_.finish() < *setup_.best ? "  ·  A new best"
                                              : fmt::format("  ·  Your best is {}", setup_.best->moves);
    if (run_.level().source.isDaily())
        words += "  ·  Streak: " + counted(context_.profile.records().streak(context_.today()), "day");
    return words;
}

ButtonSpec WinScreen::shortestButton() {
    return {asked_ ? "Hide shortest" : "Show shortest", [this] { toggleShortest(); }};
}

void WinScreen::draw(Canvas& canvas) {
    // Until the card shows, its buttons are laid out all the same, so that Enter never has to wait.
    const Canvas::Clip shown(canvas, age_ < cardDelay ? Rect{} : canvas.bounds());
    const Rect room = drawCard(canvas, 860, showsStages() || isCompact(canvas.bounds()) ? 720 : 660);
    if (isCompact(canvas.bounds())) {
        drawCompact(canvas, room);
    } else {
        drawPage(canvas, room, room.height, std::nullopt, [&](Point) { drawRoomy(canvas, room); });
    }
}

void WinScreen::drawRoomy(Canvas& canvas, Rect room) {
    drawResult(canvas, room, 52, summaryIn(canvas, room.width));
    const ButtonRows ways(canvas, buttons(), room.width);
    ways.draw(canvas, controls, room.cutBottom(ways.height(), 8));

    const double buttonHeight = ui.usingTouch() ? buttonHeightIn(canvas.viewport()) : 32;
    Rect legend = room.cutBottom(std::max(buttonHeight, showsStages() && run_.moves() > 60 ? 54.0 : 38.0), 6);
    if (mayShowShortest()) {
        ButtonSpec button = shortestButton();
        button.align = Align::left;
        if (!ui.usingTouch()) button.note = ui.keyLabel(Command::hint, Scope::play);
        drawButton(canvas, controls,
                   Rect::around(legend.cutRight(176, spacing::gap).centre(), 176, buttonHeight), button);
    }
    drawReview(canvas, room, legend);
}

void WinScreen::drawCompact(Canvas& canvas, Rect room) {
    constexpr double legendHeight = 38;
    constexpr double leastReview = 250;
    // On a turned phone the picture is beside the rest, and does not scroll.
    const bool sideBySide = isShort(canvas.bounds());
    Rect review = sideBySide ? room.cutLeft(0.46 * room.width, 12) : Rect{};
    std::vector<ButtonSpec> all = buttons();
    if (mayShowShortest()) all.push_back(shortestButton());
    const ButtonRows ways(canvas, all, room.width);
    const TextBlock words = summaryIn(canvas, room.width);
    const double awardsHeight = room.width < 300 ? 36 : 52;
    const double resultHeight = awardsHeight + solvedHeight + words.height() + 10;
    const double least = resultHeight + ways.height() + (sideBySide ? 0 : leastReview);

    // If it has to scroll, the ways on come before the picture, so that they are in sight.
    Rect page = Rect(room).cutTop(std::max(room.height, least));
    const Rect result = page.cutTop(resultHeight);
    const Rect waysBox =
        least > room.height ? page.cutTop(ways.height(), 6) : page.cutBottom(ways.height(), 6);
    if (!sideBySide) review = page;
    const Rect legend = review.cutBottom(legendHeight, 4);
    drawPage(canvas, room, least, ways.boxOf(controls.focus(), waysBox), [&](Point shift) {
        Rect top = result.moved(shift);
        drawResult(canvas, top, awardsHeight, words);
        ways.draw(canvas, controls, waysBox.moved(shift));
        if (!sideBySide) drawReview(canvas, review.moved(shift), legend.moved(shift));
    });
    if (sideBySide) drawReview(canvas, review, legend);
}

void WinScreen::drawResult(Canvas& canvas, Rect& room, double awardsHeight, const TextBlock& words) const {
    drawAwards(canvas, room.cutTop(awardsHeight));
    const std::string solved = fmt::format("Solved in {}", counted(run_.moves(), "move"));
    canvas.text(solved, room.cutTop(solvedHeight),
                canvas.measure(solved, type::title) <= room.width ? type::title : type::strong,
                canvas.theme().text, Align::centre);
    words.draw(canvas, room, canvas.theme().dimText, Align::centre);
    room.cutTop(10);
}

void WinScreen::drawReview(Canvas& canvas, const Rect& picture, const Rect& legend) {
    if (showsStages()) {
        drawStages(canvas, picture);
        drawMoveLetters(canvas, legend);
    } else if (run_.level().showsPicture() && !showsShortest() && !replay_) {
        drawDrawnPicture(canvas, picture);
        TextBlock(canvas, "Look what your route has drawn", legend.width < 280 ? type::small : type::body,
                  legend.width)
            .drawWithin(canvas, legend, canvas.theme().accent,
                        mayShowShortest() && !isCompact(canvas.bounds()) ? Align::left : Align::centre);
    } else {
        drawRoutes(canvas, picture, legend);
    }
}

void WinScreen::drawAwards(Canvas& canvas, Rect row) const {
    const double shown = (age_ - cardDelay) * 4; // one award after another
    {
        const Canvas::Captioned whole(canvas, counted(run_.stars(), "star"), row);
        drawStars(canvas, row.centre(), row.height - 2, std::min<double>(run_.stars(), shown));
    }
    if (!setup_.isFirst || setup_.help != Help::none || shown <= 3) return;
    const bool hasWords = row.width > 600;
    Rect corner = row.cutRight(hasWords ? 186 : row.height);
    canvas.sprite("laurel", corner.cutLeft(row.height, 8).centre(), row.height, eased(shown - 3));
    if (!hasWords) return;
    corner = corner.inset(0, 6);
    canvas.text("A laurel", corner.cutTop(21), type::strong, canvas.theme().text);
    canvas.text("First time, no help", corner, type::small, canvas.theme().dimText);
}

void WinScreen::drawDrawnPicture(Canvas& canvas, const Rect& box) const {
    if (!review_) return;
    FloorPlan plan = planOf(run_.level());
    showOff(plan, review_->shortest, canvas.theme(), smoothed((age_ - cardDelay) / 1.2));
    drawFramedPicture(canvas, box, plan);
}

void WinScreen::drawRoutes(Canvas& canvas, const Rect& box, const Rect& legend) {
    if (!review_) return;
    const Theme& theme = canvas.theme();
    FloorPlan plan = planOf(run_.level());
    DrawnTrail walked = woolOf(theme, replay_ ? replay_->run().trail() : review_->walked, false);
    walked.width = showsShortest() ? 0.3 : 0.16;
    if (isAtPar()) walked = {walked.trail, goldOf(theme), 0.14, true};
    plan.trails = {walked};
    if (showsShortest()) plan.trails.push_back({&review_->shortest, goldOf(theme), 0.11});
    plan.dimming = isAtPar() || showsShortest() ? 1 : 0;
    const Projection view = drawFramedPicture(canvas, box, plan);
    if (replay_)
        drawBall(canvas, view.pointOf(replayBall_.location()), markerSize(view, 0.64), replayBall_.pose());

    // The entries run on to a second line where one is too short for them.
    Rect line = legend.width < 400 ? legend.row(0, 2, 0) : legend;
    const auto entry = [&](const std::string& label) {
        const double width = canvas.measure(label, type::small) + 1;
        if (24 + width > line.width) line = legend.row(1, 2, 0);
        const Point mark = line.cutLeft(18, 6).centre();
        canvas.text(label, line.cutLeft(width, legend.width < 400 ? 8 : 24), type::small, theme.dimText);
        return mark;
    };
    canvas.rounded(Rect::around(entry(isAtPar() ? fmt::format("Your route is the shortest: {}", run_.moves())
                                                : "Your route"),
                                20, 8),
                   4, walked.color);
    if (!showsShortest()) return;
    canvas.rounded(Rect::around(entry(fmt::format("Shortest: {}", run_.level().shortest->size())), 18, 3), 1,
                   goldOf(theme));
    canvas.icon(Icon::cross, entry(counted(std::ssize(review_->wrongTurns), "wrong turn")), 14, theme.finish);
    for (const Square turn : review_->wrongTurns) {
        canvas.disc(view.middleOf(turn), markerSize(view, 0.56), theme.background);
        canvas.icon(Icon::cross, view.middleOf(turn), markerSize(view, 0.34), theme.finish);
    }
}

void WinScreen::drawStages(Canvas& canvas, Rect box) {
    const double side =
        ui.usingTouch() || isCompact(canvas.bounds()) ? buttonHeightIn(canvas.viewport()) : 32;
    const double arrows = stages_->stageCount() > 1 ? side : 0;
    const TextBlock sentence(canvas,
                             fmt::format("{}/{}  {}", stages_->stageNumber() + 1, stages_->stageCount(),
                                         stages_->stage().sentence),
                             box.width < 600 ? type::small : type::body, box.width - 2 * arrows);
    // Room for a long sentence, so that the picture keeps its size from stage to stage.
    const Rect caption = box.cutTop(std::max({side, sentence.height(), box.width < 300 ? 54.0 : 0.0}), 4);
    if (arrows > 0) {
        Rect row = Rect::around(caption.centre(), caption.width, side);
        drawIconButton(canvas, controls, row.cutLeft(side), Icon::chevronLeft, "Previous stage",
                       [this] { turnStage(-1); });
        drawIconButton(canvas, controls, row.cutRight(side), Icon::chevronRight, "Next stage",
                       [this] { turnStage(1); });
    }
    sentence.drawWithin(canvas, caption.inset(arrows, 0), canvas.theme().accent, Align::centre);
    stages_->draw(canvas, box);
}

void WinScreen::drawMoveLetters(Canvas& canvas, const Rect& legend) const {
    const Moves solution = winOnShow();
    const bool isShortest = showsShortest() || isAtPar();

    const std::span opening = std::span(solution).first(std::min<std::size_t>(solution.size(), 400));
    const char* label = isAtPar()    ? "Your route is the shortest: "
                        : isShortest ? "Shortest: "
                                     : "Your route: ";
    std::vector<std::string> lines = canvas.wrap(label + spacedLettersOf(opening), type::small, legend.width);
    if (const auto most = static_cast<std::size_t>(legend.height / 18); lines.size() > most) {
        lines.resize(most);
        std::string& last = lines.back();
        while (last.find(' ') != std::string::npos &&
               canvas.measure(last + " and more", type::small) > legend.width)
            last.erase(last.rfind(' '));
        last += " and more";
    }
    for (int i = 0; const std::string& line : lines)
        canvas.text(line, legend.row(i++, static_cast<int>(lines.size()), 0), type::small,
                    canvas.theme().dimText);
}

} // namespace clew
