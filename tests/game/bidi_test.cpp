// Text that runs from right to left.

#include "game/platform/sdl/bidi.hpp"
#include "game/platform/sdl/fonts.hpp"
#include "tests/support/catch.hpp"

namespace clew::test {
namespace {

using RunTexts = std::vector<std::string>;

/// From the left, with "<" before each that runs from right to left.
RunTexts runTextsOf(const std::string& line) {
    RunTexts texts;
    for (const BidiRun& run : bidiRunsOf(line))
        texts.push_back((run.isRightToLeft ? "<" : "") + line.substr(run.begin, run.end - run.begin));
    return texts;
}

} // namespace

TEST_CASE("words from right to left stand in reading order round a number or a Latin word") {
    const auto [first, last] =
        GENERATE(table<std::string, std::string>({{"שלב", "במבוך"}, {"مرحلة", "المتاهة"}}));
    CHECK(runTextsOf(first + " 12 " + last) == RunTexts{"< " + last, "12", "<" + first + " "});
    CHECK(runTextsOf(first + " Clew…") == RunTexts{"<…", "Clew", "<" + first + " "});
    CHECK(runTextsOf("See " + first + " now") == RunTexts{"See ", "<" + first, " now"});
    CHECK(readsRightToLeft("12 " + first + " Clew"));
    CHECK_FALSE(readsRightToLeft("Clew " + first));
}

TEST_CASE("Latin text is one run, even with a byte that is not UTF-8") {
    CHECK(runTextsOf("Zoë (12) \xFF") == RunTexts{"Zoë (12) \xFF"});
    CHECK(runTextsOf("").empty());
}

TEST_CASE("a cursor follows the letters in the way that they run") {
    Fonts fonts(CLEW_ASSET_FOLDER "/fonts");
    const Font font{16, false};
    CHECK(fonts.widthToCursor("maze", 2, font) == fonts.measure("ma", font));

    const std::string word = "שלב";
    const std::string title = word + " 12 " + word;
    CHECK(fonts.widthToCursor(title, 0, font) == fonts.measure(title, font));
    CHECK(fonts.widthToCursor(title, title.size(), font) == 0);
    CHECK(fonts.widthToCursor(title, word.size() + 2, font) <
          fonts.widthToCursor(title, word.size() + 3, font));
}

} // namespace clew::test
