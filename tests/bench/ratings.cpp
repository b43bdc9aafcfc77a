#include "engine/generators/catalogue.hpp"
#include "engine/puzzle/harder.hpp"
#include "game/storage/library/library.hpp"
#include "tests/bench/groups.hpp"
#include "tests/bench/measure.hpp"

#include <fmt/format.h>

namespace clew::bench {
namespace {

constexpr double mostMilliseconds = 3000;

struct Slowest {
    double milliseconds = 0;
    std::string name;

    void note(double time, std::string_view of) {
        if (time > milliseconds) *this = {time, std::string(of)};
    }
};

/// Every size meets every variety. The generators and the ratings take turns.
void measureMazesOfADifficulty() {
    constexpr std::array sizes{"2x1",     "8x8",       "20x20",    "60x40",
                               "200x200", "1000x1000", "500000x2", "1x1000000"};
    constexpr std::array varieties{"",
                                   "--style blocks",
                                   "--braid 0.5",
                                   "--braid 1 --style blocks",
                                   "--text Clew",
                                   "--text Clew --braid 1 --style blocks"};
    constexpr std::array ratings{1.0, 2.0, 3.0, 4.0, 5.0};
    Slowest slowest;
    std::size_t runs = 0;
    for (const char* size : sizes) {
        for (const char* variety : varieties) {
            for (std::size_t turn = 0; turn < 2; ++turn, ++runs) {
                const std::string options =
                    fmt::format("{} --difficulty {} --seed bench{} --algorithm {} {}", size,
                                ratings.at(runs % ratings.size()), runs,
                                generatorKinds()[runs % generatorKinds().size()].name, variety);
                const ProcessCost cost =
                    runProcess({"sh", "-c", R"("$0" generate )" + options + " 2>&1; test $? = 0 -o $? = 2",
                                CLEW_MAZE_PROGRAM});
                require(cost.succeeded, "a maze is made or refused");
                slowest.note(cost.milliseconds, options);
            }
        }
    }
    fmt::print("The slowest of {} mazes of a difficulty, {}: {:.0f} ms (at most 3,000: {})\n", runs,
               slowest.name, slowest.milliseconds, verdict(slowest.milliseconds <= mostMilliseconds));
}

void measureHarder() {
    Slowest slowest;
    int levels = 0;
    int harder = 0;
    for (const ListedLevel& listed :
         campaignLevelsIn(readCampaign({CLEW_SOURCE_FOLDER, {}}, [](const std::string&) {}))) {
        const LoadedLevel level = load(listed);
        if (level.content->graph) continue; // the editor does not offer it there
        Random random("bench");
        slowest.note(cpuMilliseconds([&] { harder += madeHarder(*level.content, {}, random) ? 1 : 0; }),
                     level.title());
        ++levels;
    }
    fmt::print("Make it harder succeeds on {} of the campaign's {} levels. The slowest, {}: {:.0f} ms (at "
               "most 3,000: {})\n",
               harder, levels, slowest.name, slowest.milliseconds,
               verdict(slowest.milliseconds <= mostMilliseconds));
}

} // namespace

void measureRatings() {
    measureMazesOfADifficulty();
    measureHarder();
}

} // namespace clew::bench
