#include "gui/panels/tabs/tabs.h"

#include "gui/panels/panels.h"

namespace hitlab::gui {

std::span<const Tab> all_tabs()
{
    static const std::vector<Tab> tabs{
        {Panel::controls, "Settings", draw_settings}, //
        {Panel::why, "Why", draw_why},
        {Panel::mistakes, "Mistakes", draw_mistakes},
        {Panel::map, "Map", draw_map},
        {Panel::trials, "Trials", draw_trials},
        {Panel::history, "History", draw_history},
        {Panel::lessons, "Lessons", draw_lessons},
    };
    return tabs;
}

} // namespace hitlab::gui
