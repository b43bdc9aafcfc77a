#pragma once

#include "game/system/task.hpp"
#include "game/ui/ui.hpp"

namespace clew {

/// Work that may run on another thread, and so touches nothing of the game's. It returns what to do with
/// its result, and that runs on the game's own thread.
using Work = std::function<Action(const Progress&)>;

enum class Cancelling : std::uint8_t { allowed, refused };

/// If the work takes more than a moment, a card shows its progress. If it throws, a message names `subject`
/// and the cause.
void runWork(Ui& ui, const std::string& subject, Workload workload, Work work,
             Cancelling cancelling = Cancelling::allowed);

} // namespace clew
