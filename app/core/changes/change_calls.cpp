// A call or a conversion that is missing or too many, and what a call is given.

#include "core/changes/changer.h"

namespace hitlab {
namespace {

struct Call {
    std::size_t first = 0; // of `math.sin(angle)`
    std::size_t name = 0;
    std::size_t closer = 0;
};

std::vector<Call> calls_in(const Changer& changer, const Statement& statement)
{
    std::vector<Call> calls;
    for (std::size_t at = statement.first; at < statement.end; ++at) {
        const Piece& opener = changer.pieces[at + 1];
        if (changer.pieces[at].is_a_name() && opener.text == "(" && opener.closer < statement.end) {
            calls.push_back({changer.start_of_operand(at + 1), at, opener.closer});
        }
    }
    return calls;
}

std::vector<Edit> wrapped(const Changer& changer, std::size_t first, std::size_t last,
                          const std::string& function)
{
    return {changer.before(first, function + "("), changer.after(last, ")")};
}

void add_conversions(Changer& changer, const std::vector<Call>& calls)
{
    std::map<std::string, EditGroups> conversions;
    for (const Call call : calls) {
        const Piece& name = changer.pieces[call.name];
        const std::string module = changer.text_of(call.first, call.name);
        if (name.is({"input", "textinput", "getText"})) {
            const char* type = name.text == "getText" ? "int" : "float";
            conversions[type].push_back(wrapped(changer, call.first, call.closer, type));
        } else if (name.is({"atan", "atan2"})) {
            conversions["degrees"].push_back(
                wrapped(changer, call.first, call.closer, module + "degrees"));
        } else if (name.is({"sort", "sorted", "min"}) && changer.is_python()) {
            changer.add(Slip::type, 2,
                        {changer.before(call.closer,
                                        call.closer == call.name + 2 ? "key=int" : ", key=int")});
        }
    }
    for (const auto& [function, parts] : conversions) {
        changer.add_each_and_all(is_one_of(function, {"int", "float"}) ? Slip::type : Slip::call,
                                 0.9, parts);
    }
}

void remove_conversions(Changer& changer, const std::vector<Call>& calls)
{
    EditGroups unconverted;
    EditGroups unquoted;
    for (const Call call : calls) {
        const Piece& name = changer.pieces[call.name];
        if (name.is({"int", "round", "str", "abs", "fabs", "radians", "degrees", "sqrt", "set",
                     "reversed"})) {
            const std::size_t end = changer.pieces.find(call.name + 2, {","});
            const bool needs_brackets = changer.end_of_operand(call.name + 2) != end;
            (name.text == "str" ? unquoted : unconverted)
                .push_back({changer.replace(call.first, call.name + 2, needs_brackets ? "(" : ""),
                            changer.replace(end, call.closer + 1, needs_brackets ? ")" : "")});
        }
    }
    changer.add_each_and_all(Slip::call, 1.6, unconverted);
    changer.add_each_and_all(Slip::type, 3, unquoted);
}

// One slip is often in several calls alike, such as those for x and for y.
void call_as_the_leads_do(Changer& changer, const std::vector<Call>& calls)
{
    for (const std::string& lead : changer.clues.leads.calls) {
        std::map<std::string, EditGroups> alike;
        for (const Call call : calls) {
            if (lead.starts_with(changer.text_of(call.name, call.name + 2))) {
                alike[changer.text_of(call.name, call.closer)].push_back(
                    {changer.replace(call.name, call.closer + 1, lead)});
            }
            const std::string argument = changer.text_of(call.name + 2, call.name + 3);
            if (changer.pieces[call.name + 3].text == "," &&
                changer.source_has(lead.substr(0, lead.find('(')) + " " + argument)) {
                changer.add(Slip::call, 3, {changer.replace(call.name + 2, lead)}); // for a Point p
            }
        }
        for (const auto& [text, parts] : alike) {
            changer.add_each_and_all(Slip::number, 1.8, parts);
        }
    }
}

// In each call, or where one variable is only a copy of another: `radians = angle`.
void turn_into_radians(Changer& changer, const std::vector<Call>& calls)
{
    const Pieces& pieces = changer.pieces;
    EditGroups parts;
    std::map<std::string_view, std::string> angles; // each with its "math.radians"
    for (const Call call : calls) {
        if (pieces[call.name].is({"sin", "cos"})) {
            const std::string radians = changer.text_of(call.first, call.name) + "radians";
            parts.push_back(wrapped(changer, call.name + 2, call.closer - 1, radians));
            angles[pieces[call.name + 2].text] = radians;
        }
    }
    for (const Statement& each : changer.statements) {
        const auto angle = angles.find(pieces[each.first].text);
        if (angle != angles.end() && each.end == each.first + 3 &&
            pieces[each.first + 1].text == "=") {
            changer.add(Slip::call, 0.6,
                        wrapped(changer, each.end - 1, each.end - 1, angle->second));
        }
    }
    changer.add_each_and_all(Slip::call, 0.9, parts);
}

void change_the_arguments(Changer& changer, Call call)
{
    const Pieces& pieces = changer.pieces;
    for (std::size_t first = call.name + 2, comma = pieces.find(first, {","});
         comma < call.closer;) {
        const std::size_t end = pieces.find(comma + 1, {","});
        changer.add(Slip::call, pieces[call.name].text == "atan2" ? 1.2 : 2.8,
                    {changer.replace(first, comma, changer.text_of(comma + 1, end)),
                     changer.replace(comma + 1, end, changer.text_of(first, comma))});
        first = comma + 1;
        comma = end;
    }
    for (const char* one : {" + 1", " - 1"}) {
        if (pieces[call.name].text == "len") {
            changer.add(Slip::arithmetic, 2.5, {changer.after(call.closer, one)});
        } else if (pieces[call.name].is({"range", "randint", "randrange"}) &&
                   !pieces[call.closer - 1].is_a_number()) {
            changer.add(Slip::arithmetic, 2.5, {changer.before(call.closer, one)});
        }
    }
    if (pieces[call.name].text == "pop" && call.closer == call.name + 2) {
        changer.add(Slip::call, 1.3, {changer.before(call.closer, "0")});
    }
}

void add_python_calls(Changer& changer, const Statement& statement)
{
    const Pieces& pieces = changer.pieces;
    EditGroups uncalled;
    EditGroups texts;
    for (std::size_t at = statement.first; at < statement.end; ++at) {
        const bool is_a_method = pieces[at - 1].text == "." && pieces[at - 2].text != "self";
        const bool stands_alone = statement.end == statement.first + 1;
        if (pieces[at].is_a_name() && (is_a_method || stands_alone) &&
            !pieces[at + 1].is({"(", ".", "="})) {
            uncalled.push_back({changer.after(at, "()")});
        }
        if (pieces[at].kind == TokenKind::text && pieces[at + 1].text == "+" &&
            pieces[at + 2].text != "str") {
            texts.push_back(wrapped(changer, at + 2, changer.end_of_operand(at + 2) - 1, "str"));
        }
    }
    changer.add_each_and_all(Slip::call, 1, uncalled);
    changer.add_each_and_all(Slip::type, 1, texts);

    const std::size_t value = pieces.find(statement.first, {"=", "return"}) + 1;
    if (value < statement.end && !statement.is_a_heading) {
        const std::string text = changer.text_of(value, statement.end);
        if (text.find('*') != std::string::npos && text.find('+') != std::string::npos) {
            changer.add(Slip::arithmetic, 1.8,
                        {changer.before(value, "("), changer.after(statement.end - 1, ") ** 0.5")});
        }
        if (text.find("sample") != std::string::npos) {
            changer.add(Slip::call, 1.8, wrapped(changer, value, statement.end - 1, "sorted"));
        }
    }
}

// The function's heading comes first, and then any declaration of it.
void pass_by_reference(Changer& changer, Call heading)
{
    const Pieces& pieces = changer.pieces;
    std::vector<std::size_t> openers{heading.name + 1};
    for (const Statement& other : changer.statements) {
        if (!other.is_a_heading && other.parent == nowhere &&
            pieces[other.first + 1].text == pieces[heading.name].text &&
            pieces[other.first + 2].text == "(") {
            openers.push_back(other.first + 2);
        }
    }
    EditGroups parts;
    for (const std::size_t opener : openers) {
        std::size_t index = 0;
        for (std::size_t type = opener + 1; type < pieces[opener].closer;
             type = pieces.find(type, {","}) + 1) {
            if (!pieces[type].is({"const", "string", "char", "std"}) &&
                pieces[type + 1].text != "&") {
                parts.resize(std::max(parts.size(), ++index));
                parts[index - 1].push_back(changer.after(type, "&"));
            }
        }
    }
    changer.add_each_and_all(Slip::call, 1.5, parts);
}

} // namespace

void change_calls(Changer& changer)
{
    std::vector<Call> all;
    for (const Statement& statement : changer.statements) {
        const std::vector<Call> calls = calls_in(changer, statement);
        if (statement.is_a_heading && !calls.empty() && !changer.is_python() &&
            statement.parent == nowhere) {
            pass_by_reference(changer, calls.front());
        } else if (changer.pieces[statement.first].text != "def") {
            add_conversions(changer, calls);
            remove_conversions(changer, calls);
            all.insert(all.end(), calls.begin(), calls.end());
            for (const Call call : calls) {
                change_the_arguments(changer, call);
            }
        }
        if (changer.is_python()) {
            add_python_calls(changer, statement);
        }
    }
    call_as_the_leads_do(changer, all);
    turn_into_radians(changer, all);
}

} // namespace hitlab
