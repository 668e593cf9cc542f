#include "numbers/testing/banner.h"

#include "numbers/testing/reading/words.h"

namespace hitlab::numbers::testing {
namespace {

// Both must have words, and one must be the assignment's. Other texts may lie on each other.
bool hides_a_message(const SeenText& one, const SeenText& other)
{
    const auto has_words = [](const std::string& text) {
        return !numeral(text) && !letters_and_digits(text).empty();
    };
    return one.text != other.text && has_words(one.text) && has_words(other.text) &&
           (one.messages.any() || other.messages.any());
}

// A banner that was drawn over an older one, which was never taken away.
std::optional<Finding> stacked_texts_fault(const Screen& screen)
{
    constexpr double same_place = 4; // pixels
    for (auto upper = screen.texts.rbegin(); upper != screen.texts.rend(); ++upper) {
        for (auto lower = upper + 1; lower != screen.texts.rend(); ++lower) {
            if (distance_between(upper->centre, lower->centre) <= same_place &&
                hides_a_message(*upper, *lower)) {
                return Finding{quote(upper->text) + " and " + quote(lower->text) +
                                   " stand on top of each other, so neither can be read.",
                               "one text", "two texts", upper->line};
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<const SeenText*> shown(const Screen& screen, Message message)
{
    std::vector<const SeenText*> standing;
    for (const SeenText& seen : screen.texts) {
        if (seen.says(message)) {
            standing.push_back(&seen);
        }
    }
    std::vector<const SeenText*> forms;
    for (const SeenText& seen : screen.new_texts) {
        const auto is_there = [&seen](const SeenText* each) { return each->centre == seen.centre; };
        if (seen.says(message) && std::none_of(standing.begin(), standing.end(), is_there)) {
            forms.push_back(&seen);
        }
    }
    forms.insert(forms.end(), standing.begin(), standing.end());
    return forms;
}

Finding missing_words(const Screen& screen, const std::string& wanted)
{
    const std::string must = " It must say " + quote(wanted) + ".";
    if (screen.texts.empty()) {
        return {"no text shows." + must, wanted, "no text", screen.last_line};
    }
    const SeenText& latest = screen.texts.back();
    if (is_foreign(latest.text) && !is_foreign(wanted)) {
        return {"it says " + quote(latest.text) + ", which Hitlab cannot read. Use the words " +
                    quote(wanted) + ".",
                wanted, latest.text, latest.line, Finding::Kind::unclear};
    }
    return {"the window says " + quote(latest.text) + "." + must, wanted, latest.text,
            screen.new_texts.empty() ? screen.last_line : latest.line};
}

std::optional<Finding> colour_fault(std::span<const SeenText* const> forms, Hue hue,
                                    const std::string& name)
{
    if (std::any_of(forms.begin(), forms.end(),
                    [hue](const SeenText* form) { return hue_of(form->colour) == hue; })) {
        return std::nullopt;
    }
    const SeenText& last = *forms.back();
    const std::string got = last.colour.empty() ? "black" : last.colour;
    const std::string is = quote(last.text) + " has the colour " + quote(got) + ". ";
    if (hue_of(last.colour) == Hue::unknown) {
        return Finding{is + "Hitlab cannot tell whether that is a " + name + ". Use " +
                           quote(name) + " to be sure.",
                       name, got, last.line, Finding::Kind::unclear};
    }
    return Finding{is + "It must be " + name + ".", name, got, last.line};
}

Result with_stacked_texts(TestContext& context, std::span<const Move> moves, Result result)
{
    if (result.has_failed() || context.has_reported_stacked_texts) {
        return result;
    }
    Result stacked =
        earliest_fault(moves, [](const Move& move) { return stacked_texts_fault(move.after()); });
    context.has_reported_stacked_texts = stacked.has_failed();
    return context.has_reported_stacked_texts ? stacked : result;
}

std::vector<double> numerals_with(const SeenText& message, const Screen& screen)
{
    std::vector<double> all = numerals_in(message.text);
    if (all.empty()) {
        for (const SeenText& other : screen.texts) {
            std::ranges::copy(numerals_in(other.text), std::back_inserter(all));
        }
    }
    return all;
}

} // namespace hitlab::numbers::testing
