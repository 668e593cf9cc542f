// Another number, or another text.

#include "core/changes/changer.h"
#include "kit/number_text.h"

#include <cmath>
#include <cstdlib>
#include <numeric>

namespace hitlab {
namespace {

constexpr std::size_t most_own_numbers = 3; // of the program's others, the nearest in value

double value_of(const Piece& number)
{
    return std::strtod(std::string(number.text).c_str(), nullptr);
}

// From 0 for the same magnitude, to 1.
double unlikeness(double one, double other)
{
    return std::min(1.0, std::abs(std::log((std::abs(one) + 1) / (std::abs(other) + 1))) / 2);
}

struct OtherNumber {
    double value = 0;
    double cost = 0; // of that change
};

// A number that the assignment has and the program lacks is the likeliest, and one of the
// assignment's own is the least likely to be wrong.
std::vector<OtherNumber> other_numbers(double value, const std::set<double>& in_use,
                                       const std::vector<double>& leads)
{
    std::vector<OtherNumber> others{
        {-value, 2}, {value + 1, 2.5}, {value - 1, 2.5}, {value * value, 3.5}};
    for (const double lead : leads) {
        const double cost = in_use.contains(std::abs(lead)) ? 1.8 : 0.8;
        others.push_back({value < 0 ? -lead : lead, cost + 1.5 * unlikeness(value, lead)});
    }
    std::vector<double> nearest(in_use.begin(), in_use.end());
    std::erase(nearest, std::abs(value));
    std::ranges::stable_sort(nearest, {}, [value](double each) { return unlikeness(value, each); });
    for (std::size_t index = 0; index < std::min(nearest.size(), most_own_numbers); ++index) {
        others.push_back({std::copysign(nearest[index], value), 3.2});
    }
    for (auto& [other, cost] : others) {
        cost += std::ranges::count(leads, value) > 0 ? 1 : 0;
    }
    return others;
}

void change_a_number(Changer& changer, const Statement& statement, std::size_t at,
                     const std::set<double>& in_use)
{
    const Pieces& pieces = changer.pieces;
    const double value = value_of(pieces[at]);
    std::vector<OtherNumber> others = other_numbers(value, in_use, changer.clues.leads.numbers);
    for (const double shift : changer.clues.leads.shifts) {
        others.insert(others.end(), {{tidy(value + shift), 1.4}, {tidy(value - shift), 1.4}});
    }
    if (const std::map<double, double>& known = changer.clues.leads.corrections;
        known.contains(value)) {
        others.push_back({known.at(value), 0});
    }
    if (pieces[at - 1].text == "[" && pieces[at + 1].text == "]") {
        others.insert(others.end(), {{0, 1.3}, {value + 1, 1.6}, {value - 1, 1.6}});
    }
    for (const auto& [other, cost] : others) {
        std::vector<Edit> all_of_its_magnitude;
        for (std::size_t same = statement.first; same < statement.end; ++same) {
            if (pieces[same].is_a_number() && std::abs(value_of(pieces[same])) == std::abs(value)) {
                all_of_its_magnitude.push_back(changer.replace(
                    same, exact(value_of(pieces[same]) == value ? other : 0 - other)));
            }
        }
        const Slip slip = other == -value ? Slip::sign : Slip::number;
        if (other != value && std::isfinite(other)) {
            changer.add(slip, cost, {changer.replace(at, exact(other))});
            changer.add(slip, cost, all_of_its_magnitude);
        }
    }
    if (!changer.is_python() && pieces[at - 1].text == "/" &&
        pieces[at].text.find('.') == std::string_view::npos) {
        changer.add(Slip::type, 1.2, {changer.after(at, ".0")});
    }
}

// As in `forward(force)`, in a program that has the assignment's factor nowhere.
void add_a_factor(Changer& changer, std::size_t at, const std::set<double>& in_use)
{
    const Pieces& pieces = changer.pieces;
    const bool stands_alone =
        pieces[at - 1].is({"(", "="}) && (pieces[at + 1].is({")", ";"}) || pieces[at + 1].indent);
    for (const double factor : changer.clues.leads.factors) {
        if (stands_alone && !in_use.contains(factor)) {
            changer.add(Slip::arithmetic, 1, {changer.after(at, " * " + exact(factor))});
        }
    }
}

enum class TextForm { letter, word, sentence };

TextForm form_of(std::string_view text)
{
    if (text.size() <= 1) {
        return TextForm::letter;
    }
    return text.find(' ') == std::string_view::npos ? TextForm::word : TextForm::sentence;
}

// opposites_of() also swaps single letters, such as y for x. That makes no sense in a sentence.
bool differs_by_a_word(std::string_view text, std::string_view other)
{
    const auto is_another = std::not_equal_to<>();
    return text.size() != other.size() ||
           std::inner_product(text.begin(), text.end(), other.begin(), 0, std::plus<>(),
                              is_another) > 2;
}

void change_a_text(Changer& changer, std::size_t at)
{
    const std::string_view quoted = changer.pieces[at].text;
    const std::string_view text = quoted.substr(1, quoted.size() - 2);
    const auto say = [&](std::string_view other, double cost) {
        changer.add(Slip::text, cost,
                    {changer.replace(at, quoted.front() + std::string(other) + quoted.front())});
    };
    for (const std::string& other : opposites_of(text)) {
        if (differs_by_a_word(text, other)) {
            say(other, 1.6);
        }
    }
    for (const std::string& lead : changer.clues.leads.texts) {
        const bool is_alike = plain_name(lead.substr(0, 2)) == plain_name(text.substr(0, 2)) ||
                              is_a_slip_for(lead, text);
        if (is_alike || form_of(lead) == form_of(text)) {
            const bool is_in_use = changer.source_has(quoted.front() + lead + quoted.front());
            say(lead, (is_alike ? 1 : 1.5) + (is_in_use ? 1 : 0));
        }
    }
    if (changer.is_python() && text.find('{') != std::string_view::npos &&
        changer.pieces[at - 1].text != "f") {
        changer.add(Slip::punctuation, 1, {changer.before(at, "f")});
    }
    if (!changer.is_python() && changer.pieces[at].line == changer.clues.line_of_the_error) {
        const char other = quoted.front() == '"' ? '\'' : '"';
        changer.add(Slip::punctuation, 0.8,
                    {changer.replace(at, other + std::string(text) + other)});
    }
}

} // namespace

void change_values(Changer& changer)
{
    std::set<double> in_use;
    for (const Piece& piece : changer.pieces.all()) {
        if (piece.is_a_number()) {
            in_use.insert(std::abs(value_of(piece)));
        }
    }
    for (const Statement& statement : changer.statements) {
        for (std::size_t at = statement.first; at < statement.end; ++at) {
            const Piece& piece = changer.pieces[at];
            if (piece.is_a_number()) {
                change_a_number(changer, statement, at, in_use);
            } else if (piece.kind == TokenKind::text && piece.text.size() > 2) {
                change_a_text(changer, at);
            } else if (piece.is_a_name()) {
                add_a_factor(changer, at, in_use);
            }
        }
    }
}

} // namespace hitlab
