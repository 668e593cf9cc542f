#include "core/model/wording.h"

#include "kit/testing/spelling.h"

#include <cstdlib>
#include <utility>

namespace hitlab {
namespace {

// "1,000" may be one number or two.
enum class Commas { join_thousands, separate };

// One byte of a letter, or one number.
struct Item {
    char letter = 0;
    double number = 0;
    int decimals = 0;
    bool may_be_negative = false; // the dash before it may or may not be a minus
    const PrintedLine* line = nullptr;
    std::size_t may_skip = 0; // at the start of a prompt: how many items it has
};

// At least two, unless six digits are shown already: cout prints 12357.34 as 12357.3.
int decimals_that_count(const Item& item)
{
    const bool has_six_digits = std::abs(item.number) * std::pow(10.0, item.decimals) > 99'999.5;
    return has_six_digits ? item.decimals : std::max(2, item.decimals);
}

bool is_the_same_item(const Item& one, const Item& other)
{
    const bool are_whole = one.decimals == 0 && other.decimals == 0;
    const double rounding =
        0.5 * std::pow(10.0, -decimals_that_count(one.decimals < other.decimals ? one : other));
    const double gap = one.may_be_negative || other.may_be_negative
                           ? std::abs(one.number) - std::abs(other.number)
                           : one.number - other.number;
    return one.letter == other.letter &&
           (one.number == other.number ||
            std::abs(gap) <= (are_whole ? 0 : rounding + 1e-12 * std::abs(one.number) + 1e-9));
}

std::size_t digits_at(std::string_view text, std::size_t at)
{
    return at >= text.size() ? 0
                             : std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
}

enum class Dash { none, is_a_minus, may_be_a_minus };

// That of "x = -5" and "-$5" is a minus. That of "x-5", "7-5" or "----5" may only separate.
Dash dash_before(std::string_view text, std::size_t at)
{
    text = text.substr(0, at);
    text.remove_suffix(text.ends_with('$') ? 1 : 0);
    if (!text.ends_with('-')) {
        return Dash::none;
    }
    text.remove_suffix(1);
    const bool joins =
        !text.empty() && (digits_at(text, text.size() - 1) > 0 || is_a_small_letter(text.back()) ||
                          text.ends_with('-') || text.ends_with(')'));
    return joins ? Dash::may_be_a_minus : Dash::is_a_minus;
}

// As in "x = .5", and not in "Wait...5".
bool starts_with_its_point(std::string_view text, std::size_t at)
{
    return text[at] == '.' && digits_at(text, at + 1) > 0 &&
           (at == 0 || std::string_view(" $-=(").find(text[at - 1]) != std::string_view::npos);
}

// Moves `at` past it.
Item number_at(const std::string& text, std::size_t& at, Commas commas)
{
    const auto take = [&](std::size_t length) {
        return text.substr(std::exchange(at, at + length), length);
    };
    const Dash dash = dash_before(text, at);
    std::string figure = dash == Dash::is_a_minus ? "-" : "";
    const bool may_have_thousands = commas == Commas::join_thousands && digits_at(text, at) <= 3;
    figure += take(digits_at(text, at));
    while (may_have_thousands && text[at] == ',' && digits_at(text, at + 1) == 3) {
        figure += take(4).substr(1);
    }
    const std::size_t decimals = text[at] == '.' ? digits_at(text, at + 1) : 0;
    figure += take(decimals > 0 ? decimals + 1 : 0);
    long exponent = 0;
    if (text[at] == 'e' && (text[at + 1] == '+' || text[at + 1] == '-') &&
        digits_at(text, at + 2) == 2) {
        exponent = std::strtol(&text[at + 1], nullptr, 10);
        figure += take(4);
    }
    return {.number = std::strtod(figure.c_str(), nullptr),
            .decimals = static_cast<int>(static_cast<long>(decimals) - exponent),
            .may_be_negative = dash == Dash::may_be_a_minus};
}

std::vector<Item> items_in(std::string_view written, Wording wording, Commas commas)
{
    const std::string text = in_small_letters(written);
    std::vector<Item> items;
    for (std::size_t at = 0; at < text.size();) {
        if (digits_at(text, at) > 0 || starts_with_its_point(text, at)) {
            items.push_back(number_at(text, at, commas));
        } else if (const char letter = text[at++];
                   is_a_small_letter(letter) && wording == Wording::matters) {
            items.push_back({letter});
        }
    }
    return items;
}

std::vector<Item> items_in(std::span<const PrintedLine> lines, Wording wording, Commas commas)
{
    std::vector<Item> all;
    for (const PrintedLine& line : lines) {
        std::vector<Item> items = items_in(line.text, wording, commas);
        for (Item& item : items) {
            item.line = &line;
        }
        if (!items.empty() && line.role != Printed::result) {
            items.front().may_skip = items.size();
        }
        all.insert(all.end(), items.begin(), items.end());
    }
    return all;
}

// How many of the program's items, and of the model's, have been matched or left out.
struct Matched {
    std::size_t own = 0;
    std::size_t models = 0;
    bool operator<(Matched other) const
    {
        return std::pair(own, models) < std::pair(other.own, other.models);
    }
};

// How far the two can go together, with each prompt taken or left out.
Matched longest_match(std::span<const Item> own, std::span<const Item> models)
{
    if (std::ranges::equal(own, models, is_the_same_item)) {
        return {own.size(), models.size()};
    }
    std::set<Matched> waiting{{0, 0}};
    Matched farthest;
    while (!waiting.empty()) {
        const auto [at_own, at_models] = waiting.extract(waiting.begin()).value();
        const std::size_t own_prompt = at_own < own.size() ? own[at_own].may_skip : 0;
        const std::size_t models_prompt =
            at_models < models.size() ? models[at_models].may_skip : 0;
        const bool may_be_the_wrong_result = own_prompt > 0 && at_own + own_prompt == own.size() &&
                                             at_models < models.size() &&
                                             own[at_own].line->role == Printed::perhaps_a_prompt;
        if (own_prompt > 0 && !may_be_the_wrong_result) {
            waiting.insert({at_own + own_prompt, at_models});
        }
        if (models_prompt > 0) {
            waiting.insert({at_own, at_models + models_prompt});
        }
        if (at_own < own.size() && at_models < models.size() &&
            is_the_same_item(own[at_own], models[at_models])) {
            waiting.insert({at_own + 1, at_models + 1});
        }
        if (std::pair(at_models, at_own) > std::pair(farthest.models, farthest.own)) {
            farthest = {at_own, at_models};
        }
    }
    return farthest;
}

} // namespace

Wording wording_under(const Freedoms& free)
{
    return free.contains(Freedom::words) ? Wording::is_free : Wording::matters;
}

bool has_anything_to_compare(std::string_view text, Wording wording)
{
    return !items_in(text, wording, Commas::separate).empty();
}

bool is_part_of(std::string_view whole, std::string_view part, Wording wording)
{
    return std::ranges::any_of(
        std::array{Commas::separate, Commas::join_thousands}, [&](Commas commas) {
            const std::vector<Item> all = items_in(whole, wording, commas);
            const std::vector<Item> wanted = items_in(part, wording, commas);
            return !wanted.empty() && std::search(all.begin(), all.end(), wanted.begin(),
                                                  wanted.end(), is_the_same_item) != all.end();
        });
}

std::optional<Mismatch> first_mismatch(std::span<const PrintedLine> own,
                                       std::span<const PrintedLine> models, Wording wording)
{
    std::optional<Mismatch> latest;
    for (const Commas commas : {Commas::separate, Commas::join_thousands}) {
        const std::vector<Item> own_items = items_in(own, wording, commas);
        const std::vector<Item> models_items = items_in(models, wording, commas);
        const auto [in_own, in_models] = longest_match(own_items, models_items);
        const Mismatch mismatch{in_own < own_items.size() ? own_items[in_own].line : nullptr,
                                in_models < models_items.size() ? models_items[in_models].line
                                                                : nullptr};
        if (mismatch.own == nullptr && mismatch.models == nullptr) {
            return std::nullopt;
        }
        const bool is_later =
            !latest || (latest->models != nullptr &&
                        (mismatch.models == nullptr || mismatch.models > latest->models));
        if (is_later) {
            latest = mismatch;
        }
    }
    return latest;
}

} // namespace hitlab
