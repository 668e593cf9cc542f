// One operator or word for another, a sign, a term too many, and punctuation.

#include "core/changes/changer.h"

namespace hitlab {
namespace {

struct Swap {
    std::string_view from;
    std::string_view to;
};

// They are tried one by one, and all at once.
struct Swaps {
    Slip slip;
    double cost;
    std::vector<Swap> pairs;
};

const std::vector<Swaps> swaps_in_both{
    {Slip::comparison, 1, {{"<", "<="}, {">", ">="}}},
    {Slip::comparison, 1, {{"<=", "<"}, {">=", ">"}}},
    {Slip::comparison, 1.2, {{"<", ">"}, {">", "<"}, {"<=", ">="}, {">=", "<="}}},
    {Slip::comparison, 2, {{"<", ">="}, {">", "<="}, {"<=", ">"}, {">=", "<"}}},
    {Slip::comparison, 1.5, {{"==", "!="}, {"!=", "=="}}},
    {Slip::comparison, 2, {{"==", "<="}, {"!=", "<"}}},
    {Slip::comparison, 2, {{"==", ">="}, {"!=", ">"}}},
    {Slip::logic, 1, {{"and", "or"}, {"&&", "||"}}},
    {Slip::logic, 1, {{"or", "and"}, {"||", "&&"}}},
    {Slip::logic,
     1.5,
     {{"True", "False"}, {"False", "True"}, {"true", "false"}, {"false", "true"}}},
    {Slip::sign, 1, {{"+", "-"}, {"-", "+"}, {"++", "--"}, {"--", "++"}}},
    {Slip::arithmetic, 2, {{"*", "/"}, {"/", "*"}, {"+", "*"}}},
    {Slip::arithmetic, 2.5, {{"*", "+"}}},
    {Slip::keyword, 2, {{"break", "continue"}, {"continue", "break"}}},
    {Slip::keyword, 2, {{"while", "if"}}},
    {Slip::keyword, 2.5, {{"if", "while"}}},
};

const std::vector<Swaps> swaps_in_python{
    {Slip::arithmetic, 1, {{"^", "**"}}},  {Slip::arithmetic, 1.5, {{"*", "**"}}},
    {Slip::comparison, 1, {{"is", "=="}}}, {Slip::keyword, 2, {{"if", "elif"}, {"elif", "if"}}},
    {Slip::type, 1, {{"int", "float"}}},   {Slip::type, 2, {{"float", "int"}}},
};

const std::vector<Swaps> swaps_in_cpp{
    {Slip::type, 1.5, {{"int", "double"}}},
    {Slip::punctuation, 1, {{">>", "<<"}}},
    {Slip::logic, 1.5, {{"&", "&&"}, {"|", "||"}}},
};

bool is_beside_a_text(const Pieces& pieces, std::size_t at)
{
    return pieces[at - 1].kind == TokenKind::text || pieces[at + 1].kind == TokenKind::text;
}

bool may_be_swapped(const Pieces& pieces, std::size_t at)
{
    const bool is_a_template = pieces[at - 1].is({"vector", "static_cast"}) ||
                               pieces[at - 3].is({"vector", "static_cast"});
    const bool is_a_lone_minus = pieces[at].text == "-" && pieces[at - 1].is({"(", ",", "="});
    const bool joins_texts = pieces[at].text == "+" && is_beside_a_text(pieces, at);
    return !is_a_template && !is_a_lone_minus && !joins_texts;
}

void swap_in(Changer& changer, const Statement& statement, const Swaps& swaps)
{
    const Pieces& pieces = changer.pieces;
    EditGroups parts;
    std::vector<Edit> before_a_two; // as in dx * 2 + dy * 2
    for (std::size_t at = statement.first; at < statement.end; ++at) {
        const auto swap = std::ranges::find(swaps.pairs, pieces[at].text, &Swap::from);
        if (swap != swaps.pairs.end() && may_be_swapped(pieces, at)) {
            parts.push_back({changer.replace(at, swap->to)});
            if (pieces[at + 1].text == "2") {
                before_a_two.push_back(parts.back().front());
            }
        }
    }
    if (swaps.pairs.front().to == "**") {
        changer.add(swaps.slip, swaps.cost, before_a_two);
    } else {
        changer.add_each_and_all(swaps.slip, swaps.cost, parts);
    }
}

void change_an_assignment(Changer& changer, const Statement& statement, std::size_t at)
{
    const Pieces& pieces = changer.pieces;
    if (pieces[at].text == "==" && !statement.is_a_heading && at == statement.first + 1) {
        changer.add(Slip::punctuation, 1, {changer.replace(at, "=")});
    }
    if (pieces[at].text != "=") {
        return;
    }
    if (pieces[statement.first].is({"if", "elif", "while"})) {
        changer.add(Slip::comparison, 0.5, {changer.replace(at, "==")});
        changer.add(Slip::comparison, 1, {changer.replace(at, "!=")});
    } else if (pieces[at - 1].is({"+", "-"})) {
        changer.add(Slip::arithmetic, 3, {changer.replace(at - 1, "")});
    } else if (pieces[at + 1].is({"+", "-"})) { // `x =+ step`
        changer.add(Slip::arithmetic, 1,
                    {changer.replace(at, at + 2, std::string(pieces[at + 1].text) + "= ")});
    } else if (pieces[at - 2].text == "int" && pieces[at + 1].is_a_number() &&
               pieces[at + 1].text.find('.') != std::string_view::npos) {
        changer.add(Slip::type, 0.3, {changer.replace(at - 2, "double")});
    } else if (at == statement.first + 1 && statement.parent != nowhere &&
               statement.end <= at + 3) {
        changer.add(Slip::arithmetic, 2, {changer.before(at, "+")});
    }
}

// Only a limit or a step. A minus before a place that is drawn would just hide another slip.
bool may_lack_a_minus(const Changer& changer, std::size_t at)
{
    const Pieces& pieces = changer.pieces;
    const bool has_one_elsewhere = changer.source_has("-" + std::string(pieces[at].text));
    const bool is_a_limit = !pieces[at - 1].is({"(", ",", "="}) ||
                            is_in_capitals(pieces[at].text) ||
                            pieces[pieces[at].opener - 1].text == "coord";
    return (is_a_limit || has_one_elsewhere) && pieces[at].is_a_name() &&
           !pieces[at + 1].is({"(", ".", "[", "="});
}

void change_a_sign(Changer& changer, std::size_t at)
{
    const Pieces& pieces = changer.pieces;
    const bool starts_a_value =
        pieces[at - 1].is({"(", ",", "=", "<", ">", "<=", ">=", "==", "!="});
    const std::size_t left = changer.start_of_operand(at);
    const std::size_t right = changer.end_of_operand(at + 1);
    if (starts_a_value && pieces[at].text == "-") {
        changer.add(Slip::sign, 1, {changer.replace(at, "")});
    } else if (starts_a_value && may_lack_a_minus(changer, at)) {
        changer.add(Slip::sign, 1.8, {changer.before(at, "-")});
    } else if (pieces[at].text == "-" && left < at && right > at + 1) {
        changer.add(Slip::sign, 1.5,
                    {changer.replace(left, at, changer.text_of(at + 1, right)),
                     changer.replace(at + 1, right, changer.text_of(left, at))});
    } else if (pieces[at].is({"not", "!"})) {
        const std::size_t length = changer.offset_of(at + 1) - changer.offset_of(at);
        changer.add(Slip::logic, 1.5, {{changer.offset_of(at), length, ""}});
    } else if (pieces[at].text == "in" && pieces[at - 1].text != "not") {
        changer.add(Slip::logic, 2.5, {changer.before(at, "not ")});
    }
}

// Each `+ 1` or `* 2`, and all that have the same operand.
void drop_terms(Changer& changer, const Statement& statement)
{
    std::map<std::string, EditGroups> terms;
    for (std::size_t at = statement.first + 1; at < statement.end; ++at) {
        const std::size_t end = changer.end_of_operand(at + 1);
        if (changer.pieces[at].is({"+", "-", "*", "/"}) && end > at + 1 &&
            !is_beside_a_text(changer.pieces, at) && changer.start_of_operand(at) < at) {
            terms[changer.text_of(at + 1, end)].push_back(
                {changer.replace(at - 1, end, std::string(changer.pieces[at - 1].text))});
        }
    }
    for (const auto& [operand, parts] : terms) {
        // Where both work, `n` for `n - 1` is a smaller change than `n + 1`.
        const double cost = operand == "1" ? 0.95 : (parts.size() > 1 ? 1.5 : 2.5);
        changer.add_each_and_all(Slip::arithmetic, cost, parts);
    }
}

// Those that a compiler refuses are tried only on the line of its error.
void change_punctuation(Changer& changer, std::size_t at)
{
    const Pieces& pieces = changer.pieces;
    const bool ends_its_line = pieces[at + 1].line != pieces[at].line;
    if (ends_its_line && pieces[at].line == changer.clues.line_of_the_error &&
        !pieces[at].is({";", ":", "{", "}"})) {
        changer.add(Slip::punctuation, 0.5, {changer.after(at, changer.is_python() ? ":" : ";")});
        changer.add(Slip::punctuation, 1, {changer.after(at, ")")});
    }
    const bool is_a_stray_comma = changer.is_python() && pieces[at].text == "," && ends_its_line &&
                                  pieces[at].opener == nowhere;
    if (is_a_stray_comma) {
        changer.add(Slip::punctuation, 1, {changer.replace(at, "")});
    }
    if (pieces[at].is({"if", "while", "for"}) && pieces[pieces.after(at + 1)].text == ";") {
        changer.add(Slip::punctuation, 0.8, {changer.replace(pieces.after(at + 1), "")});
    }
}

} // namespace

void change_operators(Changer& changer)
{
    for (const Statement& statement : changer.statements) {
        for (const auto* table :
             {&swaps_in_both, changer.is_python() ? &swaps_in_python : &swaps_in_cpp}) {
            for (const Swaps& swaps : *table) {
                swap_in(changer, statement, swaps);
            }
        }
        for (std::size_t at = statement.first; at < statement.end; ++at) {
            change_an_assignment(changer, statement, at);
            if (changer.pieces[at].text == "/" &&
                changer.pieces[at + 1].text == "/") { // Python's //
                changer.add(Slip::type, 1, {changer.replace(at, "")});
            }
            change_a_sign(changer, at);
            change_punctuation(changer, at);
        }
        drop_terms(changer, statement);
    }
}

} // namespace hitlab
