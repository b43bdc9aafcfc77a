#include "game/ui/widgets/dialog.hpp"

#include "game/ui/widgets/button_rows.hpp"
#include "game/ui/widgets/text_block.hpp"
#include "game/ui/widgets/widgets.hpp"

namespace clew {

/// How the rows, or the choices of a menu, are set out.
struct Dialog::RowGrid {
    int columns = 1;
    int rows = 0;
    double controlHeight = 0;
    double controlWidth = 0;
    double labelHeight =
        0; ///< Only where the labels have no room beside their controls, and stand above them.
    double gap = 0;

    RowGrid(Canvas& canvas, const DialogSpec& spec, double width, bool forTouch) {
        const Viewport window = canvas.viewport();
        const bool compact = isCompact(window.bounds);
        if (isShort(window.bounds) && (spec.stacked || (spec.rows.size() > 2 && width > 700))) columns = 2;
        rows =
            (static_cast<int>(spec.stacked ? spec.choices.size() : spec.rows.size()) + columns - 1) / columns;
        controlHeight = compact || forTouch ? buttonHeightIn(window) : rows > 7 && !spec.stacked ? 32 : 39;
        gap = compact ? 6 : 8;

        const double each = Rect{0, 0, width, 0}.column(0, columns, columnGap).width;
        controlWidth = spec.stacked ? each : each * spec.valueShare;
        if (!compact) return;
        controlWidth = std::max(controlWidth, 2 * controlHeight + canvas.measure(longestValue, type::body));
        if (std::ranges::any_of(spec.rows, [&](const Row& row) {
                return canvas.measure(row.label, type::body) + 6 > each - controlWidth;
            }))
            labelHeight = 24;
        if (spec.stacked || labelHeight > 0) controlWidth = each;
    }

    double height() const { return (labelHeight + controlHeight + gap) * rows; }
    /// The label and the control.
    Rect slotOf(int index, const Rect& list) const {
        return list.column(index / rows, columns, columnGap)
            .row(index % rows, rows, 0)
            .cutTop(labelHeight + controlHeight);
    }

    static constexpr double columnGap = 16;
    static constexpr std::string_view longestValue = "No clock in puzzles";
};

/// Where everything lies before any of it is scrolled.
struct Dialog::Parts {
    Rect room; ///< In the card.
    /// On a turned phone the picture stands beside the rest, and does not scroll.
    Rect besidePicture;
    TextBlock title;
    TextBlock text;
    TextBlock problem;
    RowGrid grid;
    ButtonRows buttons;
    double cardWidth;
    double cardHeight = 0;
    double pageHeight = 0;
    bool footerScrolls = false; ///< There is so little room that it would hide the field being typed in.
    Rect view;
    Rect words;
    Rect picture;
    Rect list;
    Rect problemBox;
    Rect buttonsBox;

    static bool hasPictureBeside(const Rect& window, const DialogSpec& spec) {
        return isShort(window) && spec.picture && !spec.pictureIsText;
    }
    static double widthIn(const Rect& window, const DialogSpec& spec) {
        const bool isWide = spec.stacked || spec.rows.size() > 2 || hasPictureBeside(window, spec);
        return isShort(window) && isWide ? 2 * spec.width : spec.width;
    }

    Parts(Canvas& canvas, Dialog& dialog, const DialogSpec& spec)
        : room(roomInCard(canvas.bounds(), widthIn(canvas.bounds(), spec), canvas.bounds().height)),
          besidePicture(hasPictureBeside(canvas.bounds(), spec) ? room.cutLeft(0.32 * room.width, 12)
                                                                : Rect{}),
          title(canvas, spec.title, type::title, room.width), text(canvas, spec.text, type::body, room.width),
          problem(canvas, dialog.problem(), type::small, room.width),
          grid(canvas, spec, room.width, dialog.ui.usingTouch()),
          buttons(canvas, spec.stacked ? std::vector<ButtonSpec>() : dialog.buttons(),
                  spec.choices.size() == 1 ? std::min(room.width, 140.0) : room.width),
          cardWidth(widthIn(canvas.bounds(), spec)) {
        const double wordsHeight = title.height() + (isCompact(canvas.bounds()) ? 6 : 14) +
                                   (spec.text.empty() ? 0 : text.height() + 12);
        const double problemHeight =
            std::max(problem.height() + 6, spec.problem && !isShort(canvas.bounds()) ? 24.0 : 8.0);
        const double footerHeight = spec.stacked ? 0 : problemHeight + buttons.height();
        const double spare = room.height - wordsHeight - grid.height() - footerHeight;
        const double pictureHeight = !besidePicture.empty() ? 0
                                     : spec.pictureIsText
                                         ? spec.pictureHeight
                                         : std::min(std::max(spare, 110.0), spec.pictureHeight);
        const double height = wordsHeight + pictureHeight + grid.height() + footerHeight;

        cardHeight = std::min(room.height, std::max(height, besidePicture.empty() ? 0 : spec.pictureHeight));
        room = Rect::around(room.centre(), room.width, cardHeight);
        besidePicture = {besidePicture.x, room.y, besidePicture.width, room.height};
        footerScrolls = room.height - footerHeight < 2 * grid.controlHeight;
        view = Rect(room).cutTop(room.height - (footerScrolls ? 0 : footerHeight));
        pageHeight = height - (footerScrolls ? 0 : footerHeight);

        Rect page = Rect(room).cutTop(footerScrolls ? height : room.height);
        buttonsBox = page.cutBottom(buttons.height());
        if (spec.choices.size() == 1) buttonsBox = buttonsBox.cutRight(std::min(room.width, 140.0));
        problemBox = page.cutBottom(problemHeight);
        words = page.cutTop(wordsHeight);
        picture = page.cutTop(pictureHeight);
        list = page.cutTop(grid.height());
    }
};

void Dialog::handle(const Input& input) {
    ScrollingScreen::handle(input);
    if (spec_.changed && !std::holds_alternative<PointerMoved>(input)) spec_.changed();
}

std::vector<ButtonSpec> Dialog::buttons() {
    std::vector<ButtonSpec> all;
    all.reserve(spec_.choices.size());
    for (std::size_t i = 0; i < spec_.choices.size(); ++i)
        all.push_back({spec_.choices[i].label, [this, i] { choose(i); }, toneOf(i)});
    return all;
}

void Dialog::draw(Canvas& canvas) {
    const Parts parts(canvas, *this, spec_);
    drawCard(canvas, parts.cardWidth, parts.cardHeight);
    if (parts.besidePicture.width > 0 && parts.besidePicture.height >= 90)
        spec_.picture(canvas, parts.besidePicture);

    const auto listed = static_cast<int>(spec_.stacked ? spec_.choices.size() : spec_.rows.size());
    const std::optional<Rect> focused =
        controls.focus() < listed ? parts.grid.slotOf(controls.focus(), parts.list)
        : parts.footerScrolls     ? parts.buttons.boxOf(controls.focus() - listed, parts.buttonsBox)
                                  : std::nullopt;
    drawPage(canvas, parts.view, parts.pageHeight, focused, [&](Point shift) {
        drawBody(canvas, parts, shift);
        if (parts.footerScrolls) drawFooter(canvas, parts, shift);
    });
    if (!parts.footerScrolls) drawFooter(canvas, parts, {});
}

void Dialog::drawBody(Canvas& canvas, const Parts& parts, Point shift) {
    Rect words = parts.words.moved(shift);
    parts.title.draw(canvas, words, canvas.theme().text, spec_.stacked ? Align::centre : Align::left);
    words = words.cutBottom(parts.text.height() + 12);
    parts.text.draw(canvas, words, canvas.theme().dimText);
    if (parts.picture.height > 0) spec_.picture(canvas, parts.picture.moved(shift));

    const RowGrid& grid = parts.grid;
    const Rect list = parts.list.moved(shift);
    for (int i = 0; const Row& row : spec_.rows) {
        Rect label = grid.slotOf(i++, list);
        const Rect control =
            grid.labelHeight > 0 ? label.cutBottom(grid.controlHeight) : label.cutRight(grid.controlWidth, 6);
        drawRow(canvas, controls, label, control, row, [this] { choose(0); });
    }
    if (!spec_.stacked) return;
    for (int i = 0; const ButtonSpec& button : buttons())
        drawButton(canvas, controls, grid.slotOf(i++, list), button);
}

void Dialog::drawFooter(Canvas& canvas, const Parts& parts, Point shift) {
    parts.buttons.draw(canvas, controls, parts.buttonsBox.moved(shift));
    parts.problem.drawWithin(canvas, parts.problemBox.moved(shift), canvas.theme().finish);
}

Tone Dialog::toneOf(std::size_t index) const {
    if (!spec_.choices[index].isAvailable) return Tone::unavailable;
    return index == 0 && problem().empty() ? Tone::primary : Tone::plain;
}

void Dialog::choose(std::size_t index) {
    if (index == 0) ui.say(problem());
    if (!spec_.choices[index].isAvailable || (index == 0 && !problem().empty())) return;
    ui.close(*this);
    if (spec_.choices[index].action) ui.later(spec_.choices[index].action);
}

void showMessage(Ui& ui, std::string title, std::string text) {
    ui.open<Dialog>(DialogSpec{.title = std::move(title), .text = std::move(text), .choices = {{"OK"}}});
}

} // namespace clew
