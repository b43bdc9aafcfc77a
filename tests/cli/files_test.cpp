#include "engine/generators/random.hpp"
#include "game/system/files.hpp"
#include "tests/cli/reading.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

#include <array>
#include <csignal>
#include <fcntl.h>
#include <functional>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

namespace clew::test {
namespace {

namespace fs = std::filesystem;

std::string failureOf(const std::function<void()>& work) {
    try {
        work();
        return "no failure";
    } catch (const FileError& error) {
        return error.what();
    }
}

/// The same in a child process, which may give up rights or take on limits for good.
std::string failureInChild(const std::function<void()>& work) {
    std::array<int, 2> channel{};
    REQUIRE(pipe(channel.data()) == 0);
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        const std::string message = failureOf(work);
        _exit(write(channel[1], message.data(), message.size()) < 0 ? 1 : 0);
    }
    close(channel[1]);
    std::string message(200, ' ');
    message.resize(
        static_cast<std::size_t>(std::max<ssize_t>(read(channel[0], message.data(), message.size()), 0)));
    close(channel[0]);
    waitpid(child, nullptr, 0);
    return message;
}

/// Permissions do not stop root, so root becomes nobody. It steps inside first, as the way there may be shut.
void becomeOrdinaryUserIn(const fs::path& folder) {
    if (chdir(folder.c_str()) != 0 || (geteuid() == 0 && setuid(65534) != 0)) _exit(1);
}

std::ptrdiff_t filesIn(const ScratchFolder& folder) {
    return std::distance(fs::directory_iterator(folder.path()), fs::directory_iterator());
}

TEST_CASE("A file that cannot be read says why") {
    const ScratchFolder folder;
    CHECK(has(failureOf([&] { readFile(folder / "missing"); }), "No such file"));
    CHECK(has(failureOf([&] { readFile(folder.path()); }), "folder"));

    fs::resize_file(folder.write("huge", ""), fileByteLimit + 1);
    CHECK(has(failureOf([&] { readFile(folder / "huge"); }), "limit of 128 MiB"));
}

TEST_CASE("A save replaces the bytes, keeps the permissions and leaves nothing else") {
    const ScratchFolder folder;
    const fs::path file = folder / std::string(250, 'n');
    saveAtomically(file, "the first version");
    CHECK(readFile(file) == "the first version");

    fs::permissions(file, fs::perms{0664});
    saveAtomically(file, "new");
    CHECK(readFile(file) == "new");
    CHECK(fs::status(file).permissions() == fs::perms{0664});
    CHECK(filesIn(folder) == 1);
}

TEST_CASE("A save follows symbolic links, even to a file that is not there yet") {
    const ScratchFolder folder;
    fs::create_directory(folder / "inner");
    fs::create_symlink("inner/second", folder / "first");
    fs::create_symlink("real", folder / "inner/second");
    for (const char* bytes : {"made", "replaced"}) {
        saveAtomically(folder / "first", bytes);
        CHECK(readFile(folder / "inner/real") == bytes);
        CHECK(fs::is_symlink(folder / "first"));
        CHECK(fs::is_symlink(folder / "inner/second"));
    }

    fs::create_symlink("circle", folder / "circle");
    CHECK(has(failureOf([&] { saveAtomically(folder / "circle", "new"); }), "symbolic links"));
}

TEST_CASE("A pipe is written to and not replaced") {
    const ScratchFolder folder;
    REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);
    const int reader = open((folder / "pipe").c_str(), O_RDONLY | O_NONBLOCK);
    saveAtomically(folder / "pipe", "new");
    std::string bytes(3, ' ');
    CHECK(read(reader, bytes.data(), bytes.size()) == 3);
    close(reader);
    CHECK(bytes == "new");
    CHECK(fs::is_fifo(folder / "pipe"));
}

TEST_CASE("A failed save gives the cause, and leaves the old file and nothing else") {
    const ScratchFolder folder;
    const fs::path file = folder.write("maze.txt", "old");
    const auto saveAsOrdinaryUser = [&] {
        becomeOrdinaryUserIn(folder.path());
        saveAtomically("maze.txt", "new");
    };

    SECTION("a read-only file") {
        fs::permissions(file, fs::perms{0444});
        CHECK(has(failureOf([&] { saveAtomically(file, "new"); }), "read-only"));
    }
    SECTION("a file that only others may write") {
        fs::permissions(folder.path(), fs::perms{0777});
        fs::permissions(file, geteuid() == 0 ? fs::perms{0644} : fs::perms{0464});
        CHECK(failureInChild(saveAsOrdinaryUser) == "cannot write it: Permission denied");
    }
    SECTION("a read-only folder") {
        fs::permissions(file, fs::perms{0666});
        fs::permissions(folder.path(), fs::perms{0555});
        CHECK(failureInChild(saveAsOrdinaryUser) == "cannot write in its folder: Permission denied");
        fs::permissions(folder.path(), fs::perms{0700});
    }
    SECTION("no room for the second half") {
        CHECK(failureInChild([&] {
                  const rlimit room{500, 500};
                  std::signal(SIGXFSZ, SIG_IGN);
                  setrlimit(RLIMIT_FSIZE, &room);
                  saveAtomically(file, std::string(1000, 'n'));
              }) == "cannot write it: File too large");
    }
    SECTION("a missing folder") {
        CHECK(has(failureOf([&] { saveAtomically(folder / "gone/maze.txt", "new"); }), "No such file"));
    }
    SECTION("a folder") {
        CHECK(has(failureOf([&] { saveAtomically(folder.path(), "new"); }), "this is a folder"));
    }
    CHECK(readFile(file) == "old");
    CHECK(filesIn(folder) == 1);
}

TEST_CASE("Killing a save at any point leaves the old file or the new one") {
    const ScratchFolder folder;
    const std::array versions{std::string(300'000, 'a'), std::string(200'000, 'b')};
    const fs::path file = folder.write("maze.txt", versions[0]);
    Random random("kill");
    std::array<int, 2> found{};
    // However slow the disk, go on until kills have come after saves of both versions.
    for (int round = 0; round < 40 || (round < 400 && (found[0] == 0 || found[1] == 0)); ++round) {
        const pid_t child = fork();
        REQUIRE(child >= 0);
        if (child == 0) {
            failureOf([&] {
                for (std::size_t turn = 1; turn < 10'000; ++turn) saveAtomically(file, versions[turn % 2]);
            });
            _exit(1);
        }
        usleep(static_cast<useconds_t>(random.below(500 * (round + 1))));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        const std::string bytes = readFile(file);
        REQUIRE((bytes == versions[0] || bytes == versions[1]));
        ++found[bytes == versions[0] ? 0 : 1];
    }
    CHECK(found[1] > 0);
}

} // namespace
} // namespace clew::test
