#include "game/system/files.hpp"
#include "tests/bench/groups.hpp"
#include "tests/bench/measure.hpp"

#include <fmt/format.h>

namespace clew::bench {

void measureBook() {
    constexpr double most = 15'000;
    const TemporaryFolder folder;
    for (const char* ratings : {"1.5-4.5", "1-2", "4-5"}) {
        double slowest = 0;
        for (const char* seed : {"one", "two", "three"}) {
            const ProcessCost cost =
                runProcess({CLEW_MAZE_PROGRAM, "book", "--count", "100", "--difficulty", ratings, "--seed",
                            seed, "--force", "-o", folder.path() / "book.pdf"});
            require(cost.succeeded, "a book of 100 is made");
            slowest = std::max(slowest, cost.milliseconds);
        }
        fmt::print("A book of 100, of difficulty {}: slowest of three {:.0f} ms (at most {:.0f}: {})\n",
                   ratings, slowest, most, verdict(slowest <= most));
    }
}

} // namespace clew::bench
