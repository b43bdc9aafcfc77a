// The real `maze` program, making shapes and books.

#include "tests/cli/shell.hpp"

namespace clew::test {
namespace {

TEST_CASE("A word's maze is pinned, so that a seed stays the same maze") {
    const Shell shell;
    CHECK(shell.run("maze generate 30x12 --text Clé --seed pin | cksum").out == "2050912580 989\n");
}

TEST_CASE("A mask is a picture, and is never replaced") {
    const Shell shell;
    REQUIRE(shell.run("maze export blocks.txt -o mask.png").status == 0);
    CHECK(has(shell.run("maze generate 80x60 --mask mask.png | maze check - --json").out,
              R"("unreachable":0)"));
    shell.checkRefused("maze generate 9x9 --mask small.txt", "small.txt: this is no picture");
    shell.checkRefused("cp mask.png mask && maze generate 80x60 --mask mask -o mask --force",
                       "also an input");
}

TEST_CASE("A word grows its maze, and is the title of its sheet") {
    const Shell shell;
    REQUIRE(shell.run("maze generate 9x9 --text Olivia -o a.txt && maze export a.txt -o a.svg").status == 0);
    CHECK(has(shell.run("maze check a.txt").out, "89x19"));
    CHECK(has(shell.run("cat a.svg").out, ">Olivia</text>"));
}

TEST_CASE("A difficulty that the size cannot reach is refused") {
    const Shell shell;
    shell.checkRefused("maze generate 3x3 --difficulty 4", "3x3 cannot reach difficulty 4");
    shell.checkRefused("maze generate 9x9 --difficulty 6", "from 1 to 5");
    shell.checkRefused("maze generate 9x9 --difficulty nan", "from 1 to 5");
}

TEST_CASE("A folder becomes a book with a cover, a page for each maze and four answers to a page") {
    const Shell shell;
    REQUIRE(shell
                .run("mkdir -p class/more && for n in 1 2 10; do cp small.txt class/$n.txt; done && "
                     "cp example.txt class/more/ && maze generate 60x9 -o class/more/wide.txt")
                .status == 0);
    shell.write("class/chapter.json", R"({"levels": [{"file": "2.txt", "title": "First by the list"}]})");
    REQUIRE(
        shell.run("maze export class --title 'Our <book>' --answers --paper a5 -o class/book.pdf").status ==
        0);
    const auto page = [&](int number) {
        return shell.run(fmt::format("pdftotext -f {0} -l {0} class/book.pdf -", number)).out;
    };
    const std::string info = shell.run("pdfinfo -l 8 class/book.pdf | tr -s ' '").out;
    CHECK(has(info, "Pages: 8\n"));
    CHECK(has(info, "Page 6 size: 419.53 x 595.28"));
    CHECK(has(page(1), "Our <book>"));
    CHECK(has(page(2), "First by the list"));
    CHECK(has(page(2), "difficulty 1.0"));
    CHECK(has(page(7), "Page 5"));
    CHECK(has(page(8), "Page 6"));
    shell.checkRefused("maze export small.txt --title Cover -o one.png", "expected a PDF");
    shell.checkRefused("mkdir none && maze export none -o none.pdf", "no files");
}

TEST_CASE("A wide maze alone gets a wide page") {
    const Shell shell;
    CHECK(has(shell.run("maze generate 60x9 | maze export - -o w.pdf && pdfinfo w.pdf").out,
              "841.89 x 595.28"));
}

} // namespace
} // namespace clew::test
