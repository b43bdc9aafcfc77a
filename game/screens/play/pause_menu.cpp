#include "game/screens/play/pause_menu.hpp"

#include "game/screens/dialog.hpp"
#include "game/screens/help_screen.hpp"
#include "game/screens/menus/settings_dialog.hpp"
#include "game/screens/navigation.hpp"

namespace clew {

void openPauseMenu(App& app, const PauseMenu& menu) {
    // A choice closes its dialog, so one that is not to end the pause opens the menu again first.
    const auto stayingPaused = [&](const Action& action) {
        return [&app, menu, action] {
            openPauseMenu(app, menu);
            action();
        };
    };
    const auto copyCode = [&app, code = menu.source.key] {
        app.host().setClipboard(code);
        app.notify("Copied " + code);
    };

    std::vector<Choice> choices{{"Resume"}, {"Restart", menu.restart}};
    if (menu.takeBackRestart) choices.push_back({"Take back the restart", menu.takeBackRestart});
    if (menu.source.kind == Source::Kind::code) choices.push_back({"Copy the code", stayingPaused(copyCode)});
    choices.push_back({"Levels", [&app, file = menu.source.file] { goToLevels(app, file); }});
    choices.push_back({"Settings", stayingPaused([&app] { openSettings(app); })});
    choices.push_back({"Help", stayingPaused([&app] { app.open<HelpScreen>(Scope::play); })});
    choices.push_back({"Main menu", [&app] { goToMenu(app); }});
    app.open<Dialog>(DialogSpec{.title = "Paused", .choices = choices, .stacked = true, .width = 340});
}

} // namespace clew
