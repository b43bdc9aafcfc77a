#pragma once

#include "game/model/trace.hpp"
#include "game/shell/context.hpp"

namespace clew {

class MenuScreen : public Screen {
public:
    explicit MenuScreen(Context& context);

    void update(Seconds elapsed) override;
    void draw(Canvas& canvas) override;

private:
    void obey(Command command, const KeyDown& key) override;
    void drawEmblem(Canvas& canvas, const Rect& box);

    Context& context_;
    Maze emblem_;
    Route route_;
    Seconds age_ = 0;
    std::optional<std::string> unfinished_; ///< The title of the level to continue.
};

} // namespace clew
