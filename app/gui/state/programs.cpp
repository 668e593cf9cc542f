// The part of the Workbench that opens a student's program.

#include "core/model/open_assignment.h"
#include "core/programs/program_files.h"
#include "gui/state/workbench.h"

namespace hitlab::gui {

void Workbench::open_program(Program program, Demands demands)
{
    const bool drops_numbers = program_ && program_->has_unsaved_numbers();
    close_program();
    const SharedAssignment given = program.own_assignment;
    const std::string trouble = program.has_a_file ? apply_any_assignment_file(program) : "";
    demands = program.own_assignment != given ? demands_in(program.own_assignment) : demands;
    if (program.own_assignment) {
        remember_the_assignment(program);
    }
    const std::optional<std::string> remembered =
        program.has_a_file ? move_to_the_front(recent, program.path).assignment : std::nullopt;
    if (remembered && program.assigned == Assigned::by_its_signs) {
        const std::vector<const Game*> games = games_in_the_language_of(program, games_);
        const auto found = std::ranges::find(games, *remembered, &Game::id);
        const Game* game = found != games.end() ? *found : nullptr;
        demands = game == program.game ? demands : Demands{};
        program.game = game;
        program.assigned = Assigned::by_choice;
    }
    dialogs.folder = program.has_a_file ? recent.front().path.parent_path() : dialogs.folder;
    program_ = std::make_unique<OpenProgram>(std::move(program), std::move(demands), games_, wake_);
    ++programs_opened_;
    last_runs.on_offer = false;
    turn_to(Page::program);
    if (!trouble.empty()) {
        tell(trouble, Tone::bad);
    } else if (drops_numbers) {
        tell("The numbers that you had changed in the last program were not saved.");
    }
}

void Workbench::close_program()
{
    if (page_ == Page::program) {
        turn_to(page_before_the_program_);
    }
    destroy_in_the_background(std::move(program_));
}

void Workbench::play_the_program(const Input& move)
{
    ProgramSession& session = program_->session;
    if (session.tests.testing() == Testing::stopped) {
        tell("The game's controls need the tests. " + session.tests.why_stopped());
        return;
    }
    program_->typed.clear();
    program_->opened_a_failure_at = session.tests.starts();
    session.play_one_more(move);
}

void Workbench::remember_the_assignment(const Program& program)
{
    if (program.has_a_file) {
        RecentProgram& kept = move_to_the_front(recent, program.path);
        const bool is_built_in = !program.own_assignment && program.assigned == Assigned::by_choice;
        const std::string_view id =
            program.game != nullptr ? program.game->id : chosen_to_have_none;
        kept.assignment = is_built_in ? std::optional(std::string(id)) : std::nullopt;
        kept.assignment_file = program.own_assignment ? as_remembered(*program.own_assignment) : "";
    }
}

void Workbench::choose_assignment(const ChosenAssignment& chosen, Assigned assigned)
{
    program_->session.choose_assignment(chosen, assigned);
    remember_the_assignment(program_->session.program());
    program_->tab = chosen.file ? ProgramTab::tests : program_->tab;
    program_->rows = {};
    program_->map = {};
}

} // namespace hitlab::gui
