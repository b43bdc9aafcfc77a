#include "game/ui/screen.hpp"

namespace clew {

void Screen::handle(const Input& input) {
    if (!controls.handle(input, ui.host())) handleKey(input);
}

void Screen::handleKey(const Input& input) {
    const auto* key = std::get_if<KeyDown>(&input);
    if (key == nullptr) return;
    if (const std::optional<Command> command = ui.bindings().commandFor(*key, scope())) obey(*command, *key);
}

void Screen::obey(Command command, const KeyDown& key) {
    // A key that is still held from the screen before must not answer this one.
    if (key.repeat && !isMove(command) && command != Command::nextControl) return;
    switch (command) {
    case Command::help: ui.showHelp(scope()); break;
    case Command::fullScreen: ui.host().toggleFullScreen(); break;
    case Command::cancel: ui.close(*this); break;
    default: controls.obey(command);
    }
}

} // namespace clew
