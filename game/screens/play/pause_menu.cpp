#include "game/screens/play/pause_menu.hpp"

#include "game/shell/library/keep.hpp"
#include "game/shell/sharing/copy_link.hpp"
#include "game/ui/widgets/dialog.hpp"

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
        context.ui.host().setClipboard(code);
        context.ui.notify("Copied " + code);
    };

    // People choose from this menu by habit, so those that only some levels and windows have come last.
    std::vector<Choice> choices{
        {"Resume"},
        {"Restart", menu.restart},
        {"Map", [&context, source = menu.level.source] { context.go(mapShowing(source)); }},
        {"Settings", stayingPaused([&context] { context.go(ToSettings{}); })},
        {"Help", stayingPaused([&context] { context.ui.showHelp(Scope::play); })},
        {"Main menu", [&context] { context.go(ToMenu{}); }},
        menu.switchAttempt};
    if (const Action keep = keepAction(context, menu.level)) choices.push_back({"Keep", keep});
    if (menu.edit) choices.insert(choices.end(), {{"Editor", menu.edit}, {"Lab", menu.study}});
    if (context.ui.host().browser() != nullptr)
        choices.push_back(
            {"Copy link", stayingPaused([&context, level = menu.level] { copyLink(context.ui, level); })});
    if (menu.level.source.kind == Source::Kind::code)
        choices.push_back({"Copy the code", stayingPaused(copyCode)});
    context.ui.open<Dialog>(DialogSpec{.title = "Paused", .choices = choices, .stacked = true, .width = 340});
}

} // namespace clew
