#include "tests/bench/groups.hpp"

#include <fmt/format.h>

#include <array>
#include <exception>
#include <string_view>

int main(int argc, char** argv) try {
    struct Group {
        std::string_view name;
        void (*measure)();
    };
    // Memory is first, since the peak of a child process begins at the size of its parent.
    constexpr auto groups = std::to_array<Group>({{"memory", clew::bench::measureMemory},
                                                  {"puzzles", clew::bench::measurePuzzles},
                                                  {"maker", clew::bench::measureMaker},
                                                  {"book", clew::bench::measureBook},
                                                  {"ratings", clew::bench::measureRatings},
                                                  {"pictures", clew::bench::measurePictures},
                                                  {"peers", clew::bench::measurePeers},
                                                  {"scaling", clew::bench::measureScaling}});
    bool measured = false;
    for (const Group& group : groups) {
        if (argc > 1 && group.name != argv[1]) continue;
        group.measure();
        fmt::print("\n");
        measured = true;
    }
    if (!measured)
        fmt::print(stderr,
                   "no group is named {}, expected memory, puzzles, maker, book, ratings, pictures, peers or "
                   "scaling\n",
                   argv[1]);
    return measured ? 0 : 2;
} catch (const std::exception& error) {
    fmt::print(stderr, "the benchmark stopped: {}\n", error.what());
    return 1;
}
