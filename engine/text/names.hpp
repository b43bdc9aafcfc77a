#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace clew {

/// A row of a table that says what each value is called in a file, on a command line or on screen.
template <class Value>
struct Named {
    std::string_view name;
    Value value;
};

template <class Table>
constexpr auto valueNamed(const Table& table, std::string_view name)
    -> std::optional<decltype(table[0].value)> {
    for (const auto& row : table) {
        if (row.name == name) return row.value;
    }
    return std::nullopt;
}

/// Empty if the table lacks the value.
template <class Table, class Value>
constexpr std::string_view nameOf(const Table& table, const Value& value) {
    for (const auto& row : table) {
        if (row.value == value) return row.name;
    }
    return {};
}

/// "a, b or c", of any table whose rows have a name.
template <class Table>
std::string listOfNames(const Table& table) {
    std::string list;
    for (std::size_t i = 0; i < table.size(); ++i) {
        if (i > 0) list += i + 1 == table.size() ? " or " : ", ";
        list += table[i].name;
    }
    return list;
}

} // namespace clew
