#include "game/screens/work.hpp"

#include "game/screens/dialog.hpp"
#include "game/ui/widgets.hpp"
#include "game/view/maze_painter.hpp"

namespace clew {
namespace {

void deliver(App& app, const std::string& subject, Task<Action>& task) {
    try {
        app.later(task.take());
    } catch (const std::bad_alloc&) {
        showMessage(app, subject, "There is not enough memory for this. Your work is as it was.");
    } catch (const std::exception& failure) {
        showMessage(app, subject, failure.what());
    }
}

class BusyScreen : public Screen {
public:
    BusyScreen(App& owner, std::string subject, std::shared_ptr<Task<Action>> task)
        : Screen(owner), subject_(std::move(subject)), task_(std::move(task)) {}

    bool isOverlay() const override { return true; }

    void update(Seconds /*elapsed*/) override {
        if (!app.isTop(*this)) return; // covered, it has no progress to show and must let the loop sleep
        app.awaitWork();
        if (!task_->ready()) return;
        app.close(*this);
        deliver(app, subject_, *task_);
    }

    void draw(Canvas& canvas) override {
        Rect room = drawCard(canvas, 440, 124);
        canvas.text(subject_, room.cutTop(30, 20), type::title, canvas.theme().text);
        drawBar(canvas, room.cutTop(8), std::max(0.03, task_->share()));
        drawButton(canvas, controls, room.cutBottom(spacing::controlHeight).cutRight(140),
                   {"Cancel", [this] { app.close(*this); }});
    }

private:
    std::string subject_;
    std::shared_ptr<Task<Action>> task_;
};

void askHeaderOrder(App& app, const std::string& subject, const std::array<Loaded, 2>& readings) {
    const auto drawBoth = [readings](Canvas& canvas, const Rect& box) {
        for (int i = 0; i < 2; ++i)
            drawPicture(canvas, box.column(i, 2, 10).inset(8),
                        {*readings.at(static_cast<std::size_t>(i)).maze});
    };
    app.open<Dialog>(
        DialogSpec{.title = subject,
                   .text = "This file's header can be read in two ways, which put S and F in different "
                           "places. Which is meant?",
                   .choices = {{"Column, then row", readings[0].use}, {"Row, then column", readings[1].use}},
                   .picture = drawBoth,
                   .pictureHeight = 230});
}

} // namespace

void runWork(App& app, const std::string& subject, Effort effort, Work work) {
    const auto task = std::make_shared<Task<Action>>(effort, std::move(work));
    if (task->ready(std::chrono::milliseconds(40))) {
        deliver(app, subject, *task);
    } else {
        app.open<BusyScreen>(subject, task);
    }
}

void runLoader(App& app, const std::string& subject, Effort effort, Loader loader) {
    runWork(app, subject, effort,
            [&app, subject, loader = std::move(loader)](const Progress& progress) -> Action {
                try {
                    return loader(std::nullopt, progress).use;
                } catch (const AmbiguousHeader&) {
                    const std::array readings{loader(HeaderOrder::columnsRows, progress),
                                              loader(HeaderOrder::rowsColumns, progress)};
                    return [&app, subject, readings] { askHeaderOrder(app, subject, readings); };
                }
            });
}

Effort effortToRead(const std::filesystem::path& file) {
    // Only a small text file is sure to be quick: a small picture can hold a large maze, and a pipe can wait.
    std::error_code error;
    const std::uintmax_t bytes = std::filesystem::file_size(file, error);
    return !error && bytes < 100'000 && file.extension() == ".txt" ? Effort::quick : Effort::slow;
}

} // namespace clew
