#include "core/programs/examples.h"

namespace hitlab {

std::vector<EmbeddedFile> example_files(); // the build writes it

std::string_view first_comment_of(std::string_view file)
{
    const std::string_view line = file.substr(0, file.find_first_of("\r\n"));
    return line.substr(line.find(' ') + 1);
}

std::vector<ExampleProgram> example_programs()
{
    std::vector<ExampleProgram> examples;
    for (const EmbeddedFile& file : example_files()) {
        examples.push_back({file.name, first_comment_of(file.bytes), file.bytes});
    }
    return examples;
}

// Its folder does not exist, so that it can import nothing from wherever Hitlab was started.
Program program_of(const ExampleProgram& example, Games games)
{
    Program program =
        program_from(Path("/hitlab-examples") / example.name, std::string(example.source), games);
    program.has_a_file = false;
    program.assigned = Assigned::by_choice;
    return program;
}

} // namespace hitlab
