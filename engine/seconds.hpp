#pragma once

namespace clew {

using Seconds = double;

} // namespace clew
