#include "engine/formats/catalogue.hpp"
#include "game/pictures/decoding.hpp"
#include "tests/cli/shell.hpp"

namespace clew::test {

TEST_CASE("generate puts the ends where it is told, in any sort of maze") {
    const Shell shell;
    const std::string options = GENERATE("", "--style blocks", "--weave", "--shape Heart --weave",
                                         "--difficulty 2", "--difficulty 2 --style blocks");
    INFO(options);
    const Maze maze =
        readMaze(shell.run("maze generate 14x14 --seed ends --from 3,3 --to 7,11 " + options).out).maze;
    CHECK((maze.start() == Square{3, 3} && maze.finish() == Square{7, 11}));
}

TEST_CASE("generate refuses ends, shapes and weaves that cannot be") {
    const Shell shell;
    shell.checkRefused("maze generate 9x9 --to 9,0", "--to 9,0 is outside the maze");
    shell.checkRefused("maze generate 9x9 --to 0,0", "S and F would both be on (0, 0)");
    shell.checkRefused("maze generate 19x19 --shape circle --from 0,0", "outside the shape");
    shell.checkRefused("maze generate 9x9 --style blocks --from 0,0", "is a wall");
    shell.checkRefused("maze generate 9x9 --shape dog", "heart, star, circle, tree, fish");
    shell.checkRefused("maze generate 9x2 --weave", "no bridge fits");
    shell.checkRefused("maze generate 300x300 --weave", "65,536 squares for --weave");
    shell.checkRefused("maze generate 9x9 --weave --style blocks", "not both");
}

TEST_CASE("export takes a book's paper, a wall's thickness and a picture's width") {
    const Shell shell;
    CHECK(has(shell.run("maze export small.txt --paper 6x9 --title A -o a.pdf && pdfinfo a.pdf").out,
              "432 x 648"));
    CHECK(has(shell.run("maze export small.txt --paper 8x10 --title A -o b.pdf && pdfinfo b.pdf").out,
              "576 x 720"));

    const auto darkPixels = [&](const std::string& line) {
        shell.run("maze export example.txt --force --width 701 -o a.png --line " + line);
        const Raster picture = decodePicture(shell.read("a.png"), terminalSquareLimit);
        CHECK(picture.size.columns == 701);
        CHECK(shell.run("maze a.png").out == shell.run("maze example.txt").out);
        return static_cast<double>(std::ranges::count_if(picture.pixels, isDark));
    };
    CHECK(darkPixels("12") > 1.5 * darkPixels("4"));

    shell.checkRefused("maze export small.txt --width 100 -o c.png", "expected 320 or more");
    shell.checkRefused("maze export small.txt --width 900 -o c.pdf", "a PDF has the size of its paper");
    shell.checkRefused("maze export small.txt --line 0 -o c.pdf", "--line is '0'");
}

} // namespace clew::test
