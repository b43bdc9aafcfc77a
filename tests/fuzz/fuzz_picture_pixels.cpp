// A libFuzzer target for reading by pixels. Random bytes would not get past a PNG's checksums, so they are
// the pixels: a width, then one a byte. The grid finder gets them too.
#include "engine/formats/catalogue.hpp"
#include "engine/vision/find_maze.hpp"
#include "engine/vision/pixel_maze.hpp"
#include "tests/fuzz/promises.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace clew;
    const int columns = size == 0 ? 1 : 1 + data[0] % 24;
    if (size <= static_cast<std::size_t>(columns)) return 0;
    constexpr std::array<std::uint32_t, 8> colours{0,        0xFFFFFF, 0,        0xFFFFFF,
                                                   0x10A040, 0xE02020, 0x707070, 0xB0B0B0};
    Raster raster{{columns, static_cast<int>(size - 1) / columns}};
    for (std::uint32_t& pixel : raster.pixels) pixel = colours.at(*++data % colours.size());

    if (const std::optional<FoundMaze> found = findMaze(raster)) checkSound(found->maze);
    std::optional<FoundMaze> found;
    try {
        found = mazeOfPixels(raster);
    } catch (const FormatError&) {
        return 0;
    }
    checkSound(found->maze);
    require(!found->hasEnds || readMaze(writeMaze(found->maze)).maze == found->maze,
            "a saved maze reads back");
    return 0;
}
