#pragma once

// Finds out what a program asks, and what to answer so that it fires one shot.

#include "target/testing/reading/dialogue.h"

namespace hitlab::target {

// As far as it got, and what the program did with its plain_aim().
struct Interview {
    Dialogue dialogue;
    Record record;
    bool may_have_mixed_them_up = false; // another question names the angle or the force too
};

// Whether what it did may be our doing, since we had to guess an answer.
bool has_guessed_wrongly(const Interview& interview);

Interview interview(Subject& subject, const Dictionary& dictionary);

// In words that can only mean those, or else before it draws one stroke.
bool asks_for_an_angle_and_a_force(Subject& subject, const Dictionary& dictionary);

// The way to a second shot after the plain_aim(), if the program offers one.
std::optional<Dialogue> second_go(const Dialogue& first, Subject& subject,
                                  const Dictionary& dictionary);

} // namespace hitlab::target
