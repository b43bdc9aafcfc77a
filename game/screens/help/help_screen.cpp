#include "game/screens/help/help_screen.hpp"

#include "game/ui/dialog.hpp"
#include "game/ui/widgets.hpp"

namespace clew {
namespace {

struct HelpLine {
    std::string key;
    std::string_view meaning;
};

struct HelpPage {
    std::string_view title;
    std::string_view about;
    std::vector<HelpLine> lines; ///< What is not a row of the bindings table.
};

HelpPage helpPageOf(Scope scope, bool forPad) {
    if (scope == Scope::editor) {
        return {"The editor",
                "The left button draws and the right erases. Drag S or F to move it.",
                {{"1 – 8", "Choose a tool"},
                 {"Arrows", "Move the cursor"},
                 {"Shift Arrow", "Toggle the wall on that side"},
                 {"Ctrl Arrow", "Move the selection"},
                 {"Shift Drag", "Add to the selection"},
                 {"Middle drag", "Pan (or Ctrl and drag)"}}};
    }
    if (scope == Scope::lab) {
        return {"The Lab",
                "Colour shows when a square was reached. Dots wait, the ring is the current square, the line "
                "is the route.",
                {{"Drag", "Move S or F, or pan"}, {"Wheel", "Zoom"}}};
    }
    return {"How to play",
            "Roll the ball from S to F. Par is the fewest moves that it can take.",
            {{forPad ? "Stick" : "Arrows", "Move"},
             {forPad ? "RT" : "Shift", "Run to the next junction"},
             {"Drag", "Lead the ball"},
             {"Click", "Roll in a straight line"}}};
}

} // namespace

void HelpScreen::obey(Command command, const KeyDown& key) {
    Screen::obey(command == Command::help ? Command::cancel : command, key);
}

void HelpScreen::draw(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    HelpPage page = helpPageOf(subject_, stage.usingPad());
    for (const Binding& binding : bindingTable()) {
        if (binding.scopes.has(subject_) && !binding.meaning.empty()) {
            page.lines.push_back({stage.keyLabel(binding.command, subject_), binding.meaning});
        }
    }

    const auto rows = static_cast<int>(page.lines.size() + 1) / 2;
    Rect room = drawCard(canvas, 776, 68 + 31.0 * rows);
    Rect heading = room.cutTop(32);
    drawButton(canvas, controls, heading.cutRight(100), {"Close", [this] { stage.close(*this); }});
    canvas.text(page.title, heading, type::title, theme.text);
    canvas.text(page.about, room.cutTop(28, 8), type::small, theme.dimText);

    for (int i = 0; const HelpLine& line : page.lines) {
        Rect box = room.column(i / rows, 2, 20).row(i % rows, rows, 0);
        Rect keyBox = box.cutLeft(124);
        drawKeyCap(canvas, keyBox, line.key);
        canvas.text(line.meaning, box, type::small, theme.text);
        ++i;
    }
}

} // namespace clew
