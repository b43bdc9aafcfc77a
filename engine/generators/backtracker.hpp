#pragma once

#include "engine/containers/stack.hpp"
#include "engine/generators/generator.hpp"

namespace clew {

/// A random depth-first walk from the bottom-right room. Long winding corridors, and few junctions.
class Backtracker {
public:
    Backtracker(const Plot& /*plot*/, Random& /*random*/) {}

    bool done() const { return begun_ && wayBack_.empty(); }

    Step step(Plot& plot, Random& random) {
        if (!begun_) {
            begun_ = true;
            wayBack_.push(plot.room(plot.size().last()));
            plot.touch(wayBack_.top());
            return {"Push the bottom-right room", wayBack_.top(), Step::Paint::first};
        }

        const Place here = wayBack_.top();
        const Sides ways = plot.untouchedSides(here);
        if (ways.empty()) {
            wayBack_.pop();
            return {"No neighbour is untouched: pop, and go back", wayBack_.empty() ? here : wayBack_.top()};
        }
        wayBack_.push(plot.carve(here, random.oneOf(ways)));
        return {"Carve to a random untouched neighbour, and push it", wayBack_.top(), Step::Paint::first};
    }

    std::size_t heldCount() const { return wayBack_.size(); }
    std::vector<Held> held(const Plot& /*plot*/) const { return {Held::of(Held::Kind::path, wayBack_)}; }

private:
    Stack<Place> wayBack_;
    bool begun_ = false;
};

} // namespace clew
