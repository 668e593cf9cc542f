#include "core/assignments/assignment_file.h"
#include "core/assignments/case_table.h"
#include "core/files/toml_keys.h"
#include "core/text/size_limits.h"
#include "kit/number_text.h"

namespace hitlab {
namespace {

std::string with_a_comment(const std::string& line, std::string_view comment)
{
    constexpr std::size_t comment_column = 28;
    const std::size_t gap = std::max(comment_column, line.size() + 2) - line.size();
    return line + (comment.empty() ? "" : std::string(gap, ' ') + "# " + std::string(comment)) +
           "\n";
}

// A task may be longer than one line of a file.
std::string task_toml(const std::string& task)
{
    std::string text;
    for (std::size_t start = 0; start < task.size();) {
        const std::size_t end = std::min(task.find('\n', start), task.size());
        const std::string line = toml_text(task.substr(start, end - start));
        text += line.substr(1, line.size() - 2) + (end < task.size() ? "\n" : "");
        start = end + 1;
    }
    const std::string quotes(task.find('\n') == std::string::npos ? 1 : 3, '"');
    return quotes + (quotes.size() > 1 ? "\n" : "") + text + quotes;
}

std::string top_of_the_file(const AssignmentFile& file, std::string_view game)
{
    return "format = " + std::to_string(assignment_format) + "\ntitle = " + toml_text(file.title) +
           "\n" +
           with_a_comment("task = " + task_toml(file.task),
                          file.task.empty() ? "Your own words, which students see in the window."
                                            : "") +
           "game = " + toml_text(game) + "\n" +
           with_a_comment(file.shows_changes ? "show_changes = true" : "show_changes = false",
                          "With false, a student gets the line and a hint, and no more.");
}

std::string points_to_edit(std::span<const Test> tests, const Points& points)
{
    std::string text =
        "\n" + with_a_comment("[points]", "Take a # away to give points for that test.");
    for (const Test& test : tests) {
        const std::string id(test.id);
        text +=
            points.contains(id) ? id + " = " + exact(points.at(id)) + "\n" : "# " + id + " = 1\n";
    }
    return text;
}

std::string term_toml(const Term& term)
{
    const int* number = std::get_if<int>(&term.original);
    return with_a_comment(std::string(term.id) + " = " +
                              (number != nullptr
                                   ? std::to_string(*number)
                                   : toml_text(std::get<std::string_view>(term.original))),
                          term.help);
}

std::string unless_too_large(std::string file)
{
    if (file.size() > most_file_bytes) {
        throw BadInput("its results would make the file larger than 1 MB. Choose smaller cases");
    }
    reading("its results cannot be saved", [&file] { parse_toml(file); });
    return file;
}

} // namespace

// A demanded setting is tested more strictly, so only those that were changed are demanded.
std::string assignment_toml(const Game& game, const Settings& settings)
{
    const Assignment& assignment = *game.assignment;
    std::string text =
        top_of_the_file({std::string(game.title)}, game.id) + "\n" +
        with_a_comment("[settings]",
                       "A program must have these. Take a # away to demand one more.");
    for (const Parameter& setting : game.settings) {
        text += (settings.is_changed(setting) ? "" : "# ") + std::string(setting.id) + " = " +
                exact(settings[setting]) + "\n";
    }
    text += "\n[assignment]\n";
    for (const Term& term : assignment.terms) {
        text += term_toml(term);
    }
    if (!assignment.meanings.empty()) {
        text += "\n" + with_a_comment("[says]", "Meanings: " + joined(assignment.meanings) + ".") +
                "# \"A sentence of the program\" = " + toml_text(assignment.meanings.front()) +
                "\n";
    }
    return text + points_to_edit(assignment.tests, {});
}

std::string assignment_toml(const AssignmentFile& of_a_model)
{
    const Model& model = of_a_model.model.value();
    std::string free;
    for (const Freedom freedom : model.free) {
        free += (free.empty() ? "" : ", ") +
                toml_text(freedom_names[static_cast<std::size_t>(freedom)]);
    }
    std::string text =
        top_of_the_file(of_a_model, model_id) + "\n[assignment]\nlanguage = " +
        (model.language == Language::python ? "\"python\"" : "\"c++\"") +
        "\nlibrary = " + toml_text(model.library) + "\n" +
        with_a_comment("free = [" + free + "]", "Any of: " + joined(freedom_names) + ".") +
        points_to_edit(model_tests, of_a_model.points);
    for (const ModelCase& one : model.cases) {
        text += "\n" + case_toml(one);
    }
    return unless_too_large(text);
}

std::string with_another_case(std::string file, const ModelCase& one)
{
    file += file.ends_with('\n') ? "\n" : "\n\n";
    return unless_too_large(file + case_toml(one));
}

} // namespace hitlab
