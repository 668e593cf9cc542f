// The part of the Workbench that opens an instructor's assignment file, and a class.

#include "core/model/open_assignment.h"
#include "core/programs/program_files.h"
#include "gui/state/workbench.h"

namespace hitlab::gui {
namespace {

bool is_in_the_language_of(const SharedAssignment& assignment, const Program& program)
{
    return program.language() == assignment->game().assignment->language;
}

} // namespace

void Workbench::open_assignment(const SharedAssignment& assignment)
{
    if (page_ == Page::wall) {
        open_class(class_->name, class_->wall.download(), assignment);
    } else if (can_test_the_program_for(assignment)) {
        choose_assignment(assignment);
        turn_to(Page::program);
    } else {
        show_assignment(assignment);
    }
}

bool Workbench::can_test_the_program_for(const SharedAssignment& assignment) const
{
    return program_ && program_->session.program().has_a_file &&
           is_in_the_language_of(assignment, program_->session.program());
}

void Workbench::show_assignment(const SharedAssignment& assignment)
{
    waiting_ = std::make_unique<WaitingAssignment>(assignment, wake_);
    last_runs.on_offer = false;
    turn_to(Page::assignment);
}

bool Workbench::can_close_an_assignment() const
{
    return waiting_ || (program_ && program_->session.program().own_assignment);
}

void Workbench::close_assignment()
{
    if (page_ == Page::assignment) {
        turn_to(Page::home);
    }
    if (!std::exchange(waiting_, nullptr) && program_) {
        choose_assignment({}, Assigned::by_its_signs);
    }
}

// The file that is remembered for the program wins, unless the waiting one is on screen. Gives a
// sentence if the file cannot be opened.
std::string Workbench::apply_any_assignment_file(Program& program)
{
    const std::string remembered = move_to_the_front(recent, program.path).assignment_file;
    if (program.own_assignment ||
        (!waiting_ && (remembered.empty() || program.assigned == Assigned::by_choice))) {
        return "";
    }
    const bool takes_the_waiting_one =
        waiting_ && (remembered.empty() || page_ == Page::assignment);
    try {
        assign_to(program,
                  takes_the_waiting_one ? waiting_->assignment
                                        : hitlab::open_assignment(remembered, games_),
                  games_);
        if (takes_the_waiting_one) {
            close_assignment();
        }
        return "";
    } catch (const BadInput& error) {
        return "It is not being tested with its assignment file. " + std::string(error.what()) +
               ".";
    }
}

void Workbench::open_class(std::string name, std::shared_ptr<const Download> download,
                           SharedAssignment assignment)
{
    if (!assignment && waiting_) {
        assignment = waiting_->assignment;
        close_assignment();
    } else if (!assignment && page_ == Page::program) {
        assignment = program_->session.program().own_assignment;
    }
    close_class();
    class_ = std::make_unique<OpenClass>(std::move(name), std::move(download), assignment, games_,
                                         wake_);
    last_runs.on_offer = false;
    turn_to(Page::wall);
}

void Workbench::close_class()
{
    if (page_ == Page::wall) {
        turn_to(Page::home);
    }
    if (page_before_the_program_ == Page::wall) {
        page_before_the_program_ = Page::home;
    }
    destroy_in_the_background(std::move(class_));
}

void Workbench::open_card(const WallCard& card)
{
    const ClassWall& wall = class_->wall;
    work_on_files([this, card, download = wall.download(), assignment = wall.assignment(),
                   games = games_, names = wall.names_of(card.hand_in)] {
        return [this, names, test = card.test,
                program = program_on(card, *download, assignment, games)] {
            open_program(program, demands_in(program.own_assignment));
            program_->names = names;
            program_->first_test = test;
        };
    });
}

} // namespace hitlab::gui
