#pragma once

#include "cli/request.h"

namespace hitlab::cli {

// Each throws BadInput for bad usage or input, and std::runtime_error for a fault of the machine.
void open_window(const Request& request, Games games, const Screen& screen, const Console& console);
void save_shot(const Request& request, Games games, const Screen& screen, const Console& console);
void save_handout(const Request& request, Games games, const Screen& screen);
void play(const Request& request, Games games, const Console& console);
void list(const Request& request, Games games, const Console& console);
void map(const Request& request, Games games, const Console& console);
void trials(const Request& request, Games games, const Console& console);
void cases(const Request& request, Games games, const Console& console);
Status run_program(const Request& request, Games games, const Console& console);
Status test(const Request& request, Games games, const Console& console);
Status test_for_gradescope(const Request& request, Games games, const Console& console);
void assign(const Request& request, Games games, const Console& console);
Status report_on_a_class(const Request& request, Games games, const Screen& screen,
                         const Console& console);
Status check(const Request& request, Games games, const Console& console);

// The name after -o must have one of these endings, or none.
void check_output_name(const Request& request, const std::string& reason, const Names& endings);

void warn(const std::optional<std::string>& warning, const Console& console);
void note_any_changed_numbers(const Program& program, const Console& console);

} // namespace hitlab::cli
