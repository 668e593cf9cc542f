#pragma once

// The file that an instructor hands out. docs/assignments.md describes the format.

#include "core/assignments/model.h"
#include "core/run/scenario.h"

namespace hitlab {

constexpr int assignment_format = 1;

using Points = std::map<std::string_view, double>; // by a test's id

struct AssignmentFile {
    std::string title;
    std::string task;           // in the instructor's own words
    const Game* game = nullptr; // it has either this or a model
    std::optional<Model> model;
    Demands demands;
    bool shows_changes = true;
    Points points;
};

bool is_an_assignment(std::string_view text); // going by its keys; throws BadInput unless TOML
AssignmentFile parse_assignment(std::string_view text, Games games); // throws BadInput

// With every key that an instructor may want to edit. These throw BadInput if it is too large.
std::string assignment_toml(const Game& game, const Settings& settings);
std::string assignment_toml(const AssignmentFile& of_a_model);
std::string with_another_case(std::string file, const ModelCase& one); // all else stays as it is

const Game& game_with_tests(const Game& game); // itself; throws BadInput if it has none
std::string_view meaning_named(const Game& game, std::string name); // of a sentence; or BadInput

// A file that has been read, as a game of its own with the file's title and tests. Whatever tests
// a program takes this game in place of a built-in one.
class OwnAssignment {
public:
    using MakeTester = std::unique_ptr<Tester> (*)(const Model&, const Game&, Subject&);

    // `origin` is its path or a built-in one's name.
    OwnAssignment(AssignmentFile its_file, std::string its_origin, MakeTester model_tester);
    OwnAssignment(const OwnAssignment&) = delete; // the game points into it
    OwnAssignment& operator=(const OwnAssignment&) = delete;

    const Game& game() const { return game_; }

    const AssignmentFile file;
    const std::string origin;

private:
    Game game_;
    Assignment assignment_;
    std::vector<std::string> titles_; // of the tests
};

using SharedAssignment = std::shared_ptr<const OwnAssignment>;

const Model* model_of(const SharedAssignment& assignment); // null unless there is one, with a model
Demands demands_in(const SharedAssignment& assignment);    // none if there is no file

// What a person has chosen to test programs for: a built-in game, a file, or nothing yet.
struct ChosenAssignment {
    ChosenAssignment(const Game* built_in = nullptr) : game(built_in) {}
    ChosenAssignment(SharedAssignment own)
        : game(own ? &own->game() : nullptr), file(std::move(own))
    {
    }

    const Game* game;
    SharedAssignment file;
};

} // namespace hitlab
