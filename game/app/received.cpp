#include "game/app/received.hpp"

#include "game/model/play/mentioned_level.hpp"
#include "game/shell/library/level_cards.hpp"
#include "game/shell/work.hpp"
#include "game/storage/library/inbox.hpp"
#include "game/storage/transfer/pack.hpp"
#include "game/ui/widgets/dialog.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

std::filesystem::path playReceivedLevel(Context& context, const std::string& text) try {
    std::filesystem::path file = receiveLevel(text, context.folders);
    context.ui.later([&context, file] {
        context.go(ToPlay{listingOf(Source::ofFile(file), context.folders, context.warn)});
    });
    return file;
} catch (const FileError& failure) {
    showMessage(context.ui, "Nothing was opened", failure.what());
    return {};
}

/// Chat programs put three backquotes round text that must keep its spaces.
std::string withoutFences(const std::string& text) {
    const std::size_t first = text.find('\n', text.find("```"));
    const std::size_t last = text.rfind("```");
    return first < last && last != std::string::npos ? text.substr(first + 1, last - first - 1) : text;
}

void playMentioned(Context& context, const Source& source) {
    // A friend who is further east may be a day ahead.
    if (source.isDaily() && dateFrom(source.key) > context.today() + std::chrono::days(1)) {
        showMessage(context.ui, "Nothing was opened", "That daily level is still to come.");
    } else {
        context.go(ToPlay{ListedLevel{source}});
    }
}

} // namespace

void openPack(Context& context, const std::string& subject, const std::function<std::string()>& readText) {
    runWork(context.ui, subject, Workload::slow,
            [&context, readText, folders = context.folders](const Progress&) -> Action {
                return [&context, folder = receivePack(readText(), folders)] {
                    const std::vector<ListedLevel> levels =
                        readChapter(folder, context.folders, context.warn).levels;
                    const std::size_t next = LevelCards(context.profile).firstUnfinished(levels);
                    context.go(levels.empty() ? Destination(ToMap{folder})
                                              : ToPlay{levels[next % levels.size()]});
                };
            });
}

std::filesystem::path openLink(Context& context, const Link& link) {
    if (const auto fault =
            link.level ? faultOfLink(*link.level, link.check) : "its level is incomplete or garbled") {
        showMessage(context.ui, "This link is broken",
                    fmt::format("It may have been cut short on its way, so ask for it again.\n({})", *fault));
        return {};
    }
    const std::string text = link.level.value_or("");
    if (!isPack(text)) return playReceivedLevel(context, text);
    openPack(context, "This link is broken", [text] { return std::string(text); });
    return {};
}

void openPasted(Context& context, const std::string& text) {
    constexpr std::size_t longestMessage = 10'000;
    if (const std::string_view pack = packIn(text); !pack.empty()) {
        openPack(context, "The pasted pack", [copy = std::string(pack)] { return copy; });
        return;
    }
    const std::string maze = withoutFences(text);
    const std::optional<std::string> fault = faultOfLink(maze, "");
    if (!fault) {
        playReceivedLevel(context, maze);
    } else if (const std::optional<Link> link = linkIn(text)) {
        openLink(context, *link);
    } else if (const std::optional<Source> source = levelMentionedIn(text.substr(0, longestMessage))) {
        playMentioned(context, *source);
    } else {
        showMessage(context.ui, "Nothing was opened",
                    text.empty()
                        ? "The clipboard holds no text."
                        : fmt::format("The clipboard holds no link, pack or code. As a maze: {}", *fault));
    }
}

} // namespace clew
