// A statement that is missing.

#include "core/changes/changer.h"

namespace hitlab {
namespace {

constexpr std::size_t most_copied = 60; // statements
constexpr std::size_t most_objects = 30;

class LineAdder {
public:
    explicit LineAdder(Changer& changer)
        : changer_(changer), pieces_(changer.pieces), statements_(changer.statements)
    {
        for (std::size_t at = 0; at < pieces_.size(); ++at) {
            note_any_list(at);
            if (pieces_[at].text == "." && pieces_[at + 3].text == "draw") {
                drawn_fields_.insert(changer_.text_of(at, at + 2));
            }
        }
        all_objects_ = objects_in({0, pieces_.size()});
    }

    // A copy of another statement is likeliest beside a neighbour like the original's.
    void add_all_beside(std::size_t index)
    {
        add_leads(index);
        for (const std::string& append : missing_appends_) {
            add_beside(index, append, 1);
        }
        const Statement& here = statements_[index];
        if (changer_.is_a_declaration(here) && pieces_[here.first].is({"Circle", "Message"})) {
            const std::string drawing = " cwin << " + std::string(pieces_[here.first + 1].text);
            changer_.add(Slip::missing_line, 1.2, {changer_.after(here.end - 1, drawing + ";")});
        }
        if (here.parent != nowhere) {
            if (changer_.is_python() && changer_.function_of(index) != nowhere &&
                changer_.function_of(index) != here.parent) {
                add_beside(index, "return", 2.4);
            }
            const bool falls_through = pieces_[here.end].is({"case", "default"});
            add_beside(index, changer_.is_python() ? "break" : "break;", falls_through ? 0.8 : 3.6);
        }
        for (std::size_t other = 0; other < std::min(statements_.size(), most_copied); ++other) {
            const Statement& copied = statements_[other];
            if (other == index || !changer_.is_plain(copied) ||
                changer_.function_of(other) != changer_.function_of(index)) {
                continue;
            }
            const bool has_that_neighbour =
                (other > 0 && other - 1 != index && start_alike(statements_[other - 1], here)) ||
                (other + 1 < statements_.size() && other + 1 != index &&
                 start_alike(statements_[other + 1], here));
            const bool assigns = pieces_.find(copied.first, {"="}) < copied.end;
            const double cost = has_that_neighbour ? 2.6 : assigns ? 4.2 : 3.4;
            add_beside(index, changer_.text_of(copied), cost);
        }
    }

private:
    bool start_alike(const Statement& one, const Statement& other) const
    {
        return changer_.text_of(one.first, one.first + 3) ==
               changer_.text_of(other.first, other.first + 3);
    }

    // On the same line. It goes before the statement only where it could not follow the one above.
    void add_beside(std::size_t index, const std::string& text, double cost)
    {
        const Statement& statement = statements_[index];
        const double for_a_loop = changer_.clues.leads.suspects_its_setup ? 1.5 : 0.4;
        for (std::size_t above = statement.parent; above != nowhere;
             above = statements_[above].parent) {
            cost += pieces_[statements_[above].first].is({"for", "while", "do"}) ? for_a_loop : 0;
        }
        const std::string separator = changer_.separator_beside(statement);
        const bool follows_a_sibling = index > 0 &&
                                       statements_[index - 1].parent == statement.parent &&
                                       !statements_[index - 1].is_a_heading;
        if (!follows_a_sibling && !(statement.is_a_heading && changer_.is_python())) {
            changer_.add(Slip::missing_line, cost,
                         {changer_.before(statement.first, text + separator)});
        }
        if (!statement.is_a_heading &&
            !pieces_[statement.first].is({"return", "break", "continue"})) {
            changer_.add(Slip::missing_line, cost,
                         {changer_.after(statement.end - 1, separator + text)});
        }
    }

    void note_any_list(std::size_t at)
    {
        const std::string name(pieces_[at].text);
        if (pieces_[at + 1].text == "[" || pieces_[at + 2].is({"[", "append"}) ||
            pieces_[at - 1].text == "in" || pieces_[at - 2].text == "len") {
            lists_.insert({name, "self." + name});
        }
        // As in `while value in used`, with nothing ever put into `used`.
        if (pieces_[at - 1].text == "in" && missing_appends_.size() < most_objects &&
            changer_.source_has(name + " = []") && !changer_.source_has(name + ".append")) {
            const Piece& value = pieces_[at - (pieces_[at - 2].text == "not" ? 3 : 2)];
            missing_appends_.insert(name + ".append(" + std::string(value.text) + ")");
        }
    }

    // Also `one.text`, if the program draws a field of that name.
    std::set<std::string> with_their_shapes(const std::set<std::string>& objects) const
    {
        std::set<std::string> all = objects;
        for (const std::string& object : objects) {
            for (const std::string& field : drawn_fields_) {
                all.insert(object + field);
            }
        }
        if (all.size() > most_objects) {
            all.erase(std::next(all.begin(), most_objects), all.end());
        }
        return all;
    }

    // Those in this statement that may lack a call such as undraw().
    std::set<std::string> objects_in(const Statement& statement) const
    {
        std::set<std::string> objects;
        for (std::size_t at = statement.first; at < statement.end; ++at) {
            const bool has_methods =
                pieces_[at + 1].text == "." || at == statement.first || pieces_[at + 1].text == ")";
            if (pieces_[at].is_a_name() && pieces_[at - 1].text != "." &&
                pieces_[at + 1].text != "(" && has_methods &&
                !pieces_[at].is({"math", "random", "time"})) {
                objects.emplace(pieces_[at].text == "self" ? changer_.text_of(at, at + 3)
                                                           : std::string(pieces_[at].text));
            } else if (pieces_[at].is_a_name() && pieces_[at + 1].text == "[") {
                objects.insert(
                    changer_.text_of(changer_.start_of_operand(at + 1), pieces_.after(at + 1)));
            }
        }
        return with_their_shapes(objects);
    }

    enum class CalledOn { object, list };

    void add_a_method(std::size_t index, const std::string& method, CalledOn called_on)
    {
        const Statement& here = statements_[index];
        const std::string call = "." + method;
        const double cost = changer_.source_has(call) ? 2.4 : 1.4;
        const bool does_the_same = changer_.text_of(here).ends_with(call); // any object may lack it
        for (const std::string& object : does_the_same ? all_objects_ : objects_in(here)) {
            if (lists_.contains(object) == (called_on == CalledOn::list) &&
                !changer_.source_has(object + ".getMouse")) {
                add_beside(index, object + call,
                           changer_.source_has(object.substr(0, object.find('.')) + ".")
                               ? cost
                               : cost + 0.8);
            }
        }
        if (pieces_[here.first + 1].text == "(" && changer_.source_has("turtle import")) {
            add_beside(index, method, cost);
        }
    }

    // The leads call the window `win`, and the program may have another name for it.
    std::string with_its_own_window(std::string lead) const
    {
        const std::size_t place = lead.starts_with("win.") ? 0 : lead.find("win)");
        for (std::size_t at = 0; at < pieces_.size() && place != std::string::npos; ++at) {
            const std::size_t sign = at - (pieces_[at - 1].text == "." ? 3 : 1);
            if (pieces_[at].text == "GraphWin" && pieces_[sign].text == "=") {
                return lead.replace(place, 3, pieces_[sign - 1].text);
            }
        }
        return lead;
    }

    void add_leads(std::size_t index)
    {
        const Leads& leads = changer_.clues.leads;
        for (const std::string& method : leads.methods) {
            add_a_method(index, with_its_own_window(method), CalledOn::object);
        }
        for (const std::string& method : leads.methods_of_lists) {
            add_a_method(index, method, CalledOn::list);
        }
        for (const std::string& statement : leads.statements) {
            const bool is_in_use = changer_.source_has(statement.substr(0, statement.find('(')));
            const bool would_say_it_twice =
                std::ranges::any_of(leads.texts, [&](const std::string& text) {
                    return statement.find(text) != std::string::npos && changer_.source_has(text);
                });
            if (!would_say_it_twice) {
                add_beside(index, with_its_own_window(statement), is_in_use ? 2.2 : 1);
            }
        }
    }

    Changer& changer_;
    const Pieces& pieces_;
    const std::vector<Statement>& statements_;
    std::set<std::string> lists_;
    std::set<std::string> missing_appends_;
    std::set<std::string> drawn_fields_; // such as ".text"
    std::set<std::string> all_objects_;
};

} // namespace

void change_missing_lines(Changer& changer)
{
    LineAdder adder(changer);
    for (std::size_t index = 0; index < changer.statements.size(); ++index) {
        if (changer.is_movable(changer.statements[index])) {
            adder.add_all_beside(index);
        }
    }
}

} // namespace hitlab
