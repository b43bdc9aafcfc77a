#include "game/model/play/daily.hpp"

#include "engine/generators/catalogue.hpp"
#include "engine/puzzle/maker.hpp"

#include <fmt/format.h>
#include <sstream>

namespace clew {
namespace {

Maze mazeOfDay(Date date) {
    struct Day {
        std::string_view generator;
        Size rooms;
        double braid;
    };
    // From Sunday. The week starts gently, and its largest maze is for the weekend.
    static constexpr std::array<Day, 7> week{{{"wilson", {30, 18}, 0.2},
                                              {"backtracker", {16, 10}, 0.2},
                                              {"kruskal", {18, 11}, 0.1},
                                              {"hunt-and-kill", {20, 12}, 0.4},
                                              {"wilson", {22, 14}, 0.15},
                                              {"division", {24, 15}, 0.1},
                                              {"backtracker", {28, 17}, 0.35}}};
    const Day& day = week.at(std::chrono::weekday(date).c_encoding());
    const Recipe recipe{day.rooms, "daily " + textOf(date), day.braid};
    return generate(*findGenerator(day.generator), recipe);
}

struct PuzzleDay {
    std::string_view title;
    Size board;
    std::vector<PieceKind> kinds;
    int difficulty; ///< In hundredths.
};

const PuzzleDay& puzzleDayOf(Date date) {
    using enum PieceKind;
    static const std::array<PuzzleDay, 7> fromSunday{{{"Mixed", {9, 8}, {minotaur, keys, ice}, 400},
                                                      {"Minotaur", {7, 6}, {minotaur}, 280},
                                                      {"Keys", {8, 7}, {keys, arrows}, 280},
                                                      {"Ice", {9, 8}, {ice, portals}, 260},
                                                      {"Thread", {7, 7}, {minotaur, thread}, 340},
                                                      {"Gates", {9, 8}, {gates, arrows}, 340},
                                                      {"Pegs", {7, 7}, {pegs, bridges}, 360}}};
    return fromSunday.at(std::chrono::weekday(date).c_encoding());
}

} // namespace

std::string textOf(Date date) {
    const std::chrono::year_month_day day(date);
    return fmt::format("{:04}-{:02}-{:02}", int{day.year()}, unsigned{day.month()}, unsigned{day.day()});
}

std::optional<Date> dateFrom(const std::string& text) {
    int year = 0;
    unsigned month = 0;
    unsigned day = 0;
    char dash = 0;
    std::istringstream(text) >> year >> dash >> month >> dash >> day;
    const std::chrono::year_month_day date{std::chrono::year(year), std::chrono::month(month),
                                           std::chrono::day(day)};
    return date.ok() ? std::optional<Date>(date) : std::nullopt;
}

Date dateOf(const Source& source) {
    const std::optional<Date> date = dateFrom(source.key);
    if (!date) throw FormatError("this is not a date");
    return *date;
}

std::string_view kindInPuzzleWeek(Date date) {
    return puzzleDayOf(date).title;
}

LoadedLevel dailyLevel(const Source& source, const Progress& progress) {
    const Date date = dateOf(source);
    if (source.kind == Source::Kind::daily)
        return {shared({mazeOfDay(date)}), source, "Daily maze", source.key};
    if (date < firstDayOfPuzzleWeek) throw FormatError("this day's puzzle is from an older maker");

    const PuzzleDay& day = puzzleDayOf(date);
    return asDailyPuzzle(
        makePuzzleSurely({day.board, day.kinds, "daily " + source.key, day.difficulty}, progress), source,
        day.title);
}

LoadedLevel asDailyPuzzle(Level level, const Source& source, std::string_view kind) {
    return {shared(std::move(level)), source, "Daily puzzle", fmt::format("{} · {}", source.key, kind)};
}

} // namespace clew
