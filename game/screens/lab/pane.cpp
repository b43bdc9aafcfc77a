#include "game/screens/lab/pane.hpp"

#include "engine/text/wording.hpp"
#include "game/ui/widgets.hpp"
#include "game/view/markers.hpp"
#include "game/view/maze_painter.hpp"

namespace clew {
namespace {

std::pair<std::string_view, std::string_view> endNamesOf(Held::Kind kind) {
    switch (kind) {
    case Held::Kind::path:
    case Held::Kind::stack: return {"top", "bottom"};
    case Held::Kind::queue: return {"front", "back"};
    case Held::Kind::ranked: return {"best", "worst"};
    case Held::Kind::bag: break;
    }
    return {"any of", ""};
}

Trace traceThrough(const Layout& layout, const std::vector<Place>& places) {
    Trace trace(layout.size());
    Square square = places.empty() ? Square{} : layout.squareOf(places.front());
    for (const Place place : places) {
        // A generator's rooms are two squares apart in a block maze.
        for (const Square goal = layout.squareOf(place); square != goal;) {
            const Direction move = towards(square, goal);
            trace.link(square, move);
            square = next(square, move);
        }
    }
    return trace;
}

/// A second stack starts from F, and has F's colour.
Color accentOf(const Theme& theme, std::size_t container) {
    return container == 0 ? theme.thread : theme.finish;
}

} // namespace

void Pane::solve(const SolverKind& kind, const std::shared_ptr<const Maze>& maze) {
    // While an end is dragged, the old run stays on show until the new one is ready.
    if (title_ != kind.title || !maze_ || maze_->size() != maze->size()) playback_.reset();
    title_ = kind.title;
    summary_ = kind.summary;
    nextMaze_ = maze;
    record(maze->size(), [&kind, maze] { return kind.make(*maze, endsOf(*maze)); });
}

void Pane::generate(const GeneratorKind& kind, const Recipe& recipe) {
    playback_.reset();
    title_ = kind.title;
    summary_ = kind.summary;
    nextMaze_.reset();
    record(squaresFor(recipe.rooms, recipe.style), [&kind, recipe] { return kind.make(recipe); });
}

void Pane::record(Size size, std::function<std::unique_ptr<Stepper>()> make) {
    recording_ = {effortFor(4 * size.squares()), [size, make = std::move(make)](const Progress& progress) {
                      return Playback(make(), size, progress);
                  }};
}

bool Pane::collect() {
    if (!recording_.ready()) return false;
    playback_.reset();
    playback_ = recording_.take();
    maze_ = nextMaze_;
    lookInside();
    return true;
}

void Pane::seek(std::int64_t step) {
    constexpr std::int64_t stepsInAFrame = 1'000'000;
    playback_->seek(step, stepsInAFrame);
    lookInside();
}

void Pane::lookInside() {
    const Maze& maze = generator() != nullptr ? generator()->maze() : *maze_;
    held_ = playback_->now().held();
    paths_.clear();
    routeLength_.reset();
    if (solver() != nullptr && solver()->outcome() == Outcome::found) {
        const Route route = solver()->route();
        routeLength_ = route.size();
        paths_.emplace_back(maze.size(), maze.start(), route);
        return;
    }
    for (const Held& held : held_) {
        if (held.kind == Held::Kind::path) paths_.push_back(traceThrough(maze.layout(), held.places));
    }
}

std::string Pane::tally() const {
    if (!playback_) return "";
    const auto holding = static_cast<std::int64_t>(playback_->now().heldCount());
    const std::string held = (isRecursive() ? "depth " : "holding ") + grouped(holding);
    if (solver() == nullptr) return playback_->mostHeld() > 0 ? held : "";
    return fmt::format("visited {} · {}", grouped(solver()->visited()),
                       routeLength_ ? "route " + grouped(static_cast<std::int64_t>(*routeLength_)) : held);
}

Color Pane::tintOf(const Theme& theme, const Maze& maze, Square square) const {
    Playback::Painting painting = playback_->painting(square);
    if (painting.step == 0 && !maze_ && maze.style() == Style::blocks) {
        // A generator paints rooms, and a passage takes the colour of the room above or to its left.
        painting = playback_->painting(square - Square{1 - square.column % 2, 1 - square.row % 2});
    }
    if (painting.step == 0 || painting.step > playback_->position()) return {};
    const double age = painting.step / static_cast<double>(playback_->position());
    return painting.second ? mix(theme.earlySecond, theme.lateSecond, age)
                           : mix(theme.early, theme.late, age);
}

void Pane::drawMaze(Canvas& canvas, const Projection& view, const Maze& problem) const {
    const Theme& theme = canvas.theme();
    drawPanel(canvas, view.viewport);
    const Canvas::Clip clip(canvas, view.viewport.inset(5));
    if (canvas.clip().empty()) return;
    if (!playback_) {
        drawBar(canvas, Rect::around(view.viewport.centre(), 200, 8), recording_.share());
        return;
    }

    const Maze& maze = generator() != nullptr ? generator()->maze() : problem;
    Scene scene{.maze = maze,
                .tint = [&](Square square) { return tintOf(theme, maze, square); },
                .showsGrid = generator() != nullptr};
    for (const Trace& path : paths_) {
        scene.strands.push_back({&path, accentOf(theme, scene.strands.size()), routeLength_ ? 0.16 : 0.11,
                                 routeLength_.has_value()});
    }
    drawScene(canvas, view, scene);
    for (const Held& held : held_) {
        if (held.kind == Held::Kind::path) continue;
        // From far away many dots share a pixel, so a sample of them looks the same.
        const std::size_t stride = view.imagePixel > 0 ? 1 + held.places.size() / 4000 : 1;
        for (std::size_t i = 0; i < held.places.size(); i += stride) {
            canvas.disc(view.middleOf(maze.layout().squareOf(held.places[i])), std::max(3.0, view.cell * 0.4),
                        theme.thread);
        }
    }
    drawEnds(canvas, view, maze);
    if (playback_->lastStep() && !playback_->now().done()) {
        canvas.ring(view.middleOf(maze.layout().squareOf(playback_->lastStep()->place)),
                    markerSize(view, 0.86), markerSize(view, 0.13), theme.text);
    }
    if (recording()) drawBar(canvas, view.viewport.inset(14, 6).cutTop(4), recording_.share());
}

void Pane::drawStep(Canvas& canvas, Rect box) const {
    if (!playback_) return;
    const Theme& theme = canvas.theme();
    const bool failed = solver() != nullptr && solver()->done() && !routeLength_;
    const std::string_view sentence = playback_->lastStep() ? playback_->lastStep()->sentence : summary_;
    const Rect chips = box.cutBottom(28, 2);

    // Two smaller lines if it does not fit on one.
    const bool fits = canvas.measure(sentence, type::body) <= box.width;
    const TextStyle style = fits ? type::body : type::small;
    const std::vector<std::string> lines = canvas.wrap(sentence, style, box.width);
    for (int i = 0; const std::string& line : lines) {
        canvas.text(line, box.row(i++, static_cast<int>(lines.size()), 0), style,
                    failed ? theme.finish : theme.text);
    }
    for (std::size_t i = 0; i < held_.size(); ++i) {
        Rect row = chips.column(static_cast<int>(i), static_cast<int>(held_.size()), 16);
        if (held_.size() > 1)
            canvas.text(i == 0 ? "S" : "F", row.cutLeft(16), type::strong, accentOf(theme, i));
        drawContainer(canvas, row, held_[i], accentOf(theme, i));
    }
}

void Pane::drawContainer(Canvas& canvas, Rect box, const Held& held, Color accent) const {
    const Theme& theme = canvas.theme();
    const Layout& layout = (generator() != nullptr ? generator()->maze() : *maze_).layout();
    const auto [firstName, lastName] = endNamesOf(held.kind);
    const auto label = [&](std::string_view text) {
        canvas.text(text, box.cutLeft(canvas.measure(text, type::small), 6), type::small, theme.dimText);
    };
    const auto textOf = [](Square square) { return fmt::format("{}, {}", square.column, square.row); };
    const double chipWidth = canvas.measure(textOf(layout.size().last()), type::small) + 16;
    const auto chip = [&](std::size_t index) {
        const Rect slot = box.cutLeft(chipWidth, 5);
        canvas.rounded(slot, 6, index == 0 ? accent : theme.line);
        canvas.text(textOf(layout.squareOf(held.places[index])), slot, type::small,
                    index == 0 ? theme.onAccent : theme.text, Align::centre);
    };

    label(firstName);
    if (held.places.empty()) {
        label("(empty)");
        return;
    }
    const double room =
        box.width - canvas.measure(lastName, type::small) - canvas.measure("…", type::small) - 6;
    const auto fitting = static_cast<std::size_t>(std::max(1.0, room / (chipWidth + 5)));
    const bool cut = held.places.size() > fitting;
    for (std::size_t i = 0; i < (cut ? std::max<std::size_t>(fitting - 1, 1) : held.places.size()); ++i)
        chip(i);
    if (cut) label("…");
    if (cut && fitting > 1) chip(held.places.size() - 1);
    if (!cut || fitting > 1) label(lastName);
}

} // namespace clew
