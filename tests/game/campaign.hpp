#pragma once

#include "game/storage/library.hpp"
#include "tests/support/catch.hpp"

namespace clew::test {

inline std::vector<Chapter> campaign() {
    std::vector<Chapter> library =
        readLibrary({CLEW_ASSET_FOLDER, {}}, [](const std::string& warning) { FAIL(warning); });
    std::erase_if(library, [](const Chapter& chapter) { return chapter.shelf != Chapter::Shelf::campaign; });
    return library;
}

} // namespace clew::test
