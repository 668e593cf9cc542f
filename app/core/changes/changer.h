#pragma once

// The tools for writing small changes. `at`, `first` and `end` are indexes into `pieces`.

#include "core/changes/small_changes.h"
#include "core/source/statements.h"

#include <map>
#include <set>

namespace hitlab {

using EditGroups = std::vector<std::vector<Edit>>;

class Changer {
public:
    // `code` is the whole source, or a field of an f-string in it.
    Changer(std::string_view whole, std::string_view code, Language its_language,
            const Clues& its_clues, std::vector<SmallChange>& changes);

    bool is_python() const { return language == Language::python; }
    bool source_has(std::string_view text) const
    {
        return source.find(text) != std::string_view::npos;
    }
    std::string text_of(std::size_t first, std::size_t end) const;
    std::string text_of(const Statement& each) const { return text_of(each.first, each.end); }
    std::size_t offset_of(std::size_t at) const;
    std::string indentation_of(const Statement& statement) const;
    std::string separator_beside(const Statement& statement) const; // for a new neighbour

    // That text with y for x, and so on, wherever the program has the other name too.
    std::string with_opposite_names(std::size_t first, std::size_t end) const;

    bool is_movable(const Statement& statement) const;       // and it can get a neighbour
    bool is_plain(const Statement& statement) const;         // so it can be copied or deleted
    bool is_a_declaration(const Statement& statement) const; // in C++
    std::size_t function_of(std::size_t statement) const;    // the index of its heading

    // An operand is such as `5`, `(a + b)` or `left[0].getX()`. With none, each gives its argument.
    std::size_t end_of_operand(std::size_t first, std::size_t at_most = nowhere) const;
    std::size_t start_of_operand(std::size_t end) const;

    Edit replace(std::size_t first, std::size_t end, std::string text) const;
    Edit replace(std::size_t at, std::string_view text) const;
    Edit before(std::size_t at, std::string text) const;
    Edit after(std::size_t at, std::string text) const;

    void add(Slip slip, double cost, std::vector<Edit> edits);
    // Each alone, and all together, since a slip is often made again on the same line.
    void add_each_and_all(Slip slip, double cost, const EditGroups& parts);

    const std::string_view source;
    const Language language;
    const Clues& clues;
    const Pieces pieces;
    const std::vector<Statement> statements; // without imports and #includes

private:
    std::vector<SmallChange>& changes_;
};

// Each is in the file of that name.
void change_operators(Changer& changer);
void change_conditions(Changer& changer);
void change_values(Changer& changer);
void change_names(Changer& changer, const Pieces& whole);
void change_calls(Changer& changer);
void change_misunderstandings(Changer& changer);
void change_missing_lines(Changer& changer);
void change_lines(Changer& changer);

bool is_in_capitals(std::string_view name);

// The name or the text with one of its words turned round: x for y, LEFT for RIGHT, more for less.
std::vector<std::string> opposites_of(std::string_view text);

} // namespace hitlab
