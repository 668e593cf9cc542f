#include "core/source/declarations.h"

#include <set>

namespace hitlab {
namespace {

// Reads the statements in order, and counts how often each name is set in each function or class.
class PythonNames {
public:
    explicit PythonNames(const Pieces& pieces) : pieces_(pieces)
    {
        for (std::size_t first = 0; first < pieces.size();) {
            leave_scopes_for(pieces[first]);
            const std::size_t end = end_of_statement(first);
            read_statement(first, end);
            first = pieces[end].is({";", ":"}) ? end + 1 : end;
        }
    }

    NamesOfNumbers names() const
    {
        NamesOfNumbers found;
        for (const auto& [variable, numbers] : values_given_) {
            const bool is_set_as_an_attribute =
                pieces_[variable.first].text == "class" && attributes_.contains(variable.second);
            if (numbers.size() == 1 && numbers.front() != nowhere && !is_set_as_an_attribute) {
                found[numbers.front()] = variable.second;
            }
        }
        return found;
    }

private:
    struct Scope {
        std::size_t start = nowhere; // the place of its `def` or `class`
        std::size_t indent = 0;
        std::set<std::string_view> globals;
        std::set<std::string_view> nonlocals;
    };

    void leave_scopes_for(const Piece& first)
    {
        while (first.indent && scopes_.size() > 1 && *first.indent <= scopes_.back().indent) {
            scopes_.pop_back();
        }
        indent_ = first.indent.value_or(indent_);
    }

    std::size_t end_of_statement(std::size_t first) const
    {
        const bool has_a_body = pieces_[first].is({"if", "elif", "else", "for", "while", "try",
                                                   "except", "finally", "with", "def", "class"});
        std::size_t at = pieces_.after(first);
        while (at < pieces_.size() && !pieces_[at].indent && pieces_[at].text != ";" &&
               !(has_a_body && pieces_[at].text == ":" && pieces_[at + 1].text != "=")) {
            at = pieces_.after(at);
        }
        return at;
    }

    void read_statement(std::size_t first, std::size_t end)
    {
        const Piece& head = pieces_[first];
        if (head.is({"def", "class"}) || pieces_[first + 1].text == "def") {
            set(first + 1);
            scopes_.push_back({first, indent_});
        }
        bool is_before_in = head.text == "for";
        for (std::size_t at = first + 1; at < end; ++at) {
            is_before_in = is_before_in && pieces_[at].text != "in";
            const bool is_a_parameter =
                head.text == "def" && pieces_[at - 1].is({"(", ",", "*", "**"});
            const bool has_a_walrus = pieces_[at + 1].text == ":" && pieces_[at + 2].text == "=";
            if (is_before_in || is_a_parameter || has_a_walrus || pieces_[at - 1].text == "as") {
                set(at);
            } else if (pieces_[at - 1].text == "." && pieces_.is_assigned_to(at)) {
                attributes_.insert(pieces_[at].text);
            } else if (head.is({"global", "nonlocal"})) {
                Scope& scope = scopes_.back();
                (head.text == "global" ? scope.globals : scope.nonlocals).insert(pieces_[at].text);
            }
        }
        read_assignment(first, end);
    }

    // As in `a = 5`, `a: int = 5`, `a = b = 5`, `a, b = 5, 6` and `a += 5`.
    void read_assignment(std::size_t first, std::size_t end)
    {
        std::size_t equals = nowhere;
        for (std::size_t at = first; at < end && pieces_[at].text != "lambda";
             at = pieces_.after(at)) {
            equals = pieces_[at].text == "=" ? at : equals;
        }
        if (equals == nowhere) {
            return;
        }
        const std::vector<std::size_t> values = items_between(equals + 1, end);
        for (std::size_t start = first; start < equals; start = pieces_.find(start, {"="}) + 1) {
            const std::size_t last = pieces_.find(start, {"=", ":"});
            const std::vector<std::size_t> names = items_between(start, last);
            for (std::size_t index = 0; index < names.size(); ++index) {
                const bool gets_a_number =
                    names.size() == values.size() && pieces_[values[index]].is_a_number();
                set(names[index], gets_a_number ? values[index] : nowhere);
            }
            if (names.front() == nowhere && pieces_.is_assigned_to(start)) {
                set(start);
            }
        }
    }

    // For each item of a list with commas: its place, or nowhere unless it is a single piece or
    // a lone number.
    std::vector<std::size_t> items_between(std::size_t first, std::size_t end) const
    {
        if (pieces_[first].is({"(", "["}) && pieces_.after(first) == end &&
            pieces_[first + 2].text == ",") {
            ++first;
            --end;
        }
        std::vector<std::size_t> items;
        for (std::size_t at = first, start = first;; at = pieces_.after(at)) {
            if (at >= end || pieces_[at].text == ",") {
                items.push_back(at == start + 1 ? start : pieces_.lone_number_between(start, at));
                start = at + 1;
            }
            if (at >= end) {
                const bool is_a_tuple_of_one = items.size() == 2 && pieces_[end - 1].text == ",";
                return is_a_tuple_of_one ? std::vector<std::size_t>{nowhere} : items;
            }
        }
    }

    void set(std::size_t place, std::size_t number = nowhere)
    {
        const std::string_view name = pieces_[place].text;
        std::size_t depth = scopes_.back().globals.contains(name) ? 0 : scopes_.size() - 1;
        while (depth > 0 && scopes_[depth].nonlocals.contains(name)) {
            --depth;
        }
        if (pieces_[place].is_a_name()) {
            values_given_[{scopes_[depth].start, name}].push_back(number);
        }
    }

    const Pieces& pieces_;
    std::vector<Scope> scopes_{Scope{}};
    std::size_t indent_ = 0;
    std::set<std::string_view> attributes_; // that are set, as in `Ball.SPEED = 8`
    // By scope and name: the place of each number that it is set to, or nowhere for anything else.
    std::map<std::pair<std::size_t, std::string_view>, std::vector<std::size_t>> values_given_;
};

} // namespace

NamesOfNumbers python_names(const Pieces& pieces)
{
    return PythonNames(pieces).names();
}

} // namespace hitlab
