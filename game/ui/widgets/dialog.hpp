#pragma once

#include "engine/text/names.hpp"
#include "game/ui/screen.hpp"
#include "game/ui/widgets/widgets.hpp"

#include <memory>
#include <string>
#include <vector>

namespace clew {

/// A button that closes the dialog, and then acts.
struct Choice {
    std::string label;
    Action action = {};
    bool isAvailable = true; ///< If not, it is dimmed, so that the choices after it keep their places.
};

/// A labelled setting: a value to step through, a field to type in, both, or a button.
struct Row {
    std::string label;
    std::function<std::string()> value = {};
    std::function<void(int)> adjust = {};
    std::shared_ptr<TextField> field = {};
    Action press = {};
    std::string placeholder = {}; ///< What an empty field means.
    Align align = Align::centre;
};

struct DialogSpec {
    std::string title;
    std::string text;
    std::vector<Row> rows;
    /// The first is the one that Enter takes. Esc takes none.
    std::vector<Choice> choices;
    /// Why the first choice cannot be taken yet, or empty if it can.
    std::function<std::string()> problem;
    /// Called after any input that may have changed a row.
    Action changed;
    bool stacked = false; ///< The choices are a menu, one above another.
    double width = 540;
    double valueShare = 0.52; ///< Of a row's width.
    std::function<void(Canvas&, const Rect&)> picture;
    double pictureHeight = 0;
    std::function<void(const std::filesystem::path&)> takesFile; ///< See Screen::takeFile.
};

/// Every question, message, form and small menu.
class Dialog : public Screen {
public:
    Dialog(Ui& owner, DialogSpec spec) : Screen(owner), spec_(std::move(spec)) {}

    void handle(const Input& input) override;
    void draw(Canvas& canvas) override;
    bool isOverlay() const override { return true; }
    bool takeFile(const std::filesystem::path& path) override {
        if (spec_.takesFile) spec_.takesFile(path);
        return static_cast<bool>(spec_.takesFile);
    }

private:
    void drawRow(Canvas& canvas, Rect box, const Row& row);

    std::string problem() const { return spec_.problem ? spec_.problem() : ""; }
    Tone toneOf(std::size_t index) const;
    void choose(std::size_t index);

    DialogSpec spec_;
    std::size_t pagesTurned_ = 0;
};

/// The room inside a card in the middle of the window.
Rect roomInCard(const Rect& window, double width, double height);
/// Dims the window and draws a card in its middle. Returns the room inside.
Rect drawCard(Canvas& canvas, double width, double height);

void showMessage(Ui& ui, std::string title, std::string text);

/// Steps round the options. `chosen` must have the value of one of them.
template <class Value>
Row optionRow(std::string label, const std::vector<Named<Value>>& options,
              const std::shared_ptr<Value>& chosen) {
    const auto adjust = [options, chosen](int step) {
        const auto now = std::ranges::find(options, *chosen, &Named<Value>::value) - options.begin();
        *chosen =
            options[static_cast<std::size_t>((now + step + std::ssize(options)) % std::ssize(options))].value;
    };
    return {std::move(label), [options, chosen] { return std::string(nameOf(options, *chosen)); }, adjust};
}

/// A whole number that is typed, or stepped from `least` to `most`.
Row numberRow(std::string label, const std::shared_ptr<TextField>& field, int least, int most);
/// 0 if it does not hold a whole number above zero.
int numberIn(const TextField& field);

} // namespace clew
