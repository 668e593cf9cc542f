#include "core/files/document_keys.h"

namespace hitlab {

void check_for_stray_settings(const toml::table& table, Games games)
{
    for (const auto& [key, value] : table) {
        const std::string name = plain_name(key);
        for (const Game& game : games) {
            if (value.is_number() && Settings(game.settings).has(name)) {
                throw ErrorAtLine(value.source().begin.line,
                                  name + " is a setting; put it under [settings]");
            }
        }
    }
}

void check_format(const toml::table& table, int newest)
{
    for (const auto& entry : table) {
        at_line_of(entry.second, [&] {
            const bool is_format = plain_name(entry.first) == "format";
            const double format = is_format ? number_of(entry.second, "format") : newest;
            if (format > newest) {
                throw BadInput("this file has a newer format than this Hitlab reads (format " +
                               std::to_string(newest) + "); update Hitlab to open it");
            }
            if (format != newest) {
                throw BadInput("format must be " + std::to_string(newest));
            }
        });
    }
}

BadInput missing_game(Games games)
{
    return BadInput{"game is missing; add a line such as game = \"" +
                    std::string(games.front().id) + "\". Allowed: " + joined(ids_of(games))};
}

std::vector<Change> changes_in(const toml::node& settings, const Game& game)
{
    const TomlKeys keys(settings, "setting", ids_of(game.settings));
    std::vector<Change> changes;
    for (const Parameter& setting : game.settings) {
        keys.number(setting.id, [&](double value) {
            changes.push_back({setting.id, setting.checked(value)});
        });
    }
    return changes;
}

bool has_an_assignments_keys(const toml::table& table)
{
    return std::any_of(table.begin(), table.end(), [](const auto& entry) {
        return is_one_of(plain_name(entry.first), {"assignment", "points", "says", "show_changes"});
    });
}

} // namespace hitlab
