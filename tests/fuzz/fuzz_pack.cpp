// A libFuzzer target for a pack, and for the links and messages that carry one.
#include "game/storage/transfer/link_check.hpp"
#include "game/storage/transfer/pack.hpp"
#include "game/system/files.hpp"
#include "tests/fuzz/promises.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace clew;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    linkIn(text);
    Pack pack;
    try {
        pack = readPack(packIn(text));
    } catch (const FileError&) {
        return 0;
    }
    for (const auto& file : pack.files)
        require((std::filesystem::path("/top") / pack.name / file.first)
                    .lexically_normal()
                    .string()
                    .starts_with("/top/" + pack.name + '/'),
                "every name stays in the folder");
    require(readPack(writePack(pack)) == pack, "a pack is written as it was read");
    return 0;
}
