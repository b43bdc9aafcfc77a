#pragma once

#include "game/model/play/narration.hpp"
#include "game/screens/play/advice_line.hpp"

#include <set>

namespace clew {

/// Speaks the hint and the advice line when they have something new to say.
class Narrator {
public:
    void update(const AdviceSubject& subject, Ui& ui) {
        const std::string moves = hint_.wordsDue(subject.session.hint(), subject.session.run());
        if (!moves.empty()) ui.say(moves);
        const Advice advice = adviceOf(subject, ui);
        const bool hasChanged = std::exchange(advice_, advice.spoken) != advice.spoken;
        if (!hasChanged || advice.spoken.empty()) return;
        if (advice.isNews || saidOnce_.insert(advice.spoken).second) ui.say(advice.spoken);
    }

    /// The player has asked for a hint, so it is said even if it has not changed.
    void forgetHint() {
        hint_ = {};
        advice_.clear();
    }

private:
    HintReader hint_;
    std::string advice_;
    std::set<std::string> saidOnce_;
};

} // namespace clew
