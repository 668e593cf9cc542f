// A statement that is missing, too many, in the wrong place or wrongly indented.

#include "core/changes/changer.h"

namespace hitlab {
namespace {

constexpr std::size_t farthest_move = 14; // statements
constexpr std::size_t most_copied = 60;

class LineChanger {
public:
    explicit LineChanger(Changer& changer)
        : changer_(changer), pieces_(changer.pieces), statements_(changer.statements)
    {
    }

    void change(std::size_t index)
    {
        const Statement& statement = statements_[index];
        if (!statement.is_in_a_row ||
            pieces_[statement.first].is({"import", "def", "class", "else", "elif"})) {
            return;
        }
        add_missing_ones(index);
        if (changer_.is_python()) {
            indent(index);
        }
        if (!statement.is_a_heading) {
            remove(statement);
            move(index);
        }
    }

    // Two that differ in one piece, such as the moves for up and for down, may each be the other's.
    void exchange(const Statement& one, const Statement& other)
    {
        if (one.end - one.first != other.end - other.first ||
            one.is_a_heading != other.is_a_heading) {
            return;
        }
        std::vector<Edit> edits;
        TokenKind kind = TokenKind::space;
        for (std::size_t at = one.first, there = other.first; at < one.end; ++at, ++there) {
            if (pieces_[at].text != pieces_[there].text) {
                edits.insert(edits.end(), {changer_.replace(at, pieces_[there].text),
                                           changer_.replace(there, pieces_[at].text)});
                kind = pieces_[at].kind;
            }
        }
        if (edits.size() == 2) {
            const Slip of_a_sign = one.is_a_heading ? Slip::comparison : Slip::sign;
            changer_.add(kind == TokenKind::symbol   ? of_a_sign
                         : kind == TokenKind::text   ? Slip::text
                         : kind == TokenKind::number ? Slip::number
                                                     : Slip::name,
                         one.is_a_heading || kind == TokenKind::word ? 2.6 : 1.7, edits);
        }
    }

private:
    std::string text_of(const Statement& statement) const
    {
        return changer_.text_of(statement.first, statement.end);
    }

    std::string indentation_of(const Statement& statement) const
    {
        const std::string_view line = line_of(changer_.source, pieces_[statement.first].line);
        return std::string(line.substr(0, line.size() - without_indentation(line).size()));
    }

    bool is_a_declaration(const Statement& statement) const
    {
        return !changer_.is_python() && pieces_[statement.first].text != "return" &&
               (pieces_[statement.first + 1].is_a_name() ||
                pieces_[statement.first].text == "const");
    }

    bool is_plain(const Statement& statement) const
    {
        return statement.end > statement.first && !statement.is_a_heading &&
               !is_a_declaration(statement) &&
               !pieces_[statement.first].is({"import", "return", "global", "#"}) &&
               (changer_.is_python() || statement.parent != nowhere);
    }

    bool is_under(std::size_t index, std::size_t heading) const
    {
        while (index != nowhere && index != heading) {
            index = statements_[index].parent;
        }
        return index == heading;
    }

    std::size_t function_of(std::size_t index) const
    {
        while (index != nowhere && pieces_[statements_[index].first].text != "def" &&
               (changer_.is_python() || statements_[index].parent != nowhere)) {
            index = statements_[index].parent;
        }
        return index;
    }

    bool start_alike(const Statement& one, const Statement& other) const
    {
        return changer_.text_of(one.first, one.first + 3) ==
               changer_.text_of(other.first, other.first + 3);
    }

    // On the same line. It goes before the statement only where it could not follow the one above.
    void add_beside(std::size_t index, const std::string& text, double size)
    {
        const Statement& statement = statements_[index];
        for (std::size_t above = statement.parent; above != nowhere;
             above = statements_[above].parent) {
            size += pieces_[statements_[above].first].is({"for", "while", "do"}) ? 0.2 : 0;
        }
        const std::string joint = changer_.is_python() ? "; " : " ";
        const bool follows_its_like = index > 0 &&
                                      statements_[index - 1].parent == statement.parent &&
                                      !statements_[index - 1].is_a_heading;
        if (!follows_its_like && !(statement.is_a_heading && changer_.is_python())) {
            changer_.add(Slip::missing_line, size,
                         {changer_.before(statement.first, text + joint)});
        }
        if (!statement.is_a_heading &&
            !pieces_[statement.first].is({"return", "break", "continue"})) {
            changer_.add(Slip::missing_line, size,
                         {changer_.after(statement.end - 1, joint + text)});
        }
    }

    // What a lead such as ".undraw()" could be said to, near this statement.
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
            }
        }
        return objects;
    }

    bool is_a_list(std::string_view name) const
    {
        for (std::size_t at = 0; at < pieces_.size(); ++at) {
            const bool is_used_as_one =
                pieces_[at + 1].text == "[" || pieces_[at + 2].is({"[", "append"}) ||
                pieces_[at - 1].text == "in" || pieces_[at - 2].text == "len";
            if (is_used_as_one && name.ends_with(pieces_[at].text) && pieces_[at].is_a_name() &&
                (name == pieces_[at].text || name.starts_with("self."))) {
                return true;
            }
        }
        return false;
    }

    void add_leads(std::size_t index)
    {
        for (const std::string& lead : changer_.clues.leads.statements) {
            const bool is_for_a_list = lead.starts_with("list.");
            if (!is_for_a_list && !lead.starts_with('.')) {
                add_beside(index, lead,
                           changer_.source_has(lead.substr(0, lead.find('('))) ? 2.2 : 1);
                continue;
            }
            const std::string call = lead.substr(lead.find('.'));
            const double size = changer_.source_has(call) ? 2.4 : 1.4;
            const bool does_the_same =
                text_of(statements_[index]).ends_with(call); // so any object may lack it
            for (const std::string& object :
                 objects_in(does_the_same ? Statement{0, pieces_.size()} : statements_[index])) {
                if (is_a_list(object) == is_for_a_list &&
                    !changer_.source_has(object + ".getMouse")) {
                    add_beside(index, object + call,
                               changer_.source_has(object + ".") ? size : size + 0.8);
                }
            }
            if (pieces_[statements_[index].first + 1].text == "(" &&
                changer_.source_has("turtle import")) {
                add_beside(index, call.substr(1), size);
            }
        }
    }

    // As in `while value in used`, with nothing ever put into `used`.
    void add_to_a_list_that_stays_empty(std::size_t index)
    {
        for (std::size_t at = 0; at < pieces_.size() && changer_.is_python(); ++at) {
            const std::string list =
                pieces_[at].text == "in" ? std::string(pieces_[at + 1].text) : "";
            if (!list.empty() && changer_.source_has(list + " = []") &&
                !changer_.source_has(list + ".append")) {
                const Piece& value = pieces_[at - (pieces_[at - 1].text == "not" ? 2 : 1)];
                add_beside(index, list + ".append(" + std::string(value.text) + ")", 1);
            }
        }
    }

    // A step that it takes elsewhere is likeliest where it has the same neighbour as there.
    void add_missing_ones(std::size_t index)
    {
        add_leads(index);
        add_to_a_list_that_stays_empty(index);
        const Statement& here = statements_[index];
        if (here.parent != nowhere) {
            if (changer_.is_python() && function_of(index) != nowhere &&
                function_of(index) != here.parent) {
                add_beside(index, "return", 2.4);
            }
            const bool falls_through = pieces_[here.end].is({"case", "default"});
            add_beside(index, changer_.is_python() ? "break" : "break;", falls_through ? 0.8 : 3.6);
        }
        for (std::size_t other = 0; other < std::min(statements_.size(), most_copied); ++other) {
            const Statement& copied = statements_[other];
            if (other == index || !is_plain(copied) || function_of(other) != function_of(index)) {
                continue;
            }
            const bool has_that_neighbour =
                (other > 0 && other - 1 != index && start_alike(statements_[other - 1], here)) ||
                (other + 1 < statements_.size() && other + 1 != index &&
                 start_alike(statements_[other + 1], here));
            const bool assigns = pieces_.find(copied.first, {"="}) < copied.end;
            add_beside(index, text_of(copied), has_that_neighbour ? 2.6 : assigns ? 4.2 : 3.4);
        }
    }

    void remove(const Statement& statement)
    {
        if (is_plain(statement)) {
            const bool sets_a_name = changer_.is_python() &&
                                     pieces_[statement.first + 1].text == "=" &&
                                     statement.parent == nowhere;
            changer_.add(Slip::extra_line, sets_a_name ? 4 : 2.7,
                         {changer_.replace(statement.first, statement.end, "")});
        } else if (is_a_declaration(statement) && statements_[statement.parent].parent != nowhere) {
            const std::size_t name = statement.first + 1; // its type makes a second variable
            changer_.add(
                Slip::type, 1.5,
                {changer_.replace(statement.first, name + 1, std::string(pieces_[name].text))});
        }
    }

    void move(std::size_t index)
    {
        const Statement& moved = statements_[index];
        const Edit taken_away = changer_.replace(moved.first, moved.end, "");
        const std::size_t end = std::min(statements_.size(), index + farthest_move);
        for (std::size_t to = index - std::min(index, farthest_move); to < end; ++to) {
            const Statement& there = statements_[to];
            if (to == index || !there.is_in_a_row || function_of(to) != function_of(index) ||
                pieces_[there.first].is({"else", "elif", "import"})) {
                continue;
            }
            const bool is_hoisted = there.is_a_heading && is_under(index, to);
            const auto distance = static_cast<double>(std::max(to, index) - std::min(to, index));
            const double usual = pieces_[moved.first + 1].text == "=" ? 1.6 : 1.9;
            const double size =
                is_hoisted ? 2.1
                           : usual + 0.25 * distance + (there.parent == moved.parent ? 0 : 0.4);
            const std::string line_break = "\n" + indentation_of(there);
            if (to != index + 1 || there.parent != moved.parent) {
                changer_.add(
                    Slip::order, size,
                    {taken_away, changer_.before(there.first, text_of(moved) + line_break)});
            }
            const bool ends_its_block =
                to + 1 == statements_.size() || statements_[to + 1].parent != there.parent;
            if (ends_its_block && !there.is_a_heading) {
                changer_.add(
                    Slip::order, size + 0.2,
                    {taken_away, changer_.after(there.end - 1, line_break + text_of(moved))});
            }
        }
    }

    // With all that stands under it, to the level of any block that it could belong to.
    void indent(std::size_t index)
    {
        const std::string own = indentation_of(statements_[index]);
        for (std::size_t other = index - 1; other != nowhere; other = statements_[other].parent) {
            const std::string wanted = indentation_of(statements_[other]);
            std::vector<Edit> edits;
            for (std::size_t each = index; each < statements_.size() && is_under(each, index);
                 ++each) {
                const std::size_t first = statements_[each].first;
                if (pieces_[first].indent >= own.size()) {
                    edits.push_back({changer_.offset_of(first) - pieces_[first].indent.value_or(0),
                                     own.size(), wanted});
                }
            }
            const bool goes_on = index + 1 < statements_.size() &&
                                 statements_[index + 1].parent == statements_[index].parent;
            changer_.add(Slip::indentation, wanted.size() < own.size() && goes_on ? 5 : 1.5, edits);
        }
    }

    Changer& changer_;
    const Pieces& pieces_;
    const std::vector<Statement>& statements_;
};

} // namespace

void change_lines(Changer& changer)
{
    LineChanger lines(changer);
    for (std::size_t index = 0; index < changer.statements.size(); ++index) {
        lines.change(index);
        for (std::size_t other = index - std::min(index, farthest_move); other < index; ++other) {
            lines.exchange(changer.statements[other], changer.statements[index]);
        }
    }
}

} // namespace hitlab
