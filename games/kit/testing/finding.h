#pragma once

#include "kit/testing/assignment.h"

namespace hitlab {

// What one run shows, in whole sentences once it is part of a Result.
struct Finding {
    enum class Kind { wrong, not_there_yet, unclear };

    std::string explanation;
    std::string expected;
    std::string got;
    int line = 0;
    Kind kind = Kind::wrong;
    std::vector<std::string> unread; // sentences that a Saying would settle

    bool is_a_fault() const { return kind != Kind::unclear; }
};

// For the sentences of a Finding.
std::string quote(std::string_view text); // without spaces round it, and shortened if long
std::string line_or_it(int line);         // "line 12", or "it" if there is none

bool ran_into_trouble(const Record& record); // it neither finished nor waits for a reply
Finding trouble_in(const Record& record);    // "it stops at line 12: NameError..."

// A setting as the program has it, beside the one that --set demands. Nothing if it may be so.
std::optional<Finding> unmet_demand(const Demands& demands, std::string_view setting,
                                    const std::string& name, std::optional<double> found);

} // namespace hitlab
