#pragma once

#include "game/model/editing/change.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace clew {

/// A maze with every step that led to it, for unlimited undo.
class History {
public:
    explicit History(Maze maze) : maze_(std::move(maze)) {}

    const Maze& maze() const { return maze_; }
    /// Goes up whenever the maze changes, by an edit, an undo or a redo.
    std::uint64_t revision() const { return revision_; }

    /// Makes `edited` the maze, as one step. If nothing changed there is no step. See Change for `offset`.
    void commit(Maze edited, Square offset = {});
    bool canUndo() const { return position_ > 0; }
    bool canRedo() const { return position_ < steps_.size(); }
    void undo();
    void redo();

    /// Undoing back to where it was saved counts as unmodified.
    bool modified() const { return saved_ != position_; }
    void markSaved() { saved_ = position_; }
    /// For a maze that is in no file, at any point of its history.
    void markUnsaved() { saved_.reset(); }

    std::size_t tilesStored() const;

private:
    struct Edit {
        Change forward;
        Change back;
    };

    Maze maze_;
    std::vector<Edit> steps_;
    std::size_t position_ = 0;
    std::optional<std::size_t> saved_ = 0;
    std::uint64_t revision_ = 0;
};

} // namespace clew
