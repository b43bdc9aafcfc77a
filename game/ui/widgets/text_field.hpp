#pragma once

#include "game/ui/drawing/canvas.hpp"
#include "game/ui/host.hpp"
#include "game/ui/input/input.hpp"

#include <string>

namespace clew {

/// One line of typed text. It begins all selected, so that typing replaces it.
class TextField {
public:
    explicit TextField(std::string text = {}) { set(std::move(text)); }

    const std::string& text() const { return text_; }
    void set(std::string text, bool selected = true);

    /// False if the input is not for a text field.
    bool handle(const Input& input, Host& host);
    void draw(Canvas& canvas, const Rect& box, bool focused, Align align = Align::left,
              std::string_view placeholder = {}) const;

private:
    bool press(const KeyDown& key, Host& host);
    void insert(std::string text);
    void eraseRange(std::size_t from, std::size_t to);

    std::string text_;
    std::size_t cursor_ = 0;
    bool selected_ = false;
};

} // namespace clew
