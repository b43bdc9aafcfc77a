#include "game/screens/play/play_screen.hpp"

#include "engine/text/wording.hpp"
#include "game/model/play/steering.hpp"
#include "game/screens/play/pause_menu.hpp"
#include "game/screens/play/win_screen.hpp"

#include <utility>

namespace clew {

PlayScreen::PlayScreen(App& owner, const std::shared_ptr<const LoadedLevel>& level, const RunLog& log)
    : MazeScreen(owner, Camera(10)), level_(level), run_(level, log), coach_(level->tips),
      ball_(run_.player()), ghostBall_(level->maze->start()), rivalBall_(level->maze->start()),
      opensOverAnother_(owner.find<MazeScreen>() != nullptr) {
    camera.centreOn(ball_.spot());
    tip_ = coach_.advise(run_, false).value_or("");
    if (run_.won()) win();
}

std::string PlayScreen::title() const {
    return run_.won() ? fmt::format("{} - solved in {}", level_->title, counted(run_.moves(), "move"))
                      : level_->title;
}

void PlayScreen::handle(const Input& input) {
    if (const auto* released = std::get_if<KeyUp>(&input)) held_.release(released->position);
    if (const auto* shift = std::get_if<ShiftChanged>(&input)) running_ = shift->held;
    handleKey(input);
    if (!steerCamera(input) && !controls.handle(input, app.host())) handlePointer(input);
}

void PlayScreen::handlePointer(const Input& input) {
    const Projection& view = camera.projection();
    if (std::holds_alternative<PointerUp>(input)) dragging_ = false;
    if (const auto* moved = std::get_if<PointerMoved>(&input); moved != nullptr && dragging_) {
        roll(pulledRoute(run_.maze(), run_.player(), view.size.clamp(view.spotAt(moved->at).square())));
    }
    const auto* pressed = std::get_if<PointerDown>(&input);
    if (pressed == nullptr || !view.viewport.contains(pressed->at)) return;
    if (pressed->button != Button::left) {
        panFrom = pressed->at;
        following_ = false;
        return;
    }
    const Square target = view.spotAt(pressed->at).square();
    const bool onBall = (pressed->at - view.middleOf(run_.player())).length() < 8;
    const std::optional<Route> line = onBall ? Route{} : straightRoute(run_.maze(), run_.player(), target);
    if (line) {
        roll(*line);
    } else {
        ball_.bump(towards(run_.player(), target));
    }
    dragging_ = line.has_value();
}

void PlayScreen::obey(Command command, const KeyDown& key) {
    using Reach = GoldenThread::Reach;
    if (command == Command::stepBack && (run_.begun() || !key.repeat)) {
        stepBack();
        return;
    }
    if (key.repeat) {
        MazeScreen::obey(command, key);
        return;
    }
    switch (command) {
    case Command::up:
    case Command::right:
    case Command::down:
    case Command::left:
        running_ = key.modifiers.shift;
        held_.press(key.position, *directionOf(command));
        go(*directionOf(command), true);
        break;
    case Command::hint: showThread(thread_.reach() == Reach::finish ? Reach::hidden : Reach::finish); break;
    case Command::nudge: showThread(Reach::nextJunction); break;
    case Command::restart: restart(ghost_.has_value()); break;
    case Command::ghost: toggleGhost(); break;
    case Command::pause: pause(); break;
    case Command::goEdit:
    case Command::goLab: noteLookAtSolution(); [[fallthrough]];
    default: MazeScreen::obey(command, key);
    }
}

bool PlayScreen::step(Direction direction) {
    const Square from = run_.player();
    if (!run_.move(direction)) return false;
    thread_.follow(from, direction);
    ball_.rollTo(run_.player());
    return true;
}

void PlayScreen::go(Direction direction, bool mayBump) {
    if (!step(direction)) {
        if (!mayBump) return;
        ball_.bump(direction);
        app.play(Sound::bump);
        return;
    }
    for (auto way = run_.wayOn(direction); running_ && way; way = run_.wayOn(*way)) step(*way);
    afterMoving(!running_);
}

void PlayScreen::roll(const Route& route) {
    for (const Direction move : route) step(move);
    if (!route.empty()) afterMoving(false);
}

void PlayScreen::stepBack() {
    if (!run_.begun()) {
        takeBackRestart();
        return;
    }
    const Square from = run_.player();
    if (const std::optional<Direction> back = run_.stepBack()) {
        thread_.follow(from, *back);
        ball_.rollTo(run_.player());
        afterMoving(false);
    }
}

void PlayScreen::afterMoving(bool walked) {
    following_ = unsaved_ = true;
    if (run_.won()) {
        win();
        return;
    }
    app.play(run_.onLandmark() ? Sound::landmark : Sound::step);
    if (std::optional<std::string> tip = coach_.advise(run_, walked)) tip_ = std::move(*tip);
}

void PlayScreen::win() {
    const Record before = app.profile().records().find(level_->fingerprint);
    thread_.show(GoldenThread::Reach::hidden);
    beforeRestart_.reset();
    app.play(Sound::win);
    app.open<WinScreen>(this, before);
    if (level_->source.kind == Source::Kind::unsaved) return;

    app.profile().addRecords(Records::of(run_));
    const std::optional<SavedRun>& saved = app.profile().savedRun();
    if (saved && saved->fingerprint == level_->fingerprint) app.profile().saveRun(std::nullopt);
}

void PlayScreen::adopt(Run run) {
    run_ = std::move(run);
    thread_ = {};
    ball_ = Ball(run_.player());
    ghostBall_ = rivalBall_ = Ball(run_.maze().start());
    following_ = true;
    dragging_ = false;
}

void PlayScreen::restart(bool withGhost) {
    if (run_.begun() && !run_.won()) {
        beforeRestart_ = run_.log();
        app.notify(fmt::format("Restarted. {} takes that back",
                               app.bindings().label(Command::stepBack, scope(), app.usingPad())));
    }
    adopt(Run(level_));
    ghost_.reset();
    if (withGhost) toggleGhost();
    if (run_.won()) win();
}

void PlayScreen::takeBackRestart() {
    if (!beforeRestart_) return;
    adopt(Run(level_, *std::exchange(beforeRestart_, std::nullopt)));
    unsaved_ = true;
    app.notify("Back where you were");
}

void PlayScreen::showThread(GoldenThread::Reach reach) {
    thread_.show(reach);
    if (reach == GoldenThread::Reach::hidden) return;
    run_.noteHint();
    unsaved_ = true;
    app.play(Sound::hint);
}

void PlayScreen::noteLookAtSolution() {
    if (!run_.begun() || run_.log().hinted || level_->source.kind == Source::Kind::unsaved) return;
    run_.noteHint();
    unsaved_ = true;
    app.notify("The solution shows here, so your run now counts as hinted");
}

void PlayScreen::toggleGhost() {
    if (ghost_) {
        ghost_.reset();
        return;
    }
    const std::optional<BestRun> best = app.profile().records().find(level_->fingerprint).best;
    if (!best) {
        app.notify("Finish this maze without a hint, and you can race that run");
        return;
    }
    ghost_.emplace(level_, best->log).advanceTo(run_.begun() ? run_.seconds() : -1);
    ghostBall_ = Ball(ghost_->run().player());
}

void PlayScreen::pause() {
    if (opensOverAnother_) {
        app.close(*this);
    } else {
        const Action takeBack = [this] { takeBackRestart(); };
        openPauseMenu(app,
                      {level_->source, actionFor(Command::restart), beforeRestart_ ? takeBack : nullptr});
    }
}

void PlayScreen::interrupt() {
    MazeScreen::interrupt();
    held_.releaseAll();
    dragging_ = running_ = false;
    const std::optional<SavedRun>& saved = app.profile().savedRun();
    if (unsaved_ || (saved && saved->fingerprint == level_->fingerprint)) save(); // the clock has run on
}

void PlayScreen::save() {
    unsaved_ = false;
    if (!run_.begun() || run_.won() || level_->source.kind == Source::Kind::unsaved) return;
    app.profile().saveRun(SavedRun{level_->title, level_->source, level_->fingerprint, run_.log()});
}

void PlayScreen::update(Seconds elapsed) {
    if (app.isTop(*this)) {
        advanceClock(elapsed);
        if (const std::optional<Direction> repeated = held_.update(elapsed, running_)) go(*repeated, false);
        if (held_.any()) app.wakeAfter(0.01);
    }
    if (unsaved_) save();
    updateFigures(elapsed);
}

void PlayScreen::advanceClock(Seconds elapsed) {
    if (!run_.begun() || run_.won()) return;
    const std::string shown = clockText(run_.seconds());
    const bool racing = run_.rival() && !run_.rival()->stopped();
    run_.tick(elapsed);
    if (clockText(run_.seconds()) != shown) app.redraw();
    app.wakeAfter(std::floor(run_.seconds()) + 1 - run_.seconds());

    if (racing) app.animate();
    if (racing && run_.rival()->arrived()) app.play(Sound::lose);
    if (ghost_ && !ghost_->ended()) {
        ghost_->advanceTo(run_.seconds());
        app.animate();
    }
}

void PlayScreen::updateFigures(Seconds elapsed) {
    const bool instantly = app.reducedMotion();
    if (ghost_) ghostBall_.chase(ghost_->run().player());
    if (run_.rival()) rivalBall_.chase(run_.rival()->position());
    for (Ball* ball : {&ball_, &ghostBall_, &rivalBall_}) {
        if (ball->moving()) app.animate();
        ball->update(elapsed, instantly);
    }

    const bool wasBusy = thread_.solving() || thread_.unrolling();
    thread_.update(run_, elapsed, instantly);
    if (wasBusy || thread_.unrolling()) app.animate();
    if (thread_.solving()) app.awaitWork();
}

} // namespace clew
