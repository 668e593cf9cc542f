// Another variable or function in the place of one.

#include "core/changes/changer.h"

namespace hitlab {
namespace {

constexpr std::size_t most_other_variables = 5;
constexpr int lines_near = 6;

// Within each group, beginners take one for another.
const std::vector<Names> functions_alike{{"xcor", "ycor"},
                                         {"getX", "getY"},
                                         {"get_x", "get_y"},
                                         {"setx", "sety"},
                                         {"sin", "cos"},
                                         {"radians", "degrees"},
                                         {"min", "max"},
                                         {"left", "right", "setheading"},
                                         {"lt", "rt", "seth"},
                                         {"forward", "backward"},
                                         {"fd", "bk"},
                                         {"penup", "pendown"},
                                         {"up", "down"},
                                         {"pu", "pd"},
                                         {"choices", "sample"},
                                         {"randint", "randrange"},
                                         {"random", "randint"},
                                         {"uniform", "randint"},
                                         {"process_time", "time"},
                                         {"checkMouse", "getMouse"},
                                         {"get_int", "get_double"},
                                         {"sort", "reverse"},
                                         {"pop", "remove"}};

struct NameInUse {
    std::string_view name;
    std::string_view type; // roughly; empty for a number
    std::vector<int> lines;
};

bool is_a_shape(std::string_view type)
{
    return is_one_of(type, {"Point", "Circle", "Message"});
}

bool is_a_variable(const Pieces& pieces, std::size_t at)
{
    const bool is_a_field = pieces[at - 1].is({".", "::", "->"}) && pieces[at - 2].text != "self";
    const bool is_a_type = pieces[at + 1].is_a_name() && pieces[at + 1].line == pieces[at].line &&
                           pieces[at - 1].text != "define";
    const bool is_a_function = pieces[at + 1].text == "(" && !is_a_shape(pieces[at - 1].text);
    return pieces[at].is_a_name() && !is_a_field && !is_a_type && !is_a_function &&
           pieces[at + 1].kind != TokenKind::text &&
           !pieces[at].is({"define", "self", "std", "endl"}) &&
           is_one_of(pieces[at].directive, {"", "define"});
}

// C++ says its type. In Python it is an object if a dot or a [ ever follows it.
std::vector<NameInUse> variables_in(const Pieces& pieces, Language language)
{
    std::vector<NameInUse> variables;
    std::string_view last_type;
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        if (pieces[at].is({"int", "double", "float", "define", "bool", "char", "string", "Point",
                           "Circle", "Message"})) {
            last_type = pieces[at].is({"int", "double", "float", "define"}) ? "" : pieces[at].text;
        }
        if (!is_a_variable(pieces, at) || pieces[at].is({"cwin", "cout", "cin", "math", "random",
                                                         "time", "turtle", "graphics"})) {
            continue;
        }
        auto known = std::ranges::find(variables, pieces[at].text, &NameInUse::name);
        if (known == variables.end()) {
            known = variables.insert(known,
                                     {pieces[at].text, language == Language::cpp ? last_type : ""});
        }
        if (pieces[at + 1].is({".", "["}) && known->type.empty()) {
            known->type = "object";
        }
        known->lines.push_back(pieces[at].line);
    }
    return variables;
}

// A name that is set and never used is likely to be the one that was meant.
double cost_of_taking(const NameInUse& other, const NameInUse& written, int line)
{
    const std::vector<std::string> opposites = opposites_of(written.name);
    if (written.lines.size() == 1 && written.name.size() > 2 &&
        is_a_slip_for(plain_name(other.name), plain_name(written.name))) {
        return 0.8;
    }
    if (std::ranges::count(opposites, other.name) > 0) {
        return 1.2;
    }
    const bool are_shapes = is_a_shape(other.type) && is_a_shape(written.type); // there are few
    if ((other.type != written.type && !are_shapes) || other.lines.front() > line) {
        return HUGE_VAL;
    }
    const bool is_near = std::ranges::any_of(
        other.lines, [line](int each) { return std::abs(each - line) <= lines_near; });
    const bool are_alike = is_in_capitals(other.name) == is_in_capitals(written.name);
    return (are_shapes ? 3 : 4) - (are_alike ? 0.7 : 0) -
           (is_near || is_in_capitals(other.name) ? 0.6 : 0) - (other.lines.size() == 1 ? 1.2 : 0);
}

void rename(Changer& changer, const Statement& statement, std::string_view name,
            std::string_view other, double cost)
{
    EditGroups parts;
    for (std::size_t at = statement.first; at < statement.end; ++at) {
        if (changer.pieces[at].text == name &&
            (changer.pieces[at + 1].text != "." || changer.pieces[at + 2].text != name)) {
            parts.push_back({changer.replace(at, other)});
        }
    }
    changer.add_each_and_all(Slip::name, cost, parts);

    std::vector<Edit> exchanged; // as x and y may be, or sin and cos
    for (std::size_t at = statement.first; at < statement.end; ++at) {
        if (changer.pieces[at].is({name, other})) {
            exchanged.push_back(
                changer.replace(at, changer.pieces[at].text == name ? other : name));
        }
    }
    changer.add(Slip::name, cost, exchanged);
}

void change_a_variable(Changer& changer, const Statement& statement, const NameInUse& written,
                       const std::vector<NameInUse>& variables)
{
    const int line = line_number_at(changer.source, changer.offset_of(statement.first));
    std::vector<std::pair<double, std::string_view>> others;
    for (const NameInUse& other : variables) {
        if (const double cost = cost_of_taking(other, written, line);
            other.name != written.name && cost < HUGE_VAL) {
            others.emplace_back(cost, other.name);
        }
    }
    std::ranges::sort(others);
    others.resize(std::min(others.size(), most_other_variables));
    for (const auto& [cost, other] : others) {
        rename(changer, statement, written.name, other, cost);
    }
}

void change_a_function(Changer& changer, const Statement& statement, std::string_view name)
{
    for (const Names& group : functions_alike) {
        for (const std::string_view other : std::ranges::count(group, name) > 0 ? group : Names{}) {
            // Walking backward can draw the same picture as the other turn, but is seldom meant.
            rename(changer, statement, name, other,
                   is_one_of(other, {"backward", "bk"}) ? 2.8 : 1.3);
        }
    }
    for (const std::string& other : opposites_of(name)) {
        if (changer.source_has(other + "(")) {
            rename(changer, statement, name, other, 1.3);
        }
    }
}

using Items = std::map<std::string_view, std::string>; // "values[index]", by "index"

Items items_in(const Changer& changer)
{
    Items items;
    const Pieces& pieces = changer.pieces;
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        if (pieces[at].is_a_name() && pieces[at + 1].text == "[" && pieces[at + 3].text == "]") {
            items.try_emplace(pieces[at + 2].text, changer.text_of(at, at + 4));
        }
    }
    return items;
}

void take_the_item_for_its_index(Changer& changer, std::size_t at, const Items& items)
{
    const auto item = items.find(changer.pieces[at].text);
    if (item != items.end() && changer.pieces[at - 1].text != "[") {
        changer.add(Slip::name, 1.8, {changer.replace(at, item->second)});
    }
}

// For y, the value that the statement beside it gives to x.
void take_the_value_of_its_opposite(Changer& changer, const Statement& one, const Statement& other)
{
    const Pieces& pieces = changer.pieces;
    const std::size_t sign = pieces.find(one.first, {"="});
    const std::size_t other_sign = pieces.find(other.first, {"="});
    if (sign < one.end && other_sign < other.end && !one.is_a_heading && !other.is_a_heading &&
        std::ranges::count(opposites_of(pieces[sign - 1].text), pieces[other_sign - 1].text) > 0) {
        changer.add(Slip::arithmetic, 2.6,
                    {changer.replace(sign + 1, one.end,
                                     changer.with_opposite_names(other_sign + 1, other.end))});
    }
}

// As in "Did you mean: 'forward'?", and for a module that is misspelt.
Names names_suggested_by(std::string_view error)
{
    Names names{"math", "random", "time", "turtle"};
    if (const std::size_t last = error.rfind('\''); last != std::string_view::npos && last > 0) {
        const std::size_t first = error.rfind('\'', last - 1) + 1;
        names.push_back(error.substr(first, last - first));
    }
    return names;
}

void mend_an_unknown_name(Changer& changer, const Statement& statement, std::size_t at)
{
    const std::string& error = changer.clues.error;
    const std::string name(changer.pieces[at].text);
    if (!changer.pieces[at].is_a_name() || error.find("'" + name + "'") == std::string::npos) {
        return;
    }
    for (const std::string_view other : names_suggested_by(error)) {
        if (is_a_slip_for(other, name) || error.ends_with(std::string(other) + "'?")) {
            rename(changer, statement, name, other, 0.5);
        }
    }
}

} // namespace

void change_names(Changer& changer, const Pieces& whole)
{
    const Pieces& pieces = changer.pieces;
    const std::vector<NameInUse> variables = variables_in(whole, changer.language);
    const Items items = items_in(changer);
    for (std::size_t index = 1; index < changer.statements.size(); ++index) {
        const Statement& upper = changer.statements[index - 1];
        const Statement& lower = changer.statements[index];
        take_the_value_of_its_opposite(changer, upper, lower);
        take_the_value_of_its_opposite(changer, lower, upper);
    }
    for (const Statement& statement : changer.statements) {
        for (std::size_t at = statement.first; at < statement.end; ++at) {
            const std::string_view name = pieces[at].text;
            const auto variable = std::ranges::find(variables, name, &NameInUse::name);
            const bool is_declared_here =
                !changer.is_python() && (pieces[at - 1].is_a_name() ||
                                         pieces[at - 1].is({"int", "double", "bool", "char", "&"}));
            if (pieces[at + 1].text == "(") {
                change_a_function(changer, statement, name);
            } else if (variable != variables.end() && !is_declared_here &&
                       pieces[statement.first].text != "def" &&
                       !(pieces[statement.first].text == "for" && changer.is_python() &&
                         at < pieces.find(statement.first, {"in"}))) {
                change_a_variable(changer, statement, *variable, variables);
                take_the_item_for_its_index(changer, at, items);
            }
            mend_an_unknown_name(changer, statement, at);
        }
    }
}

} // namespace hitlab
