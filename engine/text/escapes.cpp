#include "engine/text/escapes.hpp"

namespace clew {

std::string withoutEscapes(std::string_view text) {
    constexpr std::string_view opening = "\x1B[";
    std::string plain;
    for (std::size_t found = text.find(opening); found != std::string_view::npos;
         found = text.find(opening)) {
        plain += text.substr(0, found);
        const std::size_t last = text.find_first_not_of("0123456789;:?", found + opening.size());
        text.remove_prefix(last == std::string_view::npos ? text.size() : last + 1);
    }
    return plain.append(text);
}

} // namespace clew
