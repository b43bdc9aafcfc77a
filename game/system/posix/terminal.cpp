#include "game/system/terminal.hpp"

#include <unistd.h>

namespace clew {

bool isTerminal(std::FILE* stream) {
    return ::isatty(::fileno(stream)) != 0;
}

} // namespace clew
