#pragma once

#include "engine/puzzle/stages.hpp"
#include "game/pictures/drawing.hpp"

namespace clew {

/// A puzzle's answer on paper: a small board for each stage, in rows, each with its sentence.
class StageStrip {
public:
    /// The level must outlive it.
    StageStrip(const Level& level, const Moves& win);

    std::size_t boards() const { return stages_.size(); }
    /// The size that suits a picture with no page to fit.
    PagePoint naturalSize() const;
    /// As large as fits the box, from its top. Gives the height that it took.
    double draw(Pen& pen, PagePoint corner, PagePoint size, const Progress& progress) const;

private:
    /// Of one board with its margin and its sentence, in squares.
    PagePoint panelSize() const;
    std::size_t rowsFor(std::size_t columns) const { return (stages_.size() + columns - 1) / columns; }
    double unit() const;
    void drawStage(Pen& pen, const Stage& stage, Placement placement) const;

    const Level& level_;
    Board board_;
    std::vector<Stage> stages_;
};

} // namespace clew
