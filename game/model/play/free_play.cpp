#include "game/model/play/free_play.hpp"

#include "engine/generators/catalogue.hpp"
#include "game/model/play/code_letters.hpp"

namespace clew {
namespace {

constexpr std::size_t payloadLetters = 8;

struct CodeField {
    int FreePlay::* value;
    int least;
    unsigned count;
};

// 40 bits in all, which is eight letters.
constexpr std::array codeFields{CodeField{&FreePlay::columns, FreePlay::leastSide, 128},
                                CodeField{&FreePlay::rows, FreePlay::leastSide, 128},
                                CodeField{&FreePlay::generator, 0, 8},
                                CodeField{&FreePlay::loops, 0, 4},
                                CodeField{&FreePlay::fog, 0, 2},
                                CodeField{&FreePlay::rival, 0, 8},
                                CodeField{&FreePlay::seed, 0, FreePlay::seeds}};

} // namespace

std::string FreePlay::code() const {
    std::uint64_t number = 0;
    std::uint64_t weight = 1;
    for (const CodeField& field : codeFields) {
        number += weight * static_cast<std::uint64_t>(this->*field.value - field.least);
        weight *= field.count;
    }
    return codeOf(number, payloadLetters);
}

std::optional<FreePlay> FreePlay::fromCode(std::string_view code) {
    const std::optional<std::uint64_t> payload = numberInCode(code, payloadLetters);
    if (!payload) return std::nullopt;
    std::uint64_t number = *payload;
    FreePlay choices;
    for (const CodeField& field : codeFields) {
        choices.*field.value = field.least + static_cast<int>(number % field.count);
        number /= field.count;
    }
    return choices;
}

Source FreePlay::source() const {
    return {.kind = Source::Kind::code, .key = code()};
}

LoadedLevel FreePlay::level() const {
    const GeneratorKind& kind = generatorKinds()[static_cast<std::size_t>(generator)];
    const Recipe recipe{{columns, rows}, std::to_string(seed), braids.at(static_cast<std::size_t>(loops))};
    Level level{generate(kind, recipe), {.rules = {.fog = fog != 0}}};
    if (rival != 0)
        level.details.rules.rival = RivalRule{findSolver(rivals.at(static_cast<std::size_t>(rival)))};
    return {shared(std::move(level)), source(), "Free play", "Code " + code()};
}

} // namespace clew
