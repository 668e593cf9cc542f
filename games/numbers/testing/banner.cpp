#include "numbers/testing/banner.h"

#include "numbers/testing/words.h"

namespace hitlab::numbers::testing {
namespace {

// A frame of signs hides nothing, and a program's own extras may lie on each other.
bool hides_a_message(const Writing& one, const Writing& other)
{
    const auto has_words = [](const std::string& text) {
        return !numeral(text) && !squeezed(text).empty();
    };
    return one.text != other.text && has_words(one.text) && has_words(other.text) &&
           (one.messages.any() || other.messages.any());
}

// A banner that was drawn over an older one, which was never taken away.
std::optional<Finding> pile_fault(const Screen& screen)
{
    constexpr double same_place = 4; // pixels
    for (auto upper = screen.writings.rbegin(); upper != screen.writings.rend(); ++upper) {
        for (auto lower = upper + 1; lower != screen.writings.rend(); ++lower) {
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

std::vector<const Writing*> shown(const Screen& screen, Message message)
{
    std::vector<const Writing*> standing;
    for (const Writing& writing : screen.writings) {
        if (writing.says(message)) {
            standing.push_back(&writing);
        }
    }
    std::vector<const Writing*> forms;
    for (const Writing& writing : screen.written) {
        const auto is_there = [&writing](const Writing* each) {
            return each->centre == writing.centre;
        };
        if (writing.says(message) && std::none_of(standing.begin(), standing.end(), is_there)) {
            forms.push_back(&writing);
        }
    }
    forms.insert(forms.end(), standing.begin(), standing.end());
    return forms;
}

Finding missing_words(const Screen& screen, const std::string& wanted)
{
    const std::string must = " It must say " + quote(wanted) + ".";
    if (screen.writings.empty()) {
        return {"no text shows." + must, wanted, "no text", screen.last_line};
    }
    const Writing& latest = screen.writings.back();
    if (is_foreign(latest.text) && !is_foreign(wanted)) {
        return {"it says " + quote(latest.text) + ", which Hitlab cannot read. Use the words " +
                    quote(wanted) + ".",
                wanted, latest.text, latest.line, Finding::Kind::unclear};
    }
    return {"the window says " + quote(latest.text) + "." + must, wanted, latest.text,
            screen.written.empty() ? screen.last_line : latest.line};
}

std::optional<Finding> colour_fault(std::span<const Writing* const> forms, Hue hue,
                                    const std::string& name)
{
    if (std::any_of(forms.begin(), forms.end(),
                    [hue](const Writing* form) { return hue_of(form->colour) == hue; })) {
        return std::nullopt;
    }
    const Writing& last = *forms.back();
    const std::string got = last.colour.empty() ? "black" : last.colour;
    const std::string is = quote(last.text) + " has the colour " + quote(got) + ". ";
    if (hue_of(last.colour) == Hue::unknown) {
        return Finding{is + "Hitlab cannot tell whether that is a " + name + ". Use " +
                           quote(name) + " to be sure.",
                       name, got, last.line, Finding::Kind::unclear};
    }
    return Finding{is + "It must be " + name + ".", name, got, last.line};
}

Result with_piles(Inquiry& inquiry, std::span<const Step> steps, Result result)
{
    if (result.has_failed() || inquiry.has_reported_a_pile) {
        return result;
    }
    Result pile = earliest_fault(steps, [](const Step& step) { return pile_fault(step.after()); });
    inquiry.has_reported_a_pile = pile.has_failed();
    return inquiry.has_reported_a_pile ? pile : result;
}

std::vector<double> numerals_with(const Writing& message, const Screen& screen)
{
    std::vector<double> all = numerals_in(message.text);
    const bool has_its_own = !all.empty();
    for (const Writing& other : screen.writings) {
        if (!has_its_own) {
            const std::vector<double> more = numerals_in(other.text);
            all.insert(all.end(), more.begin(), more.end());
        }
    }
    return all;
}

} // namespace hitlab::numbers::testing
