#pragma once

#include <emscripten/val.h>

#include <span>
#include <string_view>

namespace clew {

/// One of the page's JavaScript objects, such as "painter" or "storage". Each is in the file of that name.
inline emscripten::val scriptObject(const char* name) {
    return emscripten::val::module_property(name);
}

/// A typed array over the items, with no copy. JavaScript may read it only during one call.
template <class Item>
emscripten::val viewOf(std::span<const Item> items) {
    return emscripten::val(emscripten::typed_memory_view(items.size(), items.data()));
}

inline emscripten::val viewOf(std::string_view bytes) {
    return viewOf(std::span(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()));
}

} // namespace clew
