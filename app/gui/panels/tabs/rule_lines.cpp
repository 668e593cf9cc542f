#include "gui/panels/tabs/rule_lines.h"

#include "core/run/merged_rule.h"

#include <algorithm>
#include <utility>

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

// A value whose own line is not shown must say what it is the value of.
std::string caption_of(const Reading& reading, const RuleLine& line)
{
    if (std::count(line.lone_notes.begin(), line.lone_notes.end(), reading.site.line) > 0) {
        return std::string(reading.site.code) + (reading.result ? ": " : " = ");
    }
    return reading.result ? "" : "= ";
}

std::vector<LineValues> chips_for(const Listing& listing, const RuleLine& line, Readings readings)
{
    std::vector<LineValues> chips;
    std::size_t notes = 0;
    for (const Reading& reading : readings) {
        if (!line.shows(reading.site) || !listing.holds(reading.site)) {
            continue;
        }
        const std::string values = reading.values();
        const auto same = std::find_if(chips.begin(), chips.end(), [&](const LineValues& chip) {
            return chip.code == reading.site.code && (!reading.result || chip.values == values);
        });
        if (same == chips.end()) {
            chips.push_back(
                {caption_of(reading, line) + values, reading.result, reading.site.code});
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

CodeLine with_values(const Listing& listing, const RuleLine& line, Readings readings)
{
    CodeLine shown{line.tokens};
    for (const LineValues& each : chips_for(listing, line, readings)) {
        shown.chips.push_back(each.chip());
        shown.condition = each.code;
    }
    return shown;
}

enum class Extent {
    whole,
    body,       // from the first line with a value or a difference on, without lone brackets
    essentials, // the lines that differ or, if none does, those with values
};

bool is_a_version(const CodeLine& line)
{
    return line.tone != Tone::neutral;
}

bool is_a_lone_bracket(const CodeLine& line)
{
    return text_of(line.tokens).find_first_not_of(" {}") == std::string::npos;
}

std::vector<CodeLine> folded(const std::vector<CodeLine>& lines, Extent extent)
{
    const bool compares = std::any_of(lines.begin(), lines.end(), is_a_version);
    std::vector<CodeLine> kept;
    bool has_skipped = false;
    for (const CodeLine& line : lines) {
        const bool is_essential = compares ? is_a_version(line) : !line.chips.empty();
        const bool is_in_body = !kept.empty() || is_essential || !line.chips.empty();
        if (extent == Extent::whole ||
            (!is_a_lone_bracket(line) && (extent == Extent::body ? is_in_body : is_essential))) {
            kept.push_back(line);
            kept.back().follows_a_fold = std::exchange(has_skipped, false);
        } else {
            has_skipped = true;
        }
    }
    return kept;
}

} // namespace

std::vector<CodeLine> lines_of_rule(const Listing& listing, Language language, Readings readings)
{
    std::vector<CodeLine> lines;
    for (const RuleLine& line : listing.lines(language)) {
        lines.push_back(with_values(listing, line, readings));
    }
    return lines;
}

std::vector<CodeLine> lines_of_pair(const Comparison& pair, Language language, Readings wrong,
                                    Readings right)
{
    if (pair.wrong->python.empty() || pair.right->python.empty()) {
        language = Language::cpp;
    }
    std::vector<CodeLine> lines;
    for (const MergedLine& each :
         merged(pair.wrong->lines(language), pair.right->lines(language))) {
        if (each.version == Version::right) {
            lines.push_back(with_values(*pair.right, each.line, right));
            lines.back().tone = Tone::good;
        } else {
            lines.push_back(with_values(*pair.wrong, each.line, wrong));
            lines.back().tone = each.version == Version::wrong ? Tone::bad : Tone::neutral;
        }
    }
    return lines;
}

FittedCode fit_code(const std::vector<CodeLine>& lines, float width, float height)
{
    constexpr float smallest = 13;
    FittedCode fitted;
    for (const Extent extent : {Extent::whole, Extent::body, Extent::essentials}) {
        fitted.lines = folded(lines, extent);
        for (const float type_size : {usual_code_size, smallest + 1, smallest}) {
            fitted.style = {width, type_size};
            const CodeSize size = measure_code(fitted.lines, fitted.style);
            if (size.height <= height && (!size.wraps || type_size == smallest)) {
                return fitted;
            }
        }
    }
    return fitted;
}

} // namespace hitlab::gui
