#include "core/text/input_line.h"

#include "core/text/names.h"
#include "core/text/size_limits.h"
#include "core/text/tokens.h"
#include "core/text/typed_number.h"
#include "kit/number_text.h"

#include <algorithm>
#include <cctype>

namespace hitlab {
namespace {

constexpr Parameter clock_time{.id = "seconds", .limits = {0, 1e9}};

bool is_between_digits(const std::string& word, std::size_t at)
{
    return word[at] == ',' && at > 0 && is_a_digit_at(word, at - 1) && is_a_digit_at(word, at + 1);
}

// Nobody writes 1 and 0 as 1,000, so such a word stays whole and is then called ambiguous.
bool starts_a_thousands_group(const std::string& word, std::size_t comma)
{
    return word.compare(comma, 2, ",0") == 0 && is_a_digit_at(word, comma + 2) &&
           is_a_digit_at(word, comma + 3);
}

// A comma between two digits is a decimal comma, unless the line has a decimal point or the word
// has two such commas. Any other comma, like a bracket, only separates.
std::vector<std::string> words_of(std::string_view line)
{
    constexpr const char* separators = " \t\r\n()[]";
    const std::string text = with_plain_characters(line.substr(0, line.find('#')));

    std::vector<std::string> words;
    std::size_t start = text.find_first_not_of(separators);
    while (start != std::string::npos) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        const std::string chunk = text.substr(start, end - start);
        int inner_commas = 0;
        for (std::size_t at = 0; at < chunk.size(); ++at) {
            inner_commas += is_between_digits(chunk, at) ? 1 : 0;
        }
        const bool commas_separate = inner_commas > 1 || text.find('.') != std::string::npos;
        words.emplace_back();
        for (std::size_t at = 0; at < chunk.size(); ++at) {
            const bool joins = is_between_digits(chunk, at) &&
                               (!commas_separate || starts_a_thousands_group(chunk, at));
            if (chunk[at] == ',' && !joins) {
                words.emplace_back();
            } else {
                words.back() += chunk[at];
            }
        }
        start = text.find_first_not_of(separators, end);
    }
    std::erase(words, "");
    return words;
}

std::size_t find_action(const Game& game, const std::string& word)
{
    const std::string name = plain_name(word);
    std::vector<std::string> usages;
    for (std::size_t index = 0; index < game.actions.size(); ++index) {
        const std::string_view id = game.actions[index].id;
        if (name == id || name == id.substr(0, 1)) {
            return index;
        }
        usages.push_back(usage_of(game.actions[index]));
    }
    const std::string unknown = unknown_name("input", word, ids_of(game.actions)).what();
    throw BadInput(unknown.substr(0, unknown.rfind("Allowed: ")) +
                   "Allowed: " + joined({usages.begin(), usages.end()}));
}

void check_word_count(const Action& action, const std::vector<std::string>& words)
{
    const std::size_t given = words.size() - 1;
    const std::size_t most = action.values.size() + (action.control == Control::click ? 1 : 0);
    if (given >= action.values.size() && given <= most) {
        return;
    }
    std::string message = "expected '" + usage_of(action) + "', but " + std::string(action.id) +
                          " is followed by " + counted(static_cast<double>(given), "value");
    if (given < most && words.back().find(',') != std::string::npos) {
        message += "; " + in_quotes(words.back()) + " reads as one, so put a space between values";
    }
    throw BadInput(message);
}

double parse_value(const Parameter& parameter, const std::string& word)
{
    return parameter.checked(
        reading(std::string(parameter.id), [&] { return parse_number(word); }));
}

std::string action_and_values(const Action& action, const Input& input,
                              std::string (*write)(double))
{
    std::string text(action.id);
    for (std::size_t index = 0; index < action.values.size(); ++index) {
        text += " " + write(input.values.at(index));
    }
    return text;
}

} // namespace

std::optional<Input> parse_input(const Game& game, std::string_view line, Times times)
{
    if (line.size() > most_line_bytes) {
        throw BadInput(too_long_a_line);
    }
    if (line.find('\0') != std::string_view::npos) {
        throw BadInput("this is not UTF-8 text; save the file as UTF-8");
    }
    std::vector<std::string> words = words_of(line);
    if (words.empty()) {
        return std::nullopt;
    }

    Input input{.action = find_action(game, words.front())};
    const Action& action = game.actions[input.action];
    if (const std::size_t comma = words.back().find(',');
        action.control == Control::click && words.size() == 2 && comma != std::string::npos &&
        !starts_a_thousands_group(words[1], comma)) {
        // `click 100,200` is how people write a point, and as one number it would mean nothing.
        words = {words[0], words[1].substr(0, comma), words[1].substr(comma + 1)};
    }
    check_word_count(action, words);
    for (std::size_t index = 0; index < action.values.size(); ++index) {
        input.values.at(index) = parse_value(action.values[index], words[index + 1]);
    }
    if (action.control == Control::click) {
        const bool has_time = words.size() > action.values.size() + 1;
        input.seconds =
            has_time ? parse_value(clock_time, words.back()) : clock_time.held(times.now);
        if (input.seconds < times.last_input) {
            throw BadInput("the clock cannot go back: seconds must be at least " +
                           exact(times.last_input) + ", not " + exact(input.seconds));
        }
    }
    return input;
}

std::optional<std::string> ambiguity_warning(const Game& game, std::string_view line)
{
    const std::vector<std::string> words = words_of(line);
    if (!is_played_by(game, Control::click) || words.size() != 3) {
        return std::nullopt;
    }
    std::string values = words[1] + " " + words[2];
    if (std::count(values.begin(), values.end(), ',') != 1) {
        return std::nullopt;
    }
    const std::string read =
        "(" + exact(parse_number(words[1])) + ", " + exact(parse_number(words[2])) + ")";
    std::replace(values.begin(), values.end(), ',', ' ');
    return in_quotes(words[0] + " " + words[1] + " " + words[2]) + " is read as a click at " +
           read + ". For x, y and seconds, write " + in_quotes(words[0] + " " + values);
}

std::string to_text(const Game& game, const Input& input)
{
    const Action& action = game.actions[input.action];
    return action_and_values(action, input, exact) +
           (action.control == Control::click ? " " + exact(input.seconds) : "");
}

std::string short_text(const Game& game, const Input& input)
{
    return action_and_values(game.actions[input.action], input, exact_or_fraction);
}

std::string usage_of(const Action& action)
{
    std::string usage(action.id);
    for (const Parameter& value : action.values) {
        usage += ' ';
        for (const char letter : value.id) {
            usage += static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
        }
    }
    return action.control == Control::click ? usage + " [SECONDS]" : usage;
}

Input default_input(const Game& game)
{
    Input input;
    if (game.actions.empty()) { // as for a model's assignment
        return input;
    }
    const std::vector<Parameter>& values = game.actions.front().values;
    for (std::size_t index = 0; index < values.size(); ++index) {
        input.values.at(index) = values[index].start;
    }
    return input;
}

bool is_played_by(const Game& game, Control control)
{
    return !game.actions.empty() && game.actions.front().control == control;
}

} // namespace hitlab
