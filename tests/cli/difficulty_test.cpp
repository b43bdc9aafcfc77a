// The real `maze` program, making plain mazes of a difficulty.

#include "tests/cli/shell.hpp"

#include <nlohmann/json.hpp>

namespace clew::test {
namespace {

nlohmann::json checkOfMade(const Shell& shell, const std::string& options) {
    const Ran ran = shell.run("maze generate " + options + " | maze check - --json");
    INFO(options << " said: " << ran.err);
    REQUIRE(ran.status == 0);
    return nlohmann::json::parse(ran.out).at(0);
}

TEST_CASE("An easy maze keeps its ends, and rates the same in blocks") {
    const Shell shell;
    const nlohmann::json walls = checkOfMade(shell, "20x15 --difficulty 1.5 --seed e");
    CHECK(walls["par"] >= 19 + 14);
    CHECK(std::abs(walls["difficulty"].get<double>() - 1.5) <= 0.25);
    CHECK(checkOfMade(shell, "20x15 --difficulty 1.5 --seed e --style blocks")["difficulty"] ==
          walls["difficulty"]);
}

TEST_CASE("A difficulty that a size cannot have names a size that can") {
    const auto [size, wanted, options] =
        GENERATE(table<std::string, double, std::string>({{"3x3", 4, ""},
                                                          {"1x50", 2, "--algorithm prim"},
                                                          {"6x6", 5, "--style blocks"},
                                                          {"6x6", 4, "--braid 1 --algorithm eller"},
                                                          {"24x9", 4.3, "--text Zoe"},
                                                          {"400x400", 1.5, ""}}));
    const Shell shell;
    const std::string rest = fmt::format(" --difficulty {} --seed named {}", wanted, options);
    const Ran refused = shell.run("maze generate " + size + rest);
    INFO(size << rest << " said: " << refused.err);
    REQUIRE(refused.status == 2);
    CHECK(refused.out.empty());
    REQUIRE(has(refused.err, "expected a size that can, such as "));

    const std::size_t begin = refused.err.rfind(' ') + 1;
    const std::string named = refused.err.substr(begin, refused.err.size() - 1 - begin);
    CHECK(std::abs(checkOfMade(shell, named + rest)["difficulty"].get<double>() - wanted) <= 0.25);
}

} // namespace
} // namespace clew::test
