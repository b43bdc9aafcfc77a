#include "game/model/play/motion.hpp"

namespace clew {

void Motion::add(const Turn& turn) {
    happened = true;
    obstacle = turn.obstacle;
    minotaurWasBlocked = false;
    minotaurPawsAt.reset();
    const std::size_t hopsBefore = hops.size();
    for (const Event& event : turn.events) {
        if (event.movesBall())
            hops.push_back({.to = event.square,
                            .jumps = event.kind == Event::Kind::wentThrough,
                            .windsIn = event.kind == Event::Kind::woundIn});
        if (event.kind == Event::Kind::minotaurStepped) minotaurSteps.push_back(event.square);
        if (event.kind == Event::Kind::minotaurWasBlocked) minotaurWasBlocked = true;
        if (event.kind == Event::Kind::minotaurWasFenced) minotaurPawsAt = event.square;
        // A key counts only when it is new.
        const bool isKey = infoOf(event.piece).behaviour == Behaviour::turnsOn;
        if (isKey ? event.kind == Event::Kind::tookKey : event.movesBall() && kindOf(event.piece))
            touched = event.piece;
    }
    if (hops.size() > hopsBefore) hops.back().leaves = turn.next;
}

} // namespace clew
