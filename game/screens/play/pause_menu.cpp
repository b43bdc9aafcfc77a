#include "game/screens/play/pause_menu.hpp"

#include "game/shell/link.hpp"
#include "game/ui/dialog.hpp"

namespace clew {

void openPauseMenu(Context& context, const PauseMenu& menu) {
    // A choice closes its dialog, so one that is not to end the pause opens the menu again first.
    const auto stayingPaused = [&](const Action& action) {
        return [&context, menu, action] {
            openPauseMenu(context, menu);
            action();
        };
    };
    const auto copyCode = [&context, code = menu.level.source.key] {
        context.stage.host().setClipboard(code);
        context.stage.notify("Copied " + code);
    };

    std::vector<Choice> choices{{"Resume"}, {"Restart", menu.restart}};
    if (menu.takeBackRestart) choices.push_back({"Take back the restart", menu.takeBackRestart});
    if (menu.level.source.kind == Source::Kind::code)
        choices.push_back({"Copy the code", stayingPaused(copyCode)});
    if (context.stage.host().browser() != nullptr)
        choices.push_back(
            {"Copy link", stayingPaused([&context, level = menu.level] { copyLink(context.stage, level); })});
    if (menu.edit) choices.insert(choices.end(), {{"Editor", menu.edit}, {"Lab", menu.study}});
    choices.push_back({"Map", [&context, source = menu.level.source] { context.go(mapRound(source)); }});
    choices.push_back({"Settings", stayingPaused([&context] { context.go(ToSettings{}); })});
    choices.push_back({"Help", stayingPaused([&context] { context.stage.showHelp(Scope::play); })});
    choices.push_back({"Main menu", [&context] { context.go(ToMenu{}); }});
    context.stage.open<Dialog>(
        DialogSpec{.title = "Paused", .choices = choices, .stacked = true, .width = 340});
}

} // namespace clew
