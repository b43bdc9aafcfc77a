#include "game/storage/transfer/pack.hpp"

#include "game/storage/library/own_chapters.hpp"
#include "game/system/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace clew::test {
namespace {

const std::string firstPack = R"({"clewPack": 1, "name": "week", "files": {
"README.md": "By me",
"a.txt": "2 1\r\n0 0\r\n1 0\r\nL_",
"chapter.json": "{\"levels\": [{\"file\": \"more/b.txt\"}]}",
"more/b.txt": [83,46,70,255]
}}
)";

} // namespace

TEST_CASE("version 1 of a pack never changes, and gives the same files again") {
    const ScratchFolder scratch;
    unpack(readPack(firstPack), scratch / "week");
    CHECK(readFile(scratch / "week/a.txt") == "2 1\r\n0 0\r\n1 0\r\nL_");
    CHECK(readFile(scratch / "week/more/b.txt") == "S.F\xFF");
    scratch.write("week/old.clewpack", firstPack);
    scratch.write("week/.hidden", "no");
    CHECK(writePack(packOf(scratch / "week")) == firstPack);
}

TEST_CASE("a pack as people save or send it is the same pack") {
    std::string windows = "\xEF\xBB\xBF";
    for (const char letter : firstPack) windows += letter == '\n' ? "\r\n" : std::string{letter};
    CHECK(readPack(windows) == readPack(firstPack));
    CHECK(readPack(packIn("Try {this}: " + firstPack + "Have fun")) == readPack(firstPack));
}

TEST_CASE("a pack that is cut short is refused") {
    for (std::size_t length = 0; length < firstPack.size() - 1; ++length)
        CHECK_THROWS_AS(readPack(firstPack.substr(0, length)), FileError);
}

TEST_CASE("a pack whose list of bytes holds anything else is refused") {
    const std::string bytes = GENERATE("[274.8]", "[256]", "[-1]", "[true]", "7", "null");
    CHECK_THROWS_AS(readPack(R"({"clewPack": 1, "name": "x", "files": {"a.md": )" + bytes + "}}"), FileError);
}

TEST_CASE("no name in a pack or in its list leads out of its folder") {
    const std::string name = GENERATE("../a.txt", "/a.txt", "a/../../b.txt", ".kept", "a\\\\\\\\b", "a/");
    CHECK_THROWS_AS(readPack(R"({"clewPack": 1, "name": "x", "files": {")" + name + R"(": ""}})"), FileError);
    CHECK_THROWS_AS(
        readPack(R"({"clewPack": 1, "name": "x", "files": {"chapter.json": "{\"levels\": [{\"file\": \")" +
                 name + R"(\"}]}"}})"),
        FileError);
    CHECK(readPack(R"({"clewPack": 1, "files": {}, "name": ")" + name + "\"}").name == "pack");
}

TEST_CASE("a pack past its limits is refused") {
    Pack many{"many", {}};
    while (many.files.size() < Pack::mostFiles) many.files[std::to_string(many.files.size())];
    std::string text = writePack(many);
    CHECK(readPack(text) == many);
    CHECK_THROWS_AS(readPack(text.insert(text.find('\n'), R"("one more": "",)")), FileError);
    CHECK_THROWS_AS(readPack(firstPack + std::string(Pack::mostBytes, ' ')), FileError);
}

} // namespace clew::test
