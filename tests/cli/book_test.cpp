// The real `maze` program, making shapes and books.

#include "tests/cli/shell.hpp"

#include <nlohmann/json.hpp>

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
    CHECK_FALSE(has(page(2), "difficulty"));
    CHECK(has(page(7), "Page 5"));
    CHECK(has(page(8), "Page 6"));
    shell.checkRefused("maze export small.txt --title Cover -o one.png", "expected a PDF");
    shell.checkRefused("mkdir none && maze export none -o none.pdf", "no files");
}

TEST_CASE("A kept book is checked as rising, and is exported again as the same pages") {
    const Shell shell;
    const std::string make =
        "maze book --count 7 --difficulty 1.5-2.5 --seed gift --paper a5 --line 2 --title Ours ";
    const Ran made = shell.run(make + "--keep kept -o first.pdf");
    REQUIRE(made.status == 0);
    CHECK((made.out + made.err).empty());

    const auto reports = nlohmann::json::parse(shell.run("maze check kept --json").out);
    CHECK(reports.size() == 7);
    for (double last = 1.5; const nlohmann::json& report : reports) {
        const double rating = report["difficulty"];
        CHECK(std::exchange(last, rating) <= rating);
    }

    const auto pixelsOf = [&](const char* book) {
        return shell.run(fmt::format("pdftoppm -r 30 {} | cksum", book)).out;
    };
    REQUIRE(shell.run("maze export kept -o again.pdf").status == 0);
    CHECK(pixelsOf("again.pdf") == pixelsOf("first.pdf"));
    REQUIRE(shell.run("maze pack kept -o kept.clewpack && maze export kept.clewpack -o packed.pdf").status ==
            0);
    CHECK(pixelsOf("packed.pdf") == pixelsOf("first.pdf"));

    shell.run("sed -i.old~ 's/^idea: .*/idea: For Ada./' kept/001-*.txt");
    const std::string changed =
        shell.run("maze export kept --paper 6x9 -o new.pdf && pdfinfo new.pdf && pdftotext new.pdf -").out;
    for (const char* words : {"Ours", "How to play", "Hexagons", "For Ada.", "begin on page 10", "432 x 648"})
        CHECK(has(changed, words));

    shell.write("kept/book.json", R"({"paper": 4})");
    shell.checkRefused("maze export kept -o bad.pdf", "book.json: expected a paper of a4");
}

TEST_CASE("An answer that would be too fine to follow has a page of its own") {
    const Shell shell;
    shell.run("maze generate 30x36 --weave --seed a -o fine.txt; maze generate 9x9 --seed a -o bold.txt");
    const auto pagesOf = [&](const std::string& files) {
        return shell
            .run("maze export " + files +
                 " --answers --paper A5 --force -o a.pdf && pdfinfo a.pdf | sed -n 's/^Pages: *//p'")
            .out;
    };
    CHECK(pagesOf("bold.txt bold.txt") == "3\n");
    CHECK(pagesOf("fine.txt fine.txt") == "4\n");
}

TEST_CASE("A book's instructions are only for what it holds") {
    const Shell shell;
    const std::string page =
        shell.run("maze book --count 2 --seed two -o a.pdf && pdftotext -f 2 -l 2 a.pdf -").out;
    CHECK(has(page, "Hexagons"));
    for (const char* absent : {"Round", "under", "Puzzles", "Minotaur"}) CHECK_FALSE(has(page, absent));
}

TEST_CASE("book refuses bad options, and replaces nothing") {
    const Shell shell;
    for (const char* count : {"0", "201", "-3", "ten", "2.5"})
        shell.checkRefused(fmt::format("maze book -o a.pdf --count={}", count), "from 1 to 200");
    for (const char* range : {"4-2", "0-3", "2-6", "2-", "-2", "nan", "easy", "1-2-3"})
        shell.checkRefused(fmt::format("maze book -o a.pdf --difficulty={}", range), "LOW-HIGH from 1 to 5");
    shell.checkRefused("maze book -o a.png", "ends in .pdf");
    shell.checkRefused("maze book -o a.pdf --width 900", "expected --paper");
    shell.checkRefused("maze book -o a.pdf --line 0", "--line is '0'");
    shell.checkRefused("maze book -o a.pdf --force --keep .", "new or empty folder");
    shell.checkRefused("maze book -o a.pdf --keep small.txt", "new or empty folder");
    shell.checkRefused("cp small.txt mine.pdf && maze book --count 1 -o mine.pdf --keep kept", "--force");
    CHECK(shell.run("test -e kept || test -e a.pdf").status == 1);
}

TEST_CASE("A wide maze alone gets a wide page") {
    const Shell shell;
    CHECK(has(shell.run("maze generate 60x9 | maze export - -o w.pdf && pdfinfo w.pdf").out,
              "841.89 x 595.28"));
}

} // namespace
} // namespace clew::test
