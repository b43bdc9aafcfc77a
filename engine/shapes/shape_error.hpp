#pragma once

#include <stdexcept>

namespace clew {

/// Why no maze can be grown in a shape. The message is for the user.
class ShapeError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace clew
