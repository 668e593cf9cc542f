#include "core/files/json.h"

#include "core/files/json_number.h"
#include "core/files/sources.h"
#include "core/text/input_line.h"
#include "kit/testing/assignment.h"

namespace hitlab {
namespace {

Json field_json(const Field& field)
{
    if (const auto* value = std::get_if<std::optional<double>>(&field.value)) {
        return json_number(*value);
    }
    if (const auto* words = std::get_if<std::vector<std::string>>(&field.value)) {
        return *words;
    }
    const auto& table = std::get<Table>(field.value);
    Json rows = Json::array();
    for (const std::vector<double>& row : table.rows) {
        Json& object = rows.emplace_back(Json::object());
        for (std::size_t column = 0; column < row.size(); ++column) {
            object[table.columns[column]] = json_number(row[column]);
        }
    }
    return rows;
}

Json why_json(const Answer& answer)
{
    Json why = Json::array();
    for (const Reading& reading : answer.readings) {
        if (reading.result) {
            why.push_back({{"code", reading.site.code},
                           {"values", reading.values()},
                           {"result", *reading.result}});
        }
    }
    return why;
}

Json settings_json(const Game& game, const Settings& values)
{
    Json settings = Json::object();
    for (const Parameter& setting : game.settings) {
        settings[setting.id] = json_number(values[setting]);
    }
    return settings;
}

Json run_json(const Scenario& scenario)
{
    Json inputs = Json::array();
    for (const Input& input : scenario.inputs) {
        inputs.push_back(to_text(*scenario.game, input));
    }
    return {{"settings", settings_json(*scenario.game, scenario.setup.settings)},
            {"seed", scenario.setup.seed},
            {"inputs", inputs}};
}

void add_answer(Json& object, const Answer& answer)
{
    object["outcome"] = answer.verdict.outcome.id;
    object["message"] = answer.message;
    for (const Field& field : answer.fields) {
        object[field.name] = field_json(field);
    }
}

Json mistake_json(const Mistake* mistake)
{
    return mistake == nullptr ? Json() : Json(mistake->id);
}

Json game_json(const Game& game)
{
    Json json{{"id", game.id}, {"title", game.title}};
    for (const char* list : {"settings", "mistakes", "inputs", "outcomes", "overlays", "tests"}) {
        json[list] = Json::array();
    }
    for (const Parameter& setting : game.settings) {
        json["settings"].push_back({{"id", setting.id},
                                    {"default", json_number(setting.start)},
                                    {"min", json_number(setting.limits.from)},
                                    {"max", json_number(setting.limits.to)},
                                    {"unit", setting.unit},
                                    {"help", setting.help}});
    }
    for (const Mistake& mistake : game.mistakes) {
        json["mistakes"].push_back({{"id", mistake.id},
                                    {"title", mistake.title},
                                    {"explanation", mistake.explanation},
                                    {"example", run_json(example_of(game, mistake))}});
    }
    for (const Action& action : game.actions) {
        json["inputs"].push_back(usage_of(action));
    }
    for (const Outcome& outcome : game.outcomes) {
        json["outcomes"].push_back(outcome.id);
    }
    for (const Overlay& overlay : game.overlays) {
        json["overlays"].push_back(overlay.id);
    }
    for (const Test& test :
         game.assignment != nullptr ? game.assignment->tests : std::vector<Test>{}) {
        json["tests"].push_back({{"id", test.id}, {"title", test.title}});
    }
    return json;
}

// With the fields that only Hitlab's own rules fill left empty.
Json line_json(const Game& game, Seed seed, std::span<const Input> played, const Answer& answer)
{
    Json line;
    line["input"] = played.empty() ? Json() : Json(to_text(game, played.back()));
    add_answer(line, answer);
    line["detail"] = answer.detail;
    line["game"] = game.id;
    line["seed"] = seed;
    line["mistake"] = nullptr;
    line["checks"] = Json::object();
    line["cautions"] = Json::array();
    line["why"] = why_json(answer);
    return line;
}

void add_echo(Json& line, const Echo& echo, const Game& game, const Settings& settings)
{
    line["event"] = echo.event;
    line["settings"] = settings_json(game, settings);
    line["canvas"] = {{"x", json_number(echo.canvas_corner.x)},
                      {"y", json_number(echo.canvas_corner.y)},
                      {"size", json_number(echo.canvas_size)}};
}

} // namespace

std::string json_line(const View& view, const LineExtras& extras)
{
    Json line = line_json(view.game(), view.seed(), view.played(), view.answer.value());
    line["mistake"] = mistake_json(view.mistake);
    for (const CheckResult& result : view.checks()) {
        line["checks"][result.check.id] = result.passes;
    }
    for (const Advice& caution : view.cautions()) {
        line["cautions"].push_back(caution.reason);
    }
    if (extras.step) {
        line["step"] = *extras.step;
    }
    if (extras.echo) {
        add_echo(line, *extras.echo, view.game(), view.settings());
    }
    return line.dump();
}

std::string json_line(const Game& game, Seed seed, const Review& review, const Echo& echo)
{
    const Report& report = review.report;
    Json line = line_json(
        game, seed, review.moves,
        {review.verdict.value(), report.message, report.hints, report.fields, report.detail});
    add_echo(line, echo, game, Settings(game.settings));
    return line.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string list_json(Games games)
{
    Json list{{"games", Json::array()}, {"lessons", Json::array()}};
    for (const Game& game : games) {
        list["games"].push_back(game_json(game));
    }
    for (const BuiltInLesson& lesson : built_in_lessons(games)) {
        const Document document = parse_document(lesson.text, games);
        list["lessons"].push_back({{"id", lesson.id},
                                   {"title", document.title},
                                   {"game", lesson.game->id},
                                   {"steps", document.steps.size()}});
    }
    return list.dump();
}

std::string trials_json(const Scenario& scenario, const Trials& trials)
{
    Json json{{"game", scenario.game->id},
              {"count", trials.done()},
              {"seed", scenario.setup.seed},
              {"mistake", mistake_json(known_mistake(scenario))},
              {"settings", settings_json(*scenario.game, scenario.setup.settings)},
              {"rates", Json::object()},
              {"exact", Json::object()},
              {"histograms", Json::object()}};
    for (const Rate& rate : trials.tally().rates) {
        json["rates"][rate.id] = trials.estimate(rate);
        if (rate.exact) {
            json["exact"][rate.id] = *rate.exact;
        }
    }
    for (const Histogram& histogram : trials.tally().histograms) {
        json["histograms"][histogram.id] = {{"from", json_number(histogram.range.from)},
                                            {"to", json_number(histogram.range.to)},
                                            {"bar_width", json_number(histogram.bar_width)},
                                            {"overflows", histogram.overflows},
                                            {"mean", json_number(histogram.mean())},
                                            {"exact_mean", json_number(histogram.exact_mean)},
                                            {"counts", histogram.bars}};
    }
    return json.dump();
}

std::string cases_json(std::span<const BoundaryCase> cases)
{
    Json list = Json::array();
    for (const BoundaryCase& one : cases) {
        Json& object = list.emplace_back(run_json(one.scenario));
        const View view(one.scenario);
        add_answer(object, *view.answer);
        object["why"] = one.reason;
        object["conditions"] = why_json(*view.answer);
        object["catches"] = one.catches;
    }
    return list.dump(2);
}

} // namespace hitlab
