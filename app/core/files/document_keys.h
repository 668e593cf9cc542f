#pragma once

// What scenarios, lessons and assignment files have in common. These throw BadInput.

#include "core/files/toml_keys.h"
#include "core/run/scenario.h"

namespace hitlab {

// Before any other key, because a newer format may well have keys that this release does not know.
void check_format(const toml::table& table, int newest);

// The commonest slip, which an "unknown key" would not explain.
void check_for_stray_settings(const toml::table& table, Games games);

BadInput missing_game(Games games); // for a file with no `game` key

std::vector<Change> changes_in(const toml::node& settings, const Game& game);

bool has_an_assignments_keys(const toml::table& table);

} // namespace hitlab
