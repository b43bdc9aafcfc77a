#include "tests/cli/shell.hpp"

#include <nlohmann/json.hpp>

namespace clew::test {

TEST_CASE("maze --steps follows a program's output, and names its first wrong step") {
    const Shell shell;
    shell.write("room.txt", "3 3\n0 0\n2 2\n|..\n|.L\nL_L\n");
    const auto [habits, fault] =
        GENERATE(table<std::string, std::string>({{"", ""},
                                                  {"queue", ""},
                                                  {"row-first", ""},
                                                  {"tunnels", "a wall lies between"},
                                                  {"swaps-ends", "the first square must be S"},
                                                  {"peeks-outside", "outside the maze"},
                                                  {"pops-on", "the stack is empty"},
                                                  {"queue names-back", "but the front is"}}));
    INFO(habits);
    const Ran ran = shell.run("student walls room.txt logs " + habits + " | maze room.txt --steps - --json");
    const nlohmann::json report = nlohmann::json::parse(ran.out);
    CHECK(ran.status == (fault.empty() ? 0 : 1));
    CHECK((fault.empty() ? report["fault"].is_null()
                         : has(report["fault"]["reason"].get<std::string>(), fault)));
    CHECK(has(ran.err, "the row first") == (habits == "row-first"));
}

TEST_CASE("maze --steps prints the table of --trace up to the wrong step") {
    const Shell shell;
    shell.write("log.txt", "push 0 0\npush 1 0\npush 2 0\npop\n");
    CHECK(shell.run("maze small.txt --steps log.txt").out ==
          "Step  Action   Square  Container, top first\n"
          "   1  push     (0, 0)  (0, 0)\n"
          "   2  push     (1, 0)  (1, 0) (0, 0)\n"
          "Step 3 pushed (2, 0), but a wall lies between it and (1, 0).\n");
    CHECK(
        shell.run("maze small.txt --steps log.txt --json").out ==
        R"({"steps":4,"fault":{"step":3,"reason":"Step 3 pushed (2, 0), but a wall lies between it and (1, 0)."}})"
        "\n");

    shell.write("ice.txt", "3 1\n0 0\n2 0\nL__\n\npieces:\n.~.\n");
    shell.checkRefused("maze small.txt --steps small.txt", "small.txt: the log has no steps");
    shell.checkRefused("maze small.txt --steps absent.txt", "absent.txt: cannot open it");
    shell.checkRefused("maze ice.txt --steps log.txt", "--steps needs a maze with only walls");
    shell.checkRefused("maze - --steps -", "cannot both be standard input");
}

TEST_CASE("maze --order chooses among neighbours, and A* traces its costs") {
    const Shell shell;
    shell.write("room.txt", "2 2\n0 0\n1 1\n|.\nL_\n");
    CHECK(has(shell.run("maze room.txt --json").out, "RD"));
    CHECK(has(shell.run("maze room.txt --json --order dlru").out, "DR"));
    CHECK(has(shell.run("maze room.txt --solver a-star --trace").out,
              "   1  take     (0, 0)  (1, 0)=1+1 (0, 1)=1+1\n"));
    shell.checkRefused("maze room.txt --order URD", "each of U, R, D and L once");
    shell.checkRefused("maze room.txt --order DLRU --solver greedy",
                       "greedy does not take its neighbours in a fixed order");
}

} // namespace clew::test
