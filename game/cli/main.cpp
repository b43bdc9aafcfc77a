#include "game/cli/arguments.hpp"
#include "game/cli/failure.hpp"
#include "game/cli/terminal.hpp"
#include "game/system/signal_actions.hpp"

#include <cstdio>

int main(int count, char** arguments) {
    using namespace clew::cli;
    clew::exitOnClosedPipe();
    clew::surviveFileSizeLimit();
    clew::keepChildExitStatus();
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
