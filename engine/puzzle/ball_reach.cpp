#include "engine/puzzle/ball_reach.hpp"

namespace clew {
namespace {

template <class Packed>
std::optional<Grid<Flag>> reachAs(const Board& board, std::uint32_t limit, const Progress& progress) {
    const StateLayout& layout = board.stateLayout();
    FoundPositions<Packed> positions(layout, layout.packAs<Packed>(board.start()));
    Grid<Flag> reach(board.size());
    reach[board.squareOf(board.start().player)] = Flag::yes;

    std::vector<Place> passed;
    const auto note = [&](Event::Kind kind, Place place) {
        if (kind == Event::Kind::rolled || kind == Event::Kind::wentThrough) passed.push_back(place);
    };
    for (PositionNumber number = 0; number < positions.count(); ++number) {
        if (positions.count() > limit) return std::nullopt;
        if (number % Stepper::slice == Stepper::slice - 1) progress(static_cast<double>(number) / limit);
        const Position position = layout.unpack(positions[number]);
        for (const Move move : everyMove) {
            passed.clear();
            const TurnResult turn = advance(board, position, move, note);
            if (turn.ending == TurnEnding::caught) continue;
            for (const Place place : passed) reach[board.squareOf(place)] = Flag::yes;
            if (turn.ending == TurnEnding::goesOn) positions.add(layout.packAs<Packed>(turn.next));
        }
    }
    return reach;
}

} // namespace

std::optional<Grid<Flag>> squaresInReach(const Board& board, std::uint32_t limit, const Progress& progress) {
    return (board.threadLinks() > 0 ? reachAs<WidePosition> : reachAs<PackedPosition>)(board, limit,
                                                                                       progress);
}

} // namespace clew
