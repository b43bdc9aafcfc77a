#include "game/screens/editor/editor_panels.hpp"

#include "game/screens/editor/tools.hpp"
#include "game/ui/widgets.hpp"

namespace clew {

void drawToolPanel(Canvas& canvas, Controls& controls, Rect box, const Sketch& sketch,
                   const Bindings& bindings, const CommandActions& actionFor) {
    drawPanel(canvas, box);
    box = box.inset(8, 10);
    const double pitch = std::min(41.0, box.height / (toolTable.size() + 5.6));
    const auto item = [&](const char* label, Command command, Tone tone, std::string note) {
        drawButton(canvas, controls, box.cutTop(pitch - 4, 4),
                   {label, actionFor(command), tone, false, Align::left, std::move(note)});
    };

    for (const ToolEntry& entry : toolTable)
        item(entry.name, entry.command, sketch.tool == entry.tool ? Tone::primary : Tone::quiet,
             bindings.label(entry.command, Scope::editor));
    box.cutTop(pitch * 0.3);
    item("Mirror", Command::mirror, sketch.mirror == Mirror::off ? Tone::quiet : Tone::chosen,
         entryOf(sketch.mirror).symbol);
    box.cutTop(pitch * 0.3);
    item("Fill the rest", Command::fillRest, Tone::quiet, "");
    item("Generate…", Command::generate, Tone::quiet, "");
    item("Resize…", Command::resize, Tone::quiet, "");
    item("Clear", Command::clear, Tone::quiet, "");
}

Rect drawSidePanel(Canvas& canvas, Controls& controls, Rect box, const CommandActions& actionFor) {
    static const std::vector<std::vector<std::pair<const char*, Command>>> rows{
        {{"Title and rules…", Command::details}},
        {{"Undo", Command::undo}, {"Redo", Command::redo}},
        {{"New…", Command::newMaze}, {"Open…", Command::open}},
        {{"Save", Command::save}, {"Save as…", Command::saveAs}},
        {{"Save in a chapter…", Command::saveInChapter}},
        {{"Export…", Command::exportPicture}, {"Copy text", Command::copyText}}};
    const auto count = static_cast<int>(rows.size());

    drawPanel(canvas, box);
    box = box.inset(box.width > 200 ? 14 : 8, 14);
    const Rect grid = box.cutBottom(count * (box.height > 560 ? 43 : 34) - 6, 8);
    for (int row = 0; const auto& buttons : rows) {
        for (int column = 0; const auto& [label, command] : buttons) {
            drawButton(canvas, controls,
                       grid.row(row, count, 6).column(column++, static_cast<int>(buttons.size()), 6),
                       {label, actionFor(command), Tone::plain, false});
        }
        ++row;
    }
    return box;
}

} // namespace clew
