#include "gui/panels/tabs/rule_lines.h"

#include <algorithm>

namespace hitlab::gui {
namespace {

constexpr std::size_t most_chips = 3;
constexpr std::size_t most_notes = 6;

// The values that one line saw. A line in a loop sees the same ones many times.
struct LineValues {
    std::string values;
    std::optional<bool> result;
    std::string_view code;
    int times = 1;

    Chip chip() const
    {
        Chip chip = result ? comparison_chip(values, *result) : Chip{values};
        chip.words += times > 1 ? "  x" + std::to_string(times) : "";
        return chip;
    }
};

std::vector<LineValues> chips_for(const Listing& listing, int line, Readings readings)
{
    std::vector<LineValues> chips;
    std::size_t notes = 0;
    for (const Reading& reading : readings) {
        if (reading.site.line != line || !listing.holds(reading.site)) {
            continue;
        }
        const std::string values = reading.values();
        const auto same = std::find_if(chips.begin(), chips.end(), [&](const LineValues& chip) {
            return chip.code == reading.site.code && (!reading.result || chip.values == values);
        });
        if (same == chips.end()) {
            chips.push_back(
                {reading.result ? values : "= " + values, reading.result, reading.site.code});
        } else if (reading.result) {
            ++same->times;
        } else if (++notes <= most_notes) {
            same->values += notes < most_notes ? ", " + values : ", ...";
        }
    }
    chips.erase(chips.begin(),
                chips.end() - static_cast<std::ptrdiff_t>(std::min(chips.size(), most_chips)));
    return chips;
}

// What stands between the brackets of a line's WATCH or NOTE.
std::vector<Token> condition_in(const std::vector<Token>& line)
{
    auto token = std::find_if(line.begin(), line.end(), [](const Token& one) {
        return one.text == "WATCH" || one.text == "NOTE";
    });
    std::vector<Token> inside;
    for (int depth = 0; token != line.end() && (depth > 0 || inside.empty()); ++token) {
        depth -= token->text == ")" ? 1 : 0;
        if (depth > 0) {
            inside.push_back(*token);
        }
        depth += token->text == "(" ? 1 : 0;
    }
    return inside.empty() ? line : inside;
}

} // namespace

std::vector<CodeLine> lines_of_rule(const Listing& listing, Readings readings, Extent extent)
{
    std::vector<CodeLine> lines;
    const auto differing_lines = std::count_if(listing.lines.begin(), listing.lines.end(), differs);
    int number = listing.first_line;
    for (const Tokens& tokens : listing.lines) {
        std::vector<LineValues> values = chips_for(listing, number++, readings);
        const bool is_the_difference = differs(tokens) && differing_lines == 1;
        if ((extent == Extent::differences && !differs(tokens) && differing_lines > 0) ||
            (extent == Extent::essentials && values.empty() && !is_the_difference)) {
            continue;
        }
        if (extent == Extent::few_values && !differs(tokens)) {
            values.clear();
        }
        const bool is_cut = extent == Extent::essentials && !values.empty();
        lines.push_back({is_cut ? condition_in(tokens) : tokens});
        for (const LineValues& each : values) {
            lines.back().chips.push_back(each.chip());
            lines.back().condition = each.code;
        }
    }
    return lines;
}

} // namespace hitlab::gui
