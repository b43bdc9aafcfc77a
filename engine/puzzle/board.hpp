#pragma once

#include "engine/level/level.hpp"
#include "engine/puzzle/state_layout.hpp"

namespace clew {

/// A level's walls and pieces, laid out for the rules to read quickly. It never changes.
class Board {
public:
    /// What the rules need to know of one square.
    struct Floor {
        std::uint16_t column = 0;
        std::uint16_t row = 0;
        Sides open;
        Sides withArrows; ///< The open sides, less those that lead against an arrow here or next door.
        Piece piece = Piece::none;
        Behaviour behaviour = Behaviour::floor;
        Place twin{}; ///< Of a portal.
        Switch whichSwitch = {};
        Switches shutIfOn;
        Switches shutIfOff;
    };

    /// The level must be lawful, and within the limit for puzzles.
    Board(const Maze& maze, const Details& details);
    explicit Board(const Level& level) : Board(level.maze, level.details) {}

    // Variants, on which a search answers a question about the level.

    /// The ball can stop on this square, or on the twin of a portal there, but can never leave it.
    Board withPitAt(Square square) const;
    /// The Minotaur walks over the thread.
    Board withoutFence() const;

    Size size() const { return floors_.size(); }
    Position start() const { return start_; }
    Place finish() const { return finish_; }
    bool hasMinotaur() const { return start_.minotaur != nowhereOnBoard; }
    /// Whether a move never rolls the ball further than that.
    bool movesOneSquare() const { return !hasIce_ && !hasBridges_; }
    /// The length of the thread, or 0 for none.
    int threadLinks() const { return threadLinks_; }
    bool threadStopsMinotaur() const { return threadStopsMinotaur_; }
    const StateLayout& stateLayout() const { return stateLayout_; }
    /// At least as many as can be reached.
    std::int64_t mostPositions() const { return mostPositions_; }

    const Floor& operator[](Place place) const { return floors_[place]; }
    Square squareOf(Place place) const { return {floors_[place].column, floors_[place].row}; }
    Place next(Place place, Direction side) const { return floors_.layout().next(place, side); }

    /// As far as walls, shut doors, shut gates and bridges go.
    bool minotaurMayGo(Direction side, const Position& now) const {
        const Place to = next(now.minotaur, side);
        return floors_[now.minotaur].open.has(side) && mayEnter(to, now) && !isBridge(to);
    }
    /// As far as walls, shut doors, shut gates and arrows go.
    bool playerMayGo(Place from, Direction side, const Position& now) const {
        return floors_[from].withArrows.has(side) && mayEnter(next(from, side), now);
    }
    bool isBridge(Place place) const {
        return hasBridges_ && floors_[place].behaviour == Behaviour::carriesOver;
    }

    /// Whether `test` holds for any square of the thread behind the ball. It asks of the newest first, and
    /// never of a bridge.
    bool anyOfThread(const Position& now, const auto& test) const {
        Place place = now.player;
        for (Thread rest = now.thread; rest.links() > 0; rest.windIn()) {
            do {
                place = next(place, opposite(rest.last()));
            } while (isBridge(place));
            if (test(place)) return true;
        }
        return false;
    }
    /// The ball's own square does not count.
    bool hasThreadOn(Place place, const Position& now) const {
        return anyOfThread(now, [place](Place threaded) { return threaded == place; });
    }
    /// Those that the thread does not lie on. F is shut while there is one.
    int pegsLeft(const Position& now) const;
    /// From the anchor to the ball, each beside the last, so with any bridges. Empty on a board with no
    /// thread.
    std::vector<Square> squaresOfThread(const Position& now) const;

private:
    bool mayEnter(Place place, const Position& position) const {
        const std::uint32_t on = position.switches.bits();
        return ((on & floors_[place].shutIfOn.bits()) | (~on & floors_[place].shutIfOff.bits())) == 0;
    }
    void put(Square square, const PieceInfo& info, const Pieces& pieces);

    Grid<Floor> floors_;
    Position start_;
    Place finish_;
    int threadLinks_;
    int pegs_ = 0;
    bool hasBridges_ = false;
    bool hasIce_ = false;
    bool threadStopsMinotaur_ = true;
    StateLayout stateLayout_;
    std::int64_t mostPositions_;
};

} // namespace clew
