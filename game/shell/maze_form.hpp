#pragma once

#include "engine/generators/catalogue.hpp"
#include "game/ui/widgets/dialog.hpp"

#include <fmt/format.h>

namespace clew {

/// The rows that describe a new maze, shared by the editor, the Lab and free play.
/// Copies share their values, so a dialog's rows and its buttons can each hold one.
struct MazeForm {
    MazeForm(Size size, Style first);

    std::shared_ptr<TextField> columns;
    std::shared_ptr<TextField> rows;
    std::shared_ptr<TextField> seed = std::make_shared<TextField>();
    std::shared_ptr<Style> style;
    std::shared_ptr<int> generator = std::make_shared<int>();
    std::shared_ptr<int> loops = std::make_shared<int>();

    Row columnsRow() const;
    Row rowsRow() const;
    Row styleRow() const;
    Row generatorRow() const;
    Row loopsRow() const;
    Row seedRow() const;

    Size size() const { return {numberIn(*columns), numberIn(*rows)}; }

    const GeneratorKind& chosenGenerator() const {
        return generatorKinds()[static_cast<std::size_t>(*generator)];
    }
    /// For the largest maze that fits size(), which counts squares. An empty seed becomes a fresh one.
    Recipe recipe(Host& host) const;
    /// What is wrong with the size, or empty.
    std::string sizeProblem() const;
};

} // namespace clew
