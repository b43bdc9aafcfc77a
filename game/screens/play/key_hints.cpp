#include "game/screens/play/key_hints.hpp"

#include "game/screens/play/advice_line.hpp"

namespace clew {
namespace {

KeyHint wayOutOf(const PlayOffer& offer) {
    return {Command::pause, offer.returnsBelow ? "Return" : "Menu"};
}

} // namespace

std::vector<KeyHint> keysOfPlay(const PlayOffer& offer, double width, Ui& ui) {
    const PlaySession& session = offer.session;
    const Run& run = session.run();
    const PlayStyle style = run.playable().style();
    const bool pad = ui.usingPad();
    // A puzzle in a narrow window does without one of the first two, to leave room for the help that is free.
    const bool isTight = style.showsStages && width < 1000;

    std::vector<KeyHint> all;
    if (session.hint().turnsToUndo() > 0) {
        all.push_back({commandToRecover(ui), "Go back to a win"});
    } else if (!isTight || !run.hasMinotaur()) {
        all.push_back({{}, "Move", pad ? "Stick" : "Arrows"});
    }
    if (run.hasMinotaur()) {
        all.push_back({Command::wait, "Wait"});
    } else if (!isTight) {
        all.push_back({{}, offer.runsByDefault ? "One step" : "Run", pad ? "RT" : "Shift"});
    }
    all.insert(all.end(),
               {{Command::stepBack, "Undo"},
                {Command::hint, session.hint().reach() == HintReach::finish ? "Hide hint" : "Hint"},
                {Command::nudge, std::string(style.shortHint)},
                {Command::restart, "Restart"},
                {Command::redo, "Redo"}});
    if (run.hasMinotaur() && !pad) {
        all.push_back({{}, "His reply", "Hold " + ui.keyLabel(Command::peek, Scope::play)});
        if (run.level().details().threadLinks > 0) all.push_back({{}, "Wind in fast", "Shift"});
    }
    if (!offer.camera.projection().showsAll()) all.push_back({Command::zoomToFit, "Whole maze"});
    if (offer.hasGhost) all.push_back({Command::ghost, session.ghost() ? "Hide ghost" : "Ghost"});
    all.insert(all.end(), {wayOutOf(offer), {Command::help, "Help"}});
    return all;
}

std::vector<KeyHint> buttonsOfPlay(const PlayOffer& offer) {
    const Run& run = offer.session.run();
    std::vector<KeyHint> all;
    if (offer.session.hint().turnsToUndo() > 0) {
        all.push_back({Command::undoToWinnable, "Rewind"});
    } else if (run.hasMinotaur()) {
        all.push_back({Command::wait, "Wait"});
    } else if (!run.playable().style().movesOneAtATime) {
        all.push_back({Command::swipeRuns, offer.runsByDefault ? "Step" : "Run"});
    }
    all.insert(all.end(), {{Command::stepBack, "Undo"},
                           {Command::redo, "Redo"},
                           {Command::hint, "Hint"},
                           {Command::nudge, "Nudge"},
                           {Command::restart, "Restart"}});
    if (offer.camera.canToggleFit()) all.push_back({Command::zoomToFit, "Zoom"});
    if (offer.hasGhost) all.push_back({Command::ghost, "Ghost"});
    all.push_back(wayOutOf(offer));
    return all;
}

} // namespace clew
