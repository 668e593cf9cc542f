#include "gui/panels/tabs/tabs.h"
#include "gui/widgets/widgets.h"
#include "kit/number_text.h"

namespace hitlab::gui {

void work_on(Workbench& bench, Job& job, bool& cancelled)
{
    // Less during a drag, which starts the job again in every frame and must stay smooth.
    const std::chrono::microseconds slice = bench.job_slice / (ImGui::IsAnyItemActive() ? 8 : 1);
    if (!cancelled && !job.finished()) {
        job.work_for(slice);
        bench.wake_at(bench.now());
    }
    constexpr int slices_unannounced = 10; // for a short job, a bar would only flicker
    if (job.finished() || job.slices() <= slices_unannounced) {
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
}

} // namespace hitlab::gui
