#include "game/screens/help/help_screen.hpp"

#include "engine/level/kinds.hpp"
#include "game/ui/widgets/dialog.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/painters/markers.hpp"
#include "game/view/painters/piece_painter.hpp"

namespace clew {
namespace {

constexpr std::size_t kindsToAPage = 5;

struct HelpLine {
    std::string key;
    std::string meaning;
};

struct HelpPage {
    std::string_view title;
    std::string_view about;
    std::vector<HelpLine> lines; ///< What is not a row of the bindings table.
};

void drawPictures(Canvas& canvas, Rect gallery, const KindInfo& kind) {
    for (const Piece piece : kind.rule.pictures) {
        if (piece != Piece::none && gallery.width >= 46)
            drawPiece(canvas, gallery.cutLeft(46).centre(), piece == Piece::ice ? 34 : 44, piece);
    }
    if (kind.value == PieceKind::thread) drawBall(canvas, gallery.cutLeft(46).centre(), 32);
}

HelpPage helpForTouch() {
    return {"How to play",
            "Roll the ball from S to F. Par is the fewest moves that reach F.",
            {{"Swipe", "Run to a junction (puzzles: one move)"},
             {"Tap", "Roll to that square"},
             {"Tap the ball", "Wait for the Minotaur"},
             {"Hold", "See his reply to that square"},
             {"Pinch", "Zoom and pan"}}};
}

HelpPage helpPageOf(Scope scope, bool forPad, const std::string& controlKey) {
    if (scope == Scope::editor) {
        return {"The editor",
                "The left button draws and the right erases. Drag S or F to move it.",
                {{"1 – 9", "Choose a tool"},
                 {"Arrows", "Move the cursor"},
                 {"Shift Arrow", "Toggle the wall on that side"},
                 {controlKey + " Arrow", "Move the selection"},
                 {"Shift Drag", "Add to the selection"},
                 {"Middle drag", "Pan (or " + controlKey + " and drag)"}}};
    }
    if (scope == Scope::menus) {
        return {"The map",
                "Every level is open. Your own levels have a menu, behind the three dots.",
                {{"Arrows", "Pick a level"}, {"Tab", "The next level"}, {"Enter", "Play it"}}};
    }
    if (scope == Scope::lab) {
        return {"The Lab",
                "Colour shows when a square was reached. Dots are waiting squares, + was just added, − just "
                "removed, and the "
                "ring is the square in the caption.",
                {{"Drag", "Move S or F, or pan"}, {"Wheel", "Zoom"}, {"PgUp PgDn", "Step back or forward"}}};
    }
    return {"How to play",
            "Roll the ball from S to F. Par is the fewest moves that reach F.",
            {{forPad ? "Stick" : "Arrows", "Move"},
             {forPad ? "RT" : "Shift", "Run to the next junction"},
             {"Drag", "Move the ball; drag back to undo"},
             {"Click", "Roll there; click the ball to wait"}}};
}

} // namespace

HelpScreen::HelpScreen(Ui& owner, Scope subject, std::vector<PieceKind> kindsInPlay)
    : Screen(owner), subject_(subject), kinds_(std::move(kindsInPlay)) {
    if (!kinds_.empty()) firstKind_ = 0;
    for (const KindInfo& kind : pieceKinds()) {
        if (std::ranges::count(kinds_, kind.value) == 0) kinds_.push_back(kind.value);
    }
}

void HelpScreen::obey(Command command, const KeyDown& key) {
    Screen::obey(command == Command::help ? Command::cancel : command, key);
}

void HelpScreen::draw(Canvas& canvas) {
    if (firstKind_) {
        drawRules(canvas);
    } else {
        drawKeys(canvas);
    }
}

void HelpScreen::drawHeading(Canvas& canvas, Rect box, std::string_view title) {
    drawButton(canvas, controls, box.cutRight(box.width < 500 ? 64 : 100, 8),
               {"Close", [this] { ui.close(*this); }});
    const std::size_t next = firstKind_ ? *firstKind_ + kindsToAPage : 0;
    const char* label = next >= kinds_.size() ? (ui.usingTouch() ? "Moving" : "The keys")
                        : firstKind_          ? "More"
                                              : "The pieces";
    drawButton(
        canvas, controls, box.cutRight(box.width < 400 ? 96 : 120, 4),
        {label, [this, next] { firstKind_ = next < kinds_.size() ? std::optional(next) : std::nullopt; }});
    canvas.text(title, box, type::title, canvas.theme().text);
}

void HelpScreen::drawRules(Canvas& canvas) {
    const double lineHeight = isNarrow(canvas.bounds()) || isShort(canvas.bounds()) ? 17 : 19;
    const Theme& theme = canvas.theme();
    const bool narrow = isNarrow(canvas.bounds());
    const bool inColumns = isShort(canvas.bounds());
    Rect room = drawCard(canvas, inColumns ? 900 : 776, narrow ? 700 : 520);
    drawHeading(canvas, room.cutTop(32, 8), narrow ? "The pieces" : "The rules of the pieces");
    const std::string undo = ui.keyLabel(Command::stepBack, Scope::play);
    if (!narrow && !inColumns)
        canvas.text(undo + " undoes a whole turn, as often as you like, and also after you are caught.",
                    room.cutTop(22, 12), type::small, theme.dimText);
    std::array columns{inColumns ? room.column(0, 2, 16) : room, room.column(1, 2, 16)};
    for (std::size_t row = 0; row < kindsToAPage && *firstKind_ + row < kinds_.size(); ++row) {
        const KindInfo& kind = infoOf(kinds_[*firstKind_ + row]);
        const RuleInWords& rule = kind.rule;
        const double pictures = narrow || inColumns ? 48 : 104;
        Rect& column = columns.at(inColumns && row >= 2 ? 1 : 0);
        const std::vector<std::string> lines = canvas.wrap(rule.whole, type::small, column.width - pictures);
        Rect box = column.cutTop(std::max(46.0, 22 + lineHeight * static_cast<double>(lines.size())),
                                 narrow || inColumns ? 3 : 16);
        drawPictures(canvas, box.cutLeft(pictures).cutTop(46), kind);
        canvas.text(kind.title, box.cutTop(22), type::strong, theme.text);
        for (const std::string& line : lines)
            canvas.text(line, box.cutTop(lineHeight), type::small, theme.dimText);
    }
}

void HelpScreen::drawKeys(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    const bool forTouch = ui.usingTouch() && subject_ == Scope::play;
    HelpPage page =
        forTouch ? helpForTouch() : helpPageOf(subject_, ui.usingPad(), std::string(ui.host().controlKey()));
    for (const Binding& binding : bindingTable()) {
        if (!forTouch && binding.scopes.has(subject_) && !binding.meaning.empty()) {
            page.lines.push_back({ui.keyLabel(binding.command, subject_), std::string(binding.meaning)});
        }
    }

    const int columns = isNarrow(canvas.bounds()) ? 1 : 2;
    const int rows = (static_cast<int>(page.lines.size()) + columns - 1) / columns;
    Rect room = drawCard(canvas, 776, (columns == 1 ? 88 : 68) + 31.0 * rows);
    drawHeading(canvas, room.cutTop(32), page.title);
    room.cutTop(5);
    for (const std::string& line : canvas.wrap(page.about, type::small, room.width))
        canvas.text(line, room.cutTop(19), type::small, theme.dimText);
    room.cutTop(10);

    for (int i = 0; const HelpLine& line : page.lines) {
        Rect box = room.column(i / rows, columns, 20).row(i % rows, rows, 0);
        Rect keyBox = box.cutLeft(columns == 1 ? 98 : 124);
        drawKeyCap(canvas, keyBox, line.key);
        canvas.text(line.meaning, box, type::small, theme.text);
        ++i;
    }
}

} // namespace clew
