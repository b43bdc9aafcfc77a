#include "game/screens/help/help_screen.hpp"

#include "engine/level/kinds.hpp"
#include "game/ui/widgets/card.hpp"
#include "game/ui/widgets/text_block.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/painters/markers.hpp"
#include "game/view/painters/piece_painter.hpp"

#include <numeric>

namespace clew {
namespace {

constexpr std::size_t kindsToAPage = 5;
constexpr double helpWidth = 776;

constexpr std::string_view aboutTheMap =
    "Every level is open. Your own levels have a menu, behind the three dots.";
constexpr std::string_view aboutTheLab = "Colour shows when a square was reached, its number how far it is, "
                                         "and its arrow its parent. Dots are waiting squares, "
                                         "+ was just added, − just removed, and the "
                                         "ring is the square in the caption.";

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

HelpPage helpForTouch(Scope scope) {
    if (scope == Scope::editor) {
        return {"The editor",
                "Choose a tool, and draw with one finger.",
                {{"Drag", "Use the tool, or move S or F"},
                 {"Erase", "While it is lit, a finger erases"},
                 {"Pinch", "Zoom and pan"}}};
    }
    if (scope == Scope::menus) return {"The map", aboutTheMap, {{"Tap", "Play a level"}, {"Drag", "Scroll"}}};
    if (scope == Scope::lab) {
        return {
            "The Lab",
            aboutTheLab,
            {{"Drag", "Move S or F, or pan"}, {"Pinch", "Zoom"}, {"Tap a name", "Choose another algorithm"}}};
    }
    return {"How to play",
            "Roll the ball from S to F. Par is the fewest moves that reach F.",
            {{"Swipe", "Move. Run and Step choose how far"},
             {"Drag the ball", "It follows your finger"},
             {"Tap", "Roll to that square"},
             {"Tap the ball", "Wait for the Minotaur"},
             {"Hold", "See his reply to that square"},
             {"Pinch", "Zoom and pan"}}};
}

HelpPage helpPageOf(Scope scope, bool forPad, const std::string& controlKey, bool selects) {
    if (scope == Scope::editor) {
        HelpPage page{"The editor",
                      "The left button draws and the right erases. Drag S or F to move it.",
                      {{"1 – 9", "Choose a tool"},
                       {"Arrows", "Move the cursor"},
                       {"Shift Arrow", "Toggle the wall on that side"},
                       {"Middle drag", "Pan (or " + controlKey + " and drag)"}}};
        if (selects)
            page.lines.insert(page.lines.end() - 1, {{controlKey + " Arrow", "Move the selection"},
                                                     {"Shift Drag", "Add to the selection"}});
        return page;
    }
    if (scope == Scope::menus) {
        return {"The map",
                aboutTheMap,
                {{"Arrows", "Pick a level"}, {"Tab", "The next level"}, {"Enter", "Play it"}}};
    }
    if (scope == Scope::lab) {
        return {"The Lab",
                aboutTheLab,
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

HelpScreen::HelpScreen(Ui& owner, Scope subject, std::vector<PieceKind> kindsInPlay,
                       std::map<Command, std::string_view> otherMeanings)
    : ScrollingScreen(owner), subject_(subject), otherMeanings_(std::move(otherMeanings)),
      kinds_(std::move(kindsInPlay)) {
    if (!kinds_.empty()) firstKind_ = 0;
    for (const KindInfo& kind : pieceKinds()) {
        if (std::ranges::count(kinds_, kind.value) == 0) kinds_.push_back(kind.value);
    }
}

void HelpScreen::obey(Command command, const KeyDown& key) {
    ScrollingScreen::obey(command == Command::help ? Command::cancel : command, key);
}

void HelpScreen::draw(Canvas& canvas) {
    if (firstKind_) {
        drawRules(canvas);
    } else {
        drawKeys(canvas);
    }
}

void HelpScreen::drawCardOf(Canvas& canvas, std::string_view title, double height,
                            const std::function<void(Rect)>& drawIn) {
    const std::size_t next = firstKind_ ? *firstKind_ + kindsToAPage : 0;
    const char* onward = next >= kinds_.size() ? (ui.usingTouch() ? "Gestures" : "The keys")
                         : firstKind_          ? "More"
                                               : "The pieces";
    const double buttonHeight = buttonHeightIn(canvas.viewport());
    const double width = roomInCard(canvas.bounds(), helpWidth, 0).width;
    const double closeWidth = width < 500 ? widthOfButton(canvas, "Close") + 6 : 100;
    const double onwardWidth = width < 500 ? widthOfButton(canvas, "The pieces") : 120;
    const bool titleIsAbove = canvas.measure(title, type::title) + closeWidth + onwardWidth + 12 > width;
    const double headerHeight = buttonHeight + (titleIsAbove ? 34 : 0);

    Rect room = drawCard(canvas, helpWidth, headerHeight + 8 + height);
    Rect header = room.cutTop(headerHeight, 8);
    canvas.text(title,
                titleIsAbove ? header.cutTop(30, 4) : header.cutLeft(width - closeWidth - onwardWidth - 12),
                type::title, canvas.theme().text);
    drawPage(canvas, room, height, std::nullopt, [&](Point shift) { drawIn(room.moved(shift)); });
    drawButton(canvas, controls, header.cutRight(closeWidth, 8), {"Close", [this] { ui.close(*this); }});
    drawButton(canvas, controls, header.cutRight(titleIsAbove ? header.width : onwardWidth),
               {onward, [this, next] {
                    firstKind_ = next < kinds_.size() ? std::optional(next) : std::nullopt;
                    scrollToTop();
                }});
}

void HelpScreen::drawRules(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    const bool compact = isCompact(canvas.bounds());
    const double width = roomInCard(canvas.bounds(), helpWidth, 0).width;
    const double pictures = compact ? 48 : 104;
    const double gap = compact ? 8 : 16;
    const std::string undo =
        ui.usingTouch() ? "Undo takes back" : ui.keyLabel(Command::stepBack, Scope::play) + " undoes";
    const TextBlock opening(
        canvas, compact ? "" : undo + " a whole turn, as often as you like, and also after you are caught.",
        type::small, width);

    struct Rule {
        const KindInfo& kind;
        TextBlock title;
        TextBlock words;

        double height() const { return std::max(46.0, title.height() + words.height()); }
    };
    std::vector<Rule> rules;
    double height = opening.height();
    for (std::size_t i = *firstKind_; i < std::min(*firstKind_ + kindsToAPage, kinds_.size()); ++i) {
        const KindInfo& kind = infoOf(kinds_[i]);
        rules.push_back({kind,
                         {canvas, kind.title, type::strong, width - pictures},
                         {canvas, kind.rule.whole, type::small, width - pictures}});
        height += gap + rules.back().height();
    }
    // Each page is as tall as the next, so that the buttons stay under the pointer.
    drawCardOf(canvas, compact ? "The pieces" : "The rules of the pieces",
               std::max(height, compact ? 0.0 : 460.0), [&](Rect room) {
                   opening.draw(canvas, room, theme.dimText);
                   for (const Rule& rule : rules) {
                       room.cutTop(gap);
                       Rect box = room.cutTop(rule.height());
                       drawPictures(canvas, box.cutLeft(pictures).cutTop(46), rule.kind);
                       rule.title.draw(canvas, box, theme.text);
                       rule.words.draw(canvas, box, theme.dimText);
                   }
               });
}

void HelpScreen::drawKeys(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    HelpPage page = ui.usingTouch() ? helpForTouch(subject_)
                                    : helpPageOf(subject_, ui.usingPad(), std::string(ui.host().controlKey()),
                                                 !otherMeanings_.contains(Command::selectTool));
    for (const Binding& binding : bindingTable()) {
        const auto other = otherMeanings_.find(binding.command);
        const std::string_view meaning = other != otherMeanings_.end() ? other->second : binding.meaning;
        if (!ui.usingTouch() && binding.scopes.has(subject_) && !meaning.empty())
            page.lines.push_back({ui.keyLabel(binding.command, subject_), std::string(meaning)});
    }

    const Rect across = roomInCard(canvas.bounds(), helpWidth, 0);
    const int columns = across.width < 660 ? 1 : 2;
    const std::size_t rows = (page.lines.size() + (columns == 2 ? 1 : 0)) / static_cast<std::size_t>(columns);
    double keyWidth = 0;
    for (const HelpLine& line : page.lines) keyWidth = std::max(keyWidth, keyCapWidth(canvas, line.key) + 10);
    const TextBlock about(canvas, page.about, type::small, across.width);
    std::vector<TextBlock> meanings;
    std::vector<double> rowHeights(rows, isCompact(canvas.bounds()) || rows < 14 ? 31 : 25);
    for (const HelpLine& line : page.lines) {
        double& rowHeight = rowHeights[meanings.size() % rows];
        meanings.emplace_back(canvas, line.meaning, type::small,
                              across.column(0, columns, 20).width - keyWidth);
        rowHeight = std::max(rowHeight, meanings.back().height() + 6);
    }

    drawCardOf(canvas, page.title, std::accumulate(rowHeights.begin(), rowHeights.end(), about.height() + 10),
               [&](Rect room) {
                   about.draw(canvas, room, theme.dimText);
                   room.cutTop(10);
                   std::array sides{room.column(0, columns, 20), room.column(1, columns, 20)};
                   for (std::size_t i = 0; i < page.lines.size(); ++i) {
                       Rect box = sides.at(i / rows).cutTop(rowHeights[i % rows]);
                       Rect keyBox = box.cutLeft(keyWidth);
                       drawKeyCap(canvas, keyBox, page.lines[i].key);
                       meanings[i].drawWithin(canvas, box, theme.text);
                   }
               });
}

} // namespace clew
