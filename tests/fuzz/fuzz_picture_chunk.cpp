// A libFuzzer target for the level that a PNG carries. The bytes are tried as a file, as the level in a sound
// chunk, and as damage to that chunk.
#include "game/pictures/png_metadata.hpp"
#include "tests/fuzz/promises.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace clew;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    const Raster raster{{2, 2}};
    embeddedLevel(bytes, raster);

    std::string png(33, 'H'); // the length of a PNG's header, which is not looked at
    embedLevel(png, hashOfPixels(raster.pixels), bytes);
    require(embeddedLevel(png, raster) == bytes, "a level reads back");
    require(!embeddedLevel(png, Raster{{2, 2}, {0, 0, 1, 0}}), "other pixels carry no level");
    if (size < 3) return 0;

    png[data[0] % png.size()] = bytes[1];
    const std::vector<char> cut(png.begin(),
                                png.end() - data[2] % std::ssize(png)); // with no room to overrun into
    require(embeddedLevel({cut.data(), cut.size()}, raster).value_or(bytes) == bytes,
            "damage gives no other level");
    return 0;
}
