#pragma once

#include "game/storage/library/library.hpp"
#include "tests/support/catch.hpp"

namespace clew::test {

inline std::vector<Chapter> campaign() {
    return readCampaign({CLEW_ASSET_FOLDER, {}}, [](const std::string& warning) { FAIL(warning); });
}

} // namespace clew::test
