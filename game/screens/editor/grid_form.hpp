#pragma once

#include "game/model/editing/reshape.hpp"
#include "game/shell/maze_form.hpp"
#include "game/ui/widgets/dialog.hpp"

namespace clew {

/// Of exactly that size: block rooms fill only an odd number of squares, and the rest is rock.
Maze filledOut(Maze maze, Size size);

/// What is wrong with the size, for a level that is to keep its pieces. Empty if nothing is.
std::string puzzleSizeProblem(const MazeForm& form);

/// The rows that describe a whole new maze on any grid, for New and Generate. Copies share their values.
class GridForm {
public:
    enum class Kind : std::uint8_t { squares, blocks, woven, hexagons, round };
    using Maker = std::function<Level(const Progress&)>;

    /// It begins with that level's grid and size.
    explicit GridForm(const Level& level);
    /// It begins with that grid, in its usual size.
    explicit GridForm(Kind kind);

    static Kind kindOf(const Level& level);

    MazeForm maze; ///< The columns, the rows, the generator, the loops and the seed.

    Kind kind() const { return *kind_; }
    bool hasSquares() const { return kind() != Kind::hexagons && kind() != Kind::round; }

    Row gridRow(bool offersWoven) const;
    /// Always two, so that no row moves when the grid changes.
    std::array<Row, 2> sizeRows() const;
    /// Only those that can carve this grid.
    Row generatorRow() const;
    /// What is wrong with the size, or empty. Only squares and blocks can keep a puzzle.
    std::string problem(bool keepsPuzzle = false) const;
    /// "The level loses its fog and its rival." Empty if this grid allows all that it has.
    std::string wordsOnLosses(const Details& details) const;

    /// How much there is to make.
    Size size() const;
    // These read the rows now. What they return may run on another thread.
    Maker blank(Ground ground) const;
    Maker generated(Host& host) const;

private:
    GridShape shape() const;
    /// Gives `maze` the grid's style, and a generator that can carve it.
    void followGrid() const;

    std::shared_ptr<Kind> kind_;
    std::shared_ptr<TextField> rings_ = std::make_shared<TextField>("8");
};

/// Opens the dialog that `describe` gives, and asks it again whenever the form's grid changes.
void openGridDialog(Ui& ui, const GridForm& form, const std::function<DialogSpec()>& describe, int focus = 0);

} // namespace clew
