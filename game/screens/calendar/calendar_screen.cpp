#include "game/screens/calendar/calendar_screen.hpp"

#include "engine/text/wording.hpp"
#include "game/storage/library/made_level.hpp"
#include "game/ui/widgets/dialog.hpp"
#include "game/ui/widgets/widgets.hpp"

namespace clew {
namespace {

namespace chrono = std::chrono;

constexpr std::array monthNames{"January", "February", "March",     "April",   "May",      "June",
                                "July",    "August",   "September", "October", "November", "December"};
constexpr std::array dayNames{"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
constexpr int daysFocus = 0; // the month is the first control, and its two buttons follow

chrono::year_month monthOf(Date date) {
    const chrono::year_month_day day(date);
    return day.year() / day.month();
}

} // namespace

CalendarScreen::CalendarScreen(Context& context)
    : Screen(context.ui), context_(context), picked_(context.today()) {}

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
        Screen::obey(command, key);
    }
}

void CalendarScreen::draw(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    const chrono::year_month month = monthOf(picked_);
    Rect room = drawCard(canvas, 620, 510);

    Rect heading = room.cutTop(32, 10);
    drawIconButton(canvas, controls, heading.cutRight(34), Icon::chevronRight, "Next month",
                   [this] { turnMonth(1); });
    drawIconButton(canvas, controls, heading.cutRight(34, 10), Icon::chevronLeft, "Previous month",
                   [this] { turnMonth(-1); });
    canvas.text("Streak: " + counted(context_.profile.records().streak(context_.today()), "day"),
                heading.cutRight(heading.width < 400 ? 0 : 180), type::body, theme.dimText, Align::right);
    canvas.text(fmt::format("{} {}", monthNames.at(unsigned{month.month()} - 1), int{month.year()}), heading,
                type::title, theme.text);

    const Rect names = room.cutTop(22, 4);
    for (int column = 0; const char* name : dayNames)
        canvas.text(name, names.column(column++, 7, 6), type::small, theme.dimText, Align::centre);
    Rect buttons = room.cutBottom(spacing::controlHeight, 4);
    const bool narrow = isNarrow(canvas.bounds());
    const Rect close =
        narrow ? std::exchange(buttons,
                               room.cutBottom(spacing::controlHeight + 6, 4).cutTop(spacing::controlHeight))
               : buttons.cutRight(100, 10);
    canvas.text(narrow ? "Only today's levels keep the streak."
                       : "Only a day's own maze or puzzle, played on that day, keeps the streak.",
                room.cutBottom(isShort(canvas.bounds()) ? 0 : 26, 6), type::small, theme.dimText);

    controls.add({.box = room,
                  .press = [this] { controls.setFocus(daysFocus + 1); },
                  .name = fmt::format("Day {} is picked", unsigned{chrono::year_month_day(picked_).day()})});
    const Date first = month / 1;
    for (Date date = first; monthOf(date) == month; date += chrono::days(1)) {
        const auto slot =
            static_cast<int>((date - first + (chrono::weekday(first) - chrono::Monday)).count());
        drawDay(canvas, room.row(slot / 7, 6, 6).column(slot % 7, 7, 6), date);
    }

    const auto offer = [&](int column, const std::string& label, const Source& daily) {
        const Rect box = buttons.column(column, 2, 10);
        drawButton(canvas, controls, box, {label, [this, daily] {
                                               ui.close(*this);
                                               context_.go(ToPlay{ListedLevel{daily}});
                                           }});
        if (!narrow) drawMark(canvas, {box.x + 20, box.centre().y}, daily);
    };
    offer(0, "Play the maze", dailyMazeOf(picked_));
    offer(1, fmt::format("Puzzle: {}", kindOfDailyPuzzle(picked_)), dailyPuzzleOf(picked_));
    drawButton(canvas, controls, close, {"Close", [this] { ui.close(*this); }});
}

void CalendarScreen::drawDay(Canvas& canvas, const Rect& box, Date date) {
    const Theme& theme = canvas.theme();
    const std::string number = std::to_string(unsigned{chrono::year_month_day(date).day()});
    if (date > context_.today()) {
        canvas.text(number, box, type::body, theme.dimText.faded(0.5), Align::centre);
        return;
    }

    const bool hovered = controls
                             .add({.box = box,
                                   .press = [this, date] { pick(date); },
                                   .focusable = false,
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
    drawMark(canvas, inner.centre() - Point{9, 0}, dailyMazeOf(date));
    drawMark(canvas, inner.centre() + Point{9, 0}, dailyPuzzleOf(date));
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
