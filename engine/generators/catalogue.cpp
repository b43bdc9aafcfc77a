#include "engine/generators/catalogue.hpp"

#include "engine/generators/backtracker.hpp"
#include "engine/generators/division.hpp"
#include "engine/generators/eller.hpp"
#include "engine/generators/hunt_and_kill.hpp"
#include "engine/generators/kruskal.hpp"
#include "engine/generators/prim.hpp"
#include "engine/generators/sidewinder.hpp"
#include "engine/generators/wilson.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace clew {
namespace {

template <class Algorithm>
std::unique_ptr<Generator> makeGenerator(const Recipe& recipe) {
    return std::make_unique<GeneratorOf<Algorithm>>(recipe);
}

constexpr auto generators = std::to_array<GeneratorKind>({
    {"backtracker", "Backtracker", "Long winding corridors", makeGenerator<Backtracker>},
    {"hunt-and-kill", "Hunt and kill", "Long corridors, made with no stack", makeGenerator<HuntAndKill>},
    {"prim", "Prim", "Grows outwards, with many short dead ends", makeGenerator<Prim>},
    {"kruskal", "Kruskal", "Joins patches everywhere at once", makeGenerator<Kruskal>},
    {"wilson", "Wilson", "Random walks, with no grain to the maze", makeGenerator<Wilson>},
    {"eller", "Eller", "One row at a time", makeGenerator<Eller>},
    {"division", "Division", "Long straight walls with one gap each", makeGenerator<Division>},
    {"sidewinder", "Sidewinder", "Runs to the right, each with one way up", makeGenerator<Sidewinder>},
});
static_assert(generators.size() <= mostGenerators, "a free-play code has no room for another generator");

} // namespace

std::span<const GeneratorKind> generatorKinds() {
    return generators;
}

const GeneratorKind* findGenerator(std::string_view name) {
    const auto found = std::ranges::find(generatorKinds(), name, &GeneratorKind::name);
    return found == generatorKinds().end() ? nullptr : &*found;
}

Maze generate(const GeneratorKind& kind, const Recipe& recipe, const Progress& progress) {
    const std::unique_ptr<Generator> generator = kind.make(recipe);
    for (std::int64_t steps = 0; !generator->done(); steps += Stepper::slice) {
        // The number of steps is not known in advance: most generators take one or two a room, but a random
        // walk has no limit. So the progress approaches 1 and never reaches it.
        progress(1 - std::exp(-static_cast<double>(steps) / static_cast<double>(recipe.rooms.squares())));
        generator->run(Stepper::slice);
    }
    return generator->takeMaze();
}

} // namespace clew
