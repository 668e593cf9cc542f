#pragma once

#include <stdexcept>

namespace hitlab {

// Something that a person typed or saved cannot be used. The message is written for that person.
class BadInput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace hitlab
