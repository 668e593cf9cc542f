#include "core/programs/wire.h"

#include "core/text/names.h"
#include "kit/number_text.h"

#include <nlohmann/json.hpp>

#include <cstdlib>

namespace hitlab {
namespace {

using Wire = nlohmann::json;

const Names forms{"line", "polygon", "rectangle", "oval", "circle", "text"};
const Names wants{"text", "whole", "number", "click"};
const Names endings{"finished", "waiting", "error", "limit", "unsupported"};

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

Point point_in(const Wire& list, std::size_t index)
{
    return {list.at(index), list.at(index + 1)};
}

Drew read_drew(const Wire& event)
{
    Shape shape{.form = named<Form>(event.at(3), forms),
                .size = event.at(5),
                .text = event.at(6),
                .colour = event.at(7),
                .fill = event.at(8)};
    const Wire& numbers = event.at(4);
    for (std::size_t index = 0; index == 0 || index < numbers.size(); index += 2) {
        shape.points.push_back(point_in(numbers, index));
    }
    return {event.at(2), std::move(shape)};
}

Event read_event(const Wire& event)
{
    const int line = event.at(0);
    const auto& kind = event.at(1).get_ref<const std::string&>();
    if (kind == "drew") {
        return {read_drew(event), line};
    }
    if (kind == "erased") {
        return {Erased{unless_null<int>(event.at(2))}, line};
    }
    if (kind == "said") {
        return {Said{event.at(2)}, line};
    }
    if (kind == "asked") {
        return {Asked{event.at(2), named<Wants>(event.at(3), wants),
                      unless_null<double>(event.at(4)), unless_null<double>(event.at(5))},
                line};
    }
    return {Opened{event.at(2), point_in(event, 3), point_in(event, 5), point_in(event, 7)}, line};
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

} // namespace

std::string script_line(const Script& script)
{
    Wire replies = Wire::array();
    for (const Reply& reply : script.replies) {
        replies.push_back(Wire::array({reply.text, reply.click.x, reply.click.y, reply.seconds}));
    }
    const Wire line{
        {"seed", script.seed}, {"traced", script.tracing == Tracing::on}, {"replies", replies}};
    return line.dump(-1, ' ', true, Wire::error_handler_t::replace) + "\n";
}

Record parse_record(std::string_view line)
{
    try {
        const Wire wire = Wire::parse(line);
        const Wire& ending = wire.at("ending");
        Record record{.ending = named<Ending>(ending.at(0), endings),
                      .problem = ending.at(1),
                      .problem_line = ending.at(2),
                      .notes = wire.value("notes", std::vector<std::string>{})};
        record.events.reserve(wire.at("events").size());
        for (const Wire& event : wire.at("events")) {
            record.events.push_back(read_event(event));
        }
        for (const Wire& each : wire.value("evaluations", Wire::array())) {
            record.evaluations.push_back(
                {each.at(0), each.at(1), values_in_words(each.at(2)), each.at(3), each.at(4)});
        }
        return record;
    } catch (const std::exception&) {
        return {.ending = Ending::unsupported,
                .problem = "Hitlab could not read what it drew or said; a number may be infinite"};
    }
}

std::optional<TimedRecord> read_timed_record(Child& host)
{
    const Child::Seconds patience(seconds_until_given_up);
    const auto line = host.read_line(patience);
    const auto microseconds = line ? host.read_line(patience) : std::nullopt;
    if (!line || !microseconds) {
        return std::nullopt;
    }
    return TimedRecord{parse_record(*line),
                       std::chrono::microseconds(std::strtol(microseconds->c_str(), nullptr, 10))};
}

Child::Seconds time_to_charge(Child::Seconds processor_time, Child::Seconds passed)
{
    constexpr double busiest_machine = 6; // how many times slower other work may make a run
    return std::max(processor_time, passed / busiest_machine);
}

} // namespace hitlab
