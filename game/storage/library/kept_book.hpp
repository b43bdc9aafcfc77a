#pragma once

#include "game/pictures/export.hpp"

#include <filesystem>

// A book is kept as a chapter with one file more, book.json, which says how it was printed.
inline constexpr const char* keptBookName = "book.json";

namespace clew {

/// Throws FileError unless the folder is empty, or is not there yet.
void requireRoomForBook(const std::filesystem::path& folder);

/// Into a folder that holds no levels. Throws FileError.
void keepBook(const std::filesystem::path& folder, std::span<const Sheet> sheets,
              const ExportOptions& options);

/// For a kept book, `options` with a cover, instructions and answers, and with the book's own title, paper
/// and line where it has none. For any other path they are unchanged. Throws FileError.
ExportOptions withKeptOptions(ExportOptions options, const std::filesystem::path& folder);

} // namespace clew
