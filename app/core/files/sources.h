#pragma once

// What a command can be given to open: a game, a built-in lesson or a file.

#include "core/files/document.h"
#include "core/files/files.h"

namespace hitlab {

struct BuiltInLesson {
    std::string id; // the game's, with "-lesson" after it
    const Game* game;
    std::string_view text;
};

std::vector<BuiltInLesson> built_in_lessons(Games games);

bool has_a_built_in_lesson(const Game& game);

const Game* game_called(std::string_view source, Games games); // or null
bool looks_like_a_path(std::string_view source);               // as no built-in name does

// These throw BadInput.
Document open_file(const Path& path, Games games);
Document open_file(const Path& path, std::string_view text, Games games); // that has been read
Document open_source(const std::string& source, Games games);

} // namespace hitlab
