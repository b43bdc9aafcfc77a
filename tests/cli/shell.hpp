#pragma once

#include "game/system/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/example.hpp"
#include "tests/support/scratch_folder.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

namespace clew::test {

struct Ran {
    int status;
    std::string out;
    std::string err;
};

/// A folder with a few mazes in it, and `maze` and `student` on the path.
class Shell : public ScratchFolder {
public:
    Shell() {
        write("example.txt", exampleFile);
        write("small.txt", smallFile);
        write("sealed.txt", "2 1\n0 0\n1 0\nLL\n");
        write("broken.txt", "2 1\n0 0\n1 0\nL?\n");
        write("seven.txt", "2 2\n0 0\n1 0\n77\n*|\n");
        write("blocks.txt", "..X\nX..\n");
        std::filesystem::create_directory(path() / ".bin");
        std::filesystem::create_symlink(CLEW_MAZE_PROGRAM, path() / ".bin/maze");
        std::filesystem::create_symlink(CLEW_STUDENT_PROGRAM, path() / ".bin/student");
    }

    Ran run(std::string_view command) const {
        const std::string line = fmt::format(
            R"(cd '{}' && PATH="$PWD/.bin:$PATH" && ({}) </dev/null >.out 2>.err)", path().string(), command);
        const int status = std::system(line.c_str());
        return {WEXITSTATUS(status), read(".out"), read(".err")};
    }

    std::string read(const char* name) const { return readFile(path() / name); }

    /// Exit status 2, nothing on standard output, and a message with `cause` in it.
    void checkRefused(std::string_view command, std::string_view cause) const {
        const Ran ran = run(command);
        INFO(command << " said: " << ran.err);
        CHECK(ran.status == 2);
        CHECK(ran.out.empty());
        CHECK(has(ran.err, cause));
    }
};

} // namespace clew::test
