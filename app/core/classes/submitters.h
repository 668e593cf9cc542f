#pragma once

// Gradescope's submission_metadata.yml.

#include <map>
#include <string>
#include <vector>

namespace hitlab {

struct Submitter {
    std::string name;
    std::string email; // it tells two of one name apart
};

using Submitters = std::map<std::string, std::vector<Submitter>>; // by their folder's name

Submitters submitters_in(const std::string& yaml); // throws BadInput

} // namespace hitlab
