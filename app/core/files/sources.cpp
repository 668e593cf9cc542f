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
    const std::string name = plain_name(source);
    for (const Game& game : games) {
        if (game.id == name) {
            return {.top = Step{fresh_scenario(game, random_seed())}};
        }
    }
    const std::vector<BuiltInLesson> lessons = built_in_lessons(games);
    Names built_in = ids_of(games);
    for (const BuiltInLesson& lesson : lessons) {
        if (lesson.id == name) {
            Document document = parse_document(lesson.text, games);
            document.origin = lesson.id;
            return document;
        }
        built_in.push_back(lesson.id);
    }

    std::error_code error;
    const bool looks_like_a_file = source.find_first_of("./\\") != std::string::npos;
    if (!looks_like_a_file && !std::filesystem::exists(path_of(source), error)) {
        built_in.emplace_back("or a scenario or lesson file");
        throw unknown_name("game, lesson or file", source, built_in);
    }
    return open_file(path_of(source), games);
}

} // namespace hitlab
