#include "game/screens/maze_form.hpp"

#include "engine/text/wording.hpp"
#include "game/model/play/free_play.hpp"

namespace clew {

MazeForm::MazeForm(Size size, Style first)
    : columns(std::make_shared<TextField>(std::to_string(size.columns))),
      rows(std::make_shared<TextField>(std::to_string(size.rows))),
      style(std::make_shared<int>(static_cast<int>(first))) {}

Row MazeForm::columnsRow() const {
    return numberRow("Columns", columns, 1, gameSquareLimit);
}
Row MazeForm::rowsRow() const {
    return numberRow("Rows", rows, 1, gameSquareLimit);
}
Row MazeForm::styleRow() const {
    return optionRow("Style", {"Thin walls", "Blocks"}, style);
}
Row MazeForm::loopsRow() const {
    return optionRow("Loops", {"None", "A few", "Many", "No dead ends"}, loops);
}
Row MazeForm::seedRow() const {
    return {.label = "Seed (empty for any)", .field = seed};
}

Row MazeForm::generatorRow() const {
    std::vector<std::string> titles;
    for (const GeneratorKind& kind : generatorKinds()) titles.emplace_back(kind.title);
    return optionRow("Generator", titles, generator);
}

Recipe MazeForm::recipe(Host& host) const {
    Size rooms = size();
    if (chosenStyle() == Style::blocks)
        rooms = {std::max(1, (rooms.columns - 1) / 2), std::max(1, (rooms.rows - 1) / 2)};
    return {rooms, seed->text().empty() ? std::to_string(host.freshSeed()) : seed->text(),
            FreePlay::braids.at(static_cast<std::size_t>(*loops)), chosenStyle()};
}

std::string MazeForm::sizeProblem() const {
    if (size().columns < 1 || size().rows < 1) return "Columns and rows are whole numbers, from 1 up.";
    if (size().squares() < 2) return "S and F need a square each.";
    if (size().squares() > gameSquareLimit)
        return fmt::format("The limit is {} squares.", grouped(gameSquareLimit));
    return "";
}

} // namespace clew
