#pragma once

#include "game/model/play/presets.hpp"
#include "game/shell/context.hpp"
#include "game/system/task.hpp"
#include "game/ui/widgets/dialog.hpp"

namespace clew {

/// Free play: the player picks a kind of level and a difficulty, and sees a preview of the result.
class PresetsScreen : public Dialog {
public:
    /// The dialog's rows and buttons share it, and the buttons act after the dialog has closed.
    struct Offer {
        std::shared_ptr<Preset::Theme> theme = std::make_shared<Preset::Theme>(Preset::Theme::maze);
        std::shared_ptr<Preset::Grade> grade = std::make_shared<Preset::Grade>(Preset::Grade::easy);
        std::optional<Preset> shown; ///< None if another level is wanted.
        Source source;
        Task<LoadedLevel> making;
        std::optional<LoadedLevel> level;

        Preset wanted() const { return {*theme, *grade}; }
    };

    explicit PresetsScreen(Context& context) : PresetsScreen(context, std::make_shared<Offer>()) {}
    /// As it was left.
    PresetsScreen(Context& context, const std::shared_ptr<Offer>& offer)
        : Dialog(context.ui, specOf(context, offer)), offer_(offer) {}

    void update(Seconds elapsed) override;

private:
    static DialogSpec specOf(Context& context, const std::shared_ptr<Offer>& offer);

    std::shared_ptr<Offer> offer_;
};

} // namespace clew
