#pragma once

#include "game/model/trace.hpp"
#include "game/screens/app.hpp"

namespace clew {

class MenuScreen : public Screen {
public:
    explicit MenuScreen(App& owner);

    void update(Seconds elapsed) override;
    void draw(Canvas& canvas) override;

private:
    void obey(Command command, const KeyDown& key) override;
    void drawEmblem(Canvas& canvas, const Rect& box);

    Maze emblem_;
    Route route_;
    Seconds age_ = 0;
    bool offeredContinue_ = false;
};

} // namespace clew
