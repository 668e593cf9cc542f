// The commands that need the graphical front end: the window, shot and handout.

#include "cli/commands.h"
#include "core/classes/archive.h"
#include "core/files/handout.h"
#include "core/files/sources.h"
#include "core/model/open_assignment.h"
#include "core/programs/program_files.h"
#include "core/text/names.h"
#include "core/text/typed_number.h"

namespace hitlab::cli {
namespace {

bool names_a_program(const Request& request)
{
    return !request.sources.empty() &&
           (request.game || is_source_code(path_of(request.sources.front())));
}

Opening opening_of_a_program(const Request& request, Games games)
{
    if (request.seed || request.mistake || request.mystery || request.classic) {
        throw BadInput("--seed, --mistake, --mystery and --classic are for Hitlab's own "
                       "rules, not for a program");
    }
    Opening opening{.games = games, .mode = request.present ? Mode::presenter : Mode::workbench};
    const Path path = path_of(request.sources.front());
    const ChosenAssignment chosen = chosen_assignment(request, games);
    Program& program = opening.program.emplace(
        chosen.game != nullptr ? open_program(path, games, chosen) : read_program(path, games));
    find_library_and_game(program, games);
    program = with_changed_numbers(program, request);
    if (request.step) {
        opening.step = reading("--step", [&] { return parse_count(*request.step); });
    }
    if (program.game != nullptr) {
        opening.demands = demands_of(request, {&program.game, 1}, chosen.file).begin()->second;
    } else if (!request.sets.empty() || !request.says.empty()) {
        throw BadInput("--set and --says need an assignment. --game says which");
    }
    return opening;
}

bool names_a_download(const Request& request, Games games)
{
    const std::string source = request.sources.empty() ? "" : request.sources.front();
    std::error_code ignored;
    return is_a_zip(path_of(source)) || (std::filesystem::is_directory(path_of(source), ignored) &&
                                         game_called(source, games) == nullptr);
}

// A class's wall, or an assignment that waits for its program.
Opening opening_without_a_program(const Request& request, Games games)
{
    if (request.has_overrides() || request.classic || request.step || request.game ||
        !request.says.empty() || !request.withs.empty()) {
        throw BadInput(
            "a class, or an assignment with no program, takes only --assignment and --present");
    }
    Opening opening{.games = games, .mode = request.present ? Mode::presenter : Mode::workbench};
    opening.assignment = chosen_assignment(request, games).file;
    if (names_a_download(request, games)) {
        opening.download = path_of(request.sources.front());
    } else if (!request.sources.empty() && request.assignment) {
        throw BadInput(
            "--assignment needs a student's program, such as hit.py, or a class's folder or zip");
    } else if (!request.sources.empty()) {
        opening.assignment = open_assignment(request.sources.front(), games);
    }
    return opening;
}

Opening opening_of(const Request& request, Games games)
{
    if (names_a_program(request) && !names_a_download(request, games)) {
        return opening_of_a_program(request, games);
    }
    if (request.assignment || names_a_download(request, games) ||
        (!request.sources.empty() && names_an_assignment(request.sources.front()))) {
        return opening_without_a_program(request, games);
    }
    if (request.game || !request.says.empty()) {
        throw BadInput("--game and --says need a student's program, such as hit.py");
    }
    refuse_changed_numbers(request);
    Opening opening{games};
    if (!request.sources.empty() || request.has_overrides() || request.step) {
        const std::string source =
            request.sources.empty() ? std::string(games.front().id) : request.sources.front();
        opening.document = open_with_overrides(source, request, games);
        if (request.step) {
            opening.step = step_index(*opening.document, request);
        }
    }
    if (request.classic || request.present) {
        opening.mode = request.classic ? Mode::classic : Mode::presenter;
    }
    return opening;
}

Shot shot_of(const Request& request)
{
    constexpr Parameter scale{.id = "the scale", .limits = {0.5, 8}};
    constexpr Parameter side{.id = "each side", .limits = {640, 3840}, .kind = Kind::whole};
    constexpr double widest_picture = 10'240;

    check_output_name(request, "a picture is a PNG file", {".png"});
    Shot shot{.framing = request.full ? Framing::workbench : Framing::canvas,
              .when = request.before ? When::before_reveal : When::after_reveal};
    shot.scale = reading("--scale", [&] { return scale.checked(parse_number(request.scale)); });
    shot.theme = reading("--theme", [&] {
        return static_cast<Theme>(index_of_name("theme", request.theme, {"light", "dark"}));
    });
    shot.size = reading("--size", [&] {
        const std::size_t by = request.size.find_first_of("xX");
        if (by == std::string::npos) {
            throw BadInput("expected WIDTHxHEIGHT, such as 1280x720");
        }
        return Point{side.checked(parse_number(request.size.substr(0, by))),
                     side.checked(parse_number(request.size.substr(by + 1)))};
    });
    if (std::max(shot.size.x, shot.size.y) * shot.scale > widest_picture) {
        throw BadInput("--size times --scale is limited to 10,240 pixels a side");
    }
    return shot;
}

void require_a_screen(bool has_one)
{
    if (!has_one) {
        throw std::runtime_error("this Hitlab was built without its window, so it has only the "
                                 "terminal commands. hitlab --help lists them");
    }
}

} // namespace

void open_window(const Request& request, Games games, const Screen& screen, const Console& console)
{
    Opening opening = opening_of(request, games);
    opening.echo = request.echo ? &console.out : nullptr;
    require_a_screen(screen.open_window != nullptr);
    screen.open_window(opening);
}

void save_shot(const Request& request, Games games, const Screen& screen, const Console& console)
{
    const Opening opening = opening_of(request, games);
    if (request.before && (!opening.document || opening.document->steps.empty())) {
        throw BadInput("--before: this source is not a lesson, so it has no question");
    }
    const Shot shot = shot_of(request);
    require_a_screen(screen.png != nullptr);
    write_file(path_of(request.output), screen.png(opening, shot));
    if (opening.program) {
        note_any_changed_numbers(*opening.program, console);
    }
}

void save_handout(const Request& request, Games games, const Screen& screen)
{
    Handout handout(open_with_overrides(request.sources.front(), request, games),
                    request.key ? Edition::key : Edition::students, path_of(request.output));
    check_output_name(request, "a handout is an HTML file", {".html", ".htm"});
    require_a_screen(screen.png != nullptr);
    while (handout.pictures_left() > 0) {
        handout.take_a_picture(games, screen.png);
    }
    handout.save();
}

} // namespace hitlab::cli
