#pragma once

#include "game/ui/input/fingers.hpp"
#include "tests/game/harness.hpp"

namespace clew::test {

/// Touches the game's window. Points are in pixels.
struct Hand {
    Game& game;
    Fingers fingers = {};

    void send(const std::vector<Input>& inputs) const {
        for (const Input& input : inputs) game.send(input);
    }
    void stroke(const std::vector<Point>& path) {
        send(fingers.press(1, path.front()));
        for (const Point point : path) send(fingers.move(1, point));
        send(fingers.lift(1));
    }
    void tap(std::string_view label) { stroke({game.locate(label)}); }
    /// One stroke with a leg for each way. It begins under the title, which is never on the ball.
    void swipe(const Route& ways) {
        std::vector<Point> path{{100, 55}};
        for (const Direction way : ways) path.push_back(path.back() + unitTowards(way) * 70);
        stroke(path);
    }
    /// The first finger has already slid a little when the second comes down.
    void spread(Point middle) {
        send(fingers.press(1, middle - Point{0, 10}));
        send(fingers.move(1, middle - Point{10, 0}));
        send(fingers.press(2, middle + Point{30, 0}));
        send(fingers.move(2, middle + Point{70, 0}));
        send(fingers.lift(2));
        send(fingers.move(1, middle - Point{200, 0}));
        send(fingers.lift(1));
    }
};

} // namespace clew::test
