#include "core/files/exports.h"

#include "core/run/view.h"
#include "core/text/input_line.h"
#include "core/text/names.h"
#include "kit/number_text.h"

#include <ostream>

namespace hitlab {
namespace {

using Texts = std::vector<std::string>;

std::string join(const Texts& texts, std::string_view separator)
{
    return joined({texts.begin(), texts.end()}, separator);
}

Texts texts_of(const std::vector<double>& numbers)
{
    Texts texts(numbers.size());
    std::transform(numbers.begin(), numbers.end(), texts.begin(), exact);
    return texts;
}

std::string csv_field(const Field& field)
{
    if (const auto* number = std::get_if<std::optional<double>>(&field.value)) {
        return number->has_value() ? exact(**number) : "";
    }
    if (const auto* words = std::get_if<Texts>(&field.value)) {
        return csv_text(join(*words, "; "));
    }
    Texts rows;
    for (const std::vector<double>& row : std::get<Table>(field.value).rows) {
        rows.push_back("(" + join(texts_of(row), " ") + ")");
    }
    return csv_text(join(rows, " "));
}

Texts field_names(const Scenario& scenario)
{
    const View view(scenario);
    Texts names;
    for (const Field& field : view.answer->fields) {
        names.emplace_back(field.name);
    }
    return names;
}

std::string answer_header(const Texts& columns)
{
    std::string header = "outcome,message";
    for (const std::string& column : columns) {
        header += "," + csv_text(column);
    }
    return header;
}

// `columns` fixes the fields and their order, since a game may leave some out of some reports.
std::string answer_row(const View& view, const Texts& columns)
{
    const Answer& answer = view.answer.value();
    std::string row = csv_text(answer.verdict.outcome.id) + "," + csv_text(answer.message);
    for (const std::string& column : columns) {
        row += ",";
        for (const Field& field : answer.fields) {
            row += field.name == column ? csv_field(field) : "";
        }
    }
    return row;
}

} // namespace

std::string csv_text(std::string_view text)
{
    std::string field = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
    for (const char letter : text) {
        field.append(letter == '"' ? 2 : 1, letter);
    }
    return field.find_first_of(",\"\r\n") == std::string::npos ? field : '"' + field + '"';
}

std::string history_csv(const Scenario& scenario)
{
    const Texts columns = field_names(scenario);
    std::string csv = "step,input," + answer_header(columns) + "\n";
    Timeline timeline({scenario.game, scenario.setup, {}, scenario.mystery});
    std::size_t step = 0;
    for (const Input& input : scenario.inputs) {
        timeline.play(input);
        csv += std::to_string(++step) + "," + csv_text(to_text(*scenario.game, input)) + "," +
               answer_row(View(timeline), columns) + "\n";
    }
    return csv;
}

std::string cases_csv(std::span<const BoundaryCase> cases)
{
    const Texts columns = cases.empty() ? Texts{} : field_names(cases.front().scenario);
    std::string csv = "settings,seed,inputs," + answer_header(columns) + ",why,catches\n";
    for (const BoundaryCase& one : cases) {
        const Scenario& scenario = one.scenario;
        Texts settings;
        for (const Parameter& setting : scenario.game->settings) {
            settings.push_back(std::string(setting.id) + "=" +
                               exact(scenario.setup.settings[setting]));
        }
        Texts inputs;
        for (const Input& input : scenario.inputs) {
            inputs.push_back(to_text(*scenario.game, input));
        }
        csv += join({csv_text(join(settings, " ")), std::to_string(scenario.setup.seed),
                     csv_text(join(inputs, "; ")), answer_row(View(scenario), columns),
                     csv_text(one.reason), csv_text(joined(one.catches, " "))},
                    ",") +
               "\n";
    }
    return csv;
}

void write_map_csv(std::ostream& out, const OutcomeMap& map, Columns columns)
{
    const std::vector<Check>& checks = map.game().checks;
    const bool compares = columns == Columns::with_right_outcome;
    out << map.x().parameter->id << ',' << map.y().parameter->id << ",outcome";
    for (const Check& check : checks) {
        out << ',' << check.id;
    }
    out << (compares ? ",right_outcome,differs\n" : "\n");

    std::string row;
    for (std::size_t index = 0; index < map.cells().size() && out; ++index) {
        const Cell cell = map.cells()[index];
        const Point values = map.values_at(index);
        row = exact(values.x);
        row.append(",").append(exact(values.y));
        row.append(",").append(map.outcome_name(cell.outcome));
        for (std::size_t check = 0; check < checks.size(); ++check) {
            row += cell.fails(check) ? ",false" : ",true";
        }
        if (compares) {
            row.append(",").append(map.outcome_name(cell.right_outcome));
            row += cell.differs ? ",true" : ",false";
        }
        out << row.append("\n");
    }
}

std::string board_as_list(const Table& board, Language language)
{
    const bool python = language == Language::python;
    std::string text = (python ? "# " : "// ") + joined(board.columns) + "\n";
    text += python ? "board = [\n" : "const std::vector<std::vector<double>> board = {\n";
    for (const std::vector<double>& row : board.rows) {
        const std::string values = join(texts_of(row), ", ");
        text += python ? "    (" + values + "),\n" : "    {" + values + "},\n";
    }
    return text + (python ? "]\n" : "};\n");
}

} // namespace hitlab
