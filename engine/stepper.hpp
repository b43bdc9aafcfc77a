#pragma once

#include "engine/maze/maze.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace clew {

/// An algorithm in a few short lines, for the Lab to show. The first line is the setting up.
using Pseudocode = std::vector<std::string_view>;

/// One of the things that an algorithm can do in a step.
struct StepLabel {
    int line = 0;            ///< Of its pseudocode, from 1.
    std::string_view action; ///< A word or two, for a table.
    /// Shown once the step is done. {} stands for the step's square.
    std::string_view caption;
};

/// What one step of a solver or a generator did.
struct Step {
    /// The colour that the step gives its square. The second is for a second search, or for filling in.
    enum class Paint : std::uint8_t { none, first, second };

    StepLabel label;
    Place place{};
    Paint paint = Paint::none;
    std::optional<Place> backTo = {};    ///< Where the search stands after backing out of `place`.
    std::optional<Direction> wayIn = {}; ///< If it paints `place`: the move that reached it from its parent.
    bool keepsFront = false;             ///< Nothing left the queue. Every step of our own takes its front.

    Step reachedBy(std::optional<Direction> move) const {
        return {label, place, paint, backTo, move, keepsFront};
    }

    /// The step in which a depth-first search backs up. `popped` has just left the stack `path`.
    template <class Path>
    static Step backingOut(StepLabel label, Place popped, const Path& path) {
        return {label, popped, Paint::none, path.empty() ? popped : path.top()};
    }
};

/// The squares in an algorithm's stack, queue or other container, for showing them.
struct ContainerContents {
    enum class Kind : std::uint8_t {
        path,    ///< A stack in which each square is next to the one below.
        stack,   ///< Waiting squares, newest first.
        queue,   ///< Waiting squares, oldest first.
        ranked,  ///< Waiting squares, best first.
        bag,     ///< Waiting squares, in no order.
        chambers ///< Waiting rectangles, newest first, each by its first square.
    };

    Kind kind;
    std::vector<Place> places;           ///< The next to leave is first.
    std::vector<double> ranks = {};      ///< If it is ranked: what each place is ranked by.
    std::vector<Place> lastSquares = {}; ///< Of each chamber.

    std::vector<int> estimates = {}; ///< For A*: the part of each rank that is still to go.
    std::size_t more = 0;            ///< How many were left out, after `places`.

    static constexpr std::size_t all = std::numeric_limits<std::size_t>::max();

    /// The `most` that are next to leave. `placeOf` finds the place in one of the container's items.
    template <class Container, class PlaceOf = std::identity>
    static ContainerContents firstOf(std::size_t most, Kind kind, const Container& container,
                                     PlaceOf placeOf = {}) {
        const auto items = container.items(most);
        ContainerContents held{.kind = kind,
                               .places = std::vector<Place>(items.size()),
                               .more = container.size() - items.size()};
        std::ranges::transform(items, held.places.begin(), placeOf);
        if (kind == Kind::path || kind == Kind::stack || kind == Kind::chambers)
            std::ranges::reverse(held.places);
        return held;
    }

    template <class Container, class PlaceOf = std::identity>
    static ContainerContents of(Kind kind, const Container& container, PlaceOf placeOf = {}) {
        return firstOf(all, kind, container, placeOf);
    }
};

/// A solver or a generator, part of the way through its work.
class Stepper {
public:
    virtual ~Stepper() = default;

    virtual bool done() const = 0;
    /// Must not be called once it is done.
    virtual Step step() = 0;
    /// Takes up to `steps` steps, much faster than that many calls of step().
    virtual void run(std::int64_t steps) = 0;

    virtual Pseudocode pseudocode() const = 0;
    virtual std::size_t heldCount() const = 0;
    virtual std::vector<ContainerContents> held() const = 0;

    /// A copy that goes on from here, which is how the Lab rewinds.
    virtual std::unique_ptr<Stepper> clone() const = 0;

    /// The steps between two reports of progress, which take a few milliseconds.
    static constexpr std::int64_t slice = 1 << 17;
};

} // namespace clew
