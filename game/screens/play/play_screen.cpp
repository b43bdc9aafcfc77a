#include "game/screens/play/play_screen.hpp"

#include "engine/text/wording.hpp"
#include "game/model/play/board_description.hpp"
#include "game/model/play/refusal.hpp"
#include "game/model/play/spoken_words.hpp"
#include "game/screens/play/advice_line.hpp"
#include "game/screens/play/other_ways.hpp"
#include "game/screens/play/pause_menu.hpp"
#include "game/screens/play/sounds.hpp"
#include "game/screens/play/win_screen.hpp"
#include "game/storage/library/library.hpp"
#include "game/system/folder_listing.hpp"
#include "game/ui/widgets/dialog.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/minimap.hpp"
#include "game/view/play_view.hpp"
#include "game/view/scenery/backdrop.hpp"

namespace clew {
namespace {

PlaySession resumed(const std::shared_ptr<const PreparedLevel>& level, SavedRuns& runs,
                    const Moves& opening) {
    if (!level->source.isStored()) {
        RunLog log;
        for (const Move move : opening) log.acts.push_back({move, {}});
        return {level, log};
    }
    const SavedRun* saved = runs.find(level->fingerprint);
    return {level, saved != nullptr ? saved->log : RunLog{}, runs.helpWith(level->fingerprint)};
}

} // namespace

PlayScreen::PlayScreen(Context& owner, const std::shared_ptr<const PreparedLevel>& level, WayOut wayOut,
                       const Moves& opening)
    : MazeScreen(owner, Camera(owner.ui.usingTouch() ? 14 : 10)),
      session_(resumed(level, owner.profile.runs(), opening)), wayOut_(wayOut), openedOn_(owner.today()),
      isInCampaign_(level->source.kind == Source::Kind::chapter &&
                    isInside(level->source.file, owner.folders.levels())),
      animation_(run()) {
    camera.centreOn(animation_.ball().location());
    if (level->source.isStored()) context.profile.settleOldStars(level->fingerprint, level->thresholds);
    ui.say(asSentences({spokenOpening(run()), spokenPosition(run()),
                        ui.usingTouch()
                            ? "the button Describe the board tells more"
                            : ui.bindings().label(Command::describe, Scope::play) + " describes the board"}));
    if (run().won()) {
        win();
    } else if (!opening.empty()) {
        ui.notify(fmt::format("Playing on from move {}", opening.size()));
    } else if (run().begun()) {
        ui.notify(ui.usingTouch() ? "Back where you left off"
                                  : fmt::format("Back where you left off. {} restarts",
                                                ui.keyLabel(Command::restart, Scope::play)));
    }
}

std::string PlayScreen::title() const {
    const std::string& name = session_.level().title();
    if (run().caught()) return name + " - caught";
    return run().won() ? fmt::format("{} - solved in {}", name, counted(run().moves(), "move")) : name;
}

std::map<Command, std::string_view> PlayScreen::otherMeanings() const {
    if (!session_.level().content->graph) return {};
    return {{keysOfOtherWays[0], "Take a way that no arrow takes"},
            {keysOfOtherWays[1], "Take the way marked Enter"},
            {Command::peek, ""}};
}

Rect PlayScreen::noticeBox() const {
    // On a tablet it lies over the title, since the ball may be anywhere in the body.
    const Frame parts = frame();
    if (!parts.hintsAreButtons || parts.tabs.empty()) return MazeScreen::noticeBox();
    Rect box = parts.names;
    if (!showsTabs()) box.width = parts.corner.x - box.x;
    return box.inset(-6, -3);
}

void PlayScreen::handle(const Input& input) {
    if (std::holds_alternative<FocusLost>(input)) session_.holdClock();
    if (const auto* released = std::get_if<KeyUp>(&input)) {
        held_.release(released->position);
        peek_.releaseKey(released->position);
    }
    if (const auto* shift = std::get_if<ShiftChanged>(&input)) shifted_ = shift->held;
    handleKey(input);
    if (std::holds_alternative<Pinched>(input)) {
        pointer_.letGo();
        following_ = false;
    }
    if (peek_.handlePointer(input, ui.usingTouch(), camera.projection(), run())) {
        pointer_.letGo();
        return;
    }
    if (steerCamera(input) || controls.handle(input, ui.host())) return;
    if (const auto* pressed = std::get_if<PointerDown>(&input);
        pressed != nullptr && pressed->button != Button::left) {
        if (!camera.projection().viewport.contains(pressed->at)) return;
        panFrom = pressed->at;
        following_ = false;
        return;
    }
    const auto onMaze = [this](Point at) { return isOnMaze(at); };
    show(ui.usingTouch() ? pointer_.handleFinger(input, camera.projection(), onMaze, running())
                         : pointer_.handleMouse(input, camera.projection(), onMaze));
}

void PlayScreen::show(const PointerSteering::Result& steered) {
    if (steered.bump) animation_.bump(*steered.bump, steered.motion.obstacle);
    if (steered.bump && steered.isSwipe) {
        ui.play(soundOf(steered.motion.obstacle));
        explainBump(*steered.bump, steered.motion.obstacle);
    }
    if (!steered.refusal.empty()) ui.notify(std::string(steered.refusal));
    show(steered.motion);
}

bool PlayScreen::isOnMaze(Point at) const {
    const Projection& view = camera.projection();
    const std::optional<Projection> minimap =
        minimapOf(view, animation_.ball().location(), run().maze().finish(), ui.viewport().scale);
    return view.viewport.contains(at) && !(minimap && minimap->viewport.contains(at));
}

void PlayScreen::obey(Command command, const KeyDown& key) {
    if (command == Command::stepBack && run().begun()) {
        show(session_.undo());
        return;
    }
    if (command == Command::redo) {
        if (run().undone().empty() && !key.repeat) ui.notify("There is nothing to redo");
        if (!run().undone().empty()) ui.say("Redone.");
        show(session_.redo());
        return;
    }
    if (peek_.keyIsHeld() && (isMove(command) || command == Command::wait)) {
        peek_.lookAt(isMove(command) ? Move(*directionOf(command)) : waitMove);
        return;
    }
    if (key.repeat) {
        MazeScreen::obey(command, key);
        return;
    }
    if (const std::optional<Direction> direction = directionOf(command)) {
        shifted_ = key.modifiers.shift;
        held_.press(key.position, *direction);
        go(*direction, running(), true);
        return;
    }

    if (const std::optional<Move> other = otherWayFor(command, run())) {
        shifted_ = key.modifiers.shift;
        show(session_.go(*other, running()));
        return;
    }
    if (const std::size_t turns = session_.hint().turnsToUndo();
        turns > 0 && (command == Command::undoToWinnable || command == commandToRecover(ui))) {
        show(session_.stepBack(turns));
        return;
    }

    switch (command) {
    case Command::wait: show(session_.go(waitMove, false)); break;
    case Command::hint:
        showHint(session_.hint().reach() == HintReach::finish ? HintReach::hidden : HintReach::finish);
        break;
    case Command::nudge: showHint(hint().nextRung()); break;
    case Command::peek:
        if (run().hasMinotaur()) {
            held_.releaseAll();
            peek_.holdKey(key.position);
        }
        break;
    case Command::stepBack:
        if (!session_.hasOtherAttempt()) ui.say("There is nothing to undo.");
        switchAttempt();
        break;
    case Command::describe: ui.say(spokenBoard(run())); break;
    case Command::swipeRuns: toggleRunning(); break;
    case Command::restart: restart(session_.ghost().has_value()); break;
    case Command::ghost: toggleGhost(); break;
    case Command::pause: pause(); break;
    case Command::goEdit:
    case Command::goLab: lookAtSolution(command); break;
    default: MazeScreen::obey(command, key);
    }
}

void PlayScreen::go(Direction direction, bool runs, bool mayBump) {
    const Motion motion = session_.go(run().moveTowards(headingOf(direction)), runs);
    show(motion);
    if (motion.happened || !mayBump) return;
    animation_.bump(direction, motion.obstacle);
    explainBump(direction, motion.obstacle);
    ui.play(soundOf(motion.obstacle));
}

void PlayScreen::explainBump(Direction way, Obstacle obstacle) {
    // The other obstacles can be seen.
    if (obstacle == Obstacle::pegsLeft) {
        ui.notify(std::string(whyBarred(run(), way, obstacle)));
    } else {
        ui.say(spokenBump(run(), way, obstacle));
    }
}

void PlayScreen::toggleRunning() {
    context.profile.changeSettings(
        [](Settings& settings) { settings.runsByDefault = !settings.runsByDefault; });
    ui.notify(context.profile.settings().runsByDefault ? "A swipe now runs to the next junction"
                                                       : "A swipe is now one step");
}

void PlayScreen::show(const Motion& motion) {
    if (!motion.happened && motion.wouldBeCaught) ui.notify("He would catch you there");

    if (!motion.happened) return;
    animation_.show(motion, run());
    ui.say(spokenTurn(motion, run()));
    peek_.forgetMove();
    following_ = true;
    if (run().won()) {
        win();
        return;
    }
    ui.play(run().caught() && !animation_.minotaur().walking() ? Sound::caught : soundOf(motion, run()));
    keepRun();
}

void PlayScreen::win() {
    const PreparedLevel& level = session_.level();
    const BestRun* best = context.profile.records().bestRun(level.fingerprint);
    ui.notify({}); // it was about this run
    ui.play(Sound::win);
    context.open<WinScreen>(
        &run(),
        WinScreen::WinSetup{.best = best != nullptr ? std::optional(Finish{best->moves, best->log.clock})
                                                    : std::nullopt,
                            .isFirst = isUnfinished(),
                            .help = session_.help(),
                            .returnsBelow = wayOut_ == WayOut::screenBelow,
                            .retry = [this](bool withGhost) { restart(withGhost); },
                            .leave = [this] { leave(); }});
    if (!level.source.isStored()) return;
    context.profile.addRecords(Records::of(run(), session_.help(), openedOn_));
    context.profile.runs().forget(level.fingerprint);
    context.profile.runs().setHelp(level.fingerprint, Help::none);
}

bool PlayScreen::isUnfinished() const {
    return session_.level().source.isStored() &&
           !context.profile.records().levels.contains(session_.level().fingerprint);
}

void PlayScreen::leave() {
    const Source& source = session_.level().source;
    if (wayOut_ == WayOut::screenBelow) {
        ui.close(*this);
    } else if (source.kind == Source::Kind::chapter) {
        context.go(mapShowing(source));
    } else {
        context.go(ToMenu{});
    }
}

void PlayScreen::restart(bool withGhost) {
    if (run().begun() && !run().won())
        ui.notify(fmt::format("Restarted. {} takes that back",
                              ui.usingTouch() ? "Undo" : ui.keyLabel(Command::stepBack, scope())));
    session_.restart();
    showAnotherRun();
    if (withGhost) toggleGhost();
    if (run().won()) win();
}

void PlayScreen::switchAttempt() {
    if (!session_.hasOtherAttempt()) return;
    const bool leavesMoves = run().begun();
    session_.switchAttempt();
    showAnotherRun();
    ui.notify(leavesMoves ? "The other attempt is in the pause menu until you leave" : "Back where you were");
}

void PlayScreen::showAnotherRun() {
    animation_ = PlayAnimation(run());
    ui.say(spokenPosition(run()));
    narrator_.forgetHint();
    peek_.forgetMove();
    following_ = true;
    pointer_.letGo();
    if (session_.level().source.isStored()) context.profile.runs().forget(session_.level().fingerprint);
    keepRun();
}

void PlayScreen::showHint(HintReach reach) {
    peek_.forgetMove();
    session_.showHint(reach);
    narrator_.forgetHint();
    if (reach == HintReach::hidden) {
        ui.say("The hint is off.");
        return;
    }
    ui.play(Sound::hint);
    keepRun();
}

void PlayScreen::lookAtSolution(Command tab) {
    const PreparedLevel& level = session_.level();
    const bool isOwn =
        !level.source.file.empty() && isOwnChapter(level.source.file.parent_path(), context.folders);
    if (run().log().hinted || !level.source.isStored() || isOwn || invitesHint(level.details().tips)) {
        MazeScreen::obey(tab, {});
        return;
    }
    const Action look = [this, tab] {
        session_.noteHelp(Help::moves);
        keepRun();
        ui.notify("The solution shows here, so your next finish counts as hinted");
        MazeScreen::obey(tab, {});
    };
    // Whoever opens a file and goes straight on has come for the editor, and has no run to spoil.
    if (!run().begun() && level.source.kind == Source::Kind::file) {
        look();
        return;
    }
    const std::string place = tab == Command::goEdit ? "the editor" : "the Lab";
    ui.open<Dialog>(DialogSpec{
        .title = fmt::format("Open {}?", place),
        .text =
            "It shows the solution, so your next finish here would count as hinted: one star, and no record.",
        .choices = {{"Keep playing"}, {"Open " + place, look}}});
}

void PlayScreen::toggleGhost() {
    if (session_.ghost()) {
        session_.dropGhost();
    } else if (const BestRun* best = context.profile.records().bestRun(session_.level().fingerprint)) {
        session_.raceGhost(best->log);

    } else {
        ui.notify("Finish this maze without a hint, and you can race that run");
    }
}

void PlayScreen::pause() {
    if (wayOut_ == WayOut::screenBelow) {
        leave();
        return;
    }
    const Choice other{session_.otherAttemptIsNewer() ? "Back to the newer attempt" : "Take back the restart",
                       [this] { switchAttempt(); }, session_.hasOtherAttempt()};
    const auto tab = [this](Command command) { return showsTabs() ? nullptr : actionFor(command); };
    openPauseMenu(context, {session_.level(), actionFor(Command::restart), other, tab(Command::goEdit),
                            tab(Command::goLab)});
}

void PlayScreen::interrupt() {
    MazeScreen::interrupt();
    held_.releaseAll();
    pointer_.letGo();
    peek_ = {};
    shifted_ = false;
    if (session_.clockRuns()) keepRun(); // it has run on since the last move
}

void PlayScreen::keepRun() {
    const PreparedLevel& level = session_.level();
    if (!level.source.isStored() || run().won()) return;
    if (session_.help() != Help::none) context.profile.runs().setHelp(level.fingerprint, session_.help());
    if (run().begun()) context.profile.runs().keep(level, run().log());
}

void PlayScreen::update(Seconds elapsed) {
    if (ui.isTop(*this)) {
        advanceClock(elapsed);
        if (const std::optional<Direction> repeated = held_.update(elapsed, running()))
            go(*repeated, running(), false);
        if (held_.any()) ui.wakeAfter(0.01);
        if (peek_.update(elapsed)) ui.animate();
    }
    updateAnimation(elapsed);
    updateCamera(elapsed);
    if (ui.isTop(*this) && !run().won()) narrator_.update({session_, peek_.reply(run()), isUnfinished()}, ui);
}

void PlayScreen::updateCamera(Seconds elapsed) {
    constexpr double margin = 14;
    constexpr Seconds catchUpTime = 0.3;
    // The loop may have slept while the finger was still.
    const double caughtUp = ui.reducedMotion() ? 1 : std::min(elapsed, 0.04) / catchUpTime;
    if (cameraSlack_ > 0 && !pointer_.fingerHoldsBall()) ui.animate();
    cameraSlack_ = pointer_.fingerHoldsBall() ? 1 : std::max(0.0, cameraSlack_ - caughtUp);

    if (camera.settle(elapsed)) ui.animate();
    const double scale = ui.viewport().scale;
    const Rect room = divide(frame().body).second;
    const auto frameMaze = [&] {
        camera.frame(scale, room, session_.level().content->geometry(), margin, roomForMinimap(room));
    };
    frameMaze();
    // Even under a finger, the squares next to the ball stay in view.
    constexpr double usualShare = 0.3;
    const double mostShare =
        std::max(usualShare, 1 - 3 * camera.projection().squareSize / std::min(room.width, room.height));
    if (following_)
        camera.keepInView(animation_.ball().location(),
                          std::lerp(usualShare, mostShare, smoothed(cameraSlack_)));
    frameMaze();
}

void PlayScreen::advanceClock(Seconds elapsed) {
    if (!session_.clockRuns()) return;
    const std::string shown = clockText(run().seconds());
    const bool racing = run().rival() && !run().rival()->stopped();
    if (racing || (session_.ghost() && !session_.ghost()->ended())) ui.animate();
    session_.tick(elapsed);

    if (scoresShown().clock && clockText(run().seconds()) != shown) ui.redraw();
    ui.wakeAfter(std::floor(run().seconds()) + 1 - run().seconds());
    if (racing && run().rival()->arrived()) ui.play(Sound::lose);
}

void PlayScreen::updateAnimation(Seconds elapsed) {
    const bool wasBusy = animation_.moving() || session_.hint().solving() || hint().moving();
    const Help before = session_.help();
    session_.updateHint(elapsed, ui.reducedMotion());
    if (session_.help() != before) keepRun();
    if (const std::optional<Sound> sound = animation_.update(session_, elapsed, ui.reducedMotion()))
        ui.play(*sound);
    if (wasBusy || animation_.moving() || hint().moving()) ui.animate();
    if (session_.hint().solving()) ui.awaitWork();
}

std::pair<Rect, Rect> PlayScreen::divide(Rect body) const {
    const Rect window = ui.viewport().bounds;
    const double height = adviceHeight(session_.level(), body.width, window);
    const Rect line = body.cutTop(height, height > 0 ? 4 : 0);
    body.cutTop(linkRowHeight(session_.level(), window));
    return {line, body};
}

std::vector<KeyHint> PlayScreen::hints() const {
    const PlayOffer offer{session_, context.profile.settings().runsByDefault, hasGhost(),
                          wayOut_ == WayOut::screenBelow, camera};
    const Frame parts = frame();
    return parts.hintsAreButtons ? buttonsOfPlay(offer) : keysOfPlay(offer, parts.hints.width, ui);
}

void PlayScreen::addSpokenControls() {
    const auto add = [this](std::string name, Action press) {
        controls.add({.press = std::move(press), .focusable = false, .name = std::move(name)});
    };
    for (const Direction way : directions)
        add(fmt::format("Move {}", spokenMove(way)),
            [this, way] { show(pointer_.swipe(headingOf(way), running())); });
    for (const Command key : std::span(keysOfOtherWays).first(run().keyedWays().others.size()))
        add(fmt::format("Take the way marked {}", ui.keyLabel(key, scope())), actionFor(key));
    if (run().hasMinotaur()) add("Stay a turn", actionFor(Command::wait));
    add("Describe the board", actionFor(Command::describe));
}

void PlayScreen::draw(Canvas& canvas) {
    const Scene& scene = sceneOf(session_.level());
    drawBackdrop(canvas, canvas.bounds(), scene);
    const Canvas::Retheme overScene(canvas, themeOver(scene, canvas.theme()));
    addSpokenControls();
    const Frame frame = drawFrame(canvas, session_.level().title(), subtitleOf(session_), hints());
    auto [adviceLine, room] = divide(frame.body);
    drawScores(canvas, frame.corner, run(), scoresShown());
    if (session_.isLost() && !frame.hintsAreButtons)
        drawButton(canvas, controls, adviceLine.cutLeft(132, spacing::gap).moved({8, 0}).inset(0, -2),
                   {"Restart", actionFor(Command::restart), Tone::primary, false, Align::left,
                    ui.keyLabel(Command::restart, scope())});
    const Foresight foresight{hint().stage(), hint().steps(), peek_.reply(run())};
    drawAdvice(canvas, adviceLine, {session_, foresight.reply, isUnfinished()}, ui);
    const double linkRow = linkRowHeight(session_.level(), canvas.bounds());
    drawLinkRow(canvas, {room.x, room.y - linkRow, room.width, linkRow}, run());
    drawPlayView(canvas, camera.projection(), session_, animation_, foresight);
    if (!ui.usingTouch() && !animation_.ball().rolling())
        drawOtherWays(canvas, camera.projection(), run(), ui);
    if (session_.hint().solving())
        drawBar(canvas, Rect::around({room.centre().x, room.y - 4}, 240, 4), hint().share());
}

} // namespace clew
