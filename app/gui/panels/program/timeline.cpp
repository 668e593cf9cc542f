#include "gui/panels/program/program.h"
#include "gui/widgets/timeline_bar.h"
#include "gui/widgets/widgets.h"
#include "kit/number_text.h"

namespace hitlab::gui {

// It keeps its room while it is empty, so that the console stays where it is.
void draw_program_timeline(LivePlay& live)
{
    const Playback& playback = live.playback();
    if (playback.last_step() < 2 && !live.is_moving() && !live.is_paused()) {
        ImGui::Dummy({0, ImGui::GetFrameHeight()});
        return;
    }
    const std::vector<std::optional<double>> speeds{std::nullopt, 1, 4, 20, 200, 2000};
    TimelineBar bar{.first = playback.first_step(),
                    .cursor = playback.cursor(),
                    .last = playback.last_step(),
                    .is_playing = live.is_moving(),
                    .speed_help = "Replay speed, in steps a second",
                    .after_the_track = [] { tooltip("Drag to wind the run back"); }};
    for (const std::optional<double> speed : speeds) {
        bar.speed = speed == live.chosen_speed ? bar.speeds.size() : bar.speed;
        bar.speeds.push_back(speed ? exact(*speed) + "/s" : "Auto");
    }

    const TimelineEdit edit = timeline_bar(bar);
    if (edit.cursor || edit.steps_forward) {
        live.seek(edit.cursor.value_or(bar.cursor + 1));
    } else if (edit.pauses_or_plays) {
        live.pause_or_play();
    } else if (edit.speed) {
        live.chosen_speed = speeds[*edit.speed];
    }
}

} // namespace hitlab::gui
