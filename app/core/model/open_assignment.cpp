#include "core/model/open_assignment.h"

#include "core/model/model_tester.h"
#include "core/programs/examples.h"

namespace hitlab {

std::vector<EmbeddedFile> assignment_files(); // the build writes it

namespace {

std::string text_of_an_assignment(const std::string& source)
{
    for (const ExampleAssignment& example : example_assignments()) {
        if (example.id == source) {
            return std::string(example.text);
        }
        if (std::error_code ignored; example.name == source && !exists(path_of(source), ignored)) {
            throw BadInput("there is no such file; did you mean '" + example.id + "'?");
        }
    }
    return read_file(path_of(source));
}

} // namespace

SharedAssignment assignment_from(std::string_view text, const std::string& source, Games games)
{
    AssignmentFile file = parse_assignment(text, games);
    if (file.model && file.title.empty()) {
        file.title = printable(name_of(path_of(source).stem()));
    }
    return std::make_shared<const OwnAssignment>(std::move(file), source, model_tester);
}

SharedAssignment open_assignment(const std::string& source, Games games)
{
    return reading(printable(source),
                   [&] { return assignment_from(text_of_an_assignment(source), source, games); });
}

std::optional<AssignmentFile> earlier_assignment_in(const Path& path, Games games)
{
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored) ||
        std::filesystem::is_empty(path, ignored)) {
        return std::nullopt;
    }
    const std::string refusal =
        printable(name_of(path)) + " is there already, and Hitlab has left it alone";
    return reading(refusal, [&] {
        const std::string text = read_file(path);
        if (is_an_assignment(text)) {
            if (AssignmentFile file = parse_assignment(text, games); file.model) {
                return file;
            }
        }
        throw BadInput("it is no assignment from a model");
    });
}

std::vector<ExampleAssignment> example_assignments()
{
    std::vector<ExampleAssignment> examples;
    for (const EmbeddedFile& file : assignment_files()) {
        const std::string name = name_of(path_of(file.name).stem());
        examples.push_back({name + "-assignment", name, first_comment_of(file.bytes), file.bytes});
    }
    return examples;
}

std::string as_remembered(const OwnAssignment& assignment)
{
    return std::ranges::count(example_assignments(), assignment.origin, &ExampleAssignment::id) > 0
               ? assignment.origin
               : name_of(std::filesystem::absolute(path_of(assignment.origin)).lexically_normal());
}

bool names_an_assignment(const std::string& source)
{
    try {
        return is_an_assignment(text_of_an_assignment(source));
    } catch (const BadInput&) {
        return false;
    }
}

} // namespace hitlab
