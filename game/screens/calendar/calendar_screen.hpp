#pragma once

#include "game/shell/context.hpp"
#include "game/ui/widgets/scrolling_screen.hpp"
#include "game/ui/widgets/widgets.hpp"

namespace clew {

/// A month of daily mazes and puzzles. Any day up to today can be played.
class CalendarScreen : public ScrollingScreen {
public:
    explicit CalendarScreen(Context& context);

    void draw(Canvas& canvas) override;
    bool isOverlay() const override { return true; }

private:
    void obey(Command command, const KeyDown& key) override;
    void pick(Date date) { picked_ = std::clamp(date, earliest, context_.today()); }
    void turnMonth(int step);
    std::vector<ButtonSpec> buttons();
    void drawHeading(Canvas& canvas, Rect box);
    void drawMonth(Canvas& canvas, Rect box);
    void drawDay(Canvas& canvas, const Rect& slot, Date date);
    /// A disc for the maze and a diamond for the puzzle, bright if it is finished.
    void drawMark(Canvas& canvas, Point centre, const Source& daily) const;

    static constexpr Date earliest = std::chrono::year(2000) / 1 / 1;

    Context& context_;
    Date picked_;
};

} // namespace clew
