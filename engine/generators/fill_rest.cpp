#include "engine/generators/fill_rest.hpp"

#include "engine/containers/disjoint_sets.hpp"
#include "engine/containers/stack.hpp"

#include <optional>
#include <vector>

namespace clew {
namespace {

/// Grows patches of winding corridor, then joins the patches and the drawing by random doors. One large patch
/// would be joined to the route by a single door, which would leave the player nothing to decide.
class PatchGrower {
public:
    PatchGrower(Maze& maze, Random& random, const std::function<bool(Square)>& mayGrow)
        : maze_(maze), random_(random), mayGrow_(mayGrow), free_(maze.size()),
          regions_(maze.layout().places()) {
        for (const Square square : everySquare(maze.size())) {
            for (const Direction side : {Direction::right, Direction::down}) {
                if (maze.isOpen(square, side)) join(square, next(square, side));
            }
            if (!isUntouchedRoom(square)) continue;
            free_[square] = Flag::yes;
            rooms_.push_back(square);
        }
        random.shuffle(rooms_);
    }

    void run(const Progress& progress) {
        forEachRoom(progress, 0, [&](Square room) { growPatch(room); });
        // Two passes. The first tries one random side of each room, which spreads the doors out.
        // The second tries every side, to join whatever is left.
        forEachRoom(progress, 1, [&](Square room) { openDoor(room, random_.oneOf(Sides::all())); });
        forEachRoom(progress, 2, [&](Square room) {
            for (const Direction side : directions) openDoor(room, side);
        });
    }

    /// In a block maze, a small patch may be left where no door fits. This turns it back into rock.
    void fillPockets(const Maze& drawing) {
        constexpr std::size_t largestPocket = 15;
        for (const Square square : everySquare(maze_.size())) {
            if (!drawing.isSolid(square) || maze_.isSolid(square)) continue;
            const std::size_t region = regions_.find(numberOf(square));
            const bool hasEnd = region == regions_.find(numberOf(maze_.start())) ||
                                region == regions_.find(numberOf(maze_.finish()));
            if (!hasEnd && regions_.sizeOf(region) <= largestPocket) maze_.setSolid(square, true);
        }
    }

private:
    static constexpr int patchRooms = 16;

    bool inBlocks() const { return maze_.style() == Style::blocks; }
    int pitch() const { return inBlocks() ? 2 : 1; }
    bool isUndrawn(Square square) const { return maze_.contains(square) && maze_.isRock(square); }
    bool join(Square a, Square b) { return regions_.merge(numberOf(a), numberOf(b)); }
    std::size_t numberOf(Square square) const { return indexOf(maze_.layout().placeOf(square)); }

    void forEachRoom(const Progress& progress, int pass, const auto& visit) {
        for (std::size_t i = 0; i < rooms_.size(); ++i) {
            if (i % 4096 == 0)
                progress((pass + static_cast<double>(i) / static_cast<double>(rooms_.size())) / 3);
            visit(rooms_[i]);
        }
    }

    bool isUntouchedRoom(Square square) const {
        if (!mayGrow_(square)) return false;
        if (!inBlocks()) return maze_.sides(square).empty();
        const auto undrawnOn = [&](Direction side) { return isUndrawn(next(square, side)); };
        return square.column % 2 == 1 && square.row % 2 == 1 && isUndrawn(square) &&
               std::ranges::all_of(directions, undrawnOn);
    }

    /// Whether a block can become a passage along `heading` with rock on both its left and its right.
    bool canTunnel(Square block, Direction heading) const {
        return isUndrawn(block) && mayGrow_(block) && isUndrawn(next(block, turnedLeft(heading))) &&
               isUndrawn(next(block, turnedRight(heading)));
    }

    struct Door {
        int length;    ///< The number of squares to dig.
        Square beyond; ///< The room or drawn square that it leads to.
    };

    std::optional<Door> thinDoor(Square room, Direction side) const {
        const Square beyond = next(room, side);
        if (!maze_.contains(beyond) || (maze_.isRock(beyond) && !mayGrow_(beyond))) return std::nullopt;
        return Door{1, beyond};
    }

    /// Drawn corridors need not line up with the rooms, so this digs up to two blocks to reach a path.
    std::optional<Door> blockDoor(Square room, Direction heading) const {
        for (int length = 1; length <= 2; ++length) {
            const Square block = next(room, heading, length);
            if (!everySquare(maze_.size()).grown(-1).contains(block) || !isUndrawn(block) || !mayGrow_(block))
                break;

            const Square ahead = next(block, heading);
            const bool left = maze_.isPath(next(block, turnedLeft(heading)));
            const bool right = maze_.isPath(next(block, turnedRight(heading)));
            if (!left && !right) {
                if (maze_.isPath(ahead)) return Door{length, ahead};
                continue;
            }
            // A door that touches two path squares would be a shortcut, except on the inside of a bend, where
            // those two are already as close.
            const Direction hand = left ? turnedLeft(heading) : turnedRight(heading);
            if ((left && right) || (maze_.isPath(ahead) && !maze_.isPath(next(ahead, hand)))) break;
            return Door{length, next(block, hand)};
        }
        return std::nullopt;
    }

    void dig(Square square, Direction side, int length) {
        for (; length > 0; --length, square = next(square, side)) {
            if (inBlocks()) {
                maze_.setSolid(next(square, side), false);
            } else {
                maze_.setOpen(square, side, true);
            }
            join(square, next(square, side));
        }
    }

    Sides waysToFreeRooms(Square room) const {
        Sides ways;
        for (const Direction side : directions) {
            const Square beyond = next(room, side, pitch());
            const bool isFree = maze_.contains(beyond) && free_[beyond] == Flag::yes;
            if (isFree && (!inBlocks() || canTunnel(next(room, side), side))) ways = ways.with(side);
        }
        return ways;
    }

    void growPatch(Square seed) {
        if (free_[seed] == Flag::no) return;
        free_[seed] = Flag::no;
        if (inBlocks()) maze_.setSolid(seed, false);

        Stack<Square> wayBack;
        wayBack.push(seed);
        for (int grown = 1; grown < patchRooms && !wayBack.empty();) {
            const Sides ways = waysToFreeRooms(wayBack.top());
            if (ways.empty()) {
                wayBack.pop();
                continue;
            }
            const Direction side = random_.oneOf(ways);
            const Square beyond = next(wayBack.top(), side, pitch());
            dig(wayBack.top(), side, pitch());
            free_[beyond] = Flag::no;
            wayBack.push(beyond);
            ++grown;
        }
    }

    void openDoor(Square room, Direction side) {
        const std::optional<Door> door = inBlocks() ? blockDoor(room, side) : thinDoor(room, side);
        if (door && join(room, door->beyond)) dig(room, side, door->length);
    }

    Maze& maze_;
    Random& random_;
    const std::function<bool(Square)>& mayGrow_;
    std::vector<Square> rooms_;
    Grid<Flag> free_;
    DisjointSets regions_;
};

} // namespace

Maze fillRest(const Maze& drawing, Random& random, const std::function<bool(Square)>& mayGrow,
              const Progress& progress) {
    Maze maze = drawing;
    PatchGrower grower(maze, random, mayGrow);
    grower.run(progress);
    grower.fillPockets(drawing);
    return maze;
}

} // namespace clew
