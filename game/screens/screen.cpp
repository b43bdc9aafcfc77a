#include "game/screens/screen.hpp"

#include "game/screens/app.hpp"
#include "game/screens/help_screen.hpp"

namespace clew {

void Screen::handle(const Input& input) {
    if (!controls.handle(input, app.host())) handleKey(input);
}

void Screen::handleKey(const Input& input) {
    const auto* key = std::get_if<KeyDown>(&input);
    if (key == nullptr) return;
    if (const std::optional<Command> command = app.bindings().commandFor(*key, scope())) obey(*command, *key);
}

void Screen::obey(Command command, const KeyDown& key) {
    // A key that is still held from the screen before must not answer this one.
    if (key.repeat && !isMove(command) && command != Command::nextControl) return;
    switch (command) {
    case Command::help: app.open<HelpScreen>(scope()); break;
    case Command::fullScreen: app.host().toggleFullScreen(); break;
    case Command::cancel: app.close(*this); break;
    default: controls.obey(command);
    }
}

} // namespace clew
