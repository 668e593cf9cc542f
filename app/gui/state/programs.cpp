// The part of the Workbench that opens a student's program.

#include "core/programs/program_files.h"
#include "gui/state/workbench.h"

namespace hitlab::gui {

void Workbench::open_program(Program program, Demands demands)
{
    close_program();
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
}

void Workbench::close_program()
{
    if (page_ == Page::program) {
        turn_to(page_before_the_program_);
    }
    if (program_) { // stopping it means waiting for its threads and its processes
        work_on_files([old = std::shared_ptr(std::move(program_))]() mutable {
            old.reset();
            return [] {};
        });
    }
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

void Workbench::choose_assignment(const Game* game)
{
    ProgramSession& session = program_->session;
    if (session.program().has_a_file) {
        move_to_the_front(recent, session.program().path).assignment =
            game != nullptr ? game->id : chosen_to_have_none;
    }
    session.choose_assignment(game);
    program_->rows = {};
    program_->map = {};
}

} // namespace hitlab::gui
