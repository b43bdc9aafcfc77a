#include "engine/analysis/analysis.hpp"
#include "engine/formats/catalogue.hpp"
#include "engine/generators/random.hpp"
#include "engine/puzzle/survey.hpp"
#include "game/model/play/free_play.hpp"
#include "game/model/play/run.hpp"
#include "game/system/files.hpp"
#include "tests/game/campaign.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/puzzle_oracle.hpp"

#include <fmt/format.h>
#include <functional>
#include <numeric>
#include <set>

namespace clew::test {
namespace {

bool holdsPuzzles(const Chapter& chapter) {
    return load(chapter.levels.front()).content->isPuzzle();
}

std::vector<Chapter> plainChapters() {
    std::vector<Chapter> chapters = campaign();
    std::erase_if(chapters, holdsPuzzles);
    return chapters;
}

bool hasThread(const Level& level) {
    return level.details.threadLinks > 0;
}

std::vector<Level> campaignPuzzles() {
    std::vector<Level> puzzles;
    for (const Chapter& chapter : campaign()) {
        if (!holdsPuzzles(chapter)) continue;
        for (const ListedLevel& listed : chapter.levels) puzzles.push_back(*load(listed).content);
    }
    return puzzles;
}

std::vector<Level> threadPuzzles() {
    std::vector<Level> puzzles = campaignPuzzles();
    std::erase_if(puzzles, std::not_fn(hasThread));
    return puzzles;
}

/// The maze as the player knows it: in fog, every wall that has not been seen is taken to be open.
Maze knownMaze(const Run& run) {
    if (!run.lantern()) return run.maze();
    Maze known = Maze::open(run.maze().size());
    known.setFinish(run.maze().finish());
    for (const Square square : everySquare(known.size())) {
        if (run.lantern()->sight()[square] == Sight::unseen) continue;
        for (const Direction side : directions) known.setOpen(square, side, run.maze().isOpen(square, side));
    }
    return known;
}

/// A player who hesitates for two seconds, then makes three moves a second by the best way that they know of.
Run playedWell(const LoadedLevel& level) {
    Run run(prepared(level));
    std::map<Square, int> toFinish;
    std::optional<Maze> planned;
    while (!run.won() && run.moves() < 2000) {
        if (Maze known = knownMaze(run); known != planned) {
            toFinish = distancesFrom(known, known.finish());
            planned = std::move(known);
        }
        const auto isNearer = [&](Direction side) {
            return run.maze().isOpen(run.player(), side) &&
                   toFinish.at(next(run.player(), side)) < toFinish.at(run.player());
        };
        run.move(*std::ranges::find_if(directions, isNearer));
        run.tick(run.moves() == 1 ? 2 : 1.0 / 3);
    }
    return run;
}

} // namespace

TEST_CASE("all forty plain mazes can be played to three stars at a person's pace") {
    const std::vector<Chapter> chapters = plainChapters();
    REQUIRE(chapters.size() == 5);
    for (const Chapter& chapter : chapters) {
        CHECK(chapter.levels.size() == 8);
        for (const ListedLevel& level : chapter.levels) {
            INFO(level.source.file);
            CHECK(playedWell(load(level)).stars() == 3);
        }
    }
}

TEST_CASE("the levels are distinct files") {
    std::set<std::string> files;
    std::set<std::string> titles;
    for (const Chapter& chapter : campaign()) {
        for (const ListedLevel& level : chapter.levels) {
            INFO(level.source.file);
            const Level content = *load(level).content;
            CHECK(level.listed == Details{}); // all that makes it a level is in its own file
            CHECK(writeLevel(content) == readFile(level.source.file));
            CHECK(files.insert(fingerprintOf(content)).second);
            CHECK(content.maze.style() == Style::walls);
            CHECK(titles.insert(content.details.title).second);
            CHECK_FALSE(content.details.idea.empty());
            CHECK((content.isPuzzle() || analyse(content.maze).unreachable == 0));
        }
    }
}

TEST_CASE("each chapter ends harder than it begins, and its second half is harder than its first") {
    for (const Chapter& chapter : campaign()) {
        INFO(chapter.levels.front().source.file);
        std::vector<double> ratings;
        for (const ListedLevel& level : chapter.levels)
            ratings.push_back(difficultyOf(*load(level).content).value());
        const std::ptrdiff_t half = std::ssize(ratings) / 2;
        CHECK(ratings.back() > ratings.front());
        CHECK(std::reduce(ratings.end() - half, ratings.end()) >
              std::reduce(ratings.begin(), ratings.begin() + half));
    }
}

TEST_CASE("plain mazes and puzzles alternate, and each kind arrives in a tiny level that explains it") {
    std::set<PieceKind> met;
    for (bool puzzles = false; const Chapter& chapter : campaign()) {
        for (const ListedLevel& listed : chapter.levels) {
            INFO(listed.source.file);
            const Level level = *load(listed).content;
            CHECK(level.isPuzzle() == puzzles);
            for (const PieceKind kind : kindsIn(level.details)) {
                if (!met.insert(kind).second) continue;
                CHECK(level.maze.size().squares() <= 20);
                // The thread is a fence, so it and its pieces arrive with the Minotaur, and with nothing
                // else.
                const std::vector<PieceKind> kinds = kindsIn(level.details);
                std::set<PieceKind> expected{kind};
                if (hasThread(level)) expected.insert({PieceKind::minotaur, PieceKind::thread});
                CHECK(std::set(kinds.begin(), kinds.end()) == expected);
                CHECK(level.details.tips.size() == 1);
            }
        }
        puzzles = !puzzles;
    }
    CHECK(met.size() == pieceKinds().size());
}

TEST_CASE("the forty puzzles with no thread clear their floors") {
    std::vector<Level> puzzles = campaignPuzzles();
    std::erase_if(puzzles, hasThread);
    REQUIRE(puzzles.size() == 40);
    int unlucky = 0;
    int unluckyAndSmall = 0;
    int tripled = 0;
    int mixed = 0;
    int lengthy = 0;
    Random random("luck");
    for (const Level& level : puzzles) {
        INFO(level.details.title);
        const Size size = level.maze.size();
        const int par = Referee(level).par().value();
        const std::vector<PieceKind> kinds = kindsIn(level.details);
        CHECK((size.columns <= 16 && size.rows <= 12));
        for (const PieceKind kind : kinds) CHECK(matters(level, kind));

        const bool needsThought = Referee(level).luck(random) < 0.02;
        unlucky += needsThought ? 1 : 0;
        unluckyAndSmall += needsThought && size.squares() <= 80 ? 1 : 0;
        tripled += par >= 3 * Referee(level, "M").par().value_or(par) ? 1 : 0;
        mixed += kinds.size() >= 2 ? 1 : 0;
        lengthy += par >= 60 ? 1 : 0;
    }
    CHECK(unlucky >= 28);
    CHECK(unluckyAndSmall >= 20);
    CHECK(tripled >= 10);
    CHECK(mixed >= 14);
    CHECK(lengthy >= 3);
}

TEST_CASE("Knots is the tenth chapter and the last, and has the twelve levels with a thread") {
    const std::vector<Chapter> chapters = campaign();
    REQUIRE(chapters.size() == 10);
    CHECK(chapters.back().title == "Knots");
    CHECK(chapters.back().levels.size() == 12);
    for (const ListedLevel& listed : chapters.back().levels) CHECK(hasThread(*load(listed).content));
    CHECK(threadPuzzles().size() == 12);
}

TEST_CASE("the thread's puzzles are small, and par rises by small steps") {
    std::optional<int> highest;
    for (const Level& level : threadPuzzles()) {
        INFO(level.details.title);
        const Size size = level.maze.size();
        CHECK((size.columns <= 7 && size.rows <= 6));
        CHECK(explore(Board(level), 30'000)); // so that a hint is quick from any position

        const int par = Referee(level).par().value();
        CHECK(par <= (highest ? std::min(*highest + 8, 45) : 10));
        highest = std::max(par, highest.value_or(0));
    }
}

TEST_CASE("in each of the thread's puzzles the fence and every kind matter, and luck soon runs out") {
    Random random("luck");
    for (int number = 1; const Level& level : threadPuzzles()) {
        INFO(level.details.title);
        const Referee referee(level);
        CHECK(referee.withoutFence().par() != referee.par());
        for (const PieceKind kind : kindsIn(level.details)) CHECK(matters(level, kind));
        if (number++ > 3) CHECK(referee.luck(random) < 0.05);
    }
}

TEST_CASE("no puzzle has a wall or a piece that does nothing, but for rock and the rest of a sheet of ice") {
    for (const Level& level : campaignPuzzles()) {
        INFO(level.details.title);
        const std::size_t par = shortestWin(level).length().value();
        for (const Square square : findIdleParts(level, par).pieces)
            CHECK(pieceAt(level.details.pieces, square) == Piece::ice);
        for (const Square square : everySquare(level.maze.size())) {
            for (const Direction side : {Direction::right, Direction::down}) {
                const Square beyond = next(square, side);
                const auto isFloor = [&](Square place) {
                    return level.maze.contains(place) && !level.maze.isRock(place);
                };
                if (level.maze.isOpen(square, side) || !isFloor(square) || !isFloor(beyond)) continue;
                Level opened = level;
                opened.maze.setOpen(square, side, true);
                CHECK(shortestWin(opened).length() != par);
            }
        }
    }
}

TEST_CASE("every rival beats a player who dawdles, who can still finish") {
    const std::vector<Chapter> chapters = plainChapters();
    for (const ListedLevel& listed : chapters.back().levels) {
        INFO(listed.source.file);
        Run run(prepared(load(listed)));
        run.tick(100); // it waits for the first move
        CHECK(run.rival()->steps() == 0);
        for (const Move move : *run.level().shortest) {
            run.move(move);
            run.tick(1.5);
        }
        CHECK(run.rival()->arrived());
        CHECK(run.stars() == 1);
    }
}

TEST_CASE("free play's rivals can be beaten at a person's pace") {
    for (int rival = 1; rival < std::ssize(FreePlay::rivals); ++rival) {
        INFO(rival);
        CHECK(playedWell(FreePlay{.generator = rival, .loops = 1, .rival = rival, .seed = rival}.level())
                  .stars() == 3);
    }
}

TEST_CASE("the levels keep the fingerprints and the terms that records were earned on") {
    std::string all;
    for (const Chapter& chapter : plainChapters()) {
        for (const ListedLevel& listed : chapter.levels) {
            const auto level = prepared(load(listed));
            all += fmt::format("{} {} {}\n", level->fingerprint, level->thresholds.target,
                               level->thresholds.race ? level->thresholds.race->pace : 0);
        }
    }
    CHECK(fmt::format("{:016x}", hashOf(all)) == "e37b0b34626b9401");
}

} // namespace clew::test
