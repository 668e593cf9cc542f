#include "core/text/chance.h"

#include "core/text/names.h"

namespace hitlab {
namespace {

// As in seed(4) or srand(SEED), but not seed(), srand(now) or srand(time(0)).
bool has_a_fixed_seed(Tokens line)
{
    const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    std::erase_if(line, [](const Token& token) { return token.kind == TokenKind::space; });
    for (std::size_t at = 0; at + 3 < line.size(); ++at) {
        if (is_one_of(line[at].text, {"seed", "srand", "Random"}) && line[at + 1].text == "(" &&
            std::ranges::none_of(line[at + 2].text, is_small) &&
            line[at + 3].text.starts_with(')')) {
            return true;
        }
    }
    return false;
}

} // namespace

Chance chance_in(const SourceCode& source)
{
    const auto is_about_chance = [](const Token& token) {
        return token.kind == TokenKind::word && token.text.starts_with("rand");
    };
    Chance chance = Chance::is_unused;
    for (int number = 1; number <= source.line_count(); ++number) {
        if (has_a_fixed_seed(source.line(number))) {
            return Chance::has_its_own_seed;
        }
        if (std::ranges::any_of(source.line(number), is_about_chance)) {
            chance = Chance::follows_our_seed;
        }
    }
    return chance;
}

} // namespace hitlab
