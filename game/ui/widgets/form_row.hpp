#pragma once

#include "engine/text/names.hpp"
#include "game/ui/drawing/canvas.hpp"
#include "game/ui/widgets/controls.hpp"

#include <memory>

namespace clew {

/// A labelled setting: a value to step through, a field to type in, both, or a button.
struct Row {
    std::string label;
    std::function<std::string()> value = {};
    std::function<void(int)> adjust = {};
    std::shared_ptr<TextField> field = {};
    Action press = {};
    std::string placeholder = {}; ///< What an empty field means.
    Align align = Align::centre;
};

/// `confirm` is what Enter does in a field or on a value.
void drawRow(Canvas& canvas, Controls& controls, const Rect& label, const Rect& control, const Row& row,
             Action confirm);

/// Steps round the options. `chosen` must have the value of one of them.
template <class Value>
Row optionRow(std::string label, const std::vector<Named<Value>>& options,
              const std::shared_ptr<Value>& chosen) {
    const auto adjust = [options, chosen](int step) {
        const auto now = std::ranges::find(options, *chosen, &Named<Value>::value) - options.begin();
        *chosen =
            options[static_cast<std::size_t>((now + step + std::ssize(options)) % std::ssize(options))].value;
    };
    return {std::move(label), [options, chosen] { return std::string(nameOf(options, *chosen)); }, adjust};
}

/// A whole number that is typed, or stepped from `least` to `most`.
Row numberRow(std::string label, const std::shared_ptr<TextField>& field, int least, int most);
/// 0 if it does not hold a whole number above zero.
int numberIn(const TextField& field);

} // namespace clew
