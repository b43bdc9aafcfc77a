#include "game/platform/sdl/translator.hpp"

#include <utility>

namespace clew {
namespace {

std::string positionName(SDL_Scancode position) {
    switch (position) {
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER: return "Enter";
    case SDL_SCANCODE_ESCAPE: return "Esc";
    case SDL_SCANCODE_KP_PLUS: return "+";
    case SDL_SCANCODE_KP_MINUS: return "-";
    default: return SDL_GetScancodeName(position);
    }
}

Modifiers modifiersOf(unsigned held) {
    return {(held & KMOD_SHIFT) != 0, (held & (KMOD_CTRL | KMOD_GUI)) != 0};
}

std::vector<Input> keyEvent(const SDL_KeyboardEvent& key) {
    const SDL_Keysym& symbol = key.keysym;
    if (symbol.sym >= SDLK_LCTRL && symbol.sym <= SDLK_RGUI) {
        return {ShiftChanged{modifiersOf(symbol.mod).shift}};
    }
    if (key.type == SDL_KEYUP) return {KeyUp{positionName(symbol.scancode)}};
    if ((symbol.mod & KMOD_LALT) != 0) return {}; // Alt+F4 and Alt+Tab are the desktop's
    return {KeyDown{keyName(symbol.scancode, symbol.sym), positionName(symbol.scancode),
                    modifiersOf(symbol.mod), key.repeat != 0}};
}

std::vector<Input> buttonEvent(const SDL_MouseButtonEvent& event, Point at) {
    static const std::map<Uint8, Button> buttons{{SDL_BUTTON_LEFT, Button::left},
                                                 {SDL_BUTTON_MIDDLE, Button::middle},
                                                 {SDL_BUTTON_RIGHT, Button::right}};
    if (!buttons.contains(event.button)) return {};
    const Button button = buttons.at(event.button);
    if (event.type == SDL_MOUSEBUTTONUP) return {PointerUp{at, button}};
    return {PointerDown{at, button, modifiersOf(SDL_GetModState())}};
}

std::vector<Input> windowEvent(const SDL_WindowEvent& window) {
    switch (window.event) {
    case SDL_WINDOWEVENT_FOCUS_LOST: return {FocusLost{}};
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN: return {FocusLost{}, VisibilityChanged{false}};
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_FOCUS_GAINED: return {VisibilityChanged{true}};
    default: return {WindowChanged{}};
    }
}

std::string padButtonName(int button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_A: return "Pad A";
    case SDL_CONTROLLER_BUTTON_B: return "Pad B";
    case SDL_CONTROLLER_BUTTON_X: return "Pad X";
    case SDL_CONTROLLER_BUTTON_Y: return "Pad Y";
    case SDL_CONTROLLER_BUTTON_BACK: return "Pad Back";
    case SDL_CONTROLLER_BUTTON_START: return "Pad Start";
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return "Pad LB";
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return "Pad RB";
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return "Pad Up";
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return "Pad Down";
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return "Pad Left";
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return "Pad Right";
    default: return {};
    }
}

} // namespace

std::string keyName(SDL_Scancode position, SDL_Keycode meaning) {
    // A key that prints nothing can be remapped too, as when Caps Lock is made Esc.
    if ((meaning & SDLK_SCANCODE_MASK) != 0)
        return positionName(static_cast<SDL_Scancode>(meaning & ~SDLK_SCANCODE_MASK));
    static const std::map<SDL_Keycode, std::string> controlKeys{
        {SDLK_ESCAPE, "Esc"}, {SDLK_RETURN, "Enter"}, {SDLK_BACKSPACE, "Backspace"},
        {SDLK_TAB, "Tab"},    {SDLK_SPACE, "Space"},  {SDLK_DELETE, "Delete"}};
    if (controlKeys.contains(meaning)) return controlKeys.at(meaning);
    // On a Russian keyboard, Ctrl and the key where S would be must still save.
    if (meaning <= ' ' || meaning > '~') return positionName(position);
    return {static_cast<char>(SDL_toupper(meaning))};
}

std::vector<Input> EventTranslator::translate(const SDL_Event& event, double density) {
    const auto pointAt = [&](int x, int y) { return pointer_ = {x * density, y * density}; };
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return keyEvent(event.key);
    case SDL_TEXTINPUT: return {TextTyped{event.text.text}};
    case SDL_MOUSEMOTION: return {PointerMoved{pointAt(event.motion.x, event.motion.y)}};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return buttonEvent(event.button, pointAt(event.button.x, event.button.y));
    case SDL_MOUSEWHEEL: return {WheelTurned{pointer_, event.wheel.preciseY}};
    case SDL_DROPFILE: {
        const Handle<char, SDL_free> name(event.drop.file);
        return {FileDropped{name.get()}};
    }
    case SDL_DROPTEXT: SDL_free(event.drop.file); return {};
    case SDL_USEREVENT: return {StopDemanded{}};
    case SDL_WINDOWEVENT: return windowEvent(event.window);
    case SDL_KEYMAPCHANGED:
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET: return {WindowChanged{}};
    case SDL_QUIT: return {QuitAsked{}};
    default: return padEvent(event);
    }
}

std::vector<Input> EventTranslator::padEvent(const SDL_Event& event) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
        pads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(
            SDL_GameControllerOpen(event.cdevice.which));
        return {};
    case SDL_CONTROLLERDEVICEREMOVED:
        pads_.erase(event.cdevice.which);
        pad_ = {};
        return {FocusLost{}}; // releases any buttons that it held
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return pad_.button(padButtonName(event.cbutton.button), event.type == SDL_CONTROLLERBUTTONDOWN);
    case SDL_CONTROLLERAXISMOTION: return padAxis(event.caxis);
    default: return {};
    }
}

std::vector<Input> EventTranslator::padAxis(const SDL_ControllerAxisEvent& axis) {
    const double tilt = axis.value / 32767.0;
    switch (axis.axis) {
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: return pad_.squeeze(tilt);
    case SDL_CONTROLLER_AXIS_LEFTX: return pad_.tilt({tilt, pad_.stick().y});
    case SDL_CONTROLLER_AXIS_LEFTY: return pad_.tilt({pad_.stick().x, tilt});
    default: return {};
    }
}

} // namespace clew
