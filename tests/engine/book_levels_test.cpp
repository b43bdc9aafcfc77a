#include "engine/analysis/analysis.hpp"
#include "engine/book/book_levels.hpp"
#include "engine/book/storyteller.hpp"
#include "engine/puzzle/survey.hpp"
#include "tests/support/catch.hpp"

#include <cmath>
#include <set>

namespace clew::test {

TEST_CASE("A book's ratings never fall, and keep to its range") {
    const auto [easiest, hardest] = GENERATE(std::pair(100, 200), std::pair(200, 350), std::pair(300, 300));
    const BookRecipe recipe{8, easiest, hardest, "rising"};
    const int slack = easiest == hardest ? 25 : 0;
    long last = easiest - slack;
    const std::vector<Level> levels = levelsOfBook(recipe);
    CHECK(levels.size() == 8);
    for (const Level& level : levels) {
        const long rating = std::lround(
            100 * (level.isPuzzle() ? surveyPuzzle(level).difficulty : analyse(level).difficulty));
        CHECK(std::exchange(last, rating) <= rating);
    }
    CHECK(last <= hardest + slack);
    CHECK(last >= hardest - 50);
}

TEST_CASE("Seven levels of a book are of every kind, and the seed decides them") {
    const std::vector<Level> levels = levelsOfBook({7, 150, 250, "kinds"});
    std::set<std::string> kinds;
    for (const Level& level : levels) {
        const bool isWoven = kindsIn(level.details) == std::vector{PieceKind::bridges};
        kinds.emplace(level.graph                                           ? gridNameOf(level.graph->shape())
                      : isWoven                                             ? "woven"
                      : level.isPuzzle()                                    ? "puzzle"
                      : level.maze.size().columns == level.maze.size().rows ? "shape"
                                                                            : "square");
    }
    CHECK(kinds.size() == 6);
    CHECK(levelsOfBook({7, 150, 250, "kinds"}) == levels);
    CHECK(levelsOfBook({1, 150, 250, "one"}) != levelsOfBook({1, 150, 250, "other"}));
}

TEST_CASE("Making a book reports progress that never goes back, and can be stopped") {
    double last = 0;
    bool wentBack = false;
    levelsOfBook({5, 150, 250, "progress"},
                 [&](double share) { wentBack |= std::exchange(last, share) > share; });
    CHECK_FALSE(wentBack);
    CHECK(last == 1);
    CHECK_THROWS_AS(levelsOfBook({}, [](double) { throw std::logic_error("stop"); }), std::logic_error);
}

TEST_CASE("The longest book repeats no title and no line of story, even if it is all of one kind") {
    Storyteller storyteller("words");
    const PageKind kind = GENERATE(PageKind::square, PageKind::hex, PageKind::round, PageKind::woven);
    std::set<std::string> words;
    for (int page = 0; page < BookRecipe::mostLevels; ++page) {
        Details details;
        storyteller.tell({kind}, details);
        words.insert({details.title, details.idea});
        CHECK(details.idea.find_first_of("@#|") == std::string::npos);
    }
    CHECK(words.size() == 2 * std::size_t{BookRecipe::mostLevels});
}

} // namespace clew::test
