#include "game/screens/calendar/calendar_screen.hpp"

#include "engine/text/wording.hpp"
#include "game/storage/library/made_level.hpp"
#include "game/ui/widgets/button_rows.hpp"
#include "game/ui/widgets/card.hpp"
#include "game/ui/widgets/text_block.hpp"

namespace clew {
namespace {

namespace chrono = std::chrono;

constexpr std::array monthNames{"January", "February", "March",     "April",   "May",      "June",
                                "July",    "August",   "September", "October", "November", "December"};
constexpr std::array dayNames{"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
constexpr int daysFocus = 0; // the month is the first control, and its two buttons follow

constexpr double dayNamesHeight = 22;

chrono::year_month monthOf(Date date) {
    const chrono::year_month_day day(date);
    return day.year() / day.month();
}

} // namespace

CalendarScreen::CalendarScreen(Context& context)
    : ScrollingScreen(context.ui), context_(context), picked_(context.today()) {}

void CalendarScreen::turnMonth(int step) {
    const chrono::year_month month = monthOf(picked_) + chrono::months(step);
    pick(month / std::min(chrono::year_month_day(picked_).day(), (month / chrono::last).day()));
}

void CalendarScreen::obey(Command command, const KeyDown& key) {
    const std::optional<Direction> direction =
        controls.focus() == daysFocus ? directionOf(command) : std::nullopt;
    if (command == Command::previousPage || command == Command::nextPage) {
        turnMonth(command == Command::nextPage ? 1 : -1);
    } else if (direction && (direction != Direction::down || picked_ + chrono::days(7) <= context_.today())) {
        const Square step = next({}, *direction);
        pick(picked_ + chrono::days(step.column + 7 * step.row));
    } else {
        ScrollingScreen::obey(command, key);
    }
}

std::vector<ButtonSpec> CalendarScreen::buttons() {
    const auto toPlay = [this](const Source& daily) {
        return [this, daily] {
            ui.close(*this);
            context_.go(ToPlay{ListedLevel{daily}});
        };
    };
    return {{"Play the maze", toPlay(dailyMazeOf(picked_))},
            {fmt::format("Puzzle: {}", kindOfDailyPuzzle(picked_)), toPlay(dailyPuzzleOf(picked_))},
            {"Close", [this] { ui.close(*this); }}};
}

void CalendarScreen::draw(Canvas& canvas) {
    const Viewport window = canvas.viewport();
    const bool compact = isCompact(window.bounds);
    const bool sideBySide = isShort(window.bounds);
    const Rect room = drawCard(canvas, sideBySide ? 720 : 620, 540);
    const double sideWidth =
        sideBySide ? std::clamp(room.width - 7 * window.fingertip - 16, 180.0, 260.0) : room.width;
    const std::string streak =
        "Streak: " + counted(context_.profile.records().streak(context_.today()), "day");
    const TextBlock note(canvas,
                         streak + (compact
                                       ? ". Only today's levels keep it."
                                       : ". Only a day's own maze or puzzle, played on that day, keeps it."),
                         type::small, sideWidth);
    const ButtonRows offers(canvas, buttons(), sideWidth);

    const double headingHeight = buttonHeightIn(window) + 4;
    const double sideHeight = headingHeight + note.height() + 8 + offers.height();
    const double leastMonth = dayNamesHeight + 6 * std::max(window.fingertip, 29.0);
    const double height =
        std::max(room.height, sideBySide ? std::max(sideHeight, leastMonth) : sideHeight + leastMonth);
    Rect month = Rect(room).cutTop(height);
    Rect beside = sideBySide ? month.cutRight(sideWidth, 12) : Rect{};
    Rect& side = sideBySide ? beside : month;
    const Rect heading = side.cutTop(headingHeight - 4, 4);
    const Rect offersBox = side.cutBottom(offers.height());
    const Rect noteBox = side.cutBottom(note.height() + 8);

    drawPage(canvas, room, height, offers.boxOf(controls.focus() - daysFocus - 1, offersBox).value_or(month),
             [&](Point shift) {
                 drawHeading(canvas, heading.moved(shift));
                 drawMonth(canvas, month.moved(shift));
                 note.drawWithin(canvas, noteBox.moved(shift), canvas.theme().dimText);
                 offers.draw(canvas, controls, offersBox.moved(shift));
                 if (compact) return;
                 for (int i = 0; const Source& daily : {dailyMazeOf(picked_), dailyPuzzleOf(picked_)})
                     drawMark(canvas, offers.boxOf(i++, offersBox.moved(shift))->cutLeft(28).centre(), daily);
             });
}

void CalendarScreen::drawHeading(Canvas& canvas, Rect box) {
    const Rect next = box.cutRight(box.height);
    const Rect previous = box.cutRight(box.height);
    const chrono::year_month month = monthOf(picked_);
    const std::string_view name = monthNames.at(unsigned{month.month()} - 1);
    std::string title = fmt::format("{} {}", name, int{month.year()});
    const Canvas::Captioned whole(canvas, title, box, type::title);
    if (canvas.measure(title, type::title) > box.width)
        title = fmt::format("{} {}", name.substr(0, 3), int{month.year()});
    canvas.text(title, box, type::title, canvas.theme().text);
    drawIconButton(canvas, controls, previous, Icon::chevronLeft, "Previous month",
                   [this] { turnMonth(-1); });
    drawIconButton(canvas, controls, next, Icon::chevronRight, "Next month", [this] { turnMonth(1); });
}

void CalendarScreen::drawMonth(Canvas& canvas, Rect box) {
    const Rect names = box.cutTop(dayNamesHeight);
    for (int column = 0; const std::string_view name : dayNames)
        canvas.text(name.substr(0, box.width < 280 ? 2 : 3), names.column(column++, 7, 0), type::small,
                    canvas.theme().dimText, Align::centre);
    controls.add({.box = box,
                  .press = [this] { controls.setFocus(daysFocus + 1); },
                  .name = fmt::format("Day {} is picked", unsigned{chrono::year_month_day(picked_).day()})});
    const chrono::year_month month = monthOf(picked_);
    const Date first = month / 1;
    for (Date date = first; monthOf(date) == month; date += chrono::days(1)) {
        const auto slot =
            static_cast<int>((date - first + (chrono::weekday(first) - chrono::Monday)).count());
        drawDay(canvas, box.row(slot / 7, 6, 0).column(slot % 7, 7, 0), date);
    }
}

void CalendarScreen::drawDay(Canvas& canvas, const Rect& slot, Date date) {
    const Theme& theme = canvas.theme();
    const Rect box = slot.inset(std::min(slot.width, slot.height) < 46 ? 1 : 3);
    const std::string number = std::to_string(unsigned{chrono::year_month_day(date).day()});
    if (date > context_.today()) {
        canvas.text(number, box, type::body, theme.dimText.faded(0.5), Align::centre);
        return;
    }

    const bool hovered =
        controls
            .add({.box = slot,
                  .press = [this, date] { pick(date); },
                  .focusable = false,
                  .name = fmt::format("{} {}", dayNames.at(chrono::weekday(date).iso_encoding() - 1), number),
                  .isChosen = date == picked_})
            .hovered;
    canvas.rounded(box, spacing::controlRadius, hovered ? theme.line : theme.background);
    if (date == picked_)
        canvas.outline(box, spacing::controlRadius, 2,
                       controls.focus() == daysFocus ? theme.text : theme.accent);
    Rect inner = box.inset(box.height < 40 ? 1 : 6);
    canvas.text(number, inner.cutTop(inner.height * 0.6),
                date == context_.today() ? type::strong : type::body,
                date == context_.today() ? theme.accent : theme.text, Align::centre);
    const Point apart{std::min(9.0, box.width / 4.4), 0};
    drawMark(canvas, inner.centre() - apart, dailyMazeOf(date));
    drawMark(canvas, inner.centre() + apart, dailyPuzzleOf(date));
}

void CalendarScreen::drawMark(Canvas& canvas, Point centre, const Source& daily) const {
    const bool finished = context_.profile.records().resultOf(daily) != nullptr;
    const Color color = finished ? canvas.theme().accent : canvas.theme().dimText.faded(0.45);
    const double size = finished ? 12 : 6;
    if (daily.kind == Source::Kind::daily) {
        canvas.disc(centre, size, color);
    } else {
        canvas.icon(Icon::diamond, centre, size * 1.25, color);
    }
}

} // namespace clew
