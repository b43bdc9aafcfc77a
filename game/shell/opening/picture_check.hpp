#pragma once

#include "game/pictures/picture_maze.hpp"
#include "game/ui/screen.hpp"
#include "game/ui/widgets/widgets.hpp"
#include "game/view/camera.hpp"

namespace clew {

/// A picture with the maze that was found in it laid over it, for the user to confirm, and to move its ends.
/// If the picture shows none, it first asks for a click on each.
class PictureCheck : public Screen {
public:
    using Finding = UnconfirmedPicture::Finding;

    PictureCheck(Ui& owner, std::string subject, std::shared_ptr<const Finding> finding,
                 std::function<void(const ImportChoices&)> read);

    void handle(const Input& input) override;
    void update(Seconds elapsed) override;
    void draw(Canvas& canvas) override;
    bool isOverlay() const override { return true; }

private:
    void obey(Command command, const KeyDown& key) override;
    void moveEnd(Square to);
    void keepEnd();
    void answer(const ImportChoices& importChoices);
    std::vector<ButtonSpec> buttons();
    void drawPictureAndWalls(Canvas& canvas) const;

    std::string subject_;
    std::shared_ptr<const Finding> finding_;
    std::function<void(const ImportChoices&)> read_;
    Maze maze_;
    int endsToPlace_;
    bool isMoved_ = false; ///< The end that is being placed.
    bool movesFinish_ = false;
    bool dragging_ = false;
    bool hasPath_;
    Projection view_;
};

} // namespace clew
