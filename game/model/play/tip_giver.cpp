#include "game/model/play/tip_giver.hpp"

#include "engine/text/wording.hpp"

#include <algorithm>

namespace clew {

namespace {

/// By the key's placeholder, or by the words "press" and the key.
bool namesKey(const std::vector<Tip>& tips, std::string_view placeholder, const std::string& key) {
    return std::ranges::any_of(tips, [&](const Tip& tip) {
        std::string words = lowerCase(tip.text) + ' ';
        std::ranges::replace_if(
            words,
            [](char letter) { return std::string_view(".,;:!?)").find(letter) != std::string_view::npos; },
            ' ');
        return tip.text.find(placeholder) != std::string::npos ||
               words.find("press " + key + ' ') != std::string::npos;
    });
}

} // namespace

bool invitesHint(const std::vector<Tip>& tips) {
    return namesKey(tips, "{hint}", "h");
}

bool invitesNudge(const std::vector<Tip>& tips) {
    return invitesHint(tips) || namesKey(tips, "{nudge}", "shift+h");
}

std::optional<std::string> TipGiver::advise(const Run& run, bool walked) {
    const std::size_t ways = waysFrom(*run.level().content, run.player()).size();
    corridorSteps_ = walked && ways == 2 ? corridorSteps_ + 1 : 0;
    if (ways == 1 && !run.maze().isEnd(run.player())) ++deadEnds_;

    const auto due = std::ranges::find_if(tips_, [&](const Tip& tip) { return isDue(tip.when, run); });
    if (due == tips_.end()) return std::nullopt;
    std::string text = due->text;
    tips_.erase(due);
    return text;
}

bool TipGiver::isDue(Tip::When when, const Run& run) const {
    switch (when) {
    case Tip::When::start: return !run.begun();
    case Tip::When::corridor: return corridorSteps_ >= 4;
    case Tip::When::junction: return run.begun() && waysFrom(*run.level().content, run.player()).size() > 2;
    case Tip::When::deadEnd: return deadEnds_ >= 1;
    case Tip::When::lost: return deadEnds_ >= 2 || run.moves() > run.level().thresholds.nearTarget;
    }
    return false;
}

} // namespace clew
