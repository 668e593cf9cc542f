#include "core/files/document.h"
#include "core/run/replay.h"
#include "core/text/input_line.h"
#include "kit/number_text.h"

namespace hitlab {

// Every string here is an id or an input line, so none needs escaping.
std::string to_toml(const Scenario& scenario)
{
    const Game& game = *scenario.game;
    std::string text;
    const auto add = [&text](std::string_view key, const std::string& value) {
        text += std::string(key) + " = " + value + "\n";
    };
    const auto string = [](std::string_view value) { return '"' + std::string(value) + '"'; };

    add("format", std::to_string(file_format));
    add("game", string(game.id));
    add("seed", std::to_string(scenario.setup.seed));
    if (scenario.mystery) {
        add("mystery", std::to_string(*scenario.mystery));
    } else if (scenario.setup.mistake != nullptr) {
        add("mistake", string(scenario.setup.mistake->id));
    }

    std::string inputs;
    for (const Input& input : scenario.inputs) {
        inputs += "\n    " + string(to_text(game, input)) + ",";
    }
    add("inputs", inputs.empty() ? "[]" : "[" + inputs + "\n]");
    add("expect", string(final_moment(scenario).round->verdict().outcome.id));

    text += "\n[settings]\n";
    for (const Parameter& setting : game.settings) {
        if (!scenario.setup.settings.is_following(setting)) {
            add(setting.id, exact(scenario.setup.settings[setting]));
        }
    }
    return text;
}

} // namespace hitlab
