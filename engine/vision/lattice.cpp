#include "engine/vision/lattice.hpp"

#include <cmath>
#include <numeric>

namespace clew {
namespace {

using Counts = std::vector<std::int64_t>;

/// How many rows of a picture do something at each column, or the other way about. Places are from `origin`.
struct EdgeProfile {
    int origin;
    int length;
    Counts edges = Counts(static_cast<std::size_t>(length) + 1);
    Counts thinMiddles = Counts(2 * edges.size()); ///< In half pixels, of the runs of wall that cross a line.
    Counts widths = Counts(edges.size());          ///< Of all runs of wall.
    Counts firstWidths = Counts(edges.size()); ///< Of those that begin at the bounds, which is the border.
    std::vector<std::pair<int, int>> runs = {};

    void addRun(int first, int end) {
        ++widths[static_cast<std::size_t>(end - first)];
        if (first <= 1 || end >= length - 1) ++firstWidths[static_cast<std::size_t>(end - first)];
        for (const int edge : {first, end})
            edges[static_cast<std::size_t>(edge)] += int{edge > 0 && edge < length};
        runs.emplace_back(first, end);
    }
};

std::pair<EdgeProfile, EdgeProfile> profilesOf(const Grid<PixelTone>& pixels, Area bounds, int threshold) {
    std::pair both{EdgeProfile{bounds.first.column, bounds.size.columns},
                   EdgeProfile{bounds.first.row, bounds.size.rows}};
    constexpr int none = -1;
    std::vector<int> tops(static_cast<std::size_t>(bounds.size.columns) + 1, none);
    for (int y = 0; y <= bounds.size.rows; ++y) {
        const PixelTone* row = &pixels[bounds.first + Square{0, y}];
        for (int x = 0, left = none; x <= bounds.size.columns; ++x) {
            const bool isInk = x < bounds.size.columns && y < bounds.size.rows && inkIn(row[x]) >= threshold;
            int& top = tops[static_cast<std::size_t>(x)];
            if (isInk == (left == none)) {
                if (!isInk) both.first.addRun(left, x);
                left = isInk ? x : none;
            }
            if (isInk == (top == none)) {
                if (!isInk) both.second.addRun(top, y);
                top = isInk ? y : none;
            }
        }
    }
    return both;
}

/// The commonest, to a fraction of a pixel, since scaling makes some lines a pixel wider than the rest.
double usualWidthIn(const Counts& one, const Counts& other) {
    const auto countOf = [&](std::size_t width) {
        return static_cast<double>((width < one.size() ? one[width] : 0) +
                                   (width < other.size() ? other[width] : 0));
    };
    std::size_t mode = 1;
    for (std::size_t width = 2; width < std::max(one.size(), other.size()); ++width)
        mode = countOf(width) > countOf(mode) ? width : mode;
    return static_cast<double>(mode) +
           (countOf(mode + 1) - countOf(mode - 1)) /
               std::max(1.0, countOf(mode - 1) + countOf(mode) + countOf(mode + 1));
}

/// Whether nine tenths of what is counted lies near a line. `step` is the pixels from one count to the next.
bool fallsOn(const Counts& counts, double step, const Ruling& ruling, int origin) {
    const double slack = std::min(std::max(0.8, 0.15 * ruling.pitch), 0.3 * ruling.pitch);
    std::int64_t spare = std::reduce(counts.begin(), counts.end()) / 10;
    for (std::size_t i = 0; i < counts.size() && spare >= 0; ++i) {
        if (counts[i] > 0 && std::abs(std::remainder(origin + static_cast<double>(i) * step - ruling.first,
                                                     ruling.pitch)) > slack)
            spare -= counts[i];
    }
    return spare >= 0;
}

/// `border` is the width of the outer lines, whose middles are the first and the last of the grid.
void addFitting(const EdgeProfile& across, const EdgeProfile& down, double lineWidth, double border,
                std::vector<Lattice>& found) {
    constexpr int mostToTry = 4;
    const auto rulingOf = [&](const EdgeProfile& profile, int spaces) {
        return Ruling{profile.origin + border / 2, (profile.length - border) / spaces, spaces};
    };
    const auto fits = [&](const EdgeProfile& profile, const Ruling& ruling) {
        return lineWidth > 0 ? fallsOn(profile.thinMiddles, 0.5, ruling, profile.origin)
                             : fallsOn(profile.edges, 1, ruling, profile.origin);
    };
    const double leastPitch = lineWidth > 0 ? std::max(1.2 * lineWidth, lineWidth + 1.4) : 1.9;
    for (int columns = 2, tried = 0; tried < mostToTry && rulingOf(across, columns).pitch >= leastPitch;
         ++columns) {
        const Ruling ruling = rulingOf(across, columns);
        if (!fits(across, ruling)) continue;
        // Squares need only be nearly square.
        const double exact = (down.length - border) / ruling.pitch;
        for (auto rows = static_cast<int>(std::ceil(exact * 0.92)); rows <= exact * 1.08; ++rows) {
            if (rows < 1 || !fits(down, rulingOf(down, rows))) continue;
            found.push_back({ruling, rulingOf(down, rows), lineWidth});
            ++tried;
        }
    }
}

} // namespace

std::vector<Lattice> likelyLattices(const Grid<PixelTone>& pixels, Area bounds, int threshold) {
    auto [across, down] = profilesOf(pixels, bounds, threshold);
    const double width = usualWidthIn(across.widths, down.widths);
    const double border = usualWidthIn(across.firstWidths, down.firstWidths);
    for (EdgeProfile* profile : {&across, &down}) {
        for (const auto& [first, end] : profile->runs)
            profile->thinMiddles[static_cast<std::size_t>(first) + static_cast<std::size_t>(end)] +=
                int{end - first <= 1.3 * width + 1};
    }
    std::vector<Lattice> found;
    addFitting(across, down, width, border < 4 * width + 2 ? border : width, found);
    // Both edges of a thin line lie near the grid too, but no run of blocks is shorter than a block.
    addFitting(across, down, 0, 0, found);
    std::erase_if(found, [&](const Lattice& lattice) {
        return lattice.lineWidth == 0 && width < 0.6 * lattice.pitch();
    });
    // A line and its space are two strips, and a block is one. With as many, the blocks come first.
    std::ranges::sort(found, {}, [](const Lattice& lattice) {
        return std::pair{lattice.lineWidth > 0 ? 2 * lattice.across.spaces + 1.5 : lattice.across.spaces,
                         lattice.down.spaces};
    });
    return found;
}

} // namespace clew
