#include "cli/commands.h"
#include "core/files/json.h"
#include "core/files/sources.h"
#include "core/text/input_line.h"
#include "core/text/names.h"
#include "kit/number_text.h"

#include <iomanip>
#include <ostream>

namespace hitlab::cli {
namespace {

std::ostream& start_row(std::ostream& out, std::string_view id)
{
    return out << "    " << std::left << std::setw(20) << id << ' ';
}

void describe(const Game& game, std::ostream& out)
{
    out << game.id << ": " << game.title << "\n  Inputs\n";
    for (const Action& action : game.actions) {
        out << "    " << usage_of(action) << '\n';
    }
    out << "  Settings\n";
    for (const Parameter& setting : game.settings) {
        start_row(out, setting.id)
            << exact(setting.start) << " (" << exact(setting.limits.from) << " to "
            << exact(setting.limits.to) << "). " << setting.help << '\n';
    }
    out << (game.mistakes.empty() ? "" : "  Mistakes\n");
    for (const Mistake& mistake : game.mistakes) {
        start_row(out, mistake.id) << mistake.title << '\n';
    }
    out << "  Overlays\n    " << joined(ids_of(game.overlays)) << "\n\n";
}

} // namespace

void list(const Request& request, Games games, const Console& console)
{
    if (request.json) {
        console.out << list_json(games) << '\n';
        return;
    }
    for (const Game& game : games) {
        describe(game, console.out);
    }
    console.out << "Lessons\n";
    for (const BuiltInLesson& lesson : built_in_lessons(games)) {
        start_row(console.out, lesson.id) << parse_document(lesson.text, games).title << '\n';
    }
}

} // namespace hitlab::cli
