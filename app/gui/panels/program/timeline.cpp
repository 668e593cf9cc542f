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
    std::vector<double> speeds{1, 4, 20, 200, 2000};
    if (std::ranges::count(speeds, live.replay_speed()) == 0) {
        speeds.insert(std::ranges::upper_bound(speeds, live.replay_speed()), live.replay_speed());
    }
    TimelineBar bar{.first = playback.first_step(),
                    .cursor = playback.cursor(),
                    .last = playback.last_step(),
                    .is_playing = live.is_moving(),
                    .speed_help = "Replay speed, in steps a second",
                    .after_the_track = [] { tooltip("Drag to wind the run back"); }};
    for (const double speed : speeds) {
        bar.speed = speed == live.replay_speed() ? bar.speeds.size() : bar.speed;
        bar.speeds.push_back(exact(speed) + "/s");
    }

    const TimelineEdit edit = timeline_bar(bar);
    if (edit.cursor || edit.steps_forward) {
        live.seek(edit.cursor.value_or(bar.cursor + 1));
    } else if (edit.pauses_or_plays) {
        live.pause_or_play();
    } else if (edit.speed) {
        live.set_replay_speed(speeds[*edit.speed]);
    }
}

} // namespace hitlab::gui
