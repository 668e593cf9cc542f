#include "core/source/changed_numbers.h"

#include "core/text/names.h"
#include "core/text/typed_number.h"
#include "kit/number_text.h"

#include <cctype>
#include <charconv>
#include <cmath>

namespace hitlab {
namespace {

constexpr std::size_t most_places_listed = 20;

std::size_t offset_of_a_change(const ChangedNumber& changed)
{
    return changed.number.offset;
}

std::string written_like(const SourceNumber& number, double value)
{
    const Notation& notation = number.notation;
    if (!notation.is_whole || value != std::round(value)) {
        const std::string digits = exact(value);
        return digits + (digits.find_first_of(".e") == std::string::npos ? ".0" : "") +
               (notation.is_whole ? "" : notation.suffix);
    }
    std::array<char, 64> room{};
    const auto whole = static_cast<std::uint64_t>(std::abs(value));
    std::string digits(
        room.data(),
        std::to_chars(room.data(), room.data() + room.size(), whole, notation.base).ptr);
    if (number.text.find_first_of("ABCDEF") != std::string::npos) {
        std::ranges::transform(digits, digits.begin(),
                               [](char digit) { return static_cast<char>(std::toupper(digit)); });
    }
    return (value < 0 ? "-" : "") + notation.prefix + digits + notation.suffix;
}

// A space keeps it from running into a neighbour: `return-5` must not become `return5`, and C++
// takes `0xE+1` for one number.
Edit edit_for(const ChangedNumber& changed, std::string_view source)
{
    const SourceNumber& number = changed.number;
    std::string text = written_like(number, changed.value);
    const std::size_t end = number.offset + number.text.size();
    if (changed.value < 0 && number.needs_brackets_for_a_minus) {
        text = "(" + text + ")";
    } else if (changed.value >= 0 && number.offset > 0 &&
               std::isalnum(static_cast<unsigned char>(source[number.offset - 1])) != 0) {
        text = " " + text;
    }
    if ((text.ends_with('e') || text.ends_with('E')) && source.find_first_of("+-", end) == end) {
        text += " ";
    }
    return {number.offset, number.text.size(), text};
}

std::string places_of(std::span<const SourceNumber> numbers)
{
    std::string places;
    for (const SourceNumber& number : numbers.first(std::min(numbers.size(), most_places_listed))) {
        places += (places.empty() ? "" : ", ") + number.place() + " (" + number.text + ")";
    }
    return places + (numbers.size() > most_places_listed ? " and more" : "");
}

template <typename Condition>
std::vector<SourceNumber> numbers_where(std::span<const SourceNumber> numbers, Condition holds)
{
    std::vector<SourceNumber> found;
    std::ranges::copy_if(numbers, std::back_inserter(found), holds);
    return found;
}

// Any column within the number will do.
SourceNumber number_at(std::string_view place, std::span<const SourceNumber> numbers)
{
    const double line = parse_number(place.substr(0, place.find(':')));
    const double column = parse_number(place.substr(place.find(':') + 1));
    const std::vector<SourceNumber> on_the_line =
        numbers_where(numbers, [line](const SourceNumber& each) { return each.line == line; });
    for (const SourceNumber& each : on_the_line) {
        if (column >= each.column && column < each.column + static_cast<double>(each.text.size())) {
            return each;
        }
    }
    throw BadInput("there is no number at " + in_quotes(place) +
                   (on_the_line.empty() ? ", or anywhere on that line"
                                        : ". That line has " + places_of(on_the_line)));
}

// Letter case matters only where the program has both.
SourceNumber number_named(std::string_view typed, std::span<const SourceNumber> numbers)
{
    const std::string name = plain_name(typed);
    const std::vector<SourceNumber> named =
        numbers_where(numbers, [](const SourceNumber& each) { return !each.name.empty(); });
    std::vector<SourceNumber> found =
        numbers_where(named, [&](const SourceNumber& each) { return each.name == typed; });
    if (found.empty()) {
        found =
            numbers_where(named, [&](const auto& each) { return plain_name(each.name) == name; });
    }
    if (found.size() == 1) {
        return found.front();
    }
    if (!found.empty()) {
        throw BadInput("several numbers are called " + in_quotes(typed) +
                       ". Choose one by its LINE:COLUMN: " + places_of(found));
    }
    if (named.empty()) {
        throw BadInput("unknown number " + in_quotes(typed) +
                       (numbers.empty() ? "; the program has no numbers"
                                        : "; no name in the program is set once, to a number. "
                                          "Choose one by its LINE:COLUMN: " +
                                              places_of(numbers)));
    }
    Names names;
    for (const SourceNumber& each : named) {
        names.emplace_back(each.name);
    }
    throw BadInput(printable(unknown_name("number", typed, names).what()) +
                   ", or any number's LINE:COLUMN");
}

} // namespace

double ChangedNumbers::value_of(const SourceNumber& number) const
{
    return has(number)
               ? std::ranges::lower_bound(all_, number.offset, {}, offset_of_a_change)->value
               : number.value;
}

bool ChangedNumbers::has(const SourceNumber& number) const
{
    return std::ranges::binary_search(all_, number.offset, {}, offset_of_a_change);
}

void ChangedNumbers::set(const SourceNumber& number, double value)
{
    std::erase_if(all_, [&](const auto& each) { return each.number.offset == number.offset; });
    if (value != number.value) {
        all_.insert(std::ranges::lower_bound(all_, number.offset, {}, offset_of_a_change),
                    {number, value});
    }
}

std::string ChangedNumbers::in_words() const
{
    std::string words;
    for (const auto& [number, value] : all_) {
        words += (words.empty() ? "" : ", ") +
                 (number.name.empty() ? "the number at " + number.place() : number.name) + " = " +
                 exact(value) + " (" + number.text + " in the file)";
    }
    return words;
}

std::vector<Edit> edits_for(const ChangedNumbers& changed, std::string_view source)
{
    std::vector<Edit> edits;
    for (const ChangedNumber& each : changed.all()) {
        edits.push_back(edit_for(each, source));
    }
    return edits;
}

std::string with_numbers(std::string_view source, const ChangedNumbers& changed)
{
    return with_edits(source, edits_for(changed, source));
}

// A double holds every whole number up to 9e15, and a C++ int those up to 2,147,483,647.
Range limits_of(const SourceNumber& number)
{
    const bool is_an_int = number.must_be_whole && std::abs(number.value) <= INT32_MAX;
    const double most = is_an_int ? INT32_MAX : number.notation.is_whole ? 9e15 : 1e300;
    const bool is_unsigned = number.notation.suffix.find_first_of("uU") != std::string::npos &&
                             number.notation.suffix.find('s') == std::string::npos;
    return {is_unsigned ? 0 : -most, most};
}

double checked_for(const SourceNumber& number, double value)
{
    if (number.must_be_whole && value != std::round(value) && value != number.value) {
        throw BadInput("its C++ type is a whole one, so it cannot be " + exact(value) +
                       (number.has_a_declared_type
                            ? ". Make it a double in your editor first"
                            : ". Write it with a decimal point in your editor first"));
    }
    if (const Range limits = limits_of(number); value < limits.from || value > limits.to) {
        throw BadInput("it must be from " + exact(limits.from) + " to " + exact(limits.to) +
                       ", not " + exact(value));
    }
    return value;
}

ChangedNumbers parse_changed_numbers(std::span<const std::string> typed,
                                     std::span<const SourceNumber> numbers)
{
    ChangedNumbers changed;
    for (const std::string& text : typed) {
        const std::size_t equals = text.find('=');
        if (equals == std::string::npos) {
            throw BadInput("expected NAME=VALUE or LINE:COLUMN=VALUE, not " + in_quotes(text));
        }
        const std::string which = text.substr(0, equals);
        const SourceNumber number = which.find(':') != std::string::npos
                                        ? number_at(which, numbers)
                                        : number_named(which, numbers);
        changed.set(number, reading(printable(which), [&] {
                        return checked_for(number, parse_number(text.substr(equals + 1)));
                    }));
    }
    return changed;
}

} // namespace hitlab
