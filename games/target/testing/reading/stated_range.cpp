#include "target/testing/reading/stated_range.h"

namespace hitlab::target {
namespace {

constexpr std::string_view digits = "0123456789";

struct Numeral {
    std::string_view before; // the text since the last one
    double value = 0;
};

std::vector<Numeral> numerals_in(std::string_view text)
{
    std::vector<Numeral> numerals;
    for (std::size_t place = text.find_first_of(digits); place != std::string_view::npos;
         place = text.find_first_of(digits)) {
        Numeral numeral{text.substr(0, place)};
        double scale = 0; // until the decimal point
        for (; place < text.size(); ++place) {
            if (const std::size_t digit = digits.find(text[place]); digit < digits.size()) {
                numeral.value = numeral.value * 10 + static_cast<double>(digit);
                scale *= 10;
            } else if (text[place] == '.' && scale == 0 && !text.substr(place).starts_with("..")) {
                scale = 1;
            } else {
                break;
            }
        }
        numeral.value /= std::max(scale, 1.0);
        numerals.push_back(numeral);
        text.remove_prefix(place);
    }
    return numerals;
}

bool joins_a_range(const Numeral& first, const Numeral& second, const Dictionary& dictionary)
{
    std::string joint(second.before);
    std::erase(joint, ' ');
    if (joint.starts_with("°")) {
        joint.erase(0, std::string_view("°").size());
    }
    const Senses senses = dictionary.senses_in(joint);
    return joint == "-" || joint == "–" || joint == "—" || joint == "−" || joint == "to" ||
           joint == ".." || joint == "..." || senses == Senses{Sense::through} ||
           (senses == Senses{Sense::also} &&
            has(dictionary.senses_in(first.before), Sense::between));
}

} // namespace

std::optional<Range> range_stated_in(std::string_view text, const Dictionary& dictionary)
{
    constexpr double believable = 1e6;
    const std::vector<Numeral> numerals = numerals_in(text);
    for (std::size_t index = 1; index < numerals.size(); ++index) {
        const Numeral& first = numerals[index - 1];
        const Range range{first.before.ends_with('-') ? -first.value : first.value,
                          numerals[index].value};
        if (range.from < range.to && range.to - range.from < believable &&
            joins_a_range(first, numerals[index], dictionary)) {
            return range;
        }
    }
    return std::nullopt;
}

} // namespace hitlab::target
