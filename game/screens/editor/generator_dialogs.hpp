#pragma once

#include "engine/shapes/stencil.hpp"
#include "game/screens/editor/document.hpp"
#include "game/screens/editor/grid_form.hpp"
#include "game/shell/context.hpp"

namespace clew {

/// The editor's Generate and Shape. It keeps the last choices, so that one key makes another maze of the same
/// kind.
class GeneratorDialogs {
public:
    GeneratorDialogs(Context& context, Document& document) : context_(context), document_(document) {}

    /// In the selection, if there is one.
    void ask();
    void askShape();
    /// With a new seed.
    void again();

private:
    GridForm formForLevel() const;
    /// In the selection if there is one, and otherwise in place of the whole maze.
    void generateBy(const GridForm& form);
    /// In the shape if there is one, and otherwise in the selection.
    void run(const MazeForm& form, std::shared_ptr<const Stencil> shape, const std::string& word);

    Context& context_;
    Document& document_;
    MazeForm form_{{1, 1}, Style::walls}; ///< Only its generator and its loops last.
    std::shared_ptr<const Stencil> shape_;
    std::string word_; ///< The last that was made, which became the title.
};

} // namespace clew
