#pragma once

#include "game/pictures/export.hpp"
#include "game/shell/context.hpp"
#include "game/storage/library/library.hpp"
#include "game/ui/widgets/dialog.hpp"

namespace clew {

/// It runs on another thread.
using SheetMaker = std::function<std::vector<Sheet>(const Progress&)>;

Row paperRow(std::string label, const std::shared_ptr<Paper>& paper);

/// The label of the button that goes on to savePicture() with a PDF.
const char* bookChoiceIn(Ui& ui);

/// Writes at once if the path is free.
void askBeforeReplacing(Ui& ui, const std::filesystem::path& path, const Action& write);

/// Asks for a file, unless the browser takes the picture, and draws it with progress. The name that is typed
/// decides the format. `source` is a file that must not be replaced.
void savePicture(Context& context, const std::filesystem::path& suggestion, const SheetMaker& sheets,
                 const ExportOptions& options, const std::filesystem::path& source = {});

/// A chapter as a PDF.
void askBook(Context& context, const Chapter& chapter);

} // namespace clew
