#include "game/platform/sdl/translator.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"

namespace clew::test {
namespace {

KeyDown translatedKey(SDL_Scancode position, SDL_Keycode meaning, Uint16 modifiers) {
    SDL_Event event{};
    event.key.type = SDL_KEYDOWN;
    event.key.keysym = {position, meaning, modifiers, 0};
    return std::get<KeyDown>(EventTranslator().translate(event, 1).at(0));
}

} // namespace

TEST_CASE("a key keeps both its position and its meaning") {
    const KeyDown azerty = translatedKey(SDL_SCANCODE_W, SDLK_z, KMOD_LGUI);
    CHECK(azerty.name == "Z");
    CHECK(azerty.position == "W");
    CHECK(azerty.modifiers.control);
    constexpr SDL_Keycode cyrillicYeru = 0x44B;
    CHECK(translatedKey(SDL_SCANCODE_S, cyrillicYeru, KMOD_LCTRL).name == "S");
    CHECK(translatedKey(SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER, 0).name == "Enter");
}

TEST_CASE("a key that prints nothing goes by its meaning too, and the keypad moves") {
    CHECK(translatedKey(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE, 0).name == "Esc");
    CHECK(translatedKey(SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK, 0).name == "CapsLock");

    FakeDesktop desktop;
    const KeyChanges none;
    const Bindings bindings(none, desktop);
    for (const Scope scope : {Scope::menus, Scope::play, Scope::editor})
        CHECK(bindings.commandFor(translatedKey(SDL_SCANCODE_KP_4, SDLK_KP_4, 0), scope) == Command::left);
    CHECK(bindings.commandFor(translatedKey(SDL_SCANCODE_6, SDLK_MINUS, 0), Scope::editor) ==
          Command::zoomOut);
    CHECK(bindings.commandFor(translatedKey(SDL_SCANCODE_1, SDLK_PLUS, KMOD_LSHIFT), Scope::editor) ==
          Command::zoomIn);
}

TEST_CASE("a dropped file and a click on a HiDPI screen are translated") {
    SDL_Event drop{};
    drop.drop.type = SDL_DROPFILE;
    drop.drop.file = SDL_strdup("/a b/é.txt");
    CHECK(std::get<FileDropped>(EventTranslator().translate(drop, 1).at(0)).path == "/a b/é.txt");

    SDL_Event click{};
    click.button.type = SDL_MOUSEBUTTONDOWN;
    click.button.button = SDL_BUTTON_RIGHT;
    click.button.x = 10;
    const auto pressed = std::get<PointerDown>(EventTranslator().translate(click, 2).at(0));
    CHECK(pressed.at == Point{20, 0});
    CHECK(pressed.button == Button::right);
}

TEST_CASE("a controller that is plugged in later presses keys, and a wobbling stick presses one") {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    REQUIRE(SDL_Init(SDL_INIT_GAMECONTROLLER) == 0);
    {
        EventTranslator translator;
        std::string heard;
        const auto listen = [&] {
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
                for (const Input& input : translator.translate(event, 1)) {
                    if (const auto* down = std::get_if<KeyDown>(&input)) heard += down->name + " down, ";
                    if (const auto* up = std::get_if<KeyUp>(&input)) heard += up->position + " up, ";
                }
            }
        };
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                    SDL_CONTROLLER_BUTTON_MAX, 0);
        listen();
        REQUIRE(translator.hasPad());
        SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
        listen();
        for (const int tilt : {0, 25000, 15000, 30000, 0}) {
            SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(tilt));
            listen();
        }
        CHECK(heard == "Pad A down, Pad Right down, Pad Right up, ");
    }
    SDL_Quit();
}

} // namespace clew::test
