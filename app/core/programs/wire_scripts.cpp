// What Hitlab sends along the wire.

#include "core/pictures/pixels.h"
#include "core/programs/wire.h"
#include "kit/number_text.h"

#include <nlohmann/json.hpp>

namespace hitlab {
namespace {

const Names acts{"answer", "click", "drag", "release", "press", "lift", "type", "reply"};

std::string framed(std::string_view kind, const PlayerInput& input)
{
    return std::string(kind) + " " + exact(input.seconds) + " " + exact(input.pixel.x) + " " +
           exact(input.pixel.y) + " " + input.name + " " + std::to_string(input.text.size()) +
           "\n" + input.text;
}

std::string options_for(Tracing tracing, Haste haste)
{
    return std::string(tracing != Tracing::off ? " traced" : "") +
           (tracing == Tracing::of_lines ? " lines" : "") + (haste != Haste::none ? " hasty" : "") +
           (haste == Haste::for_a_changed_program ? " try" : "");
}

} // namespace

std::string script_text(const Script& script)
{
    std::string text = std::to_string(script.seed) + " " + std::to_string(script.replies.size()) +
                       options_for(script.tracing, script.haste) +
                       (script.polling == Polling::in_real_time ? " real_polls\n" : "\n");
    for (const Reply& reply : script.replies) {
        text += input_text({Act::reply, reply.seconds, reply.click, "1", reply.text});
    }
    return text;
}

std::string script_text(const LiveScript& script)
{
    return std::to_string(script.seed) + " 0 live" + options_for(script.tracing, script.haste) +
           (script.seeds == Seeds::its_own ? " own_seeds" : "") +
           (script.last_window == LastWindow::is_closed ? " closes" : "") +
           (script.pace == Pace::its_own ? " paced\n" : "\n");
}

std::string with_a_new_source(std::string script)
{
    return script.insert(script.find('\n'), " new_source");
}

std::string input_text(const PlayerInput& input)
{
    return framed(acts.at(static_cast<std::size_t>(input.act)), input);
}

std::string time_text(double seconds)
{
    return framed("time", {.seconds = seconds});
}

std::string picture_text(const std::optional<Pixels>& pixels)
{
    if (!pixels) {
        return time_text(0);
    }
    return framed("picture",
                  {.pixel = {1.0 * pixels->width, 1.0 * pixels->height}, .text = as_rgba(*pixels)});
}

std::string stop_text()
{
    return framed("stop", {});
}

std::string script_as_json(const Script& script)
{
    nlohmann::json replies = nlohmann::json::array();
    for (const Reply& reply : script.replies) {
        replies.push_back(
            nlohmann::json::array({reply.text, reply.click.x, reply.click.y, reply.seconds}));
    }
    const nlohmann::json line{
        {"seed", script.seed}, {"traced", script.tracing == Tracing::on}, {"replies", replies}};
    return line.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace) + "\n";
}

} // namespace hitlab
