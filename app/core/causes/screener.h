#pragma once

// Sorts out changed programs by a few plays, the failing inputs first. Most need only one run.

#include "core/testing/testing.h"

namespace hitlab {

enum class Prospect {
    none,
    is_different,    // on the red's input, but it does not seem right there, or spoils another
    cannot_be_told,  // it is different, and this red takes more than one play to show
    mends_the_input, // and no play has got worse
};

struct Screening {
    Prospect prospect = Prospect::none;
    std::size_t faults = 0;     // how many plays still fail the test
    std::size_t all_faults = 0; // the same for each test, added up
};

class Screener {
public:
    // The subject must still run the program itself, and the tester must have tested that.
    Screener(const TestReport& report, Tester& tester, Subject& subject);

    Screening screen(std::string_view red);

    // The inputs on which one change has failed are likely to show up the next.
    void learn_from(const TestReport& of_a_change, std::string_view red);
    bool fails_what_was_learnt(std::string_view red);

    const Script& script_of(std::string_view red) const { return reds_.at(red).script; }

private:
    struct KnownPlay {
        Sample sample;
        Script script;
        TestIds failed; // by the program itself
        std::string summary;
    };

    KnownPlay first_play_of(const Sample& sample);
    bool is_worse(const TestIds& failed, const KnownPlay& play, std::string_view red) const;

    Tester& tester_;
    Subject& subject_;
    TestIds passed_;
    std::vector<std::string_view> order_; // of all the tests
    std::map<std::string_view, KnownPlay> reds_;
    std::vector<KnownPlay> others_; // the last to have stopped a change comes first
    std::vector<KnownPlay> learnt_; // each with the test that a change failed there
};

} // namespace hitlab
