#pragma once

#include "engine/formats/reading.hpp"

#include <span>
#include <string>

// The files that a command line names, where "-" is standard input or output.
namespace clew::cli {

struct Output {
    std::string file = "-";
    bool force = false; ///< It may replace a file that holds something else.
};

/// The path itself or, for a pack, a temporary folder with its files, which lasts until the program ends.
/// Throws FileError.
std::string openedIfPack(const std::string& path);
/// A path inside such a folder is shown as inside the pack.
std::string shownPathOf(const std::string& file);

/// The name that messages use for an input file.
std::string nameOfInput(const std::string& file);

/// Throws FileError or FormatError, which do not name the file.
Reading readInput(const std::string& file, const ReadOptions& options);

/// Throws Failure if `output` is one of the inputs, under any name.
void refuseToOverwriteInputs(std::span<const std::string> inputs, const std::string& output);

/// Throws Failure if the name has a picture's extension, since the output is text.
void refusePictureName(const std::string& output);

/// Throws Failure.
void writeOutput(const Output& output, std::string_view bytes);

} // namespace clew::cli
