#include "gui/panels.h"
#include "gui/widgets.h"
#include "kit/number_text.h"

namespace hitlab::gui {

void work_on(Workbench& bench, Job& job, bool& cancelled)
{
    constexpr std::chrono::milliseconds slice(12);
    if (!cancelled) {
        job.work_for(slice);
    }
    if (job.finished()) {
        return;
    }
    const float width = button_width("Carry on");
    const std::string done =
        (cancelled ? "Cancelled at " : "") + rounded(100 * job.progress(), 0) + "%";
    ImGui::ProgressBar(static_cast<float>(job.progress()),
                       {ImGui::GetContentRegionAvail().x - width - px(8), 0}, done.c_str());
    ImGui::SameLine();
    if (button(cancelled ? "Carry on" : "Cancel", Emphasis::plain, width)) {
        cancelled = !cancelled;
    }
    if (!cancelled) {
        bench.wake_at(bench.now());
    }
}

} // namespace hitlab::gui
