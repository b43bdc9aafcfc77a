#include "engine/puzzle/drafter.hpp"

namespace clew {
namespace {

/// Doors, gates, arrows and portals are easily walked round, unless there are doorways for them to hold.
Building buildingFor(const Wishes& wishes, Random& random) {
    using enum PieceKind;
    const bool needsDoorways =
        wishes.has(keys) || wishes.has(gates) || wishes.has(arrows) || wishes.has(portals);
    return random.below(6) < (needsDoorways ? 5 : 2) ? Building::rooms : Building::hall;
}

int percentIceFor(const Wishes& wishes) {
    return wishes.has(PieceKind::ice) ? 800 / (5 + 3 * static_cast<int>(wishes.kinds.size())) : 0;
}

/// The Minotaur makes the ball wind in, so he needs little. Round pegs, par is about the thread's length, and
/// a slide takes many links.
int firstThreadFor(const Wishes& wishes, Size size) {
    using enum PieceKind;
    if (!wishes.has(thread)) return 0;
    const int eighths = wishes.has(minotaur) || wishes.has(portals) ? 5
                        : wishes.has(ice)                           ? 13
                        : wishes.has(pegs)                          ? 10
                                                                    : 6;
    return std::clamp((size.columns + size.rows) * eighths / 8, 1, Details::longestThread);
}

std::vector<PieceKind> looseKindsOf(std::vector<PieceKind> kinds) {
    std::erase_if(kinds, [](PieceKind kind) { return kind == PieceKind::ice || kind == PieceKind::thread; });
    return kinds;
}

std::vector<Square> squaresOfBoard(Size size) {
    std::vector<Square> squares;
    for (const Square square : everySquare(size)) squares.push_back(square);
    return squares;
}

} // namespace

bool PuzzleDraft::isSound() const {
    const auto isFloor = [this](Square square) { return !bare.maze.sides(square).empty(); };
    return isFloor(bare.maze.start()) && isFloor(bare.maze.finish()) &&
           bare.maze.start() != bare.maze.finish() &&
           std::ranges::all_of(bare.details.pieces,
                               [&](const auto& placed) { return isFloor(placed.first); });
}

Level PuzzleDraft::level() const {
    Level level = bare;
    for (const Square square : everySquare(plan.size())) {
        if (plan.has({square, Fixture::ice}) && !bare.maze.isRock(square) && !bare.maze.isEnd(square))
            level.details.pieces.try_emplace(square, Piece::ice);
    }
    return level;
}

Drafter::Drafter(Size size, const Wishes& wishes, Random& random)
    : wishes_(wishes), random_(random),
      blueprint_(drawBlueprint(size, buildingFor(wishes, random), percentIceFor(wishes), random)),
      looseKinds_(looseKindsOf(wishes.kinds)), mutator_(squaresOfBoard(size), looseKinds_, random) {}

PuzzleDraft Drafter::firstDraft() {
    const Square start = anySquare();
    const Square finish = anySquare();
    PuzzleDraft draft{blueprint_.first, {blueprint_.first.maze(start, finish)}};
    rebuild(draft);
    draft.bare.details.threadLinks = firstThreadFor(wishes_, draft.plan.size());
    for (const PieceKind kind : looseKinds_) mutator_.addPiece(draft.bare, kind);
    return draft;
}

void Drafter::change(PuzzleDraft& draft) {
    for (int changes = random_.below(3) == 0 ? 2 : 1; changes > 0; --changes) changeOnce(draft);
}

void Drafter::changeOnce(PuzzleDraft& draft) {
    const int roll = random_.below(20);
    if (roll < 3) {
        mutator_.moveEnd(draft.bare);
    } else if (roll < 4 && wishes_.has(PieceKind::thread)) {
        mutator_.changeThread(draft.bare);
    } else if (roll < 11 || looseKinds_.empty() ||
               (roll < 17 && looseKinds_ == std::vector{PieceKind::minotaur})) {
        changePlan(draft);
    } else if (roll < 14) {
        obstructRoute(draft);
    } else if (roll < 15) {
        mutator_.takePiece(draft.bare);
    } else {
        mutator_.movePiece(draft.bare);
    }
}

void Drafter::changePlan(PuzzleDraft& draft) {
    const int roll = random_.below(8);
    const std::vector<Feature>& features = roll < 2 && !blueprint_.ice.empty()     ? blueprint_.ice
                                           : roll == 7 || blueprint_.walls.empty() ? blueprint_.pillars
                                                                                   : blueprint_.walls;
    const std::size_t chosen = random_.below(features.size());
    // The next in the list is mostly beside it, so to swap the two slides a doorway or a pillar along.
    const Feature& following = features[(chosen + 1) % features.size()];
    if (draft.plan.has(following.front()) != draft.plan.has(features[chosen].front()) && random_.coin())
        draft.plan.toggle(following);
    draft.plan.toggle(features[chosen]);
    rebuild(draft);
}

void Drafter::rebuild(PuzzleDraft& draft) const {
    Maze& maze = draft.bare.maze;
    maze = draft.plan.maze(maze.start(), maze.finish());
    // Most of a large board is far from the route, where nothing else would keep stray changes from piling
    // up.
    const int weight = 1 + static_cast<int>(maze.size().squares() / 100);
    draft.untidiness = weight * draft.plan.untidiness(blueprint_.drawn, maze);
}

/// A new piece is far likelier to change the puzzle if it is put on the shortest win. A peg must be off it.
void Drafter::obstructRoute(PuzzleDraft& draft) {
    const PieceKind kind = looseKinds_[random_.below(looseKinds_.size())];
    const std::vector<Square>& route = draft.critique.route;
    const Square square = route[random_.below(route.size())];
    const bool goesAnywhere = kind == PieceKind::pegs || random_.below(4) == 0;
    mutator_.addPiece(draft.bare, kind, goesAnywhere ? std::nullopt : std::optional(square));
}

Square Drafter::anySquare() {
    const Size size = blueprint_.first.size();
    return {random_.below(size.columns), random_.below(size.rows)};
}

} // namespace clew
