#include "engine/formats/catalogue.hpp"
#include "tests/cli/shell.hpp"
#include "tests/support/catch.hpp"

namespace clew::test {

TEST_CASE("check lists bypasses in reading order, with a pair of portals at its first square") {
    Shell shell;
    const Level level{
        Maze::open({4, 3}),
        {.pieces = {{{0, 2}, Piece::portal1}, {{2, 1}, Piece::portal1}, {{3, 0}, Piece::lever}}}};
    shell.write("skip.txt", writeLevel(level));
    const Ran ran = shell.run("maze check skip.txt --json");
    CHECK(ran.status == 0);
    CHECK(has(ran.out, R"("bypasses":[{"piece":[3,0],"moves":4},{"piece":[2,1],"moves":5}]})"));
}

} // namespace clew::test
