#include "game/storage/transfer/pack.hpp"

#include "engine/puzzle/search.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/failure.hpp"
#include "game/cli/level_files.hpp"
#include "game/cli/terminal.hpp"
#include "game/storage/library/own_chapters.hpp"
#include "game/system/folder_listing.hpp"

namespace clew::cli {

Exit run(const PackCommand& command) {
    refusePictureName(command.output.file);
    const Pack pack = withFileNameInErrors(command.folder, [&] { return packOf(command.folder); });
    for (const auto& file : pack.files)
        refuseToOverwriteInputs(std::array{(std::filesystem::path(command.folder) / file.first).string()},
                                command.output.file);
    writeOutput(command.output, withFileNameInErrors(command.folder, [&] { return writePack(pack); }));

    for (const ChapterList::Entry& entry : completeListOf(command.folder).entries) {
        const LevelFile level{std::filesystem::path(command.folder) / entry.file, entry.details};
        try {
            if (bestWin(level.read({gameSquareLimit})).outcome == Outcome::noPath)
                printMessage(level.file, "it is in the pack, but cannot be won");
        } catch (const Failure&) {
            printMessage(level.file, "it is in the pack, but does not open as it stands");
        }
    }
    return Exit::done;
}

Exit run(const UnpackCommand& command) {
    const Pack pack = withFileNameInErrors(nameOfInput(command.file), [&] {
        return readPack(command.file == "-" ? readStandardInput() : readFile(command.file));
    });
    const std::filesystem::path folder = std::filesystem::absolute(command.output.file);
    for (const auto& [name, bytes] : pack.files) {
        if (!isInside(folder / name, folder))
            throw Failure((folder / name).string(), "a link there leads out of the folder");
        if (!command.output.force && wouldLoseContent(folder / name, bytes))
            throw Failure(
                (folder / name).string(),
                "this file exists and holds something else, expected a new folder, or --force to replace it");
    }
    withFileNameInErrors(command.output.file, [&] { unpack(pack, folder); });
    return Exit::done;
}

} // namespace clew::cli
