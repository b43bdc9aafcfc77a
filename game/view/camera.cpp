#include "game/view/camera.hpp"

#include <utility>

namespace clew {
namespace {

constexpr double largestCell = 112;
constexpr double comfortableCell = 24;
constexpr double shore = 0.38; // squares

/// Squares of a whole number of pixels all look alike.
void snapToPixels(Projection& view, double scale) {
    const bool tooSmallForShapes = view.cell < 3 || (view.cell < 7 && view.size.squares() > 3000);
    view.imagePixel = tooSmallForShapes ? std::max(1.0, std::floor(scale + 0.25)) / scale : 0;
    if (view.cell < view.imagePixel / 4)
        view.imagePixel *= 2; // no detail is left to lose, and each sample misses the cache
    const double unit = tooSmallForShapes ? view.imagePixel : 1 / scale;
    const double units = view.cell / unit;
    if (units >= 2 || (units >= 1 && units < 1.25)) view.cell = std::floor(units) * unit;
}

/// The middle of a view along one axis, moved so that it shows no more beyond the maze than it must.
double keptInside(double middle, int squares, double halfView) {
    return 2 * halfView >= squares ? squares / 2.0 : std::clamp(middle, halfView, squares - halfView);
}

} // namespace

Area Projection::squaresIn(const Rect& rect) const {
    if (rect.empty()) return {};
    return Area::between(spotAt({rect.x, rect.y}).square(), spotAt({rect.right(), rect.bottom()}).square())
        .within(size);
}

Area Projection::postsIn(const Rect& rect) const {
    if (rect.empty()) return {};
    const Rect shifted = rect.moved({cell / 2, cell / 2});
    return Area::between(spotAt({shifted.x, shifted.y}).square(),
                         spotAt({shifted.right(), shifted.bottom()}).square())
        .within({size.columns + 1, size.rows + 1});
}

Projection Camera::frame(double scale, const Rect& viewport, Size size, double margin) {
    const auto fitting = [&](double length, int squares) {
        return std::min((length - 2 * margin) / squares, length / (squares + 2 * shore));
    };
    fittingCell_ =
        std::clamp(std::min(fitting(viewport.width, size.columns), fitting(viewport.height, size.rows)), 1e-6,
                   largestCell);
    const double automatic = fittingCell_ < leastCell_ ? comfortableCell : fittingCell_;
    wantedCell_ = std::clamp(chosenCell_.value_or(automatic), fittingCell_, largestCell);

    last_ = {.viewport = viewport, .size = size, .cell = wantedCell_};
    snapToPixels(last_, scale);
    if (const std::optional<Pin> pin = std::exchange(pin_, std::nullopt)) {
        const Point offset = (viewport.centre() - pin->point) * (1 / last_.cell);
        centre_ = {pin->spot.x + offset.x, pin->spot.y + offset.y};
    }
    const Rect room = viewport.inset(std::max(margin, shore * last_.cell) - 0.01);
    centre_ = {keptInside(centre_.x, size.columns, room.width / 2 / last_.cell),
               keptInside(centre_.y, size.rows, room.height / 2 / last_.cell)};

    const Point origin = (viewport.centre() - Point{centre_.x, centre_.y} * last_.cell) * scale;
    last_.origin = Point{std::round(origin.x), std::round(origin.y)} * (1 / scale);
    return last_;
}

void Camera::drag(Point from, Point to, double factor) {
    wantedCell_ = std::clamp(wantedCell_ * factor, fittingCell_, largestCell);
    chosenCell_ =
        wantedCell_ > fittingCell_ ? wantedCell_ : 0; // right out, it stays fitted in a new window size
    pin_ = {pin_ && pin_->point == from ? pin_->spot : last_.spotAt(from), to};
}

void Camera::toggleFit() {
    chosenCell_ = wantedCell_ > fittingCell_ ? std::optional(0.0) : std::nullopt;
}

void Camera::pan(Point distance) {
    centre_ = {centre_.x - distance.x / last_.cell, centre_.y - distance.y / last_.cell};
}

void Camera::keepInView(Spot spot, double share) {
    const double across = std::max(0.0, share * last_.viewport.width / 2 / last_.cell);
    const double down = std::max(0.0, share * last_.viewport.height / 2 / last_.cell);
    centre_ = {std::clamp(centre_.x, spot.x - across, spot.x + across),
               std::clamp(centre_.y, spot.y - down, spot.y + down)};
}

} // namespace clew
