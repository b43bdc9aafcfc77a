#include "game/platform/web/mirror.hpp"

#include "game/platform/web/page.hpp"

#include <nlohmann/json.hpp>

namespace clew {
namespace {

nlohmann::json jsonOfBox(const Rect& box, double scale) {
    return {std::lround(box.x * scale), std::lround(box.y * scale), std::lround(box.width * scale),
            std::lround(box.height * scale)};
}

nlohmann::json jsonOfField(const TextField& field, double scale) {
    const std::string& text = field.text();
    // In three parts, since JavaScript does not count in bytes.
    return {{"parts",
             {text.substr(0, field.selectionStart()),
              text.substr(field.selectionStart(), field.selectionEnd() - field.selectionStart()),
              text.substr(field.selectionEnd())}},
            {"box", jsonOfBox(field.look().box, scale)},
            {"placeholder", field.look().placeholder},
            {"isCentred", field.look().align == Align::centre},
            {"wantsDigits", field.wantsDigits}};
}

nlohmann::json jsonOfElement(const Element& element, const Controls& controls, double scale) {
    constexpr std::array roles{"heading", "text", "button", "slider", "field"};
    nlohmann::json json{{"role", roles.at(static_cast<std::size_t>(element.role))},
                        {"name", element.name},
                        {"box", jsonOfBox(element.box, scale)},
                        {"hasFocus", element.hasFocus}};
    if (!element.control) return json;
    const Control& control = controls.all()[*element.control];
    json.update({{"control", *element.control},
                 {"value", control.value},
                 {"adjusts", static_cast<bool>(control.adjust)},
                 {"isChosen", control.isChosen},
                 {"isAvailable", control.isAvailable}});
    if (control.field != nullptr) json["field"] = jsonOfField(*control.field, scale);
    return json;
}

} // namespace

void Mirror::show(ScreenStack& stack) {
    for (const std::string& sentence : stack.takeSpoken()) scriptObject("mirror").call<void>("say", sentence);
    if (!stack.top().isShowing()) return;

    const double scale = stack.viewport().scale;
    nlohmann::json elements = nlohmann::json::array();
    for (const Element& element : stack.outline())
        elements.push_back(jsonOfElement(element, stack.top().controls, scale));
    const nlohmann::json screen{{"elements", std::move(elements)},
                                {"isDialog", stack.top().isOverlay()},
                                {"title", stack.title()},
                                {"textPixels", type::body.size * scale},
                                {"ink", stack.theme().text.packed()},
                                {"paper", stack.theme().background.packed()}};
    const std::string text = screen.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    if (std::exchange(shown_, text) != text) scriptObject("mirror").call<void>("show", text);
}

} // namespace clew
