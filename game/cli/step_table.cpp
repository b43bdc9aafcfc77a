#include "game/cli/step_table.hpp"

#include "engine/step_report.hpp"
#include "engine/text/wording.hpp"
#include "game/cli/terminal.hpp"

namespace clew::cli {
namespace {

std::string contentsOf(const ContainerContents& held, const Layout& layout) {
    constexpr std::size_t most = 100; // or the table would grow with the square of the maze
    if (held.places.empty()) return "empty";
    std::string text;
    for (const Place place : std::span(held.places).first(std::min(most, held.places.size())))
        text.append(text.empty() ? "" : " ").append(squareText(layout.squareOf(place)));
    return held.places.size() > most ? fmt::format("{} and {} more", text, held.places.size() - most) : text;
}

std::string contentsOf(const std::vector<ContainerContents>& held, const Layout& layout) {
    if (held.size() == 1) return contentsOf(held.front(), layout);
    return fmt::format("S: {}  F: {}", contentsOf(held.front(), layout), contentsOf(held.back(), layout));
}

} // namespace

void printStepTable(Searcher& search, const Layout& layout) {
    const std::size_t stepWidth =
        std::max<std::size_t>(4, std::to_string(4 * layout.size().squares()).size());
    const std::size_t squareWidth = squareText(layout.size().last()).size();
    const auto printRow = [&](const auto& step, std::string_view action, std::string_view square,
                              std::string_view container) {
        print(fmt::format("{:>{}}  {:<7}  {:<{}}  {}\n", step, stepWidth, action, square, squareWidth,
                          container));
    };

    printRow("Step", "Action", "Square",
             fmt::format("Container, {} first", endNamesOf(search.held().front().kind).first));
    for (std::int64_t number = 1; !search.done(); ++number) {
        const Step step = search.step();
        printRow(number, step.label.action, squareText(layout.squareOf(step.place)),
                 contentsOf(search.held(), layout));
    }
}

} // namespace clew::cli
