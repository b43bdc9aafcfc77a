// The real program in a real window, under Xvfb, with real keys and clicks from xdotool.

#include "game/storage/profile/run_journal.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/example.hpp"
#include "tests/support/sample_puzzles.hpp"
#include "tests/support/virtual_display.hpp"

#include <fmt/format.h>

#include <array>
#include <optional>

namespace clew::test {
namespace {

/// What a shell command prints.
std::string outputOf(const std::string& command) {
    const std::unique_ptr<FILE, int (*)(FILE*)> pipe(popen(command.c_str(), "r"), pclose);
    std::string output;
    std::array<char, 65536> buffer{};
    while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), pipe.get()))
        output.append(buffer.data(), count);
    return output;
}

class Desktop : public VirtualDisplay {
public:
    Desktop() {
        setenv("CLEW", CLEW_PROGRAM, 1);
        setenv("MAZE", CLEW_MAZE_PROGRAM, 1);
    }

    /// Kills the game that is running, if any, and starts another.
    void start(const std::string& arguments, const std::string& firstTitle) {
        game_.emplace("\"$CLEW\" " + arguments, SIGKILL);
        REQUIRE(eventually([&] {
            window_ = std::atol(
                outputOf(fmt::format("xdotool search --onlyvisible --pid {} 2>/dev/null", game_->id()))
                    .c_str());
            return window_ != 0;
        }));
        xdotool(fmt::format("windowfocus --sync {}", window_));
        REQUIRE(titleBecomes(firstTitle));
    }

    /// True if the game then ends by itself, with status 0.
    bool stopsOn(int signal) const {
        kill(game_->id(), signal);
        siginfo_t ending{};
        return eventually([&] {
                   waitid(P_PID, static_cast<id_t>(game_->id()), &ending, WEXITED | WNOHANG | WNOWAIT);
                   return ending.si_pid != 0;
               }) &&
               ending.si_code == CLD_EXITED && ending.si_status == 0;
    }

    static void xdotool(const std::string& commands) { outputOf("xdotool " + commands); }

    bool titleBecomes(const std::string& title) const {
        return eventually(
            [&] { return outputOf(fmt::format("xdotool getwindowname {}", window_)) == title + '\n'; });
    }

    std::string picture() const { return outputOf(fmt::format("xwd -silent -id {}", window_)); }

    /// How many pixels are exactly the thread's gold.
    std::size_t goldPixels() const {
        const std::string dump = picture();
        std::size_t count = 0;
        for (std::size_t at = 0; (at = dump.find("\x45\xCF\xFF", at + 1)) != std::string::npos;) ++count;
        return count;
    }

private:
    std::optional<Process> game_;
    long window_ = 0;
};

} // namespace

TEST_CASE("H shows the thread, a wall is no move, and the title tells of the win") {
    Desktop desktop;
    desktop.scratch.write("été.txt", exampleFile);
    desktop.start("été.txt", "été.txt - Clew");
    const std::size_t ballOnly = desktop.goldPixels();
    Desktop::xdotool("key h");
    CHECK(eventually([&] { return desktop.goldPixels() > ballOnly + 4000; }));
    Desktop::xdotool("key --delay 15 Up Right Down Right Down Left Left Down Down");
    CHECK(desktop.titleBecomes("été.txt - solved in 8 moves - Clew"));
}

TEST_CASE("the Minotaur catches the ball, Z goes back, and quick keys win") {
    Desktop desktop;
    desktop.scratch.write("stall.txt", stallFile);
    desktop.start("stall.txt", "The stall - Clew");
    Desktop::xdotool("key Right Right Right");
    REQUIRE(desktop.titleBecomes("The stall - caught - Clew"));
    Desktop::xdotool("key --delay 5 z z Left space Right Right Right Up Up Right");
    CHECK(desktop.titleBecomes("The stall - solved in 9 moves - Clew"));
}

TEST_CASE("a run goes on after a kill") {
    Desktop desktop;
    desktop.scratch.write("example.txt", exampleFile);
    desktop.start("example.txt", "example.txt - Clew");
    Desktop::xdotool("key d s d s");
    REQUIRE(eventually([] {
        const std::optional<SavedRun> run =
            RunJournal::read("clew/runs/6645d399b1ae4997.jsonl", [](const std::string&) {});
        return run && run->log.acts.size() == 4;
    }));
    desktop.start("", "Clew");
    Desktop::xdotool("key Return");
    REQUIRE(desktop.titleBecomes("example.txt - Clew"));
    Desktop::xdotool("key a a s s");
    CHECK(desktop.titleBecomes("example.txt - solved in 8 moves - Clew"));
}

TEST_CASE("a maze that is drawn with the mouse and saved is solved by the maze command") {
    Desktop desktop;
    desktop.start("--edit new.txt", "new.txt - Clew");
    // Squares are 43 pixels, from (227, 113). One wall hangs from the top, and one to its right stands on the
    // floor.
    Desktop::xdotool("mousemove 399 113 mousedown 1 mousemove 403 400 mousemove 399 672 mouseup 1");
    Desktop::xdotool("mousemove 614 715 mousedown 1 mousemove 614 156 mouseup 1");
    REQUIRE(desktop.titleBecomes("new.txt* - Clew"));
    Desktop::xdotool("key ctrl+s");
    REQUIRE(desktop.titleBecomes("new.txt - Clew"));
    CHECK(has(outputOf("\"$MAZE\" new.txt --solver shortest --json"), "\"moves\":56"));
}

TEST_CASE("edits by keyboard come back after a kill") {
    Desktop desktop;
    desktop.scratch.write("small.txt", smallFile);
    desktop.start("--edit small.txt", "small.txt - Clew");
    Desktop::xdotool("key shift+Right");
    REQUIRE(eventually([] { return listFolder("clew/drafts").files.size() == 2; })); // the draft and its lock
    desktop.start("--edit small.txt", "small.txt - Clew");
    CHECK(readFile("small.txt") == smallFile);
    Desktop::xdotool("key Return");
    REQUIRE(desktop.titleBecomes("small.txt* - Clew"));
    Desktop::xdotool("key ctrl+s");
    REQUIRE(desktop.titleBecomes("small.txt - Clew"));
    CHECK(readFile("small.txt") == "3 2\n0 0\n2 0\nL||\nL__\n");
}

TEST_CASE("Ctrl+C or SIGTERM ends the game at once, and its unsaved edits come back") {
    const int signal = GENERATE(SIGINT, SIGTERM);
    std::signal(signal, SIG_DFL); // whatever started the tests
    Desktop desktop;
    setenv("XDG_DATA_HOME", "", 1);
    setenv("HOME", desktop.scratch.path().c_str(), 1);
    desktop.start("--edit new.txt", "new.txt - Clew");
    Desktop::xdotool("key shift+Right");
    REQUIRE(desktop.titleBecomes("new.txt* - Clew"));
    CHECK(desktop.stopsOn(signal));
    CHECK_FALSE(listFolder(".local/share/clew/drafts").files.empty());

    desktop.start("", "Clew");
    Desktop::xdotool("key Return");
    CHECK(desktop.titleBecomes("new.txt* - Clew"));
}

TEST_CASE("plus and minus zoom on French and Swiss keyboards, and a swapped Esc leaves") {
    Desktop desktop;
    const std::string layout = GENERATE(as<std::string>{}, "fr", "ch");
    // The server takes its layout from whichever keyboard typed last, so xdotool's must have typed first.
    Desktop::xdotool("key shift");
    REQUIRE(outputOf("setxkbmap -option caps:swapescape " + layout + " && echo set") == "set\n");
    outputOf("\"$MAZE\" generate 40x30 --seed keys -o large.txt");
    desktop.start("--edit large.txt", "large.txt - Clew");
    REQUIRE(
        eventually([&] { return has(desktop.picture(), "\x4B\xC2\xFF"); })); // the gold of the chosen tool

    const std::string fitted = desktop.picture();
    Desktop::xdotool("key plus");
    CHECK(eventually([&] { return desktop.picture() != fitted; }));
    Desktop::xdotool("key minus");
    CHECK(eventually([&] { return desktop.picture() == fitted; }));
    Desktop::xdotool("key Escape");
    CHECK(desktop.titleBecomes("Clew"));
}

TEST_CASE("a sound device that could not be opened is tried again") {
    Desktop desktop;
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", "speaker/heard.raw", 1);
    desktop.scratch.write("example.txt", exampleFile);
    desktop.start("example.txt 2>/dev/null", "example.txt - Clew");
    Desktop::xdotool("key Right");
    REQUIRE(eventually([] { return !listFolder("clew/runs").files.empty(); })); // its sound found no device

    std::filesystem::create_directory("speaker");
    CHECK(eventually([] {
        Desktop::xdotool("key Up");
        return isThere("speaker/heard.raw");
    }));
}

TEST_CASE("with no display, clew says so and exits 2") {
    const ScratchFolder empty;
    setenv("CLEW", CLEW_PROGRAM, 1);
    setenv("XDG_RUNTIME_DIR", empty.path().c_str(), 1);
    const std::string output = outputOf(
        "env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER timeout 20 \"$CLEW\" 2>&1; echo exit $?");
    CHECK(has(output, "display"));
    CHECK(output.ends_with("exit 2\n"));
}

TEST_CASE("the Lab runs a program on a copy of the file, R runs it again, and the end of the game ends it") {
    Desktop desktop;
    const std::string maze = "3 2\r\n0 0\r\n2 0\r\nL-|\r\nL__\r\n";
    saveAtomically("course.txt", maze);
    saveAtomically("solver.sh", R"(cat "$1" >>given; echo spoilt >"$1"; echo push 0 0)");
    desktop.start("--lab course.txt --timeout 600 -- sh solver.sh {}", "course.txt - Lab - Clew");
    CHECK(eventually([&] { return outputOf("cat given 2>&1") == maze; }));
    CHECK(readFile("course.txt") == maze);

    saveAtomically("next.sh", "echo $$ \"$1\" >running; exec sleep 600");
    CHECK(eventually([&] {
        outputOf("cp next.sh solver.sh");
        Desktop::xdotool("key r");
        return !outputOf("cat running 2>/dev/null").empty();
    }));
    CHECK(desktop.stopsOn(SIGTERM));
    CHECK(outputOf("read id file <running; kill -0 $id 2>/dev/null || test -e \"$file\" || echo gone") ==
          "gone\n");
}

} // namespace clew::test
