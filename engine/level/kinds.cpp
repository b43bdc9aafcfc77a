#include "engine/level/kinds.hpp"

#include <algorithm>

namespace clew {

namespace {

std::vector<KindInfo> makeKindTable() {
    using enum Piece;
    using enum Behaviour;
    constexpr PieceArt portalArt{.sprite = "portal", .size = 1, .showsMark = true};
    return {
        {.value = PieceKind::minotaur,
         .name = "minotaur",
         .title = "The Minotaur",
         .pieces = {{minotaur, "The Minotaur", chases, {"minotaur"}, Sound::stamp, 0}},
         .rule =
             {"He takes two steps to your one: sideways first, and never away from you",
              "After each of your moves he takes two steps. Each time he steps left or right towards you if "
              "he can, and if he cannot, up or down towards you. Otherwise he stays. Walls, shut doors, shut "
              "gates, thread and bridges stop him. You may wait. Reaching F wins before he moves.",
              {minotaur, none},
              {"After each move or wait of yours he takes two steps, each sideways if that is open",
               "and brings him nearer, else up or down if that does. Reach F before he catches you."}},
         .maker = {.additions = {{.needs = minotaur}}}},

        {.value = PieceKind::keys,
         .name = "keys",
         .title = "Keys and doors",
         .pieces = {{keyA, "Round key", turnsOn, {"key-a"}, Sound::key, 4, Switch::keyA},
                    {keyB, "Square key", turnsOn, {"key-b"}, Sound::key, 5, Switch::keyB},
                    {keyC, "Triangle key", turnsOn, {"key-c"}, Sound::key, 6, Switch::keyC},
                    {keyD, "Diamond key", turnsOn, {"key-d"}, Sound::key, 7, Switch::keyD},
                    {doorA, "Round door", shutUntilOn, {"door-a"}, Sound::door, 8, Switch::keyA},
                    {doorB, "Square door", shutUntilOn, {"door-b"}, Sound::door, 9, Switch::keyB},
                    {doorC, "Triangle door", shutUntilOn, {"door-c"}, Sound::door, 10, Switch::keyC},
                    {doorD, "Diamond door", shutUntilOn, {"door-d"}, Sound::door, 11, Switch::keyD}},
         .rule = {"A key opens every door of its shape, for good",
                  "Stopping on a key opens every door of its shape and colour, for good. A shut door cannot "
                  "be entered.",
                  {keyA, doorA},
                  {"Stopping on a key opens every door of its letter, for good."}},
         .maker = {.additions = {{keyA, {doorA}}, {keyB, {doorB}}, {keyC, {doorC}}, {keyD, {doorD}}},
                   .movesForEach = 4}},

        {.value = PieceKind::gates,
         .name = "gates",
         .title = "Levers and gates",
         .pieces = {{lever, "A lever", toggles, {"lever", "lever-pulled"}, Sound::lever, 16, Switch::gates},
                    {shutGate,
                     "A shut gate",
                     shutUntilOn,
                     {"gate-shut", "gate-open"},
                     Sound::gate,
                     17,
                     Switch::gates},
                    {openGate,
                     "An open gate",
                     shutWhileOn,
                     {"gate-open", "gate-shut"},
                     Sound::gate,
                     18,
                     Switch::gates}},
         .rule = {"Each step onto a lever opens the shut gates and shuts the open ones",
                  "Each arrival on a lever opens every shut gate and shuts every open one. A shut gate "
                  "cannot be entered, "
                  "but can be left.",
                  {lever, shutGate}},
         .maker = {.additions = {{lever, {shutGate, shutGate, openGate, openGate, lever}}},
                   .movesForEach = 4}},

        {.value = PieceKind::ice,
         .name = "ice",
         .title = "Ice",
         .pieces = {{ice, "Ice", slippery, {.sprite = "ice", .size = 1}, Sound::ice, 1}},
         .rule = {"On ice you keep going until something stops you",
                  "You keep going the same way until you are off the ice or cannot go on. A whole slide is "
                  "one move.",
                  {ice, none}},
         .maker = {.additions = {{.oneOf = {ice}}}}},

        {.value = PieceKind::arrows,
         .name = "arrows",
         .title = "Arrows",
         .pieces = {{arrowUp, "Arrow up", oneWay, {"arrow-up"}, Sound::arrow, 12},
                    {arrowRight, "Arrow right", oneWay, {"arrow-right"}, Sound::arrow, 13},
                    {arrowDown, "Arrow down", oneWay, {"arrow-down"}, Sound::arrow, 14},
                    {arrowLeft, "Arrow left", oneWay, {"arrow-left"}, Sound::arrow, 15}},
         .rule = {"You never move against an arrow, but you may cross it sideways",
                  "You never move against an arrow, onto it or off it. Sideways is allowed.",
                  {arrowRight, none}},
         .maker = {.additions = {{.oneOf = {arrowUp}}}, .movesForEach = 3}},

        {.value = PieceKind::portals,
         .name = "portals",
         .title = "Portals",
         .pieces = {{portal1, "A pair of portals", teleports, portalArt, Sound::portal, 2},
                    {portal2, "", teleports, portalArt, Sound::portal, {}},
                    {portal3, "", teleports, portalArt, Sound::portal, {}},
                    {portal4, "", teleports, portalArt, Sound::portal, {}}},
         .rule =
             {"A portal puts you on its twin",
              "Arriving on one puts you on its twin, where the move ends. Step off and on again to go back.",
              {portal1, none}},
         .maker = {.additions = {{.oneOf = {portal1}}}, .movesForEach = 4}},

        {.value = PieceKind::thread,
         .name = "thread",
         .title = "The thread",
         .pieces = {},
         .rule = {"Nobody can cross your thread, and you have only so much of it",
                  "Each step lays a link of thread, and a step back along it winds one in. Neither you nor "
                  "the Minotaur can cross it. "
                  "When all the links are laid you can only wind in. A portal cuts it. Click or tap the "
                  "thread to wind in that far.",
                  {none, none},
                  {"Each step lays a link of thread, and a step back along it winds one in.",
                   "Nobody can cross it, and you cannot lay more links than you have."}},
         .maker = {}},

        {.value = PieceKind::pegs,
         .name = "pegs",
         .title = "Pegs",
         .pieces = {{peg, "A peg", needsThread, {"peg"}, Sound::peg, 19}},
         .rule = {"F is shut until the thread lies on every peg",
                  "F is shut until the thread lies on every peg at once. The Minotaur ignores pegs.",
                  {peg, none}},
         .maker = {.additions = {{.oneOf = {peg}}}, .movesForEach = 8, .brings = PieceKind::thread}},

        {.value = PieceKind::bridges,
         .name = "bridges",
         .title = "Bridges",
         .pieces = {{bridge, "A bridge", carriesOver, {.sprite = "bridge", .size = 1}, Sound::bridge, 20}},
         .rule = {"You go straight over or under a bridge, in one step",
                  "You go straight over or under a bridge in one step, and never stop or turn there. The "
                  "thread may cross itself "
                  "on one. To the Minotaur it is a wall.",
                  {bridge, none}},
         .maker = {.additions = {{.oneOf = {bridge}}}, .movesForEach = 8}},
    };
}

/// These two are of no kind.
constexpr PieceInfo bareFloor{Piece::none, "", Behaviour::floor, {}, Sound::step, {}};
constexpr PieceInfo landmarkInfo{Piece::landmark, "A landmark",    Behaviour::floor,
                                 {"brazier-lit"}, Sound::landmark, 3};

/// The table, and what is worked out from it once.
struct KindIndex {
    struct Entry {
        const PieceInfo* info = &bareFloor;
        std::optional<PieceKind> kind;
    };

    std::vector<KindInfo> kinds = makeKindTable();
    std::array<Entry, 256> byMark;
    std::string marks;
    std::vector<Piece> palette;

    KindIndex() {
        add(bareFloor, std::nullopt);
        add(landmarkInfo, std::nullopt);
        for (const KindInfo& kind : kinds) {
            for (const PieceInfo& info : kind.pieces) add(info, kind.value);
        }
        std::ranges::sort(palette, {}, [this](Piece piece) { return entryOf(piece).info->paletteSlot; });
    }

    const Entry& entryOf(Piece piece) const { return byMark[static_cast<unsigned char>(piece)]; }

    void add(const PieceInfo& info, std::optional<PieceKind> kind) {
        byMark[static_cast<unsigned char>(info.piece)] = {&info, kind};
        marks += markOf(info.piece);
        if (info.paletteSlot) palette.push_back(info.piece);
    }
};

const KindIndex& kindIndex() {
    static const KindIndex index;
    return index;
}

} // namespace

std::span<const KindInfo> pieceKinds() {
    return kindIndex().kinds;
}

const KindInfo& infoOf(PieceKind kind) {
    return kindIndex().kinds.at(static_cast<std::size_t>(kind));
}

const PieceInfo& infoOf(Piece piece) {
    return *kindIndex().entryOf(piece).info;
}

std::optional<PieceKind> kindOf(Piece piece) {
    return kindIndex().entryOf(piece).kind;
}

std::span<const Piece> palette() {
    return kindIndex().palette;
}

std::string_view pieceMarks() {
    return kindIndex().marks;
}

std::string pieceMarksInWords() {
    std::string words;
    for (std::string_view rest = pieceMarks(); !rest.empty();) {
        // Marks that follow one another in the alphabet are given as a range.
        std::size_t run = 1;
        while (run < rest.size() && rest[run] == rest[run - 1] + 1) ++run;
        if (run < 3) run = 1;
        if (!words.empty()) words += run == rest.size() ? " or " : " ";
        words += rest.front();
        if (run > 1) words += {'-', rest[run - 1]};
        rest.remove_prefix(run);
    }
    return words;
}

} // namespace clew
