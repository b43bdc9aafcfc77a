#include "engine/grading/no_path_words.hpp"

#include "engine/text/wording.hpp"

#include <algorithm>
#include <vector>

namespace clew {
namespace {

using Words = std::vector<std::string_view>;

bool isAnyOf(std::string_view word, const Words& words) {
    return std::ranges::find(words, word) != words.end();
}

/// The words of a clause without its filler words, so that "could not find a path" becomes "not path".
/// An underscore is a letter, so that a name in a stack trace, such as no_path, is not two words.
Words keyWordsOf(std::string_view clause) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz_";
    static const Words padding{"a",         "an",    "the",  "any",     "this",   "such", "valid", "possible",
                               "available", "able",  "be",   "been",    "is",     "are",  "was",   "does",
                               "did",       "could", "can",  "has",     "have",   "find", "found", "exist",
                               "exists",    "to",    "from", "between", "and",    "for",  "in",    "through",
                               "maze",      "s",     "f",    "start",   "finish", "end"};
    Words words;
    while (!clause.empty()) {
        const std::string_view word = clause.substr(0, clause.find_first_not_of(letters));
        if (!word.empty() && !isAnyOf(word, padding)) words.push_back(word);
        clause.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
    return words;
}

/// The negative word must be right beside the word for a path.
/// A crash's message often has both, further apart.
bool deniesPath(const Words& words) {
    static const Words outright{"unsolvable", "unsolveable", "insolvable",
                                "insoluble",  "unreachable", "impossible"};
    static const Words paths{"path",      "paths",     "solution", "solutions", "route", "way",
                             "solvable",  "solveable", "solve",    "solved",    "reach", "reached",
                             "reachable", "connected", "answer",   "exit",      "exits", "escape"};
    static const Words denials{"no", "not", "cannot", "unable", "failed", "none", "false"};
    // A question, a line of code in a stack trace, and "no path is needed", where the ends share a square.
    static const Words otherSenses{"if",     "whether", "unless", "elif",      "while",
                                   "return", "assert",  "needed", "necessary", "required"};

    if (std::ranges::find_first_of(words, otherSenses) != words.end()) return false;
    // "Entered unreachable code" and "the impossible happened" are said of the program.
    static const Words ofProgram{"code", "statement", "branch", "case", "state", "executed", "happened"};
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (isAnyOf(*word, outright) && (word + 1 == words.end() || !isAnyOf(word[1], ofProgram)))
            return true;
    }
    const auto isDenied = [](std::string_view denial, std::string_view path) {
        return isAnyOf(denial, denials) && isAnyOf(path, paths);
    };
    return std::ranges::adjacent_find(words, isDenied) != words.end() ||
           (words.size() > 1 && isDenied(words.back(), words.end()[-2]));
}

} // namespace

std::string_view noPathWordsIn(std::string_view text) {
    while (!text.empty()) {
        const std::string_view clause = text.substr(0, text.find_first_of(".,;!\r\n"));
        const std::string plain = replaced(replaced(lowerCase(clause), "’", "'"), "n't", " not");
        if (deniesPath(keyWordsOf(plain))) return clause;
        text.remove_prefix(std::min(clause.size() + 1, text.size()));
    }
    return {};
}

} // namespace clew
