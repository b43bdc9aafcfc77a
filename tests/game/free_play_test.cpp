// Round, hexagonal and woven mazes in free play.

#include "engine/analysis/analysis.hpp"
#include "engine/generators/random.hpp"
#include "game/model/play/code_letters.hpp"
#include "game/model/play/mentioned_level.hpp"
#include "game/model/play/presets.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"

#include <fmt/format.h>

namespace clew::test {
namespace {

TEST_CASE("the codes of round, hexagonal and woven mazes never change") {
    using enum FreePlay::Form;
    const auto [choices, pinned] = GENERATE(
        table<FreePlay, std::string>({{{8, 8, 0, 0, 0, 0, 777, round}, "6R0082-6001Z9 1a3fec9e9e0bfbdd"},
                                      {{12, 9, 0, 1, 0, 0, 777, hexagonal}, "AW0482-6002HE 62d4974fb2ded91a"},
                                      {{18, 14, 0, 1, 1, 0, 777, woven}, "GG1M82-6003FR 760966bf85314167"}}));
    CHECK(choices.code() + ' ' + fingerprintOf(*levelOfCode(choices.code()).content) == pinned);
}

TEST_CASE("nor do the mazes that each generator makes of them") {
    std::string all;
    for (const auto& [name, form] : std::span(freePlayForms).subspan(1)) {
        for (int generator = 0; generator < 8; ++generator) {
            const FreePlay choices{9, 9, generator, generator % 4, 0, 0, generator, form};
            if (FreePlay::fromCode(choices.code())) all += fingerprintOf(*choices.level().content);
        }
    }
    CHECK(fmt::format("{:016x}", hashOf(all)) == "5531e243f82d01a8");
}

TEST_CASE("any code of twelve letters is refused, or is a maze that can be made") {
    Random random("twelve");
    int made = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        const std::optional<FreePlay> choices = FreePlay::fromCode(codeOf(
            random.bits() % (std::uint64_t{1} << 40U) + (static_cast<std::uint64_t>(1 + trial % 4) << 45U),
            10));
        if (!choices || choices->columns * choices->rows > 2000) continue;
        ++made;
        Level lawful = *choices->level().content;
        makeLawful(lawful);
        REQUIRE(lawful == *choices->level().content);
        REQUIRE(analyse(lawful).unreachable == 0);
    }
    CHECK(made > 20);
    CHECK_FALSE(
        FreePlay::fromCode(FreePlay{.columns = 58, .rows = 58, .form = FreePlay::Form::round}.code()));
    CHECK_FALSE(FreePlay::fromCode(FreePlay{.columns = 2, .form = FreePlay::Form::woven}.code()));
    CHECK_FALSE(FreePlay::fromCode(FreePlay{.fog = 1, .form = FreePlay::Form::hexagonal}.code()));
}

TEST_CASE("each preset of a maze has a code that is found in a sentence, and leads to another like it") {
    for (const auto& theme : presetThemes) {
        for (const auto& grade : presetGrades) {
            const Preset preset{theme.value, grade.value};
            if (!preset.maze()) continue;
            const Source source = preset.sourceFor(5);
            CHECK(levelMentionedIn("Try " + source.key + ", it is good").value().key == source.key);
            CHECK(FreePlay::fromCode(anotherLike(source, 6).key) == preset.maze()->reseeded(6));
        }
    }
}

TEST_CASE("Back from Custom or from a code is Free play as it was left") {
    Game game;
    game.start();
    game.click("Free play");
    game.press("Right Right Right Down Right");
    game.click(GENERATE("Custom", "Enter a code"));
    REQUIRE_FALSE(game.shows("Play with"));
    if (GENERATE(true, false)) {
        game.press("Esc");
    } else {
        game.click("Cancel");
    }
    CHECK(game.shows("Woven"));
    CHECK(game.shows("Medium"));
    game.press("Esc");
    CHECK_FALSE(game.shows("Play with"));
}

TEST_CASE("Custom offers only what its grid can have") {
    Game game;
    game.start();
    game.click("Free play");
    game.click("Custom");
    game.press("Down Down Down Down Down Right Down Right Up Up Up Up Up Up Right");
    CHECK(game.shows("Rings"));
    CHECK_FALSE(game.shows("Fog"));
    CHECK_FALSE(game.shows("Rival"));
    game.press("Right Right");
    CHECK(game.shows("Fog"));
    CHECK_FALSE(game.shows("Rival"));
    game.press("Enter");
    CHECK(FreePlay::fromCode(runOf(game).level().source.key).value().reseeded(0) ==
          FreePlay{.fog = 1, .form = FreePlay::Form::woven});
}

} // namespace
} // namespace clew::test
