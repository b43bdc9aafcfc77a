#include "game/model/play/code_letters.hpp"

#include "engine/generators/random.hpp"

#include <cctype>

namespace clew {
namespace {

// Crockford's base 32, which has no letters that look alike.
constexpr std::string_view codeLetters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t checkLetters = 2;

std::string inCodeLetters(std::uint64_t number, std::size_t count) {
    std::string letters;
    for (; letters.size() < count; number /= codeLetters.size())
        letters += codeLetters[number % codeLetters.size()];
    return letters;
}

std::string withCheck(const std::string& payload) {
    return payload + inCodeLetters(Random(payload).bits(), checkLetters);
}

} // namespace

std::string codeOf(std::uint64_t number, std::size_t length) {
    std::string letters = withCheck(inCodeLetters(number, length));
    return letters.insert(letters.size() / 2, 1, '-');
}

std::optional<std::uint64_t> numberInCode(std::string_view code, std::size_t length) {
    std::string letters;
    for (const char typed : code) {
        char letter = static_cast<char>(std::toupper(static_cast<unsigned char>(typed)));
        if (letter == 'O') letter = '0';
        if (letter == 'I' || letter == 'L') letter = '1';
        if (letter != '-' && letter != ' ') letters += letter;
    }
    const std::string payload = letters.substr(0, length);
    if (payload.size() < length || payload.find_first_not_of(codeLetters) != std::string::npos ||
        letters != withCheck(payload))
        return std::nullopt;

    std::uint64_t number = 0;
    for (std::size_t i = length; i-- > 0;)
        number = number * codeLetters.size() + codeLetters.find(payload[i]);
    return number;
}

} // namespace clew
