#pragma once

#include "engine/generators/generator.hpp"

namespace clew {

/// A random walk with no stack: when it is stuck, it hunts for the first untouched room and goes on there.
class HuntAndKill : public HoldsNothing {
public:
    static Pseudocode pseudocode() {
        return {
            "Begin with every wall standing",
            "Stand in the top-left room",
            "Carve to a random untouched neighbour",
            "With none, join on the first untouched room",
        };
    }

    HuntAndKill(const Plot& plot, Random& /*random*/)
        : here_(plot.room({0, 0})), hunt_(everySquare(plot.size()).begin()),
          untouched_(plot.size().squares()) {}

    bool done() const { return untouched_ == 0; }

    Step step(Plot& plot, Random& random) {
        --untouched_;
        if (!plot.isTouched(here_)) {
            plot.touch(here_);
            return {{2, "begin", "Began in the top-left room, {}"}, here_, Step::Paint::first};
        }
        if (const Sides ways = plot.untouchedSides(here_); !ways.empty()) {
            here_ = plot.carve(here_, random.oneOf(ways));
            return {{3, "carve", "Carved to {}, a random untouched neighbour"}, here_, Step::Paint::first};
        }

        // Every room before the hunt's is touched. So the one that it finds has a touched neighbour,
        // and the hunt never has to look back, which keeps the whole run linear.
        while (plot.isTouched(plot.room(*hunt_))) ++hunt_;
        here_ = plot.room(*hunt_);
        plot.touch(here_);
        plot.carve(here_, random.oneOf(plot.touchedSides(here_)));
        return {{4, "hunt", "Stuck, so it hunted out {}, the first untouched room, and joined it on"},
                here_,
                Step::Paint::first};
    }

private:
    Place here_;
    Area::Iterator hunt_;
    std::int64_t untouched_;
};

} // namespace clew
