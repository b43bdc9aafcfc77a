#pragma once

#include "game/ui/screen.hpp"

namespace clew {

/// The keys and gestures of one screen, from the bindings table.
class HelpScreen : public Screen {
public:
    HelpScreen(Stage& owner, Scope subject)
        : Screen(owner), subject_(subject == Scope::menus ? Scope::play : subject) {}

    void draw(Canvas& canvas) override;
    bool isOverlay() const override { return true; }

private:
    void obey(Command command, const KeyDown& key) override;

    Scope subject_;
};

} // namespace clew
