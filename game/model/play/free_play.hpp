#pragma once

#include "engine/generators/catalogue.hpp"
#include "game/model/level.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace clew {

/// The choices of a maze in free play. They all fit a code of ten letters, which gives a friend the same
/// maze. A generator or a rival past the eighth, or a fifth share of loops, makes it eleven, and any form but
/// the plain one twelve.
struct FreePlay {
    /// A code holds these numbers.
    enum class Form : std::uint8_t { plain = 0, round = 1, hexagonal = 2, woven = 3 };

    static constexpr int leastSide = 2;
    static constexpr int mostSide = 129;
    static constexpr int seeds = 1 << 17;
    static constexpr std::array<double, 4> braids{0, 0.15, 0.5, 1};
    /// A code names a rival by its position here. The first is no rival.
    static constexpr std::array<std::string_view, 8> rivals{
        "", "stack", "shortest", "greedy", "two-stacks", "a-star", "dead-end-fill", "wall-follower"};

    int columns = 20;  ///< Or the rings of a round maze.
    int rows = 12;     ///< As many as the columns, in a round maze.
    int generator = 0; ///< A position in generatorKinds().
    int loops = 0;     ///< A position in `braids`.
    int fog = 0;
    int rival = 0;
    int seed = 0;
    Form form = Form::plain;

    bool operator==(const FreePlay&) const = default;

    // What the form allows.
    int shortestSide() const { return form == Form::woven ? 3 : leastSide; }
    int longestSide() const;
    bool hasSquares() const { return form == Form::plain || form == Form::woven; }
    bool mayHaveRival() const { return form == Form::plain; }
    bool mayUse(const GeneratorKind& kind) const;
    bool sizeFits() const;

    /// Such as "7GQ2M-0KX4D".
    std::string code() const;
    /// None if the code is mistyped, or names a choice that this release lacks.
    static std::optional<FreePlay> fromCode(std::string_view code);

    Source source() const;
    LoadedLevel level() const;

    /// The same choices with another seed, from any number that is not negative.
    FreePlay reseeded(int number) const {
        FreePlay other = *this;
        other.seed = number % seeds;
        return other;
    }
};

inline constexpr auto freePlayForms =
    std::to_array<Named<FreePlay::Form>>({{"Squares", FreePlay::Form::plain},
                                          {"Round", FreePlay::Form::round},
                                          {"Hexagonal", FreePlay::Form::hexagonal},
                                          {"Woven", FreePlay::Form::woven}});

} // namespace clew
