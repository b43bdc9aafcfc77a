#pragma once

#include "game/ui/drawing/canvas.hpp"
#include "game/ui/widgets/controls.hpp"

#include <span>

namespace clew {

enum class Role : std::uint8_t { heading, text, button, slider, field };

/// One thing that a screen reader meets.
struct Element {
    Role role = Role::text;
    std::string name;
    Rect box;                                ///< Empty if it is out of sight.
    std::optional<std::size_t> control = {}; ///< Its place among the screen's controls. None for text.
    bool hasFocus = false;
};

/// A screen as it is read out: its text, and then its controls. Text that lies on a control belongs to it.
std::vector<Element> outlineOf(const Controls& controls, std::span<const Caption> captions);

} // namespace clew
