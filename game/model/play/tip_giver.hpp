#pragma once

#include "game/model/play/run.hpp"

#include <optional>
#include <string>
#include <vector>

namespace clew {

/// Watches a run, and gives each of the level's tips once, when its moment comes.
class TipGiver {
public:
    explicit TipGiver(std::vector<Tip> tips) : tips_(std::move(tips)) {}

    /// Call it at the start and after each move. `walked` is a single step, as opposed to running.
    std::optional<std::string> advise(const Run& run, bool walked);

private:
    bool isDue(Tip::When when, const Run& run) const;

    std::vector<Tip> tips_;
    int corridorSteps_ = 0;
    int deadEnds_ = 0;
};

/// Whether a tip tells the player to press H. A hint that the level asks for costs nothing.
bool invitesHint(const std::vector<Tip>& tips);
/// The same for Shift+H, which shows less, and so is free wherever H is.
bool invitesNudge(const std::vector<Tip>& tips);

} // namespace clew
