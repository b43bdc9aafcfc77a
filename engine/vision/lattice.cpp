#include "engine/vision/lattice.hpp"

#include <cmath>
#include <numeric>

namespace clew {
namespace {

using Counts = std::vector<std::int64_t>;

/// For each column of a picture, how many rows have an edge there, or the same for each row.
/// Positions are counted from `origin`.
struct EdgeProfile {
    int origin;
    int length;
    Counts edges = Counts(static_cast<std::size_t>(length) + 1);
    Counts widths = Counts(edges.size());      ///< Of all runs of wall.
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
double usualWidthIn(const Counts& widths) {
    const auto countOf = [&](std::size_t width) {
        return static_cast<double>(width < widths.size() ? widths[width] : 0);
    };
    const auto mode =
        static_cast<std::size_t>(std::max_element(widths.begin() + 1, widths.end()) - widths.begin());
    return static_cast<double>(mode) +
           (countOf(mode + 1) - countOf(mode - 1)) /
               std::max(1.0, countOf(mode - 1) + countOf(mode) + countOf(mode + 1));
}

/// Finds the grid lines along one side of a picture, for thin walls or for blocks.
class GridLineSearch {
public:
    GridLineSearch(const EdgeProfile& profile, bool hasLines)
        : origin_(profile.origin), length_(profile.length), step_(hasLines ? 0.5 : 1),
          counts_(hasLines ? Counts(2 * profile.edges.size()) : profile.edges) {
        const double width = usualWidthIn(profile.widths);
        if (hasLines) {
            lineWidth_ = width;
            border_ = usualWidthIn(profile.firstWidths);
            if (border_ >= 4 * width + 2) border_ = width;
            leastPitch_ = std::max(1.2 * width, width + 1.4);
            for (const auto& [first, end] : profile.runs)
                counts_[static_cast<std::size_t>(first) + static_cast<std::size_t>(end)] +=
                    int{end - first <= 1.3 * width + 1};
        } else {
            // Both edges of a thin line lie near the grid too, but no run of blocks is shorter than a block.
            mostPitch_ = width / 0.6;
        }
        total_ = std::reduce(counts_.begin(), counts_.end());
    }

    std::vector<GridLines> coarsest() const {
        constexpr std::size_t mostToTry = 4;
        std::vector<GridLines> found;
        std::vector<int> exact; // a multiple of one of these would explain no more
        for (int spaces = 2; found.size() < mostToTry && gridLinesOf(spaces).pitch >= leastPitch_; ++spaces) {
            if (std::ranges::any_of(exact, [&](int fewer) { return spaces % fewer == 0; }) || !fits(spaces))
                continue;
            found.push_back(gridLinesOf(spaces));
            if (fallsOn(found.back(), total_ / 50)) exact.push_back(spaces);
        }
        return found;
    }

    /// The one that makes squares with `other`, if it fits.
    std::optional<GridLines> like(const GridLines& other) const {
        const auto spaces = static_cast<int>(std::lround((length_ - border_) / other.pitch));
        return spaces > 0 && fits(spaces) ? std::optional(gridLinesOf(spaces)) : std::nullopt;
    }

private:
    GridLines gridLinesOf(int spaces) const {
        return {origin_ + border_ / 2, (length_ - border_) / spaces, spaces, lineWidth_};
    }
    bool fits(int spaces) const {
        const GridLines gridLines = gridLinesOf(spaces);
        return gridLines.pitch >= leastPitch_ && gridLines.pitch <= mostPitch_ &&
               fallsOn(gridLines, total_ / 10);
    }

    /// Whether all that is counted lies near a line, but for `spare`.
    bool fallsOn(const GridLines& gridLines, std::int64_t spare) const {
        const double slack = std::min(std::max(0.8, 0.15 * gridLines.pitch), 0.3 * gridLines.pitch);
        for (std::size_t i = 0; i < counts_.size() && spare >= 0; ++i) {
            const double place = origin_ + static_cast<double>(i) * step_;
            if (counts_[i] > 0 && std::abs(std::remainder(place - gridLines.first, gridLines.pitch)) > slack)
                spare -= counts_[i];
        }
        return spare >= 0;
    }

    int origin_;
    int length_;
    double step_;   ///< The pixels from one count to the next.
    Counts counts_; ///< Of the middles of lines, or of the edges of blocks.
    std::int64_t total_ = 0;
    double lineWidth_ = 0;
    double border_ = 0; ///< The width of the outer lines, whose middles are the first and last of the grid.
    double leastPitch_ = 1.9;
    double mostPitch_ = length_;
};

void addFitting(const GridLineSearch& across, const GridLineSearch& down, Area bounds,
                std::vector<Lattice>& found) {
    const auto add = [&](const std::optional<GridLines>& columns, const std::optional<GridLines>& rows) {
        if (!columns || !rows || std::abs(std::log2(columns->pitch / rows->pitch)) > 1.1) return;
        const Lattice lattice{*columns, *rows, bounds};
        const auto isSame = [&](const Lattice& other) {
            return other.size() == lattice.size() && other.hasLines() == lattice.hasLines();
        };
        if (std::ranges::none_of(found, isSame)) found.push_back(lattice);
    };
    const std::vector<GridLines> downs = down.coarsest();
    for (const GridLines& rows : downs) add(across.like(rows), rows);
    for (const GridLines& columns : across.coarsest()) {
        add(columns, down.like(columns));
        for (const GridLines& rows : downs) add(columns, rows);
    }
}

} // namespace

std::vector<Lattice> likelyLattices(const Grid<PixelTone>& pixels, Area bounds, int threshold) {
    const auto [across, down] = profilesOf(pixels, bounds, threshold);
    std::vector<Lattice> found;
    for (const bool hasLines : {true, false}) addFitting({across, hasLines}, {down, hasLines}, bounds, found);
    // Coarsest first, by the number of strips: two for a line and its space, and one for a block.
    // In a tie, blocks come first.
    std::ranges::sort(found, {}, [](const Lattice& lattice) {
        const auto strips = [&](const GridLines& gridLines) {
            return lattice.hasLines() ? 2 * gridLines.spaces + 1.5 : gridLines.spaces;
        };
        return std::pair{strips(lattice.across) * strips(lattice.down), lattice.across.spaces};
    });
    return found;
}

} // namespace clew
