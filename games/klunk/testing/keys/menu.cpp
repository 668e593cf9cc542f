#include "klunk/testing/keys/menu.h"

#include "klunk/testing/sight.h"

#include <cctype>
#include <set>

namespace hitlab::klunk {
namespace {

struct MenuWord {
    std::string text;
    std::optional<Direction> way; // none for a key
};

// Only its directions, and the single letters and digits that could be keys.
void add_menu_words(std::vector<MenuWord>& words, const std::string& text)
{
    std::string word;
    for (const char letter : text + " ") {
        if (std::isalnum(static_cast<unsigned char>(letter)) != 0) {
            word += letter;
            continue;
        }
        const auto* way = std::ranges::find(directions, without_gaps(word), [](Direction each) {
            return std::string(direction_names[each]);
        });
        if (way != directions.end() || word.size() == 1) {
            words.push_back({word, way != directions.end() ? std::optional(*way) : std::nullopt});
        }
        word.clear();
    }
}

// Eight words that are four pairs, each with its key on the same side.
std::optional<std::vector<std::string>> keys_paired_in(std::span<const MenuWord> eight)
{
    const std::size_t key_side = eight[0].way ? 1 : 0;
    std::vector<std::string> keys(directions.size());
    for (std::size_t pair = 0; pair < eight.size(); pair += 2) {
        const MenuWord& key = eight[pair + key_side];
        const std::optional<Direction> way = eight[pair + 1 - key_side].way;
        if (key.way || !way) {
            return std::nullopt;
        }
        keys[static_cast<std::size_t>(*way)] = key.text;
    }
    const std::set different(keys.begin(), keys.end());
    return different.size() == keys.size() && !different.contains("") ? std::optional(keys)
                                                                      : std::nullopt;
}

} // namespace

std::vector<std::vector<std::string>> readings_of_its_menu(const Record& record)
{
    std::vector<MenuWord> words;
    for (const Event& event : record.events) {
        if (const std::string* text = event.text()) {
            add_menu_words(words, *text);
        }
    }
    const std::size_t length = 2 * directions.size();
    std::set<std::vector<std::string>> readings;
    for (std::size_t start = 0; start + length <= words.size(); ++start) {
        if (const auto keys = keys_paired_in(std::span(words).subspan(start, length))) {
            readings.insert(*keys);
        }
    }
    return {readings.begin(), readings.end()};
}

bool asks_for_a_direction(const Record& record)
{
    std::string shown;
    for (const Event& event : record.events) {
        if (const auto* asked = event.as<Asked>()) {
            shown += without_gaps(asked->prompt);
        } else if (const auto* said = event.as<Said>()) {
            shown += without_gaps(said->text);
        }
    }
    const auto is_shown = [&shown](const char* word) {
        return shown.find(word) != std::string::npos;
    };
    return record.ending == Ending::waiting &&
           (is_shown("direction") || std::ranges::all_of(direction_names.values, is_shown));
}

} // namespace hitlab::klunk
