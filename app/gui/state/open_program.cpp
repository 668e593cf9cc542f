#include "gui/state/open_program.h"

#include "core/classes/thumbnail.h"

namespace hitlab::gui {

OpenProgram::OpenProgram(Program program, Demands demands, Games games, const Wake& wake)
    : session(std::move(program), std::move(demands), games, wake), painter(wake), magnifier(wake)
{
}

void OpenProgram::advance_to(double now)
{
    session.advance_to(now);
    painter.collect();
    magnifier.collect();
    const bool has_settled = !session.live.is_starting() && !session.tests.worker().is_busy() &&
                             (session.assignment() == nullptr || session.is_reviewed());
    const RunState& state = session.live.state();
    if (first_step && has_settled &&
        (session.live.playback().last_step() > *first_step || state.has_ended() ||
         state.waits_for_an_input())) {
        session.live.seek(std::exchange(first_step, std::nullopt).value());
    }
}

void OpenProgram::restart(Seed seed)
{
    typed.clear();
    session.restart(seed);
}

const Review* OpenProgram::review() const
{
    return session.review() && session.shown_change().empty() ? &*session.review() : nullptr;
}

std::shared_ptr<const StillPicture> OpenProgram::picture() const
{
    std::shared_ptr<const StillPicture> own = so_far().drawing.still();
    const std::shared_ptr<const Layers> layers = review() != nullptr ? review()->layers : nullptr;
    const bool hides_names = session.is_anonymous() && !names.is_empty();
    if (!layers && !hides_names) {
        made_from_ = {};
        picture_.reset();
        return own;
    }
    const Ingredients now{own, layers, shows(model_overlay), shows(differences_overlay),
                          hides_names};
    if (std::exchange(made_from_, now) != now) {
        Layers shown = layers ? *layers : Layers{};
        shown.under.resize(shows(model_overlay) ? shown.under.size() : 0);
        if (!shows(differences_overlay)) {
            shown.over = shown.legend = {};
        }
        picture_ = std::make_shared<const StillPicture>(
            with_layers(hides_names ? with_masked_texts(*own, names) : *own, shown));
    }
    return picture_;
}

bool OpenProgram::has_unsaved_numbers() const
{
    return session.program().has_a_file && !session.program().changed_numbers.all().empty();
}

bool OpenProgram::asks_for_text() const
{
    return session.live.takes_inputs() && session.live.state().hears(Heard::text);
}

// An empty file may be about to import a library, so it gets a canvas.
bool OpenProgram::has_only_a_console() const
{
    const Program& program = session.program();
    return program.library.name.empty() && !program.source.empty() && !so_far().drawing.window() &&
           (review() == nullptr || !review()->layers || !review()->layers->window);
}

bool OpenProgram::is_shown_by_its_tester() const
{
    return !session.is_played_live() && review() != nullptr && review()->round;
}

std::vector<Handle> OpenProgram::handles() const
{
    if (review() == nullptr || !review()->round) {
        return {};
    }
    const Round& round = *review()->round;
    const Settings settings(session.assignment()->settings);
    std::vector<Handle> handles = round.handles(session.aim);
    std::erase_if(handles, [&](const Handle& handle) {
        const std::vector<Change> changes = round.drag(handle, handle.at);
        return changes.empty() || std::ranges::any_of(changes, [&](Change change) {
                   return settings.has(change.id) &&
                          best_driver_of(change.id, session.tests.drivers()) == nullptr;
               });
    });
    return handles;
}

std::vector<Overlay> OpenProgram::overlays() const
{
    if (!session.is_played_live()) {
        return session.assignment() != nullptr ? session.assignment()->overlays
                                               : std::vector<Overlay>{};
    }
    std::vector<Overlay> all = review() != nullptr ? review()->overlays : std::vector<Overlay>{};
    for (Overlay overlay : {pointer_overlay, clicks_overlay, grid_overlay}) {
        overlay.starts = session.assignment() != nullptr ? Starts::off : overlay.starts;
        all.push_back(overlay);
    }
    return all;
}

bool OpenProgram::shows(const Overlay& overlay) const
{
    const std::vector<Overlay> all = overlays();
    const auto found = std::ranges::find(all, overlay.id, &Overlay::id);
    const bool is_toggled = std::ranges::count(toggled_overlays, overlay.id) > 0;
    return found != all.end() && (found->starts == Starts::on) != is_toggled;
}

void OpenProgram::toggle(const Overlay& overlay)
{
    if (std::erase(toggled_overlays, overlay.id) == 0) {
        toggled_overlays.push_back(overlay.id);
    }
}

bool OpenProgram::has_left_the_last_click() const
{
    const std::vector<MeasuredClick> last = session.live.playback().latest_clicks(1);
    return pointing && (last.empty() || last.front().place != pointing->place);
}

// A search through many shapes takes milliseconds, so it is not repeated.
void OpenProgram::point_at(std::optional<Point> pixel, double reach)
{
    // In an animation, the picture on screen is a frame behind the program's.
    const bool lags = session.live.is_moving() && painter.painted() && !picture_;
    const std::shared_ptr<const StillPicture> picture =
        lags ? painter.painted()->picture : so_far().drawing.still();
    if (!pixel || !picture->window) {
        pointing.reset();
    } else if (!pointing || pointing->pixel != *pixel || pointing->picture != picture) {
        const Point place = place_at(*picture->window, *pixel);
        const DrawnShape* shape = shape_under(*picture, *pixel, reach);
        pointing = {picture, *pixel, place, shape != nullptr ? std::optional(*shape) : std::nullopt,
                    distance_to_the_nearest(*picture, place)};
    }
}

} // namespace hitlab::gui
