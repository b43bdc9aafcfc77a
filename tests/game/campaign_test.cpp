#include "engine/analysis/analysis.hpp"
#include "engine/formats/catalogue.hpp"
#include "engine/generators/random.hpp"
#include "game/model/play/free_play.hpp"
#include "game/storage/library.hpp"
#include "game/system/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"

#include <fmt/format.h>
#include <set>

namespace clew::test {
namespace {

std::vector<Chapter> campaign() {
    std::vector<Chapter> library =
        readLibrary({CLEW_ASSET_FOLDER, {}}, [](const std::string& warning) { FAIL(warning); });
    std::erase_if(library, [](const Chapter& chapter) { return chapter.shelf != Chapter::Shelf::campaign; });
    return library;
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

TEST_CASE("all forty levels can be played to three stars at a person's pace") {
    const std::vector<Chapter> chapters = campaign();
    REQUIRE(chapters.size() == 5);
    for (const Chapter& chapter : chapters) {
        CHECK(chapter.levels.size() == 8);
        for (const ListedLevel& level : chapter.levels) {
            INFO(level.source.file);
            CHECK(playedWell(load(level)).stars() == 3);
        }
    }
}

TEST_CASE("the levels are distinct files, and each chapter gets harder") {
    std::set<std::string> files;
    std::set<std::string> titles;
    for (const Chapter& chapter : campaign()) {
        double difficulty = 0;
        for (const ListedLevel& level : chapter.levels) {
            INFO(level.source.file);
            const Level content = *load(level).content;
            const Analysis analysis = analyse(content.maze);
            CHECK(level.listed == Details{}); // all that makes it a level is in its own file
            CHECK(writeLevel(content) == readFile(level.source.file));
            CHECK(files.insert(writeMaze(content.maze)).second);
            CHECK(titles.insert(content.details.title).second);
            CHECK_FALSE(content.details.idea.empty());
            CHECK(analysis.unreachable == 0);
            CHECK(analysis.difficulty > std::exchange(difficulty, analysis.difficulty));
        }
    }
}

TEST_CASE("every rival beats a player who dawdles, who can still finish") {
    const std::vector<Chapter> chapters = campaign();
    for (const ListedLevel& listed : chapters.back().levels) {
        INFO(listed.source.file);
        Run run(prepared(load(listed)));
        run.tick(100); // it waits for the first move
        CHECK(run.rival()->steps() == 0);
        for (const Direction move : *run.level().shortest) {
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
    for (const Chapter& chapter : campaign()) {
        for (const ListedLevel& listed : chapter.levels) {
            const auto level = prepared(load(listed));
            all += fmt::format("{} {} {}\n", level->fingerprint, level->terms.target,
                               level->terms.race ? level->terms.race->pace : 0);
        }
    }
    CHECK(fmt::format("{:016x}", hashOf(all)) == "e37b0b34626b9401");
}

} // namespace clew::test
