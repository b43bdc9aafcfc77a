#include "engine/analysis/analysis.hpp"
#include "engine/formats/catalogue.hpp"
#include "engine/generators/random.hpp"
#include "engine/level/weave.hpp"
#include "engine/puzzle/bypass.hpp"
#include "engine/puzzle/survey.hpp"
#include "game/model/play/free_play.hpp"
#include "game/model/play/run.hpp"
#include "game/model/play/tip_giver.hpp"
#include "game/storage/library/road.hpp"
#include "game/system/files.hpp"
#include "tests/game/campaign.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/puzzle_oracle.hpp"

#include <fmt/format.h>
#include <set>

namespace clew::test {
namespace {

bool holdsPuzzles(const Chapter& chapter) {
    return load(chapter.levels.front()).content->isPuzzle();
}

std::vector<Chapter> plainChapters() {
    std::vector<Chapter> chapters = campaign();
    std::erase_if(chapters, [](const Chapter& chapter) {
        return holdsPuzzles(chapter) || load(chapter.levels.front()).content->graph;
    });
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

bool hasMinotaur(const Level& level) {
    return Referee(level).first().minotaur.has_value();
}

std::vector<Level> levelsOf(const std::vector<ListedLevel>& listed) {
    std::vector<Level> levels;
    levels.reserve(listed.size());
    for (const ListedLevel& level : listed) levels.push_back(*load(level).content);
    return levels;
}

/// The first chapter was released in another order.
std::vector<ListedLevel> inFirstOrder(std::vector<ListedLevel> levels) {
    const std::vector<std::string> order{"loose-end",       "so-near",        "three-doors",
                                         "terraces",        "round-the-rock", "ariadnes-gift",
                                         "think-backwards", "the-labyrinth"};
    if (levels.front().source.file.stem() != order.front()) return levels;
    std::ranges::sort(levels, {}, [&](const ListedLevel& level) {
        return std::ranges::find(order, level.source.file.stem().string());
    });
    return levels;
}

/// The puzzles that were released before the thread.
constexpr auto firstPuzzles = std::to_array<std::string_view>({"2-minotaur/first-snort",
                                                               "2-minotaur/four-pillars",
                                                               "2-minotaur/his-own-house",
                                                               "2-minotaur/hold-still",
                                                               "2-minotaur/long-gallery",
                                                               "2-minotaur/next-door",
                                                               "2-minotaur/nowhere-to-hide",
                                                               "2-minotaur/the-altar",
                                                               "2-minotaur/the-bull-ring",
                                                               "2-minotaur/the-doorman",
                                                               "4-locks-and-levers/four-corners",
                                                               "4-locks-and-levers/headwind",
                                                               "4-locks-and-levers/lock-keeper",
                                                               "4-locks-and-levers/no-way-back",
                                                               "4-locks-and-levers/one-way",
                                                               "4-locks-and-levers/pull",
                                                               "4-locks-and-levers/the-millwheel",
                                                               "4-locks-and-levers/the-spare-key",
                                                               "4-locks-and-levers/the-treasury",
                                                               "4-locks-and-levers/two-levers",
                                                               "6-ice-and-portals/bullseye",
                                                               "6-ice-and-portals/first-frost",
                                                               "6-ice-and-portals/fishing-holes",
                                                               "6-ice-and-portals/four-floes",
                                                               "6-ice-and-portals/hall-of-mirrors",
                                                               "6-ice-and-portals/here-and-there",
                                                               "6-ice-and-portals/the-far-bank",
                                                               "6-ice-and-portals/the-glacier",
                                                               "6-ice-and-portals/the-island",
                                                               "6-ice-and-portals/the-pond",
                                                               "8-all-together/cold-storage",
                                                               "8-all-together/frozen-sluice",
                                                               "8-all-together/keep-left",
                                                               "8-all-together/now-you-see-me",
                                                               "8-all-together/portcullis",
                                                               "8-all-together/the-jailer",
                                                               "8-all-together/the-last-thread",
                                                               "8-all-together/the-moat",
                                                               "8-all-together/the-toll",
                                                               "8-all-together/winter-palace"});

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

TEST_CASE(
    "the last side road has three round, three hexagonal and three woven mazes, which rise in difficulty") {
    const std::vector<ListedLevel> listed = campaign().back().levels;
    REQUIRE(listed.size() == 9);
    std::string fingerprints;
    double before = 0;
    for (std::size_t i = 0; i < listed.size(); ++i) {
        const Level level = *load(listed[i]).content;
        INFO(level.details.title);
        CHECK((level.graph              ? gridNameOf(level.graph->shape())
               : isWeave(level.details) ? "woven"
                                        : "") == std::array{"round", "hex", "woven"}.at(i / 3));
        CHECK(level.details.tips.size() == (i % 3 == 0 ? 1 : 0));
        const double difficulty = level.graph ? analyse(level).difficulty : difficultyOf(level).value();
        CHECK(difficulty > (i % 3 == 0 ? 1 : before));
        before = difficulty;

        Run run(prepared(load(listed[i])));
        for (const Move move : *run.level().shortest) run.move(move);
        CHECK(run.stars() == 3);
        fingerprints += fingerprintOf(level);
    }
    CHECK(fmt::format("{:016x}", hashOf(fingerprints)) == "ab77fdf1c48aadc3");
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
            CHECK((content.isPuzzle() || analyse(content).unreachable == 0));
        }
    }
}

TEST_CASE("the road runs through six chapters, and the mazes branch off it") {
    std::string sides;
    for (const Chapter& chapter : campaign()) sides += chapter.isSide ? 's' : 'r';
    CHECK(sides == "rrsrsrsrsrs");

    const std::vector<Level> road = levelsOf(roadIn(campaign()));
    const auto firstPuzzle = std::ranges::find_if(road, &Level::isPuzzle);
    const std::span mazes(road.begin(), firstPuzzle);
    CHECK(mazes.size() <= 3);
    int moves = 0;
    for (const Level& maze : mazes) moves += fewestMoves(maze.maze).value();
    CHECK(moves <= 75);
    CHECK(std::ranges::any_of(mazes, [](const Level& maze) { return invitesHint(maze.details.tips); }));
    CHECK(hasMinotaur(*firstPuzzle));
    CHECK(std::ranges::find_if(road, hasThread) - road.begin() < 10);
    CHECK((hasMinotaur(road.back()) && hasThread(road.back())));

    for (int away = 0; const Level& level : std::span(firstPuzzle, road.end())) {
        INFO(level.details.title);
        CHECK(level.isPuzzle());
        away = hasMinotaur(level) ? 0 : away + 1;
        CHECK(away <= 6);
    }
}

TEST_CASE("along the road par rises by small steps") {
    for (const Chapter& chapter : campaign()) {
        if (!holdsPuzzles(chapter)) continue;
        std::optional<int> highest;
        for (const Level& level : levelsOf(chapter.mainLevels())) {
            INFO(level.details.title);
            const int par = Referee(level).par().value();
            CHECK(par <= (highest ? std::min(*highest + 8, 45) : 10));
            highest = std::max(par, highest.value_or(0));
        }
    }
}

TEST_CASE("each kind arrives on the road in a tiny level that explains it") {
    std::set<PieceKind> met;
    for (const Level& level : levelsOf(roadIn(campaign()))) {
        INFO(level.details.title);
        const std::vector<PieceKind> kinds = kindsIn(level.details);
        for (const PieceKind kind : kinds) {
            if (!met.insert(kind).second) continue;
            CHECK(level.maze.size().squares() <= 25);
            // The thread is a fence, so it and its pieces arrive with the Minotaur, and with nothing else.
            std::set<PieceKind> expected{kind};
            if (hasThread(level)) expected.insert({PieceKind::minotaur, PieceKind::thread});
            CHECK(std::set(kinds.begin(), kinds.end()) == expected);
            CHECK(level.details.tips.size() == 1);
        }
    }
    CHECK(met.size() == pieceKinds().size());
}

TEST_CASE("the first forty puzzles keep their files and their fingerprints, and clear their floors") {
    std::vector<Level> puzzles;
    std::string fingerprints;
    for (const std::string_view file : firstPuzzles) {
        puzzles.push_back(*load({Source::ofFile(std::filesystem::path(CLEW_ASSET_FOLDER) / "levels" /
                                                fmt::format("{}.txt", file))})
                               .content);
        fingerprints += fingerprintOf(puzzles.back());
    }
    CHECK(fmt::format("{:016x}", hashOf(fingerprints)) == "7b7c15702eaaad93");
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

TEST_CASE(
    "the later puzzles have lessons and deep ones, and in each every kind matters and nothing has a bypass") {
    int added = 0;
    int onThread = 0;
    int fenced = 0;
    int lessons = 0;
    int deep = 0;
    Random random("luck");
    for (const ListedLevel& listed : campaignLevelsIn(campaign())) {
        const Level level = *load(listed).content;
        const std::filesystem::path name = listed.source.folder.filename() / listed.source.file.stem();
        if (!level.isPuzzle() || isWeave(level.details) ||
            std::ranges::count(firstPuzzles, name.string()) > 0)
            continue;
        INFO(level.details.title);
        const Referee referee(level);
        const int par = referee.par().value();
        const std::int64_t squares = level.maze.size().squares();
        const double luck = referee.luck(random);
        for (const PieceKind kind : kindsIn(level.details)) CHECK(matters(level, kind));
        CHECK(findBypasses(level).found.empty());
        CHECK(explore(Board(level), 30'000)); // so that a hint is quick from any position

        ++added;
        onThread += int{hasThread(level)};
        fenced += int{hasThread(level) && referee.withoutFence().par() != par};
        lessons += int{par <= 15 && squares <= 36};
        deep += int{listed.isOptional && hasThread(level) && par >= 40 && squares <= 49 && luck < 0.02};
    }
    CHECK(added >= 50);
    CHECK(onThread >= 32);
    CHECK(fenced >= 24);
    CHECK(lessons >= 24);
    CHECK(deep >= 8);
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
        for (const ListedLevel& listed : inFirstOrder(chapter.levels)) {
            const auto level = prepared(load(listed));
            all += fmt::format("{} {} {}\n", level->fingerprint, level->thresholds.target,
                               level->thresholds.race ? level->thresholds.race->pace : 0);
        }
    }
    CHECK(fmt::format("{:016x}", hashOf(all)) == "e37b0b34626b9401");
}

} // namespace clew::test
