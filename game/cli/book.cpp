#include "game/cli/commands.hpp"
#include "game/cli/failure.hpp"
#include "game/cli/terminal.hpp"
#include "game/storage/library/kept_book.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"

#include <random>

namespace clew::cli {

Exit run(const BookCommand& command) {
    if (command.keep) withFileNameInErrors(*command.keep, [&] { requireRoomForBook(*command.keep); });
    BookRecipe recipe = command.recipe;
    recipe.seed = command.seed ? *command.seed : std::to_string(std::random_device()());

    std::vector<Sheet> sheets;
    const std::string book = withFileNameInErrors(command.output.file, [&] {
        ProgressLine line;
        sheets = sheetsOf(levelsOfBook(recipe, [&](double share) { line.show("Making the mazes", share); }));
        return exportPicture(sheets, command.picture, [&](double share) { line.show("Drawing", share); });
    });
    // The book comes first, so that a refusal to replace it leaves no folder in the way of a second try.
    const bool goesInFolder = command.keep && isInside(command.output.file, *command.keep);
    if (goesInFolder) withFileNameInErrors(*command.keep, [&] { makeFolder(*command.keep); });
    writeOutput(command.output, book);
    if (command.keep)
        withFileNameInErrors(*command.keep, [&] { keepBook(*command.keep, sheets, command.picture); });
    if (!command.seed && messagesReachTerminal())
        printMessage("maze", "--seed " + recipe.seed + " makes this book again");
    return Exit::done;
}

} // namespace clew::cli
