#include "core/changes/axes.h"

#include "core/source/pieces.h"

#include <cctype>

namespace hitlab {
namespace {

enum class NamedAxis { none, across, up };

// "top" and "edge", of `top_edge` or `topEdge`.
std::vector<std::string> words_of_a_name(std::string_view name)
{
    std::vector<std::string> words(1);
    bool was_small = false;
    for (const char each : name) {
        const auto letter = static_cast<unsigned char>(each);
        if (std::isalpha(letter) == 0 || (was_small && std::isupper(letter) != 0)) {
            words.emplace_back();
        }
        if (std::isalpha(letter) != 0) {
            words.back() += static_cast<char>(std::tolower(letter));
        }
        was_small = std::islower(letter) != 0;
    }
    return words;
}

NamedAxis axis_of(const Piece& piece)
{
    for (const std::string& word : words_of_a_name(piece.is_a_name() ? piece.text : "")) {
        if (is_one_of(word,
                      {"x", "dx", "cx", "px", "xs", "xcor", "xpos", "left", "right", "cos"})) {
            return NamedAxis::across;
        }
        if (is_one_of(word,
                      {"y", "dy", "cy", "py", "ys", "ycor", "ypos", "top", "bottom", "sin"})) {
            return NamedAxis::up;
        }
    }
    return NamedAxis::none;
}

} // namespace

int names_of_the_wrong_axis(std::string_view line, Language language)
{
    const Pieces pieces(line, language);
    const std::size_t sign = pieces.find(0, {"="});
    const NamedAxis own = axis_of(pieces[sign - (pieces[sign - 1].is({"+", "-"}) ? 2 : 1)]);
    int count = 0;
    for (std::size_t at = sign; at < pieces.size() && own != NamedAxis::none; ++at) {
        count += axis_of(pieces[at]) != own && axis_of(pieces[at]) != NamedAxis::none ? 1 : 0;
    }
    return count;
}

} // namespace hitlab
