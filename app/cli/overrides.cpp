#include "cli/request.h"
#include "cli/source_kinds.h"
#include "core/files/sources.h"
#include "core/model/open_assignment.h"
#include "core/text/names.h"
#include "core/text/typed_number.h"

namespace hitlab::cli {
namespace {

Change parse_change(const Game& game, const std::string& text)
{
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos) {
        throw BadInput("expected NAME=VALUE, not " + in_quotes(text));
    }
    const Parameter& setting = find_named("setting", text.substr(0, equals), game.settings);
    return {setting.id, reading(std::string(setting.id),
                                [&] { return parse_number(text.substr(equals + 1)); })};
}

void apply_overrides(Scenario& scenario, const Request& request)
{
    reading("--set", [&] {
        std::vector<Change> changes;
        for (const std::string& text : request.sets) {
            changes.push_back(parse_change(*scenario.game, text));
        }
        scenario.setup.settings = with_changes(*scenario.game, scenario.setup.settings, changes);
    });
    if (request.seed) {
        reading("--seed", [&] { scenario.setup.seed = as_seed(parse_number(*request.seed)); });
    }
    if (request.mistake) {
        reading("--mistake", [&] { choose_mistake(scenario, *request.mistake); });
    }
    if (request.mystery) {
        reading("--mystery",
                [&] { choose_mystery(scenario, as_seed(parse_number(*request.mystery))); });
    }
}

Saying parse_saying(const Game& game, const std::string& text)
{
    const std::size_t equals = text.rfind('=');
    if (equals == std::string::npos || equals == 0) {
        throw BadInput("expected \"TEXT=MEANING\", not " + in_quotes(text));
    }
    return {text.substr(0, equals), meaning_named(game, text.substr(equals + 1))};
}

// A folder may hold several games' programs, and a flag need suit only one of the games.
void for_games_that_take_it(std::span<const Game* const> games,
                            const std::function<void(const Game&)>& take)
{
    std::vector<BadInput> refusals;
    for (const Game* game : games) {
        try {
            take(*game);
        } catch (const BadInput& error) {
            refusals.push_back(error);
        }
    }
    if (refusals.size() == games.size()) {
        const auto most_helpful =
            std::find_if(refusals.begin(), refusals.end(), [](const BadInput& one) {
                return !std::string_view(one.what()).starts_with("unknown setting");
            });
        throw BadInput(most_helpful != refusals.end() ? *most_helpful : refusals.front());
    }
}

// The kind is asked only after a failure, since a file's name does not decide whether it opens.
template <typename Open>
auto open_or_name_its_kind(Open open, const std::string& source,
                           const std::vector<SourceKind>& wanted, Games games)
{
    try {
        return open(source, games);
    } catch (const BadInput&) {
        refuse_other_kinds(source, wanted, games);
        throw;
    }
}

} // namespace

Document open_with_overrides(const std::string& source, const Request& request, Games games)
{
    Document document = open_or_name_its_kind(
        open_source, source, {SourceKind::game, SourceKind::scenario, SourceKind::lesson}, games);
    if (document.top) {
        apply_overrides(document.top->scenario, request);
    }
    for (Step& step : document.steps) {
        apply_overrides(step.scenario, request);
    }
    document.read_again = [source, request, games] {
        return open_with_overrides(source, request, games);
    };
    return document;
}

std::size_t step_index(const Document& document, const Request& request)
{
    if (!request.step) {
        return 0;
    }
    if (document.steps.empty()) {
        throw BadInput("--step: this source is not a lesson, so it has no steps");
    }
    const Parameter step{.id = "the step",
                         .limits = {1, static_cast<double>(document.steps.size())},
                         .kind = Kind::whole};
    return reading("--step", [&] {
        return static_cast<std::size_t>(step.checked(parse_number(*request.step))) - 1;
    });
}

Scenario chosen_scenario(const Request& request, Games games)
{
    const Document document = open_with_overrides(request.sources.front(), request, games);
    return document.at(step_index(document, request)).scenario;
}

Program with_changed_numbers(Program program, const Request& request)
{
    program.changed_numbers = reading("--with", [&] {
        return parse_changed_numbers(request.withs, numbers_in(program.source, program.language()));
    });
    return program;
}

void refuse_changed_numbers(const Request& request)
{
    if (!request.withs.empty()) {
        throw BadInput("--with needs a student's program, such as hit.py. A game takes --set");
    }
}

ChosenAssignment chosen_assignment(const Request& request, Games games)
{
    if (request.assignment) {
        ChosenAssignment chosen = open_or_name_its_kind(open_assignment, *request.assignment,
                                                        {SourceKind::assignment}, games);
        if (request.game && plain_name(*request.game) != chosen.game->id) {
            throw BadInput("--game: the assignment file is for another. Leave --game out");
        }
        return chosen;
    }
    if (!request.game) {
        return {};
    }
    return reading("--game",
                   [&] { return &game_with_tests(find_named("game", *request.game, games)); });
}

std::map<const Game*, Demands>
demands_of(const Request& request, std::span<const Game* const> games, const SharedAssignment& file)
{
    if (model_of(file) != nullptr && (!request.sets.empty() || !request.says.empty())) {
        throw BadInput("--set and --says are for a game, and not for an assignment from a model");
    }
    std::map<const Game*, Demands> demands;
    for (const Game* game : games) {
        demands[game] = demands_in(file);
    }
    for (const std::string& text : request.sets) {
        reading("--set", [&] {
            for_games_that_take_it(games, [&](const Game& game) {
                const Change change = parse_change(game, text);
                Settings(game.settings).set(change);
                std::erase_if(demands[&game].settings,
                              [&](Change old) { return old.id == change.id; });
                demands[&game].settings.push_back(change);
            });
        });
    }
    for (const std::string& text : request.says) {
        reading("--says", [&] {
            for_games_that_take_it(games, [&](const Game& game) {
                const Saying saying = parse_saying(game, text);
                std::erase_if(demands[&game].sayings,
                              [&](const Saying& old) { return old.text == saying.text; });
                demands[&game].sayings.push_back(saying);
            });
        });
    }
    return demands;
}

NewLines new_lines_of(const Request& request)
{
    return request.changes ? NewLines::shown : NewLines::hidden;
}

bool counts_as_failed(TestStatus status, const Request& request)
{
    return request.strict ? status != TestStatus::pass : status == TestStatus::fail;
}

} // namespace hitlab::cli
