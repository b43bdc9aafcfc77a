// Slow work: cancelling it, and input that comes while it runs.

#include "engine/formats/catalogue.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/shell/work.hpp"
#include "game/ui/widgets/dialog.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"

#include <future>

namespace clew::test {
namespace {

/// Work that lasts until the test lets it end.
class HeldWork {
public:
    HeldWork(Game& game, const Action& result, Cancelling cancelling = Cancelling::allowed) {
        const auto work = [result, letGo = letGo_.get_future().share(),
                           ended = ended_](const Progress& progress) {
            letGo.wait();
            try {
                progress(1);
            } catch (const std::exception&) {
                ended->set_value(false);
                throw;
            }
            ended->set_value(true);
            return result;
        };
        runWork(game.app->stack(), "Held work", Workload::slow, work, cancelling);
        game.app->update(0);
    }

    /// False if it found that it had been cancelled.
    bool letEnd() {
        letGo_.set_value();
        return ended_->get_future().get();
    }

private:
    std::promise<void> letGo_;
    std::shared_ptr<std::promise<bool>> ended_ = std::make_shared<std::promise<bool>>();
};

void tap(Game& game, const std::string& key) {
    game.sendWithoutWaiting(KeyDown{key, key});
    game.sendWithoutWaiting(KeyUp{key});
}

} // namespace

TEST_CASE("cancelled work stops, and its result is never used") {
    Game game;
    game.play(exampleFile);
    bool used = false;
    HeldWork work(game, [&] { used = true; });
    game.app->update(1);
    CHECK(game.shows("Held work\nCancel"));
    tap(game, "Right");
    tap(game, "Esc");
    CHECK_FALSE(work.letEnd());

    game.wait(1);
    CHECK_FALSE(used);
    CHECK(game.isOnTop<PlayScreen>());
    CHECK(runOf(game).moves() == 0);
}

TEST_CASE("keys pressed during quick work are kept, but never answer a question that it asks") {
    Game game;
    game.play(exampleFile);
    const bool asks = GENERATE(false, true);
    HeldWork work(game, [&] {
        if (asks) showMessage(game.app->stack(), "A question", "");
    });
    CHECK_FALSE(game.shows("Held work"));
    for (const char* key : {"Right", "Down", "Enter"}) tap(game, key);
    CHECK(work.letEnd());

    game.finishWork();
    game.wait(1);
    CHECK(game.shows("A question") == asks);
    CHECK(runOf(game).moves() == (asks ? 0 : 2));
}

TEST_CASE("a drop or a quit waits for a save to end") {
    Game game;
    game.play(exampleFile);
    bool used = false;
    HeldWork work(game, [&] { used = true; }, Cancelling::refused);
    game.app->update(1);
    tap(game, "Esc");
    game.sendWithoutWaiting(QuitAsked{});
    CHECK_FALSE(game.app->finished());
    CHECK(work.letEnd());

    game.finishWork();
    CHECK(used);
    CHECK(game.app->finished());
}

TEST_CASE("moves of a selection in a large maze, made faster than they are done, all count") {
    Game game;
    game.edit(writeMaze(Maze::open({600, 600})));
    game.press("5 Space Right Space");
    for (int press = 0; press < 3; ++press)
        game.sendWithoutWaiting(KeyDown{"Down", "Down", {.control = true}});
    game.sendWithoutWaiting(KeyDown{"S", "S", {.control = true}});
    game.finishWork();
    CHECK(readMaze(readFile(game.scratch / "maze.txt")).maze.start() == Square{0, 3});
    CHECK(game.app->title() == "maze.txt - Clew");
}

TEST_CASE("a move while the hint of a large maze is being found gives the thread from the new square") {
    Game game;
    game.play(writeMaze(Maze::open({600, 600})));
    tap(game, "H");
    tap(game, "Down");
    game.finishWork();
    game.wait(1);
    const Trail& thread = *game.top<PlayScreen>().hint().trail();
    CHECK(thread.sides({0, 0}).empty());
    CHECK(thread.sides({0, 1}).count() == 1);
}

} // namespace clew::test
