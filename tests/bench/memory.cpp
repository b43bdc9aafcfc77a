#include "tests/bench/groups.hpp"
#include "tests/bench/measure.hpp"
#include "tests/support/scratch_folder.hpp"

#include <fmt/format.h>

namespace clew::bench {

void measureMemory() {
    const test::ScratchFolder folder;
    const std::string file = folder / "largest.txt";
    fmt::print("{:<44}{:>8}{:>8}  target\n", "10000x10000, loaded and solved by shortest", "CPU ms", "MiB");
    for (const std::string share : {"0", "0.5"}) {
        require(runProcess({CLEW_MAZE_PROGRAM, "generate", "10000x10000", "--seed", "1", "--braid", share,
                            "--force", "-o", file})
                    .succeeded,
                "maze generates the largest maze");
        const ProcessCost cost = runProcess({"sh", "-c", R"(ulimit -d 409600 && exec "$0" "$@")",
                                             CLEW_MAZE_PROGRAM, file, "--solver", "shortest", "--json"});
        fmt::print("{:<44}{:>8.0f}{:>8.0f}  400 MiB, under ulimit -d: {}\n",
                   share == "0" ? "perfect" : "braided", cost.milliseconds, cost.mebibytes,
                   verdict(cost.succeeded && cost.mebibytes <= 400));
    }
}

} // namespace clew::bench
