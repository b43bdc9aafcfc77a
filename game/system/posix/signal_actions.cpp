#include "game/system/signal_actions.hpp"

#include <csignal>

namespace clew {

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

void exitOnClosedPipe() {
    std::signal(SIGPIPE, SIG_DFL);
}

void keepChildExitStatus() {
    std::signal(SIGCHLD, SIG_DFL);
}

} // namespace clew
