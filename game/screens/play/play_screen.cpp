#include "game/screens/play/play_screen.hpp"

#include "engine/text/wording.hpp"
#include "game/model/play/steering.hpp"
#include "game/screens/play/hud.hpp"
#include "game/screens/play/pause_menu.hpp"
#include "game/screens/play/win_screen.hpp"
#include "game/ui/widgets.hpp"
#include "game/view/play_view.hpp"

namespace clew {
namespace {

RunLog logToResume(const PreparedLevel& level, SavedRuns& runs) {
    if (!level.source.isStored()) return {};
    const SavedRun* saved = runs.find(level.fingerprint);
    RunLog log = saved != nullptr ? saved->log : RunLog{};
    log.hinted = log.hinted || runs.isHinted(level.fingerprint);
    return log;
}

} // namespace

PlayScreen::PlayScreen(Context& owner, const std::shared_ptr<const PreparedLevel>& level, WayOut wayOut)
    : MazeScreen(owner, Camera(10)), session_(level, logToResume(*level, owner.profile.runs())),
      wayOut_(wayOut), ball_(run().player()), ghostBall_(level->maze().start()),
      rivalBall_(level->maze().start()) {
    camera.centreOn(ball_.spot());
    if (level->source.isStored()) context.profile.settleOldStars(level->fingerprint, level->terms);
    if (run().won()) {
        win();
    } else if (run().begun()) {
        stage.notify(fmt::format("Back where you left off. {} restarts",
                                 stage.keyLabel(Command::restart, Scope::play)));
    }
}

std::string PlayScreen::title() const {
    const std::string& name = session_.level().title();
    return run().won() ? fmt::format("{} - solved in {}", name, counted(run().moves(), "move")) : name;
}

void PlayScreen::handle(const Input& input) {
    if (std::holds_alternative<FocusLost>(input)) session_.holdClock();
    if (const auto* released = std::get_if<KeyUp>(&input)) held_.release(released->position);
    if (const auto* shift = std::get_if<ShiftChanged>(&input)) running_ = shift->held;
    handleKey(input);
    if (!steerCamera(input) && !controls.handle(input, stage.host())) handlePointer(input);
}

void PlayScreen::handlePointer(const Input& input) {
    const Projection& view = camera.projection();
    if (std::holds_alternative<PointerUp>(input)) dragging_ = false;
    if (const auto* moved = std::get_if<PointerMoved>(&input); moved != nullptr && dragging_)
        showMoves(session_.roll(
            pulledRoute(run().maze(), run().player(), view.size.clamp(view.spotAt(moved->at).square()))));

    const auto* pressed = std::get_if<PointerDown>(&input);
    if (pressed == nullptr || !view.viewport.contains(pressed->at)) return;
    if (pressed->button != Button::left) {
        panFrom = pressed->at;
        following_ = false;
        return;
    }
    const Square target = view.spotAt(pressed->at).square();
    const bool onBall = (pressed->at - view.middleOf(run().player())).length() < 8;
    const std::optional<Route> line = onBall ? Route{} : straightRoute(run().maze(), run().player(), target);
    if (line) {
        showMoves(session_.roll(*line));
    } else {
        ball_.bump(towards(run().player(), target));
    }
    dragging_ = line.has_value();
}

void PlayScreen::obey(Command command, const KeyDown& key) {
    using Reach = GoldenThread::Reach;
    if (command == Command::stepBack && run().begun()) {
        showMoves(session_.stepBack());
        return;
    }
    if (key.repeat) {
        MazeScreen::obey(command, key);
        return;
    }
    if (const std::optional<Direction> direction = directionOf(command)) {
        running_ = key.modifiers.shift;
        held_.press(key.position, *direction);
        go(*direction, true);
        return;
    }

    switch (command) {
    case Command::hint: showThread(thread().reach() == Reach::finish ? Reach::hidden : Reach::finish); break;
    case Command::nudge: showThread(Reach::nextChoice); break;
    case Command::stepBack: takeBackRestart(); break;
    case Command::restart: restart(session_.ghost().has_value()); break;
    case Command::ghost: toggleGhost(); break;
    case Command::pause: pause(); break;
    case Command::goEdit:
    case Command::goLab: noteLookAtSolution(); [[fallthrough]];
    default: MazeScreen::obey(command, key);
    }
}

void PlayScreen::go(Direction direction, bool mayBump) {
    const std::vector<Square> path = session_.go(direction, running_);
    showMoves(path);
    if (!path.empty() || !mayBump) return;
    ball_.bump(direction);
    stage.play(Sound::bump);
}

void PlayScreen::showMoves(const std::vector<Square>& path) {
    if (path.empty()) return;
    for (const Square square : path) ball_.rollTo(square);
    following_ = true;
    if (run().won()) {
        win();
        return;
    }
    stage.play(run().onLandmark() ? Sound::landmark : Sound::step);
    keepRun();
}

void PlayScreen::win() {
    const PreparedLevel& level = session_.level();
    const BestRun* best = context.profile.records().bestRun(level.fingerprint);
    stage.play(Sound::win);
    context.open<WinScreen>(
        &run(),
        WinScreen::Outset{.best = best != nullptr ? std::optional(Finish{best->moves, best->log.clock})
                                                  : std::nullopt,
                          .returnsBelow = wayOut_ == WayOut::screenBelow,
                          .retry = [this](bool withGhost) { restart(withGhost); },
                          .leave = [this] { leave(); }});
    if (!level.source.isStored()) return;
    context.profile.addRecords(Records::of(run()));
    context.profile.runs().forget(level.fingerprint);
    context.profile.runs().setHinted(level.fingerprint, false);
}

void PlayScreen::leave() {
    const Source& source = session_.level().source;
    if (wayOut_ == WayOut::screenBelow) {
        stage.close(*this);
    } else if (source.kind == Source::Kind::chapter) {
        context.go(levelsRound(source));
    } else {
        context.go(ToMenu{});
    }
}

void PlayScreen::restart(bool withGhost) {
    if (run().begun() && !run().won())
        stage.notify(
            fmt::format("Restarted. {} takes that back", stage.keyLabel(Command::stepBack, scope())));
    session_.restart();
    showAnotherRun();
    if (withGhost) toggleGhost();
    if (run().won()) win();
}

void PlayScreen::takeBackRestart() {
    if (!session_.canTakeBackRestart()) return;
    session_.takeBackRestart();
    showAnotherRun();
    stage.notify("Back where you were");
}

void PlayScreen::showAnotherRun() {
    ball_ = Ball(run().player());
    ghostBall_ = rivalBall_ = Ball(run().maze().start());
    following_ = true;
    dragging_ = false;
    if (session_.level().source.isStored()) context.profile.runs().forget(session_.level().fingerprint);
    keepRun();
}

void PlayScreen::showThread(GoldenThread::Reach reach) {
    session_.showThread(reach);
    if (reach == GoldenThread::Reach::hidden) return;
    stage.play(Sound::hint);
    keepRun();
}

void PlayScreen::noteLookAtSolution() {
    const PreparedLevel& level = session_.level();
    if (run().log().hinted || !level.source.isStored() || invitesHint(level.details().tips)) return;
    session_.noteHint();
    keepRun();
    stage.notify("The solution shows here, so your next finish counts as hinted");
}

void PlayScreen::toggleGhost() {
    if (session_.ghost()) {
        session_.dropGhost();
    } else if (const BestRun* best = context.profile.records().bestRun(session_.level().fingerprint)) {
        session_.raceGhost(best->log);
        ghostBall_ = Ball(session_.ghost()->run().player());
    } else {
        stage.notify("Finish this maze without a hint, and you can race that run");
    }
}

void PlayScreen::pause() {
    if (wayOut_ == WayOut::screenBelow) {
        leave();
        return;
    }
    const Action takeBack = [this] { takeBackRestart(); };
    openPauseMenu(context, {session_.level().source, actionFor(Command::restart),
                            session_.canTakeBackRestart() ? takeBack : nullptr});
}

void PlayScreen::interrupt() {
    MazeScreen::interrupt();
    held_.releaseAll();
    dragging_ = running_ = false;
    if (session_.clockRuns()) keepRun(); // it has run on since the last move
}

void PlayScreen::keepRun() {
    const PreparedLevel& level = session_.level();
    if (!level.source.isStored() || run().won()) return;
    if (run().log().hinted) context.profile.runs().setHinted(level.fingerprint, true);
    if (run().begun()) context.profile.runs().keep(level, run().log());
}

void PlayScreen::update(Seconds elapsed) {
    if (stage.isTop(*this)) {
        advanceClock(elapsed);
        if (const std::optional<Direction> repeated = held_.update(elapsed, running_)) go(*repeated, false);
        if (held_.any()) stage.wakeAfter(0.01);
    }
    updateFigures(elapsed);

    const auto [window, scale] = stage.viewport();
    const Rect room = divide(Frame(window).body).second;
    camera.frame(scale, room, run().maze().size());
    if (following_) camera.keepInView(ball_.spot(), 0.3);
    camera.frame(scale, room, run().maze().size());
}

void PlayScreen::advanceClock(Seconds elapsed) {
    if (!session_.clockRuns()) return;
    const std::string shown = clockText(run().seconds());
    const bool racing = run().rival() && !run().rival()->stopped();
    if (racing || (session_.ghost() && !session_.ghost()->ended())) stage.animate();
    session_.tick(elapsed);

    if (clockText(run().seconds()) != shown) stage.redraw();
    stage.wakeAfter(std::floor(run().seconds()) + 1 - run().seconds());
    if (racing && run().rival()->arrived()) stage.play(Sound::lose);
}

void PlayScreen::updateFigures(Seconds elapsed) {
    const bool instantly = stage.reducedMotion();
    if (session_.ghost()) ghostBall_.chase(session_.ghost()->run().player());
    if (run().rival()) rivalBall_.chase(run().rival()->position());
    for (Ball* ball : {&ball_, &ghostBall_, &rivalBall_}) {
        if (ball->moving()) stage.animate();
        ball->update(elapsed, instantly);
    }

    const bool wasBusy = thread().solving() || thread().moving();
    session_.updateThread(elapsed, instantly);
    if (wasBusy || thread().moving()) stage.animate();
    if (thread().solving()) stage.awaitWork();
}

std::pair<Rect, Rect> PlayScreen::divide(Rect body) const {
    const Rect line = needsAdviceLine(session_.level()) ? body.cutTop(26, 4) : Rect{};
    return {line, body};
}

std::vector<KeyHint> PlayScreen::hints() const {
    const bool pad = stage.usingPad();
    std::vector<KeyHint> all{
        {{}, "Move", pad ? "Stick" : "Arrows"},
        {{}, "Run", pad ? "RT" : "Shift"},
        {Command::hint, thread().reach() == GoldenThread::Reach::finish ? "Hide hint" : "Hint"},
        {Command::stepBack, "Back"},
        {Command::restart, "Restart"},
        {Command::nudge, "Next junction"}};
    if (!camera.projection().showsAll()) all.push_back({Command::zoomToFit, "Whole maze"});
    if (context.profile.records().bestRun(session_.level().fingerprint) != nullptr)
        all.push_back({Command::ghost, session_.ghost() ? "Hide ghost" : "Ghost"});
    all.push_back({Command::pause, wayOut_ == WayOut::screenBelow ? "Return" : "Menu"});
    all.push_back({Command::help, "Help"});
    return all;
}

void PlayScreen::draw(Canvas& canvas) {
    const Frame frame = drawFrame(canvas, session_.level().title(), subtitleOf(session_), hints());
    const auto [adviceLine, room] = divide(frame.body);
    drawScores(canvas, frame.corner, run());
    drawAdvice(canvas, adviceLine, session_, stage);
    drawPlayView(canvas, camera.projection(),
                 {run(), thread(), ball_.spot(),
                  session_.ghost() ? std::optional(ghostBall_.spot()) : std::nullopt,
                  run().rival() ? std::optional(rivalBall_.spot()) : std::nullopt});
    if (thread().solving())
        drawBar(canvas, Rect::around({room.centre().x, room.y - 4}, 240, 4), thread().share());
}

} // namespace clew
