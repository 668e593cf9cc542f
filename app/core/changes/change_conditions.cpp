// A comparison that a condition lacks, or has too many.

#include "core/changes/changer.h"
#include "kit/number_text.h"

namespace hitlab {
namespace {

// The places of one comparison.
struct ComparisonSpan {
    std::size_t first = 0;
    std::size_t sign = 0;
    std::size_t end = 0;
};

bool is_a_connective(const Piece& piece)
{
    return piece.is({"and", "or", "&&", "||"});
}

// A chain such as `a < b < c` is one.
std::vector<ComparisonSpan> comparisons_in(const Pieces& pieces, const Statement& statement)
{
    const auto ends_a_side = [&](std::size_t at, std::size_t opener) {
        const Piece& piece = pieces[at];
        return at < statement.first || at >= statement.end || at == opener ||
               at == pieces[opener].closer ||
               (piece.opener == opener &&
                (is_a_connective(piece) || piece.is({",", "=", ":", ";", "?", "if", "elif", "while",
                                                     "else", "return", "not"})));
    };
    std::vector<ComparisonSpan> found;
    for (std::size_t at = statement.first; at < statement.end; ++at) {
        if (pieces[at].is({"<", "<=", ">", ">=", "==", "!="})) {
            ComparisonSpan comparison{at, at, at};
            while (!ends_a_side(comparison.first - 1, pieces[at].opener)) {
                --comparison.first;
            }
            while (!ends_a_side(comparison.end, pieces[at].opener)) {
                ++comparison.end;
            }
            found.push_back(comparison);
            at = comparison.end;
        }
    }
    return found;
}

class ConditionChanger {
public:
    ConditionChanger(Changer& changer, const Statement& statement)
        : changer_(changer), pieces_(changer.pieces), statement_(statement),
          comparisons_(comparisons_in(pieces_, statement))
    {
    }

    void change()
    {
        if (pieces_[statement_.first].is({"if", "elif", "while"}) && comparisons_.empty()) {
            const bool is_python = changer_.is_python();
            changer_.add(Slip::logic, 1,
                         {changer_.before(statement_.first + (is_python ? 1 : 2),
                                          is_python ? "not " : "!")});
        }
        if (!comparisons_.empty()) {
            add_what_mirrors_the_rest();
            add_other_limits();
            change_all_at_once();
            drop_each();
            unchain();
        }
    }

private:
    std::string left_of(ComparisonSpan each) const
    {
        return changer_.text_of(each.first, each.sign);
    }
    std::string right_of(ComparisonSpan each) const
    {
        return changer_.text_of(each.sign + 1, each.end);
    }

    std::string turned_sign(ComparisonSpan each) const
    {
        std::string sign(pieces_[each.sign].text);
        sign[0] = sign[0] == '<' ? '>' : sign[0] == '>' ? '<' : sign[0];
        return " " + sign + " ";
    }

    bool has(const std::string& comparison) const
    {
        const auto squeezed = [](std::string text) {
            std::erase(text, ' ');
            return text;
        };
        return std::ranges::any_of(comparisons_, [&](ComparisonSpan each) {
            return squeezed(changer_.text_of(each.first, each.end)) == squeezed(comparison);
        });
    }

    void append(const std::vector<std::string>& comparisons, double cost)
    {
        Names connectives = changer_.is_python() ? Names{"and", "or"} : Names{"&&", "||"};
        for (std::size_t at = statement_.first; at < statement_.end; ++at) {
            connectives = is_a_connective(pieces_[at]) ? Names{pieces_[at].text} : connectives;
        }
        for (const std::string_view connective : connectives) {
            EditGroups parts;
            for (const std::string& each : comparisons) {
                if (!has(each)) {
                    parts.push_back({changer_.after(comparisons_.back().end - 1,
                                                    " " + std::string(connective) + " " + each)});
                }
            }
            changer_.add_each_and_all(Slip::missing_case, cost + (connectives.size() > 1 ? 0.5 : 0),
                                      parts);
        }
    }

    // For y what it asks of x, and for one edge what it asks of the other.
    void add_what_mirrors_the_rest()
    {
        std::vector<std::string> other_axis;
        std::vector<std::string> negated;
        std::vector<std::string> other_edge;
        for (const ComparisonSpan each : comparisons_) {
            const std::string limit = right_of(each);
            other_axis.push_back(changer_.with_opposite_names(each.first, each.end));
            if (each.end - each.sign <= (limit.starts_with('-') ? 3U : 2U)) {
                negated.push_back(left_of(each) + turned_sign(each) +
                                  (limit.starts_with('-') ? limit.substr(1) : "-" + limit));
            }
            if (const std::string other = changer_.with_opposite_names(each.sign + 1, each.end);
                other != limit) {
                other_edge.push_back(left_of(each) + turned_sign(each) + other);
            }
        }
        for (const auto* comparisons : {&other_axis, &negated, &other_edge}) {
            append(*comparisons, 1.5);
        }
    }

    // For a value that it limits on one side only.
    void add_other_limits()
    {
        for (const ComparisonSpan each : comparisons_) {
            const std::string left = left_of(each);
            const auto is_about_it = [&](ComparisonSpan other) { return left_of(other) == left; };
            if ((comparisons_.size() > 1 || !statement_.is_a_heading) &&
                std::ranges::count_if(comparisons_, is_about_it) == 1) {
                append({left + turned_sign(each) + "0"}, 2);
                for (const double number : changer_.clues.leads.numbers) {
                    append({left + turned_sign(each) + exact(number)},
                           changer_.source_has(exact(number)) ? 2.5 : 1.6);
                }
            }
        }
    }

    // `x == EDGE || x == -EDGE` needs both signs, and `x < EDGE && y < EDGE` may mean abs().
    void change_all_at_once()
    {
        std::vector<Edit> outwards;
        EditGroups absolute;
        for (const ComparisonSpan each : comparisons_) {
            const std::string limit = plain_name(right_of(each));
            const bool is_low =
                limit.starts_with('-') || limit == "0" ||
                std::ranges::any_of(
                    Names{"left", "bottom", "min", "low"},
                    [&](std::string_view word) { return limit.find(word) != std::string::npos; });
            if (pieces_[each.sign].is({"==", "!="})) {
                const bool is_equal = pieces_[each.sign].text == "==";
                outwards.push_back(changer_.replace(each.sign, is_equal ? (is_low ? "<=" : ">=")
                                                                        : (is_low ? ">" : "<")));
            } else {
                absolute.push_back(
                    {changer_.before(each.first, "abs("), changer_.after(each.sign - 1, ")")});
            }
        }
        changer_.add(Slip::comparison, 1.5, outwards);
        changer_.add_each_and_all(Slip::missing_case, 2.5, absolute);
    }

    // C++ takes `low < x < high` to compare a bool with `high`.
    void unchain()
    {
        EditGroups parts;
        for (const ComparisonSpan each : comparisons_) {
            const std::size_t second = pieces_.find(each.sign + 1, {"<", "<=", ">", ">="});
            if (second < each.end && !changer_.is_python()) {
                parts.push_back({changer_.before(
                    second, "&& " + changer_.text_of(each.sign + 1, second) + " ")});
            }
        }
        changer_.add_each_and_all(Slip::logic, 0.8, parts);
    }

    void drop_each()
    {
        for (const ComparisonSpan each : comparisons_) {
            if (is_a_connective(pieces_[each.first - 1])) {
                changer_.add(Slip::logic, 3,
                             {changer_.replace(each.first - 2, each.end,
                                               std::string(pieces_[each.first - 2].text))});
            }
        }
    }

    Changer& changer_;
    const Pieces& pieces_;
    const Statement& statement_;
    std::vector<ComparisonSpan> comparisons_;
};

// Without that `else`, the last `else` of the chain also runs after the first `if`.
void join_to_the_if_above(Changer& changer, const Statement& statement, const Statement& above)
{
    const Pieces& pieces = changer.pieces;
    if (pieces[statement.first].text == "if" && statement.is_in_a_block &&
        above.parent != statement.parent && above.parent != nowhere &&
        pieces[changer.statements[above.parent].first].text == "if") {
        changer.add(Slip::keyword, 1.8, {changer.before(statement.first, "else ")});
    }
}

} // namespace

void change_conditions(Changer& changer)
{
    for (std::size_t index = 0; index < changer.statements.size(); ++index) {
        ConditionChanger(changer, changer.statements[index]).change();
        if (!changer.is_python() && index > 0) {
            join_to_the_if_above(changer, changer.statements[index], changer.statements[index - 1]);
        }
    }
}

} // namespace hitlab
