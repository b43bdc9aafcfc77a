#pragma once

#include <cstdio>

namespace clew {

bool isTerminal(std::FILE* stream);

} // namespace clew
