#include "core/changes/small_changes.h"

#include "core/changes/axes.h"
#include "core/changes/changer.h"

namespace hitlab {
namespace {

// The code between the braces of f"Good (remaining:{len(left)})".
std::vector<std::string_view> fields_of_f_strings(const Pieces& pieces)
{
    std::vector<std::string_view> fields;
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        std::string_view text = pieces[at].text;
        if (pieces[at].kind != TokenKind::text || pieces[at - 1].text != "f") {
            continue;
        }
        while (text.find('}', text.find('{')) != std::string_view::npos) {
            text.remove_prefix(text.find('{') + 1);
            fields.push_back(text.substr(0, text.find_first_of(":}")));
        }
    }
    return fields;
}

void change_expressions(Changer& changer, const Pieces& whole)
{
    change_operators(changer);
    change_values(changer);
    change_names(changer, whole);
    change_calls(changer);
}

// Empty if its edits overlap, or change nothing.
std::string key_of(std::vector<Edit> edits, std::string_view source)
{
    std::ranges::stable_sort(edits, {}, &Edit::offset);
    std::string key;
    std::size_t reached = 0;
    for (const Edit& edit : edits) {
        if (edit.offset < reached) {
            return {};
        }
        reached = edit.offset + edit.length;
        if (source.substr(edit.offset, edit.length) != edit.text) {
            key += std::to_string(edit.offset) + " " + std::to_string(reached) + " " + edit.text;
        }
    }
    return key;
}

void find_its_line(SmallChange& change, std::string_view source)
{
    change.line = line_number_at(source, change.edits.front().offset);
    change.is_on_one_line = std::ranges::all_of(change.edits, [&](const Edit& edit) {
        const bool joins_two_ends = edit.text.empty() &&
                                    source.substr(0, edit.offset).ends_with('\r') &&
                                    source.substr(edit.offset + edit.length).starts_with('\n');
        return !joins_two_ends && line_number_at(source, edit.offset) == change.line &&
               line_number_at(source, edit.offset + edit.length) == change.line &&
               edit.text.find_first_of("\r\n") == std::string::npos;
    });
}

// `x = get_y()` may work, but only by making up for a slip on another line.
void weigh_its_axes(SmallChange& change, std::string_view source, Language language)
{
    if (change.is_on_one_line && (change.slip == Slip::name || change.slip == Slip::missing_case)) {
        const std::string changed = with_edits(source, change.edits);
        const int more = names_of_the_wrong_axis(line_of(changed, change.line), language) -
                         names_of_the_wrong_axis(line_of(source, change.line), language);
        change.cost = more < 0 ? std::min(change.cost, 0.8) : change.cost + (more > 0 ? 1.5 : 0);
    }
}

} // namespace

std::vector<SmallChange> small_changes(std::string_view source, Language language,
                                       const Clues& clues)
{
    std::vector<SmallChange> all;
    Changer whole(source, source, language, clues, all);
    change_expressions(whole, whole.pieces);
    change_conditions(whole);
    change_misunderstandings(whole);
    change_missing_lines(whole);
    change_lines(whole);
    for (const std::string_view field : fields_of_f_strings(whole.pieces)) {
        Changer inside(source, field, language, clues, all);
        change_expressions(inside, whole.pieces);
    }

    std::ranges::stable_sort(all, {}, &SmallChange::cost);
    std::set<std::string> known{""};
    std::vector<SmallChange> changes;
    for (SmallChange& change : all) {
        if (known.insert(key_of(change.edits, source)).second) {
            find_its_line(change, source);
            weigh_its_axes(change, source, language);
            changes.push_back(std::move(change));
        }
    }
    return changes;
}

} // namespace hitlab
