#include "game/screens/free_play/free_play_dialog.hpp"

#include "game/model/play/mentioned_level.hpp"
#include "game/model/play/presets.hpp"
#include "game/shell/maze_form.hpp"

namespace clew {
namespace {

class FreePlayQuestion : public Dialog {
public:
    FreePlayQuestion(Ui& owner, DialogSpec spec, Action back)
        : Dialog(owner, std::move(spec)), back_(std::move(back)) {}

private:
    void obey(Command command, const KeyDown& key) override {
        Dialog::obey(command, key);
        if (command == Command::cancel && !key.repeat) ui.later(back_);
    }

    Action back_;
};

/// What the Custom dialog holds. Copies share their values.
struct CustomChoices {
    explicit CustomChoices(FreePlay::Form first) : form(std::make_shared<FreePlay::Form>(first)) {}

    std::shared_ptr<FreePlay::Form> form;
    MazeForm maze{{FreePlay{}.columns, FreePlay{}.rows}, Style::walls};
    std::shared_ptr<TextField> rings = std::make_shared<TextField>("8");
    std::shared_ptr<int> fog = std::make_shared<int>();
    std::shared_ptr<int> rival = std::make_shared<int>();

    bool isRound() const { return *form == FreePlay::Form::round; }

    FreePlay chosen() const {
        const Size size = isRound() ? Size{numberIn(*rings), numberIn(*rings)} : maze.size();
        FreePlay choices{size.columns, size.rows, *maze.generator, *maze.loops};
        choices.form = *form;
        if (choices.hasSquares()) choices.fog = *fog;
        if (choices.mayHaveRival()) choices.rival = *rival;
        return choices;
    }

    std::string problem() const {
        const FreePlay choices = chosen();
        if (choices.sizeFits()) return "";
        return fmt::format("{} go from {} to {}.", isRound() ? "Rings" : "Columns and rows",
                           choices.shortestSide(), choices.longestSide());
    }

    /// Gives up a generator that the form cannot use.
    Row generatorRow() const {
        if (!chosen().mayUse(maze.chosenGenerator())) *maze.generator = 0;
        std::vector<Named<int>> titles;
        for (int i = 0; const GeneratorKind& kind : generatorKinds()) {
            if (chosen().mayUse(kind)) titles.push_back({kind.title, i});
            ++i;
        }
        return optionRow("Generator", titles, maze.generator);
    }

    Row rivalRow() const {
        std::vector<Named<int>> rivals;
        rivals.reserve(FreePlay::rivals.size());
        for (int i = 0; const std::string_view name : FreePlay::rivals)
            rivals.push_back({name.empty() ? "None" : findSolver(name)->title, i++});
        return optionRow("Rival", rivals, rival);
    }

    std::vector<Row> rows() const {
        const FreePlay choices = chosen();
        std::vector all{optionRow("Grid", {freePlayForms.begin(), freePlayForms.end()}, form)};
        if (isRound()) {
            all.push_back(numberRow("Rings", rings, choices.shortestSide(), choices.longestSide()));
        } else {
            all.insert(all.end(), {maze.columnsRow(), maze.rowsRow()});
        }
        all.insert(all.end(), {generatorRow(), maze.loopsRow()});
        if (choices.hasSquares()) all.push_back(optionRow("Fog", {{"Off", 0}, {"On", 1}}, fog));
        if (choices.mayHaveRival()) all.push_back(rivalRow());
        return all;
    }
};

/// A dialog's rows are fixed, so when the grid changes this one gives way to another.
class CustomDialog : public FreePlayQuestion {
public:
    CustomDialog(Context& context, const CustomChoices& choices, const Action& back)
        : FreePlayQuestion(context.ui, specOf(context, choices, back), back), shown_(*choices.form),
          form_(choices.form), reopen_([=, &context] { context.open<CustomDialog>(choices, back); }) {}

    void handle(const Input& input) override {
        FreePlayQuestion::handle(input);
        if (std::exchange(shown_, *form_) == *form_) return;
        ui.close(*this);
        ui.later(reopen_);
    }

private:
    static DialogSpec specOf(Context& context, const CustomChoices& choices, const Action& back) {
        const auto play = [&context, choices] {
            context.go(ToPlay{choices.chosen().reseeded(context.ui.host().freshSeed()).level()});
        };
        return {.title = "A custom maze",
                .rows = choices.rows(),
                .choices = {{"Play", play}, {"Cancel", back}},
                .problem = [choices] { return choices.problem(); }};
    }

    FreePlay::Form shown_;
    std::shared_ptr<FreePlay::Form> form_;
    Action reopen_;
};

} // namespace

void askForCode(Context& context, const Action& back) {
    const auto code = std::make_shared<TextField>();
    const auto codeIn = [code] {
        const std::optional<Source> source = levelMentionedIn(code->text());
        return source && !source->isDaily() ? source : std::nullopt;
    };
    context.ui.open<FreePlayQuestion>(
        DialogSpec{
            .title = "A friend's level",
            .text = "Type or paste the code that is under the level's name.",
            .rows = {{.label = "Code", .field = code}},
            .choices = {{"Play", [&context, codeIn] { context.go(ToPlay{ListedLevel{codeIn().value()}}); }},
                        {"Cancel", back}},
            .problem = [code, codeIn]() -> std::string {
                if (codeIn()) return "";
                return code->text().size() < 9 ? "A code has eight to twelve letters and digits."
                                               : "That is not a code. Is a letter mistyped?";
            }},
        back);
}

void askCustomMaze(Context& context, FreePlay::Form form, const Action& back) {
    context.open<CustomDialog>(CustomChoices(form), back);
}

} // namespace clew
