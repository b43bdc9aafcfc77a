// A libFuzzer target for the level in a link, in any text format.
#include "game/storage/transfer/link_check.hpp"
#include "tests/fuzz/promises.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace clew;
    const std::string_view level(reinterpret_cast<const char*>(data), size);
    const std::string check = linkCheckOf(level);
    require(faultOfLink(level, check) == faultOfLink(level, ""), "a whole link opens as a plain one does");
    if (size > 0)
        require(faultOfLink(level.substr(0, data[0] % size), check).has_value(), "a cut link is refused");
    return 0;
}
