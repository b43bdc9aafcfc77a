#include "game/model/play/free_play.hpp"

#include "engine/generators/graph_generator.hpp"
#include "engine/shapes/shaped_maze.hpp"
#include "game/model/play/code_letters.hpp"

#include <algorithm>
#include <ranges>

namespace clew {
namespace {

constexpr std::size_t shortLetters = 8;
constexpr std::size_t longLetters = 9;
constexpr std::size_t lettersWithForm = 10;

/// Codes that are out in the world depend on these numbers, so none may change.
struct CodeField {
    int FreePlay::* value;
    int least;
    unsigned count;      ///< The values that a short code has room for.
    unsigned growth = 1; ///< A long code has room for this many times more.

    constexpr std::size_t room() const { return std::size_t{count} * growth; }
};

// The counts make 40 bits, which is eight letters. The growths make 5, which is a ninth.
constexpr std::array codeFields{CodeField{&FreePlay::columns, FreePlay::leastSide, 128},
                                CodeField{&FreePlay::rows, FreePlay::leastSide, 128},
                                CodeField{&FreePlay::generator, 0, 8, 4},
                                CodeField{&FreePlay::loops, 0, 4, 2},
                                CodeField{&FreePlay::fog, 0, 2},
                                CodeField{&FreePlay::rival, 0, 8, 4},
                                CodeField{&FreePlay::seed, 0, 1U << 17U}};
constexpr std::uint64_t shortCodes = std::uint64_t{1} << 40U;
constexpr std::uint64_t longCodes = std::uint64_t{1} << 45U;

constexpr std::size_t roomFor(int FreePlay::* value) {
    return std::ranges::find(codeFields, value, &CodeField::value)->room();
}

static_assert(FreePlay::mostSide - FreePlay::leastSide < roomFor(&FreePlay::columns),
              "a code has no room for that size");
static_assert(mostGenerators <= roomFor(&FreePlay::generator), "a code has no room for more generators");
static_assert(FreePlay::braids.size() <= roomFor(&FreePlay::loops),
              "a code has no room for another share of loops");
static_assert(FreePlay::rivals.size() <= roomFor(&FreePlay::rival), "a code has no room for another rival");
static_assert(FreePlay::seeds <= roomFor(&FreePlay::seed), "a code has no room for more seeds");

/// A later release may have longer tables.
bool namesKnownChoices(const FreePlay& choices) {
    return choices.generator < std::ssize(generatorKinds()) && choices.loops < std::ssize(FreePlay::braids) &&
           choices.rival < std::ssize(FreePlay::rivals) &&
           static_cast<std::size_t>(choices.form) < freePlayForms.size();
}

const GeneratorKind& generatorOf(const FreePlay& choices) {
    return generatorKinds()[static_cast<std::size_t>(choices.generator)];
}

bool suitsItsForm(const FreePlay& choices) {
    return choices.sizeFits() && choices.mayUse(generatorOf(choices)) &&
           (choices.fog == 0 || choices.hasSquares()) && (choices.rival == 0 || choices.mayHaveRival());
}

Level mazeOfChoices(const FreePlay& choices) {
    const GeneratorKind& kind = generatorOf(choices);
    const Size size{choices.columns, choices.rows};
    const std::string seed = std::to_string(choices.seed);
    const double braid = FreePlay::braids.at(static_cast<std::size_t>(choices.loops));
    switch (choices.form) {
    case FreePlay::Form::round: return generateGraph(kind, {RoundGrid{size.columns}, seed, braid});
    case FreePlay::Form::hexagonal: return generateGraph(kind, {HexGrid{size}, seed, braid});
    case FreePlay::Form::woven: return woven(generate(kind, {size, seed}), braid, seed);
    case FreePlay::Form::plain: break;
    }
    return {generate(kind, {size, seed, braid})};
}

} // namespace

int FreePlay::longestSide() const {
    constexpr int mostHexagons = 100;
    static_assert(std::int64_t{mostHexagons} * mostHexagons <= cellLimit);
    return form == Form::round ? RoundGrid::mostRings : form == Form::hexagonal ? mostHexagons : mostSide;
}

bool FreePlay::mayUse(const GeneratorKind& kind) const {
    return hasSquares() || carvesGraphs(kind);
}

bool FreePlay::sizeFits() const {
    return std::min(columns, rows) >= shortestSide() && std::max(columns, rows) <= longestSide() &&
           (form != Form::round || rows == columns);
}

std::string FreePlay::code() const {
    std::uint64_t number = 0;
    std::uint64_t overflow = 0;
    for (const CodeField& field : std::views::reverse(codeFields)) {
        const auto position = static_cast<unsigned>(this->*field.value - field.least);
        number = number * field.count + position % field.count;
        overflow = overflow * field.growth + position / field.count;
    }
    return codeOf(static_cast<std::uint64_t>(form) * longCodes + overflow * shortCodes + number,
                  form != Form::plain ? lettersWithForm
                  : overflow == 0     ? shortLetters
                                      : longLetters);
}

std::optional<FreePlay> FreePlay::fromCode(std::string_view code) {
    std::optional<std::uint64_t> payload = numberInCode(code, shortLetters);
    if (!payload) payload = numberInCode(code, longLetters);
    if (!payload) payload = numberInCode(code, lettersWithForm);
    if (!payload) return std::nullopt;

    std::uint64_t number = *payload % shortCodes;
    std::uint64_t overflow = *payload % longCodes / shortCodes;
    FreePlay choices{.form = static_cast<Form>(*payload / longCodes)};
    for (const CodeField& field : codeFields) {
        choices.*field.value =
            field.least + static_cast<int>(overflow % field.growth * field.count + number % field.count);
        number /= field.count;
        overflow /= field.growth;
    }
    return namesKnownChoices(choices) && suitsItsForm(choices) ? std::optional(choices) : std::nullopt;
}

Source FreePlay::source() const {
    return {.kind = Source::Kind::code, .key = code()};
}

LoadedLevel FreePlay::level() const {
    Level level = mazeOfChoices(*this);
    level.details.challenge.fog = fog != 0;
    if (rival != 0)
        level.details.challenge.rival = RivalChoice{findSolver(rivals.at(static_cast<std::size_t>(rival)))};
    return {shared(std::move(level)), source(), "Free play", "Code " + code()};
}

} // namespace clew
