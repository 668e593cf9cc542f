#include "core/files/document.h"
#include "core/run/replay.h"
#include "core/text/input_line.h"
#include "kit/number_text.h"

namespace hitlab {

namespace {

// Every string here is an id or an input line, so none needs escaping.
std::string quoted_id(std::string_view id)
{
    return '"' + std::string(id) + '"';
}

std::string key_line(std::string_view key, const std::string& value)
{
    return std::string(key) + " = " + value + "\n";
}

std::string run_lines(const Scenario& scenario, std::optional<Outcome> expect = {})
{
    const Game& game = *scenario.game;
    std::string text = key_line("game", quoted_id(game.id)) +
                       key_line("seed", std::to_string(scenario.setup.seed));
    if (scenario.mystery) {
        text += key_line("mystery", std::to_string(*scenario.mystery));
    } else if (scenario.setup.mistake != nullptr) {
        text += key_line("mistake", quoted_id(scenario.setup.mistake->id));
    }

    std::string inputs;
    for (const Input& input : scenario.inputs) {
        inputs += "\n    " + quoted_id(to_text(game, input)) + ",";
    }
    return text + key_line("inputs", inputs.empty() ? "[]" : "[" + inputs + "\n]") +
           key_line(
               "expect",
               quoted_id(expect ? expect->id : final_moment(scenario).round->verdict().outcome.id));
}

std::string setting_lines(const Scenario& scenario, const std::string& prefix)
{
    std::string text;
    for (const Parameter& setting : scenario.game->settings) {
        if (!scenario.setup.settings.is_following(setting)) {
            text +=
                key_line(prefix + std::string(setting.id), exact(scenario.setup.settings[setting]));
        }
    }
    return text;
}

} // namespace

std::string to_toml(const Scenario& scenario, std::optional<Outcome> expect)
{
    return key_line("format", std::to_string(file_format)) + run_lines(scenario, expect) +
           "\n[settings]\n" + setting_lines(scenario, "");
}

// It leaves nothing to the top of the file, so it means the same in any lesson.
std::string step_toml(const Step& step)
{
    std::string shown;
    const auto show = [&shown](std::string_view id) {
        shown += (shown.empty() ? "" : ", ") + quoted_id(id);
    };
    std::for_each(step.overlays.begin(), step.overlays.end(), show);
    for (const PanelName& each : panel_names) {
        if (each.panel == step.panel) {
            show(each.id);
        }
    }
    return "[[step]]\ntitle = \"\"\nsay = \"\"\n" + run_lines(step.scenario) +
           (step.scenario.setup.mistake == nullptr ? key_line("mistake", quoted_id("none")) : "") +
           key_line("show", "[" + shown + "]") + setting_lines(step.scenario, "settings.");
}

} // namespace hitlab
