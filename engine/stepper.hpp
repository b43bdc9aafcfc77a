#pragma once

#include "engine/maze/maze.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

namespace clew {

/// What one step of a solver or a generator did.
struct Step {
    /// The colour that the step gives its square. The second is for a second search, or for filling in.
    enum class Paint : std::uint8_t { none, first, second };

    std::string_view sentence;
    Place place{};
    Paint paint = Paint::none;
};

/// What an algorithm is holding, for showing it.
struct Held {
    enum class Kind : std::uint8_t {
        path,   ///< A stack in which each square is next to the one below.
        stack,  ///< Waiting squares, newest first.
        queue,  ///< Waiting squares, oldest first.
        ranked, ///< Waiting squares, best first.
        bag     ///< Waiting squares, in no order.
    };

    Kind kind;
    std::vector<Place> places; ///< The next to leave is first.

    /// `placeOf` finds the place in one of the container's items.
    template <class Container, class PlaceOf = std::identity>
    static Held of(Kind kind, const Container& container, PlaceOf placeOf = {}) {
        Held held{kind, {}};
        held.places.reserve(container.size());
        for (const auto& item : container.items()) held.places.push_back(std::invoke(placeOf, item));
        if (kind == Kind::path || kind == Kind::stack) std::ranges::reverse(held.places);
        return held;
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

    virtual std::size_t heldCount() const = 0;
    virtual std::vector<Held> held() const = 0;

    /// A copy that goes on from here, which is how the Lab rewinds.
    virtual std::unique_ptr<Stepper> clone() const = 0;

    /// Steps between two reports of progress: a few milliseconds.
    static constexpr std::int64_t slice = 1 << 17;
};

} // namespace clew
