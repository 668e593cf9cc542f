#include "core/assignments/assignment_file.h"
#include "core/assignments/case_table.h"
#include "core/files/document_keys.h"

namespace hitlab {
namespace {

const Names keys_of_any{"format", "title", "task", "game", "show_changes", "assignment", "points"};
const Names keys_of_a_game{"settings", "says"};
const Names keys_of_a_model{"case"};
const Names language_names{"python", "c++"};

constexpr Parameter points_for_a_test{.id = "points", .limits = {0, 1'000'000}};

// After [assignment], a line that was meant for the top of the file belongs to that table.
void check_for_stray_keys(const toml::table& file)
{
    for (const auto& [name, table] : file) {
        for (const std::string_view key : {"title", "task", "game", "show_changes"}) {
            if (const toml::node_view stray = toml::node_view(table)[key];
                stray && plain_name(name) != "says") {
                throw ErrorAtLine(stray.node()->source().begin.line,
                                  std::string(key) +
                                      " belongs at the top, before the first [table]");
            }
        }
    }
}

// Null for an assignment from a model.
const Game* game_of(const TomlKeys& keys, Games games)
{
    if (!keys.has("game")) {
        throw missing_game(games);
    }
    Names ids = ids_of(games);
    ids.push_back(model_id);
    const Game* game = nullptr;
    keys.text("game", [&](const std::string& id) {
        const std::size_t index = index_of_name("game", id, ids);
        game = index < games.size() ? &game_with_tests(games[index]) : nullptr;
    });
    for (const std::string_view key : game != nullptr ? keys_of_a_model : keys_of_a_game) {
        keys.node(key, [&](const toml::node& /*node*/) {
            throw BadInput(std::string(key) + (game != nullptr ? " is only for" : " is not for") +
                           " an assignment from a model");
        });
    }
    return game;
}

void read_terms(const toml::node& node, const Game& game, Demands& demands)
{
    const std::vector<Term>& terms = game.assignment->terms;
    if (terms.empty() && node.is_table() && !node.as_table()->empty()) {
        throw ErrorAtLine(node.as_table()->begin()->second.source().begin.line,
                          std::string(game.id) + " has no keys for [assignment], so " +
                              in_quotes(node.as_table()->begin()->first) + " is unknown");
    }
    const TomlKeys keys(node, "key", ids_of(terms));
    for (const Term& term : terms) {
        keys.node(term.id, [&](const toml::node& value) {
            if (const int* original = std::get_if<int>(&term.original)) {
                const Parameter limits{.id = term.id, .limits = term.limits, .kind = Kind::whole};
                const auto number = static_cast<int>(limits.checked(number_of(value, term.id)));
                if (number != *original) {
                    demands.terms[term.id] = number;
                }
            } else if (const std::string text = printable(text_of(value, term.id));
                       text != std::get<std::string_view>(term.original)) {
                demands.terms[term.id] = text;
            }
        });
    }
}

void read_sayings(const toml::node& node, const Game& game, Demands& demands)
{
    if (!node.is_table()) {
        throw BadInput(R"(expected a table with one "sentence" = "meaning" a line)");
    }
    for (const auto& entry : *node.as_table()) {
        at_line_of(entry.second, [&] {
            demands.sayings.push_back({std::string(entry.first),
                                       meaning_named(game, text_of(entry.second, "a meaning"))});
        });
    }
}

Demands read_demands(const TomlKeys& keys, const Game& game)
{
    Demands demands;
    keys.node("settings", [&](const toml::node& node) {
        demands.settings = changes_in(node, game);
        with_changes(game, Settings(game.settings), demands.settings);
    });
    keys.node("says", [&](const toml::node& node) { read_sayings(node, game, demands); });
    keys.node("assignment", [&](const toml::node& node) {
        read_terms(node, game, demands);
        if (game.assignment->check_demands != nullptr) {
            game.assignment->check_demands(demands);
        }
    });
    return demands;
}

Model read_model(const TomlKeys& keys)
{
    Model model;
    keys.node("assignment", [&](const toml::node& node) {
        const TomlKeys own(node, "key", {"library", "language", "free"});
        own.text("library", [&](const std::string& name) { model.library = printable(name); });
        own.text("language", [&](const std::string& name) {
            model.language = static_cast<Language>(index_of_name("language", name, language_names));
        });
        own.each_text("free",
                      [&](const std::string& name) { model.free.insert(freedom_named(name)); });
    });
    keys.node("case", [&](const toml::node& node) {
        if (!node.is_array_of_tables()) {
            throw BadInput("each case starts with [[case]], in double brackets");
        }
        for (const toml::node& table : *node.as_array()) {
            at_line_of(table, [&] { model.cases.push_back(read_case(table)); });
        }
    });
    if (model.cases.empty()) {
        throw BadInput("it has no [[case]]. hitlab assign makes those from a model solution");
    }
    return model;
}

Points read_points_table(const toml::node& node, std::span<const Test> tests)
{
    const TomlKeys keys(node, "test", ids_of(tests));
    Points points;
    for (const Test& test : tests) {
        keys.number(test.id,
                    [&](double value) { points[test.id] = points_for_a_test.checked(value); });
    }
    return points;
}

} // namespace

bool is_an_assignment(std::string_view text)
{
    return has_an_assignments_keys(parse_toml(text));
}

AssignmentFile parse_assignment(std::string_view text, Games games)
{
    const toml::table table = parse_toml(text);
    check_format(table, assignment_format);
    check_for_stray_settings(table, games);
    check_for_stray_keys(table);
    Names allowed = keys_of_any;
    allowed.insert(allowed.end(), keys_of_a_game.begin(), keys_of_a_game.end());
    allowed.insert(allowed.end(), keys_of_a_model.begin(), keys_of_a_model.end());
    const TomlKeys keys(table, "key", allowed);

    AssignmentFile file{.game = game_of(keys, games)};
    keys.text("title", [&](const std::string& title) { file.title = printable(title); });
    keys.text("task", [&](const std::string& task) { file.task = printable_lines(task); });
    keys.flag("show_changes", [&](bool shows) { file.shows_changes = shows; });
    if (file.game != nullptr) {
        file.demands = read_demands(keys, *file.game);
    } else {
        file.model = read_model(keys);
    }
    keys.node("points", [&](const toml::node& node) {
        file.points = read_points_table(node, file.model ? std::span<const Test>(model_tests)
                                                         : file.game->assignment->tests);
    });
    return file;
}

const Game& game_with_tests(const Game& game)
{
    if (game.assignment == nullptr) {
        throw BadInput(std::string(game.id) + " has no tests");
    }
    return game;
}

std::string_view meaning_named(const Game& game, std::string name)
{
    const Names& meanings = game.assignment->meanings;
    if (meanings.empty()) {
        throw BadInput(std::string(game.id) + " has no sentences to settle");
    }
    std::ranges::replace(name, '_', ' ');
    return meanings[index_of_name("meaning", name, meanings)];
}

} // namespace hitlab
