#pragma once

#include "engine/generators/generator.hpp"
#include "engine/progress.hpp"

#include <memory>
#include <span>
#include <string_view>

namespace clew {

struct GeneratorKind {
    std::string_view name;  ///< As typed after --algorithm.
    std::string_view title; ///< As shown in the game.
    std::string_view summary;
    std::unique_ptr<Generator> (*make)(const Recipe& recipe);
};

/// As many as a free-play code can tell apart.
inline constexpr std::size_t mostGenerators = 32;

/// The first is the default. New ones go at the end, since a free-play code names one by its position.
std::span<const GeneratorKind> generatorKinds();

/// Null if there is no generator of that name.
const GeneratorKind* findGenerator(std::string_view name);

/// Runs a generator to its end.
Maze generate(const GeneratorKind& kind, const Recipe& recipe, const Progress& progress = ignoreProgress);

} // namespace clew
