#include "engine/steps/checked_steps.hpp"

#include "engine/stepper.hpp"
#include "engine/text/wording.hpp"
#include <utility>

namespace clew {
namespace {

Square swapped(Square square) {
    return {square.row, square.column};
}

/// Keeps the container that a log describes, and stops at the first step that is wrong.
class StepChecker {
public:
    StepChecker(const Maze& maze, const StepLog& log, bool isRowFirst)
        : maze_(maze), checked_{.layout = maze.layout(),
                                .isQueue = log.isQueue,
                                .isPath = !log.isQueue,
                                .logged = std::ssize(log.steps),
                                .isRowFirst = isRowFirst} {}

    CheckedSteps follow(const StepLog& log, const Progress& progress) && {
        checked_.moments.reserve(log.steps.size());
        for (LoggedStep step : log.steps) {
            if (std::ssize(checked_.moments) % Stepper::slice == 0)
                progress(static_cast<double>(checked_.moments.size()) /
                         static_cast<double>(log.steps.size()));
            if (step.square && checked_.isRowFirst) step.square = swapped(*step.square);
            if (!(step.enters && step.square ? enter(*step.square) : leave(step.square))) break;
            checked_.moments.push_back(now_);
        }
        countVisits();
        return std::move(checked_);
    }

private:
    using Entry = CheckedSteps::Entry;

    Square squareOf(std::uint32_t entry) const {
        return maze_.layout().squareOf(checked_.entries[entry].place);
    }
    std::string_view endName() const { return checked_.isQueue ? "front" : "top"; }

    /// Always false, which ends the run.
    bool fail(const std::string& what, Square square, std::optional<Square> from = std::nullopt) {
        const std::int64_t step = std::ssize(checked_.moments) + 1;
        checked_.fault = {step, fmt::format("Step {} {}.", step, what), square, from};
        return false;
    }

    bool leave(std::optional<Square> named) {
        const std::string_view verb = checked_.isQueue ? "dequeued" : "popped";
        if (now_.held == 0)
            return fail(fmt::format("{}, but the {} is empty", verb, checked_.isQueue ? "queue" : "stack"),
                        leftLast_ ? squareOf(*leftLast_) : maze_.start());
        if (named && *named != squareOf(now_.next))
            return fail(fmt::format("{} {}, but the {} is {}", verb, squareText(*named), endName(),
                                    squareText(squareOf(now_.next))),
                        squareOf(now_.next));

        leftLast_ = now_.next;
        expandsWhatLeft_ = true;
        now_ = {.entry = now_.next,
                .next = checked_.isQueue ? now_.next + 1 : checked_.entries[now_.next].below,
                .held = now_.held - 1};
        return true;
    }

    /// The entries that a square may be reached from, with the one that the program seems to be working on
    /// first.
    std::array<std::optional<std::uint32_t>, 2> sources() const {
        const std::optional<std::uint32_t> end = now_.held > 0 ? std::optional(now_.next) : std::nullopt;
        return expandsWhatLeft_ ? std::array{leftLast_, end} : std::array{end, leftLast_};
    }

    /// A wall of a block maze may enter beside a square, but nothing is joined to it.
    bool mayEnterFrom(Square from, Square square) const {
        return gridDistance(from, square) == 1 && !maze_.isSolid(from) &&
               (maze_.isOpen(from, towards(from, square)) ||
                (maze_.style() == Style::blocks && maze_.isSolid(square)));
    }

    bool enter(Square square) {
        if (!maze_.contains(square)) return refuse(square);
        if (checked_.entries.empty())
            return square == maze_.start() ? add(square, std::nullopt) : refuse(square);
        for (const std::optional<std::uint32_t> source : sources()) {
            if (!source || !mayEnterFrom(squareOf(*source), square)) continue;
            expandsWhatLeft_ = source == leftLast_;
            return add(square, towards(squareOf(*source), square));
        }
        if (leftLast_ && squareOf(*leftLast_) == square) {
            expandsWhatLeft_ = false;
            return add(square, checked_.entries[*leftLast_].wayIn);
        }
        if (square != maze_.start()) return refuse(square);
        checked_.note =
            fmt::format("S enters afresh at step {}, which begins another run. Only the first run is shown.",
                        checked_.moments.size() + 1);
        return false;
    }

    /// Always true.
    bool add(Square square, std::optional<Direction> wayIn) {
        if (now_.held > 0 && (!wayIn || next(squareOf(now_.next), *wayIn) != square)) checked_.isPath = false;
        const auto entry = static_cast<std::uint32_t>(checked_.entries.size());
        checked_.entries.push_back({maze_.layout().placeOf(square), wayIn, now_.next});
        now_ = {.entry = entry,
                .next = checked_.isQueue ? now_.next : entry,
                .held = now_.held + 1,
                .enters = true};
        return true;
    }

    /// Says why a square may not enter.
    bool refuse(Square square) {
        const std::string did =
            fmt::format("{} {}", checked_.isQueue ? "enqueued" : "pushed", squareText(square));
        std::vector<Square> from;
        for (const std::optional<std::uint32_t> source : sources()) {
            if (source) from.push_back(squareOf(*source));
        }
        const auto beside = std::ranges::find_if(
            from, [&](Square one) { return maze_.contains(square) && gridDistance(one, square) == 1; });
        const auto nearest =
            from.empty() ? std::nullopt : std::optional(beside != from.end() ? *beside : from.front());

        if (!maze_.contains(square))
            return fail(fmt::format("{}, but that lies outside the maze, which ends at {}", did,
                                    squareText(maze_.size().last())),
                        square, nearest);
        if (!nearest)
            return fail(fmt::format("{}, but the first square must be S, {}", did, squareText(maze_.start())),
                        square);
        if (beside == from.end())
            return fail(fmt::format("{}, but that is not next to {}", did, namesOfSources()), square,
                        nearest);
        return fail(
            maze_.isSolid(*beside)
                ? fmt::format("{} from {}, but that is a wall, which leads nowhere", did, squareText(*beside))
                : fmt::format("{}, but a wall lies between it and {}", did, squareText(*beside)),
            square, nearest);
    }

    std::string namesOfSources() const {
        std::string end =
            now_.held > 0 ? fmt::format("the {}, {}", endName(), squareText(squareOf(now_.next))) : "";
        if (!leftLast_) return end;
        return fmt::format("{}{}{}, which left last", end, end.empty() ? "" : ", or to ",
                           squareText(squareOf(*leftLast_)));
    }

    /// A path visits a square as it enters, and any other search as it leaves.
    void countVisits() {
        Grid<Flag> isVisited(maze_.size());
        const Place finish = maze_.layout().placeOf(maze_.finish());
        std::optional<std::uint32_t> atFinish;
        std::uint32_t visited = 0;
        for (CheckedSteps::Moment& moment : checked_.moments) {
            const Place place = checked_.entries[moment.entry].place;
            if (place == finish && !atFinish) atFinish = moment.entry;
            if (moment.enters == checked_.isPath && std::exchange(isVisited[place], Flag::yes) == Flag::no)
                ++visited;
            moment.visited = visited;
        }
        if (atFinish && !checked_.fault) checked_.route = routeTo(*atFinish);
    }

    /// Back through the entry by which each square first came in, which is always earlier than its child's.
    Route routeTo(std::uint32_t last) const {
        Grid<std::optional<Direction>> firstWayIn(maze_.size());
        for (std::uint32_t entry = last; entry > 0; --entry)
            firstWayIn[checked_.entries[entry].place] = checked_.entries[entry].wayIn;
        Route route;
        for (Square square = maze_.finish(); square != maze_.start();
             square = next(square, opposite(route.back())))
            route.push_back(firstWayIn[square].value_or(Direction::up));
        std::ranges::reverse(route);
        return route;
    }

    const Maze& maze_;
    CheckedSteps checked_;
    CheckedSteps::Moment now_;
    std::optional<std::uint32_t> leftLast_;
    bool expandsWhatLeft_ = false;
};

} // namespace

CheckedSteps checkSteps(const Maze& maze, StepLog log, const Progress& progress) {
    const auto isStart = [&](std::optional<Square> square) {
        return square == maze.start() || square == swapped(maze.start());
    };
    if (isStart(log.afterPrompt) && !log.steps.empty() &&
        !(log.steps.front().enters && log.steps.front().square == log.afterPrompt))
        log.steps.insert(log.steps.begin(), {true, log.afterPrompt});

    CheckedSteps asItStands = StepChecker(maze, log, false).follow(log, progress);
    if (!asItStands.fault) return asItStands;
    CheckedSteps rowFirst = StepChecker(maze, log, true).follow(log, progress);
    if (!rowFirst.fault) {
        rowFirst.note = fmt::format("The log gives the row first, so each square's numbers were swapped.{}{}",
                                    rowFirst.note.empty() ? "" : " ", rowFirst.note);
        return rowFirst;
    }
    if (rowFirst.fault->step > asItStands.fault->step)
        asItStands.note = fmt::format("If the program prints the row first, its first wrong step is step {}. "
                                      "Print the column first to see that one.",
                                      rowFirst.fault->step);
    return asItStands;
}

StepLog stepsPrintedBy(const ProgramRun& run, const Progress& progress) {
    // A program that was stopped may have been in the middle of a line.
    const auto whole = [&](std::string_view text) {
        return run.ending == ProgramRun::Ending::exited ? text : text.substr(0, text.rfind('\n') + 1);
    };
    StepLog log = readStepLog(whole(run.output), progress);
    return log.steps.empty() ? readStepLog(whole(run.errors), progress) : log;
}

} // namespace clew
