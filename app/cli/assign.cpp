// The command that turns a model solution into an assignment file.

#include "cli/commands.h"
#include "cli/source_kinds.h"
#include "core/files/saving.h"
#include "core/model/model_maker.h"
#include "core/model/open_assignment.h"
#include "core/programs/program_files.h"

#include <ostream>

namespace hitlab::cli {
namespace {

Freedoms freedoms_of(const Request& request)
{
    Freedoms free;
    for (const std::string& name : request.free) {
        free.insert(reading("--free", [&] { return freedom_named(name); }));
    }
    return free;
}

} // namespace

void assign(const Request& request, Games games, const Console& console)
{
    const Path file = path_of(request.output);
    const Freedoms free = freedoms_of(request);
    refuse_other_kinds(request.sources.front(), {SourceKind::program}, games);
    const Program program = program_to_run(path_of(request.sources.front()), games);
    refuse_to_replace_work(file);
    const std::optional<AssignmentFile> earlier = earlier_assignment_in(file, games);

    const CancelFlag never = false;
    ModelMaker maker(program, free, never);
    for (const std::string& text :
         request.cases.empty() ? std::vector<std::string>{""} : request.cases) {
        console.out << what_it_holds(maker.add_case(inputs_of_a_case(text))) << std::endl;
    }
    AssignmentFile made =
        earlier.value_or(AssignmentFile{.title = printable(name_of(file.stem()))});
    made.model = maker.finish();
    write_file(file, assignment_toml(made));
    console.out << "Saved " << printable(request.output)
                << (earlier ? ", with the title, task and points that it had, but not its comments"
                            : "")
                << ". It holds these results, and nothing of the source.\n";
}

} // namespace hitlab::cli
