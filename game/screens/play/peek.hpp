#pragma once

#include "game/model/play/run.hpp"
#include "game/ui/input/input.hpp"
#include "game/view/camera.hpp"

namespace clew {

/// Which move the player is looking at, to see the Minotaur's reply before making it: by hovering over the
/// next square, by holding a finger on it, or by holding a key.
class Peek {
public:
    /// True if the input belongs to a finger that is looking, and so must move nothing.
    bool handlePointer(const Input& input, bool byTouch, const Projection& view, const Run& run);
    /// True while a finger is down that has not been held for long enough yet.
    bool update(Seconds elapsed);

    /// While the key is held, moves are only looked at. It begins with a wait.
    void holdKey(std::string position);
    void releaseKey(const std::string& position);
    bool keyIsHeld() const { return key_.has_value(); }
    void lookAt(Move move) { move_.emplace(move); }
    /// Something else is to be shown: a turn, or a hint.
    void forgetMove() { move_.reset(); }

    /// None if nothing is looked at, or it is no move, or it would end where the fog hides it.
    std::optional<Turn> reply(const Run& run) const;

private:
    static constexpr Seconds holdTime = 0.4;

    struct Finger {
        Point at;
        Seconds held = 0;
    };

    bool fingerLooks() const { return finger_ && finger_->held >= holdTime; }

    std::optional<Move> move_;
    std::optional<std::string> key_;
    std::optional<Finger> finger_;
    std::optional<Square> hovered_;
};

} // namespace clew
