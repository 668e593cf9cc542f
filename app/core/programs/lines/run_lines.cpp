#include "core/programs/lines/run_lines.h"

#include "core/pictures/window_places.h"
#include "core/text/key_names.h"
#include "core/text/names.h"
#include "core/text/typed_number.h"
#include "kit/number_text.h"

#include <sstream>

namespace hitlab {
namespace {

RunLine click_at(const std::string& place, const std::optional<Opened>& window)
{
    std::istringstream words(place);
    std::string x;
    std::string y;
    std::string more;
    if (!(words >> x >> y) || words >> more) {
        throw BadInput("write click X Y, such as click 100 250");
    }
    x.erase(x.find_last_not_of(',') + 1);
    const Point own{parse_number(x), parse_number(y)};
    const Point pixel = window ? pixel_at(*window, own) : own;
    if (!window || !contains({-0.5, -0.5, window->size.x + 0.5, window->size.y + 0.5}, pixel)) {
        throw BadInput(window ? "that click is outside the program's window"
                              : "the program has no window to click in");
    }
    return {{{.act = Act::click, .pixel = pixel}, {.act = Act::release, .pixel = pixel}}};
}

RunLine press_of(const std::string& typed)
{
    std::istringstream words(typed);
    std::string name;
    if (std::string more; !(words >> name) || words >> more) {
        throw BadInput("write key NAME, such as key Up or key a");
    }
    name = key_called(name);
    return {{{.act = Act::press, .name = name, .text = letter_typed_by(name)},
             {.act = Act::lift, .name = name}}};
}

} // namespace

RunLine parse_run_line(std::string_view line, const std::optional<Opened>& window)
{
    const std::string whole = with_plain_characters(line);
    const std::size_t start = whole.find_first_not_of(" \t");
    if (start == std::string::npos) {
        return {};
    }
    const std::size_t end = std::min(whole.find_first_of(" \t", start), whole.size());
    const std::string rest = whole.substr(std::min(end + 1, whole.size()));
    const Names kinds{"click", "key", "type", "wait"};
    const std::string_view kind =
        kinds[index_of_name("input", whole.substr(start, end - start), kinds)];
    if (kind == "click") {
        return click_at(rest, window);
    }
    if (kind == "key") {
        return press_of(rest);
    }
    if (kind == "type") {
        return {{{.act = Act::type, .text = rest}}};
    }
    constexpr Parameter seconds{.id = "the wait", .limits = {0, 86'400}};
    return {.seconds_to_wait = seconds.checked(parse_number(rest))};
}

std::vector<std::string> lines_for(std::span<const PlayerInput> inputs,
                                   const std::optional<Opened>& window)
{
    std::vector<std::string> lines;
    for (const PlayerInput& input : inputs) {
        if (input.act == Act::answer || input.act == Act::type) {
            lines.push_back((input.act == Act::type ? "type " : "") + input.text);
        } else if (input.act == Act::press) {
            lines.push_back("key " + input.name);
        } else if (input.act == Act::click && input.name == "1") {
            const Point place = place_at(window.value(), input.pixel);
            lines.push_back("click " + rounded(place.x, 6) + " " + rounded(place.y, 6));
        } else if (input.act == Act::click || input.act == Act::drag) {
            throw BadInput(
                "a case holds answers, keys and left clicks, but no drag or other button");
        }
    }
    return lines;
}

} // namespace hitlab
