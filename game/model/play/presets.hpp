#pragma once

#include "engine/progress.hpp"
#include "game/model/level.hpp"

namespace clew {

/// Free play in players' words. A puzzle's code holds the numbers of these two, so they must never change.
struct Preset {
    enum class Theme : std::uint8_t { minotaur = 0, ice = 1, keys = 2, mixed = 3, maze = 4 };
    enum class Grade : std::uint8_t { easy = 0, medium = 1, hard = 2, fiendish = 3 };

    Theme theme = Theme::maze;
    Grade grade = Grade::medium;

    bool operator==(const Preset&) const = default;
    /// The code of one level of this sort, from any number that is not negative.
    Source sourceFor(int number) const;
};

inline constexpr auto presetThemes =
    std::to_array<Named<Preset::Theme>>({{"Maze", Preset::Theme::maze},
                                         {"Minotaur", Preset::Theme::minotaur},
                                         {"Ice", Preset::Theme::ice},
                                         {"Keys", Preset::Theme::keys},
                                         {"Mixed", Preset::Theme::mixed}});
inline constexpr auto presetGrades =
    std::to_array<Named<Preset::Grade>>({{"Easy", Preset::Grade::easy},
                                         {"Medium", Preset::Grade::medium},
                                         {"Hard", Preset::Grade::hard},
                                         {"Fiendish", Preset::Grade::fiendish}});

// A maze's code has ten letters, and a puzzle's eight. These take either.

/// None if it is mistyped.
std::optional<Source> sourceOfCode(std::string_view typed);
/// A code with the same choices and another seed.
Source anotherLike(const Source& code, int number);
/// A puzzle takes about a second to make. Throws FormatError if the code is no code.
LoadedLevel levelOfCode(std::string_view code, const Progress& progress = ignoreProgress);

} // namespace clew
