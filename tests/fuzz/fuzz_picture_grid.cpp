// A libFuzzer target for the grid finder. Random pixels are hardly ever on a grid, so the bytes say how to
// draw some: the widths of lines and spaces, and then the colour of each post, side and square.
#include "engine/vision/find_maze.hpp"
#include "engine/vision/tilt.hpp"
#include "tests/fuzz/promises.hpp"

namespace clew {
namespace {

Raster rasterOf(std::span<const std::uint8_t> settings, std::span<const std::uint8_t> parts) {
    constexpr std::array<std::uint32_t, 16> colours{
        0xFFFFFF, 0,        0xFFFFFF, 0,        0xFFFFFF, 0,        0x10A040, 0xE02020,
        0x606060, 0xA0A0A0, 0xD0D0D0, 0xC0E0C0, 0x008000, 0xC020C0, 0x202060, 0xFFFBE8};
    const int columns = 1 + settings[0] % 15;
    const int rows = (static_cast<int>(parts.size()) + columns - 1) / columns;
    const int margin = settings[1] % 4;
    // The strip of each pixel along a side, or -1 in the margin.
    const auto stripsOf = [&](int strips, std::uint8_t widths) {
        std::vector<int> all(static_cast<std::size_t>(margin), -1);
        for (int strip = 0; strip < strips; ++strip)
            all.insert(all.end(), 1U + (strip % 2 == 0 ? widths / 16U % 9 : widths % 16U), strip);
        all.insert(all.end(), static_cast<std::size_t>(margin), -1);
        return all;
    };
    const std::vector<int> across = stripsOf(columns, settings[2]);
    const std::vector<int> down = stripsOf(std::min(rows, 15), settings[3]);
    Raster raster{{static_cast<int>(across.size()), static_cast<int>(down.size())}};
    for (auto pixel = raster.pixels.begin(); const Square at : everySquare(raster.size)) {
        const auto x = static_cast<std::size_t>(at.column);
        const auto y = static_cast<std::size_t>(at.row);
        const int part = across[x] < 0 || down[y] < 0 ? -1 : down[y] * columns + across[x];
        const unsigned byte =
            part >= 0 && part < std::ssize(parts) ? parts[static_cast<std::size_t>(part)] : 0;
        // With its top bit set, a part is a mark that leaves a rim of floor.
        const bool isRim = x < 3 || y < 3 || x + 3 >= across.size() || y + 3 >= down.size() ||
                           across[x - 3] != across[x + 3] || down[y - 3] != down[y + 3];
        *pixel++ = colours.at(byte >= 128 && isRim ? 0 : byte % 16);
    }
    return raster;
}

} // namespace
} // namespace clew

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace clew;
    constexpr std::size_t settings = 4;
    if (size <= settings) return 0;
    const Raster raster = rasterOf({data, settings}, {data + settings, size - settings});
    if (const std::optional<FoundMaze> found = findMaze(raster)) {
        checkSound(found->maze);
        require(found->maze.size() == Size{found->across.spaces, found->down.spaces},
                "a maze is as large as its grid");
    } else if (const std::optional<Raster> level = straightened(raster)) {
        require(level->size == raster.size, "straightening keeps the size");
    }
    return 0;
}
