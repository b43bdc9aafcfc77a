#include "game/storage/library/chapter_list.hpp"

#include "engine/formats/lines.hpp"
#include "engine/formats/section.hpp"
#include "engine/text/utf8.hpp"
#include "engine/text/wording.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>
#include <utility>

namespace clew {
namespace {

using ListJson = nlohmann::ordered_json; // a hand-written file keeps the order of its keys

/// Throws FileError.
ListJson parseList(const std::string& text) {
    try {
        ListJson json = ListJson::parse(text);
        if (!json.is_object())
            throw FileError(R"(this is not a chapter, expected {"title": "...", "levels": [...]})");
        return json;
    } catch (const ListJson::parse_error& error) {
        Lines lines(std::string_view(text).substr(0, error.byte));
        Line last{{}, 1};
        while (const std::optional<Line> line = lines.next()) last = *line;
        throw FileError(fmt::format(
            "line {}, column {}: {}", last.number, std::max<std::size_t>(last.text.size(), 1),
            utf8Length(text) < error.byte && utf8Length(text) < text.size()
                ? "this is not UTF-8 text"
                : "this is not JSON. Look just before here for a missing or extra comma, quote or bracket"));
    } catch (const ListJson::out_of_range&) {
        throw FileError("a number is too large");
    }
}

// These three throw FileError.

ListJson listIn(const std::filesystem::path& folder) {
    return isThere(folder / chapterListName) ? parseList(readFile(folder / chapterListName))
                                             : ListJson::object();
}

ListJson levelsOf(const ListJson& list) {
    ListJson levels = list.value("levels", ListJson::array());
    if (!levels.is_array()) throw FileError(R"("levels" should be a list in square brackets)");
    return levels;
}

ListJson entryFrom(const std::string& json, const std::string& file) {
    ListJson entry = ListJson::parse(json, nullptr, false);
    if (!entry.is_object()) entry = ListJson::object();
    entry["file"] = file;
    return entry;
}

void saveList(const std::filesystem::path& folder, const ListJson& list) {
    saveAtomically(folder / chapterListName,
                   list.dump(2, ' ', false, ListJson::error_handler_t::replace) + '\n');
}

/// One object of the list. It gives out the values that are of the right kind, and notes the rest as
/// mistakes.
class ListObject {
public:
    using IsKind = bool (ListJson::*)() const noexcept;

    /// `subject` begins each mistake.
    ListObject(const ListJson& object, std::string subject, std::vector<std::string>& mistakes,
               std::initializer_list<std::string_view> keys)
        : object_(object), subject_(std::move(subject)), mistakes_(mistakes) {
        if (!object.is_object()) {
            note(fmt::format(R"(expected braces, as in {{"{}": "..."}})", *keys.begin()));
            return;
        }
        for (const auto& field : object.items()) {
            if (std::ranges::count(keys, field.key()) == 0)
                note(fmt::format(R"(unknown key "{}", expected one of {})", field.key(),
                                 fmt::join(keys, ", ")));
        }
    }

    /// Of an object inside this one.
    ListObject inner(const ListJson& object, std::string_view name,
                     std::initializer_list<std::string_view> keys) const {
        return {object, fmt::format("{}{}: ", subject_, name), mistakes_, keys};
    }

    void note(std::string_view mistake) const {
        mistakes_.push_back(legible(subject_ + std::string(mistake)));
    }

    /// Null if it is absent, or of another kind.
    const ListJson* find(const char* key, IsKind isKind, std::string_view expected) const {
        if (!object_.contains(key)) return nullptr;
        if ((object_.at(key).*isKind)()) return &object_.at(key);
        note(fmt::format(R"("{}" should be {})", key, expected));
        return nullptr;
    }

    std::string text(const char* key) const {
        const ListJson* value = find(key, &ListJson::is_string, "text in quotes");
        return value != nullptr ? value->get<std::string>() : "";
    }

    std::string requiredText(const char* key) const {
        if (object_.is_object() && !object_.contains(key)) note(fmt::format(R"("{}" is missing)", key));
        return text(key);
    }

    std::optional<double> number(const char* key) const {
        const ListJson* value = find(key, &ListJson::is_number, "a number with no quotes");
        return value != nullptr ? std::optional(value->get<double>()) : std::nullopt;
    }

    bool flag(const char* key) const {
        const ListJson* value = find(key, &ListJson::is_boolean, "true or false, with no quotes");
        return value != nullptr && value->get<bool>();
    }
    const ListJson& items(const char* key) const {
        static const ListJson none = ListJson::array();
        const ListJson* value = find(key, &ListJson::is_array, "a list in square brackets");
        return value != nullptr ? *value : none;
    }

private:
    const ListJson& object_;
    std::string subject_;
    std::vector<std::string>& mistakes_;
};

std::optional<RivalChoice> listedRival(const ListObject& level) {
    const ListJson* object =
        level.find("rival", &ListJson::is_object, R"(like {"solver": "shortest", "pace": 8})");
    if (object == nullptr) return std::nullopt;

    const ListObject rival = level.inner(*object, "the rival", {"solver", "pace"});
    const std::string name = rival.requiredText("solver");
    if (findSolver(name) == nullptr) {
        if (!name.empty())
            rival.note(fmt::format(R"(unknown solver "{}", expected {})", name, listOfNames(solverKinds())));
        return std::nullopt;
    }
    const double pace = std::min(rival.number("pace").value_or(0), RivalChoice::fastest);
    return RivalChoice{findSolver(name), pace > 0 ? std::optional(pace) : std::nullopt};
}

std::vector<Tip> listedTips(const ListObject& level) {
    std::vector<Tip> tips;
    for (const ListJson& object : level.items("tips")) {
        const ListObject tip = level.inner(object, "a tip", {"when", "text"});
        const std::string moment = tip.requiredText("when");
        const std::string text = asOneLine(tip.requiredText("text"));
        const std::optional<Tip::When> when = valueNamed(tipMoments, moment);
        if (when && !text.empty()) tips.push_back({*when, text});
        if (!when && !moment.empty())
            tip.note(fmt::format(R"(unknown moment "{}", expected {})", moment, listOfNames(tipMoments)));
    }
    return tips;
}

Pieces listedLandmarks(const ListObject& level) {
    const auto coordinate = [](const ListJson& number) {
        return static_cast<int>(std::clamp(number.get<double>(), -1e9, 1e9));
    };
    Pieces pieces;
    for (const ListJson& pair : level.items("landmarks")) {
        if (pair.is_array() && pair.size() >= 2 && pair[0].is_number() && pair[1].is_number()) {
            pieces[{coordinate(pair[0]), coordinate(pair[1])}] = Piece::landmark;
        } else {
            level.note("a landmark should be [column, row], such as [4, 2]");
        }
    }
    return pieces;
}

Details listedDetails(const ListObject& level) {
    Details details{.title = asOneLine(level.text("title")), .idea = asOneLine(level.text("idea"))};
    details.challenge = {.fog = level.flag("fog"), .rival = listedRival(level)};
    if (const std::optional<double> target = level.number("target"))
        details.challenge.target = static_cast<int>(std::clamp<double>(*target, 0, Challenge::largestTarget));
    details.tips = listedTips(level);
    details.pieces = listedLandmarks(level);
    return details;
}

} // namespace

ChapterList readChapterList(const std::filesystem::path& folder) {
    ChapterList list;
    std::error_code error;
    if (!std::filesystem::is_regular_file(folder / chapterListName, error)) return list;
    ListJson json;
    try {
        json = parseList(readFile(folder / chapterListName));
    } catch (const FileError& failure) {
        list.mistakes.emplace_back(failure.what());
        return list;
    }

    const ListObject chapter(json, "", list.mistakes,
                             {"title", "about", "levels", "scene", "ending", "side", "chapters", "version"});
    list.title = asOneLine(chapter.text("title"));
    list.about = asOneLine(chapter.text("about"));
    list.scene = asOneLine(chapter.text("scene"));
    list.ending = asOneLine(chapter.text("ending"));
    list.isSide = chapter.flag("side");
    for (const ListJson& name : chapter.items("chapters")) {
        if (name.is_string()) list.chapters.push_back(name);
    }
    for (std::size_t count = 0; const ListJson& object : chapter.items("levels")) {
        const std::size_t position = count++;
        const ListObject level = chapter.inner(
            object, fmt::format("level {}", count),
            {"file", "title", "idea", "tips", "fog", "landmarks", "rival", "target", "picture", "optional"});
        ChapterList::Entry entry{level.requiredText("file"), listedDetails(level), position,
                                 level.flag("picture"),      object.dump(),        level.flag("optional")};
        if (entry.file.empty()) continue;
        if (isThere(folder / entry.file)) {
            list.entries.push_back(std::move(entry));
        } else {
            level.note(fmt::format(R"(the folder has no file "{}")", entry.file));
        }
    }
    return list;
}

std::vector<std::string> filesNamedIn(const std::string& text) try {
    std::vector<std::string> files;
    for (const ListJson& level : levelsOf(parseList(text))) {
        if (level.contains("file") && level["file"].is_string()) files.push_back(level["file"]);
    }
    return files;
} catch (const FileError&) {
    return {};
}

bool listNamesFile(const std::string& text, const std::string& file) {
    return std::ranges::count(filesNamedIn(text), file) > 0;
}

std::string retitledEntry(const std::string& json, const std::string& title) {
    ListJson entry = entryFrom(json, "");
    entry["title"] = title;
    return entry.dump(-1, ' ', false, ListJson::error_handler_t::replace);
}

ListedLevel listingBesideFile(const Source& source) {
    const std::filesystem::path& file = source.file;
    const ChapterList list = readChapterList(file.has_parent_path() ? file.parent_path() : ".");
    const auto found = std::ranges::find_if(list.entries, [&](const ChapterList::Entry& entry) {
        return std::filesystem::path(entry.file).lexically_normal() == file.filename();
    });
    const ChapterList::Entry entry = found != list.entries.end() ? *found : ChapterList::Entry{};
    return {.source = source, .listed = entry.details, .look = {list.scene, entry.drawsPicture}};
}

void writeChapterList(const std::filesystem::path& folder, const ChapterList& list,
                      std::optional<std::size_t> dropped) {
    ListJson json = listIn(folder);
    for (const auto& [key, text] : {std::pair{"title", list.title}, std::pair{"about", list.about},
                                    std::pair{"scene", list.scene}, std::pair{"ending", list.ending}}) {
        if (text !=
            (json.contains(key) && json[key].is_string() ? asOneLine(json[key].get<std::string>()) : ""))
            json[key] = text;
    }

    if (!list.chapters.empty()) json["chapters"] = list.chapters;

    ListJson before = levelsOf(json);
    if (dropped && *dropped < before.size()) before[*dropped] = nullptr;
    ListJson after = ListJson::array();
    for (const ChapterList::Entry& entry : list.entries) {
        if (utf8Length(entry.file) < entry.file.size())
            continue; // JSON cannot name it, so it follows the rest
        const bool isListed = entry.position && *entry.position < before.size() &&
                              before[*entry.position].contains("file") &&
                              before[*entry.position]["file"] == entry.file;
        after.push_back(isListed ? std::exchange(before[*entry.position], nullptr)
                                 : entryFrom(entry.json, entry.file));
    }
    for (const ListJson& mistaken : before) {
        if (!mistaken.is_null()) after.push_back(mistaken);
    }
    json["levels"] = after;
    saveList(folder, json);
}

bool mergeChapterList(const std::filesystem::path& folder, const std::string& text,
                      const std::map<std::string, std::string>& renamed) {
    const ListJson other = parseList(text);
    const ListJson before = listIn(folder);
    ListJson json = before;
    ListJson levels = levelsOf(json);
    for (ListJson level : levelsOf(other)) {
        if (!level.contains("file") || !level["file"].is_string()) continue;
        if (const auto found = renamed.find(level["file"].get<std::string>()); found != renamed.end())
            level["file"] = found->second;
        const auto saysAsMuch = [&](const ListJson& ours) {
            return std::ranges::all_of(level.get_ref<const ListJson::object_t&>(), [&](const auto& field) {
                return ours.contains(field.first) && ours[field.first] == field.second;
            });
        };
        if (std::ranges::none_of(levels.get_ref<const ListJson::array_t&>(), saysAsMuch))
            levels.push_back(level);
    }
    for (const auto& field : other.items()) {
        if (!json.contains(field.key())) json[field.key()] = field.value();
    }
    if (!levels.empty()) json["levels"] = levels;
    if (json == before) return false;
    saveList(folder, json);
    return true;
}

std::vector<std::string> mistakesInListing(const std::filesystem::path& file, const Level& level,
                                           const Details& listed, std::optional<std::size_t> par) {
    std::vector<std::string> mistakes;
    const Size size = level.maze.size();
    for (const auto& [square, piece] : listed.pieces) {
        if (!level.maze.contains(square))
            mistakes.push_back(
                fmt::format("the landmark [{}, {}] is outside the maze, which ends at [{}, {}]",
                            square.column, square.row, size.columns - 1, size.rows - 1));
    }
    const std::optional<int> target = listed.challenge.target;
    if (par && target && target == level.details.challenge.target && std::cmp_less(*target, *par))
        mistakes.push_back(
            fmt::format("the target of {} is below par, which is {}", counted(*target, "move"), *par));
    for (std::string& mistake : mistakes)
        mistake = legible(fmt::format("{}: {}", file.filename().string(), mistake));
    return mistakes;
}

} // namespace clew
