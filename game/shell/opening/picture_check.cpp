#include "game/shell/opening/picture_check.hpp"

#include "engine/analysis/analysis.hpp"
#include "engine/maze/stretches.hpp"
#include "engine/text/wording.hpp"
#include "game/ui/widgets/button_rows.hpp"
#include "game/ui/widgets/card.hpp"
#include "game/ui/widgets/text_block.hpp"
#include "game/view/painters/markers.hpp"

namespace clew {
namespace {

constexpr Color foundWall = rgb(0xf0288c); // unlike the walls or the ends of any picture

struct CheckLayout {
    static constexpr double width = 860;
    static constexpr double height = 700;

    Rect picture;
    Rect title;
    Rect words;
    Rect bottom;

    explicit CheckLayout(const Viewport& window) : picture(roomInCard(window.bounds, width, height)) {
        const bool compact = isCompact(window.bounds);
        // On a turned phone the rest is beside the picture.
        Rect beside =
            isShort(window.bounds) ? picture.cutRight(std::max(250.0, 0.4 * picture.width), 12) : Rect{};
        Rect& rest = beside.empty() ? picture : beside;
        title = rest.cutTop(30);
        bottom = rest.cutBottom(compact ? 2 * buttonHeightIn(window) + 6 : buttonHeightIn(window), 8);
        words = rest.cutTop(compact ? 84 : 46, 4);
    }
};

bool hasPath(const Maze& maze) {
    return reachableFrom(maze, maze.start())[maze.finish()] == Flag::yes;
}

} // namespace

PictureCheck::PictureCheck(Ui& owner, std::string subject, std::shared_ptr<const Finding> finding,
                           std::function<void(const ImportChoices&)> read)
    : Screen(owner), subject_(std::move(subject)), finding_(std::move(finding)), read_(std::move(read)),
      maze_(finding_->found.maze), endsToPlace_(finding_->found.hasEnds ? 0 : 2), hasPath_(hasPath(maze_)) {}

void PictureCheck::moveEnd(Square to) {
    if (!maze_.isPath(to)) return;
    if (to == (movesFinish_ ? maze_.start() : maze_.finish())) {
        if (endsToPlace_ < 2) return;
        maze_.setFinish(maze_.start()); // the finish is not placed yet, so it must not block the start
    }
    isMoved_ = true;
    if (to == (movesFinish_ ? maze_.finish() : maze_.start())) return;
    if (movesFinish_) {
        maze_.setFinish(to);
    } else {
        maze_.setStart(to);
    }
    hasPath_ = hasPath(maze_);
}

void PictureCheck::keepEnd() {
    --endsToPlace_;
    movesFinish_ = true;
    isMoved_ = false;
}

void PictureCheck::answer(const ImportChoices& importChoices) {
    ui.close(*this);
    ui.later([read = read_, importChoices] { read(importChoices); });
}

void PictureCheck::handle(const Input& input) {
    if (const auto* down = std::get_if<PointerDown>(&input);
        down != nullptr && view_.viewport.contains(down->at)) {
        // A press on an end takes hold of it, and one elsewhere brings the end that was held last.
        const auto isOn = [&](Square end) {
            return (down->at - view_.middleOf(end)).length() <
                   std::max(markerSize(view_, 0.7), down->byTouch ? ui.viewport().fingertip / 2 : 0);
        };
        if (endsToPlace_ == 0 && (isOn(maze_.start()) || isOn(maze_.finish())))
            movesFinish_ = isOn(maze_.finish());
        dragging_ = true;
        moveEnd(view_.mazePointAt(down->at).square());
    }
    if (const auto* moved = std::get_if<PointerMoved>(&input); moved != nullptr && dragging_)
        moveEnd(view_.mazePointAt(moved->at).square());
    if (std::holds_alternative<PointerUp>(input) && std::exchange(dragging_, false) && endsToPlace_ > 0 &&
        isMoved_)
        keepEnd();
    Screen::handle(input);
}

void PictureCheck::obey(Command command, const KeyDown& key) {
    const std::optional<Direction> direction = directionOf(command);
    if (!direction) {
        Screen::obey(command, key);
        return;
    }
    Square to = next(movesFinish_ ? maze_.finish() : maze_.start(), *direction);
    while (maze_.contains(to) && (maze_.isSolid(to) || maze_.isEnd(to))) to = next(to, *direction);
    moveEnd(to);
}

void PictureCheck::update(Seconds /*elapsed*/) {
    const Viewport window = ui.viewport();
    view_ = Camera().frame(window.scale, CheckLayout(window).picture, maze_.size());
}

void PictureCheck::drawPictureAndWalls(Canvas& canvas) const {
    const Canvas::Clip clip(canvas, view_.viewport);
    const Raster& raster = finding_->raster;
    const FoundMaze& found = finding_->found;
    // The picture is sampled onto the maze's squares, so the two lie exactly on one another.
    const Rect box = view_.whole().inset(-std::max(view_.squareSize, 20.0)).within(view_.viewport);
    Image image = Image::filled(static_cast<int>(box.width * canvas.scale()),
                                static_cast<int>(box.height * canvas.scale()));
    for (auto pixel = image.pixels.begin(); const Square at : everySquare({image.width, image.height})) {
        const Point location = (Point{box.x, box.y} +
                                Point{at.column + 0.5, at.row + 0.5} * (1 / canvas.scale()) - view_.origin) *
                               (1 / view_.squareSize);
        const Square source{static_cast<int>(std::floor(found.across.at(location.x))),
                            static_cast<int>(std::floor(found.down.at(location.y)))};
        const Square square = MazePoint{location.x, location.y}.square();
        const Color shown =
            raster.size.contains(source) ? mix(rgb(raster.at(source)), white, 0.45) : canvas.theme().panel;
        *pixel++ =
            (maze_.contains(square) && maze_.isSolid(square) ? mix(shown, foundWall, 0.45) : shown).packed();
    }
    canvas.image(image, box);
    if (maze_.style() == Style::blocks || view_.squareSize < 3) return;
    const auto isWall = [this](Square square, Direction side) {
        return facesFloor(maze_, square, side, [this](Square at) { return !maze_.isRock(at); });
    };
    forEachWall(everySquare(maze_.size()), isWall, [&](Square first, Direction side, int length) {
        canvas.fill(view_.rectOf({first, side == Direction::up ? Size{length, 0} : Size{0, length}})
                        .inset(view_.squareSize < 12 ? -0.5 : -1),
                    foundWall);
    });
}

std::vector<ButtonSpec> PictureCheck::buttons() {
    std::vector<ButtonSpec> all;
    if (endsToPlace_ > 0) {
        // The arrows and this button stand in for a click.
        all.push_back({movesFinish_ ? "Put F here" : "Put S here", [this] { keepEnd(); }, Tone::primary});
    } else {
        const ImportChoices chosen{.pixels = finding_->isByPixels,
                                   .ends = std::pair{maze_.start(), maze_.finish()}};
        all.push_back({"Use this maze", [this, chosen] { answer(chosen); }, Tone::primary});
        all.push_back({movesFinish_ ? "Move S" : "Move F", [this] { movesFinish_ = !movesFinish_; }});
    }
    if (!finding_->isByPixels) all.push_back({"Read its pixels", [this] { answer({.pixels = true}); }});
    all.push_back({"Cancel", [this] { ui.close(*this); }});
    return all;
}

void PictureCheck::draw(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    CheckLayout layout(canvas.viewport());
    drawCard(canvas, CheckLayout::width, CheckLayout::height);
    canvas.text(subject_, layout.title, type::title, theme.text);

    const std::string state =
        endsToPlace_ == 0 ? fmt::format("Found, in pink: {} {}{}", sizeText(maze_.size()),
                                        maze_.style() == Style::walls ? "with thin walls" : "blocks",
                                        hasPath_ ? "" : ", and no path")
        : movesFinish_    ? fmt::format("Now {} the finish", ui.usingTouch() ? "tap" : "click")
                       : fmt::format("No ends were found. {} the start", ui.usingTouch() ? "Tap" : "Click");
    std::string how = endsToPlace_ > 0 ? "Pink is wall." : "Drag S or F.";
    if (!ui.usingTouch()) how += fmt::format(" The arrows move {}.", movesFinish_ ? "F" : "S");
    TextBlock(canvas, state, type::body, layout.words.width)
        .draw(canvas, layout.words, hasPath_ || endsToPlace_ > 0 ? theme.text : theme.finish);
    TextBlock(canvas, how, type::small, layout.words.width).draw(canvas, layout.words, theme.dimText);
    const ButtonRows answers(canvas, buttons(), layout.bottom.width);
    answers.draw(canvas, controls, layout.bottom.cutBottom(answers.height()));
    if (canvas.clip().empty()) return;
    drawPictureAndWalls(canvas);
    const Canvas::Retheme flat(canvas, theme.flattened());
    const Canvas::Clip clip(canvas, view_.viewport);
    if (endsToPlace_ < 2) drawFinish(canvas, view_, maze_.finish());
    drawStart(canvas, view_, maze_.start());
}

} // namespace clew
