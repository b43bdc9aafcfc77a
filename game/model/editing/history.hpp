#pragma once

#include "game/model/editing/change.hpp"
#include "game/model/level.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace clew {

/// A level with every step that led to it, for unlimited undo.
class History {
public:
    struct Step {
        Change forward;
        Change back;
    };

    /// An edit with its undo step already computed. For a large maze, that is done on another thread.
    struct Edit {
        std::shared_ptr<const Level> result;
        std::optional<Step> step; ///< None if nothing changes.

        /// See Change for `offset`.
        static Edit between(const Level& before, Level after, Square offset = {});
    };

    explicit History(std::shared_ptr<const Level> level) : level_(std::move(level)) {}

    const Level& level() const { return *level_; }
    const Maze& maze() const { return level_->maze; }
    /// The level as it is now, for work on another thread. No later edit changes it.
    const std::shared_ptr<const Level>& snapshot() const { return level_; }
    /// Goes up whenever the level changes, by an edit, an undo or a redo.
    std::uint64_t revision() const { return revision_; }

    /// The edit must be one of level() as it is now.
    /// This, undo() and redo() return how far the drawing moved. See Change.
    Square commit(Edit edit);

    bool canUndo() const { return position_ > 0; }
    bool canRedo() const { return position_ < steps_.size(); }
    Square undo();
    Square redo();

    /// Undoing back to where it was saved counts as unmodified.
    bool modified() const { return saved_ != position_; }
    void markSaved() { saved_ = position_; }
    /// For a level that is in no file, at any point of its history.
    void markUnsaved() { saved_.reset(); }

    std::size_t tilesStored() const;

private:
    std::shared_ptr<const Level> level_;
    std::vector<Step> steps_;
    std::size_t position_ = 0;
    std::optional<std::size_t> saved_ = 0;
    std::uint64_t revision_ = 0;
};

} // namespace clew
