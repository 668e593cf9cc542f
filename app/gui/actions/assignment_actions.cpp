#include "gui/actions/assignment_actions.h"

#include "core/model/model_maker.h"
#include "core/model/open_assignment.h"
#include "core/programs/lines/run_lines.h"
#include "gui/actions/file_actions.h"
#include "kit/number_text.h"

namespace hitlab::gui {
namespace {

// Gives the words for the notice.
std::string add_a_case(const Path& file, const Program& model,
                       const std::vector<std::string>& inputs, Games games)
{
    std::optional<AssignmentFile> earlier = earlier_assignment_in(file, games);
    const CancelFlag never = false;
    ModelMaker maker(model, earlier ? earlier->model->free : Freedoms{}, never);
    const ModelCase added = maker.add_case(inputs);
    const std::string name = printable(name_of(file.filename()));
    if (!earlier) {
        write_file(file, assignment_toml(
                             {.title = printable(name_of(file.stem())), .model = maker.finish()}));
        return what_it_holds(added) + " That is the first case of " + name +
               ". Restart to play another.";
    }
    const std::vector<ModelCase>& cases = earlier->model->cases;
    if (std::ranges::count(cases, inputs, &ModelCase::inputs) > 0) {
        throw BadInput(name + " has the case with " + case_in_words(added) + " already");
    }
    maker.check_against(*earlier->model);
    write_file(file, with_another_case(read_file(file), added));
    return what_it_holds(added) + " " + name + " now has " +
           counted(static_cast<double>(cases.size() + 1), "case") + ".";
}

std::string beginning_of_a_program(std::string_view library, Language language)
{
    if (language == Language::cpp) {
        return library.empty()
                   ? "#include <iostream>\n\nint main()\n{\n}\n"
                   : "#include \"ccc_win.h\"\n\nint ccc_win_main()\n{\n    return 0;\n}\n";
    }
    if (library == "turtle") {
        return "import turtle\n\npen = turtle.Turtle()\n\nturtle.done()\n";
    }
    return library == "graphics" ? "from graphics import *\n" : "";
}

} // namespace

void open_a_class(Workbench& bench, const Path& path)
{
    work_with_a_notice(bench, "Opening the class...", [&bench, path, games = bench.games()] {
        return [&bench, path, download = open_download(path, Whose::a_class, games)] {
            bench.open_class(name_of_a_class(path), download, {});
        };
    });
}

void ask_for_an_assignment(Workbench& bench)
{
    const auto open = [&bench](const Path& path) {
        bench.work_on_files([&bench, path, games = bench.games()] {
            return [&bench, assignment = open_assignment(name_of(path), games)] {
                bench.open_assignment(assignment);
            };
        });
    };
    show_file_dialog(bench, {Access::open, "Open an assignment", "", open, is_a_toml_file});
}

void ask_for_a_class(Workbench& bench)
{
    show_file_dialog(bench, {Access::open_a_folder_too, "Open a class's zip or folder", "",
                             [&bench](const Path& path) { open_a_class(bench, path); }, is_a_zip});
}

void ask_to_save_as_an_assignment(Workbench& bench)
{
    const auto save =
        [&bench, text = assignment_toml(bench.game(), bench.view().settings())](const Path& path) {
            bench.work_on_files([&bench, text, path] {
                write_file(path, text);
                return [&bench, path] {
                    bench.tell("Saved " + name_of(path) + ". Edit it, and hand it out.");
                };
            });
        };
    show_file_dialog(bench, {Access::save, "Save as an assignment",
                             "my-" + std::string(bench.game().id) + "-assignment.toml", save});
}

void ask_to_add_as_a_case(Workbench& bench)
{
    const OpenProgram& program = *bench.program();
    std::vector<std::string> inputs;
    if (!bench.attempt([&] {
            inputs = lines_for(program.session.live.answered(), program.so_far().drawing.window());
        })) {
        return;
    }
    const Program& model = program.session.program();
    const auto add = [&bench, model, inputs](const Path& path) {
        bench.dialogs.last_model = model.path;
        bench.dialogs.last_file_of_cases = name_of(path.filename());
        work_with_a_notice(bench, "Running the model...",
                           [&bench, path, model, inputs, games = bench.games()] {
                               return [&bench, news = add_a_case(path, model, inputs, games)] {
                                   bench.tell(news);
                               };
                           });
    };
    show_file_dialog(bench,
                     {Access::add, "Add this play as a case of an assignment",
                      bench.dialogs.last_model == model.path ? bench.dialogs.last_file_of_cases
                                                             : name_of(model.path.stem()) + ".toml",
                      add});
}

void ask_to_start_a_program(Workbench& bench)
{
    const SharedAssignment& assignment = bench.waiting_assignment()->assignment;
    const Assignment& tests = *assignment->game().assignment;
    const Model* model = model_of(assignment);
    const std::string source =
        beginning_of_a_program(model != nullptr ? model->library : tests.library, tests.language);
    ask_to_save_a_program(bench, "Start a new program",
                          tests.language == Language::python ? "my_program.py" : "my_program.cpp",
                          {.source = source, .library = {.language = tests.language}});
}

} // namespace hitlab::gui
