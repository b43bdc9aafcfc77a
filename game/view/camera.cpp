#include "game/view/camera.hpp"

#include <utility>

namespace clew {
namespace {

constexpr double largestSquareSize = 112;
constexpr double comfortableSquareSize = 24;
constexpr double shore = 0.38; // squares

/// Squares of a whole number of pixels all look alike.
void snapToPixels(Projection& view, double scale) {

    const bool tooSmallForShapes = view.squareSize < 3 || (view.squareSize < 7 && view.size.squares() > 3000);
    view.imagePixel = tooSmallForShapes ? std::max(1.0, std::floor(scale + 0.25)) / scale : 0;
    if (view.squareSize < view.imagePixel / 4)
        view.imagePixel *= 2; // no detail is left to lose, and each sample misses the cache
    const double unit = tooSmallForShapes ? view.imagePixel : 1 / scale;
    const double units = view.squareSize / unit;
    if (units >= 2 || (units >= 1 && units < 1.25)) view.squareSize = std::floor(units) * unit;
}

/// The middle of a view along one axis, moved so that it shows no more beyond the maze than it must. All are
/// in squares. A maze that fits is in the middle, unless that leaves less than `spare` after it.
double keptInside(double middle, int squares, double halfView, double spare) {
    const double slack = halfView - squares / 2.0;
    return slack >= 0 ? squares / 2.0 + std::clamp(spare - slack, 0.0, slack)
                      : std::clamp(middle, halfView, squares - halfView);
}

} // namespace

Area Projection::squaresIn(const Rect& rect) const {
    if (rect.empty()) return {};
    return Area::between(mazePointAt({rect.x, rect.y}).square(),
                         mazePointAt({rect.right(), rect.bottom()}).square())
        .within(size);
}

Area Projection::postsIn(const Rect& rect) const {
    if (rect.empty()) return {};
    const Rect shifted = rect.moved({squareSize / 2, squareSize / 2});
    return Area::between(mazePointAt({shifted.x, shifted.y}).square(),
                         mazePointAt({shifted.right(), shifted.bottom()}).square())
        .within({size.columns + 1, size.rows + 1});
}

Projection Camera::frame(double scale, const Rect& viewport, const MazeGeometry& geometry, double margin,
                         double spare) {
    const Size size = geometry.extent();
    const auto fitting = [&](double length, int squares) {
        return std::min((length - 2 * margin) / squares, length / (squares + 2 * shore));
    };
    fittingSquareSize_ =
        std::clamp(std::min(fitting(viewport.width, size.columns), fitting(viewport.height, size.rows)), 1e-6,
                   largestSquareSize);
    const double automatic =
        fittingSquareSize_ < leastSquareSize_ ? comfortableSquareSize : fittingSquareSize_;
    wantedSquareSize_ =
        std::clamp(chosenSquareSize_.value_or(automatic), fittingSquareSize_, largestSquareSize);

    last_ = {.viewport = viewport, .size = size, .squareSize = wantedSquareSize_, .geometry = geometry};
    if (geometry.tiling() == nullptr) {
        snapToPixels(last_, scale);
    } else if (heldSize_) {
        // Stretched further, it would be a blur. Shrunk, all that comes into view would be slow to paint. A
        // fresh start is at under half the size, which takes a fifth of the time.
        const double stretch = wantedSquareSize_ / *heldSize_;
        if (stretch > 4 || stretch < 0.85) heldSize_ = wantedSquareSize_ / 2.2;
        last_.heldSize = heldSize_;
    }
    if (const std::optional<Pin> pin = std::exchange(pin_, std::nullopt)) {
        const Point offset = (viewport.centre() - pin->point) * (1 / last_.squareSize);
        centre_ = {pin->location.x + offset.x, pin->location.y + offset.y};
    }
    const Rect room = viewport.inset(std::max(margin, shore * last_.squareSize) - 0.01);
    const double spareSquares = last_.showsAll() ? 0 : spare / last_.squareSize;
    centre_ = {keptInside(centre_.x, size.columns, room.width / 2 / last_.squareSize, spareSquares),
               keptInside(centre_.y, size.rows, room.height / 2 / last_.squareSize, spareSquares)};

    const Point origin = (viewport.centre() - Point{centre_.x, centre_.y} * last_.squareSize) * scale;
    last_.origin = Point{std::round(origin.x), std::round(origin.y)} * (1 / scale);
    return last_;
}

void Camera::drag(Point from, Point to, double factor) {
    if (last_.geometry.tiling() != nullptr) heldSize_ = last_.paintedSize();
    sinceZoom_ = 0;
    wantedSquareSize_ = std::clamp(wantedSquareSize_ * factor, fittingSquareSize_, largestSquareSize);
    chosenSquareSize_ = wantedSquareSize_ > fittingSquareSize_
                            ? wantedSquareSize_
                            : 0; // 0 keeps the maze fitted if the window is resized
    pin_ = {pin_ && pin_->point == from ? pin_->location : last_.mazePointAt(from), to};
}

bool Camera::settle(Seconds elapsed) {
    if (!heldSize_) return false;
    sinceZoom_ += std::min(elapsed, 0.04); // the loop may have slept before the zoom
    if (sinceZoom_ > 0.2) heldSize_.reset();
    return true;
}

bool Camera::hasNearView() const {
    return leastSquareSize_ > 0 && fittingSquareSize_ < 0.8 * comfortableSquareSize;
}

void Camera::toggleFit() {
    chosenSquareSize_ = wantedSquareSize_ <= fittingSquareSize_ && hasNearView() ? comfortableSquareSize : 0;
}

void Camera::pan(Point distance) {
    centre_ = {centre_.x - distance.x / last_.squareSize, centre_.y - distance.y / last_.squareSize};
}

void Camera::keepInView(MazePoint location, double share) {
    const double across = std::max(0.0, share * last_.viewport.width / 2 / last_.squareSize);
    const double down = std::max(0.0, share * last_.viewport.height / 2 / last_.squareSize);
    centre_ = {std::clamp(centre_.x, location.x - across, location.x + across),
               std::clamp(centre_.y, location.y - down, location.y + down)};
}

} // namespace clew
