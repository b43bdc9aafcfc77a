#pragma once

#include "engine/formats/reading.hpp"
#include "engine/vision/found_maze.hpp"

#include <memory>

namespace clew {

/// Thrown when the user must confirm the maze that was found in a picture, or choose its ends. The caller
/// then reads the file again, with the ends in its ImportChoices.
class UnconfirmedPicture : public FileQuestion {
public:
    struct Finding {
        Raster raster;
        FoundMaze found;
        bool isByPixels = false;
    };

    UnconfirmedPicture(const std::string& cause, Finding what)
        : FileQuestion(cause), finding(std::make_shared<const Finding>(std::move(what))) {}

    std::shared_ptr<const Finding> finding;
};

/// The limit on pixels is the limit on squares, but never less than this.
inline constexpr std::int64_t leastPixelLimit = 25'000'000;

/// Throws FormatError, which may be NoGrid or UnconfirmedPicture.
Reading readPictureFile(std::string_view bytes, const ReadOptions& options);

} // namespace clew
