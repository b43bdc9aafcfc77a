#include "game/model/play/free_play.hpp"

#include "engine/generators/catalogue.hpp"

#include <cctype>

namespace clew {
namespace {

// Crockford's base 32, which has no letters that look alike.
constexpr std::string_view codeLetters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t payloadLetters = 8;
constexpr std::size_t checkLetters = 2;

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

std::string lettersOf(std::uint64_t number, std::size_t count) {
    std::string letters;
    for (; letters.size() < count; number /= codeLetters.size())
        letters += codeLetters[number % codeLetters.size()];
    return letters;
}

std::string withCheck(const std::string& payload) {
    return payload + lettersOf(Random(payload).bits(), checkLetters);
}

} // namespace

std::string FreePlay::code() const {
    std::uint64_t number = 0;
    std::uint64_t weight = 1;
    for (const CodeField& field : codeFields) {
        number += weight * static_cast<std::uint64_t>(this->*field.value - field.least);
        weight *= field.count;
    }
    const std::string letters = withCheck(lettersOf(number, payloadLetters));
    return letters.substr(0, 5) + '-' + letters.substr(5);
}

std::optional<FreePlay> FreePlay::fromCode(std::string_view code) {
    std::string letters;
    for (const char typed : code) {
        char letter = static_cast<char>(std::toupper(static_cast<unsigned char>(typed)));
        if (letter == 'O') letter = '0';
        if (letter == 'I' || letter == 'L') letter = '1';
        if (letter != '-' && letter != ' ') letters += letter;
    }
    const std::string payload = letters.substr(0, payloadLetters);
    if (payload.size() < payloadLetters || payload.find_first_not_of(codeLetters) != std::string::npos ||
        letters != withCheck(payload)) {
        return std::nullopt;
    }

    std::uint64_t number = 0;
    for (std::size_t i = payloadLetters; i-- > 0;)
        number = number * codeLetters.size() + codeLetters.find(payload[i]);
    FreePlay choices;
    for (const CodeField& field : codeFields) {
        choices.*field.value = field.least + static_cast<int>(number % field.count);
        number /= field.count;
    }
    return choices;
}

LoadedLevel FreePlay::level() const {
    const GeneratorKind& kind = generatorKinds()[static_cast<std::size_t>(generator)];
    const Recipe recipe{{columns, rows}, std::to_string(seed), braids.at(static_cast<std::size_t>(loops))};
    Level level{generate(kind, recipe), {.rules = {.fog = fog != 0}}};
    if (rival != 0)
        level.details.rules.rival = RivalRule{findSolver(rivals.at(static_cast<std::size_t>(rival)))};
    return {
        shared(std::move(level)), {.kind = Source::Kind::code, .key = code()}, "Free play", "Code " + code()};
}

LoadedLevel dailyLevel(Date date) {
    struct Day {
        std::string_view generator;
        Size rooms;
        double braid;
    };
    // From Sunday. The week starts gently, and its largest maze is for the weekend.
    static constexpr std::array<Day, 7> week{{{"wilson", {30, 18}, 0.2},
                                              {"backtracker", {16, 10}, 0.2},
                                              {"kruskal", {18, 11}, 0.1},
                                              {"hunt-and-kill", {20, 12}, 0.4},
                                              {"wilson", {22, 14}, 0.15},
                                              {"division", {24, 15}, 0.1},
                                              {"backtracker", {28, 17}, 0.35}}};
    const Day& day = week.at(std::chrono::weekday(date).c_encoding());
    const Recipe recipe{day.rooms, "daily " + textOf(date), day.braid};
    return {shared({generate(*findGenerator(day.generator), recipe)}),
            {.kind = Source::Kind::daily, .key = textOf(date)},
            "Daily maze",
            textOf(date)};
}

std::optional<LoadedLevel> generatedLevel(const Source& source) {
    if (const auto date = dateFrom(source.key); date && source.kind == Source::Kind::daily)
        return dailyLevel(*date);
    if (const auto choices = FreePlay::fromCode(source.key); choices && source.kind == Source::Kind::code)
        return choices->level();
    return std::nullopt;
}

} // namespace clew
