#pragma once

// What the whole process does on a signal. A program sets these once, as it starts.

namespace clew {

/// A write past the limit on a file's size then fails, as on a full disk, and does not end the program.
void surviveFileSizeLimit();

/// A write to a closed pipe then ends the program quietly, even if its parent ignores that signal.
void exitOnClosedPipe();

/// runProgram() can then learn how a child ended, even if this program's parent ignores that signal.
void keepChildExitStatus();

} // namespace clew
