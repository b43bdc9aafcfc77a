#pragma once

#include "engine/generators/braid.hpp"
#include "engine/generators/random.hpp"
#include "engine/generators/room_grid.hpp"
#include "engine/stepper.hpp"

#include <string>

namespace clew {

/// Everything that decides a generated maze, apart from the algorithm.
struct Recipe {
    Size rooms;
    std::string seed;
    double braid = 0; ///< The share of the dead ends to remove, from 0 to 1.
    Style style = Style::walls;
};

/// Any generator of the catalogue. Its steps name places in maze().
class Generator : public Stepper {
public:
    /// The maze so far. S is in the top-left room and F in the bottom-right.
    virtual const Maze& maze() const = 0;
    virtual Maze takeMaze() = 0;

    /// Whether it works by keeping rooms in sets.
    virtual bool keepsSets() const = 0;
    /// The name of the set that a square's room is in, if the algorithm is keeping one for it.
    virtual std::optional<std::uint32_t> setOf(Square square) const = 0;
};

template <class Algorithm>
concept KeepsSets = requires { &Algorithm::setOf; };

/// Wraps an algorithm that makes a perfect maze in the Generator interface, and adds braiding as a last step.
template <class Algorithm>
class GeneratorOf final : public Generator {
public:
    explicit GeneratorOf(const Recipe& recipe)
        : roomGrid_(recipe.rooms, recipe.style), random_(recipe.seed), algorithm_(roomGrid_, random_),
          braid_(recipe.braid), braids_(recipe.braid > 0) {}

    bool done() const override { return algorithm_.done() && braid_ <= 0; }

    Step step() override {
        Step step = algorithm_.done() ? braidNow() : algorithm_.step(roomGrid_, random_);
        step.place = roomGrid_.inMaze(step.place);
        return step;
    }

    [[gnu::flatten]] void run(std::int64_t steps) override {
        for (; steps > 0 && !algorithm_.done(); --steps) algorithm_.step(roomGrid_, random_);
        if (steps > 0 && !done()) braidNow();
    }

    Pseudocode pseudocode() const override {
        Pseudocode lines = Algorithm::pseudocode();
        if (braids_) lines.emplace_back("Braid: open one more wall of some dead ends");
        return lines;
    }

    bool keepsSets() const override { return KeepsSets<Algorithm>; }
    std::optional<std::uint32_t> setOf([[maybe_unused]] Square square) const override {
        if constexpr (KeepsSets<Algorithm>) return algorithm_.setOf(roomGrid_, roomGrid_.roomAt(square));
        return std::nullopt;
    }

    std::size_t heldCount() const override { return algorithm_.heldCount(); }

    std::vector<ContainerContents> held() const override {
        std::vector<ContainerContents> all = algorithm_.held(roomGrid_);
        for (ContainerContents& held : all) {
            for (Place& place : held.places) place = roomGrid_.inMaze(place);
            for (Place& place : held.lastSquares) place = roomGrid_.inMaze(place);
        }
        return all;
    }

    const Maze& maze() const override { return roomGrid_.maze(); }
    Maze takeMaze() override { return roomGrid_.takeMaze(); }
    std::unique_ptr<Stepper> clone() const override { return std::make_unique<GeneratorOf>(*this); }

private:
    Step braidNow() {
        braid(roomGrid_, random_, std::exchange(braid_, 0));
        const auto line = static_cast<int>(pseudocode().size());
        return {{line, "braid", "Braided: opened a wall at some of the dead ends, which made loops"},
                roomGrid_.room({0, 0})};
    }

    RoomGrid roomGrid_;
    Random random_;
    Algorithm algorithm_;
    double braid_; ///< Zero once it is done.
    bool braids_;
};

/// For a generator that has no container worth showing.
struct HoldsNothing {
    static std::size_t heldCount() { return 0; }
    static std::vector<ContainerContents> held(const RoomGrid& /*roomGrid*/) { return {}; }
};

} // namespace clew
