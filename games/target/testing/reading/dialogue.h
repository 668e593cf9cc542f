#pragma once

// The questions that a program asks before a shot, and our answers.

#include "kit/testing/assignment.h"
#include "target/field.h"
#include "target/testing/reading/words.h"

namespace hitlab::target {

struct Aim {
    double angle = 0;
    double force = 0;
    // NOLINTNEXTLINE(modernize-use-nullptr): the linter misreads the 0 that <=> is compared with
    auto operator<=>(const Aim&) const = default;
};

Aim aim_of(const Input& input);
Input input_of(Aim aim);

enum class Role { other, angle, force, both, earlier_shot };

struct Question {
    std::string prompt;
    int line = 0;
    Role role = Role::other;
    std::string reply;       // for Role::both, what goes between the two numbers
    bool is_a_guess = false; // the program may have no use for that reply

    bool is_asked_by(const Event& event) const;
};

struct Dialogue {
    std::vector<Question> questions;
    Range angles{0, full_turn}; // that it states or enforces
    Range forces{least_force, greatest_force};
    bool has_an_unread_range = false;  // a question has a number, but no range was read in it
    bool changes_other_values = false; // without a word, to one within those ranges
    std::optional<Aim> earlier_shot;   // set if this is about a second go in the same run

    bool asks_for(Role role) const;
    bool is_complete() const { return asks_for(Role::angle) && asks_for(Role::force); }
    bool allows(Aim aim) const;
    Aim turned_into_range(Aim aim) const; // 350 becomes -10, if its angles end at 180
    Aim plain_aim() const;
    std::size_t replies_to_aim() const; // after this many, it has both the angle and the force
    std::size_t replies_to_first_aim() const; // of the earlier shot, if there is one
    Script script_for(Aim aim, Seed seed) const;
};

} // namespace hitlab::target
