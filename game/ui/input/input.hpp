#pragma once

#include "game/ui/drawing/geometry.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>

namespace clew {

struct Modifiers {
    bool shift = false;
    bool control = false; ///< Or Cmd.

    bool operator==(const Modifiers&) const = default;
};

/// A key or a controller button, by names such as "W", "Up", "Enter" and "Pad A".
struct KeyDown {
    std::string name;     ///< What the key means in the user's layout.
    std::string position; ///< What a US keyboard has in that place.
    Modifiers modifiers;
    bool repeat = false; ///< Sent by the system because the key is held.
};

struct KeyUp {
    std::string position;
};

struct ShiftChanged {
    bool held = false;
};

struct TextTyped {
    std::string text;
};

enum class Button : std::uint8_t { left, middle, right };

struct PointerDown {
    Point at;
    Button button = Button::left;
    Modifiers modifiers;
    bool byTouch = false;
};

struct PointerMoved {
    Point at;
};

struct PointerUp {
    Point at;
    Button button = Button::left;
};

struct WheelTurned {
    Point at;
    double notches = 0; ///< Positive is away from the user.
};

/// Two fingers have moved. One of these is also sent, with no movement, when the second finger comes down.
/// It ends whatever the first finger began.
struct Pinched {
    Point at;
    Point from; ///< Where `at` was before.
    double factor = 1;
};

/// The window has been opened on a device whose main pointer is a finger.
struct TouchExpected {};

struct LinkOpened {
    std::optional<std::string> level; ///< None if it could not be decoded.
    std::string check = {};           ///< Empty for a plain link.
};

struct FileDropped {
    std::filesystem::path path;
};

struct FocusLost {};
struct WindowChanged {};
struct VisibilityChanged {
    bool visible = true; ///< False while the window is minimised.
};
struct QuitAsked {};
/// By a signal, so there is nobody to ask about unsaved work.
struct StopDemanded {};

/// All that the game hears from the outside.
using Input = std::variant<KeyDown, KeyUp, ShiftChanged, TextTyped, PointerDown, PointerMoved, PointerUp,
                           WheelTurned, Pinched, TouchExpected, LinkOpened, FileDropped, FocusLost,
                           WindowChanged, VisibilityChanged, QuitAsked, StopDemanded>;

} // namespace clew
