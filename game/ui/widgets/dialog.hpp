#pragma once

#include "game/ui/widgets/card.hpp"
#include "game/ui/widgets/form_row.hpp"
#include "game/ui/widgets/scrolling_screen.hpp"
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
    bool pictureIsText = false; ///< It keeps its size, where a picture would shrink to save scrolling.
    std::function<void(const std::filesystem::path&)> takesFile; ///< See Screen::takeFile.
};

/// Every question, message, form and small menu.
class Dialog : public ScrollingScreen {
public:
    Dialog(Ui& owner, DialogSpec spec) : ScrollingScreen(owner), spec_(std::move(spec)) {}

    void handle(const Input& input) override;
    void draw(Canvas& canvas) override;
    bool isOverlay() const override { return true; }
    bool takeFile(const std::filesystem::path& path) override {
        if (spec_.takesFile) spec_.takesFile(path);
        return static_cast<bool>(spec_.takesFile);
    }

private:
    struct RowGrid;
    struct Parts;

    std::vector<ButtonSpec> buttons();
    void drawBody(Canvas& canvas, const Parts& parts, Point shift);
    void drawFooter(Canvas& canvas, const Parts& parts, Point shift);

    std::string problem() const { return spec_.problem ? spec_.problem() : ""; }
    Tone toneOf(std::size_t index) const;
    void choose(std::size_t index);

    DialogSpec spec_;
};

void showMessage(Ui& ui, std::string title, std::string text);

} // namespace clew
