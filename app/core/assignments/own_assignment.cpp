#include "core/assignments/assignment_file.h"

namespace hitlab {

OwnAssignment::OwnAssignment(AssignmentFile its_file, std::string its_origin,
                             MakeTester model_tester)
    : file(std::move(its_file)), origin(std::move(its_origin))
{
    if (file.model) {
        game_.id = model_id;
        assignment_ = {.language = file.model->language,
                       .tests = {model_tests.begin(), model_tests.end()},
                       .tester =
                           [this, model_tester](const Game& game, Subject& subject,
                                                const Demands& /*demands*/) {
                               return model_tester(*file.model, game, subject);
                           },
                       .played = Played::live};
    } else {
        game_ = *file.game;
        assignment_ = *file.game->assignment;
    }
    game_.title = file.title.empty() ? game_.title : file.title;
    game_.assignment = &assignment_;

    titles_.reserve(assignment_.tests.size()); // so that none moves
    for (Test& test : assignment_.tests) {
        if (assignment_.test_title_for != nullptr) {
            test.title = titles_.emplace_back(assignment_.test_title_for(file.demands, test));
        }
    }
    for (const Term& term : assignment_.terms) {
        if (file.demands.terms.contains(term.id)) {
            std::erase_if(game_.checks, [&](const Check& each) { return each.id == term.check; });
        }
    }
}

Demands demands_in(const SharedAssignment& assignment)
{
    return assignment ? assignment->file.demands : Demands{};
}

const Model* model_of(const SharedAssignment& assignment)
{
    return assignment && assignment->file.model ? &*assignment->file.model : nullptr;
}

} // namespace hitlab
