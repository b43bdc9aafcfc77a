#include "game/shell/work.hpp"

#include "game/ui/widgets/dialog.hpp"
#include "game/ui/widgets/widgets.hpp"

namespace clew {
namespace {

void deliver(Ui& ui, const std::string& subject, Task<Action>& task) {
    try {
        ui.later(task.take());
    } catch (const std::bad_alloc&) {
        showMessage(ui, subject, "There is not enough memory for this. Your work is as it was.");
    } catch (const std::exception& failure) {
        showMessage(ui, subject, failure.what());
    }
}

class ProgressCard : public Screen {
public:
    ProgressCard(Ui& owner, std::string subject, std::shared_ptr<Task<Action>> task, Cancelling cancelling)
        : Screen(owner), subject_(std::move(subject)), task_(std::move(task)), cancelling_(cancelling) {}

    bool isOverlay() const override { return true; }
    bool isShowing() const override { return age_ >= 0.25; } // or quick work would flash a card
    bool mayBeClosed() const override { return cancelling_ == Cancelling::allowed; }

    void handle(const Input& input) override {
        if (mayBeClosed() && isShowing()) Screen::handle(input);
    }

    void update(Seconds elapsed) override {
        age_ += elapsed;
        if (!ui.isTop(*this)) return; // covered, it has no progress to show and must let the loop sleep
        ui.awaitWork();
        if (!task_->ready()) return;
        ui.close(*this);
        deliver(ui, subject_, *task_);
    }

    void draw(Canvas& canvas) override {
        Rect room = drawCard(canvas, 440, mayBeClosed() ? 124 : 64);
        canvas.text(subject_, room.cutTop(30, 20), type::title, canvas.theme().text);
        drawBar(canvas, room.cutTop(8), std::max(0.03, task_->share()));
        if (!mayBeClosed()) return;
        drawButton(canvas, controls, room.cutBottom(spacing::controlHeight).cutRight(140),
                   {"Cancel", [this] { ui.close(*this); }});
    }

private:
    std::string subject_;
    std::shared_ptr<Task<Action>> task_;
    Cancelling cancelling_;
    Seconds age_ = 0;
};

} // namespace

void runWork(Ui& ui, const std::string& subject, Workload workload, Work work, Cancelling cancelling) {
    const auto task = std::make_shared<Task<Action>>(workload, std::move(work));
    if (task->ready()) {
        deliver(ui, subject, *task);
    } else {
        ui.open<ProgressCard>(subject, task, cancelling);
    }
}

} // namespace clew
