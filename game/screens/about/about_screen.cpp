#include "game/screens/about/about_screen.hpp"

#include "game/system/files.hpp"
#include "game/ui/widgets/card.hpp"
#include "game/ui/widgets/widgets.hpp"

#include <sstream>

namespace clew {
namespace {

/// A licence is broken into lines for a terminal, and those are joined so that it can be wrapped to any
/// width. A heading in capitals and a field such as "Copyright:" keep their own lines. Debian writes an empty
/// line as a dot.
std::vector<std::string> paragraphsOfLicence(const std::string& text) {
    std::vector<std::string> paragraphs(1);
    std::istringstream lines(text);
    bool endedLine = false;
    for (std::string line; std::getline(lines, line);) {
        const bool isField = line.find(": ") < line.find(' ');
        line.erase(0, line.find_first_not_of(" \t"));
        line.erase(line.find_last_not_of(" \t\r") + 1);
        std::string& paragraph = paragraphs.back();
        if (line.empty() || line == ".") {
            if (!paragraph.empty()) paragraphs.emplace_back();
            continue;
        }
        if (!paragraph.empty()) paragraph += isField || endedLine ? '\n' : ' ';
        paragraph += line;
        endedLine = isField || (line.size() < 30 &&
                                line.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos);
    }
    return paragraphs;
}

std::string licenceIn(const Folders& folders) try {
    return readFile(folders.assets / "fonts/LICENSE");
} catch (const FileError&) {
    return "This copy of Clew was built with no licence file for its font.";
}

} // namespace

AboutScreen::AboutScreen(Context& context)
    : ScrollingScreen(context.ui), licence_(paragraphsOfLicence(licenceIn(context.folders))) {}

const std::vector<TextBlock>& AboutScreen::wrappedLicence(Canvas& canvas, double width) {
    if (const Point wanted{width, canvas.measure("Licence", type::small)};
        std::exchange(wrappedFor_, wanted) != wanted) {
        wrapped_.clear();
        for (const std::string& paragraph : licence_)
            wrapped_.emplace_back(canvas, paragraph, type::small, width);
    }
    return wrapped_;
}

void AboutScreen::draw(Canvas& canvas) {
    constexpr double headingHeight = 44;
    constexpr double gap = 10;
    const Theme& theme = canvas.theme();
    Rect room = drawCard(canvas, 620, 720);
    Rect header = room.cutTop(buttonHeightIn(canvas.viewport()), gap);
    const Rect close = header.cutRight(widthOfButton(canvas, "Close") + gap, gap);
    canvas.text("Clew " CLEW_VERSION, header, type::title, theme.text);

    const TextBlock what(canvas, "A maze game in which your own thread is the only wall you can build.",
                         type::body, room.width);
    const std::vector<TextBlock>& licence = wrappedLicence(canvas, room.width);
    double height = what.height() + headingHeight;
    for (const TextBlock& paragraph : licence) height += paragraph.height() + gap;
    drawPage(canvas, room, height, std::nullopt, [&](Point shift) {
        Rect page = room.moved(shift);
        what.draw(canvas, page, theme.text);
        canvas.text("The font's licence", page.cutTop(headingHeight), type::strong, theme.accent);
        for (const TextBlock& paragraph : licence) {
            paragraph.draw(canvas, page, theme.dimText);
            page.cutTop(gap);
        }
    });
    drawButton(canvas, controls, close, {"Close", [this] { ui.close(*this); }});
}

} // namespace clew
