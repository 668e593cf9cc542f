#include "core/source/declarations.h"

#include <deque>
#include <set>

namespace hitlab {
namespace {

// `size_t` is a type, and `delta_t` may be a variable.
std::optional<CppType> type_at(const Pieces& pieces, std::size_t at)
{
    const Piece& piece = pieces[at];
    if (piece.is({"double", "float"})) {
        return CppType::decimal;
    }
    if (piece.is({"int", "long", "short", "unsigned", "signed", "char", "bool"}) ||
        (piece.text.ends_with("_t") &&
         (pieces[at + 1].is_a_name() || pieces[at + 1].text == "&"))) {
        return CppType::whole;
    }
    return piece.text == "auto" ? std::optional(CppType::that_of_the_number) : std::nullopt;
}

// Those with a parameter such as `double& x`, which may change what they are given.
std::set<std::string_view> functions_with_references(const Pieces& pieces)
{
    std::set<std::string_view> names{"swap"};
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        if (pieces[at].text == "&" && type_at(pieces, at - 1) && pieces[at - 2].text != "const") {
            names.insert(pieces[pieces[at].opener - 1].text);
        }
    }
    return names;
}

// Reads the source in order, and counts how often each variable is set while it is in scope.
class CppVariables {
public:
    explicit CppVariables(const Pieces& pieces)
        : pieces_(pieces), changing_functions_(functions_with_references(pieces))
    {
        for (std::size_t at = 0; at < pieces.size(); ++at) {
            if (pieces[at].text == "define" && !pieces[at].directive.empty()) {
                read_define(at + 1);
            } else if (const std::optional<CppType> type = type_at(pieces, at - 1);
                       type && pieces[at].is_a_name() && !type_at(pieces, at)) {
                read_declarations(at, *type);
            } else if (pieces[at].is_a_name() && !declared_.contains(at) && is_changed(at)) {
                read_change(at);
            }
        }
    }

    CppDeclarations declarations() const
    {
        CppDeclarations found;
        for (const Declared& variable : variables_) {
            for (const std::size_t number : variable.numbers) {
                found.types[number] = variable.type;
            }
            if (variable.numbers.size() == 1 && variable.numbers.front() != nowhere &&
                !changed_elsewhere_.contains(variable.name)) {
                found.names[variable.numbers.front()] = variable.name;
            }
        }
        return found;
    }

private:
    struct Declared {
        std::string_view name;
        CppType type = CppType::that_of_the_number;
        std::size_t scope_end = nowhere;
        std::vector<std::size_t> numbers; // that it is set to, with nowhere for anything else
    };

    void read_define(std::size_t name)
    {
        const auto [macro, is_new] = macros_.try_emplace(pieces_[name].text, variables_.size());
        if (is_new) {
            variables_.push_back({pieces_[name].text});
        }
        variables_[macro->second].numbers.push_back(
            pieces_.lone_number_between(name + 1, pieces_.end_of_its_line(name)));
    }

    // `int a = 1, b = 2;` declares two. A parameter or a loop's counter is set by others too.
    void read_declarations(std::size_t name, CppType type)
    {
        const std::size_t opener = pieces_[name].opener;
        const bool is_in_a_head = pieces_[opener].text == "(";
        std::size_t scope_end = pieces_[opener].closer;
        if (is_in_a_head) {
            scope_end = pieces_.after(pieces_.find(scope_end + 1, {"{", ";"}));
        }
        while (pieces_[name].is_a_name() && !type_at(pieces_, name) &&
               declared_.insert(name).second) {
            Declared& variable =
                variables_.emplace_back(Declared{pieces_[name].text, type, scope_end});
            in_scope_[variable.name].push_back(&variable);
            if (is_in_a_head) {
                variable.numbers.push_back(nowhere);
            }
            if (pieces_[name + 1].is({"=", "(", "{"})) {
                variable.numbers.push_back(number_given_to(name));
            }
            const bool is_a_function =
                pieces_[name + 1].text == "(" && number_given_to(name) == nowhere;
            const std::size_t end = is_a_function ? name : pieces_.find(name, {",", ";"});
            name = pieces_[end].text == "," ? end + 1 : nowhere;
        }
    }

    void read_change(std::size_t name)
    {
        std::vector<Declared*>& in_scope = in_scope_[pieces_[name].text];
        while (!in_scope.empty() && in_scope.back()->scope_end < name) {
            in_scope.pop_back();
        }
        if (in_scope.empty() || pieces_[name - 1].is({".", "->"})) {
            changed_elsewhere_.insert(pieces_[name].text);
        } else {
            in_scope.back()->numbers.push_back(number_given_to(name));
        }
    }

    // As in `= 5;`, `(5)` and `{5}`.
    std::size_t number_given_to(std::size_t name) const
    {
        const Piece& sign = pieces_[name + 1];
        if (!sign.is({"=", "(", "{"})) {
            return nowhere;
        }
        const std::size_t end = sign.text == "=" ? pieces_.find(name, {";", ","}) : sign.closer;
        return pieces_.lone_number_between(name + 2, end);
    }

    bool is_changed(std::size_t name) const
    {
        const Piece& before = pieces_[name - 1];
        const Piece& next = pieces_[name + 1];
        const bool is_an_argument = before.is({"(", ","}) && next.is({")", ","});
        return pieces_.is_assigned_to(name) || before.is({"++", "--", ">>"}) ||
               next.is({"++", "--"}) ||
               (before.text == "&" && pieces_[name - 2].is({"(", ",", "="})) ||
               (is_an_argument &&
                changing_functions_.contains(pieces_[pieces_[name].opener - 1].text));
    }

    const Pieces& pieces_;
    std::set<std::string_view> changing_functions_;
    std::deque<Declared> variables_;
    std::set<std::size_t> declared_; // the places of their names
    std::map<std::string_view, std::size_t> macros_;
    std::map<std::string_view, std::vector<Declared*>> in_scope_; // the innermost last
    std::set<std::string_view> changed_elsewhere_;                // as in `ball.speed = 2`
};

} // namespace

CppDeclarations cpp_declarations(const Pieces& pieces)
{
    return CppVariables(pieces).declarations();
}

} // namespace hitlab
