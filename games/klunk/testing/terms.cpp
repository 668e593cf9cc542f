#include "klunk/testing/terms.h"

#include "kit/bad_input.h"
#include "kit/number_text.h"
#include "kit/testing/spelling.h"
#include "klunk/design.h"
#include "klunk/settings.h"

#include <cctype>

namespace hitlab::klunk {
namespace {

constexpr Range move_counts{2, 100};

constexpr Term message_term{"message", "What it draws at an edge.", "klunk!"};
constexpr Term fewest_term{"fewest_moves", "From edge to edge.", fewest_crossing_moves, move_counts,
                           check::crossing_moves.id};
constexpr Term most_term{"most_moves", "From edge to edge.", most_crossing_moves, move_counts,
                         check::crossing_moves.id};

} // namespace

std::vector<Term> all_terms()
{
    return {message_term, fewest_term, most_term};
}

void check_demands(const Demands& demands)
{
    const Terms terms(demands);
    if (std::ranges::none_of(without_gaps(terms.message), is_a_small_letter)) {
        throw BadInput("message needs a word");
    }
    if (terms.fewest_moves > terms.most_moves) {
        throw BadInput("fewest_moves (" + std::to_string(terms.fewest_moves) +
                       ") is more than most_moves (" + std::to_string(terms.most_moves) + ")");
    }
    if (terms.fewest_moves == terms.most_moves && terms.most_moves % 2 == 1) {
        throw BadInput("from the middle, a step that ends on the edge crosses in an even number of "
                       "moves, so fewest_moves and most_moves must allow one");
    }
}

// An apostrophe goes too, since a curly one has become a space.
std::string without_gaps(std::string_view text)
{
    std::string letters = in_small_letters(text);
    std::erase_if(letters,
                  [](unsigned char letter) { return std::isspace(letter) != 0 || letter == '\''; });
    return letters;
}

Terms::Terms(const Demands& demands)
    : message(demands.text_of(message_term)), fewest_moves(demands.number_of(fewest_term)),
      most_moves(demands.number_of(most_term)), letters_(without_gaps(message)), word_(letters_)
{
    word_.erase(word_.begin(), std::ranges::find_if(word_, is_a_small_letter));
    word_.erase(std::find_if(word_.rbegin(), word_.rend(), is_a_small_letter).base(), word_.end());
}

// A short word must stand alone, or "down" would name the message "Ow!". Any other may be part of a
// longer text, since some languages have no spaces.
bool Terms::is_named_in(std::string_view text) const
{
    constexpr std::size_t longest_accident = 4;
    const bool must_stand_alone = word_.size() <= longest_accident &&
                                  std::ranges::none_of(word_, is_beyond_ascii) &&
                                  words_in_small_letters(message).size() == 1;
    return must_stand_alone ? std::ranges::count(words_in_small_letters(text),
                                                 words_in_small_letters(message).front()) > 0
                            : without_gaps(text).find(word_) != std::string::npos;
}

bool Terms::is_said_in(std::string_view text) const
{
    return is_named_in(text) && without_gaps(text).find(letters_) != std::string::npos;
}

std::string Terms::moves_in_words() const
{
    return (fewest_moves == most_moves ? "" : std::to_string(fewest_moves) + " to ") +
           counted(most_moves, "move");
}

} // namespace hitlab::klunk
