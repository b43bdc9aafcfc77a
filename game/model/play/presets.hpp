#pragma once

#include "engine/progress.hpp"
#include "game/model/play/free_play.hpp"

namespace clew {

/// Free play in players' words. A puzzle's code holds the numbers of these two, so they must never change.
struct Preset {
    enum class Theme : std::uint8_t {
        minotaur = 0,
        ice = 1,
        keys = 2,
        mixed = 3,
        maze = 4,
        thread = 5,
        round = 6,
        hexagonal = 7,
        woven = 8
    };
    enum class Grade : std::uint8_t { easy = 0, medium = 1, hard = 2, fiendish = 3 };

    Theme theme = Theme::maze;
    Grade grade = Grade::medium;

    bool operator==(const Preset&) const = default;
    /// None for a puzzle.
    std::optional<FreePlay> maze() const;
    /// The code of one level of this sort, from any number that is not negative.
    Source sourceFor(int number) const;
};

inline constexpr auto presetThemes =
    std::to_array<Named<Preset::Theme>>({{"Maze", Preset::Theme::maze},
                                         {"Round", Preset::Theme::round},
                                         {"Hexagonal", Preset::Theme::hexagonal},
                                         {"Woven", Preset::Theme::woven},
                                         {"Minotaur", Preset::Theme::minotaur},
                                         {"Ice", Preset::Theme::ice},
                                         {"Keys", Preset::Theme::keys},
                                         {"Thread", Preset::Theme::thread},
                                         {"Mixed", Preset::Theme::mixed}});
inline constexpr auto presetGrades =
    std::to_array<Named<Preset::Grade>>({{"Easy", Preset::Grade::easy},
                                         {"Medium", Preset::Grade::medium},
                                         {"Hard", Preset::Grade::hard},
                                         {"Fiendish", Preset::Grade::fiendish}});

/// What the code of a puzzle says.
struct PuzzleCode {
    static constexpr unsigned seeds = 1U << 20U;
    static constexpr unsigned newestMaker = 1;

    Preset preset;
    unsigned seed;
    unsigned maker = newestMaker; ///< The releases before 1.4.0 wrote 0.

    /// None if it is mistyped, or names a theme or a maker that this release lacks.
    static std::optional<PuzzleCode> from(std::string_view code);

    bool isOld() const { return maker < newestMaker; }
    Source source() const;
    /// Gives a level the titles of this code.
    LoadedLevel labelled(Level level) const;
};

// A maze's code has ten letters or twelve, and a puzzle's eight. These take either.

/// None if it is mistyped.
std::optional<Source> sourceOfCode(std::string_view typed);
/// A code with the same choices and another seed, for the newest maker.
Source anotherLike(const Source& code, int number);
/// Throws FormatError if the code is no code, or an old one. madeLevel() takes those too.
LoadedLevel levelOfCode(std::string_view code, const Progress& progress = ignoreProgress);

} // namespace clew
