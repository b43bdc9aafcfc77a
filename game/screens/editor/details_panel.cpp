#include "game/screens/editor/details_panel.hpp"

#include "engine/formats/section.hpp"
#include "engine/text/wording.hpp"
#include "game/screens/editor/analysis_words.hpp"
#include "game/screens/editor/tips_panel.hpp"
#include "game/ui/widgets/dialog.hpp"
#include "game/view/painters/maze_painter.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace clew {
namespace {

/// What the panel's rows hold. Copies share it.
class DetailsForm {
public:
    /// No line of a level's file can take away a `listedTarget`, so an empty field means that.
    DetailsForm(const Details& details, std::optional<int> listedTarget, const Scene& usual)
        : title_(fieldOf(details.title)), idea_(fieldOf(details.idea)), author_(fieldOf(details.author)),
          target_(fieldOf(details.challenge.target ? std::to_string(*details.challenge.target) : "")),
          pace_(fieldOf("")), fog_(std::make_shared<bool>(details.challenge.fog)),
          links_(std::make_shared<int>(details.threadLinks)), listedTarget_(listedTarget),
          scene_(std::make_shared<std::string>(details.scene)),
          usualScene_(fmt::format("The usual: {}", usual.title)), namedScene_(details.scene) {
        target_->wantsDigits = true; // the pace may have a point, which a keyboard of digits lacks
        if (const std::optional<RivalChoice>& rival = details.challenge.rival) {
            *rival_ = rival->solver;
            if (rival->pace) pace_->set(fmt::to_string(*rival->pace));
        }
    }

    std::vector<Row> rows(const Level& level, const Inspector& inspector) const {
        std::vector<Row> rows{
            {.label = "Title", .field = title_, .placeholder = "The file's name", .align = Align::left},
            {.label = "Idea", .field = idea_, .placeholder = "A line above the maze", .align = Align::left},
            {.label = "Author", .field = author_, .align = Align::left},
            sceneRow(),
            {.label = "Target",
             .field = target_,
             .placeholder = listedTarget_ ? fmt::format("{}, as its chapter says", *listedTarget_)
                                          : "Moves for three stars: worked out"}};
        if (level.graph) return rows; // the rest need squares
        rows.insert(rows.end() - 1, optionRow("Fog", {{"Off", false}, {"On", true}}, fog_));
        if (!level.isPuzzle()) { // a rival knows only walls
            rows.push_back(rivalRow());
            rows.push_back(
                {.label = "Rival's pace", .field = pace_, .placeholder = "Steps a second: worked out"});
        }
        rows.push_back(threadRow(level, inspector));
        return rows;
    }

    std::string problem() const {
        if (!typed(target_).empty() && !targetIn(typed(target_)))
            return "The target is a whole number of moves.";
        if (!typed(pace_).empty() && !paceIn(typed(pace_)))
            return "The pace is a number above 0, such as 8 or 2.5.";
        return "";
    }

    /// A field with a mistake in it changes nothing.
    Details appliedTo(Details details) const {
        details.title = typed(title_);
        details.idea = typed(idea_);
        details.author = typed(author_);

        details.scene = *scene_;
        details.threadLinks = *links_;
        Challenge& challenge = details.challenge;
        challenge.fog = *fog_;
        if (typed(target_).empty()) challenge.target = listedTarget_;
        if (const std::optional<int> target = targetIn(typed(target_))) challenge.target = target;

        std::optional<double> pace = paceIn(typed(pace_));
        if (!pace && !typed(pace_).empty() && challenge.rival) pace = challenge.rival->pace;
        challenge.rival = *rival_ != nullptr ? std::optional(RivalChoice{*rival_, pace}) : std::nullopt;
        return details;
    }

private:
    using Field = std::shared_ptr<TextField>;

    /// The choice is kept while there is a thread, and comes back if that is turned off again.
    Row rivalRow() const {
        std::vector<Named<const SolverKind*>> rivals{{"None", nullptr}};
        for (const SolverKind& kind : solverKinds()) rivals.push_back({kind.title, &kind});
        const Row row = optionRow("Rival", rivals, rival_);
        return {row.label,
                [row, links = links_] {
                    return *links > 0 ? "None: a rival knows only walls, and this level has a thread"
                                      : row.value();
                },
                [row, links = links_](int step) {
                    if (*links == 0) row.adjust(step);
                }};
    }

    Row threadRow(const Level& level, const Inspector& inspector) const {
        const char* obstacle = level.maze.size().squares() > puzzleSquareLimit
                                   ? "Off: the maze is too large for one"
                               : level.maze.start() == level.maze.finish() ? "Off: S and F need a square each"
                                                                           : nullptr;
        if (obstacle != nullptr) return {"Thread", [obstacle] { return obstacle; }, [](int) {}};

        const auto value = [links = links_, &inspector,
                            pegs = std::ssize(squaresOf(level.details.pieces, Piece::peg))] {
            if (*links > 0) return counted(*links, "link") + " · " + wordsOnShortestThread(inspector);
            return pegs > 0 ? fmt::format("Off, which takes away {}", counted(pegs, "peg")) : "Off";
        };
        constexpr int choices = Details::longestThread + 1;
        return {"Thread", value,
                [links = links_](int step) { *links = (*links + step + choices) % choices; }};
    }

    Row sceneRow() const {
        std::vector<std::string> names{""};
        for (const Scene& scene : scenes) names.emplace_back(scene.name);
        if (std::ranges::count(names, namedScene_) == 0)
            names.push_back(namedScene_); // kept as the file has it
        const auto adjust = [names, chosen = scene_](int step) {
            *chosen = names[static_cast<std::size_t>(
                (std::ranges::find(names, *chosen) - names.begin() + step + std::ssize(names)) %
                std::ssize(names))];
        };
        return {"Scene",
                [chosen = scene_, usual = usualScene_] {
                    return chosen->empty() ? usual : std::string(sceneNamed(*chosen).title);
                },
                adjust};
    }

    static Field fieldOf(std::string text) { return std::make_shared<TextField>(std::move(text)); }
    static std::string typed(const Field& field) { return asOneLine(field->text()); }

    Field title_;
    Field idea_;
    Field author_;
    Field target_;
    Field pace_;
    std::shared_ptr<bool> fog_;
    std::shared_ptr<const SolverKind*> rival_ = std::make_shared<const SolverKind*>();
    std::shared_ptr<int> links_;
    std::optional<int> listedTarget_;
    std::shared_ptr<std::string> scene_;
    std::string usualScene_;
    std::string namedScene_;
};

} // namespace

void openDetailsPanel(Ui& ui, Document& document, const Inspector& inspector) {
    EditSession& editSession = document.editSession();
    const DetailsForm form(editSession.level().details, document.file().listed().challenge.target,
                           document.defaultScene());
    const auto apply = [&editSession, form, first = editSession.snapshot()] {
        // From the pieces as they were, so that the pegs come back with the thread.
        Details details = form.appliedTo(editSession.level().details);
        details.pieces = first->details.pieces;
        editSession.amendDetails(*first, std::move(details));
    };
    ui.open<Dialog>(DialogSpec{
        .title = "Title and rules",
        .rows = form.rows(editSession.level(), inspector),
        .choices = {{"Done"}, {"Write tips", [&ui, &editSession] { openTipsPanel(ui, editSession); }}},
        .problem = [form] { return form.problem(); },
        .changed = apply,
        .width = 760,
        .valueShare = 0.81,
        .picture =
            [&document](Canvas& canvas, const Rect& box) {
                drawFramedPicture(canvas, {box.x, box.y, box.width, box.height - 12},
                                  planOf(document.testLevel()));
            },
        .pictureHeight = 220});
}

std::string summaryOf(const Challenge& challenge) {
    std::vector<std::string> parts;
    if (challenge.fog) parts.emplace_back("Fog");
    if (challenge.rival) parts.push_back(fmt::format("Rival: {}", challenge.rival->solver->title));
    if (challenge.target) parts.push_back(fmt::format("Target {}", *challenge.target));
    return fmt::format("{}", fmt::join(parts, " · "));
}

} // namespace clew
