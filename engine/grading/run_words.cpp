#include "engine/grading/run_words.hpp"

#include "engine/formats/lines.hpp"
#include "engine/text/escapes.hpp"
#include "engine/text/utf8.hpp"
#include "engine/text/wording.hpp"

namespace clew {

std::string wordsOnBadEnding(const ProgramRun& run) {
    switch (run.ending) {
    case ProgramRun::Ending::timedOut: return "The program was still running when its time was up.";
    case ProgramRun::Ending::flooded:
        return "The program printed far more than any answer needs, and was stopped.";
    case ProgramRun::Ending::signalled:
        return fmt::format("The program crashed, with signal {}.", run.status);
    case ProgramRun::Ending::exited: break;
    }
    return fmt::format("The program crashed, with exit status {}.", run.status);
}

std::string excerptOf(std::string_view text, int mostLines) {
    constexpr std::size_t widest = 240;
    const std::string plain = withoutEscapes(text);
    std::string excerpt;
    for (Lines lines(plain); const std::optional<Line> line = lines.next();) {
        if (line->number > mostLines) return excerpt + "[and more]\n";
        const bool isCut = line->text.size() > widest;
        excerpt += legible(
            replaced(line->text.substr(0, isCut ? letterStart(line->text, widest) : widest), "\t", "    "));
        excerpt += isCut ? "…\n" : "\n";
    }
    return excerpt;
}

} // namespace clew
