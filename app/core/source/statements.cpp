#include "core/source/statements.h"

#include "core/text/edits.h"

namespace hitlab {
namespace {

constexpr int deepest_statement = 60;

std::vector<Statement> python_statements(const Pieces& pieces)
{
    std::vector<Statement> statements;
    std::vector<std::size_t> open; // the headings that a line may be under
    for (std::size_t at = 0; at < pieces.size();) {
        std::size_t end = pieces.after(at);
        while (end < pieces.size() && !pieces[end].indent) {
            end = pieces.after(end);
        }
        while (!open.empty() && pieces[statements[open.back()].first].indent >= pieces[at].indent) {
            open.pop_back();
        }
        const std::size_t colon = pieces.find(at, {":"});
        if (colon < end && pieces[at].is({"if", "elif", "else", "while", "for", "def", "class",
                                          "try", "except", "finally", "with"})) {
            statements.push_back({at, colon + 1, true, open.empty() ? nowhere : open.back(), true});
            open.push_back(statements.size() - 1);
            at = colon + 1;
        }
        if (at < end) {
            statements.push_back({at, end, false, open.empty() ? nowhere : open.back(), true});
        }
        at = end;
    }
    return statements;
}

class CppStatements {
public:
    explicit CppStatements(const Pieces& pieces) : pieces_(pieces) {}

    // NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than deepest_statement
    void read_block(std::size_t at, std::size_t end, std::size_t parent, int depth)
    {
        while (at < end) {
            at = read(at, {.parent = parent, .is_in_a_block = holds_code(parent)}, depth);
        }
    }

    std::vector<Statement> statements;

private:
    // False for the top of the file, a class or a namespace, which hold only declarations.
    bool holds_code(std::size_t heading) const
    {
        return heading != nowhere &&
               !pieces_[statements[heading].first].is({"struct", "class", "namespace"});
    }

    // Where its heading ends, or else nowhere.
    std::size_t end_of_heading(std::size_t at) const
    {
        if (pieces_[at].is({"if", "while", "for", "switch"}) && pieces_[at + 1].text == "(") {
            return pieces_.after(at + 1);
        }
        if (pieces_[at].is({"else", "do", "try"})) {
            return at + 1;
        }
        const std::size_t brace = pieces_.find(at, {";", "{"});
        const bool has_a_block = pieces_[brace - 1].is({")", "const"}) ||
                                 pieces_[at].is({"struct", "class", "namespace"});
        return pieces_[brace].text == "{" && has_a_block && pieces_.find(at, {"=", "{"}) == brace
                   ? brace
                   : nowhere;
    }

    // Gives the place after it and all that it governs.
    // NOLINTNEXTLINE(misc-no-recursion)
    std::size_t read(std::size_t at, Statement statement, int depth)
    {
        statement.first = at;
        if (depth > deepest_statement || at >= pieces_.size() ||
            pieces_[at].is({";", ")", "]", "}"})) {
            return pieces_.after(at);
        }
        if (pieces_[at].text == "{") {
            read_block(at + 1, pieces_[at].closer, statement.parent, depth + 1);
            return pieces_.after(at);
        }
        if (pieces_[at].is({"case", "default", "public", "private"})) {
            return std::min(pieces_.find(at, {":"}) + 1, pieces_.size());
        }
        if (!pieces_[at].directive.empty()) {
            statement.is_in_a_block = false;
            statement.end = pieces_.end_of_its_line(at);
        } else if (end_of_heading(at) == nowhere) {
            const std::size_t last = pieces_.find(at, {";"});
            statement.end = pieces_[last].text == ";" ? last + 1 : last;
        } else {
            statement.is_a_heading = true;
            statement.end = end_of_heading(at);
        }
        statements.push_back(statement);
        return statement.is_a_heading
                   ? read(statement.end, {.parent = statements.size() - 1}, depth + 1)
                   : statement.end;
    }

    const Pieces& pieces_;
};

} // namespace

std::vector<Statement> statements_of(const Pieces& pieces, Language language)
{
    if (language == Language::python) {
        return python_statements(pieces);
    }
    CppStatements reader(pieces);
    reader.read_block(0, pieces.size(), nowhere, 0);
    return std::move(reader.statements);
}

std::string with_its_lines_traced(std::string_view source)
{
    const Pieces pieces(source, Language::cpp);
    const std::vector<Statement> statements = statements_of(pieces, Language::cpp);
    std::vector<Edit> edits;
    for (const Statement& statement : statements) {
        const Piece& first = pieces[statement.first];
        const auto insert = [&edits](std::size_t offset, std::string text) {
            edits.push_back({offset, 0, std::move(text)});
        };
        const std::string call = "::hitlab::ran(" + std::to_string(first.line) + ")";
        const bool is_governed =
            statement.parent != nowhere && first.directive.empty() &&
            pieces[statements[statement.parent].first].is({"if", "else", "while", "for", "do"});
        if (first.is({"if", "while", "switch"}) && statement.is_a_heading) {
            insert(pieces[statement.first + 1].end_in(source), call + ", ");
        } else if (statement.is_in_a_block && !first.is({"else", "catch"})) {
            insert(first.offset_in(source), call + "; ");
        } else if (is_governed && !statement.is_a_heading) {
            insert(first.offset_in(source), "{ " + call + "; ");
            insert(pieces[statement.end - 1].end_in(source), " }");
        }
    }
    return with_edits(source, edits);
}

} // namespace hitlab
