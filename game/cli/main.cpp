#include "game/cli/arguments.hpp"
#include "game/cli/failure.hpp"
#include "game/cli/terminal.hpp"

#include <csignal>
#include <cstdio>

int main(int count, char** arguments) {
    using namespace clew::cli;
    std::signal(SIGPIPE, SIG_DFL); // a closed pipe ends the program quietly, whatever its parent set
    std::signal(SIGXFSZ, SIG_IGN); // a limit on file size is an error to report, like a full disk
    std::signal(SIGCHLD, SIG_DFL); // if the parent ignored it, how a graded program ended would be lost
    try {
        const Exit exit =
            std::visit([](const auto& command) { return run(command); }, parseArguments(count, arguments));
        flushOutput();
        return static_cast<int>(exit);
    } catch (const Failure& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "maze: %s\n", causeOf(error).c_str());
    }
    return static_cast<int>(Exit::badInput);
}
