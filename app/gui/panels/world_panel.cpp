#include "gui/panels/panels.h"
#include "gui/widgets/widgets.h"
#include "kit/number_text.h"

namespace hitlab::gui {

// In place of the sliders: a program has values of its own.
void draw_world_of_the_program(const ProgramSession& program)
{
    section("Your program's values");
    const std::vector<Change>& read = program.report().world.settings;
    for (const Parameter& setting : program.session.game().settings) {
        for (const Change each : read) {
            if (each.id == setting.id) {
                const std::string value = rounded(each.value, 4);
                text(setting.label);
                same_line_right(size_of(value).x + px(2));
                text(value);
            }
        }
    }
    text(read.empty() ? "Hitlab reads them from what your program draws and does."
                      : "Read from what it draws and does. To change one, edit your program.",
         Ink::faint, Font::small);
}

} // namespace hitlab::gui
