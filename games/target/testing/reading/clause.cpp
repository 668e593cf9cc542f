#include "target/testing/reading/clause.h"

#include <algorithm>

namespace hitlab::target {
namespace {

// For lines without punctuation: "angle too low try more force".
bool starts_another(const Clause& clause, Sense next)
{
    if (next == Sense::urge) {
        return has_an_amount(clause) && !has(clause, Sense::than);
    }
    if (next == Sense::angle || next == Sense::force) {
        return names_a_control(clause) && has_an_amount(clause) && !has(clause, next);
    }
    if (next != Sense::more && next != Sense::less) {
        return false;
    }
    const bool is_complaint = has(clause, Sense::too) && has_an_amount(clause);
    return is_complaint ? clause.back() != Sense::reach
                        : names_a_control(clause) && has_any(clause, {Sense::more, Sense::less});
}

// "Increase the angle and the force" is two clauses, and the bare one borrows from the other.
void share_across_and(Clause& first, Clause& second)
{
    const auto borrow = [](Clause& bare, const Clause& whole) {
        if (bare.size() == 1 && names_a_control(bare) && names_a_control(whole)) {
            const Sense control = bare.front();
            bare = whole;
            std::ranges::replace(bare, control == Sense::angle ? Sense::force : Sense::angle,
                                 control);
        }
    };
    borrow(first, second);
    borrow(second, first);
}

// "Angle: too low" and "The angle is wrong, increase it" name the control in the clause before.
void refer_back(Clause& clause, Clause& before)
{
    if (names_a_control(clause) || !names_a_control(before)) {
        return;
    }
    const Sense control = has(before, Sense::angle) ? Sense::angle : Sense::force;
    const bool says_it = has(clause, Sense::it) && has_an_amount(clause) &&
                         !has_any(clause, {Sense::is, Sense::fine}) && !has(before, Sense::fine);
    if (has_only(before, {control}) && !has_any(clause, {Sense::hit, Sense::miss})) {
        clause.push_back(control);
        before.clear(); // it was only a label
    } else if (says_it || (has_only(before, {control, Sense::number}) && has_an_amount(clause))) {
        clause.push_back(control);
    }
}

} // namespace

std::vector<Clause> clauses_of(const Senses& senses)
{
    std::vector<Clause> clauses(1);
    std::vector<std::size_t> after_and;
    bool in_purpose = false; // "to go higher" is no advice of its own
    for (const Sense sense : senses) {
        const bool is_break = has_any({sense}, {Sense::pause, Sense::also, Sense::condition});
        in_purpose = sense == Sense::purpose || (in_purpose && !is_break && sense != Sense::urge);
        if (sense == Sense::purpose && clauses.back() == Clause{Sense::negation}) {
            clauses.back() = {Sense::negation, Sense::hit}; // "failed to hit"
        }
        if (is_break || (!in_purpose && starts_another(clauses.back(), sense))) {
            clauses.emplace_back();
        }
        if (sense == Sense::also) {
            after_and.push_back(clauses.size() - 1);
        } else if (!is_break && !in_purpose &&
                   !has_any({sense}, {Sense::plain, Sense::hint, Sense::you})) {
            clauses.back().push_back(sense);
        }
    }
    for (Clause& clause : clauses) { // a question mark matters only after an amount
        if (!has_an_amount(clause) && !has(clause, Sense::enough)) {
            std::erase(clause, Sense::question);
        }
    }
    for (const std::size_t second : after_and) {
        share_across_and(clauses[second - 1], clauses[second]);
    }
    std::erase(clauses, Clause{});
    for (std::size_t index = 1; index < clauses.size(); ++index) {
        refer_back(clauses[index], clauses[index - 1]);
    }
    std::erase(clauses, Clause{});
    return clauses;
}

bool has_any(const Clause& clause, std::initializer_list<Sense> senses)
{
    return std::ranges::any_of(clause, [senses](Sense sense) { return has(senses, sense); });
}

bool has_only(const Clause& clause, std::initializer_list<Sense> senses)
{
    return std::ranges::all_of(clause, [senses](Sense sense) { return has(senses, sense); });
}

bool has_an_amount(const Clause& clause)
{
    return has_any(clause, {Sense::more, Sense::less, Sense::big, Sense::small});
}

bool names_a_control(const Clause& clause)
{
    return has_any(clause, {Sense::angle, Sense::force});
}

} // namespace hitlab::target
