#include "game/screens/menus/free_play_dialog.hpp"

#include "game/screens/maze_form.hpp"
#include "game/screens/navigation.hpp"

namespace clew {
namespace {

void askForCode(App& app) {
    const auto code = std::make_shared<TextField>();
    app.open<Dialog>(DialogSpec{
        .title = "A friend's maze",
        .text = "Type or paste the code that is under the maze's name.",
        .rows = {{.label = "Code", .field = code}},
        .choices = {{"Play", [&app, code] { startPlaying(app, FreePlay::fromCode(code->text())->level()); }},
                    {"Cancel"}},
        .problem = [code]() -> std::string {
            if (FreePlay::fromCode(code->text())) return "";
            return code->text().size() < 10 ? "A code has ten letters and digits."
                                            : "That is not a code. Is a letter mistyped?";
        }});
}

} // namespace

void openFreePlay(App& app) {
    const FreePlay usual;
    const MazeForm form({usual.columns, usual.rows}, Style::walls);
    const auto fog = std::make_shared<int>();
    const auto rival = std::make_shared<int>();
    std::vector<std::string> rivals;
    rivals.reserve(FreePlay::rivals.size());
    for (const std::string_view name : FreePlay::rivals)
        rivals.emplace_back(name.empty() ? "None" : findSolver(name)->title);

    const auto play = [=, &app] {
        playAnother(app, {form.size().columns, form.size().rows, *form.generator, *form.loops, *fog, *rival});
    };
    const auto problem = [form]() -> std::string {
        const auto [least, most] = std::minmax({form.size().columns, form.size().rows});
        if (least >= FreePlay::leastSide && most <= FreePlay::mostSide) return "";
        return fmt::format("Columns and rows go from {} to {}.", FreePlay::leastSide, FreePlay::mostSide);
    };
    app.open<Dialog>(
        DialogSpec{.title = "Free play",
                   .rows = {form.columnsRow(), form.rowsRow(), form.generatorRow(), form.loopsRow(),
                            optionRow("Fog", {"Off", "On"}, fog), optionRow("Rival", rivals, rival)},
                   .choices = {{"Play", play}, {"Enter a code", [&app] { askForCode(app); }}, {"Cancel"}},
                   .problem = problem});
}

void playAnother(App& app, FreePlay choices) {
    choices.seed = app.host().freshSeed() % FreePlay::seeds;
    startPlaying(app, choices.level());
}

} // namespace clew
