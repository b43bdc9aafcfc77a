#include "game/screens/help/help_screen.hpp"

#include "game/ui/dialog.hpp"
#include "game/ui/widgets.hpp"
#include "game/view/piece_painter.hpp"
#include "game/view/piece_words.hpp"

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
             {"Drag", "Lead the ball, or wind it back"},
             {"Click", "Roll there, or on the ball, wait"}}};
}

} // namespace

void HelpScreen::obey(Command command, const KeyDown& key) {
    Screen::obey(command == Command::help ? Command::cancel : command, key);
}

void HelpScreen::draw(Canvas& canvas) {
    if (showsRules_) {
        drawRules(canvas);
    } else {
        drawKeys(canvas);
    }
}

void HelpScreen::drawHeading(Canvas& canvas, Rect box, std::string_view title) {
    drawButton(canvas, controls, box.cutRight(100, 10), {"Close", [this] { stage.close(*this); }});
    drawButton(canvas, controls, box.cutRight(120),
               {showsRules_ ? "The keys" : "The pieces", [this] { showsRules_ = !showsRules_; }});
    canvas.text(title, box, type::title, canvas.theme().text);
}

void HelpScreen::drawRules(Canvas& canvas) {
    constexpr double lineHeight = 19;
    const Theme& theme = canvas.theme();
    Rect room = drawCard(canvas, 776, 520);
    drawHeading(canvas, room.cutTop(32, 8), "The rules of the pieces");
    const std::string undo = stage.keyLabel(Command::stepBack, Scope::play);
    canvas.text(undo + " undoes a whole turn, as often as you like, and also after you are caught.",
                room.cutTop(22, 12), type::small, theme.dimText);

    for (const PieceRule& rule : pieceRules) {
        constexpr double pictures = 104;
        const std::vector<std::string> lines = canvas.wrap(rule.whole, type::small, room.width - pictures);
        Rect box = room.cutTop(std::max(54.0, 22 + lineHeight * static_cast<double>(lines.size())), 10);
        Rect gallery = box.cutLeft(pictures).cutTop(46);
        for (const Piece piece : rule.pictures) {
            if (piece != Piece::none) drawPiece(canvas, gallery.cutLeft(46).centre(), 44, piece);
        }
        canvas.text(rule.title, box.cutTop(22), type::strong, theme.text);
        for (const std::string& line : lines)
            canvas.text(line, box.cutTop(lineHeight), type::small, theme.dimText);
    }
}

void HelpScreen::drawKeys(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    HelpPage page = helpPageOf(subject_, stage.usingPad());
    for (const Binding& binding : bindingTable()) {
        if (binding.scopes.has(subject_) && !binding.meaning.empty()) {
            page.lines.push_back({stage.keyLabel(binding.command, subject_), binding.meaning});
        }
    }

    const auto rows = static_cast<int>(page.lines.size() + 1) / 2;
    Rect room = drawCard(canvas, 776, 68 + 31.0 * rows);
    drawHeading(canvas, room.cutTop(32), page.title);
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
