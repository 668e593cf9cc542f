#include "core/files/sources.h"

#include "core/text/names.h"

namespace hitlab {

std::vector<BuiltInLesson> built_in_lessons(Games games)
{
    std::vector<BuiltInLesson> lessons;
    for (const Game& game : games) {
        for (const EmbeddedFile& file : game.files) {
            if (file.name == "lesson.toml") {
                lessons.push_back({std::string(game.id) + "-lesson", &game, file.bytes});
            }
        }
    }
    return lessons;
}

bool has_a_built_in_lesson(const Game& game)
{
    return !built_in_lessons({&game, 1}).empty();
}

const Game* game_called(std::string_view source, Games games)
{
    const auto found = std::ranges::find(games, plain_name(source), &Game::id);
    return found == games.end() ? nullptr : &*found;
}

bool looks_like_a_path(std::string_view source)
{
    return source.find_first_of("./\\") != std::string_view::npos;
}

Document open_file(const Path& path, Games games)
{
    return open_file(path, reading(name_of(path), [&] { return read_file(path); }), games);
}

Document open_file(const Path& path, std::string_view text, Games games)
{
    Document document = reading(name_of(path), [&] { return parse_document(text, games); });
    document.file = std::filesystem::absolute(path).lexically_normal();
    document.origin = name_of(document.file);
    document.read_again = [path, games] { return open_file(path, games); };
    return document;
}

Document open_source(const std::string& source, Games games)
{
    if (const Game* game = game_called(source, games)) {
        return {.top = Step{fresh_scenario(*game, random_seed())}};
    }
    const std::vector<BuiltInLesson> lessons = built_in_lessons(games);
    Names built_in = ids_of(games);
    for (const BuiltInLesson& lesson : lessons) {
        if (lesson.id == plain_name(source)) {
            Document document = parse_document(lesson.text, games);
            document.origin = lesson.id;
            return document;
        }
        built_in.push_back(lesson.id);
    }

    std::error_code error;
    if (!looks_like_a_path(source) && !std::filesystem::exists(path_of(source), error)) {
        built_in.emplace_back("or a scenario or lesson file");
        throw unknown_name("game, lesson or file", source, built_in);
    }
    return open_file(path_of(source), games);
}

} // namespace hitlab
