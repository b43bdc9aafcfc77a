#pragma once

#include "game/shell/destination.hpp"
#include "game/storage/profile/profile.hpp"
#include "game/ui/screen.hpp"

namespace clew {

/// All that a screen is given.
struct Context {
    Ui& ui;
    Profile& profile;
    const Folders& folders;
    Warn warn; ///< Shows each different warning once, in a dialog.
    std::function<Date()> today;
    std::function<void(Destination)> go;

    /// For a screen that takes this context and then these arguments.
    template <class NewScreen, class... Arguments>
    void open(const Arguments&... arguments) {
        ui.later([this, arguments...] { ui.push(std::make_unique<NewScreen>(*this, arguments...)); });
    }
};

} // namespace clew
