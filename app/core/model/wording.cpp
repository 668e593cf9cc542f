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
    const PrintedLine* line = nullptr;
    std::size_t may_skip = 0; // at the start of a prompt: how many items it has
};

bool is_the_same_item(const Item& one, const Item& other)
{
    const double rounding =
        0.5 * std::pow(10.0, -std::max(2, std::min(one.decimals, other.decimals)));
    return one.letter == other.letter &&
           (one.number == other.number ||
            std::abs(one.number - other.number) <= rounding + 1e-12 * std::abs(one.number) + 1e-9);
}

std::size_t digits_at(std::string_view text, std::size_t at)
{
    return at >= text.size() ? 0
                             : std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
}

// The minus of "x = -5", and not that of "7-5" or "----5".
bool has_a_minus_before(std::string_view text, std::size_t at)
{
    return at > 0 && text[at - 1] == '-' &&
           (at == 1 || (digits_at(text, at - 2) == 0 && !is_a_small_letter(text[at - 2]) &&
                        text[at - 2] != '-' && text[at - 2] != ')'));
}

// Moves `at` past it.
Item number_at(const std::string& text, std::size_t& at, Commas commas)
{
    const auto take = [&](std::size_t length) {
        return text.substr(std::exchange(at, at + length), length);
    };
    std::string figure = has_a_minus_before(text, at) ? "-" : "";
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
            .decimals = static_cast<int>(static_cast<long>(decimals) - exponent)};
}

std::vector<Item> items_in(std::string_view written, Wording wording, Commas commas)
{
    const std::string text = in_small_letters(written);
    std::vector<Item> items;
    for (std::size_t at = 0; at < text.size();) {
        if (digits_at(text, at) > 0) {
            items.push_back(number_at(text, at, commas));
        } else if (const char letter = text[at++];
                   is_a_small_letter(letter) && wording == Wording::counts) {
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

using Together = std::pair<std::size_t, std::size_t>; // in the program's items, and in the model's

// How far the two can go together, with each prompt taken or left out.
Together farthest_together(std::span<const Item> own, std::span<const Item> models)
{
    std::set<Together> waiting{{0, 0}};
    Together farthest;
    while (!waiting.empty()) {
        const auto [ours, theirs] = waiting.extract(waiting.begin()).value();
        const std::size_t we_may_skip = ours < own.size() ? own[ours].may_skip : 0;
        const std::size_t they_may_skip = theirs < models.size() ? models[theirs].may_skip : 0;
        if (we_may_skip > 0) {
            waiting.emplace(ours + we_may_skip, theirs);
        }
        if (they_may_skip > 0) {
            waiting.emplace(ours, theirs + they_may_skip);
        }
        if (ours < own.size() && theirs < models.size() &&
            is_the_same_item(own[ours], models[theirs])) {
            waiting.emplace(ours + 1, theirs + 1);
        }
        farthest = std::pair(theirs, ours) > std::pair(farthest.second, farthest.first)
                       ? Together{ours, theirs}
                       : farthest;
    }
    return farthest;
}

} // namespace

Wording wording_under(const Freedoms& free)
{
    return free.contains(Freedom::words) ? Wording::is_free : Wording::counts;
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
            return !std::ranges::search(all, items_in(part, wording, commas), is_the_same_item)
                        .empty();
        });
}

std::optional<Parting> first_parting(std::span<const PrintedLine> own,
                                     std::span<const PrintedLine> models, Wording wording)
{
    std::optional<Parting> latest;
    for (const Commas commas : {Commas::separate, Commas::join_thousands}) {
        const std::vector<Item> ours = items_in(own, wording, commas);
        const std::vector<Item> theirs = items_in(models, wording, commas);
        const auto [in_ours, in_theirs] = farthest_together(ours, theirs);
        const Parting parting{in_ours < ours.size() ? ours[in_ours].line : nullptr,
                              in_theirs < theirs.size() ? theirs[in_theirs].line : nullptr};
        if (parting.own == nullptr && parting.models == nullptr) {
            return std::nullopt;
        }
        const bool is_later =
            !latest || (latest->models != nullptr &&
                        (parting.models == nullptr || parting.models > latest->models));
        latest = is_later ? parting : latest;
    }
    return latest;
}

} // namespace hitlab
