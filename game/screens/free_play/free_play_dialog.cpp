#include "game/screens/free_play/free_play_dialog.hpp"

#include "game/model/play/free_play.hpp"
#include "game/model/play/mentioned_level.hpp"
#include "game/model/play/presets.hpp"
#include "game/shell/maze_form.hpp"

namespace clew {

void askForCode(Context& context) {
    const auto code = std::make_shared<TextField>();
    const auto codeIn = [code] {
        const std::optional<Source> source = levelMentionedIn(code->text());
        return source && !source->isDaily() ? source : std::nullopt;
    };
    context.ui.open<Dialog>(DialogSpec{
        .title = "A friend's level",
        .text = "Type or paste the code that is under the level's name.",
        .rows = {{.label = "Code", .field = code}},
        .choices = {{"Play", [&context, codeIn] { context.go(ToPlay{ListedLevel{codeIn().value()}}); }},
                    {"Cancel"}},
        .problem = [code, codeIn]() -> std::string {
            if (codeIn()) return "";
            return code->text().size() < 9 ? "A code has eight or ten letters and digits."
                                           : "That is not a code. Is a letter mistyped?";
        }});
}

void askCustomMaze(Context& context) {
    const FreePlay usual;
    const MazeForm form({usual.columns, usual.rows}, Style::walls);
    const auto fog = std::make_shared<int>();
    const auto rival = std::make_shared<int>();
    std::vector<Named<int>> rivals;
    rivals.reserve(FreePlay::rivals.size());
    for (int i = 0; const std::string_view name : FreePlay::rivals)
        rivals.push_back({name.empty() ? "None" : findSolver(name)->title, i++});

    const auto play = [=, &context] {
        const FreePlay choices{
            form.size().columns, form.size().rows, *form.generator, *form.loops, *fog, *rival};
        context.go(ToPlay{choices.reseeded(context.ui.host().freshSeed()).level()});
    };
    const auto problem = [form]() -> std::string {
        const auto [least, most] = std::minmax({form.size().columns, form.size().rows});
        if (least >= FreePlay::leastSide && most <= FreePlay::mostSide) return "";
        return fmt::format("Columns and rows go from {} to {}.", FreePlay::leastSide, FreePlay::mostSide);
    };
    context.ui.open<Dialog>(DialogSpec{
        .title = "A custom maze",
        .rows = {form.columnsRow(), form.rowsRow(), form.generatorRow(), form.loopsRow(),
                 optionRow("Fog", {{"Off", 0}, {"On", 1}}, fog), optionRow("Rival", rivals, rival)},
        .choices = {{"Play", play}, {"Cancel"}},
        .problem = problem});
}

} // namespace clew
