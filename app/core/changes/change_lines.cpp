// A statement that is too many, in the wrong place or wrongly indented.

#include "core/changes/changer.h"

namespace hitlab {
namespace {

constexpr std::size_t farthest_move = 14; // statements

Slip slip_in(TokenKind kind, const Statement& statement)
{
    switch (kind) {
    case TokenKind::symbol:
        return statement.is_a_heading ? Slip::comparison : Slip::sign;
    case TokenKind::text:
        return Slip::text;
    case TokenKind::number:
        return Slip::number;
    default:
        return Slip::name;
    }
}

class LineChanger {
public:
    explicit LineChanger(Changer& changer)
        : changer_(changer), pieces_(changer.pieces), statements_(changer.statements)
    {
    }

    void change(std::size_t index)
    {
        const Statement& statement = statements_[index];
        if (!changer_.is_movable(statement)) {
            return;
        }
        if (changer_.is_python()) {
            indent(index);
        }
        if (!statement.is_a_heading) {
            remove(statement);
            move(index);
        } else if (pieces_[statement.first].text == "if") {
            move_a_block(index);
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
            changer_.add(slip_in(kind, one),
                         one.is_a_heading || kind == TokenKind::word ? 2.6 : 1.7, edits);
        }
    }

private:
    bool is_under(std::size_t statement, std::size_t heading) const
    {
        while (statement != nowhere && statement != heading) {
            statement = statements_[statement].parent;
        }
        return statement == heading;
    }

    void remove(const Statement& statement)
    {
        if (changer_.is_plain(statement)) {
            const bool sets_a_name = changer_.is_python() &&
                                     pieces_[statement.first + 1].text == "=" &&
                                     statement.parent == nowhere;
            changer_.add(Slip::extra_line, sets_a_name ? 4 : 2.7,
                         {changer_.replace(statement.first, statement.end, "")});
        } else if (changer_.is_a_declaration(statement) &&
                   statements_[statement.parent].parent != nowhere) {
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
            if (to == index || !there.is_in_a_block ||
                changer_.function_of(to) != changer_.function_of(index) ||
                pieces_[there.first].is({"else", "elif", "import"})) {
                continue;
            }
            const bool is_hoisted = there.is_a_heading && is_under(index, to);
            const auto distance = static_cast<double>(std::max(to, index) - std::min(to, index));
            const double usual = pieces_[moved.first + 1].text == "=" ? 1.6 : 1.9;
            const double cost =
                is_hoisted ? 2.1
                           : usual + 0.25 * distance + (there.parent == moved.parent ? 0 : 0.4);
            const std::string separator = changer_.separator_beside(there);
            if (to != index + 1 || there.parent != moved.parent) {
                changer_.add(Slip::order, cost,
                             {taken_away,
                              changer_.before(there.first, changer_.text_of(moved) + separator)});
            }
            const bool ends_its_block =
                to + 1 == statements_.size() || statements_[to + 1].parent != there.parent;
            if (ends_its_block && !there.is_a_heading) {
                changer_.add(Slip::order, cost + 0.2,
                             {taken_away,
                              changer_.after(there.end - 1, separator + changer_.text_of(moved))});
            }
        }
    }

    // A whole `if` with no `else`, past the plain statements that follow it.
    void move_a_block(std::size_t index)
    {
        const Statement& heading = statements_[index];
        std::size_t next = index + 1;
        while (next < statements_.size() && is_under(next, index)) {
            ++next;
        }
        const std::size_t end = !changer_.is_python() && pieces_[heading.end].text == "{"
                                    ? pieces_.after(heading.end)
                                    : statements_[next - 1].end;
        const std::string block =
            changer_.separator_beside(heading) + changer_.text_of(heading.first, end);
        for (std::size_t to = next;
             to < std::min(statements_.size(), next + farthest_move) &&
             statements_[to].parent == heading.parent && !statements_[to].is_a_heading;
             ++to) {
            changer_.add(Slip::order, 2.2 + 0.25 * static_cast<double>(to - next),
                         {changer_.replace(heading.first, end, ""),
                          changer_.after(statements_[to].end - 1, block)});
        }
    }

    // With all that stands under it, to the level of any block that it could belong to.
    void indent(std::size_t index)
    {
        const std::string own = changer_.indentation_of(statements_[index]);
        for (std::size_t other = index - 1; other != nowhere; other = statements_[other].parent) {
            const std::string wanted = changer_.indentation_of(statements_[other]);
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
