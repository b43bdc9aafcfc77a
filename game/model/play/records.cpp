#include "game/model/play/records.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>
#include <sstream>
#include <tuple>
#include <utility>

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

void Record::add(Finish finish) {
    const auto isAsGood = [](Finish one, Finish other) {
        return one.moves <= other.moves && one.clock <= other.clock;
    };
    if (std::ranges::any_of(finishes, [&](Finish old) { return isAsGood(old, finish); })) return;
    std::erase_if(finishes, [&](Finish old) { return isAsGood(finish, old); });
    finishes.insert(std::ranges::lower_bound(finishes, finish), finish);
}

int Record::stars(const Terms& terms) const {
    int most = 1;
    for (const Finish finish : finishes) most = std::max(most, terms.starsFor(finish));
    return most;
}

void Record::settleOldStars(const Terms& terms) {
    const int earned = std::exchange(oldStars, 0);
    if (earned <= stars(terms)) return;

    // A finish other than the best run was longer, and two ways to one square differ by an even number of
    // moves.
    const int fewestMoves = best ? best->moves + 2 : 0;
    const int forTwoStars = terms.race ? std::numeric_limits<int>::max() : terms.nearTarget;
    Finish weakest{earned == 3 && terms.target >= fewestMoves ? terms.target : forTwoStars,
                   std::chrono::days(300)};
    if (terms.race && terms.race->isLostAt(weakest.clock))
        weakest.clock = Milliseconds(std::max(0LL, std::llround(terms.race->seconds() * 1000) - 1));
    if (weakest.moves >= fewestMoves) add(weakest);
}

Records Records::of(const Run& run) {
    Records earned;
    Record& record = earned.levels[run.level().fingerprint];
    if (!run.log().hinted) record = {BestRun{run.moves(), run.log()}, {run.finish()}};

    const Source& source = run.level().source;
    if (const auto date = dateFrom(source.key); date && source.kind == Source::Kind::daily)
        earned.dailies.insert(*date);
    return earned;
}

void Records::merge(const Records& other) {
    const auto rank = [](const BestRun& run) { return std::tuple(run.moves, run.log.clock); };
    for (const auto& [fingerprint, theirs] : other.levels) {
        Record& ours = levels.try_emplace(fingerprint, theirs).first->second;
        ours.oldStars =
            std::min(ours.oldStars, theirs.oldStars); // once either has settled them, they are gone
        for (const Finish finish : theirs.finishes) ours.add(finish);
        if (theirs.best && (!ours.best || rank(*theirs.best) < rank(*ours.best))) ours.best = theirs.best;
    }
    dailies.insert(other.dailies.begin(), other.dailies.end());
}

int Records::stars(const std::string& fingerprint, const Terms& terms) const {
    const auto found = levels.find(fingerprint);
    return found == levels.end() ? 0 : found->second.stars(terms);
}

const BestRun* Records::bestRun(const std::string& fingerprint) const {
    const auto found = levels.find(fingerprint);
    return found != levels.end() && found->second.best ? &*found->second.best : nullptr;
}

int Records::streak(Date today) const {
    constexpr std::chrono::days day(1);
    int count = 0;
    for (Date date = dailies.contains(today) ? today : today - day; dailies.contains(date); date -= day)
        ++count;
    return count;
}

} // namespace clew
