#include "game/screens/lab/container_row.hpp"

#include "engine/text/wording.hpp"
#include "game/screens/lab/lab_marks.hpp"

#include <fmt/format.h>
#include <map>

namespace clew {
namespace {

class ContainerRow {
public:
    ContainerRow(Canvas& canvas, const Rect& box, const Layout& layout, TextScale sized)
        : canvas_(canvas), theme_(canvas.theme()), room_(box), layout_(layout), sized_(sized),
          style_(sized(type::small)) {}

    void drawName(std::string_view name, Color color) {
        canvas_.text(name, room_.cutLeft(sized_(16)), sized_(type::strong), color);
    }

    void draw(const ContainerContents& held, const ContainerChange& change, Color accent) {
        if (room_.width >= sized_(300)) drawLeft(change.left);
        const auto [firstName, lastName] = endNamesOf(held.kind);
        drawLabel(firstName);
        if (held.places.empty()) {
            drawLabel("(empty)");
            return;
        }
        std::size_t next = 0;
        for (const auto& [position, chip] : chipsThatFit(held, change, room_.width - labelWidth(lastName))) {
            if (position != std::exchange(next, position + 1)) drawLabel("…");
            drawChip(room_.cutLeft(widthOf(chip), gap()), chip, position == 0 ? accent : theme_.line);
        }
        drawLabel(next == held.places.size() ? lastName : "…");
    }

private:
    struct Chip {
        std::string text;
        std::optional<ContainerMove> containerMove;
    };
    using Chips = std::map<std::size_t, Chip>; ///< By position in the container.

    double gap() const { return sized_(5); }
    double labelWidth(std::string_view text) { return canvas_.measure(text, style_) + gap(); }
    double widthOf(const Chip& chip) {
        return canvas_.measure(chip.text, style_) + sized_(chip.containerMove ? 32 : 13);
    }
    void drawLabel(std::string_view text) {
        if (labelWidth(text) - gap() > room_.width) return;
        canvas_.text(text, room_.cutLeft(labelWidth(text)), style_, theme_.dimText);
    }

    std::string nameOf(Place place) const {
        return fmt::format("{}, {}", layout_.squareOf(place).column, layout_.squareOf(place).row);
    }

    void drawChip(Rect slot, const Chip& chip, Color fill) {
        canvas_.rounded(slot, sized_(6), fill);
        if (chip.containerMove) {
            canvas_.outline(slot, sized_(6), sized_(1.5), colorOf(theme_, *chip.containerMove));
            const Point centre = slot.cutLeft(sized_(19)).centre() + Point{sized_(4), 0};
            canvas_.disc(centre, sized_(17), theme_.background);
            drawBadge(canvas_, centre, sized_(14), *chip.containerMove);
        }
        const bool isOnAccent = fill != theme_.line && fill != theme_.background;
        canvas_.text(chip.text, slot, style_, isOnAccent ? theme_.onAccent : theme_.text, Align::centre);
    }

    /// Its place is kept when nothing has left, so that the row does not jump from step to step.
    void drawLeft(const std::vector<Place>& left) {
        const double usual =
            widthOf(Chip{nameOf(layout_.placeOf(layout_.size().last())), ContainerMove::left});
        if (left.empty()) {
            canvas_.outline(room_.cutLeft(usual, sized_(8)), sized_(6), 1, theme_.line.faded(0.6));
            return;
        }
        const Chip chip{left.size() == 1 ? nameOf(left.front()) : counted(std::ssize(left), "square"),
                        ContainerMove::left};
        drawChip(room_.cutLeft(std::max(usual, widthOf(chip)), sized_(8)), chip, theme_.background);
    }

    Chip chipAt(std::size_t position, const ContainerContents& held, const ContainerChange& change) const {
        Chip chip{nameOf(held.places[position])};
        if (!held.lastSquares.empty()) chip.text += " to " + nameOf(held.lastSquares[position]);
        if (!held.estimates.empty()) {
            chip.text += fmt::format(" = {}+{}", held.ranks[position] - held.estimates[position],
                                     held.estimates[position]);
        } else if (!held.ranks.empty()) {
            chip.text += fmt::format(" = {}", std::round(10 * held.ranks[position]) / 10);
        }
        if (std::ranges::binary_search(change.entered, position)) chip.containerMove = ContainerMove::entered;
        const auto copies = held.kind == ContainerContents::Kind::path
                                ? 1
                                : std::ranges::count(held.places, held.places[position]);
        if (copies > 1) chip.text += fmt::format(" ×{}", copies);
        return chip;
    }

    /// If not all fit, it prefers the next to leave, then those that have just entered,
    /// then the last to leave.
    Chips chipsThatFit(const ContainerContents& held, const ContainerChange& change, double width) {
        constexpr std::size_t mostThatCanFit = 64;
        std::vector<std::size_t> wanted{0};
        std::copy_n(change.entered.begin(), std::min(change.entered.size(), mostThatCanFit),
                    std::back_inserter(wanted));
        wanted.push_back(held.places.size() - 1);
        for (std::size_t i = 1; i < std::min(held.places.size(), mostThatCanFit); ++i) wanted.push_back(i);

        Chips chips;
        for (const std::size_t position : wanted) {
            if (!chips.try_emplace(position, chipAt(position, held, change)).second) continue;
            if (chips.size() == 1 || widthOf(chips) <= width) continue;
            chips.erase(position);
            break;
        }
        return chips;
    }

    double widthOf(const Chips& chips) {
        double width = 0;
        for (std::size_t next = 0; const auto& [position, chip] : chips)
            width +=
                widthOf(chip) + gap() + (position != std::exchange(next, position + 1) ? labelWidth("…") : 0);
        return width;
    }

    Canvas& canvas_;
    const Theme& theme_;
    Rect room_; ///< What is left of the row.
    const Layout& layout_;
    TextScale sized_;
    TextStyle style_;
};

} // namespace

void drawContainers(Canvas& canvas, const Rect& box, const StepReport& report, const Layout& layout,
                    TextScale sized) {
    if (canvas.clip().empty()) return;
    Rect rows = box;
    for (std::size_t i = 0; i < report.held.size(); ++i) {
        ContainerRow row(canvas, rows.cutTop(sized(27), sized(3)), layout, sized);
        if (report.held.size() > 1) row.drawName(i == 0 ? "S" : "F", accentOf(canvas.theme(), i));
        row.draw(report.held[i], report.changes[i], accentOf(canvas.theme(), i));
    }
}

} // namespace clew
