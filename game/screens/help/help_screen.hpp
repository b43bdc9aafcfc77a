#pragma once

#include "engine/level/kinds.hpp"
#include "game/ui/widgets/scrolling_screen.hpp"
#include <map>

namespace clew {

/// The keys and gestures of one screen, from the bindings table, and then the rules of the pieces, a few to a
/// page.
class HelpScreen : public ScrollingScreen {
public:
    /// With any `kindsInPlay`, it opens on the rules, and theirs come first. See MazeScreen for
    /// `otherMeanings`.
    HelpScreen(Ui& owner, Scope subject, std::vector<PieceKind> kindsInPlay,
               std::map<Command, std::string_view> otherMeanings);

    void draw(Canvas& canvas) override;
    bool isOverlay() const override { return true; }

private:
    void obey(Command command, const KeyDown& key) override;

    /// The card, with its title and buttons above a page of this height.
    void drawCardOf(Canvas& canvas, std::string_view title, double height,
                    const std::function<void(Rect)>& drawIn);
    void drawRules(Canvas& canvas);
    void drawKeys(Canvas& canvas);

    Scope subject_;
    std::map<Command, std::string_view> otherMeanings_;
    std::vector<PieceKind> kinds_;         ///< All of them.
    std::optional<std::size_t> firstKind_; ///< On the page that shows. None on the page of keys.
};

} // namespace clew
