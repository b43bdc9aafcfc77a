#include "game/view/scenery/curve_tiles.hpp"

#include <bit>

namespace clew {

namespace {

std::uint64_t hashWith(std::uint64_t hash, std::uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 29U;
}

std::uint64_t hashWith(std::uint64_t hash, MazePoint point) {
    return hashWith(hashWith(hash, std::bit_cast<std::uint64_t>(point.x)),
                    std::bit_cast<std::uint64_t>(point.y));
}

/// The corners of a box that holds all within `reach` of a curve.
std::pair<MazePoint, MazePoint> boundsOf(const Curve& curve, double reach) {
    const double bulge = curve.isArc() ? curve.radius() * curve.sweep * curve.sweep / 8 : 0;
    const MazePoint margin{reach + bulge, reach + bulge};
    return {MazePoint{std::min(curve.from.x, curve.to.x), std::min(curve.from.y, curve.to.y)} - margin,
            MazePoint{std::max(curve.from.x, curve.to.x), std::max(curve.from.y, curve.to.y)} + margin};
}

} // namespace

TiledLayer::TiledLayer(Canvas& canvas, const Projection& view, std::string_view subject, std::uint64_t look)
    : canvas_(canvas), origin_(view.origin), cellSize_(view.squareSize * canvas.scale()), subject_(subject),
      inView_(Area::between(tileAt(view.mazePointAt({canvas.clip().x, canvas.clip().y})),
                            tileAt(view.mazePointAt({canvas.clip().right(), canvas.clip().bottom()})))),
      bins_(inView_.size) {
    for (const Square tile : inView_)
        bins_[tile - inView_.first].name = hashWith(
            hashWith(hashWith(1, look), std::bit_cast<std::uint64_t>(cellSize_)), MazePoint::middleOf(tile));
}

Square TiledLayer::tileAt(MazePoint point) const {
    return (point * (cellSize_ / CurveTile::side)).square();
}

void TiledLayer::add(const Curve& curve, double reach, std::uint64_t variant) {
    const auto [least, most] = boundsOf(curve, reach + 2 / cellSize_);
    for (const Square tile :
         Area::between(tileAt(least) - inView_.first, tileAt(most) - inView_.first).within(inView_.size)) {
        Bin& bin = bins_[tile];
        bin.name = hashWith(hashWith(hashWith(bin.name, curve.from), curve.to), variant);
        bin.items.push_back(count_);
    }
    ++count_;
}

void TiledLayer::draw(const std::function<Image(const CurveTile&)>& paint, double opacity) {
    constexpr double side = CurveTile::side;
    const double unit = 1 / canvas_.scale();
    for (const Square tile : inView_) {
        const Bin& bin = bins_[tile - inView_.first];
        if (bin.items.empty()) continue;
        const Rect frame{tile.column * side, tile.row * side, side, side};
        canvas_.picture(
            {bin.name, subject_},
            Rect{frame.x * unit, frame.y * unit, side * unit, side * unit}.moved(origin_),
            [&](int, int) { return paint({frame, cellSize_, bin.items}); }, opacity);
    }
}

CurveDistances::CurveDistances(const CurveTile& tile, std::span<const Curve> curves, double reach)
    : corner_(Point{tile.frame.x, tile.frame.y} - Point{1, 1} * std::ceil(reach)),
      side_(CurveTile::side + 2 * static_cast<int>(std::ceil(reach))),
      distances_(static_cast<std::size_t>(side_) * static_cast<std::size_t>(side_),
                 static_cast<float>(reach)) {
    const auto pixelAt = [&](MazePoint point) {
        const Point offset = tile.pointOf(point) - corner_;
        return MazePoint{offset.x, offset.y}.square();
    };
    for (const std::size_t item : tile.items) {
        const Curve& curve = curves[item];
        const auto [least, most] = boundsOf(curve, reach / tile.cellSize);
        for (const Square pixel : Area::between(pixelAt(least), pixelAt(most)).within({side_, side_})) {
            float& nearest = distances_[static_cast<std::size_t>(pixel.row * side_ + pixel.column)];
            const MazePoint point = tile.mazePointAt(corner_ + Point{pixel.column + 0.5, pixel.row + 0.5});
            nearest = std::min(nearest, static_cast<float>(curve.distanceTo(point) * tile.cellSize));
        }
    }
}

} // namespace clew
