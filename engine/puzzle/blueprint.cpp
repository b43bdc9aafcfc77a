#include "engine/puzzle/blueprint.hpp"

namespace clew {
namespace {

enum class Symmetry : std::uint8_t { leftRight, topBottom, halfTurn, bothMirrors, quarterTurn };

class Architect {
public:
    Architect(Size size, Random& random)
        : size_(size), random_(random), symmetry_(anySymmetry()), blueprint_{RoomPlan(size), RoomPlan(size)} {
    }

    Blueprint draw(Building building, int percentIce) {
        if (building == Building::rooms) {
            drawRooms();
        } else {
            drawHall();
        }
        if (std::min(size_.columns, size_.rows) >= 6 && random_.below(3) == 0) cutCorners();
        if (percentIce > 0) freeze(percentIce);
        for (const Square square : everySquare(size_)) {
            offer(blueprint_.pillars, {square, Fixture::pillar});
            if (percentIce > 0) offer(blueprint_.ice, {square, Fixture::ice});
        }

        blueprint_.first = blueprint_.drawn;
        blueprint_.first.set(doorways_, false);
        return std::move(blueprint_);
    }

private:
    Symmetry anySymmetry() {
        using enum Symmetry;
        // Four copies of everything leave a small board too few choices.
        constexpr std::array choices{leftRight, leftRight,   topBottom,  halfTurn,
                                     halfTurn,  bothMirrors, quarterTurn};
        const std::size_t count = size_.squares() < 60 ? 5 : size_.columns == size_.rows ? 7 : 6;
        return choices.at(random_.below(count));
    }

    /// The square itself comes first.
    std::array<Square, 4> imagesOf(Square square) const {
        const Square turned = size_.last() - square;
        const Square across{turned.column, square.row};
        const Square below{square.column, turned.row};
        switch (symmetry_) {
        case Symmetry::leftRight: return {square, across, square, across};
        case Symmetry::topBottom: return {square, below, square, below};
        case Symmetry::halfTurn: return {square, turned, square, turned};
        case Symmetry::bothMirrors: return {square, across, below, turned};
        case Symmetry::quarterTurn: break;
        }
        return {square, Square{turned.row, square.column}, turned, Square{square.row, turned.column}};
    }

    Feature withImages(Fitting fitting) const {
        const std::array<Square, 4> near = imagesOf(fitting.square);
        const std::array<Square, 4> far = imagesOf(fitting.beyond());
        Feature feature;
        for (std::size_t i = 0; i < near.size(); ++i) {
            feature.push_back(fitting.isWall() ? Fitting::wallBetween(near[i], far[i])
                                               : Fitting{near[i], fitting.fixture});
        }
        return feature;
    }

    void build(Fitting fitting, bool built = true) { blueprint_.drawn.set(withImages(fitting), built); }

    /// A feature is offered once, for the first of its fittings.
    void offer(std::vector<Feature>& features, Fitting fitting) const {
        if (Feature feature = withImages(fitting); std::ranges::min(feature) == fitting)
            features.push_back(std::move(feature));
    }

    /// The walls along the right of an area or below it, unless that is the outer wall.
    Feature edgeOf(Area area, Fixture wall) const {
        const Square from = wall == Fixture::rightWall ? Square{area.last().column, area.first.row}
                                                       : Square{area.first.column, area.last().row};
        Feature edge;
        for (const Square square : Area::between(from, area.last())) {
            if (const Fitting fitting{square, wall}; size_.contains(fitting.beyond()))
                edge.push_back(fitting);
        }
        return edge;
    }

    /// The widths of a row of rooms, which read the same from either end.
    std::vector<int> widthsAcross(int length) {
        const int widest = length < 12 ? 4 : 5;
        std::vector<int> half;
        int middle = length;
        while (middle > widest || (middle == 4 && half.empty())) {
            const int width = 2 + random_.below(std::min(widest, middle / 2) - 1);
            half.push_back(width);
            middle -= 2 * width;
        }
        std::vector<int> widths = half;
        if (middle > 0) widths.push_back(middle);
        widths.insert(widths.end(), half.rbegin(), half.rend());
        return widths;
    }

    void drawRooms() {
        const std::vector<int> widths = widthsAcross(size_.columns);
        const std::vector<int> heights =
            symmetry_ == Symmetry::quarterTurn ? widths : widthsAcross(size_.rows);
        Square first;
        for (const int height : heights) {
            first.column = 0;
            for (const int width : widths) {
                zones_.push_back({first, {width, height}});
                first.column += width;
            }
            first.row += height;
        }

        std::vector<Feature> partitions;
        const bool hasPillars = random_.coin();
        for (const Area room : zones_) {
            for (const Fixture wall : {Fixture::rightWall, Fixture::lowerWall}) {
                if (Feature edge = edgeOf(room, wall); !edge.empty()) partitions.push_back(std::move(edge));
            }
            const Area inside = room.grown(-1);
            if (!inside.empty() && (hasPillars || inside.size.squares() >= 4)) {
                const Area middle = inside.size.squares() > 6 ? inside.grown(-1) : inside;
                for (const Square square : middle) build({square, Fixture::pillar});
            }
        }
        // Some rooms are joined into larger ones, so that it is no mere grid.
        for (const Feature& partition : partitions) {
            const bool stands = partitions.size() <= 4 || random_.below(5) != 0;
            for (const Fitting wall : partition) build(wall, stands);
        }
        for (const Feature& partition : partitions) {
            doorways_.push_back(partition[random_.below(partition.size())]);
            for (const Fitting wall : partition) blueprint_.walls.push_back({wall});
        }
    }

    void drawHall() {
        const Area inside = everySquare(size_).grown(-1);
        const int copies = symmetry_ < Symmetry::bothMirrors ? 2 : 4;
        auto screens = static_cast<int>(size_.squares() / (9 * copies));
        if (!inside.empty() && random_.below(3) != 0) {
            drawColonnade(inside);
            screens = (screens + 1) / 2;
        }
        for (; screens > 0; --screens) drawScreen();

        for (const Square square : everySquare(size_)) {
            for (const Fixture wall : {Fixture::rightWall, Fixture::lowerWall}) {
                if (const Fitting fitting{square, wall}; size_.contains(fitting.beyond()))
                    offer(blueprint_.walls, fitting);
            }
        }
        for (int margin = 0; !everySquare(size_).grown(-margin).empty(); ++margin)
            zones_.push_back(everySquare(size_).grown(-margin));
    }

    /// Evenly spaced pillars, counted from the nearest corner.
    void drawColonnade(Area inside) {
        const auto anyLines = [&](int length) {
            const int first = length >= 8 ? 1 + random_.below(2) : 1;
            const int spacing = length >= 12 ? 3 : 2 + random_.below(2);
            return [=](int line) {
                const int fromEdge = std::min(line, length - 1 - line);
                return fromEdge % spacing == first % spacing && 2 * fromEdge + 2 != length;
            };
        };
        const auto isColumn = anyLines(size_.columns);
        const auto isRow = symmetry_ == Symmetry::quarterTurn ? isColumn : anyLines(size_.rows);
        for (const Square square : inside) {
            if (isColumn(square.column) && isRow(square.row)) build({square, Fixture::pillar});
        }
    }

    /// A short wall, which may turn a corner.
    void drawScreen() {
        const Square corner{random_.below(size_.columns), random_.below(size_.rows)};
        const Square reach{random_.below(3), random_.below(3)};
        const Area area = Area::between(size_.clamp(corner - reach), corner);
        for (const Fixture wall : {Fixture::rightWall, Fixture::lowerWall}) {
            const Feature edge = edgeOf(area, wall);
            if (edge.size() < 2) continue;
            for (const Fitting fitting : edge) build(fitting);
        }
    }

    void cutCorners() {
        const int depth = std::min(size_.columns, size_.rows) >= 10 ? 2 : 1;
        for (const Square square : everySquare(size_)) {
            const Square turned = size_.last() - square;
            if (std::min(square.column, turned.column) + std::min(square.row, turned.row) < depth)
                build({square, Fixture::pillar});
        }
    }

    /// It freezes a whole zone at a time.
    void freeze(int percent) {
        random_.shuffle(zones_);
        for (const Area zone : zones_) {
            for (const Square square : zone) build({square, Fixture::ice});
            std::int64_t frozen = 0;
            for (const Square square : everySquare(size_))
                frozen += int{blueprint_.drawn.has({square, Fixture::ice})};
            if (100 * frozen >= percent * size_.squares()) return;
        }
    }

    Size size_;
    Random& random_;
    Symmetry symmetry_;
    Blueprint blueprint_;
    Feature doorways_;
    std::vector<Area> zones_; ///< The rooms, or the rectangles that share a hall's centre.
};

} // namespace

Blueprint drawBlueprint(Size size, Building building, int percentIce, Random& random) {
    return Architect(size, random).draw(building, percentIce);
}

} // namespace clew
