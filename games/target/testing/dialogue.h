#pragma once

// Finds out what a program asks, and what to answer so that it fires one shot.

#include "kit/testing/assignment.h"
#include "target/field.h"
#include "target/testing/words.h"

namespace hitlab::target {

struct Aim {
    double angle = 0;
    double force = 0;
    auto operator<=>(const Aim&) const = default;
};

enum class Role { other, angle, force, both };

struct Question {
    std::string prompt;
    int line = 0;
    Role role = Role::other;
    std::string reply; // for Role::both, what goes between the two numbers

    bool is_asked_by(const Event& event) const;
};

struct Dialogue {
    std::vector<Question> questions;
    Range angles{0, full_turn}; // that it states or enforces
    Range forces{least_force, greatest_force};

    bool asks_for(Role role) const;
    bool is_complete() const { return asks_for(Role::angle) && asks_for(Role::force); }
    bool allows(Aim aim) const;
    Aim plain_aim() const;
    std::size_t replies_to_aim() const; // after this many, it has both the angle and the force
    Script script_for(Aim aim, Seed seed) const;
};

// As far as it got, and what the program did with its plain_aim().
struct Interview {
    Dialogue dialogue;
    Record record;
};

// Whether its error may be our doing: we had to guess an answer, and it did not get far with it.
bool has_guessed_wrongly(const Interview& interview);

Interview interview(Subject& subject, const Dictionary& dictionary);

} // namespace hitlab::target
