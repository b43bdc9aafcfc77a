#include "game/screens/editor/tips_panel.hpp"

#include "engine/formats/section.hpp"
#include "game/ui/widgets/dialog.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

/// What the panel's rows hold. There is always a tip on show, though it may be blank.
class TipsForm {
public:
    const std::shared_ptr<TextField> text = std::make_shared<TextField>();
    const std::shared_ptr<Tip::When> when = std::make_shared<Tip::When>();

    explicit TipsForm(std::vector<Tip> tips) : tips_(std::move(tips)) { show(0); }

    std::string place() const { return fmt::format("{} of {}", shown_ + 1, tips_.size()); }

    void turn(int step) {
        tips_[shown_] = typed();
        show((shown_ + (step > 0 ? 1 : tips_.size() - 1)) % tips_.size());
    }

    void add() {
        tips_[shown_] = typed();
        std::erase_if(tips_, isBlank);
        tips_.push_back({});
        show(tips_.size() - 1);
    }

    void remove() {
        tips_.erase(tips_.begin() + static_cast<std::ptrdiff_t>(shown_));
        show(shown_);
    }

    /// Without the blank ones.
    std::vector<Tip> tips() const {
        std::vector<Tip> tips = tips_;
        tips[shown_] = typed();
        std::erase_if(tips, isBlank);
        return tips;
    }

private:
    static bool isBlank(const Tip& tip) { return tip.text.empty(); }
    Tip typed() const { return {*when, asOneLine(text->text())}; }

    void show(std::size_t index) {
        if (tips_.empty()) tips_.push_back({});
        shown_ = std::min(index, tips_.size() - 1);
        text->set(tips_[shown_].text, false);
        *when = tips_[shown_].when;
    }

    std::vector<Tip> tips_;
    std::size_t shown_ = 0;
};

} // namespace

void openTipsPanel(Ui& ui, EditSession& editSession) {
    const auto form = std::make_shared<TipsForm>(editSession.level().details.tips);
    const auto apply = [&editSession, form, first = editSession.snapshot()] {
        Details details = first->details;
        details.tips = form->tips();
        editSession.amendDetails(*first, std::move(details));
    };
    const auto button = [](const char* label, Action press) {
        return Row{.value = [label] { return label; }, .press = std::move(press)};
    };
    ui.open<Dialog>(DialogSpec{
        .title = "Tips",
        .text =
            "Each tip is shown once, when its moment comes. {move}, {run}, {hint}, {nudge}, {back}, {wait} "
            "and {restart} become the player's keys.",
        .rows =
            {{.label = "Text", .field = form->text, .placeholder = "A line of advice", .align = Align::left},
             optionRow("Moment",
                       {{"As the level opens", Tip::When::start},
                        {"After several single steps in a row", Tip::When::corridor},
                        {"At a junction", Tip::When::junction},
                        {"At a dead end", Tip::When::deadEnd},
                        {"When the player seems lost", Tip::When::lost}},
                       form->when),
             {"Tip", [form] { return form->place(); }, [form](int step) { form->turn(step); }},
             button("Add another tip", [form] { form->add(); }),
             button("Remove this tip", [form] { form->remove(); })},
        .choices = {{"Done"}},
        .changed = apply,
        .width = 760,
        .valueShare = 0.81});
}

} // namespace clew
