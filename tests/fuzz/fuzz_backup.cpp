// A libFuzzer target for loading a backup. The bytes are tried as a whole backup, and as each of the game's
// own files in one.
#include "game/storage/profile/stored_json.hpp"
#include "game/storage/transfer/restore.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"
#include "tests/fuzz/promises.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace clew;
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    Backup backup;
    try {
        backup = readBackup(bytes);
    } catch (const FileError&) {
        for (const char* name : {"progress.json", "settings.json", "mazes/chapter.json", "runs/ab.jsonl"})
            backup.files[name] = bytes;
    }

    const TemporaryFolder scratch;
    const Folders folders{{}, scratch.path() / "user"};
    std::filesystem::create_directories(folders.myMazes());
    saveAtomically(folders.myMazes() / "a.txt", "ours");
    saveAtomically(folders.myMazes() / "chapter.json", "{}");
    Profile profile(folders, [](const std::string&) {});
    restoreBackup(backup, folders, profile);
    profile.runs().latest();
    require(readFile(folders.myMazes() / "a.txt") == "ours", "a backup takes nothing away");
    require(listFolder(scratch.path()).files.empty() && listFolder(scratch.path()).folders.size() == 1,
            "it stays in the user's folder");
    return 0;
}
