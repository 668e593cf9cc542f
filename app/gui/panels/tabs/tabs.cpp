#include "gui/panels/tabs/tabs.h"

#include "gui/panels/panels.h"
#include "gui/widgets/widgets.h"

namespace hitlab::gui {

std::span<const Tab> all_tabs()
{
    static const std::vector<Tab> tabs{
        {Panel::controls, "Settings", draw_settings, About::anything, Spoils::nothing}, //
        {Panel::why, "Why", draw_why},
        {Panel::tests, "Tests", draw_tests},
        {Panel::mistakes, "Mistakes", draw_mistakes, About::our_rules},
        {Panel::map, "Map", draw_map},
        {Panel::trials, "Trials", draw_trials, About::our_rules},
        {Panel::history, "History", draw_history, About::anything, Spoils::nothing},
        {Panel::lessons, "Lessons", draw_lessons, About::anything, Spoils::nothing},
    };
    return tabs;
}

void draw_way_back_to_our_rules(Workbench& bench)
{
    text("This tab is about Hitlab's own rules, and " + bench.program()->name() +
             " is playing in their place.",
         Ink::faint);
    if (button("Close my program")) {
        bench.close_program();
    }
}

} // namespace hitlab::gui
