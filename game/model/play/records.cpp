#include "game/model/play/records.hpp"

#include <fmt/format.h>

#include <sstream>
#include <tuple>

namespace clew {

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

Records Records::of(const Run& run) {
    Records earned;
    Record& record = earned.levels[run.level().fingerprint];
    record.stars = run.stars();
    if (!run.log().hinted) record.best = BestRun{run.moves(), run.log()};

    const Source& source = run.level().source;
    if (const auto date = dateFrom(source.key); date && source.kind == Source::Kind::daily)
        earned.dailies.insert(*date);
    return earned;
}

void Records::merge(const Records& other) {
    const auto rank = [](const BestRun& run) { return std::tuple(run.moves, run.log.clock); };
    for (const auto& [fingerprint, theirs] : other.levels) {
        Record& ours = levels[fingerprint];
        ours.stars = std::max(ours.stars, theirs.stars);
        if (theirs.best && (!ours.best || rank(*theirs.best) < rank(*ours.best))) ours.best = theirs.best;
    }
    dailies.insert(other.dailies.begin(), other.dailies.end());
}

Record Records::find(const std::string& fingerprint) const {
    const auto found = levels.find(fingerprint);
    return found == levels.end() ? Record{} : found->second;
}

int Records::streak(Date today) const {
    constexpr std::chrono::days day(1);
    int count = 0;
    for (Date date = dailies.contains(today) ? today : today - day; dailies.contains(date); date -= day)
        ++count;
    return count;
}

} // namespace clew
