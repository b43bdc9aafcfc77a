#include "tests/cli/shell.hpp"

#include <nlohmann/json.hpp>

namespace clew::test {

TEST_CASE("a round or hexagonal maze is generated, checked, solved and converted") {
    const Shell shell;
    const auto [arguments, format] =
        GENERATE(table<std::string, std::string>({{"7 --grid round", "round"}, {"12x9 --grid hex", "hex"}}));
    REQUIRE(shell.run("maze generate " + arguments + " --seed a --braid 0.5 -o m.txt").status == 0);

    const auto report = nlohmann::json::parse(shell.run("maze check m.txt --json").out).at(0);
    CHECK(report["format"] == format);
    CHECK(report["loops"] > 0);
    CHECK(report["unreachable"] == 0);

    const auto answer = nlohmann::json::parse(shell.run("maze m.txt --solver shortest --json").out);
    CHECK(answer["moves"] == report["par"]);
    CHECK(answer["route"].size() == report["par"].get<std::size_t>() + 1);
    CHECK(answer["route"].front() == answer["start"]);
    CHECK(answer["route"].back() == answer["finish"]);
    CHECK(nlohmann::json::parse(shell.run("maze m.txt --from 1,2 --to 3,4 --json").out)["route"].back() ==
          nlohmann::json{3, 4});

    const std::string solved = shell.run("maze m.txt --solver shortest").out;
    CHECK(std::ranges::count(solved, '*') == report["par"].get<int>() - 1);
    CHECK(shell.run("maze m.txt --solve | maze convert - -").out == shell.read("m.txt"));
    CHECK(has(shell.run("maze m.txt --trace").out, "found"));
}

TEST_CASE("a round maze is made to a difficulty, and one with no path says so") {
    const Shell shell;
    const auto report =
        nlohmann::json::parse(
            shell.run("maze generate 8 --grid round --difficulty 2.5 --seed a | maze check - --json").out)
            .at(0);
    CHECK(std::abs(report["difficulty"].get<double>() - 2.5) <= 0.25);

    shell.write("shut.txt", "grid: hex 2x1\n / \\ / \\\n| S | F |\n \\ / \\ /\n");
    const Ran ran = shell.run("maze shut.txt --json");
    CHECK(ran.status == 1);
    CHECK(has(ran.out, R"("solved":false,"moves":null,"visited":1,"route":null)"));
}

TEST_CASE("what needs squares is refused for a round or hexagonal maze") {
    const Shell shell;
    shell.run("maze generate 3 --grid round -o m.txt");
    shell.checkRefused("maze generate 8x8 --grid round", "a number of rings from 1 to 57");
    shell.checkRefused("maze generate 101x100 --grid hex", "10,000 cells");
    shell.checkRefused("maze generate 8 --grid round --algorithm eller", "eller needs square rooms");
    shell.checkRefused("maze generate 8 --grid round --weave", "--weave needs square rooms");
    shell.checkRefused("maze generate 8x8 --grid hex --style blocks", "--style blocks needs square rooms");
    shell.checkRefused("maze generate 2 --grid round --difficulty 5", "expected a larger maze");
    shell.checkRefused("maze m.txt --from 6,1", "expected 0,1 to 5,1");
    shell.checkRefused("maze m.txt --from 0,0", "would both be on (0, 0)");
    shell.checkRefused("maze m.txt --solver a-star", "a-star knows only squares");
    shell.checkRefused("maze m.txt --order DLRU", "--order needs a maze of squares");
    shell.checkRefused("maze convert m.txt - --dialect seven", "--dialect needs a maze of squares");
    shell.checkRefused("maze grade m.txt -- student walls {}", "this maze is round");
}

} // namespace clew::test
