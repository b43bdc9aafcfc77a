#include "game/screens/settings/settings_dialog.hpp"

#include "game/storage/transfer/backup.hpp"
#include "game/ui/widgets/dialog.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

/// Waits for the key that a binding is to have.
class KeyCatcher : public Dialog {
public:
    KeyCatcher(Context& context, const Binding* binding)
        : Dialog(context.ui, {.title = std::string(binding->meaning),
                              .text = "Press the new key, or Esc to keep the old one.",
                              .choices = {{"Cancel"}}}),
          profile_(context.profile), binding_(*binding) {}

    void handle(const Input& input) override {
        const auto* key = std::get_if<KeyDown>(&input);
        if (key == nullptr || key->repeat || key->name == "Esc" || key->name.starts_with("Pad ")) {
            Dialog::handle(input);
            return;
        }
        if (const std::optional<KeyChanges> changes = ui.bindings().rebound(binding_, *key)) {
            profile_.changeSettings([&](Settings& settings) { settings.keys = *changes; });
            ui.close(*this);
        } else {
            ui.notify("That key has another job. Try a different one");
        }
    }

private:
    Profile& profile_;
    const Binding& binding_;
};

void openKeys(Context& context) {
    const auto reset = [&context] {
        context.profile.changeSettings([](Settings& settings) { settings.keys.clear(); });
        openKeys(context);
    };
    DialogSpec spec{.title = "Keys", .choices = {{"Done"}, {"Reset to defaults", reset}}};
    for (const Binding& binding : bindingTable()) {
        if (binding.name.empty()) continue;
        spec.rows.push_back(
            {.label = std::string(binding.meaning),
             .value = [&] { return context.ui.bindings().label(binding.command, Scope::play); },
             .press = [&] { context.open<KeyCatcher>(&binding); }});
    }
    context.ui.open<Dialog>(spec);
}

} // namespace

void openSettings(Context& context) {
    const auto row = [&context](const char* label, auto describe, auto change) {
        return Row{
            .label = label,
            .value = [&context, describe] { return std::string(describe(context.profile.settings())); },
            .adjust =
                [&context, change](int step) {
                    context.profile.changeSettings([&](Settings& settings) { change(settings, step); });
                    context.ui.play(Sound::landmark);
                }};
    };
    std::vector<Choice> choices{{"Done"}};
    if (Browser* browser = context.ui.host().browser()) {
        choices.push_back({"Save a backup", [&context, browser] {
                               browser->download(fmt::format("clew-backup-{}.json", textOf(context.today())),
                                                 backupOf(context.folders));
                           }});
        choices.push_back({"Load a backup", [browser] { browser->pickFiles(); }});
    }
    DialogSpec spec{
        .title = "Settings",
        .rows =
            {row(
                 "Theme", [](const Settings& now) { return themes.at(themeIndex(now.theme)).title; },
                 [](Settings& now, int step) {
                     now.theme =
                         themes
                             .at((themeIndex(now.theme) + (step > 0 ? 1 : themes.size() - 1)) % themes.size())
                             .name;
                 }),
             row(
                 "Text size", [](const Settings& now) { return fmt::format("{}%", now.textSize); },
                 [](Settings& now, int step) {
                     now.textSize = std::clamp(now.textSize + 10 * step, 100, 150);
                 }),
             row(
                 "Motion", [](const Settings& now) { return now.reducedMotion ? "Reduced" : "Full"; },
                 [](Settings& now, int) { now.reducedMotion = !now.reducedMotion; }),
             row(
                 "Volume",
                 [](const Settings& now) { return now.volume == 0 ? "Off" : fmt::format("{}%", now.volume); },
                 [](Settings& now, int step) { now.volume = std::clamp(now.volume + 10 * step, 0, 100); }),
             row(
                 "Drawing",
                 [](const Settings& now) {
                     return now.flatDrawing || themes.at(themeIndex(now.theme)).flat ? "Flat" : "Scenes";
                 },
                 [](Settings& now, int) { now.flatDrawing = !now.flatDrawing; }),
             row(
                 "A move", [](const Settings& now) { return now.runsByDefault ? "Runs" : "One step"; },
                 [](Settings& now, int) { now.runsByDefault = !now.runsByDefault; }),
             row(
                 "Clock and par",
                 [](const Settings& now) {
                     return now.scores == Scores::usual    ? "No clock in puzzles"
                            : now.scores == Scores::always ? "Always shown"
                                                           : "Only in races";
                 },
                 [](Settings& now, int step) {
                     now.scores =
                         static_cast<Scores>((static_cast<int>(now.scores) + (step > 0 ? 1 : 2)) % 3);
                 })},
        .choices = choices};
    if (!context.ui.usingTouch())
        spec.rows.push_back(
            {.label = "Keys", .value = [] { return "Change"; }, .press = [&context] { openKeys(context); }});
    context.ui.open<Dialog>(spec);
}

} // namespace clew
