#pragma once

#include "target/testing/reading/interview.h"

#include <set>

namespace hitlab::target {

constexpr std::size_t most_questions = 10;

// Whether the questions that name neither the angle nor the force may be tried as those too.
enum class Guessing { off, on };

// How far a list of answers gets. A later field counts only between equals in the earlier ones.
struct Progress {
    bool is_complete = false; // it has an angle and a force, by their words or by what they do
    bool fires_without_an_error = false;
    int controls_obeyed = 0;
    bool has_an_aim = false; // or half of one
    bool takes_our_replies = false;
    bool has_ended = false;

    auto rank() const
    {
        return std::tuple(is_complete, fires_without_an_error, controls_obeyed, has_an_aim,
                          takes_our_replies, has_ended);
    }
    bool is_enough() const { return fires_without_an_error && controls_obeyed == 2; }
};

// A search, depth first, for answers that lead to a shot which obeys both the angle and the force.
// If there are none, the first try that got farthest is the one to tell about.
class Interviewer {
public:
    Interviewer(Subject& subject, const Dictionary& dictionary)
        : subject_(subject), dictionary_(dictionary)
    {
    }

    bool search(const Dialogue& start, Guessing guessing)
    {
        guessing_ = guessing;
        runs_ = 0;
        return follow(start);
    }
    const Interview& best() const { return best_; }
    bool is_sure() const { return farthest_ && farthest_->controls_obeyed == 2; }

private:
    bool follow(const Dialogue& dialogue);
    Progress progress_of(const Dialogue& dialogue, const Record& record);
    std::vector<Question> answers_to(const Dialogue& dialogue, const Record& record) const;
    void read_range(Dialogue& dialogue, const Record& record) const;

    Subject& subject_;
    const Dictionary& dictionary_;
    Guessing guessing_ = Guessing::off;
    int runs_ = 0;
    std::set<std::vector<int>> paths_;
    Interview best_;
    std::optional<Progress> farthest_;
};

// The same question, if it has been asked since any earlier shot.
const Question* asked_before(const Dialogue& dialogue, const Event& event);

// A question that names the angle or the force has been taken for another.
bool passes_over_a_control(const Dialogue& dialogue, const Dictionary& dictionary);

// As in "could not convert string to float: 'Sam'".
bool quotes_a_reply(const Record& record, const Dialogue& dialogue);

} // namespace hitlab::target
