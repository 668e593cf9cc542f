#include "core/files/document.h"
#include "core/files/document_keys.h"
#include "core/text/fingerprint.h"
#include "core/text/input_line.h"
#include "core/text/size_limits.h"
#include "core/text/typed_number.h"
#include "kit/number_text.h"

#include <algorithm>

namespace hitlab {
namespace {

const Names top_keys{"format", "game",   "seed",     "mistake", "mystery",
                     "inputs", "expect", "settings", "title",   "step"};
const Names step_keys{"format",  "game",     "seed",  "mistake", "mystery", "inputs",
                      "expect",  "settings", "title", "say",     "ask",     "show",
                      "choices", "answer",   "then",  "notes"};

constexpr Range choice_counts{2, 6};

void read_show(const std::string& name, Step& step)
{
    Names names = ids_of(step.scenario.game->overlays);
    names.push_back(grid_overlay.id);
    const std::size_t overlay_count = names.size();
    for (const PanelName& panel : panel_names) {
        names.push_back(panel.id);
    }
    const std::size_t first_setting = names.size();
    for (const Parameter& setting : step.scenario.game->settings) {
        names.push_back(setting.id);
    }
    const std::size_t index = index_of_name("overlay, panel or setting", name, names);
    if (index < overlay_count) {
        step.overlays.push_back(names[index]);
    } else if (index < first_setting) {
        step.panel = panel_names.at(index - overlay_count).panel;
    } else {
        const Parameter* setting = &step.scenario.game->settings[index - first_setting];
        std::erase(step.sliders, setting);
        step.sliders.push_back(setting);
    }
}

// A choice may be a number, and then needs no quotes.
std::string words_of(const toml::node& node, std::string_view key)
{
    return node.is_number() ? exact(number_of(node, key)) : text_of(node, key);
}

void read_choices(const toml::node& node, Step& step)
{
    const double count = node.is_array() ? static_cast<double>(node.as_array()->size()) : 1;
    if (count < choice_counts.from || count > choice_counts.to) {
        throw BadInput(R"(choices must be a list of two to six, such as ["Yes", "No"])");
    }
    for (const toml::node& item : *node.as_array()) {
        const std::string choice = words_of(item, "each of choices");
        if (plain_name(choice).empty() ||
            std::count(step.choices.begin(), step.choices.end(), choice) > 0) {
            throw BadInput("choices must differ from each other, and none may be empty");
        }
        step.choices.push_back(choice);
    }
}

void read_words(const TomlKeys& keys, Step& step)
{
    keys.text("title", [&](const std::string& text) { step.title = text; });
    keys.text("say", [&](const std::string& text) { step.say = text; });
    keys.text("ask", [&](const std::string& text) { step.ask = text; });
    keys.text("then", [&](const std::string& text) { step.then = text; });
    keys.text("notes", [&](const std::string& text) { step.notes = text; });
    keys.node("answer", [&](const toml::node& node) { step.answer = words_of(node, "answer"); });
    keys.node("choices", [&](const toml::node& node) { read_choices(node, step); });
    for (const char* key : {"choices", "answer", "then"}) {
        keys.node(key, [&](const toml::node& /*node*/) {
            if (step.ask.empty()) {
                throw BadInput(std::string(key) + " belongs to a question; add ask = \"...\"");
            }
        });
    }
}

// `scenario` holds what the step inherits from the top of the file.
Step read_step(const TomlKeys& keys, Scenario scenario, Games games)
{
    keys.text("game", [&](const std::string& id) {
        const Game& game = find_named("game", id, games);
        if (&game != scenario.game) {
            scenario = fresh_scenario(game, scenario.setup.seed);
        }
    });
    if (scenario.game == nullptr) {
        throw missing_game(games);
    }
    keys.number("seed", [&](double value) { scenario.setup.seed = as_seed(value); });
    keys.text("mistake", [&](const std::string& id) { choose_mistake(scenario, id); });
    keys.number("mystery", [&](double value) {
        if (keys.has("mistake")) {
            throw BadInput("a mystery picks its own mistake; give mystery or mistake, not both");
        }
        choose_mystery(scenario, as_seed(value));
    });
    keys.node("settings", [&](const toml::node& node) {
        scenario.setup.settings =
            with_changes(*scenario.game, scenario.setup.settings, changes_in(node, *scenario.game));
    });
    if (keys.has("inputs")) {
        scenario.inputs.clear();
    }
    std::optional<std::string> warning;
    keys.each_text("inputs", [&](const std::string& line) {
        add_input_line(scenario, line);
        if (!warning && line.find(',') != std::string::npos) {
            warning = ambiguity_warning(*scenario.game, line);
        }
    });

    Step step{.scenario = std::move(scenario), .warning = warning};
    keys.text("expect", [&](const std::string& id) {
        step.expect = find_named("outcome", id, step.scenario.game->outcomes);
    });
    read_words(keys, step);
    keys.each_text("show", [&](const std::string& name) { read_show(name, step); });
    return step;
}

std::vector<Step> read_steps(const toml::node& node, const Scenario& top, Games games)
{
    if (!node.is_array_of_tables()) {
        throw BadInput("each step starts with [[step]], in double brackets");
    }
    std::vector<Step> steps;
    std::size_t input_count = 0;
    for (const toml::node& table : *node.as_array()) {
        at_line_of(table, [&] {
            steps.push_back(read_step(TomlKeys(table, "key", step_keys), top, games));
            check_format(*table.as_table(), file_format);
            input_count += steps.back().scenario.inputs.size();
            if (input_count > most_lesson_inputs) {
                throw BadInput("a lesson is limited to 250,000 inputs over all its steps");
            }
        });
    }
    return steps;
}

} // namespace

Document parse_document(std::string_view text, Games games)
{
    const toml::table table = parse_toml(text);
    if (has_an_assignments_keys(table)) {
        throw BadInput("this is an assignment file, and no run or lesson. Open it in the window, "
                       "or give it with --assignment");
    }
    check_format(table, file_format);
    check_for_stray_settings(table, games);
    const TomlKeys keys(table, "key", top_keys);

    Document document{.origin = "pasted " + fingerprint(text), .text = std::string(text)};
    keys.text("title", [&](const std::string& title) { document.title = title; });
    Scenario top{.setup = {.seed = random_seed()}};
    keys.number("seed", [&](double value) { top.setup.seed = as_seed(value); });

    // A lesson may leave the game to its steps, if nothing at the top depends on it.
    const Names need_a_game{"game", "mistake", "mystery", "inputs", "expect", "settings"};
    if (!keys.has("step") || std::any_of(need_a_game.begin(), need_a_game.end(),
                                         [&](std::string_view key) { return keys.has(key); })) {
        document.top = read_step(keys, top, games);
        top = document.top->scenario;
    }
    keys.node("step",
              [&](const toml::node& node) { document.steps = read_steps(node, top, games); });
    return document;
}

} // namespace hitlab
