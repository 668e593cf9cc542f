#include "core/errors/explaining.h"

#include "core/files/explanations_file.h"
#include "core/text/edits.h"

namespace hitlab {
namespace {

// A * or a {name}. Any other brace is only a brace.
struct Gap {
    std::size_t first = 0;
    std::size_t end = 0;
    std::string name;
};

// With none left, it is an empty one at the end.
Gap next_gap(std::string_view text, std::string_view starts)
{
    for (std::size_t at = text.find_first_of(starts); at != std::string_view::npos;
         at = text.find_first_of(starts, at + 1)) {
        const std::size_t last = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", at + 1);
        if (text[at] == '*') {
            return {at, at + 1};
        }
        if (last != std::string_view::npos && last > at + 1 && text[last] == '}') {
            return {at, last + 1, std::string(text.substr(at + 1, last - at - 1))};
        }
    }
    return {text.size(), text.size()};
}

std::optional<std::string> filled_in(std::string_view words, const ErrorFacts& facts)
{
    std::string text;
    for (Gap gap = next_gap(words, "{"); !gap.name.empty(); gap = next_gap(words, "{")) {
        if (!facts.contains(gap.name)) {
            return std::nullopt;
        }
        text.append(words.substr(0, gap.first)).append(facts.at(gap.name));
        words.remove_prefix(gap.end);
    }
    return text.append(words);
}

std::optional<ErrorFacts> first_match(const std::vector<std::string>& patterns,
                                      std::string_view text, const ErrorFacts& facts)
{
    for (const std::string& pattern : patterns) {
        if (std::optional<ErrorFacts> more = matched(pattern, text, facts)) {
            return more;
        }
    }
    return std::nullopt;
}

} // namespace

// Each gap takes as little as it can, so nothing is ever tried twice.
std::optional<ErrorFacts> matched(std::string_view pattern, std::string_view text, ErrorFacts facts)
{
    Gap gap = next_gap(pattern, "*{");
    if (!text.starts_with(pattern.substr(0, gap.first))) {
        return std::nullopt;
    }
    text.remove_prefix(gap.first);
    while (gap.first < pattern.size()) {
        pattern.remove_prefix(gap.end);
        const Gap next = next_gap(pattern, "*{");
        const std::string_view between = pattern.substr(0, next.first);
        const std::size_t at =
            next.first < pattern.size() ? text.find(between) : text.rfind(between);
        if (at == std::string_view::npos) {
            return std::nullopt;
        }
        facts[gap.name] = text.substr(0, at);
        text.remove_prefix(at + between.size());
        gap = next;
    }
    return text.empty() ? std::optional(std::move(facts)) : std::nullopt;
}

void explain(Record& record, const ErrorFacts& facts, std::string_view source, Language language)
{
    if (!record.went_wrong() && (!record.problem.empty() || facts.empty())) {
        return;
    }
    ErrorFacts given = facts;
    if (record.problem_line > 0) {
        given["line"] = std::to_string(record.problem_line);
    }
    const std::string_view line = without_indentation(line_of(source, record.problem_line));
    for (const KnownError& known : known_errors(language)) {
        const std::optional<ErrorFacts> all = first_match(known.messages, record.problem, given);
        const std::optional<std::string> words = all ? filled_in(known.says, *all) : std::nullopt;
        if (!words || (!known.lines.empty() && !first_match(known.lines, line, {}))) {
            continue;
        }
        record.explanation = {*words + filled_in(" On line {line}, {values}.", given).value_or(""),
                              std::stoi("0" + filled_in(known.cause, given).value_or(""))};
        if (!record.went_wrong()) {
            record.notes.push_back(*words);
        }
        return;
    }
}

} // namespace hitlab
