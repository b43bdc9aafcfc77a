#include "game/screens/play/win_screen.hpp"

#include "engine/text/wording.hpp"
#include "game/model/play/presets.hpp"
#include "game/model/play/review.hpp"
#include "game/storage/library.hpp"
#include "game/ui/dialog.hpp"
#include "game/view/markers.hpp"
#include "game/view/maze_painter.hpp"
#include "game/view/piece_painter.hpp"

namespace clew {
namespace {

constexpr Seconds cardDelay = 0.3; // for the ball to be seen to arrive
constexpr Seconds celebrationTime = 1.6;

} // namespace

WinScreen::WinScreen(Context& context, const Run* run, Outset outset)
    : Screen(context.stage), context_(context), run_(*run), outset_(std::move(outset)),
      next_(levelAfter(run_.level().source, context.folders, context.warn)), replayBall_(run_.maze().start()),
      age_(stage.reducedMotion() ? celebrationTime : 0) {
    if (run_.board() != nullptr) return;
    const Route walked = run_.countedRoute();
    reviewing_ = {effortFor(run_.maze().size().squares()),
                  [level = run_.sharedLevel(), walked](const Progress& progress) {
                      const Maze& maze = level->maze();
                      return Review{Trace(maze.size(), maze.start(), walked),
                                    Trace(maze.size(), maze.start(), routeOf(*level->shortest)),
                                    wrongTurns(maze, walked, progress)};
                  }};
}

void WinScreen::handle(const Input& input) {
    const auto* key = std::get_if<KeyDown>(&input);
    const std::optional<Command> inPlay =
        key != nullptr && !key->repeat ? stage.bindings().commandFor(*key, Scope::play) : std::nullopt;
    if (inPlay == Command::restart || inPlay == Command::ghost) {
        retry(inPlay == Command::ghost);
        return;
    }
    if (std::holds_alternative<PointerDown>(input) && age_ < cardDelay) return; // the card cannot be seen yet
    Screen::handle(input);
}

void WinScreen::obey(Command command, const KeyDown& key) {
    if (command == Command::cancel) {
        if (!key.repeat) leave();
        return;
    }
    // A move too many, made in the rush to F, must not carry the focus off the first button.
    if (!isMove(command) || (!key.repeat && age_ > 2 * cardDelay)) Screen::obey(command, key);
}

void WinScreen::leave() {
    if (outset_.returnsBelow) stage.close(*this); // otherwise it stays until any question has been answered
    stage.later(outset_.leave);
}

void WinScreen::retry(bool withGhost) {
    stage.close(*this);
    stage.later([retry = outset_.retry, withGhost] { retry(withGhost); });
}

void WinScreen::update(Seconds elapsed) {
    if (age_ < celebrationTime) stage.animate();
    age_ += elapsed;
    if (reviewing_.pending()) stage.awaitWork();
    if (reviewing_.ready()) review_ = reviewing_.take();
    if (!replay_) return;

    constexpr Seconds longestReplay = 12;
    replayClock_ += elapsed * std::max(1.0, run_.seconds() / longestReplay);
    replay_->advanceTo(replayClock_);
    replayBall_.chase(replay_->run().player());
    replayBall_.update(elapsed, stage.reducedMotion());
    if (replay_->ended() && !replayBall_.moving()) replay_.reset();
    stage.animate();
}

std::string WinScreen::verdict() const {
    const PreparedLevel& level = run_.level();
    if (run_.log().hinted) return "Hinted, or the solution was seen: one star, and no record";
    if (!level.shortest) return "A win that no search could find";
    if (run_.rival() && run_.rival()->arrived())
        return fmt::format("{} got there first. Beat it for two stars",
                           level.details().rules.rival->solver->title);
    if (run_.stars() == 1)
        return fmt::format("{} for two stars, {} for three", counted(level.terms.nearTarget, "move"),
                           level.terms.target);
    if (run_.stars() == 2) return fmt::format("{} for three stars", counted(level.terms.target, "move"));
    if (run_.rival()) return fmt::format("You beat {}", level.details().rules.rival->solver->title);
    return run_.moves() == std::ssize(*level.shortest) ? "Not one move wasted" : "Within the target";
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
    text += fmt::format(" {} (par {}) in {}", counted(result.finish.moves, "move"), level.shortest->size(),
                        clockText(secondsIn(result.finish.clock)));
    if (result.hinted) text += ", with a hint";
    if (first != nullptr && !firstIsKnown) text += ", on a later try";
    if (level.source.isDaily()) text += ", streak " + counted(records.streak(context_.today()), "day");
    return text;
}

std::vector<ButtonSpec> WinScreen::buttons() {
    const Source& source = run_.level().source;
    const bool hasCode = source.kind == Source::Kind::code;
    const std::string wayOut = source.kind == Source::Kind::chapter ? "Levels" : "Menu";
    const ButtonSpec back{outset_.returnsBelow ? "Return" : wayOut, [this] { leave(); }};

    std::vector<ButtonSpec> all;
    if (next_) all.push_back({"Next", [this] { context_.go(ToPlay{*next_}); }});
    if (hasCode)
        all.push_back({"Next", [this, source] {
                           context_.go(ToPlay{ListedLevel{anotherLike(source, stage.host().freshSeed())}});
                       }});
    const bool backIsFirst = all.empty();
    if (backIsFirst) all.push_back(back);
    all.push_back({"Retry", [this] { retry(false); }});
    if (context_.profile.records().bestRun(run_.level().fingerprint) != nullptr)
        all.push_back({"Race ghost", [this] { retry(true); }});
    all.push_back({"Replay", [this] {
                       replay_.emplace(run_.sharedLevel(), run_.log());
                       replayBall_ = Ball(run_.maze().start());
                       replayClock_ = -0.3;
                   }});
    if (hasCode || source.isDaily()) {
        all.push_back({"Copy result", [this] {
                           stage.host().setClipboard(resultText());
                           stage.notify("Copied: " + resultText());
                       }});
    }
    if (!backIsFirst) all.push_back(back);
    if (run_.rival() && run_.rival()->arrived()) std::swap(all[0], all[1]); // Retry first, after a lost race
    all.front().tone = Tone::primary;
    return all;
}

void WinScreen::draw(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    // Until the card shows, its buttons are laid out all the same, so that Enter never has to wait.
    const Canvas::Clip shown(canvas, age_ < cardDelay ? Rect{} : canvas.bounds());
    Rect room = run_.board() != nullptr ? drawCard(canvas, 860, 720) : drawCard(canvas, 720, 600);
    const Point stars = room.cutTop(52, 4).centre();
    drawStars(canvas, stars, 50, std::min<double>(run_.stars(), (age_ - cardDelay) * 4));
    canvas.text(fmt::format("Solved in {}", counted(run_.moves(), "move")), room.cutTop(34), type::title,
                theme.text, Align::centre);

    std::string summary = fmt::format("{}  ·  {}", verdict(), clockText(run_.seconds()));
    if (outset_.best && !run_.log().hinted)
        summary += run_.finish() < *outset_.best ? "  ·  A new best"
                                                 : fmt::format("  ·  Your best is {}", outset_.best->moves);
    if (run_.level().source.isDaily())
        summary += "  ·  Streak: " + counted(context_.profile.records().streak(context_.today()), "day");
    canvas.text(summary, room.cutTop(24, 10), type::body, theme.dimText, Align::centre);

    const Rect row = room.cutBottom(spacing::controlHeight, 12);
    const std::vector<ButtonSpec> all = buttons();
    for (int i = 0; const ButtonSpec& button : all)
        drawButton(canvas, controls, row.column(i++, static_cast<int>(all.size()), 10), button);
    if (run_.board() != nullptr) {
        drawPuzzleSolution(canvas, room);
    } else {
        drawRoutes(canvas, room);
    }
    if (age_ < celebrationTime) drawSparks(canvas, stars);
}

void WinScreen::drawRoutes(Canvas& canvas, Rect box) {
    if (!review_) return;
    const Theme& theme = canvas.theme();
    const Color walked = mix(theme.floor, theme.start, 0.6);
    Rect legend = Rect::around(box.cutBottom(22, 6).centre(), 480, 22);
    const auto entry = [&](int index, const std::string& label) {
        Rect slot = legend.column(index, 3, 0);
        const Point mark = slot.cutLeft(26, 8).centre();
        canvas.text(label, slot, type::small, theme.dimText);
        return mark;
    };
    canvas.rounded(Rect::around(entry(0, "Your route"), 26, 10), 5, walked);
    canvas.rounded(Rect::around(entry(1, fmt::format("Shortest: {}", run_.level().shortest->size())), 26, 3),
                   1, theme.thread);
    canvas.icon(Icon::cross, entry(2, counted(std::ssize(review_->wrongTurns), "wrong turn")), 14,
                theme.finish);

    const Trace& route = replay_ ? replay_->run().trail() : review_->walked;
    const Projection view = drawPicture(
        canvas, box,
        {.maze = run_.maze(), .strands = {{&route, walked, 0.34}, {&review_->shortest, theme.thread, 0.09}}});
    if (replay_) {
        drawBall(canvas, view.pointOf(replayBall_.spot()), markerSize(view, 0.64));
        return;
    }
    for (const Square turn : review_->wrongTurns) {
        canvas.disc(view.middleOf(turn), markerSize(view, 0.7), theme.background);
        canvas.icon(Icon::cross, view.middleOf(turn), markerSize(view, 0.46), theme.finish);
    }
}

void WinScreen::drawPuzzleSolution(Canvas& canvas, Rect box) {
    const PreparedLevel& level = run_.level();
    const Board& board = *level.board;
    const Moves solution = level.shortest.value_or(run_.route());

    // The letters can be followed even where the picture is too crowded.
    const std::span opening = std::span(solution).first(std::min<std::size_t>(solution.size(), 400));
    std::vector<std::string> lines =
        canvas.wrap((level.shortest ? "Shortest: " : "") + spacedLettersOf(opening), type::small, box.width);
    if (lines.size() > 2) lines = {lines[0], lines[1] + " …"};
    Rect words = box.cutBottom(19 * static_cast<double>(lines.size()), 6);
    for (const std::string& line : lines)
        canvas.text(line, words.cutTop(19), type::small, canvas.theme().dimText, Align::centre);

    Scene scene = sceneOf(*level.content);
    if (replay_) scene.position = replay_->run().position();
    const Projection view = drawPicture(canvas, box, scene);
    if (!replay_) {
        drawWaypoints(canvas, view, waypointsOf(board, board.start(), solution), canvas.theme().thread, true);
        return;
    }
    drawBall(canvas, view.pointOf(replayBall_.spot()), markerSize(view, 0.64));
    if (board.hasMinotaur())
        drawPiece(canvas, view.middleOf(board.squareOf(scene.position->minotaur)), view.cell,
                  Piece::minotaur);
}

void WinScreen::drawSparks(Canvas& canvas, Point centre) const {
    constexpr double goldenAngle = 2.39996; // spreads any number of sparks evenly
    const Theme& theme = canvas.theme();
    const double life = (age_ - cardDelay) / (celebrationTime - cardDelay);
    const std::array colors{theme.thread, theme.start, theme.finish, theme.thread};
    for (int i = 0; life > 0 && i < 16 * run_.stars(); ++i) {
        const double distance = eased(life) * (110 + 37 * (i % 7));
        const Point at = centre + Point{std::cos(i * goldenAngle) * distance,
                                        std::sin(i * goldenAngle) * distance * 0.5 + 90 * life * life};
        canvas.icon(i % 2 == 0 ? Icon::star : Icon::diamond, at, 8 + 3 * (i % 3),
                    colors.at(static_cast<std::size_t>(i % 4)).faded(1 - life * life));
    }
}

} // namespace clew
