#include "game/cli/step_table.hpp"

#include "engine/step_report.hpp"
#include "engine/text/wording.hpp"
#include "game/cli/terminal.hpp"

namespace clew::cli {
namespace {

/// Writes the container of each row. A row has nearly the same squares as the one above it, so their texts
/// are kept.
class ContainerColumn {
public:
    /// Or the table would grow with the square of the maze.
    static constexpr std::size_t mostShown = 100;

    explicit ContainerColumn(const Layout& layout) : layout_(layout) {}

    void append(std::string& row, const std::vector<ContainerContents>& held) {
        if (held.size() > 1) row += "S: ";
        append(row, held.front());
        if (held.size() > 1) append(row += "  F: ", held.back());
    }

private:
    /// "(3, 0) " or "(3, 0)=4+7 ", in a block of one size, which is quicker to copy than just its letters.
    struct Name {
        Place place{}; ///< No square has the place 0.
        int cost = 0;
        std::uint32_t length = 0;
        std::array<char, 48> letters{};
    };

    const Name& nameOf(const ContainerContents& held, std::size_t index) {
        const Place place = held.places[index];
        const int cost =
            held.estimates.empty() ? 0 : static_cast<int>(held.ranks[index]) - held.estimates[index];
        Name& name = names_[static_cast<std::uint32_t>(place) * 0x9E3779B1U >> 20U];
        if (name.place == place && name.cost == cost) return name;

        std::string text = squareText(layout_.squareOf(place));
        text += held.estimates.empty() ? " " : fmt::format("={}+{} ", cost, held.estimates[index]);
        name = {place, cost, static_cast<std::uint32_t>(text.size())};
        text.copy(name.letters.data(), name.letters.size());
        return name;
    }

    void append(std::string& row, const ContainerContents& held) {
        if (held.places.empty()) {
            row += "empty";
            return;
        }
        char* end = buffer_.data();
        for (std::size_t i = 0; i < held.places.size(); ++i) {
            const Name& name = nameOf(held, i);
            std::ranges::copy(name.letters, end);
            end += name.length;
        }
        row.append(buffer_.data(), end - 1);
        if (held.more > 0) row.append(" and ").append(std::to_string(held.more)).append(" more");
    }

    const Layout& layout_;
    std::vector<Name> names_ = std::vector<Name>(4096); ///< By a hash of the place.
    std::array<char, 64 * mostShown> buffer_{};
};

} // namespace

void printStepTable(Searcher& search, const Layout& layout, std::int64_t most) {
    const std::size_t stepWidth =
        std::max<std::size_t>(4, std::to_string(4 * layout.size().squares()).size());
    const std::size_t squareWidth = squareText(layout.size().last()).size();
    std::string rows;
    const auto beginRow = [&](const auto& step, std::string_view action, std::string_view square) {
        fmt::format_to(std::back_inserter(rows), "{:>{}}  {:<7}  {:<{}}  ", step, stepWidth, action, square,
                       squareWidth);
    };

    beginRow("Step", "Action", "Square");
    const ContainerContents first = search.held().front();
    rows += fmt::format("Container, {} first{}\n", endNamesOf(first.kind).first,
                        first.estimates.empty() ? "" : ", each as square=cost so far+estimate");
    ContainerColumn column(layout);
    for (std::int64_t number = 1; number <= most && !search.done(); ++number) {
        const Step step = search.step();
        beginRow(number, step.label.action, squareText(layout.squareOf(step.place)));
        column.append(rows, search.nextToLeave(ContainerColumn::mostShown));
        rows += '\n';
        if (rows.size() < 60'000) continue;
        print(rows);
        rows.clear();
    }
    print(rows);
}

} // namespace clew::cli
