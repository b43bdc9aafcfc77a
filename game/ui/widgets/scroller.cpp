#include "game/ui/widgets/scroller.hpp"

namespace clew {

void Scroller::fit(const Rect& view, double pageHeight) {
    view_ = view;
    pageHeight_ = pageHeight;
    offset_ = std::min(offset_, furthest());
}

void Scroller::scrollTo(double offset) {
    offset_ = std::clamp(offset, 0.0, furthest());
    glideLeft_ = 0;
}

void Scroller::reveal(double top, double bottom) {
    scrollTo(std::min(std::max(offset_, bottom - view_.height), top));
}

bool Scroller::handle(const Input& input, Controls& controls) {
    if (!overflows()) return false;
    if (const auto* wheel = std::get_if<WheelTurned>(&input)) {
        scrollTo(offset_ - std::min(96.0, 0.8 * view_.height) * wheel->notches);
        return true;
    }
    if (std::holds_alternative<PointerDown>(input)) glideLeft_ = 0;
    const std::optional<FingerScroll::Step> step = finger_.handle(input, view_, controls);
    if (!step) return false;
    if (step->isFlick) {
        glideLeft_ = step->distance;
    } else {
        scrollTo(offset_ + step->distance);
    }
    return true;
}

bool Scroller::update(Seconds elapsed, bool reducedMotion) {
    if (reducedMotion || std::abs(glideLeft_) < 1) return false;
    const double left = glideLeft_ * std::exp(-6 * elapsed);
    scrollTo(offset_ + glideLeft_ - left);
    glideLeft_ = left;
    return true;
}

void Scroller::drawBar(Canvas& canvas, Controls& controls, const Rect& track, bool forTouch) {
    if (!overflows()) return;
    const double length = std::min(track.height, std::max(20.0, track.height * view_.height / pageHeight_));
    const double travel = std::max(1.0, track.height - length);
    if (!forTouch)
        controls.add({.box = track, .focusable = false, .drag = [this, track, length, travel](Point at) {
                          scrollTo((at.y - track.y - length / 2) / travel * furthest());
                      }});
    canvas.rounded({track.centre().x - 2, track.y + travel * offset_ / furthest(), 4, length}, 2,
                   canvas.theme().dimText);
}

} // namespace clew
