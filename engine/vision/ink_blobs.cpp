#include "engine/vision/ink_blobs.hpp"

#include "engine/containers/disjoint_sets.hpp"

#include <numeric>

namespace clew {
namespace {

/// Pixels of wall side by side in one row.
struct InkRun {
    int row;
    int first;
    int end;

    Area area() const { return {{first, row}, {end - first, 1}}; }
};

struct InkBlob {
    Area bounds;

    bool isHollow = true;

    int reach() const { return std::max(bounds.size.columns, bounds.size.rows); }
};

Area around(Area one, Area other) {
    return Area::between(
        {std::min(one.first.column, other.first.column), std::min(one.first.row, other.first.row)},
        {std::max(one.last().column, other.last().column), std::max(one.last().row, other.last().row)});
}

bool overlap(Area one, Area other) {
    const Size both = around(one, other).size;
    return !one.empty() && both.columns < one.size.columns + other.size.columns &&
           both.rows < one.size.rows + other.size.rows;
}

std::vector<InkRun> runsIn(const Grid<PixelTone>& pixels, int threshold) {
    std::vector<InkRun> runs;
    const auto isInk = [&](PixelTone tone) { return inkIn(tone) >= threshold; };
    for (int number = 0; number < pixels.size().rows; ++number) {
        const std::span row = pixels.row(number);
        for (auto first = std::ranges::find_if(row, isInk); first != row.end();) {
            const auto end = std::find_if_not(first, row.end(), isInk);
            runs.push_back(
                {number, static_cast<int>(first - row.begin()), static_cast<int>(end - row.begin())});
            first = std::find_if(end, row.end(), isInk);
        }
    }
    return runs;
}

/// The largest first. Runs that touch, even at a corner, are of one blob.
std::vector<InkBlob> blobsOf(const std::vector<InkRun>& runs) {
    DisjointSets sets(runs.size());
    for (std::size_t i = 0, above = 0; i < runs.size(); ++i) {
        const InkRun& run = runs[i];
        while (runs[above].row < run.row - 1 || (runs[above].row < run.row && runs[above].end < run.first))
            ++above;
        for (std::size_t j = above; runs[j].row < run.row && runs[j].first <= run.end; ++j) sets.merge(i, j);
    }
    std::vector<InkBlob> blobs;
    std::vector<std::uint32_t> numbers(runs.size()); // from 1, by a set's first member
    for (std::size_t i = 0; i < runs.size(); ++i) {
        std::uint32_t& number = numbers[sets.find(i)];
        if (number == 0) blobs.push_back({runs[i].area()});
        if (number == 0) number = static_cast<std::uint32_t>(blobs.size());
        InkBlob& blob = blobs[number - 1];
        blob.bounds = around(blob.bounds, runs[i].area());
    }
    for (std::size_t i = 0; i < runs.size(); ++i) {
        InkBlob& blob = blobs[numbers[sets.find(i)] - 1];
        if (overlap(blob.bounds.grown(-2 - blob.reach() / 20), runs[i].area())) blob.isHollow = false;
    }
    std::ranges::sort(blobs, {},
                      [](const InkBlob& blob) { return std::pair{-blob.reach(), blob.bounds.first}; });
    return blobs;
}

/// A path through a maze cuts its walls in two, and the halves may only lie side by side.
Area drawingOf(std::span<const InkBlob> blobs) {
    Area bounds = blobs.front().bounds;
    const auto near = [](int a, int b) { return std::abs(a - b) <= 2; };
    for (const InkBlob& blob : blobs) {
        const Area& other = blob.bounds;
        if (5 * blob.reach() < blobs.front().reach()) break;
        const bool isBeside =
            (near(other.first.row, bounds.first.row) && near(other.last().row, bounds.last().row)) ||
            (near(other.first.column, bounds.first.column) &&
             near(other.last().column, bounds.last().column));
        const bool isRule =
            std::min(other.size.columns, other.size.rows) * 25 < blob.reach(); // such as a line under a title
        if (overlap(bounds, other) || (isBeside && !isRule)) bounds = around(bounds, other);
    }
    return bounds;
}

/// From the first to the last row that is half wall, and the same for columns.
Area walledPartOf(Area drawing, const std::vector<InkRun>& runs) {
    std::vector<int> inRow(static_cast<std::size_t>(drawing.size.rows));
    std::vector<int> inColumn(static_cast<std::size_t>(drawing.size.columns) + 1); // as differences, at first
    for (const InkRun& run : runs) {
        if (!drawing.contains(run.area().first) || !drawing.contains(run.area().last())) continue;
        inRow[static_cast<std::size_t>(run.row - drawing.first.row)] += run.end - run.first;
        ++inColumn[static_cast<std::size_t>(run.first - drawing.first.column)];
        --inColumn[static_cast<std::size_t>(run.end - drawing.first.column)];
    }
    std::partial_sum(inColumn.begin(), inColumn.end(), inColumn.begin());
    const auto endsOf = [](const std::vector<int>& counts) {
        const auto isWall = [most = std::ranges::max(counts)](int count) { return 2 * count >= most; };
        std::size_t last = counts.size() - 1;
        while (!isWall(counts[last])) --last;
        return std::pair{static_cast<int>(std::ranges::find_if(counts, isWall) - counts.begin()),
                         static_cast<int>(last)};
    };
    const auto [left, right] = endsOf(inColumn);
    const auto [top, bottom] = endsOf(inRow);
    return Area::between(drawing.first + Square{left, top}, drawing.first + Square{right, bottom});
}

bool areMostlyOnePixel(const std::vector<InkRun>& runs) {
    std::size_t walls = 0;
    std::size_t corridors = 0;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        walls += runs[i].end - runs[i].first == 1 ? 1U : 0U;
        corridors +=
            i > 0 && runs[i].row == runs[i - 1].row && runs[i].first - runs[i - 1].end == 1 ? 1U : 0U;
    }
    // Walls and corridors that lie along a row make long runs, so a sixth of the runs is enough.
    return 6 * std::min(walls, corridors) >= runs.size();
}

} // namespace

std::optional<MazeBounds> MazeBounds::in(const Grid<PixelTone>& pixels, int threshold) {
    const std::vector<InkRun> runs = runsIn(pixels, threshold);
    if (runs.empty()) return std::nullopt;
    const std::vector<InkBlob> blobs = blobsOf(runs);
    const Area drawing = drawingOf(blobs);
    MazeBounds bounds{drawing, std::nullopt, drawing, walledPartOf(drawing, runs), areMostlyOnePixel(runs)};
    for (const InkBlob& blob : blobs) bounds.all = around(bounds.all, blob.bounds);
    const auto solid = std::ranges::find(blobs, false, &InkBlob::isHollow);
    if (solid != blobs.begin() && solid != blobs.end()) bounds.inside = drawingOf({solid, blobs.end()});
    return bounds;
}

} // namespace clew
