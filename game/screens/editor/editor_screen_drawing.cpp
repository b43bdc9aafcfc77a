#include "engine/text/wording.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/screens/editor/editor_view.hpp"
#include "game/ui/widgets.hpp"

namespace clew {
namespace {

struct ToolText {
    const char* name;
    const char* drag;
    const char* rightDrag;
};

constexpr std::array<ToolText, 7> toolTexts{{{"Wall", "Draw walls", "Erase"},
                                             {"Carve", "Dig a corridor", "Fill it in"},
                                             {"Line", "Draw a line", "Erase a line"},
                                             {"Room", "Build a room", "Clear an area"},
                                             {"Select", "Select", "Deselect"},
                                             {"Start", "Move S", nullptr},
                                             {"Finish", "Move F", nullptr}}};

} // namespace

void EditorScreen::draw(Canvas& canvas) {
    followMaze();
    const bool modified = sketch().history().modified();
    const Size size = sketch().history().maze().size();
    auto [corner, body] = drawFrame(canvas, document_.name() + (modified ? " •" : ""),
                                    (modified ? "Unsaved changes · " : "") + sizeText(size), hints());

    const bool roomy = body.width >= 1000;
    drawTools(canvas, body.cutLeft(roomy ? 168 : 134, roomy ? 16 : 10));
    drawSidePanel(canvas, body.cutRight(roomy ? 220 : 176, roomy ? 16 : 10));

    const Projection view = camera.frame(canvas, body, size);
    const bool hovers = pointer_ && body.contains(*pointer_) && app.isTop(*this);
    const std::optional<Spot> hover = hovers ? std::optional(view.spotAt(*pointer_)) : std::nullopt;
    drawPanel(canvas, body);
    drawEditorView(canvas, view, {sketch(), inspector_.findings(), showsSolution_, hover});

    const Square square = hover ? hover->square() : sketch().cursor;
    if (size.contains(square))
        canvas.text(fmt::format("Column {}, row {}", square.column, square.row), corner, type::small,
                    canvas.theme().dimText, Align::right);
}

std::vector<KeyHint> EditorScreen::hints() const {
    const ToolText& tool = toolTexts.at(static_cast<std::size_t>(sketch().tool));
    std::vector<KeyHint> all;
    if (sketch().stroke() && !strokeButton_) {
        all = {{{}, tool.drag, "Arrows"}, {Command::useTool, "End the stroke"}};
    } else if (!sketch().selection().empty()) {
        all = {{Command::cut, "Cut"},         {Command::copy, "Copy"},     {Command::paste, "Paste"},
               {Command::flipAcross, "Flip"}, {Command::rotate, "Rotate"}, {Command::flipDown, "Flip down"},
               {Command::erase, "Erase"},     {{}, "Add", "Shift Drag"}};
    } else {
        all = {{{}, tool.drag, "Drag"},
               {Command::testPlay, "Test play"},
               {{}, "Toggle a wall", "Shift Arrow"},
               {Command::solution, showsSolution_ ? "Hide solution" : "Solution"},
               {Command::undo, "Undo"},
               {Command::save, "Save"}};
        if (tool.rightDrag != nullptr) all.insert(all.begin() + 1, {{}, tool.rightDrag, "Right drag"});
        if (clipboard_ && sketch().tool == Tool::select)
            all.insert(all.begin() + 1, {Command::paste, "Paste"});
    }
    all.push_back({Command::cancel, "Back"});
    all.push_back({Command::help, "Help"});
    return all;
}

void EditorScreen::drawTools(Canvas& canvas, Rect box) {
    static constexpr std::array mirrors{"Off", "↔", "↕", "↔ ↕"};
    drawPanel(canvas, box);
    box = box.inset(8, 10);
    const double pitch = std::min(41.0, box.height / 12.6);
    const auto item = [&](const char* label, Command command, Tone tone, std::string note) {
        drawButton(canvas, controls, box.cutTop(pitch - 4, 4),
                   {label, actionFor(command), tone, false, Align::left, std::move(note)});
    };
    for (int i = 0; const ToolText& tool : toolTexts) {
        const auto command = static_cast<Command>(static_cast<int>(Command::wallTool) + i);
        item(tool.name, command, sketch().tool == static_cast<Tool>(i++) ? Tone::primary : Tone::quiet,
             app.bindings().label(command, scope()));
    }
    box.cutTop(pitch * 0.3);
    item("Mirror", Command::mirror, sketch().mirror == Mirror::off ? Tone::quiet : Tone::chosen,
         mirrors.at(static_cast<std::size_t>(sketch().mirror)));
    box.cutTop(pitch * 0.3);
    item("Fill the rest", Command::fillRest, Tone::quiet, "");
    item("Generate…", Command::generate, Tone::quiet, "");
    item("Resize…", Command::resize, Tone::quiet, "");
    item("Clear", Command::clear, Tone::quiet, "");
}

void EditorScreen::drawSidePanel(Canvas& canvas, Rect box) {
    static constexpr std::array<std::pair<const char*, Command>, 8> actions{
        {{"Undo", Command::undo},
         {"Redo", Command::redo},
         {"New…", Command::newMaze},
         {"Open…", Command::open},
         {"Save", Command::save},
         {"Save as…", Command::saveAs},
         {"Export…", Command::exportPicture},
         {"Copy text", Command::copyText}}};
    drawPanel(canvas, box);
    box = box.inset(box.width > 200 ? 14 : 8, 14);
    const Rect grid = box.cutBottom(box.height > 500 ? 168 : 144, 8);
    for (int i = 0; const auto& [label, command] : actions) {
        drawButton(canvas, controls, grid.row(i / 2, 4, 6).column(i % 2, 2, 6),
                   {label, actionFor(command), Tone::plain, false});
        ++i;
    }
    inspector_.draw(canvas, controls, box);
}

} // namespace clew
