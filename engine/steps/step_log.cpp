#include "engine/steps/step_log.hpp"

#include "engine/formats/lines.hpp"
#include "engine/formats/reading.hpp"
#include "engine/text/escapes.hpp"
#include "engine/text/utf8.hpp"

#include <charconv>
#include <fmt/format.h>

namespace clew {
namespace {

/// Takes the parts of a step from the front of a line.
class StepScanner {
public:
    explicit StepScanner(std::string_view line) : rest_(line) {}

    /// `word` is in small letters, and the line's may be capitals.
    bool take(std::string_view word) {
        skipSpace();
        const auto isSame = [](char wanted, char found) {
            return found == wanted || (wanted >= 'a' && found == wanted - 'a' + 'A');
        };
        if (!std::ranges::equal(word, rest_.substr(0, word.size()), isSame)) return false;
        rest_.remove_prefix(word.size());
        return true;
    }

    /// "C R", "C,R" or "(C, R)".
    std::optional<Square> takeSquare() {
        const bool isBracketed = take("(");
        const std::optional<int> column = takeNumber();
        const bool isApart = rest_.starts_with(' ') || rest_.starts_with('\t') || rest_.starts_with(',');
        take(",");
        const std::optional<int> row = takeNumber();
        if (!column || !isApart || !row || (isBracketed && !take(")"))) return std::nullopt;
        return Square{*column, *row};
    }

    bool isAtEnd() {
        skipSpace();
        return rest_.empty();
    }

private:
    void skipSpace() {
        while (rest_.starts_with(' ') || rest_.starts_with('\t')) rest_.remove_prefix(1);
    }

    /// One that is too large for an int, as an unsigned -1 is, still lies outside the maze.
    std::optional<int> takeNumber() {
        skipSpace();
        int number = std::numeric_limits<int>::max();
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
        if (error == std::errc::invalid_argument) return std::nullopt;
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        return number;
    }

    std::string_view rest_;
};

struct StepLine {
    bool isQueue;
    LoggedStep step;
};

std::optional<StepLine> stepIn(std::string_view line) {
    struct Verb {
        std::string_view word;
        bool isQueue;
        bool enters;
    };
    static constexpr std::array verbs{Verb{"push", false, true}, Verb{"pop", false, false},
                                      Verb{"enqueue", true, true}, Verb{"dequeue", true, false}};

    StepScanner scanner(line);
    for (const Verb& verb : verbs) {
        if (!scanner.take(verb.word)) continue;
        if (!verb.enters && scanner.isAtEnd()) return StepLine{verb.isQueue, {}};
        const std::optional<Square> square = scanner.takeSquare();
        return square && scanner.isAtEnd() ? std::optional(StepLine{verb.isQueue, {verb.enters, square}})
                                           : std::nullopt;
    }
    return std::nullopt;
}

/// Calls `take` with each line, less any colour codes, until it returns false.
void forEachPlainLine(std::string_view text, const auto& take) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
    for (Lines lines(text); const std::optional<Line> line = lines.next();) {
        const bool isColoured = line->text.find('\x1B') != std::string_view::npos;
        if (!(isColoured ? take(withoutEscapes(line->text), lines) : take(line->text, lines))) return;
    }
}

} // namespace

StepLog readStepLog(std::string_view text, const Progress& progress) {
    StepLog log;
    forEachPlainLine(text, [&](std::string_view line, const Lines& lines) {
        if (lines.number() % 65'536 == 0)
            progress(1 - static_cast<double>(lines.bytesLeft()) / static_cast<double>(text.size()));
        if (const std::optional<StepLine> found = stepIn(line)) {
            if (log.steps.empty()) log.isQueue = found->isQueue;
            if (found->isQueue == log.isQueue) log.steps.push_back(found->step);
        } else if (log.steps.empty()) {
            const std::optional<StepLine> late = stepIn(line.substr(line.find_last_of(":?>") + 1));
            if (late && late->step.enters) log.afterPrompt = late->step.square;
        }
        return true;
    });
    return log;
}

StepLog readSavedLog(std::string_view text, const Progress& progress) {

    StepLog log = readStepLog(text, progress);
    if (!log.steps.empty()) return log;
    if (utf8Length(text) < text.size())
        throw FormatError("the log is not UTF-8 text: save it as UTF-8, and not as UTF-16");
    throw FormatError(fmt::format("the log has no steps, expected {}", stepsExpected));
}

std::string withoutSteps(std::string_view text) {
    std::string rest;
    forEachPlainLine(text, [&](std::string_view line, const Lines& /*lines*/) {
        if (!stepIn(line)) rest.append(line) += '\n';
        return true;
    });
    return rest;
}

bool looksLikeStepLog(std::string_view text) {
    bool isLog = false;
    forEachPlainLine(text, [&](std::string_view line, const Lines& /*lines*/) {
        const std::optional<StepLine> found = stepIn(line);
        isLog = found && found->step.enters;
        return !isLog;
    });
    return isLog;
}

} // namespace clew
