#include "engine/formats/catalogue.hpp"
#include "game/model/lab/playback.hpp"
#include "game/model/play/free_play.hpp"
#include "game/model/play/records.hpp"
#include "game/model/play/review.hpp"
#include "game/storage/migrations/old_progress.hpp"
#include "game/ui/sound.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/example.hpp"
#include "tests/support/roomy_puzzle.hpp"
#include "tests/support/sample_mazes.hpp"

namespace clew::test {
namespace {

using enum Direction;

/// Everything about a stepper that the Lab shows.
std::string stateOf(const Stepper& stepper, const std::optional<Step>& last) {
    std::string state =
        last ? std::string(last->label.caption) + std::to_string(indexOf(last->place)) : "not begun";
    for (const ContainerContents& held : stepper.held()) {
        for (const Place place : held.places) state += ' ' + std::to_string(indexOf(place));
    }
    if (const auto* solver = dynamic_cast<const Solver*>(&stepper))
        state += " visited " + std::to_string(solver->visited());
    if (const auto* generator = dynamic_cast<const Generator*>(&stepper))
        state += writeMaze(generator->maze());
    return state + (stepper.done() ? "done" : "");
}

void checkSeeking(std::unique_ptr<Stepper> stepper, Size size) {
    Playback playback(stepper->clone(), size);
    std::vector<std::string> states{stateOf(*stepper, {})};
    while (!stepper->done()) {
        const Step step = stepper->step();
        states.push_back(stateOf(*stepper, step));
    }
    REQUIRE(playback.length() + 1 == std::ssize(states));

    Random random("seek");
    std::vector<std::int64_t> steps{playback.length(), playback.length() - 1, 257, 256, 255, 256, 1, 0};
    while (steps.size() < 40) steps.push_back(random.below(playback.length() + 1));
    for (const std::int64_t step : steps) {
        while (!playback.seek(step, 100)) {
        }
        REQUIRE(stateOf(playback.now(), playback.report().step) ==
                states[static_cast<std::size_t>(std::min(step, playback.length()))]);
    }
}

} // namespace

TEST_CASE("seeking to a step is the same as taking that many, from either direction") {
    const Maze maze = generate(generatorKinds().front(), {{28, 22}, "seek", 0.3});
    for (const SolverKind& kind : solverKinds()) {
        INFO(kind.name);
        checkSeeking(kind.make(maze, endsOf(maze)), maze.size());
    }
    for (const GeneratorKind& kind : generatorKinds()) {
        INFO(kind.name);
        checkSeeking(kind.make({{19, 16}, "seek", 0.5}), {19, 16});
    }
}

TEST_CASE("a long run thins its checkpoints and still seeks exactly") {
    const Maze maze = generate(*findGenerator("kruskal"), {{150, 150}, "long"});
    const SolverKind& kind = *findSolver("queue-fill");
    Playback playback(kind.make(maze, endsOf(maze)), maze.size());
    for (const std::int64_t step : {22'000, 16'385, 16'384, 8'192, 3, 9'000}) {
        playback.seek(step);
        CHECK(dynamic_cast<const Solver&>(playback.now()).visited() == step);
    }
}

TEST_CASE("the lantern lights corridors and their openings, and remembers") {
    const Maze maze = blockMaze({"S....", "XX.XX", "XX..F"});
    Run run(prepared({shared({maze, {.challenge = {.fog = true}}})}));
    const Grid<Sight>& sight = run.lantern()->sight();
    CHECK(sight[Square{4, 0}] == Sight::lit);
    CHECK(sight[Square{2, 1}] == Sight::lit);
    CHECK(sight[Square{2, 2}] == Sight::unseen);
    for (const Direction move : {right, right, down, down}) run.move(move);
    CHECK(sight[Square{4, 0}] == Sight::remembered);
    run.stepBack();
    CHECK(run.moves() == 5);
}

TEST_CASE("a route as short as par has no wrong turn, and a detour has one") {
    const Level floor{Maze::open({3, 3})};
    CHECK(wrongTurns(floor, {down, right, down, right}).empty());
    CHECK(wrongTurns(floor, {right, right, down, left, left, down, right, right}) ==
          std::vector<Square>{{1, 1}});
}

TEST_CASE("a trace knows which blocks it enters, as it is laid and lifted") {
    Random random("trace");
    const Size size{13, 9};
    Trail trail(size);
    for (int round = 0; round < 200; ++round) {
        const Square square = anySquare({12, 9}, random);
        if (round % 3 == 0 && round < 100) trail.link(square, right);
        if (round % 3 != 0) trail.unlink(square, right);
        const int level = round % 5;
        const Square probe = anySquare(size, random);
        bool entered = false;
        for (const Square other : everySquare(size)) {
            const bool sameBlock =
                other.column >> level == probe.column >> level && other.row >> level == probe.row >> level;
            entered = entered || (sameBlock && !trail.sides(other).empty());
        }
        REQUIRE(trail.entersBlock(probe, level) == entered);
    }
}

TEST_CASE("a free-play code gives back its choices, and a slip is refused") {
    Random random("codes");
    int slipsTaken = 0;
    for (int round = 0; round < 300; ++round) {
        const FreePlay choices{2 + random.below(128),
                               2 + random.below(128),
                               random.below(static_cast<int>(generatorKinds().size())),
                               random.below(static_cast<int>(FreePlay::braids.size())),
                               random.below(2),
                               random.below(static_cast<int>(FreePlay::rivals.size())),
                               random.below(FreePlay::seeds)};
        std::string code = choices.code();
        REQUIRE(FreePlay::fromCode(code) == choices);
        code[2] = code[2] == 'X' ? 'Y' : 'X';
        if (FreePlay::fromCode(code)) ++slipsTaken;
    }
    CHECK(slipsTaken <= 2); // the check is ten bits
    CHECK_FALSE(FreePlay::fromCode(""));
}

TEST_CASE("a choice that is added to a table never takes the code of another") {
    std::set<std::string> codes;
    for (int generator = 0; std::cmp_less(generator, mostGenerators); ++generator) {
        for (int other = 0; other < 8 * 32; ++other) {
            const FreePlay choices{.generator = generator, .loops = other % 8, .rival = other / 8};
            const bool isKnown = generator < std::ssize(generatorKinds()) &&
                                 choices.loops < std::ssize(FreePlay::braids) &&
                                 choices.rival < std::ssize(FreePlay::rivals);
            REQUIRE(codes.insert(choices.code()).second);
            REQUIRE(FreePlay::fromCode(choices.code()) == (isKnown ? std::optional(choices) : std::nullopt));
        }
    }
}

TEST_CASE("codes, daily mazes and fingerprints are the same in every release") {
    const FreePlay choices{20, 12, 3, 1, 1, 2, 777};
    CHECK(choices.code() == "J8HNA-26056");
    CHECK(FreePlay::fromCode("j8hna 26o56") == choices);
    CHECK(prepared(choices.level())->fingerprint == "53b1fb96ac10a911");
    CHECK(prepared(dailyLevel(dailyMazeOf(*dateFrom("2026-03-09"))))->fingerprint == "697a12ef556476be");
    CHECK(fingerprintOf(readMaze(exampleFile).level()) == "6645d399b1ae4997");
}

TEST_CASE("a finish is never marked down because par is unknown") {
    const auto preparedWith = [](Challenge challenge, std::uint32_t limit) {
        Level level = roomyPuzzle();
        level.details.challenge = challenge;
        return prepared({shared(std::move(level))}, ignoreProgress, limit);
    };
    const Finish slow{5000};
    CHECK(preparedWith({}, positionLimit)->thresholds.starsFor(slow) == 1);

    const auto level = preparedWith({}, tooFewForPar);
    CHECK(level->outcome == Outcome::found);
    CHECK(level->parIsUnknown());
    CHECK(Record{.finishes = {slow}}.stars(level->thresholds) == 3);
    CHECK(preparedWith({.fog = true}, tooFewForPar)->thresholds.starsFor(slow) == 3);
    CHECK(preparedWith({}, 10)->thresholds.starsFor(slow) == 3); // both searches give up

    // An author's target counts if a known win meets it.
    CHECK(preparedWith({.target = 21}, tooFewForPar)->thresholds.starsFor(slow) == 3);
    CHECK(preparedWith({.target = 30}, tooFewForPar)->thresholds.starsFor({30}) == 3);
    CHECK(preparedWith({.target = 30}, tooFewForPar)->thresholds.starsFor({31}) == 2);
}

TEST_CASE("a streak runs up to today or yesterday") {
    Records records;
    for (const char* date : {"2024-02-25", "2024-02-28", "2024-02-29", "2024-03-01"})
        records.dailies.insert(*dateFrom(date));
    CHECK(records.streak(*dateFrom("2024-03-01")) == 3);
    CHECK(records.streak(*dateFrom("2024-03-02")) == 3);
    CHECK(records.streak(*dateFrom("2024-03-03")) == 0);
}

TEST_CASE("each sound is quiet, and begins and ends in silence") {
    std::set<std::vector<float>> heard;
    for (int sound = 0; sound <= static_cast<int>(Sound::caught); ++sound) {
        const std::vector<float> samples = synthesise(static_cast<Sound>(sound));
        CHECK(heard.insert(samples).second);
        CHECK(std::ranges::max(samples) > 0.02F);
        CHECK(std::ranges::max(samples) < 0.5F);
        CHECK(std::abs(samples.front()) + std::abs(samples.back()) < 0.001F);
    }
}

TEST_CASE("a record earns the most stars that any of its finishes does, on any terms") {
    Random random("records");
    const auto anyThresholds = [&] {
        StarThresholds thresholds{10 + 2 * random.below(4), 18, {}};
        if (random.coin()) thresholds.race = Race{1.0 + random.below(8), 20, random.below(8) > 0};
        return thresholds;
    };
    for (int round = 0; round < 2000; ++round) {
        std::vector<Finish> all;
        Record record;
        for (int run = random.below(5); run >= 0; --run) {
            all.push_back({10 + 2 * random.below(7), Milliseconds(random.below(15'000))});
            record.add(all.back());
        }
        const StarThresholds thresholds = anyThresholds();
        int most = 0;
        for (const Finish finish : all) most = std::max(most, thresholds.starsFor(finish));
        REQUIRE(record.stars(thresholds) == most);

        // Version 1 kept only the stars and the best run.
        const Finish best = std::ranges::min(all);
        Record old{BestRun{best.moves, {.clock = best.clock}}, {best}, most};
        settleOldStars(old, thresholds);
        REQUIRE(old.stars(thresholds) == most);
    }
}

TEST_CASE("a line that is laid at once is the one that is laid move by move") {
    Random random("laid");
    const Size size{13, 9};
    for (std::size_t length = 0; length < 120; ++length) {
        const Square from{random.below(size.columns), random.below(size.rows)};
        Trail linked(size);
        Route route;
        for (Square at = from; route.size() < length;) {
            const Direction move = random.oneOf(Sides::all());
            if (!size.contains(next(at, move))) continue;
            linked.link(at, move);
            route.push_back(move);
            at = next(at, move);
        }
        const Trail atOnce(size, from, route);
        for (const Square square : everySquare(size)) {
            REQUIRE(atOnce.sides(square) == linked.sides(square));
            for (int level = 1; level <= 4; ++level)
                REQUIRE(atOnce.entersBlock(square, level) == linked.entersBlock(square, level));
        }
    }
}

} // namespace clew::test
