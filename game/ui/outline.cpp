#include "game/ui/outline.hpp"

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

/// None for a control that only covers others or is only dragged, as a scroll bar is.
std::optional<Role> roleOf(const Control& control) {
    if (control.field != nullptr) return Role::field;
    if (control.adjust) return Role::slider;
    return control.press ? std::optional(Role::button) : std::nullopt;
}

std::vector<Element> elementsOf(const Controls& controls) {
    std::vector<Element> elements;
    for (std::size_t index = 0; const Control& control : controls.all()) {
        const auto covers = [&](const Control& later) {
            return !roleOf(later) && !later.drag && later.box.contains(control.box.centre());
        };
        if (const std::optional<Role> role = roleOf(control)) {
            const bool isCovered = std::ranges::any_of(controls.all().subspan(index), covers);
            elements.push_back({*role, control.name, isCovered ? Rect{} : control.box, index,
                                control.hasFocus || &control == controls.focused()});
        }
        ++index;
    }
    return elements;
}

bool isNextLine(const Caption& last, const Caption& next) {
    return next.box.x == last.box.x && std::abs(next.box.y - last.box.bottom()) < 1 &&
           next.style.size == last.style.size && next.style.bold == last.style.bold;
}

bool isNextInRow(const Caption& last, const Caption& next) {
    return next.box.x > last.box.x && std::abs(next.box.centre().y - last.box.centre().y) < 1;
}

void addWords(std::string& name, const std::string& words) {
    name += name.empty() ? words : " " + words;
}

} // namespace

std::vector<Element> outlineOf(const Controls& controls, std::span<const Caption> captions) {
    std::vector<Element> buttons = elementsOf(controls);
    std::vector<Element> outline;
    const Caption* last = nullptr;
    for (const Caption& caption : captions) {
        const auto owner = std::ranges::find_if(buttons.rbegin(), buttons.rend(), [&](const Element& button) {
            return controls.all()[*button.control].box.contains(caption.box.centre()) ||
                   (button.name == caption.text && button.role != Role::button);
        });
        const Role role = caption.style.size >= type::title.size ? Role::heading : Role::text;
        // A paragraph that is scrolled may run on beneath a button.
        const bool goesOn = last != nullptr && isNextLine(*last, caption);
        const bool isOwned = owner != buttons.rend() && !goesOn;
        if (isOwned) {
            if (controls.all()[*owner->control].name.empty()) addWords(owner->name, caption.text);
        } else if (goesOn ||
                   (last != nullptr && outline.back().role == role && isNextInRow(*last, caption))) {
            addWords(outline.back().name, caption.text);
        } else {
            outline.push_back({role, caption.text, caption.box});
        }
        last = isOwned ? nullptr : &caption;
    }
    for (Element& button : buttons) {
        if (button.name.empty()) button.name = controls.all()[*button.control].tip;
        outline.push_back(std::move(button));
    }
    return outline;
}

} // namespace clew
