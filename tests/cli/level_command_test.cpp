// The real `maze` program, on levels, chapters and files that it must not harm.

#include "game/storage/library/library.hpp"
#include "tests/cli/shell.hpp"

#include <csignal>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace clew::test {
namespace {

TEST_CASE("No command replaces a file that holds something else, unless it is forced") {
    const Shell shell;
    const auto [command, output] =
        GENERATE(table<std::string, const char*>({{"maze convert small.txt ", "notes.md"},
                                                  {"maze generate 3x3 --seed 1 -o ", "notes.md"},
                                                  {"maze export small.txt -o ", "notes.png"}}));
    shell.write(output, "precious");
    shell.checkRefused(command + output, "--force");
    CHECK(shell.read(output) == "precious");

    CHECK(shell.run(command + output + " --force").status == 0);
    const std::string written = shell.read(output);
    CHECK(written != "precious");
    CHECK(shell.run(command + output).status == 0); // the same bytes

    shell.write(output, "");
    CHECK(shell.run(command + output).status == 0);
    CHECK(shell.read(output) == written);
}

TEST_CASE("A device needs no force, and force does not replace an input") {
    const Shell shell;
    CHECK(shell.run("maze convert small.txt /dev/null").status == 0);
    CHECK(shell.run("echo first; maze convert small.txt /dev/stdout").out ==
          std::string("first\n") + smallFile);
    shell.checkRefused("maze convert small.txt small.txt --force", "also an input");
    shell.checkRefused("maze convert small.txt photo.JPG", "writes text");
}

TEST_CASE("A save clears the temporary files of killed saves, and no others") {
    const Shell shell;
    const std::filesystem::path stale = shell.write(".clew-0123456789abcdef.tmp", "half");
    const std::filesystem::path inUse = shell.write(".clew-fedcba9876543210.tmp", "half");
    const std::filesystem::path someones = shell.write(".clew-notes.tmp", "mine");
    const int writer = open(inUse.c_str(), O_RDONLY);
    flock(writer, LOCK_EX);
    shell.run("maze generate 3x3 -o new.txt");
    close(writer);

    CHECK_FALSE(std::filesystem::exists(stale));
    CHECK(std::filesystem::exists(inUse));
    CHECK(std::filesystem::exists(someones));
}

TEST_CASE("A signal in the middle of a save leaves a whole file and no temporary one") {
    const int signal = GENERATE(SIGINT, SIGTERM, SIGHUP);
    const ScratchFolder folder;
    const std::string bytes(std::size_t{4} << 20U, 'L');
    folder.write("maze.txt", bytes);
    const auto count = [&] { return std::distance(std::filesystem::directory_iterator(folder.path()), {}); };

    const pid_t child = fork();
    if (child == 0) {
        std::signal(signal, SIG_DFL);
        for (int save = 0; save < 2000; ++save) saveAtomically(folder / "maze.txt", bytes);
        _exit(0);
    }
    int status = 0;
    while (count() == 1) REQUIRE(waitpid(child, &status, WNOHANG) == 0);
    kill(child, signal);
    waitpid(child, &status, 0);

    CHECK(WTERMSIG(status) == signal);
    CHECK(count() == 1);
    CHECK(readFile(folder / "maze.txt").size() == bytes.size());
}

TEST_CASE("A name is taken as it is typed") {
    const Shell shell;
    const std::string name =
        GENERATE(as<std::string>{}, "[draft]", "[a,b]", "[]", "[[aa]]", "{}", "%%", "++");
    shell.write(name, smallFile);
    shell.write("draft", exampleFile);
    CHECK(has(shell.run(fmt::format("maze check --json '{}'", name)).out,
              R"({"file":")" + name + R"(","format":"walls","columns":3)"));
    CHECK(shell.run(fmt::format("maze convert '{}' -", name)).out == smallFile);
    CHECK(shell.run(fmt::format("maze export '{0}' '{0}' -o both.pdf", name)).status == 0);
    CHECK(shell.run(fmt::format("maze generate 9x9 --seed '{}'", name)).out ==
          shell.run(fmt::format("maze generate 9x9 --seed='{}'", name)).out);
}

TEST_CASE("From another start, a micromouse maze ends at the goal that is nearest then") {
    const Shell shell;
    shell.write("mouse.txt", "o---o---o---o---o---o\n| S   G   G   G     |\no---o---o---o---o---o\n");
    CHECK(has(shell.run("maze mouse.txt --json --from 3,0").out, R"("moves":0)"));
    CHECK(has(shell.run("maze mouse.txt --json --from 4,0").out, R"("moves":1)"));
    CHECK(has(shell.run("maze mouse.txt --json --from 4,0 --to 1,0").out, R"("moves":3)"));
}

TEST_CASE("convert keeps a level's section, in either style, and --plain drops it") {
    const Shell shell;
    const std::string level =
        smallFile + std::string("\ntitle: Dusk\ntarget: 6\nrival: stack 3\npieces:\n...\n.*.\n");
    shell.write("level.txt", level);
    CHECK(shell.run("maze convert level.txt -").out == level);
    CHECK(shell.run("maze convert level.txt - --plain").out == smallFile);
    CHECK(has(shell.run("maze convert level.txt - --style blocks").out,
              "target: 12\nrival: stack 6\npieces:\n.......\n.......\n.......\n...*...\n"));
    CHECK(shell.run("maze convert level.txt - --style blocks | maze convert - - --style walls").out == level);
}

TEST_CASE("An export has the level's title, from its file or else from its chapter") {
    const Shell shell;
    shell.write("level.txt", smallFile + std::string("title: Dusk\n"));
    shell.write(
        "chapter.json",
        R"({"levels":[{"file":"level.txt","title":"Overruled"},{"file":"small.txt","title":"Dawn"}]})");
    const std::string text =
        shell.run("maze export level.txt small.txt example.txt -o out.pdf && pdftotext out.pdf -").out;
    for (const char* title : {"Dusk", "Dawn", "example"}) CHECK(has(text, title));
}

TEST_CASE("check counts 2 before 10, and explains each mistake in a chapter's list") {
    const Shell shell;
    shell.write("week/maze10.txt", smallFile);
    shell.write("week/maze2.txt", smallFile);
    shell.write("week/chapter.json", R"({"levels":[{"file":"maze2.txt","fog":true}]})");
    const Ran sound = shell.run("maze check week");
    CHECK(sound.status == 0);
    CHECK(sound.out.find("maze2") < sound.out.find("maze10"));

    const auto [list, mistake] = GENERATE(table<std::string, std::string>({
        {"{\n \"title\": \"x\",\n}", "line 3, column 1: this is not JSON"},
        {"", "line 1, column 1: this is not JSON"},
        {"{\"title\": \"\xE9t\xE9\"}", "not UTF-8"},
        {"[]", "this is not a chapter"},
        {R"({"titel":"x"})", R"(unknown key "titel")"},
        {R"({"levels":[{"file":"maze2.txt","landmarks":[[0,-2]]}]})",
         "maze2.txt: the landmark [0, -2] is outside"},
        {R"({"levels":[{"file":"maze2.txt","target":3}]})",
         "maze2.txt: the target of 3 moves is below par, which is 4"},
        {R"({"levels":["maze2.txt"]})", "level 1: expected braces"},
        {R"({"levels":[{"title":"x"}]})", R"(level 1: "file" is missing)"},
        {R"({"levels":[{"file":"gone.txt"}]})", R"(the folder has no file "gone.txt")"},
        {R"({"levels":[{"file":"maze2.txt","fog":"yes"}]})", R"("fog" should be true or false)"},
        {R"({"levels":[{"file":"maze2.txt","rival":{"solver":"luck"}}]})",
         R"(unknown solver "luck", expected stack,)"},
        {R"({"levels":[{"file":"maze2.txt","tips":[{"when":"soon","text":"x"}]}]})",
         R"(unknown moment "soon")"},
        {R"({"levels":[{"file":"maze2.txt","landmarks":[4,2]}]})", "a landmark should be [column, row]"},
    }));
    shell.write("week/chapter.json", list);
    for (const char* command : {"maze check week", "maze check week/chapter.json"}) {
        const Ran ran = shell.run(command);
        INFO(ran.out);
        CHECK(ran.status == 2);
        CHECK(has(ran.out, mistake));
    }
}

TEST_CASE("The help keeps a line for each solver and each generator") {
    const Shell shell;
    CHECK(has(shell.run("maze --help").out, "\n  shortest        Spreads evenly"));
    CHECK(has(shell.run("maze generate --help").out, "\n  prim            Grows outwards"));
}

} // namespace
TEST_CASE("check and export agree with the game on which files of a folder are levels") {
    const Shell shell;
    shell.write("week/a.txt", smallFile);
    shell.write("week/grid.json", "[[1,1,1],[0,0,0],[1,1,1]]");
    shell.write("week/listed.md", exampleFile);
    shell.write("week/chapter.json", R"({"levels":[{"file":"listed.md"}]})");
    for (const char* other : {"README.md", "README", "NOTES.MD", "Thumbs.db", "a.txt~"})
        shell.write(std::string("week/") + other, "Words");
    REQUIRE(
        shell
            .run("cd week && maze export a.txt -o a.png && maze export a.txt --solve -o answer.png && maze "
                 "export . -o book.pdf && "
                 "maze export ../blocks.txt -o only-a-picture.png && maze check a.txt --json >report.json")
            .status == 0);

    std::vector<std::string> levels;
    for (const ChapterList::Entry& entry : completeListOf(shell / "week").entries)
        levels.push_back(entry.file);
    CHECK(levels == std::vector<std::string>{"listed.md", "a.txt", "grid.json", "only-a-picture.png"});
    const Ran checked = shell.run("maze check week");
    CHECK(checked.status == 0);
    CHECK(has(checked.out, "4 files: 4 solvable"));
    CHECK(shell.run("maze export week -o out.pdf && pdfinfo out.pdf | grep -c 'Pages: *4$'").out == "1\n");
}

} // namespace clew::test
