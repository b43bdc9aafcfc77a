#include "game/platform/web/keys.hpp"

#include <cctype>
#include <map>
#include <set>

namespace clew {

std::string positionOfCode(const std::string& code) {
    static const std::map<std::string, std::string> others{
        {"Escape", "Esc"},   {"NumpadEnter", "Enter"}, {"NumpadAdd", "+"},   {"NumpadSubtract", "-"},
        {"Minus", "-"},      {"Equal", "="},           {"BracketLeft", "["}, {"BracketRight", "]"},
        {"Backslash", "\\"}, {"Semicolon", ";"},       {"Quote", "'"},       {"Backquote", "`"},
        {"Comma", ","},      {"Period", "."},          {"Slash", "/"}};
    if (others.contains(code)) return others.at(code);
    for (const std::string_view family : {"Key", "Digit", "Arrow"}) {
        if (code.starts_with(family)) return code.substr(family.size());
    }
    constexpr std::string_view keypad = "Numpad";
    return code.starts_with(keypad) ? "Keypad " + code.substr(keypad.size()) : code;
}

std::string nameOfKey(const std::string& key, const std::string& code) {
    // On a Russian keyboard, Ctrl and the key where S would be must still save.
    if (key.empty() || key[0] <= ' ' || key[0] > '~' || code.starts_with("Numpad"))
        return positionOfCode(code);
    return key.size() == 1 ? std::string{static_cast<char>(std::toupper(key[0]))} : positionOfCode(key);
}

bool isBrowserShortcut(std::string_view name, Modifiers modifiers) {
    static const std::set<std::string_view> editing{
        "A", "C", "O", "S", "V", "X", "Y", "Z", "Up", "Down", "Left", "Right", "Delete", "Backspace"};
    static const std::set<std::string_view> editingWithShift{"S", "V", "Z"};
    if (modifiers.control) return !(modifiers.shift ? editingWithShift : editing).contains(name);
    return name.size() > 1 && name[0] == 'F' && name != "F2" && name != "F4";
}

} // namespace clew
