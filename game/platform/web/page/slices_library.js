// Emscripten reads this as it links. A value that begins with "=" becomes the import as it stands.
addToLibrary({ pauseWork: '=slices.pauseImport()' });
