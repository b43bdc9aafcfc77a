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

/// No less than how far it strays from a straight line.
double bulgeOf(const Curve& curve) {
    return curve.isArc() ? curve.radius() * curve.sweep * curve.sweep / 8 : 0;
}

/// The corners of a box that holds all within `reach` of a curve.
std::pair<MazePoint, MazePoint> boundsOf(const Curve& curve, double reach) {
    const MazePoint margin = MazePoint{1, 1} * (reach + bulgeOf(curve));
    return {MazePoint{std::min(curve.from.x, curve.to.x), std::min(curve.from.y, curve.to.y)} - margin,
            MazePoint{std::max(curve.from.x, curve.to.x), std::max(curve.from.y, curve.to.y)} + margin};
}

} // namespace

std::vector<Point> CurveTile::cornersOf(const Curve& curve) const {
    const int parts = 1 + static_cast<int>(std::sqrt(10 * bulgeOf(curve) * cellSize));
    std::vector<Point> corners{pointOf(curve.from)};
    for (int part = 1; part < parts; ++part) corners.push_back(pointOf(curve.pointAt(1.0 * part / parts)));
    corners.push_back(pointOf(curve.to));
    return corners;
}

TiledLayer::TiledLayer(Canvas& canvas, const Projection& view, std::string_view subject, std::uint64_t look)
    : canvas_(canvas), origin_(view.origin), cellSize_(view.paintedSize() * canvas.scale()),
      tileSize_(CurveTile::side / cellSize_ * view.squareSize), subject_(subject),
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

    for (const Square tile : inView_) {
        const Bin& bin = bins_[tile - inView_.first];
        if (bin.items.empty()) continue;
        const Rect frame{tile.column * side, tile.row * side, side, side};
        canvas_.picture(
            {bin.name, subject_, CurveTile::side},
            Rect{tile.column * tileSize_, tile.row * tileSize_, tileSize_, tileSize_}.moved(origin_),
            [&](int, int) { return paint({frame, cellSize_, bin.items}); }, opacity);
    }
}

CurveDistances::CurveDistances(const CurveTile& tile, std::span<const Curve> curves, double reach)
    : margin_(static_cast<int>(std::ceil(reach))),
      corner_(Point{tile.frame.x, tile.frame.y} - Point{1, 1} * margin_),
      side_(CurveTile::side + 2 * margin_),
      distances_(static_cast<std::size_t>(side_) * static_cast<std::size_t>(side_),
                 static_cast<float>(margin_ * margin_)) {
    for (const std::size_t item : tile.items) {
        const std::vector<Point> corners = tile.cornersOf(curves[item]);
        for (std::size_t i = 1; i < corners.size(); ++i)
            addSegment(corners[i - 1] - corner_, corners[i] - corner_);
    }
    for (float& distance : distances_) distance = std::sqrt(distance); // they were squared until now
}

/// In floats and with no branch, so that the compiler can work on several pixels at once.
void CurveDistances::addSegment(Point from, Point to) {
    const Area near = Area::between(MazePoint{from.x, from.y}.square(), MazePoint{to.x, to.y}.square())
                          .grown(margin_)
                          .within({side_, side_});
    if (near.empty()) return;
    const double length = std::max((to - from).length(), 1e-6);
    const auto alongX = static_cast<float>((to.x - from.x) / length);
    const auto alongY = static_cast<float>((to.y - from.y) / length);
    const auto half = static_cast<float>(length / 2);
    const Point corner = Point{near.first.column + 0.5, near.first.row + 0.5} - (from + to) * 0.5;
    for (int row = 0; row < near.size.rows; ++row) {
        float* nearest = &distances_[offsetOf(near.first.column, near.first.row + row)];
        const auto y = static_cast<float>(corner.y + row);
        for (int column = 0; column < near.size.columns; ++column) {
            const float x = static_cast<float>(corner.x) + static_cast<float>(column);
            const float pastEnd = std::abs(x * alongX + y * alongY) - half;
            const float beyond = (pastEnd + std::abs(pastEnd)) / 2;
            const float aside = x * alongY - y * alongX;
            nearest[column] = std::min(nearest[column], beyond * beyond + aside * aside);
        }
    }
}

} // namespace clew
