#pragma once

#include "game/model/play/run.hpp"
#include "game/ui/ui.hpp"
#include "game/view/camera.hpp"

namespace clew {

/// A round or hexagonal cell may have ways that no arrow takes. These keys do, since such a maze has no other
/// job for them.
inline constexpr std::array<Command, KeyedWays::mostOthers> keysOfOtherWays{Command::wait,
                                                                            Command::undoToWinnable};

/// None unless the command takes such a way from where the ball is.
std::optional<Move> otherWayFor(Command command, const Run& run);

/// Puts each key's name on its way, and an arrow on each way that the nearest arrow does not take.
void drawOtherWays(Canvas& canvas, const Projection& view, const Run& run, Ui& ui);

} // namespace clew
