#include "gui/panels/tabs/tabs.h"

#include "gui/panels/panels.h"

namespace hitlab::gui {

std::span<const Tab> all_tabs()
{
    static const std::vector<Tab> tabs{
        {Panel::controls, "Settings", draw_settings, Spoils::nothing}, //
        {Panel::why, "Why", draw_why},
        {Panel::tests, "Tests", draw_tests},
        {Panel::mistakes, "Mistakes", draw_mistakes},
        {Panel::map, "Map", draw_map},
        {Panel::trials, "Trials", draw_trials},
        {Panel::history, "History", draw_history, Spoils::nothing},
        {Panel::lessons, "Lessons", draw_lessons, Spoils::nothing},
    };
    return tabs;
}

} // namespace hitlab::gui
