// What comes back along the wire.

#include "core/pictures/pixels.h"
#include "core/programs/wire.h"
#include "core/text/names.h"
#include "kit/number_text.h"
#include "kit/testing/characters.h"

#include <nlohmann/json.hpp>

#include <bit>
#include <charconv>
#include <utility>

namespace hitlab {
namespace {

using Wire = nlohmann::json;

constexpr std::size_t packed_size = 16; // of one number

const Names kinds_wanted{"text", "whole", "number", "click", "key"};
const Names endings{"finished", "waiting", "error", "limit", "unsupported"};
const Names kinds_heard{"text", "click", "drag", "key", "type", "other_buttons"};
const Names anchors{"centre", "top_left", "bottom_left", "bottom", "bottom_right"};
const Names arrows{"none", "first", "last", "both"};

template <typename Enum>
Enum named(const Wire& name, const Names& names)
{
    return static_cast<Enum>(index_of_name("name", name.get_ref<const std::string&>(), names));
}

template <typename Value>
std::optional<Value> unless_null(const Wire& value)
{
    return value.is_null() ? std::nullopt : std::optional(value.get<Value>());
}

// The library's own conversion is undefined for a number that does not fit.
int whole(const Wire& number)
{
    if (!(std::abs(number.get<double>()) <= std::numeric_limits<int>::max())) {
        throw std::out_of_range("too large for a whole number");
    }
    return number;
}

Point point_in(const Wire& list, std::size_t index)
{
    return {list.at(index), list.at(index + 1)};
}

double unpacked(std::string_view digits)
{
    std::uint64_t bits = 0;
    const char* const end = digits.data() + digits.size();
    if (digits.size() != packed_size || std::from_chars(digits.data(), end, bits, 16).ptr != end ||
        !std::isfinite(std::bit_cast<double>(bits))) {
        throw std::out_of_range("not a finite number");
    }
    return std::bit_cast<double>(bits);
}

// There is at least one.
std::vector<Point> read_points(const Wire& numbers)
{
    std::vector<Point> points;
    if (numbers.is_string()) {
        const std::string_view digits = numbers.get_ref<const std::string&>();
        for (std::size_t at = 0; at == 0 || at < digits.size(); at += 2 * packed_size) {
            points.push_back({unpacked(digits.substr(at, packed_size)),
                              unpacked(digits.substr(at + packed_size, packed_size))});
        }
        return points;
    }
    for (std::size_t index = 0; index == 0 || index < numbers.size(); index += 2) {
        points.push_back(point_in(numbers, index));
    }
    return points;
}

Style read_style(const Wire& look, const ReportReader::Pictures& pictures)
{
    Style style{.layer = look.contains("layer") ? whole(look["layer"]) : 0,
                .width = look.value("width", 1.0),
                .is_round = look.contains("round"),
                .is_a_turtle = look.contains("turtle"),
                .lettering = {.is_bold = look.contains("bold"),
                              .is_italic = look.contains("italic"),
                              .is_underlined = look.contains("underline"),
                              .has_fixed_width = look.contains("fixed_width")}};
    if (look.contains("arrow")) {
        style.arrows = named<Arrows>(look["arrow"], arrows);
    }
    if (look.contains("anchor")) {
        style.lettering.anchor = named<Anchor>(look["anchor"], anchors);
    }
    if (look.contains("field")) {
        style.box = {point_in(look["field"], 0), look.at("caret")};
    }
    if (look.contains("picture") && pictures.contains(whole(look["picture"]))) {
        style.pixels = pictures.at(look["picture"]);
    }
    return style;
}

Drew read_drew(const Wire& event, const ReportReader::Pictures& pictures)
{
    Shape shape{.form = named<Form>(event.at(3), form_names),
                .points = read_points(event.at(4)),
                .size = event.at(5),
                .text = event.at(6),
                .colour = event.at(7),
                .fill = event.at(8)};
    if (event.size() > 9 && !event[9].is_null()) {
        shape.style = read_style(event[9], pictures);
    }
    return {whole(event.at(2)), std::move(shape)};
}

Opened read_opened(const Wire& event)
{
    return {event.at(2),
            point_in(event, 3),
            point_in(event, 5),
            point_in(event, 7),
            event.size() > 9 ? event[9].get<std::string>() : "",
            event.size() > 10 ? OldShapes::keep_their_pixels : OldShapes::keep_their_numbers};
}

Event read_event(const Wire& event, const std::string& kind, const ReportReader::Pictures& pictures)
{
    const int line = whole(event.at(0));
    if (kind == "drew") {
        return {read_drew(event, pictures), line};
    }
    if (kind == "erased") {
        return {Erased{event.at(2).is_null() ? std::nullopt : std::optional(whole(event[2]))},
                line};
    }
    if (kind == "said") {
        return {Said{event.at(2)}, line};
    }
    if (kind == "asked") {
        return {Asked{event.at(2), named<Wants>(event.at(3), kinds_wanted),
                      unless_null<double>(event.at(4)), unless_null<double>(event.at(5))},
                line};
    }
    return kind == "stopped" ? Event{Stopped{}, line} : Event{read_opened(event), line};
}

// A number keeps enough digits to show how it compares with each of its neighbours.
std::string values_in_words(const Wire& parts)
{
    std::string words;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        std::string part = parts[index].is_number() ? rounded(parts[index].get<double>())
                                                    : parts[index].get<std::string>();
        for (const std::size_t other : {index - 2, index + 2}) {
            if (parts[index].is_number() && other < parts.size() && parts[other].is_number()) {
                const std::string apart = apart_from(parts[index], parts[other]);
                part = apart.size() > part.size() ? apart : part;
            }
        }
        words += (index == 0 ? "" : " ") + part;
    }
    return words;
}

std::vector<Evaluation> read_comparisons(const Wire& list)
{
    std::vector<Evaluation> comparisons;
    for (const Wire& each : list) {
        comparisons.push_back({whole(each.at(0)), each.at(1), values_in_words(each.at(2)),
                               each.at(3), static_cast<std::size_t>(whole(each.at(4)))});
    }
    return comparisons;
}

ProgramState read_state(const Wire& step)
{
    ProgramState state{.comparisons = read_comparisons(step.at(4))};
    std::ranges::transform(step.at(2), std::back_inserter(state.calls), whole);
    const Wire& variables = step.at(3);
    state.variables.reserve(variables.size() / 2);
    for (std::size_t index = 0; index < variables.size(); index += 2) {
        state.variables.push_back({variables[index], variables.at(index + 1)});
    }
    return state;
}

Wait read_wait(const Wire& waits)
{
    Wait wait{.until = unless_null<double>(waits.at(1)), .line = whole(waits.at(2))};
    for (const Wire& word : waits.at(0)) {
        if (word == "fresh") {
            wait.ignores_earlier_inputs = true;
        } else {
            wait.heard.push_back(named<Heard>(word, kinds_heard));
        }
    }
    return wait;
}

void read_how_it_goes_on(const Wire& wire, HostReport& report)
{
    if (wire.contains("waits")) {
        report.wait = read_wait(wire["waits"]);
    } else if (wire.contains("reads")) {
        report.picture_to_read = wire["reads"];
    } else if (wire.contains("ending")) {
        const Wire& ending = wire["ending"];
        const Wire& kind = ending.at(0);
        report.is_an_animation = kind == "animation";
        report.record.never_ends = kind == "endless" || kind == "stays_open";
        if (report.is_an_animation || report.record.never_ends) {
            report.record.ending = kind == "endless" ? Ending::limit : Ending::finished;
        } else {
            report.record.ending = named<Ending>(kind, endings);
        }
        report.record.problem = ending.at(1);
        report.record.problem_line = whole(ending.at(2));
    }
}

// A C++ program may print any bytes. Those that are not UTF-8 become U+FFFD.
Wire parsed(std::string_view line)
{
    return is_utf8(line) ? Wire::parse(line) : Wire::parse(repaired(line));
}

} // namespace

HostReport ReportReader::read(std::string_view line)
{
    try {
        const Wire wire = parsed(line);
        HostReport report{.record = {.ending = Ending::running,
                                     .evaluations = wire.contains("evaluations")
                                                        ? read_comparisons(wire["evaluations"])
                                                        : std::vector<Evaluation>(),
                                     .notes = wire.value("notes", std::vector<std::string>{}),
                                     .doubt = wire.value("doubt", "")},
                          .unfinished_line = wire.value("unfinished", ""),
                          .facts = wire.value("facts", ErrorFacts{}),
                          .is_the_hosts_last = wire.value("spent", false)};
        read_how_it_goes_on(wire, report);
        std::vector<Event>& events = report.record.events;
        events.reserve(wire.at("events").size());
        for (const Wire& each : wire.at("events")) {
            const auto& kind = each.at(1).get_ref<const std::string&>();
            if (kind == "step") {
                state_ = std::make_shared<const ProgramState>(read_state(each));
                starts_a_step_ = true;
            } else if (kind == "ran") {
                report.record.lines_run.push_back(whole(each.at(0)));
            } else if (kind == "clock") {
                seconds_ = each.at(2);
            } else if (kind == "picture" && each.at(3).is_null()) {
                pictures_.erase(whole(each.at(2)));
            } else if (kind == "picture") {
                pictures_[whole(each.at(2))] = std::make_shared<const Pixels>(
                    read_picture(each.at(3).get_ref<const std::string&>()).value());
            } else {
                Event& event = events.emplace_back(read_event(each, kind, pictures_));
                event.state = state_;
                event.seconds = seconds_;
                event.is_in_the_same_step = !std::exchange(starts_a_step_, false) && state_;
            }
        }
        return report;
    } catch (const std::exception&) {
        return {.record = {.ending = Ending::unsupported,
                           .problem = "Hitlab could not read what it drew or said; a number may "
                                      "be infinite"},
                .is_the_hosts_last = true};
    }
}

} // namespace hitlab
