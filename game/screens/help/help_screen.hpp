#pragma once

#include "game/ui/screen.hpp"

namespace clew {

/// Two pages: the keys and gestures of one screen, from the bindings table, and the rules of the pieces.
class HelpScreen : public Screen {
public:
    HelpScreen(Ui& owner, Scope subject, bool showsRules)
        : Screen(owner), subject_(subject == Scope::menus ? Scope::play : subject), showsRules_(showsRules) {}

    void draw(Canvas& canvas) override;
    bool isOverlay() const override { return true; }

private:
    void obey(Command command, const KeyDown& key) override;

    void drawHeading(Canvas& canvas, Rect box, std::string_view title);
    void drawRules(Canvas& canvas);
    void drawKeys(Canvas& canvas);

    Scope subject_;
    bool showsRules_;
};

} // namespace clew
