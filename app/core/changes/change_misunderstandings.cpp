// Code that is written as beginners often think it works.

#include "core/changes/changer.h"

namespace hitlab {
namespace {

// `moved(ball)` does not change `ball`, and a call does not show its answer by itself.
void use_the_result(Changer& changer, const Statement& statement)
{
    const Pieces& pieces = changer.pieces;
    const std::size_t end = changer.end_of_operand(statement.first);
    if (!changer.is_plain(statement) || end + 1 < statement.end || pieces[end - 1].text != ")") {
        return;
    }
    const Piece& argument = pieces[statement.first + 2];
    const std::string function(pieces[pieces.find(statement.first, {"("}) - 1].text);
    if (pieces[statement.first + 1].text == "(" && argument.is_a_name() &&
        pieces[statement.first + 3].is({",", ")"}) && !changer.source_has("void " + function)) {
        changer.add(Slip::call, changer.is_python() ? 1.3 : 0.6,
                    {changer.before(statement.first, std::string(argument.text) + " = ")});
    }
    if (changer.is_python() && changer.source_has("def " + function + "(")) {
        changer.add(Slip::call, 1.5,
                    {changer.before(statement.first, "print("), changer.after(end - 1, ")")});
    }
}

// `way == "up" || "u"` compares only once.
void compare_again(Changer& changer, const Statement& statement)
{
    const Pieces& pieces = changer.pieces;
    EditGroups parts;
    std::string comparing;
    for (std::size_t at = statement.first; at < statement.end; ++at) {
        if (pieces[at].is({"==", "!=", "<", "<=", ">", ">="})) {
            comparing = changer.text_of(changer.start_of_operand(at), at + 1) + " ";
        } else if (pieces[at].is({"and", "or", "&&", "||"}) && !comparing.empty() &&
                   pieces[at + 2].is({"and", "or", "&&", "||", ")", ":", ";"})) {
            parts.push_back({changer.before(at + 1, comparing)});
        }
    }
    changer.add_each_and_all(Slip::logic, pieces[statement.first].is({"if", "elif"}) ? 0.8 : 1.5,
                             parts);
}

// Random numbers can repeat.
void append_only_a_new_value(Changer& changer, const Statement& statement)
{
    const Pieces& pieces = changer.pieces;
    const std::string list(pieces[statement.first].text);
    if (pieces[statement.first + 2].text == "append" && statement.end == statement.first + 6 &&
        changer.source_has("len(" + list + ")")) {
        const std::string value(pieces[statement.first + 4].text);
        changer.add(Slip::missing_case, 1.5,
                    {changer.before(statement.first, "if " + value + " not in " + list + ": ")});
    }
}

// `list(range(9))` is in order until it is shuffled.
void shuffle_a_range(Changer& changer, const Statement& statement)
{
    const std::string list(changer.pieces[statement.first].text);
    if (changer.text_of(statement.first + 2, statement.first + 5) == "list(range" &&
        !changer.source_has("shuffle(")) {
        const std::string module = changer.source_has("import random") ? "random." : "";
        changer.add(Slip::missing_line, 1,
                    {changer.after(statement.end - 1, "; " + module + "shuffle(" + list + ")")});
    }
}

} // namespace

void change_misunderstandings(Changer& changer)
{
    for (const Statement& statement : changer.statements) {
        use_the_result(changer, statement);
        compare_again(changer, statement);
        if (changer.is_python() && changer.is_plain(statement)) {
            append_only_a_new_value(changer, statement);
            shuffle_a_range(changer, statement);
        }
    }
}

} // namespace hitlab
