#pragma once

#include <array>
#include <string_view>

namespace clew {

/// Who a solver is in a race: an animal that goes about things in the same way.
struct Character {
    std::string_view solver;
    std::string_view name;
    std::string_view sprite;
};

inline constexpr auto characters = std::to_array<Character>({{"stack", "Pip", "rival-mouse"},
                                                             {"recursive", "Nibs", "rival-mouse"},
                                                             {"stack-fill", "Tuck", "rival-mouse"},
                                                             {"two-stacks", "Scurry", "rival-mouse"},
                                                             {"shortest", "Olive", "rival-octopus"},
                                                             {"queue-fill", "Inky", "rival-octopus"},
                                                             {"greedy", "Rusty", "rival-fox"},
                                                             {"a-star", "Athena", "rival-owl"},
                                                             {"dead-end-fill", "Digby", "rival-mole"},
                                                             {"wall-follower", "Clive", "rival-crab"}});

/// The first stands in for a solver that has none.
inline const Character& characterOf(std::string_view solver) {
    for (const Character& character : characters) {
        if (character.solver == solver) return character;
    }
    return characters.front();
}

} // namespace clew
