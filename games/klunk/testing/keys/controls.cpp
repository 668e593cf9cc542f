#include "klunk/testing/keys/controls.h"

namespace hitlab::klunk {

Script script_of(const std::vector<std::string>& answers)
{
    constexpr Point middle_of_the_window{250, 250};
    Script script;
    for (const std::string& answer : answers) {
        script.replies.push_back({answer, middle_of_the_window});
    }
    return script;
}

std::size_t Controls::replies_in(std::size_t moves) const
{
    return opening.size() + moves * (after_each ? 2 : 1);
}

Script Controls::script_for(const Route& route) const
{
    std::vector<std::string> answers = opening;
    for (const Direction way : route) {
        answers.push_back(keys[way]);
        if (after_each) {
            answers.push_back(*after_each);
        }
    }
    return script_of(answers);
}

} // namespace hitlab::klunk
