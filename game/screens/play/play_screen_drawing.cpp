#include "engine/text/wording.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/ui/widgets.hpp"
#include "game/view/play_view.hpp"

namespace clew {
namespace {

/// Puts the player's own keys in place of {hint} and the like.
std::string withKeyNames(std::string text, App& app) {
    const auto replace = [&](std::string_view name, const std::string& key) {
        const std::string placeholder = fmt::format("{{{}}}", name);
        if (const std::size_t at = text.find(placeholder); at != std::string::npos)
            text.replace(at, placeholder.size(), key);
    };
    replace("move", app.usingPad() ? "the stick" : "the arrows");
    replace("run", app.usingPad() ? "RT" : "Shift");
    for (const Binding& binding : bindingTable()) {
        if (!binding.name.empty())
            replace(binding.name, app.bindings().label(binding.command, Scope::play, app.usingPad()));
    }
    return text;
}

} // namespace

void PlayScreen::draw(Canvas& canvas) {
    const bool pad = app.usingPad();
    std::string subtitle = level_->subtitle.empty() ? sizeText(run_.maze().size()) : level_->subtitle;
    if (run_.log().hinted) subtitle += " · hinted";
    std::vector<KeyHint> hints{
        {{}, "Move", pad ? "Stick" : "Arrows"},
        {{}, "Run", pad ? "RT" : "Shift"},
        {Command::hint, thread_.reach() == GoldenThread::Reach::finish ? "Hide hint" : "Hint"},
        {Command::stepBack, "Back"},
        {Command::restart, "Restart"},
        {Command::nudge, "Next junction"},
        {Command::pause, opensOverAnother_ ? "Return" : "Menu"},
        {Command::help, "Help"}};
    if (!camera.projection().showsAll()) hints.insert(hints.end() - 2, {Command::zoomToFit, "Whole maze"});
    if (app.profile().records().hasBest(level_->fingerprint))
        hints.insert(hints.end() - 2, {Command::ghost, ghost_ ? "Hide ghost" : "Ghost"});

    auto [corner, body] = drawFrame(canvas, level_->title, subtitle, hints);
    drawScores(canvas, corner);
    const bool hasAdvice =
        !level_->idea.empty() || !level_->tips.empty() || run_.rival() || !level_->shortest;
    if (hasAdvice) {
        const auto [text, color] = advice(canvas.theme());
        canvas.text(text, body.cutTop(26, 4), type::body, color, Align::centre);
    }

    camera.frame(canvas, body, run_.maze().size());
    if (following_) camera.keepInView(ball_.spot(), 0.3);
    drawPlayView(canvas, camera.frame(canvas, body, run_.maze().size()),
                 {run_, thread_, ball_.spot(), ghost_ ? std::optional(ghostBall_.spot()) : std::nullopt,
                  run_.rival() ? std::optional(rivalBall_.spot()) : std::nullopt});
    if (thread_.solving())
        drawBar(canvas, Rect::around({body.centre().x, body.y - 4}, 240, 4), thread_.share());
}

void PlayScreen::drawScores(Canvas& canvas, Rect box) {
    const Theme& theme = canvas.theme();
    const bool hasTarget = level_->rules.fog || level_->rules.rival;
    const std::array<std::pair<std::string, std::string_view>, 3> scores{
        {{clockText(run_.seconds()), "Time"},
         {level_->shortest ? grouped(level_->target) : "–", hasTarget ? "Target" : "Par"},
         {grouped(run_.moves()), "Moves"}}};

    double digits = 0;
    for (const auto& [figure, label] : scores)
        digits += static_cast<double>(std::max<std::size_t>(figure.size(), 4));
    const double digitWidth = std::min(canvas.measure("0", type::title), (box.width - 32) / digits);
    const TextStyle style{type::title.size * digitWidth / canvas.measure("0", type::title), true};
    const double gap = std::min(36.0, (box.width - digits * digitWidth) / 2);
    for (const auto& [figure, label] : scores) {
        Rect slot =
            box.cutRight(digitWidth * static_cast<double>(std::max<std::size_t>(figure.size(), 4)), gap);
        if (label == "Time") {
            drawFigure(canvas, figure, slot.cutTop(30), style, theme.text);
        } else {
            canvas.text(figure, slot.cutTop(30), style, theme.text, Align::right);
        }
        canvas.text(label, slot, type::small, theme.dimText, Align::right);
    }
}

std::pair<std::string, Color> PlayScreen::advice(const Theme& theme) const {
    if (thread_.reachable() != nullptr)
        return {"There is no path to F. The gold squares are all that you can reach", theme.finish};
    if (!level_->shortest) return {"This maze has no path from S to F", theme.dimText};
    if (const std::optional<Rival>& rival = run_.rival()) {
        const std::string_view name = level_->rules.rival->solver->title;
        if (rival->arrived())
            return {fmt::format("{} got there first. You can still finish, or try again", name), theme.rival};
        if (rival->stopped()) return {fmt::format("{} has given up", name), theme.rival};
        if (run_.begun())
            return {fmt::format("{} is searching, and has {} s to go", name,
                                std::ceil(level_->rivalSeconds - run_.seconds())),
                    theme.rival};
        if (level_->idea.empty())
            return {fmt::format("Your rival is {}. It starts when you do", name), theme.rival};
    }
    if (!tip_.empty()) return {withKeyNames(tip_, app), theme.thread};
    return {level_->idea, theme.dimText};
}

} // namespace clew
