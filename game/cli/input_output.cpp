#include "game/cli/input_output.hpp"

#include "game/cli/failure.hpp"
#include "game/cli/terminal.hpp"
#include "game/pictures/export.hpp"
#include "game/storage/library/maze_file.hpp"
#include "game/storage/transfer/pack.hpp"
#include "game/system/files.hpp"
#include <list>

namespace clew::cli {

namespace {

struct OpenedPack {
    std::string path;
    TemporaryFolder folder;
};

std::list<OpenedPack>& openedPacks() {
    static std::list<OpenedPack> packs;
    return packs;
}

} // namespace

std::string openedIfPack(const std::string& path) {
    if (path == "-" || !isPackFile(path)) return path;
    OpenedPack& opened = openedPacks().emplace_back();
    opened.path = path;
    unpack(readPack(readFile(path)), opened.folder.path());
    return opened.folder.path();
}

std::string shownPathOf(const std::string& file) {
    for (const OpenedPack& pack : openedPacks()) {
        if (const std::string& folder = pack.folder.path().native(); file.starts_with(folder))
            return pack.path + file.substr(folder.size());
    }
    return file;
}

std::string nameOfInput(const std::string& file) {
    return file == "-" ? "standard input" : shownPathOf(file);
}

Reading readInput(const std::string& file, const ReadOptions& options) {
    return file == "-" ? decodeMaze(readStandardInput(), options) : loadMaze(file, options);
}

void refuseToOverwriteInputs(std::span<const std::string> inputs, const std::string& output) {
    std::error_code missing;
    if (output == "-" || !std::filesystem::is_regular_file(output, missing)) return;
    for (const std::string& input : inputs) {
        if (std::filesystem::equivalent(input == "-" ? "/dev/stdin" : input, output, missing))
            throw Failure(output, "this is also an input, expected another file to write to");
    }
}

void refusePictureName(const std::string& output) {
    if (hasPictureName(output))
        throw Failure(
            output,
            "this command writes text, expected a name such as maze.txt ('maze export' draws pictures)");
}

void writeOutput(const Output& output, std::string_view bytes) {
    if (output.file == "-") {
        print(bytes);
        return;
    }
    withFileNameInErrors(output.file, [&] {
        if (!output.force && wouldLoseContent(output.file, bytes))
            throw FileError(
                "this file exists and holds something else, expected a new name, or --force to replace it");
        saveAtomically(output.file, bytes);
    });
}

} // namespace clew::cli
