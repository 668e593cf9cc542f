#pragma once

// The window and the texts that the assignment asks for. An instructor's file may change them.

#include "kit/testing/assignment.h"

#include <bitset>

namespace hitlab::numbers::testing {

enum class Message { start, instruction, good, oops, clear };

constexpr std::array messages{Message::start, Message::instruction, Message::good, Message::oops,
                              Message::clear};

using MessageSet = std::bitset<messages.size()>;

std::vector<Term> all_terms();
void check_demands(const Demands& demands);

class Terms {
public:
    explicit Terms(const Demands& demands = {});

    // A program may word the rest in its own way, as in "Good! 3 to go". Only the start and the
    // instruction must be there whole.
    MessageSet messages_in(std::string_view text) const;
    bool says(std::string_view text, Message message) const;

    const std::string& key_words(Message message) const { return at(message).key_words; } // "Good"
    std::string text_of(Message message, const std::string& figure = "") const;
    bool has_a_figure(Message message) const;
    bool is_the_title(std::string_view text) const;
    Point banner() const;

    Point window;
    std::string title;

private:
    struct Wording {
        std::string text; // with {} for its figure
        std::string key_words;
        std::string letters;                 // of those
        std::vector<std::string> lookalikes; // of other messages: "incorrect" holds "correct"
    };

    const Wording& at(Message message) const
    {
        return wordings_.at(static_cast<std::size_t>(message));
    }

    std::array<Wording, messages.size()> wordings_;
};

} // namespace hitlab::numbers::testing
