#include "core/causes/program_trace.h"

#include <set>

namespace hitlab {
namespace {

// Distances from the line that drew or spoke, along the links between statements.
constexpr double short_link = 0.25; // to where a value is set, or a way is chosen
constexpr double long_link = 0.8;   // to a neighbour, or to another call of the same object
constexpr double only_ran = 2;
constexpr double never_ran = 3;
constexpr int most_steps_back = 8;

} // namespace

ProgramTrace::ProgramTrace(std::string_view source, Language language,
                           const std::vector<int>& lines_run, int line)
    : language_(language), pieces_(source, language), statements_(statements_of(pieces_, language)),
      has_run_(statements_.size(), lines_run.empty()), spoke_(statement_at(line))
{
    const std::set<int> ran(lines_run.begin(), lines_run.end());
    for (std::size_t index = 0; index < statements_.size(); ++index) {
        const bool is_global = language == Language::cpp && statements_[index].parent == nowhere;
        has_run_[index] = has_run_[index] || is_global || ran.contains(first_of(index).line);
        names_.push_back(names_in(index));
        distances_.push_back(has_run_[index] ? only_ran : never_ran);
    }
    const auto last_time = std::find(lines_run.rbegin(), lines_run.rend(), line);
    const auto end = last_time == lines_run.rend() ? lines_run.end() : last_time.base();
    for (auto each = lines_run.begin(); each != end; ++each) {
        if (const std::size_t statement = statement_at(*each); statement != nowhere) {
            run_.push_back(statement);
        }
    }
    measure_from(spoke_ != nowhere || run_.empty() ? spoke_ : run_.back(), 0);
}

void ProgramTrace::suspect(int line, double distance)
{
    measure_from(statement_at(line), distance);
}

// The last, if it has several: `if hit: print("Hit")`.
std::size_t ProgramTrace::statement_at(int line) const
{
    const auto after = std::ranges::upper_bound(
        statements_, line, {}, [this](const Statement& each) { return pieces_[each.first].line; });
    const bool is_inside =
        after != statements_.begin() && pieces_[(after - 1)->end - 1].line >= line;
    return is_inside ? static_cast<std::size_t>(after - statements_.begin()) - 1 : nowhere;
}

// Also those between the braces of an f-string.
Names ProgramTrace::names_in(std::size_t statement) const
{
    Names names;
    for (std::size_t at = statements_[statement].first; at < statements_[statement].end; ++at) {
        if (pieces_[at].is_a_name() && pieces_[at].text != "self") {
            names.push_back(pieces_[at].text);
        } else if (const std::string_view text = pieces_[at].text;
                   pieces_[at - 1].text == "f" && text.find('{') != std::string_view::npos) {
            const Pieces inside(text.substr(text.find('{')), language_);
            std::ranges::transform(inside.all(), std::back_inserter(names), &Piece::text);
        }
    }
    return names;
}

// By =, as a loop's variable, as a constant, or by calling one of its methods.
bool ProgramTrace::sets(std::size_t statement, std::string_view name) const
{
    const Statement& one = statements_[statement];
    const std::size_t end = std::min(one.end, pieces_.find(one.first, {"=", "in"}));
    for (std::size_t at = one.first; at < one.end; ++at) {
        const bool is_left_of_it =
            at < end && end < one.end && (!one.is_a_heading || first_of(statement).text == "for");
        const bool is_changed =
            at == one.first || pieces_.is_assigned_to(at) || pieces_[at - 1].is({"define", ">>"});
        if (pieces_[at].text == name && (is_left_of_it || is_changed)) {
            return true;
        }
    }
    return false;
}

std::size_t ProgramTrace::function_of(std::size_t statement) const
{
    while (statement != nowhere && name_of_function(statement).empty()) {
        statement = statements_[statement].parent;
    }
    return statement;
}

std::string_view ProgramTrace::name_of_function(std::size_t heading) const
{
    const Statement& one = statements_[heading];
    const std::size_t bracket = pieces_.find(one.first, {"("});
    return one.is_a_heading && bracket < one.end && bracket > one.first + 1 &&
                   !first_of(heading).is({"if", "elif", "while", "for", "with"})
               ? pieces_[bracket - 1].text
               : "";
}

// An `else` is governed by the condition that stands before it.
std::size_t ProgramTrace::condition_over(std::size_t statement) const
{
    std::size_t heading = statements_[statement].parent;
    if (heading != nowhere && first_of(heading).text == "else") {
        const std::size_t level = statements_[heading].parent;
        do {
            --heading;
        } while (heading != nowhere && statements_[heading].parent != level);
    }
    return heading != nowhere && first_of(heading).is({"if", "elif", "while"}) ? heading : nowhere;
}

// How directly the source may have decided what the statement did, or whether it ran at all.
double ProgramTrace::link_between(std::size_t statement, std::size_t source) const
{
    const Statement& other = statements_[source];
    if (source == statements_[statement].parent || source == condition_over(statement)) {
        return short_link;
    }
    const std::size_t its_function = function_of(source);
    const bool only_calls =
        !other.is_a_heading && pieces_[other.first + 1].is({".", "<<", "("}) &&
        pieces_.find(other.first, {"="}) >= other.end &&
        !pieces_[other.first + 2].is({"append", "remove", "pop", "sort", "move"});
    double link = HUGE_VAL;
    for (const std::string_view name : has_run_[source] ? names_[statement] : Names{}) {
        if (its_function != nowhere && name == name_of_function(its_function) &&
            its_function != function_of(statement)) {
            link = std::min(link, first_of(source).text == "return" ? short_link : 2 * short_link);
        } else if (sets(source, name)) {
            link = std::min(link, only_calls ? long_link : short_link);
        }
    }
    const bool calls_it = std::ranges::count(names_[source], name_of_function(statement)) > 0;
    const bool leaves_it = first_of(source).is({"break", "return"}) &&
                           first_of(statement).is({"while", "for"}) && source > statement;
    const bool is_a_neighbour =
        (source + 2 >= statement && source <= statement + 1) ||
        (other.is_a_heading && source < statement && other.parent == statements_[statement].parent);
    return std::min({link, calls_it || leaves_it ? short_link : HUGE_VAL,
                     is_a_neighbour ? long_link : HUGE_VAL});
}

void ProgramTrace::measure_from(std::size_t suspect, double its_distance)
{
    if (suspect == nowhere || distances_[suspect] <= its_distance) {
        return;
    }
    distances_[suspect] = its_distance;
    std::set<std::pair<double, std::size_t>> next{{its_distance, suspect}}; // the nearest first
    while (!next.empty()) {
        const auto [distance, statement] = next.extract(next.begin()).value();
        for (std::size_t source = 0; source < statements_.size(); ++source) {
            const double link =
                link_between(statement, source) + (has_run_[source] ? 0 : short_link);
            if (const double further = distance + link;
                further < std::min(distances_[source], only_ran)) {
                distances_[source] = further;
                next.emplace(further, source);
            }
        }
    }
}

double ProgramTrace::distance_to(int line) const
{
    double least = never_ran;
    for (std::size_t index = statement_at(line);
         index != nowhere && pieces_[statements_[index].end - 1].line >= line; --index) {
        least = std::min(least, distances_[index]);
    }
    return least;
}

// A condition that only looks at a flag, or calls a function, was decided where that got its value.
int ProgramTrace::line_that_chose() const
{
    std::size_t statement = spoke_ == nowhere ? nowhere : condition_over(spoke_);
    for (int step = 0; statement != nowhere && step < most_steps_back; ++step) {
        const Statement& one = statements_[statement];
        const std::span<const Piece> code = pieces_.all().subspan(one.first, one.end - one.first);
        const auto has = [&code](std::initializer_list<std::string_view> texts) {
            return std::ranges::any_of(code, [&](const Piece& piece) { return piece.is(texts); });
        };
        if (has({"<", "<=", ">", ">="})) {
            return first_of(statement).line;
        }
        if (has({"and", "or", "&&", "||"})) {
            return 0; // any of its flags may be the wrong one
        }
        const Names& names = names_[statement];
        const auto decider = std::find_if(run_.rbegin(), run_.rend(), [&](std::size_t other) {
            const bool returns = first_of(other).text == "return" && function_of(other) != nowhere;
            return other != statement && std::ranges::any_of(names, [&](std::string_view name) {
                       return returns ? name == name_of_function(function_of(other))
                                      : name == names.front() && sets(other, name);
                   });
        });
        if (!one.is_a_heading) {
            statement = condition_over(statement);
        } else {
            statement = decider == run_.rend() ? nowhere : *decider;
        }
    }
    return 0;
}

// It follows a value that is only handed on: `for value in values`, `values.append(value)`.
int ProgramTrace::line_that_made(std::string_view variable) const
{
    for (int step = 0; step < most_steps_back; ++step) {
        std::vector<std::size_t> makers;
        for (std::size_t index = 0; index < statements_.size(); ++index) {
            const Statement& one = statements_[index];
            const bool only_tidies =
                pieces_[one.first + 1].text == "." && pieces_[one.first + 2].text != "append";
            const bool starts_it_empty =
                pieces_[one.end - 2].text == "[" && pieces_[one.end - 3].text == "=";
            if (has_run_[index] && sets(index, variable) && !only_tidies && !starts_it_empty) {
                makers.push_back(index);
            }
        }
        if (makers.size() != 1) {
            return 0;
        }
        Names others = names_[makers.front()];
        std::erase_if(others, [variable](std::string_view name) {
            return name == variable || is_one_of(name, {"append", "sorted", "list", "str"});
        });
        if (others.size() != 1 || !std::ranges::any_of(run_, [&](std::size_t each) {
                return sets(each, others.front());
            })) {
            return first_of(makers.front()).line;
        }
        variable = others.front();
    }
    return 0;
}

} // namespace hitlab
