#include "game/shell/maze_form.hpp"

#include "engine/text/wording.hpp"
#include "game/model/play/free_play.hpp"

namespace clew {

MazeForm::MazeForm(Size size, Style first)
    : columns(std::make_shared<TextField>(std::to_string(size.columns))),
      rows(std::make_shared<TextField>(std::to_string(size.rows))), style(std::make_shared<Style>(first)) {}

Row MazeForm::columnsRow() const {
    return numberRow("Columns", columns, 1, gameSquareLimit);
}
Row MazeForm::rowsRow() const {
    return numberRow("Rows", rows, 1, gameSquareLimit);
}
Row MazeForm::styleRow() const {
    return optionRow("Style", {{"Thin walls", Style::walls}, {"Blocks", Style::blocks}}, style);
}
Row MazeForm::loopsRow() const {
    return optionRow("Loops", {{"None", 0}, {"A few", 1}, {"Many", 2}, {"No dead ends", 3}}, loops);
}
Row MazeForm::seedRow() const {
    return {.label = "Seed (empty for any)", .field = seed};
}

Row MazeForm::generatorRow() const {
    std::vector<Named<int>> titles;
    for (int i = 0; const GeneratorKind& kind : generatorKinds()) titles.push_back({kind.title, i++});
    return optionRow("Generator", titles, generator);
}

Recipe MazeForm::recipe(Host& host) const {
    Size rooms = size();
    if (*style == Style::blocks)
        rooms = {std::max(1, (rooms.columns - 1) / 2), std::max(1, (rooms.rows - 1) / 2)};
    return {rooms, seed->text().empty() ? std::to_string(host.freshSeed()) : seed->text(),
            FreePlay::braids.at(static_cast<std::size_t>(*loops)), *style};
}

std::string MazeForm::sizeProblem() const {
    if (size().columns < 1 || size().rows < 1) return "Columns and rows are whole numbers, from 1 up.";
    if (size().squares() < 2) return "S and F need a square each.";
    if (size().squares() > gameSquareLimit)
        return fmt::format("The limit is {} squares.", grouped(gameSquareLimit));
    return "";
}

} // namespace clew
