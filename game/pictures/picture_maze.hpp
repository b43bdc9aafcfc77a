#pragma once

#include "engine/formats/reading.hpp"
#include "engine/vision/found_maze.hpp"

#include <memory>

namespace clew {

/// A maze has been found in a picture, and the user is to see it there first, or to give it ends. Read it
/// again with its ends as answers.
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

/// A picture may have this many pixels, however few squares its maze may have.
inline constexpr std::int64_t leastPixelLimit = 25'000'000;

/// Throws FormatError, which may be NoGrid or UnconfirmedPicture.
Reading readPictureFile(std::string_view bytes, const ReadOptions& options);

} // namespace clew
